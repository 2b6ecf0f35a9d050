//! The territories that an army is to take, one after the other.

use super::{LEAVE, NamedRules, ONE_NUMBER, RULES, Setup};
use crate::engine::fault::{Checked, Remarks, Together, all};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::Node;
use crate::engine::input::syntax::keys::{self, Key, Keys, Reader, Shape};
use crate::engine::input::syntax::readers::{Custom, InContext, TEXT};
use crate::engine::limits::STOPS;
use crate::engine::table::Text;

const DEFENDERS: Key<Custom<u32>> = Key::required("defenders", ONE_NUMBER, "The armies there");
const NAME: Key<Custom<Text>> = Key::optional("name", TEXT, "The territory's name");
pub(super) const KEYS: Keys = &[&DEFENDERS, &RULES, &NAME];

pub(crate) const PATH: Key<InContext> = Key::required(
    "path",
    InContext(|| Shape::Short(KEYS.into()).many()),
    "The territories to take, each as its defenders or as a mapping",
);

#[derive(Debug, Clone)]
pub(crate) struct Territory {
    pub defenders: u32,
    pub named: NamedRules,
    pub name: Option<Text>,
}

impl Territory {
    pub(super) fn read(node: &Node, usual: &NamedRules, remarks: &Remarks) -> Checked<Self> {
        if !node.is_map() && !node.is_list() {
            return Ok(Self { defenders: ONE_NUMBER.read(node)?, named: usual.clone(), name: None });
        }
        let fields = node.fields()?;
        let named = RULES.node(fields).map_or_else(|| Ok(usual.clone()), |layer| usual.with(layer, remarks));
        let ((), defenders, named, name) =
            (fields.only(keys::names(KEYS)), DEFENDERS.value(fields), named, NAME.given(fields)).together()?;
        Ok(Self { defenders, named, name })
    }
}

/// Under a faulty `setup` the stops are checked all the same.
pub(crate) fn path(request: &Request<'_>, setup: &Checked<Setup>) -> Checked<Vec<Territory>> {
    let node = PATH.needed_node(request.table)?;
    let count = node.items().len();
    if !(1..=STOPS).contains(&count) {
        let cause = format!("a path has from 1 to {STOPS} stops, which is the limit, but this one has {count}");
        return node.fault(cause).refuse("list the defenders of each territory, as in `[16, 1, 3]`");
    }
    if count == 1 {
        request.note_idle(&LEAVE, "armies are only left behind on the way to a further territory");
    }
    let usual = setup.as_ref().map_or_else(|_| NamedRules::usual(), |setup| Ok(setup.named.clone()))?;
    all(node.items().iter().map(|stop| Territory::read(stop, &usual, request.remarks)))
}
