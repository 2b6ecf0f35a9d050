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
    /// An entry of `templates/words/`, with what goes into its `{0}`, `{1}` and so on.
    Phrase(Cow<'static, str>, Vec<Text>),
    /// Digits with a decimal point, which some languages write as a comma.
    Number(String),
    /// A figure in running text, with its percent sign.
    Figure(Figure),
    /// Parts and what stands between them.
    Joined(Vec<Text>, &'static str),
}

pub(crate) fn phrase(key: impl Into<Cow<'static, str>>, parts: impl IntoIterator<Item = Text>) -> Text {
    Text::Phrase(key.into(), parts.into_iter().collect())
}

impl Text {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::Plain(text.into())
    }

    pub fn number(number: impl ToString) -> Self {
        Self::Number(number.to_string())
    }

    /// The first two parts of its opening phrase's key. Two notes with one topic say different things about the same matter.
    pub fn topic(&self) -> Option<&str> {
        match self {
            Self::Phrase(key, _) => Some(key.match_indices('.').nth(1).map_or(key, |(end, _)| &key[..end])),
            Self::Joined(parts, _) => parts.first()?.topic(),
            _ => None,
        }
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, between: &'static str) -> Self {
        Self::Joined(parts.into_iter().filter(|part| *part != Self::Empty).collect(), between)
    }
}
