//! Reads the variables that a file declares under `let`, and those that it takes from other files with `use`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::tokens::{Token, leading_name, tokenize};
use crate::engine::fault::{Checked, all};
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Entry, Fields, Node};
use crate::engine::limits::NESTING;

pub(crate) const LET: Key<InContext> = Key::optional(
    "let",
    InContext(|| Shape::Named("variables")),
    "Names for values, which the file then uses as `$name`",
);
pub(crate) const USE: Key<InContext> = Key::optional(
    "use",
    InContext(|| Shape::Word.many()),
    "Other files to take the `let` from. A file without `tables` gives its settings too",
);

/// This function reads the file that a node names, by a path that starts from the given folder.
type OpenFile<'a> = &'a dyn Fn(&Node, &Path) -> Checked<OpenedFile>;

/// This is a file that `use` names, once it is read and parsed.
pub(crate) struct OpenedFile {
    /// This is the same for all paths that lead to the file.
    pub identity: PathBuf,
    /// The file's own paths start from this folder.
    pub folder: PathBuf,
    pub root: Node,
}

/// This holds the variables from the `let` of a file and of the files that it uses, and the settings that those hand
/// on. All values may still hold variables.
#[derive(Debug, Default)]
pub(crate) struct Lets {
    /// The keys are the variables' names in lower case.
    pub(super) values: BTreeMap<String, Node>,
    /// Later settings override earlier ones.
    pub(super) settings: Vec<UsedSettings>,
}

/// These are the settings of a used file without tables. The file that uses it takes them as its defaults.
#[derive(Debug)]
pub(crate) struct UsedSettings {
    pub mapping: Node,
    /// The paths in the settings start from this folder.
    pub folder: PathBuf,
}

/// These functions give [`Lets::read`] the files that `use` names, since this layer knows neither files nor settings.
#[derive(Clone, Copy)]
pub(crate) struct UsedFiles<'a> {
    pub open: OpenFile<'a>,
    /// This function returns the mapping of the settings that a file hands on, which may be empty.
    pub settings_of: fn(Fields<'_>) -> Checked<Node>,
}

/// Returns the name of the variable that an entry declares, in lower case, and refuses an invalid one.
pub(super) fn variable_name(Entry { name, place, .. }: &Entry) -> Checked<String> {
    if name.is_empty() || leading_name(name) != name {
        let fault = place.fault(format!("`{name}` cannot be a variable's name"));
        return fault.refuse(
            "start with a letter, and go on with letters, digits and `_`; the `$` only comes where it is used",
        );
    }
    Ok(name.to_lowercase())
}

/// A mention records that a node uses a variable. Mentions are followed to find variables that stand for themselves.
struct Mention<'a> {
    name: String,
    node: &'a Node,
}

/// Adds each use of a variable within `node` to `found`.
fn collect_mentions<'a>(node: &'a Node, found: &mut Vec<Mention<'a>>) -> Checked<()> {
    for token in tokenize(node)? {
        if let Token::Variable(variable) = token {
            found.push(Mention { name: variable.name.to_lowercase(), node });
        }
    }
    if node.is_map() {
        node.fields()?.entries.iter().try_for_each(|entry| collect_mentions(&entry.value, found))?;
    }
    node.items().iter().filter(|_| node.is_list()).try_for_each(|item| collect_mentions(item, found))
}

/// This records the files that `use` has led to, so that each is added once and a circle of files is refused.
#[derive(Default)]
struct VisitedFiles {
    /// These lead from the first file to the one being read.
    in_progress: Vec<PathBuf>,
    done: BTreeSet<PathBuf>,
}

impl Lets {
    /// Reads a file's variables. Its own win over those of the files that it uses, and a later file's over an earlier
    /// one's.
    pub fn read(file: Fields<'_>, folder: &Path, files: UsedFiles<'_>) -> Checked<Self> {
        let mut lets = Self::default();
        lets.add(file, folder, files, &mut VisitedFiles::default())?;
        let mut cleared = BTreeSet::new();
        lets.values.keys().try_for_each(|name| lets.refuse_circles(&mut vec![name.clone()], &mut cleared))?;
        Ok(lets)
    }

    /// Adds the variables of the files that `file` uses, and then its own.
    fn add(
        &mut self,
        file: Fields<'_>,
        folder: &Path,
        files: UsedFiles<'_>,
        visited: &mut VisitedFiles,
    ) -> Checked<()> {
        for used in USE.node(file).into_iter().flat_map(Node::items) {
            let OpenedFile { identity, folder: its_folder, root } = (files.open)(used, folder)?;
            if visited.in_progress.contains(&identity) || visited.in_progress.len() >= NESTING {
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
            if !visited.done.contains(&identity) {
                visited.in_progress.push(identity);
                self.add(fields, &its_folder, files, visited)?;
                self.settings.push(UsedSettings { mapping: settings, folder: its_folder });
                visited.done.extend(visited.in_progress.pop());
            }
        }
        let Some(own) = LET.node(file) else { return Ok(()) };
        let named = all(own.fields()?.entries.iter().map(|entry| Ok((variable_name(entry)?, entry.value.clone()))))?;
        self.values.extend(named);
        Ok(())
    }

    /// Refuses a variable that stands for itself. `chain` ends with the name to look into, and `cleared` has the names
    /// that are known to lead to no circle.
    fn refuse_circles(&self, chain: &mut Vec<String>, cleared: &mut BTreeSet<String>) -> Checked<()> {
        let name = chain[chain.len() - 1].clone();
        let Some(value) = self.values.get(&name).filter(|_| !cleared.contains(&name)) else { return Ok(()) };
        let mut found = Vec::new();
        collect_mentions(value, &mut found)?;
        for Mention { name: other, node } in found {
            if let Some(start) = chain.iter().position(|earlier| *earlier == other) {
                let circle = chain[start..].join("` → `");
                return node
                    .fault(format!("`{other}` stands for itself: `{circle}` → `{other}`"))
                    .refuse("give one of them a value");
            }
            if chain.len() >= NESTING {
                return node.fault(format!("variables are nested past the limit of {NESTING}")).refuse("use fewer");
            }
            chain.push(other);
            self.refuse_circles(chain, cleared)?;
            chain.pop();
        }
        cleared.insert(name);
        Ok(())
    }
}
