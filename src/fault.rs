//! What is wrong with the input, where, and what to do about it.

use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// Locating a fault reads its file again, so a flood of them is cut short.
const MOST_SHOWN: usize = 50;

/// A decoded input file, under the name that messages give it.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into() })
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Place {
    Nowhere,
    File(String),
    Span(Arc<Source>, Range<usize>),
    /// The n-th node of a YAML file. Its span is only looked for if a fault is shown.
    Node(Arc<Source>, u32),
}

impl Place {
    pub fn file(path: &Path) -> Self {
        Self::File(path.display().to_string())
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { place: self.clone(), cause: cause.into(), help: None }
    }

    /// Empty if it is in no file.
    pub fn file_name(&self) -> &str {
        self.order().0
    }

    fn order(&self) -> (&str, usize) {
        match self {
            Self::Nowhere => ("", 0),
            Self::File(name) => (name, 0),
            Self::Span(source, span) => (&source.name, span.start),
            Self::Node(source, index) => (&source.name, *index as usize),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Fault {
    place: Place,
    cause: String,
    help: Option<String>,
}

impl Fault {
    pub fn io(action: &str, path: &Path, error: &std::io::Error) -> Self {
        Place::Nowhere.fault(format!("cannot {action} {}: {error}", path.display()))
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Suggests the closest of `known`, or lists them when none is close.
    pub fn suggest<S: AsRef<str>>(self, given: &str, known: impl IntoIterator<Item = S>) -> Self {
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        match closest(given, &known) {
            Some(name) => self.help(format!("did you mean `{name}`?")),
            None if known.is_empty() => self,
            None if known.len() > 30 => self.help(format!("there are {}, …", known[..12].join(", "))),
            None => self.help(format!("choose from: {}", known.join(", "))),
        }
    }

    fn show(&self, level: Level<'static>) -> String {
        let title = level.primary_title(self.cause.as_str());
        let located = match &self.place {
            Place::Span(source, span) => Some((source, span.clone())),
            Place::Node(source, index) => Some((source, crate::read::yaml::locate(&source.text, *index))),
            Place::Nowhere | Place::File(_) => None,
        };
        let mut group = Group::with_title(title);
        if let Some((source, span)) = located {
            let start = source.text.floor_char_boundary(span.start);
            let end = source.text.floor_char_boundary(span.end).max(start);
            let snippet = Snippet::source(&source.text).path(&source.name);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(start..end)));
        } else if let Place::File(name) = &self.place {
            group = group.element(Origin::path(name));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        Renderer::plain().render(&[group])
    }
}

/// The name that `given` is most likely a slip for: a few letters off, or with a word too few or too many.
pub(crate) fn closest<'a>(given: &str, known: &[&'a str]) -> Option<&'a str> {
    const LEAST_LIKENESS: f64 = 0.55;
    const LIKENESS_OF_A_PART: f64 = 0.6;
    let given = given.chars().take(80).collect::<String>().to_lowercase();
    let most_slips = (given.chars().count() / 3).clamp(1, 3);
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let likeness = strsim::normalized_damerau_levenshtein(&given, &name);
        if is_part_of(&given, &name) || is_part_of(&name, &given) {
            return Some(likeness.max(LIKENESS_OF_A_PART));
        }
        let is_near = likeness >= LEAST_LIKENESS && strsim::damerau_levenshtein(&given, &name) <= most_slips;
        is_near.then_some(likeness)
    };
    let rated = known.iter().rev().filter_map(|name| Some((likeness(name)?, *name)));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// Whether a word of `whole` starts with `part`, as in `long` for `longbowman`. Three letters must be a whole word.
fn is_part_of(part: &str, whole: &str) -> bool {
    let is_break = |c: char| !c.is_alphanumeric();
    whole.match_indices(part).any(|(at, _)| {
        let starts_word = at == 0 || whole[..at].ends_with(is_break);
        let ends_word = whole[at + part.len()..].chars().next().is_none_or(is_break);
        starts_word && part.len() >= if ends_word { 3 } else { 4 }
    })
}

fn show_all(faults: &[Fault], level: &Level<'static>) -> String {
    let mut faults: Vec<&Fault> = faults.iter().collect();
    faults.sort_by_key(|fault| (fault.place.order(), &fault.cause));
    faults.dedup_by_key(|fault| (fault.place.order(), &fault.cause));
    let size = |fault: &Fault| match &fault.place {
        Place::Node(source, _) => source.text.len(),
        _ => 0,
    };
    let mut reread = 0;
    let affordable = faults.iter().take(MOST_SHOWN).take_while(|fault| {
        let go_on = reread < 2 * crate::limits::SCENARIO_BYTES;
        reread += size(fault);
        go_on
    });
    let mut shown: Vec<String> = affordable.map(|fault| fault.show(level.clone())).collect();
    if shown.len() < faults.len() {
        shown.push(format!("… and {} more", faults.len() - shown.len()));
    }
    shown.join("\n\n")
}

/// All the faults that a run found. Displaying it gives each with its file, line, cause and a suggestion.
#[derive(Debug, Clone)]
pub struct Error(Vec<Fault>);

impl Error {
    /// A misspelt key is also a missing one, and once is enough.
    pub(crate) fn without_missing_keys(mut self) -> Self {
        self.0.retain(|fault| !fault.cause.ends_with("` is missing"));
        self
    }

    /// Fails if there is any fault.
    pub(crate) fn unless_empty(faults: Vec<Fault>) -> Checked<()> {
        if faults.is_empty() { Ok(()) } else { Err(Self(faults)) }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&show_all(&self.0, &Level::ERROR))
    }
}

impl std::error::Error for Error {}

pub(crate) type Checked<T> = Result<T, Error>;

/// Like `collect`, but keeps every fault instead of the first.
pub(crate) fn all<T>(results: impl IntoIterator<Item = Checked<T>>) -> Checked<Vec<T>> {
    let (mut values, mut faults) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(error) => faults.extend(error.0),
        }
    }
    Error::unless_empty(faults).map(|()| values)
}

/// Like [`all`], but gives up once there are more faults than are shown. Each suggestion may search a whole page.
pub(crate) fn all_or_first_faults<T>(results: impl IntoIterator<Item = Checked<T>>) -> Checked<Vec<T>> {
    let mut faults = 0;
    all(results.into_iter().take_while(|result| {
        faults += usize::from(result.is_err());
        faults <= 2 * MOST_SHOWN
    }))
}

/// Joins independent checks, so that one run reports the faults of all of them.
pub(crate) trait Together {
    type Values;
    fn together(self) -> Checked<Self::Values>;
}

macro_rules! together {
    ($($kind:ident $value:ident),+) => {
        impl<$($kind),+> Together for ($(Checked<$kind>,)+) {
            type Values = ($($kind,)+);
            fn together(self) -> Checked<Self::Values> {
                match self {
                    ($(Ok($value),)+) => Ok(($($value,)+)),
                    ($($value,)+) => Err(Error([$($value.err()),+].into_iter().flatten().flat_map(|error| error.0).collect())),
                }
            }
        }
    };
}
together!(A a, B b);
together!(A a, B b, C c);
together!(A a, B b, C c, D d);
together!(A a, B b, C c, D d, E e);
together!(A a, B b, C c, D d, E e, F f);

/// What does not stop a run. A warning fails `--strict`; a note never does.
#[derive(Debug, Default)]
pub(crate) struct Remarks {
    warnings: Mutex<Vec<Fault>>,
    notes: Mutex<Vec<Fault>>,
}

fn locked(faults: &Mutex<Vec<Fault>>) -> MutexGuard<'_, Vec<Fault>> {
    faults.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Remarks {
    pub fn warn(&self, fault: Fault) {
        locked(&self.warnings).push(fault);
    }

    /// For input that an earlier release took without a word, and that may well be meant.
    pub fn note(&self, fault: Fault) {
        locked(&self.notes).push(fault);
    }

    pub fn has_warnings(&self) -> bool {
        !locked(&self.warnings).is_empty()
    }

    /// The remarks so far, ready to print.
    pub fn take(&self) -> Option<String> {
        let show = |faults, level| show_all(&std::mem::take(&mut *locked(faults)), &level);
        let mut shown = vec![show(&self.notes, Level::NOTE), show(&self.warnings, Level::WARNING)];
        shown.retain(|text| !text.is_empty());
        (!shown.is_empty()).then(|| shown.join("\n\n"))
    }
}
