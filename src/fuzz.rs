//! Ways into the parsers for the targets in `fuzz/`. Only compiled for fuzzing.

use std::path::Path;

use crate::engine::fault::{Checked, Place, Remarks, all};
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::input::settings::{Bundle, CONFIDENCE, Files};
use crate::engine::input::syntax::keys::Reader;
use crate::engine::input::syntax::{Node, ranges};
use crate::engine::scenario::reference::Reference;
use crate::engine::scenario::{Scenario, compute, names};
use crate::import::xml::{self, Element};
use crate::project::text;
use crate::site::prose;

/// Showing a fault reads the input again, so that is fuzzed too.
fn show<T>(result: Checked<T>, remarks: &Remarks) {
    let _ = (result.map_err(|error| (error.to_string(), error.faults())), remarks.take_text());
}

/// Ranges and confidences.
pub fn range(input: &str) {
    let node = Node::word(input);
    show(ranges::axis(&node, 0, |end| end.whole(-10_000..=10_000, "armies")), &Remarks::default());
    show(ranges::axis(&node, 3, |end| end.decimal(3)), &Remarks::default());
    show(CONFIDENCE.reader.read(&node), &Remarks::default());
}

/// A unit's shorthand.
pub fn unit(input: &str) {
    let table =
        Node::map([("kind", Node::word("duel")), ("attacker", Node::word(input)), ("defender", Node::word("archer"))]);
    let remarks = Remarks::default();
    let scenario =
        Scenario::check(&Node::map([("tables", table)]), Path::new(""), &Files::new(&Bundle::default()), &remarks);
    show(scenario.and_then(|scenario| compute::tables(&scenario.tables, compute::Options::PLAIN)), &remarks);
}

/// A text with variables, wherever one may stand.
pub fn variables(input: &str) {
    let text = serde_json::Value::from(input);
    let scenario = format!(
        "let: {{a: {text}, b: [1, $c], c: {{d: axeman}}}}
tables:
  - {{kind: roll, each: {{e: [{text}, {{key: k, f: {text}}}]}}, id: {text}, title: {text}, keep: {{rows: [{text}]}}}}
  - {{kind: grid, rows: {{e: [1, $a]}}, pick: {text}, cell: {{kind: conquest, attackers: $e, defenders: {text}}}}}"
    );
    self::scenario(scenario.as_bytes());
}

/// A reference, and a page that may hold some.
pub fn reference(input: &str) {
    let remarks = Remarks::default();
    if let Ok(reference) = Reference::parse(input, Place::Nowhere) {
        let name = names::resolve("a/b.md", &reference.file);
        assert!(name.is_none_or(|name| !name.split('/').any(|part| part == "..")));
    }
    let source = text::decode("page.md", input.as_bytes());
    show(source.and_then(|source| prose::parse("page.md", source, None, &remarks)?.1), &remarks);
}

/// A file, read as a scenario and as a ruleset.
pub fn scenario(input: &[u8]) {
    let remarks = Remarks::default();
    let Ok(source) = text::decode("fuzz.yaml", input) else { return };
    show(Scenario::parse(&source, Path::new(""), &Files::new(&Bundle::default()), &remarks), &remarks);
    show(ruleset::parse(&source, &remarks), &remarks);
}

/// A file of the game's XML.
pub fn xml(input: &[u8]) {
    let numbers = |root: Element| all(root.infos().map(|info| info.number("iCombat").map(|_| info.id_at("Type"))));
    show(xml::read("fuzz.xml", input).and_then(numbers), &Remarks::default());
}
