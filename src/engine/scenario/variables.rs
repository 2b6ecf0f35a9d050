//! Supplies what variables need from outside: other files, the units of a ruleset, and the product's names for things.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::{grid, used_settings};
use crate::engine::fault::Checked;
use crate::engine::input::expand::{EACH, LET, Lets, NameLookup, OpenedFile, Scope, USE, UsedFiles, Value};
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::names::{look_up, name_of};
use crate::engine::input::settings::civ4::units::{Combatant, Role, write_as_value};
use crate::engine::input::settings::civ4::{RULESET, UnitReader, ruleset};
use crate::engine::input::settings::risk::{map, presets};
use crate::engine::input::syntax::{Entry, Fields, Node, fold, yaml};
use crate::engine::kinds::unit_heading;
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::math::civ4::ruleset::{Catalogue, Ruleset};
use crate::engine::mutex::locked;
use crate::engine::table::{Text, phrase, word};

/// Returns the scope of a file whose keys are both `request.file` and `request.table`.
pub(super) fn file_scope(request: &Request<'_>, tables: &[Node]) -> Checked<Scope> {
    let Request { file, folder, files, .. } = *request;
    let declares_some = |table: Fields<'_>| EACH.node(table).is_some() || grid::keys::is_grid(table);
    let has_own = [LET, USE, EACH].iter().any(|key| key.node(file).is_some());
    if !has_own && !tables.iter().filter_map(|table| table.fields().ok()).any(declares_some) {
        return Ok(Scope::default());
    }
    let open = |name: &Node, folder: &Path| {
        let path = folder.join(name.text()?.replace('\\', "/"));
        let Some(identity) = files.sources.identify(&path) else {
            let fault = name.fault(format!("there is no file at {}", path.display()));
            return fault.refuse("give its path from this file's folder");
        };
        let root = yaml::parse(&files.read(&path, SCENARIO_BYTES)?, SCENARIO_BYTES)?;
        Ok(OpenedFile { identity, folder: path.parent().unwrap_or(folder).to_owned(), root })
    };
    let scope =
        Scope::new(Lets::read(file, folder, UsedFiles { open: &open, settings_of: used_settings::settings_of })?);
    Ok(RulesetLookup::new(request, &scope, None).attach_to(&scope))
}

/// This looks up what the variables of a file or a table need from its ruleset: the units that `{units: …}` selects,
/// and the names that readers see for ids.
#[derive(Clone)]
pub(super) struct RulesetLookup {
    /// `None` stands for the built-in ruleset.
    ruleset: Option<Arc<Ruleset>>,
}

fn name_in<T: Default>(catalogue: &Catalogue<T>, id: &str) -> Option<Text> {
    look_up(catalogue, id).map(|position| name_of(&catalogue.all()[position]))
}

/// Returns the name of a unit, or of a shorthand such as `axeman+combat1@80`.
fn unit_name(ruleset: &Ruleset, shorthand: &str) -> Option<Text> {
    let (names, hp) = shorthand.split_once('@').map_or((shorthand, None), |(names, hp)| (names, Some(hp)));
    let mut names = names.split('+').map(str::trim);
    let unit = name_in(&ruleset.units, names.next()?)?;
    let mut marks: Vec<Text> = names.map(|id| name_in(&ruleset.promotions, id)).collect::<Option<_>>()?;
    marks.extend(hp.map(|hp| phrase("unit.hp", [Text::number(hp)])));
    Some(Text::listed(marks).map_or_else(|| unit.clone(), |marks| phrase("aside", [unit.clone(), marks])))
}

impl RulesetLookup {
    /// Opens the ruleset that the grid's `cell`, the table, the file or a used file names. If that fails, the table
    /// that names it reports the fault.
    pub fn new(request: &Request<'_>, scope: &Scope, cell: Option<Fields<'_>>) -> Self {
        let layers = cell.into_iter().chain([request.table, request.file]);
        let name = layers.filter_map(|fields| RULESET.node(fields)).find_map(|name| scope.fill(name).ok());
        let name = name.or_else(|| used_settings::used_ruleset(request.folder, scope));
        let ruleset = name.and_then(|name| ruleset::open(&name, request.folder, request.files, request.remarks).ok());
        Self { ruleset }
    }

    fn ruleset(&self) -> Checked<Arc<Ruleset>> {
        self.ruleset.clone().map_or_else(ruleset::bts, Ok)
    }

    /// Returns the name of a preset, of anything in the ruleset, or of a part of the classic map.
    fn name(&self, id: &str) -> Option<Text> {
        let mut presets = presets().ok()?.iter().filter_map(|named| named.preset.as_deref());
        if let Some(preset) = presets.find(|preset| fold(preset) == fold(id)) {
            return Some(word(format!("preset.{preset}")));
        }
        let ruleset = &self.ruleset().ok()?;
        let promotions = || id.split('+').map(|id| name_in(&ruleset.promotions, id.trim())).collect::<Option<Vec<_>>>();
        (unit_name(ruleset, id))
            .or_else(|| promotions().map(|names| Text::joined(names, " + ")))
            .or_else(|| name_in(&ruleset.eras, id))
            .or_else(|| name_in(&ruleset.handicaps, id))
            .or_else(|| name_in(&ruleset.terrains, id))
            .or_else(|| name_in(&ruleset.features, id))
            .or_else(|| name_in(&ruleset.combat_classes, id))
            .or_else(|| name_in(&map::classic().ok()?.continents, id))
            .or_else(|| name_in(&map::classic().ok()?.territories, id))
    }

    /// Returns a copy of `scope` that labels ids with the names from this ruleset.
    pub fn attach_to(&self, scope: &Scope) -> Scope {
        let lookup = self.clone();
        // A word that is no id is looked for in every list, and nested variables can ask for it a million times.
        let known: Mutex<HashMap<String, Option<Text>>> = Mutex::default();
        let name_lookup: NameLookup = Arc::new(move |id| {
            let mut known = locked(&known);
            known.entry(id.to_owned()).or_insert_with(|| lookup.name(id)).clone()
        });
        scope.with_name_lookup(name_lookup)
    }

    /// Returns a value for each unit that `node` selects.
    pub fn select_units(&self, node: &Node, request: &Request<'_>) -> Checked<Vec<Value>> {
        let ruleset = &self.ruleset()?;
        let nothing = Node::map([]);
        // The file's tile is laid under a unit's own where the unit is used.
        let request = &Request { table: nothing.fields()?, file: nothing.fields()?, ..*request };
        let units = UnitReader { request, ruleset }.any(node, Role::Open)?;
        Ok(units.iter().map(|unit| unit_value(unit, ruleset)).collect())
    }
}

/// Returns the value that stands for a unit, with its fields `era`, `eras`, `class` and `domain`.
fn unit_value(combatant: &Combatant, ruleset: &Ruleset) -> Value {
    let (kind, place) = (combatant.unit.data(), &combatant.place);
    let id = |id: &str| Node::word(id).at(place.clone());
    let era = ruleset.eras.position(&kind.era).unwrap_or(0);
    let near_eras = ruleset.eras.all().iter().take(era + 2).skip(era.saturating_sub(1)).map(|era| id(&era.id));
    let fields = [
        ("era", id(&kind.era)),
        ("eras", Node::list(near_eras).at(place.clone())),
        ("class", id(&kind.combat_class)),
        ("domain", id(kind.domain.into())),
    ];
    let fields = fields.map(|(name, value)| Entry::new(name, place.clone(), value));
    let mut value = Value::new(&combatant.key, write_as_value(combatant, ruleset), fields.into());
    value.heading = Some(unit_heading(combatant, ruleset));
    value
}
