//! What a plan is to take, and from where.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::map::{self, CLASSIC, MAP, Map};
use super::path::NamedTerritory;
use super::{path, rules};
use crate::engine::fault::{Checked, Place, Together, all, closest};
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::names::{look_up, name_of};
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Entry, Node, fold};
use crate::engine::limits::PLAN_TERRITORIES;
use crate::engine::math::risk::plan::{Borders, TerritorySet, members, only};
use crate::engine::question::risk::{NamedRules, Setup};
use crate::engine::table::Text;

pub(crate) const FROM: Key<InContext> = Key::required(
    "from",
    InContext(|| Shape::Word.many()),
    "The territory to start from; a list, or all for every way in, gives a row for each",
);
pub(crate) const TARGETS: Key<InContext> = Key::required(
    "targets",
    InContext(|| Shape::Named("targets")),
    "Territories or continents, each with its defenders; none leaves a territory out",
);

/// The checked task of a Risk plan: the territories of a map that are to be taken, and where the army may start.
pub(crate) struct Objective {
    pub map: Arc<Map>,
    /// Its name in a bundle, unless it is the classic one.
    pub map_file: Option<String>,
    /// Positions on the map: the targets, then the starts that are none. All else counts in this list.
    pub places: Vec<usize>,
    pub targets: Vec<NamedTerritory>,
    /// Each with the targets that it is to take.
    pub starts: Vec<(usize, TerritorySet)>,
    pub borders: Borders,
    /// Whether `from` asks for a row for each start.
    pub compares_starts: bool,
    /// The continents and territories as `targets` names them.
    pub names: Vec<Text>,
}

/// One territory that a Risk plan is to take, with the place in the scenario that asks for it.
struct Target {
    territory: NamedTerritory,
    place: Place,
    is_named: bool,
}

fn is_word(node: &Node, word: &str) -> bool {
    node.as_word().is_some_and(|text| fold(text) == word)
}

/// Returns the targets by their positions on the map. A territory that is named wins over its continent.
fn targets(
    entries: &[Entry],
    map: &Map,
    usual: &NamedRules,
    request: &Request<'_>,
) -> Checked<BTreeMap<usize, Target>> {
    let continent = |entry: &Entry| look_up(&map.continents, &entry.name);
    let (continents, territories): (Vec<&Entry>, Vec<&Entry>) =
        entries.iter().partition(|entry| continent(entry).is_some());
    let (mut targets, mut named) = (BTreeMap::new(), Vec::new());
    all(continents.into_iter().chain(territories).map(|entry| {
        let positions = match continent(entry) {
            Some(continent) => map.territories_of(continent).collect(),
            None => vec![territory(entry, map)?],
        };
        if named.contains(&positions) {
            return entry
                .place
                .fault(format!("`{}` is among the targets twice", entry.name))
                .refuse("keep one of the two");
        }
        named.push(positions.clone());
        if is_word(&entry.value, "none") {
            targets.retain(|position, _| !positions.contains(position));
            return Ok(());
        }
        let territory = NamedTerritory::read(&entry.value, usual, request.remarks)?;
        let is_named = continent(entry).is_none();
        let target =
            |position| (position, Target { territory: territory.clone(), place: entry.place.clone(), is_named });
        targets.extend(positions.into_iter().map(target));
        Ok(())
    }))?;
    Ok(targets)
}

fn territory(entry: &Entry, map: &Map) -> Checked<usize> {
    let continents: Vec<&str> = map.continents.all().iter().map(|continent| continent.id.as_str()).collect();
    map.territory(&entry.key()).map_err(|unknown| match closest(&entry.name, &continents) {
        Some(meant) => {
            let fault = entry.place.fault(format!("unknown territory `{}`", entry.name));
            fault.worded("fault.unknown_name", &[&entry.name]).did_you_mean(meant).into()
        }
        None => unknown,
    })
}

fn starts(from: &Node, map: &Map, targets: &BTreeMap<usize, Target>) -> Checked<Vec<usize>> {
    let lands = map.territories.all();
    let starts = if is_word(from, "all") {
        let is_way_in = |own: &usize| {
            !targets.contains_key(own) && lands[*own].data.borders.iter().any(|other| targets.contains_key(other))
        };
        let all_targets: Vec<usize> = targets.keys().copied().collect();
        let (reaching, cut_off): (Vec<usize>, Vec<usize>) =
            (0..lands.len()).filter(is_way_in).partition(|start| map.cut_off(Some(*start), &all_targets).is_none());
        // If no start reaches all targets, the check of their reach tells why.
        if reaching.is_empty() { cut_off } else { reaching }
    } else {
        all(from.flat_items().into_iter().map(|name| map.territory(name)))?
    };
    if starts.is_empty() || (1..starts.len()).any(|at| starts[..at].contains(&starts[at])) {
        return from.fault("this gives no start, or one twice").refuse("name each territory to start from once");
    }
    match starts.iter().find_map(|start| Some((&lands[*start].id, targets.get(start).filter(|own| own.is_named)?))) {
        Some((id, target)) => target
            .place
            .fault(format!("`{id}` is where the attack starts"))
            .worded("fault.start_is_target", &[id])
            .refuse("remove it from the targets"),
        None => Ok(starts),
    }
}

/// Returns the names of the continents among the `entries`, and of the territories that lie in none of those.
fn names_for_the_title(entries: &[Entry], map: &Map) -> Vec<Text> {
    let continent_of = |entry: &Entry| look_up(&map.continents, &entry.name);
    let continents: Vec<usize> = entries.iter().filter_map(continent_of).collect();
    let name = |entry: &Entry| {
        if let Some(continent) = continent_of(entry) {
            return Some(name_of(&map.continents.all()[continent]));
        }
        let territory = &map.territories.all()[look_up(&map.territories, &entry.name)?];
        let is_covered = territory.data.continent.is_some_and(|continent| continents.contains(&continent));
        (!is_covered).then(|| name_of(territory))
    };
    entries.iter().filter(|entry| !is_word(&entry.value, "none")).filter_map(name).collect()
}

impl Objective {
    /// Reads `from`, `targets` and `map`. Under a faulty `setup` the targets are checked all the same.
    pub fn read(request: &Request<'_>, setup: &Checked<Setup>) -> Checked<Self> {
        let open = |name| map::open(name, request.folder, request.files);
        let map = all(request.layers(&MAP).map(open))?.pop().map_or_else(map::classic, Ok)?;
        let own_map = request.layers(&MAP).last().and_then(Node::as_word).filter(|name| fold(name) != CLASSIC);
        let map_file = own_map.map(|name| request.files.neutral_name_of(&request.folder.join(name)));
        let usual = setup.as_ref().map_or_else(|_| rules::usual(), |setup| Ok(setup.named.clone()))?;
        let (from, list) = (FROM.needed_node(request.table), TARGETS.needed_node(request.table)).together()?;
        if !list.is_map() {
            return list.fault("each target needs its defenders").refuse("write them as in `{africa: 2, egypt: 5}`");
        }
        let entries = list.fields()?.entries;
        let targets = targets(entries, &map, &usual, request)?;
        let starts = starts(from, &map, &targets)?;

        let outsiders = starts.iter().filter(|start| !targets.contains_key(start));
        let places: Vec<usize> = targets.keys().chain(outsiders).copied().collect();
        if places.len() > PLAN_TERRITORIES {
            let fault = list.fault(format!("{} territories are past the limit of {PLAN_TERRITORIES}", places.len()));
            return fault
                .worded("fault.too_many_territories", &[&places.len(), &PLAN_TERRITORIES])
                .refuse("plan for fewer");
        }
        let among_places = |position: &usize| places.iter().position(|place| place == position);
        let neighbours = |place: &usize| {
            let on_the_map = &map.territories.all()[*place].data.borders;
            on_the_map.iter().filter_map(among_places).fold(0, |set, at| set | only(at))
        };
        let borders = Borders(places.iter().map(neighbours).collect());
        let all_targets: TerritorySet = (0..targets.len()).map(only).sum();
        let starts = starts.iter().filter_map(among_places).map(|start| (start, all_targets & !only(start))).collect();
        let names = names_for_the_title(entries, &map);
        let named_at: Vec<Place> = targets.values().map(|target| target.place.clone()).collect();
        let with_name = |(position, Target { territory, .. }): (usize, Target)| {
            let name = territory.name.clone().unwrap_or_else(|| name_of(&map.territories.all()[position]));
            NamedTerritory { name: Some(name), ..territory }
        };
        let targets = targets.into_iter().map(with_name).collect();
        let compares_starts = from.is_list() || is_word(from, "all");
        let objective = Self { map, map_file, places, targets, starts, borders, compares_starts, names };
        objective.check_reach(list, &named_at).map(|()| objective)
    }

    pub fn id(&self, place: usize) -> &str {
        &self.map.territories.all()[self.places[place]].id
    }

    pub fn name(&self, place: usize) -> Text {
        let own = self.targets.get(place).and_then(|target| target.name.clone());
        own.unwrap_or_else(|| name_of(&self.map.territories.all()[self.places[place]]))
    }

    /// Refuses a target that its start cannot reach. `named_at` is where each target is written.
    fn check_reach(&self, list: &Node, named_at: &[Place]) -> Checked<()> {
        for &(start, targets) in &self.starts {
            if targets == 0 {
                return list
                    .fault("nothing is left to take")
                    .worded("fault.nothing_to_take", &[])
                    .refuse("name a territory other than the start");
            }
            if let Some(cut_off) = members(targets & !self.borders.reach(start, targets)).next() {
                let cause = format!("`{}` cannot be reached from `{}`", self.id(cut_off), self.id(start));
                return named_at[cut_off]
                    .fault(cause)
                    .worded("calculator.cut_off", &[&self.id(cut_off)])
                    .refuse("a plan attacks only its targets, so add those on the way");
            }
        }
        Ok(())
    }
}

pub(crate) fn target_shape() -> Shape {
    Shape::Short(path::KEYS.into())
}
