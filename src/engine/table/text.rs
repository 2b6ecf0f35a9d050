//! Text that is put into a language only when it is rendered.

use std::borrow::Cow;
use std::sync::Arc;

use crate::engine::figure::Figure;

/// A title, a label or a note that is put into a language only when it is rendered.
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
    About(Cow<'static, str>, Box<Text>),
    /// A note that a reader must know to pick the right cell.
    Premise(Box<Text>),
    /// A note that says why cells are empty.
    OfGaps(Box<Text>),
    /// A label of percentages, over figures that are differences of such.
    InPoints(Box<Text>),
}

/// The topic of the note that says under which rules of the dice a Risk table is worked out.
pub(crate) const DICE_TOPIC: &str = "dice";
/// The topic of the note that names a Civ4 table's ruleset, and warns of what its import left out.
pub(crate) const RULESET_TOPIC: &str = "ruleset";
/// The topic of the notes that explain the routes beside a plan's headings.
pub(crate) const ROUTE_TOPIC: &str = "route";
/// The topic of the note that explains the margins of sampled figures.
pub(crate) const SAMPLING_TOPIC: &str = "sampling";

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

    pub fn about(self, topic: impl Into<Cow<'static, str>>) -> Self {
        Self::About(topic.into(), Box::new(self))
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

    pub fn is_of_gaps(&self) -> bool {
        matches!(self, Self::OfGaps(_))
    }

    /// The text inside one that only says what it is for.
    pub fn inner(&self) -> Option<&Self> {
        match self {
            Self::About(_, inner) | Self::Premise(inner) | Self::OfGaps(inner) | Self::InPoints(inner) => Some(inner),
            _ => None,
        }
    }

    /// The same with another text in place of its [`Self::inner`] one.
    pub fn with_inner(&self, inner: Self) -> Self {
        match self {
            Self::About(topic, _) => inner.about(topic.clone()),
            Self::Premise(_) => inner.premise(),
            Self::OfGaps(_) => inner.of_gaps(),
            Self::InPoints(_) => Self::InPoints(Box::new(inner)),
            _ => inner,
        }
    }

    /// Whether two texts say the same. Two rulesets may translate one name differently, so only its first form counts.
    pub fn says_the_same(&self, other: &Self) -> bool {
        let all_the_same = |own: &[Self], others: &[Self]| {
            own.len() == others.len() && own.iter().zip(others).all(|(own, other)| own.says_the_same(other))
        };
        match (self, other) {
            (Self::Translated(own), Self::Translated(other)) => {
                own.first().map(|(_, name)| name) == other.first().map(|(_, name)| name)
            }
            (Self::Phrase(key, own), Self::Phrase(other_key, others)) => key == other_key && all_the_same(own, others),
            (Self::Joined(own, _), Self::Joined(others, _)) => all_the_same(own, others),
            _ => match (self.inner(), other.inner()) {
                (Some(own), Some(other)) => own.says_the_same(other),
                _ => self == other,
            },
        }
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
                _ => self.inner().is_some_and(|inner| inner.mentions(part)),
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
