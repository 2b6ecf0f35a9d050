//! Ways into the parsers for the targets in `fuzz/`. Only compiled for fuzzing.

use std::path::Path;

use crate::fault::{Checked, Place, Remarks};
use crate::read::{Node, text};
use crate::scenario::reference::{self, Reference};
use crate::scenario::{Scenario, ruleset, values};

/// Showing a fault reads the input again, so that is fuzzed too.
fn show<T>(result: Checked<T>, remarks: &Remarks) {
    let _ = (result.map_err(|error| error.to_string()), remarks.take());
}

/// Ranges and confidences.
pub fn range(input: &str) {
    let node = Node::word(input);
    show(values::axis(&node, 0, |end| end.whole(-10_000..=10_000, "armies")), &Remarks::default());
    show(values::axis(&node, 3, |end| end.decimal(3)), &Remarks::default());
    show(values::confidences(&node), &Remarks::default());
}

/// A unit's shorthand.
pub fn unit(input: &str) {
    let table =
        Node::map([("kind", Node::word("duel")), ("attacker", Node::word(input)), ("defender", Node::word("archer"))]);
    let remarks = Remarks::default();
    let scenario = Scenario::check(&Node::map([("tables", table)]), Path::new(""), &Default::default(), &remarks);
    show(scenario.and_then(|scenario| crate::site::library::Effort::PLAIN.compute_all(&scenario.tables)), &remarks);
}

/// A reference, and a page that may hold some.
pub fn reference(input: &str) {
    let remarks = Remarks::default();
    if let Ok(reference) = Reference::parse(input, Place::Nowhere) {
        let name = reference::resolve("a/b.md", &reference.file);
        assert!(name.is_none_or(|name| !name.split('/').any(|part| part == "..")));
    }
    show(
        text::decode("page.md", input.as_bytes())
            .and_then(|source| crate::site::prose::Prose::parse("page.md", source, &remarks)?.1),
        &remarks,
    );
}

/// A file, read as a scenario and as a ruleset.
pub fn scenario(input: &[u8]) {
    let (remarks, nowhere) = (Remarks::default(), Path::new("no-such-folder"));
    let Ok(source) = text::decode("fuzz.yaml", input) else { return };
    show(Scenario::parse(&source, nowhere, &Default::default(), &remarks), &remarks);
    show(ruleset::parse(&source, nowhere, &[], &remarks), &remarks);
}

/// A file of the game's XML.
pub fn xml(input: &[u8]) {
    let numbers = |root: crate::import::xml::Element| {
        crate::fault::all(root.infos().map(|info| info.number("iCombat").map(|_| info.id_at("Type"))))
    };
    show(crate::import::xml::parse("fuzz.xml", input).and_then(numbers), &Remarks::default());
}
