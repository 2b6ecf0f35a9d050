//! The faults that end a check.

use std::fmt;

use indexmap::IndexSet;

use super::show::{self, Message, Severity};
use super::{Fault, Place};

/// All the faults that a run found. Displaying it gives each with its file, line, cause and a suggestion.
#[derive(Clone)]
pub struct Error(pub(super) Vec<Fault>);

/// The result of checking input: its value, or all of its faults.
pub(crate) type Checked<T> = Result<T, Error>;

impl Error {
    /// Returns each fault with its place, in the order of the input. Of more than fifty, it returns the first fifty.
    ///
    /// ```
    /// let error = oddsbook::tables("tables:\n- kind: conqest").unwrap_err();
    /// let fault = &error.faults()[0];
    /// let position = fault.position.unwrap();
    /// assert_eq!((position.line, position.column), (2, 9));
    /// assert_eq!(fault.help.as_deref(), Some("did you mean `conquest`?"));
    /// ```
    pub fn faults(&self) -> Vec<Message> {
        show::messages(&self.0, Severity::Error)
    }

    /// Drops the faults about missing keys. A misspelt key is also a missing one, and once is enough.
    pub(crate) fn without_missing_keys(mut self) -> Self {
        self.0.retain(|fault| !fault.is_missing_key);
        self
    }

    pub(crate) fn under(self, values: &str) -> Self {
        Self(self.0.into_iter().map(|fault| fault.under(values)).collect())
    }

    /// Names the topic of the manual that explains the input at fault. A fault keeps the first topic that it gets,
    /// since the innermost check knows best what it was reading.
    pub(crate) fn about(mut self, topic: &'static str) -> Self {
        for fault in &mut self.0 {
            fault.topic.get_or_insert(topic);
        }
        self
    }

    /// Returns each topic once, in the order of the input. Faults of flags have none, since the topics are about files.
    pub(crate) fn topics(&self) -> Vec<&'static str> {
        let in_files = show::distinct(&self.0).into_iter().filter(|fault| !fault.place.file_name().is_empty());
        let topics: IndexSet<&str> = in_files.filter_map(|fault| fault.topic).collect();
        topics.into_iter().collect()
    }

    /// Fails if there is any fault.
    pub(crate) fn unless_empty(faults: Vec<Fault>) -> Checked<()> {
        if faults.is_empty() { Ok(()) } else { Err(Self(faults)) }
    }
}

impl Fault {
    /// Ends a check with this fault alone, and with this help.
    pub fn refuse<T>(self, help: impl Into<String>) -> Checked<T> {
        Err(self.help(help).into())
    }
}

impl Place {
    /// Refuses the file at this place for having more than `limit` bytes.
    pub fn too_large<T>(&self, limit: usize) -> Checked<T> {
        self.fault(format!("the file is larger than the limit of {} MiB", limit >> 20))
            .refuse("split it into several files")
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

/// This gives the messages too, since it is what `unwrap` and a failing `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl std::error::Error for Error {}
