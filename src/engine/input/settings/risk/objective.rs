//! What is attacked on a map, and from where.

use std::sync::Arc;

use super::map::{self, CLASSIC, MAP, Map};
use super::path::NamedTerritory;
use super::rules;
use super::targets::{Target, TargetList, is_word};
use crate::engine::fault::{Checked, Place, Together, all};
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::{Choice, InContext, choice};
use crate::engine::input::syntax::{Node, WrittenKeys, fold};
use crate::engine::limits::PLAN_TERRITORIES;
use crate::engine::math::risk::plan::{Borders, Take, TerritorySet, members, only};
use crate::engine::question::risk::{NamedRules, Setup};
use crate::engine::table::Text;

pub(crate) const FROM: Key<InContext> = Key::required(
    "from",
    InContext(|| Shape::Word.many()),
    "The territory to attack from. A list, or `all`, gives a row for each start",
);
pub(crate) const TARGETS: Key<InContext> = Key::required(
    "targets",
    InContext(|| Shape::Named("targets")),
    "The territories or continents to take, each with its defenders",
);

pub(crate) const TAKE: Key<Choice<Take>> = take("all");

/// Returns the key that says what the attacking side needs, with the `default` of one kind of table.
pub(crate) const fn take(default: &'static str) -> Key<Choice<Take>> {
    Key::with_default(
        "take",
        choice("aim"),
        default,
        "Whether the attacker has to take all of the territories, or any one",
    )
}

/// The checked task of an attack on a Risk map: the territories that are to be taken, and where armies start from.
pub(crate) struct Objective {
    pub map: Arc<Map>,
    /// Its name in a bundle, unless it is the classic one.
    pub map_file: Option<String>,
    /// Positions on the map: the targets, then the starts that are none. All else counts in this list.
    pub places: Vec<usize>,
    pub targets: Vec<NamedTerritory>,
    /// The places of the targets, in the order in which they are written.
    pub written_order: Vec<usize>,
    /// Each with the targets that it can be given.
    pub starts: Vec<(usize, TerritorySet)>,
    pub borders: Borders,
    /// Whether `from` asks for a row for each start.
    pub compares_starts: bool,
    /// The continents and territories as the scenario names them.
    pub names: Vec<Text>,
    /// Where each target is written.
    named_at: Vec<Place>,
}

pub(super) fn read_map(request: &Request<'_>) -> Checked<Arc<Map>> {
    let open = |name| map::open(name, request.folder, request.files);
    all(request.layers(&MAP).map(open))?.pop().map_or_else(map::classic, Ok)
}

/// Returns the rules that hold where a target names none. Under a faulty `setup` the targets are checked all the same.
pub(super) fn usual_rules(setup: &Checked<Setup>) -> Checked<NamedRules> {
    setup.as_ref().map_or_else(|_| rules::usual(), |setup| Ok(setup.named.clone()))
}

/// Returns the territories from which all `targets` can be reached. If there is none, it returns all that border one,
/// so that the check of their reach tells why.
fn ways_in(map: &Map, targets: &[usize]) -> Vec<usize> {
    let is_way_in = |own: &usize| !targets.contains(own) && map.borders_any(*own, targets);
    let bordering = (0..map.territories.all().len()).filter(is_way_in);
    let (reaching, cut_off): (Vec<usize>, Vec<usize>) =
        bordering.partition(|start| map.cut_off(&[*start], targets).is_empty());
    if reaching.is_empty() { cut_off } else { reaching }
}

fn starts(from: &Node, map: &Map, list: &TargetList<'_>) -> Checked<Vec<usize>> {
    let starts = match is_word(from, "all") {
        true => ways_in(map, &Vec::from_iter(list.targets.keys().copied())),
        false => all(from.flat_items().into_iter().map(|name| map.territory(name)))?,
    };
    if starts.is_empty() || (1..starts.len()).any(|at| starts[..at].contains(&starts[at])) {
        return from.fault("this gives no start, or one twice").refuse("name each territory to start from once");
    }
    for start in &starts {
        if let Some(target) = list.targets.get(start).filter(|target| target.is_named) {
            let id = &map.territories.all()[*start].id;
            let fault = target.place.fault(format!("`{id}` is where the attack starts"));
            return fault.worded("fault.start_is_target", &[id]).refuse("remove it from the targets");
        }
    }
    Ok(starts)
}

impl Objective {
    /// Reads `from`, `targets` and `map`, for a plan of one force.
    pub fn read(request: &Request<'_>, setup: &Checked<Setup>) -> Checked<Self> {
        let map = read_map(request)?;
        let (from, node) = (FROM.needed_node(request.table), TARGETS.needed_node(request.table)).together()?;
        let list = TargetList::read(node, &map, &usual_rules(setup)?, request.remarks)?;
        let starts = starts(from, &map, &list)?;
        let compares_starts = from.is_list() || is_word(from, "all");
        let objective = Self { compares_starts, ..Self::new(request, map, list, &starts)? };
        for &(start, targets) in &objective.starts {
            objective.check_reach(
                only(start),
                targets,
                node,
                "a plan attacks only its targets, so add those on the way",
            )?;
        }
        Ok(objective)
    }

    /// Numbers the places of a `list` of targets and of some `starts`, which are positions on the `map`.
    pub(super) fn new(request: &Request<'_>, map: Arc<Map>, list: TargetList<'_>, starts: &[usize]) -> Checked<Self> {
        let TargetList { node, targets, names } = list;
        let outsiders = starts.iter().filter(|start| !targets.contains_key(start));
        let places: Vec<usize> = targets.keys().chain(outsiders).copied().collect();
        if places.len() > PLAN_TERRITORIES {
            let fault = node.fault(format!("{} territories are past the limit of {PLAN_TERRITORIES}", places.len()));
            return fault
                .worded("fault.too_many_territories", &[&places.len(), &PLAN_TERRITORIES])
                .refuse("plan for fewer");
        }
        let lands = map.territories.all();
        let among_places = |position: usize| places.iter().position(|place| *place == position);
        let neighbours =
            |place: &usize| lands[*place].data.can_attack().filter_map(among_places).fold(0, |set, at| set | only(at));
        let borders = Borders(places.iter().map(neighbours).collect());
        let all_targets: TerritorySet = (0..targets.len()).map(only).sum();
        let starts = starts.iter().copied().filter_map(among_places);
        let starts = starts.map(|start| (start, all_targets & !only(start))).collect();

        let mut written_order = Vec::from_iter(0..targets.len());
        written_order.sort_by_key(|place| targets[&places[*place]].entry);
        let named_at = targets.values().map(|target| target.place.clone()).collect();
        let with_name = |(position, Target { territory, .. }): (usize, Target)| {
            let name = territory.name.clone().unwrap_or_else(|| name_of(&lands[position]));
            NamedTerritory { name: Some(name), ..territory }
        };
        let targets = targets.into_iter().map(with_name).collect();
        let own_map = request.layers(&MAP).last().and_then(Node::as_word).filter(|name| fold(name) != CLASSIC);
        let map_file = own_map.map(|name| request.files.neutral_name_of(&request.folder.join(name)));
        Ok(Self {
            map,
            map_file,
            places,
            targets,
            written_order,
            starts,
            borders,
            compares_starts: false,
            names,
            named_at,
        })
    }

    pub fn id(&self, place: usize) -> &str {
        &self.map.territories.all()[self.places[place]].id
    }

    pub fn name(&self, place: usize) -> Text {
        let own = self.targets.get(place).and_then(|target| target.name.clone());
        own.unwrap_or_else(|| name_of(&self.map.territories.all()[self.places[place]]))
    }

    /// Writes its map, and some of its `targets` under `key`, as a calculator's address has them.
    pub fn write_targets(&self, key: &Key<InContext>, targets: TerritorySet, usual: &NamedRules) -> WrittenKeys {
        let mut keys = WrittenKeys::default();
        if let Some(file) = &self.map_file {
            keys.set_node(&MAP, Node::word(file));
        }
        let entry = |target| (self.id(target), self.targets[target].write_unnamed(usual).into_node());
        keys.set_node(key, Node::map(members(targets).map(entry)));
        keys
    }

    /// Refuses `targets` that forces on the `starts` cannot all reach. `list` is where they are written.
    pub(super) fn check_reach(
        &self,
        starts: TerritorySet,
        targets: TerritorySet,
        list: &Node,
        help: &str,
    ) -> Checked<()> {
        if targets == 0 {
            let fault = list.fault("nothing is left to take").worded("fault.nothing_to_take", &[]);
            return fault.refuse("name a territory other than those that attack");
        }
        let Some(cut_off) = members(targets & !self.borders.reach(starts, targets)).next() else { return Ok(()) };
        let from = Vec::from_iter(members(starts).map(|start| self.id(start))).join("` or `");
        let fault = self.named_at[cut_off].fault(format!("`{}` cannot be reached from `{from}`", self.id(cut_off)));
        fault.worded("calculator.cut_off", &[&self.id(cut_off)]).refuse(help)
    }
}
