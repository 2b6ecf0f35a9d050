//! What is wrong with the input, where, and what to do about it.

mod gather;
mod place;
mod remarks;
mod show;
mod suggest;

use std::fmt;
use std::path::Path;

pub(crate) use self::gather::{Together, all, all_or_first_faults};
pub(crate) use self::place::{Place, Source};
pub use self::remarks::Remark;
pub(crate) use self::remarks::Remarks;
pub(crate) use self::show::Message;
use self::show::Severity;
pub(crate) use self::suggest::closest;

#[derive(Debug, Clone)]
pub(crate) struct Fault {
    place: Place,
    cause: String,
    help: Option<String>,
    is_missing_key: bool,
    /// The values of the variables under which it arose, if there are any.
    values: String,
}

impl Place {
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { place: self.clone(), cause: cause.into(), help: None, is_missing_key: false, values: String::new() }
    }

    pub fn too_large<T>(&self, limit: usize) -> Checked<T> {
        self.fault(format!("the file is larger than the limit of {} MiB", limit >> 20))
            .refuse("split it into several files")
    }

    pub fn missing_key(&self, name: &str) -> Fault {
        let fault = self.fault(format!("`{name}` is missing")).help(format!("add `{name}:` and its value"));
        Fault { is_missing_key: true, ..fault }
    }
}

impl Fault {
    pub fn io(action: &str, path: &Path, error: &std::io::Error) -> Self {
        Place::Nowhere.fault(format!("cannot {action} {}: {error}", path.display()))
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// The innermost table knows all variables, so its values stay.
    pub fn under(mut self, values: &str) -> Self {
        if self.values.is_empty() {
            values.clone_into(&mut self.values);
        }
        self
    }

    fn cause_with_values(&self) -> String {
        if self.values.is_empty() { self.cause.clone() } else { format!("{}, where {}", self.cause, self.values) }
    }

    /// This fault alone, as the end of a check.
    pub fn refuse<T>(self, help: impl Into<String>) -> Checked<T> {
        Err(self.help(help).into())
    }

    /// Suggests the closest of `known`, or lists them when none is close.
    pub fn suggest<S: AsRef<str>>(self, given: &str, known: impl IntoIterator<Item = S>) -> Self {
        const MOST_LISTED: usize = 30;
        const EXAMPLES: usize = 12;
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        match closest(given, &known) {
            Some(name) => self.help(format!("did you mean `{name}`?")),
            None if known.is_empty() => self,
            None if known.len() > MOST_LISTED => self.help(format!("there are {}, …", known[..EXAMPLES].join(", "))),
            None => self.help(format!("choose from: {}", known.join(", "))),
        }
    }
}

/// All the faults that a run found. Displaying it gives each with its file, line, cause and a suggestion.
#[derive(Debug, Clone)]
pub struct Error(Vec<Fault>);

impl Error {
    /// A misspelt key is also a missing one, and once is enough.
    pub(crate) fn without_missing_keys(mut self) -> Self {
        self.0.retain(|fault| !fault.is_missing_key);
        self
    }

    pub(crate) fn under(self, values: &str) -> Self {
        Self(self.0.into_iter().map(|fault| fault.under(values)).collect())
    }

    pub(crate) fn messages(&self) -> Vec<Message> {
        show::messages(&self.0, Severity::Error)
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
        out.write_str(&show::text(&self.0, Severity::Error))
    }
}

impl std::error::Error for Error {}

pub(crate) type Checked<T> = Result<T, Error>;
