//! Text that is put into a language only when it is rendered.

use std::borrow::Cow;
use std::sync::Arc;

use super::Figure;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) enum Text {
    #[default]
    Empty,
    /// The same in every language.
    Plain(String),
    /// Pairs of a language code and the text in it.
    Translated(Arc<[(String, String)]>),
    /// The same, where a text has parts.
    ByLanguage(Vec<(String, Text)>),
    /// An entry of `templates/words/` that may not exist, and what stands for it then.
    Either(String, Box<Text>),
    /// An entry of `templates/words/`, with what goes into its `{0}`, `{1}` and so on.
    Phrase(Cow<'static, str>, Vec<Text>),
    /// Digits with a decimal point, which some languages write as a comma.
    Number(String),
    /// A figure in running text, with its percent sign.
    Figure(Figure),
    /// Parts and what stands between them.
    Joined(Vec<Text>, &'static str),
    /// One of several notes that say different things about the named matter.
    About(&'static str, Box<Text>),
    /// A note that a reader must know to pick the right cell.
    Premise(Box<Text>),
    /// A note that says why cells are empty.
    OfGaps(Box<Text>),
}

pub(crate) fn phrase(key: impl Into<Cow<'static, str>>, parts: impl IntoIterator<Item = Text>) -> Text {
    Text::Phrase(key.into(), parts.into_iter().collect())
}

pub(crate) fn word(key: impl Into<Cow<'static, str>>) -> Text {
    phrase(key, [])
}

impl Text {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::Plain(text.into())
    }

    pub fn number(number: impl ToString) -> Self {
        Self::Number(number.to_string())
    }

    pub fn signed(number: impl Into<i64>) -> Self {
        Self::Number(format!("{:+}", number.into()))
    }

    pub fn about(self, topic: &'static str) -> Self {
        Self::About(topic, Box::new(self))
    }

    pub fn premise(self) -> Self {
        Self::Premise(Box::new(self))
    }

    pub fn of_gaps(self) -> Self {
        Self::OfGaps(Box::new(self))
    }

    pub fn is_premise(&self) -> bool {
        matches!(self, Self::Premise(_))
    }

    /// Two notes with one topic say different things about the same matter. So do two fillings of one phrase.
    pub fn topic(&self) -> Option<&str> {
        match self {
            Self::About(topic, _) => Some(topic),
            Self::Premise(note) | Self::OfGaps(note) => note.topic(),
            Self::Phrase(key, _) => Some(key),
            Self::Joined(parts, _) => parts.first()?.topic(),
            _ => None,
        }
    }

    pub fn mentions(&self, part: &Self) -> bool {
        self == part
            || match self {
                Self::Phrase(_, parts) | Self::Joined(parts, _) => parts.iter().any(|own| own.mentions(part)),
                Self::ByLanguage(texts) => texts.iter().all(|(_, own)| own.mentions(part)),
                _ => false,
            }
    }

    /// The stretches that an author wrote, in all languages.
    pub fn literals(&self) -> Vec<&str> {
        match self {
            Self::Plain(text) => vec![text],
            Self::Translated(texts) => texts.iter().map(|(_, text)| text.as_str()).collect(),
            Self::ByLanguage(texts) => texts.iter().flat_map(|(_, text)| text.literals()).collect(),
            Self::Joined(parts, _) => parts.iter().flat_map(Self::literals).collect(),
            _ => Vec::new(),
        }
    }

    /// With commas between them, unless there are none.
    pub fn listed(parts: Vec<Self>) -> Option<Self> {
        (!parts.is_empty()).then(|| Self::joined(parts, ", "))
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, between: &'static str) -> Self {
        Self::Joined(parts.into_iter().filter(|part| *part != Self::Empty).collect(), between)
    }
}
