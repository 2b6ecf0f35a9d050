//! One fault: its place, its cause and its help.

use std::path::Path;

use super::{Place, closest};

/// Names the entry of `templates/words/` that says a cause or a help in a reader's language.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Wording {
    /// The entry's key.
    pub key: &'static str,
    /// What goes into the entry's `{0}`, `{1}` and so on.
    pub parts: Vec<String>,
}

impl Wording {
    fn new(key: &'static str, parts: &[&dyn ToString]) -> Box<Self> {
        Box::new(Self { key, parts: parts.iter().map(|part| part.to_string()).collect() })
    }
}

/// One thing that is wrong or doubtful in the input. It becomes an error, a warning or a note.
#[derive(Debug, Clone)]
pub(crate) struct Fault {
    pub(super) place: Place,
    pub(super) cause: String,
    pub(super) help: Option<String>,
    pub(super) cause_wording: Option<Box<Wording>>,
    pub(super) help_wording: Option<Box<Wording>>,
    pub(super) is_missing_key: bool,
    /// The values of the variables under which it arose, if there are any.
    pub(super) values: Box<str>,
    /// The word for which `oddsbook explain` tells more about the input that is at fault.
    pub(super) topic: Option<&'static str>,
}

impl Place {
    /// Returns a fault at this place.
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault {
            place: self.clone(),
            cause: cause.into(),
            help: None,
            cause_wording: None,
            help_wording: None,
            is_missing_key: false,
            values: Box::default(),
            topic: None,
        }
    }

    /// Returns the fault of a mapping at this place that lacks the key `name`.
    pub fn missing_key(&self, name: &str) -> Fault {
        let fault = self.fault(format!("`{name}` is missing")).worded("fault.missing_key", &[&name]);
        let fault = fault.help(format!("add `{name}:` and its value")).help_worded("help.add_key", &[&name]);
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

    /// Gives the cause words in every language. Each fault that a site's reader can meet has them.
    pub fn worded(mut self, key: &'static str, parts: &[&dyn ToString]) -> Self {
        self.cause_wording = Some(Wording::new(key, parts));
        self
    }

    /// Gives the help words in every language, for the playground.
    pub fn help_worded(mut self, key: &'static str, parts: &[&dyn ToString]) -> Self {
        self.help_wording = Some(Wording::new(key, parts));
        self
    }

    /// Records the values of the variables. The innermost table knows all variables, so its values stay.
    pub fn under(mut self, values: &str) -> Self {
        if self.values.is_empty() {
            self.values = values.into();
        }
        self
    }

    pub(super) fn cause_with_values(&self) -> String {
        if self.values.is_empty() { self.cause.clone() } else { format!("{}, where {}", self.cause, self.values) }
    }

    /// Suggests that `name` was meant.
    pub fn did_you_mean(self, name: &str) -> Self {
        self.help(format!("did you mean `{name}`?")).help_worded("help.did_you_mean", &[&name])
    }

    /// Suggests the closest of `known`, or lists them when none is close.
    pub fn suggest<S: AsRef<str>>(self, given: &str, known: impl IntoIterator<Item = S>) -> Self {
        self.suggest_one_of(given, &mut known.into_iter().map(|name| name.as_ref().to_owned()))
    }

    /// This part of [`Self::suggest`] is not generic, so that it is compiled once and not for each of many callers.
    fn suggest_one_of(self, given: &str, known: &mut dyn Iterator<Item = String>) -> Self {
        const MOST_LISTED: usize = 30;
        const EXAMPLES: usize = 12;
        let known: Vec<String> = known.collect();
        let known: Vec<&str> = known.iter().map(String::as_str).collect();
        match closest(given, &known) {
            Some(name) => self.did_you_mean(name),
            None if known.is_empty() => self,
            None if known.len() > MOST_LISTED => {
                let examples = known[..EXAMPLES].join(", ");
                self.help(format!("there are {examples}, …")).help_worded("help.there_are", &[&examples])
            }
            None => {
                let choices = known.join(", ");
                self.help(format!("choose from: {choices}")).help_worded("help.choose_from", &[&choices])
            }
        }
    }
}
