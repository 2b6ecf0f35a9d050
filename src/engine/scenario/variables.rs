//! What variables need from outside: other files, the units of a ruleset, and the product's names for things.

use std::path::Path;
use std::sync::Arc;

use super::{grid, used};
use crate::engine::fault::Checked;
use crate::engine::input::expand::{EACH, LET, Lets, Namer, Scope, USE, UsedFiles, Value};
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::names::{look_up, name_of};
use crate::engine::input::settings::civ4::units::{Combatant, Role, UnitReader};
use crate::engine::input::settings::civ4::{RULESET, inputs, ruleset};
use crate::engine::input::settings::risk::{map, presets};
use crate::engine::input::syntax::{self, Entry, Fields, Node, fold, yaml};
use crate::engine::kinds::unit_heading;
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::math::civ4::ruleset::{Catalogue, Ruleset};
use crate::engine::table::{Text, phrase, word};

/// The variables of a file whose keys are both `request.file` and `request.table`.
pub(super) fn of_file(request: &Request<'_>, tables: &[Node]) -> Checked<Scope> {
    let Request { file, folder, files, .. } = *request;
    let declares_some = |table: Fields<'_>| EACH.node(table).is_some() || grid::is_named_by(table);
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
        Ok((identity, path.parent().unwrap_or(folder).to_owned(), root))
    };
    let scope = Scope::new(Lets::read(file, folder, UsedFiles { open: &open, settings_of: used::settings_of })?);
    Ok(Glossary::new(request, &scope, None).naming(&scope))
}

/// The ruleset whose units and names the variables of a file or a table mean. `None` stands for the built-in one.
#[derive(Clone)]
pub(super) struct Glossary(Option<Arc<Ruleset>>);

fn name_in<T: Default>(catalogue: &Catalogue<T>, id: &str) -> Option<Text> {
    look_up(catalogue, id).map(|position| name_of(&catalogue.all()[position]))
}

/// Also for a shorthand such as `axeman+combat1@80`.
fn unit_name(ruleset: &Ruleset, shorthand: &str) -> Option<Text> {
    let (names, hp) = shorthand.split_once('@').map_or((shorthand, None), |(names, hp)| (names, Some(hp)));
    let mut names = names.split('+').map(str::trim);
    let unit = name_in(&ruleset.units, names.next()?)?;
    let mut marks: Vec<Text> = names.map(|id| name_in(&ruleset.promotions, id)).collect::<Option<_>>()?;
    marks.extend(hp.map(|hp| phrase("unit.hp", [Text::number(hp)])));
    Some(Text::listed(marks).map_or_else(|| unit.clone(), |marks| phrase("aside", [unit.clone(), marks])))
}

impl Glossary {
    /// A ruleset that cannot be had is told by the table that names it.
    pub fn new(request: &Request<'_>, scope: &Scope, cell: Option<Fields<'_>>) -> Self {
        let layers = cell.into_iter().chain([request.table, request.file]);
        let name = layers.filter_map(|fields| RULESET.node(fields)).find_map(|name| scope.fill(name).ok());
        let name = name.or_else(|| used::used_ruleset(request.folder, scope));
        Self(name.and_then(|name| ruleset::open(&name, request.folder, request.files, request.remarks).ok()))
    }

    fn ruleset(&self) -> Checked<Arc<Ruleset>> {
        self.0.clone().map_or_else(ruleset::bts, Ok)
    }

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

    pub fn naming(&self, scope: &Scope) -> Scope {
        let glossary = self.clone();
        let namer: Namer = Arc::new(move |id| glossary.name(id));
        scope.naming_by(namer)
    }

    /// A value for each unit that `node` selects.
    pub fn units(&self, node: &Node, request: &Request<'_>) -> Checked<Vec<Value>> {
        let (ruleset, nothing) = (&self.ruleset()?, Node::map([]));
        // The file's tile is laid under a unit's own where the unit is used.
        let request = &Request { table: nothing.fields()?, file: nothing.fields()?, ..*request };
        let units = UnitReader { request, ruleset }.any(node, Role::Open)?;
        Ok(units.iter().map(|unit| unit_value(unit, ruleset)).collect())
    }
}

/// As a scenario would write it: its shorthand if that says all.
fn unit_node(combatant: &Combatant, ruleset: &Ruleset) -> Node {
    let mut keys = inputs::of_unit(combatant, ruleset);
    // The lower tiers come with the named ones again, and would only lengthen its key and its heading.
    keys.set_list("promotions", combatant.earned.named.iter().map(|&at| ruleset.promotions.all()[at].id.as_str()));
    if !combatant.earned.implied.is_empty() {
        keys = keys.without("as_written");
    }
    keys.nest("tile", inputs::of_tile(&combatant.tile, ruleset));
    let place = &combatant.place;
    if !keys.clone().without("unit").without("promotions").without("hp").0.is_empty() {
        return syntax::inputs::tree(&keys, "", &|_| place.clone()).at(place.clone());
    }
    let mut shorthand = keys.get("unit").to_owned();
    for (sign, key) in [("+", "promotions"), ("@", "hp")] {
        keys.get(key).split_terminator(',').for_each(|part| shorthand.extend([sign, part]));
    }
    Node::word(shorthand).at(place.clone())
}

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
    let mut value = Value::new(&combatant.key, unit_node(combatant, ruleset), fields.into());
    value.heading = Some(unit_heading(combatant, ruleset));
    value
}
