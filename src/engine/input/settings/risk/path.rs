//! The territories that an army is to take, one after the other.

use super::{LEAVE, ONE_NUMBER, RULES, rules};
use crate::engine::fault::{Checked, Remarks, Together, all};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::keys::{self, Key, Keys, Reader, Shape};
use crate::engine::input::syntax::readers::{Custom, InContext, TEXT};
use crate::engine::input::syntax::{Node, WrittenKeys, texts};
use crate::engine::limits::STOPS;
use crate::engine::question::risk::{NamedRules, Setup, Territory};
use crate::engine::table::Text;

pub(crate) const DEFENDERS: Key<Custom<u32>> = Key::required("defenders", ONE_NUMBER, "The armies that defend it");
pub(crate) const NAME: Key<Custom<Text>> = Key::optional("name", TEXT, "The territory's name");
pub(crate) const KEYS: Keys = &[&DEFENDERS, &RULES, &NAME];

pub(crate) const PATH: Key<InContext> = Key::required(
    "path",
    InContext(|| Shape::Short(KEYS.into()).many()),
    "The defenders of each territory to take, in order, as in `[3, 1, 2]`",
);

/// A territory to take as a scenario gives it: its defenders, the rules there, and maybe a name for headings.
#[derive(Debug, Clone)]
pub(crate) struct NamedTerritory {
    pub defenders: u32,
    pub named: NamedRules,
    pub name: Option<Text>,
}

impl NamedTerritory {
    pub(super) fn read(node: &Node, usual: &NamedRules, remarks: &Remarks) -> Checked<Self> {
        if !node.is_map() && !node.is_list() {
            return Ok(Self { defenders: ONE_NUMBER.read(node)?, named: usual.clone(), name: None });
        }
        let fields = node.fields()?;
        let named = RULES.node(fields).map_or_else(|| Ok(usual.clone()), |layer| rules::read(layer, usual, remarks));
        let ((), defenders, named, name) =
            (fields.only(keys::names(KEYS)), DEFENDERS.value(fields), named, NAME.given(fields)).together()?;
        Ok(Self { defenders, named, name })
    }

    /// Writes its defenders, and its rules if they are not the `usual` ones.
    pub fn write_unnamed(&self, usual: &NamedRules) -> WrittenKeys {
        let mut keys = WrittenKeys::default();
        keys.set(&DEFENDERS, &self.defenders);
        if self.named != *usual {
            keys.set_mapping(&RULES, rules::write(&self.named));
        }
        keys
    }

    /// Writes the same with its name.
    pub fn write(&self, usual: &NamedRules) -> WrittenKeys {
        let mut keys = self.write_unnamed(usual);
        let Some(Text::Translated(names)) = &self.name else { return keys };
        keys.set_node(&NAME, texts::write_name(names));
        keys
    }
}

/// Returns the territories as a question takes them, without their names.
pub(crate) fn unnamed(territories: &[NamedTerritory]) -> Vec<Territory> {
    territories.iter().map(|own| Territory { defenders: own.defenders, rules: own.named.rules.clone() }).collect()
}

/// Reads `path`. Under a faulty `setup` the stops are checked all the same.
pub(crate) fn read_path(request: &Request<'_>, setup: &Checked<Setup>) -> Checked<Vec<NamedTerritory>> {
    let node = PATH.needed_node(request.table)?;
    let count = node.items().len();
    if !(1..=STOPS).contains(&count) {
        let cause = format!("a path has from 1 to {STOPS} stops, which is the limit, but this one has {count}");
        return node.fault(cause).refuse("list the defenders of each territory, as in `[16, 1, 3]`");
    }
    if count == 1 {
        request.note_idle(&LEAVE, "armies are only left behind on the way to a further territory");
    }
    let usual = setup.as_ref().map_or_else(|_| rules::usual(), |setup| Ok(setup.named.clone()))?;
    all(node.items().iter().map(|stop| NamedTerritory::read(stop, &usual, request.remarks)))
}
