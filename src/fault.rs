//! What is wrong with the input, where, and what to do about it.

use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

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

pub(crate) fn closest<'a>(given: &str, known: &[&'a str]) -> Option<&'a str> {
    let given: String = given.chars().take(80).collect::<String>().to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let part = given.len() >= 3 && name.len() >= 3 && (name.contains(&given) || given.contains(&name));
        strsim::normalized_damerau_levenshtein(&given, &name).max(if part { 0.6 } else { 0.0 })
    };
    let rated = known.iter().rev().map(|name| (likeness(name), *name));
    rated.filter(|(score, _)| *score >= 0.55).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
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

/// Oddities that do not stop a run.
#[derive(Debug, Default)]
pub(crate) struct Warnings(Mutex<Vec<Fault>>);

impl Warnings {
    pub fn add(&self, fault: Fault) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(fault);
    }

    /// The warnings so far, ready to print.
    pub fn take(&self) -> Option<String> {
        let faults = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        (!faults.is_empty()).then(|| show_all(&faults, &Level::WARNING))
    }
}
