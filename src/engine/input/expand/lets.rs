//! The names that a file gives to values, and those that it takes from other files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::pieces::{self, Piece, leading_name};
use crate::engine::fault::{Checked, all};
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Entry, Fields, Node};
use crate::engine::limits::NESTING;

pub(crate) const LET: Key<InContext> =
    Key::optional("let", InContext(|| Shape::Named("variables")), "Names for values, to be used as $name");
pub(crate) const USE: Key<InContext> = Key::optional(
    "use",
    InContext(|| Shape::Word.many()),
    "Files whose `let` this one uses, and whose settings too if they have no tables",
);

/// Reads the file that a node names from a folder. Gives what identifies the file, its folder and its keys.
type Open<'a> = &'a dyn Fn(&Node, &Path) -> Checked<(PathBuf, PathBuf, Node)>;

/// What a file names, and what it takes from the files that it uses. All values may still hold variables.
#[derive(Debug, Default)]
pub(crate) struct Lets {
    /// By their names in lower case.
    pub(super) values: BTreeMap<String, Node>,
    /// The later ones lie over the earlier ones.
    pub(super) settings: Vec<UsedSettings>,
}

/// The settings of a used file without tables.
#[derive(Debug)]
pub(crate) struct UsedSettings {
    pub mapping: Node,
    /// Where its paths start from.
    pub folder: PathBuf,
}

/// How to get at the files that a file uses.
#[derive(Clone, Copy)]
pub(crate) struct UsedFiles<'a> {
    pub open: Open<'a>,
    /// Gives the mapping of the settings that a file hands on, which may be empty.
    pub settings_of: fn(Fields<'_>) -> Checked<Node>,
}

pub(super) fn variable_name(Entry { name, place, .. }: &Entry) -> Checked<String> {
    if name.is_empty() || leading_name(name) != name {
        let fault = place.fault(format!("`{name}` cannot be a variable's name"));
        return fault.refuse(
            "start with a letter, and go on with letters, digits and `_`; the `$` only comes where it is used",
        );
    }
    Ok(name.to_lowercase())
}

/// The names of the variables in a node, each with where it stands.
fn mentions<'a>(node: &'a Node, found: &mut Vec<(String, &'a Node)>) -> Checked<()> {
    for piece in pieces::split(node)? {
        if let Piece::Variable(mention) = piece {
            found.push((mention.name.to_lowercase(), node));
        }
    }
    if node.is_map() {
        node.fields()?.entries.iter().try_for_each(|entry| mentions(&entry.value, found))?;
    }
    node.items().iter().filter(|_| node.is_list()).try_for_each(|item| mentions(item, found))
}

/// The files on the way to the one being read, and those that are done.
#[derive(Default)]
struct Visits {
    open: Vec<PathBuf>,
    done: BTreeSet<PathBuf>,
}

impl Lets {
    /// A file's own names win over those that it uses, and a later file's over an earlier one's.
    pub fn read(file: Fields<'_>, folder: &Path, files: UsedFiles<'_>) -> Checked<Self> {
        let mut lets = Self::default();
        lets.add(file, folder, files, &mut Visits::default())?;
        let mut sound = BTreeSet::new();
        lets.values.keys().try_for_each(|name| lets.refuse_circles(&mut vec![name.clone()], &mut sound))?;
        Ok(lets)
    }

    fn add(&mut self, file: Fields<'_>, folder: &Path, files: UsedFiles<'_>, visits: &mut Visits) -> Checked<()> {
        for used in USE.node(file).into_iter().flat_map(Node::items) {
            let (identity, its_folder, root) = (files.open)(used, folder)?;
            if visits.open.contains(&identity) || visits.open.len() >= NESTING {
                let fault = used.fault(format!("`{}` uses itself, by way of this `use`", used.text()?));
                return fault.refuse("move what both files need into a third");
            }
            let fields = root.fields()?;
            let settings = (files.settings_of)(fields)?;
            if LET.node(fields).is_none() && USE.node(fields).is_none() && settings.fields()?.entries.is_empty() {
                let fault = used.fault(format!("`{}` has no `let`", used.text()?));
                return fault
                    .refuse("`use` brings in what a file names under `let`, and the settings of one without tables");
            }
            if !visits.done.contains(&identity) {
                visits.open.push(identity);
                self.add(fields, &its_folder, files, visits)?;
                self.settings.push(UsedSettings { mapping: settings, folder: its_folder });
                visits.done.extend(visits.open.pop());
            }
        }
        let Some(own) = LET.node(file) else { return Ok(()) };
        let named = all(own.fields()?.entries.iter().map(|entry| Ok((variable_name(entry)?, entry.value.clone()))))?;
        self.values.extend(named);
        Ok(())
    }

    /// `trail` ends with the name to look into.
    fn refuse_circles(&self, trail: &mut Vec<String>, sound: &mut BTreeSet<String>) -> Checked<()> {
        let name = trail[trail.len() - 1].clone();
        let Some(value) = self.values.get(&name).filter(|_| !sound.contains(&name)) else { return Ok(()) };
        let mut found = Vec::new();
        mentions(value, &mut found)?;
        for (other, node) in found {
            if let Some(start) = trail.iter().position(|earlier| *earlier == other) {
                let circle = trail[start..].join("` → `");
                return node
                    .fault(format!("`{other}` stands for itself: `{circle}` → `{other}`"))
                    .refuse("give one of them a value");
            }
            if trail.len() >= NESTING {
                return node.fault(format!("variables are nested past the limit of {NESTING}")).refuse("use fewer");
            }
            trail.push(other);
            self.refuse_circles(trail, sound)?;
            trail.pop();
        }
        sound.insert(name);
        Ok(())
    }
}
