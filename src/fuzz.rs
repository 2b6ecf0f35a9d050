//! Ways into the parsers for the targets in `fuzz/`. Only compiled for fuzzing.

use std::path::Path;

use crate::fault::{Checked, Place, Warnings};
use crate::read::{Node, text};
use crate::scenario::reference::{self, Reference};
use crate::scenario::{Scenario, ruleset, values};

/// Showing a fault reads the input again, so that is fuzzed too.
fn show<T>(result: Checked<T>, warnings: &Warnings) {
    let _ = (result.map_err(|error| error.to_string()), warnings.take());
}

/// Ranges and confidences.
pub fn range(input: &str) {
    let node = Node::word(input);
    show(values::axis(&node, 0, |end| end.whole(-10_000..=10_000, "armies")), &Warnings::default());
    show(values::axis(&node, 3, |end| end.decimal(3)), &Warnings::default());
    show(values::confidences(&node), &Warnings::default());
}

/// A unit's shorthand.
pub fn unit(input: &str) {
    let table =
        Node::map([("kind", Node::word("duel")), ("attacker", Node::word(input)), ("defender", Node::word("archer"))]);
    let warnings = Warnings::default();
    let scenario = Scenario::check(&Node::map([("tables", table)]), Path::new(""), &Default::default(), &warnings);
    show(scenario.and_then(|scenario| crate::site::library::Effort::PLAIN.compute_all(&scenario.tables)), &warnings);
}

/// A reference, and a page that may hold some.
pub fn reference(input: &str) {
    let warnings = Warnings::default();
    if let Ok(reference) = Reference::parse(input, Place::Nowhere) {
        let name = reference::resolve("a/b.md", &reference.file);
        assert!(name.is_none_or(|name| !name.split('/').any(|part| part == "..")));
    }
    show(
        text::decode("page.md", input.as_bytes())
            .and_then(|source| crate::site::prose::Prose::parse("page.md", source, &warnings)?.1),
        &warnings,
    );
}

/// A file, read as a scenario and as a ruleset.
pub fn scenario(input: &[u8]) {
    let (warnings, nowhere) = (Warnings::default(), Path::new("no-such-folder"));
    let Ok(source) = text::decode("fuzz.yaml", input) else { return };
    show(Scenario::parse(&source, nowhere, &Default::default(), &warnings), &warnings);
    show(ruleset::parse(&source, nowhere, &[], &warnings), &warnings);
}

/// A file of the game's XML.
pub fn xml(input: &[u8]) {
    let numbers = |root: crate::import::xml::Element| {
        crate::fault::all(root.infos().map(|info| info.number("iCombat").map(|_| info.id_at("Type"))))
    };
    show(crate::import::xml::parse("fuzz.xml", input).and_then(numbers), &Warnings::default());
}
