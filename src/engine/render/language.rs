//! Puts [`Text`] into one language.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::engine::fault::{Checked, Message, Place, Source, Wording, all};
use crate::engine::figure::Figure;
use crate::engine::input::syntax::{Entry, yaml};
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::table::{Heading, Text, phrase};

/// Keys that word files and templates of releases 1 and 2 have, and that nothing built in uses. Such a word file is
/// read without complaint, and such a template prints nothing for them.
const RETIRED_KEYS: [&str; 11] = [
    "calculator.best_order",
    "calculator.better_order",
    "calculator.cannot_be",
    "calculator.choose_unit",
    "calculator.enter_hp",
    "field.dropped",
    "field.earlier",
    "field.tap_targets",
    "script.in_calculator",
    "site.close",
    "site.fraction",
];

/// The codes of the languages whose words are built in.
pub(crate) const BUILT_IN_CODES: [&str; 2] = ["en", "de"];

/// The words of one language, which turn a language-free [`Text`] into a string.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Language {
    pub code: String,
    pub point: char,
    /// Where a missing translation is looked for, best first.
    fallbacks: Vec<String>,
    #[serde(serialize_with = "in_order")]
    words: FxHashMap<String, String>,
    /// Every page, table and calculator hands one of these groups to its template, so each is converted once.
    #[serde(skip)]
    site_words: OnceLock<tera::Value>,
    #[serde(skip)]
    calculator_words: OnceLock<tera::Value>,
}

/// Writes the words sorted, so that a site's files do not depend on the platform's hashes.
fn in_order<S: Serializer>(words: &FxHashMap<String, String>, serializer: S) -> Result<S::Ok, S::Error> {
    BTreeMap::from_iter(words).serialize(serializer)
}

impl Language {
    /// Reads the words for `code`. `first` is the book's main language. `catalogues` gives the files of words for a code, later ones lying over earlier ones.
    pub fn new(code: &str, first: &str, catalogues: impl Fn(&str) -> Checked<Vec<Arc<Source>>>) -> Checked<Self> {
        let mut fallbacks: Vec<String> = Vec::new();
        for code in [code, first, "en"].into_iter().flat_map(|code| [code, code.split('-').next().unwrap_or(code)]) {
            if !fallbacks.iter().any(|known| known == code) {
                fallbacks.push(code.to_owned());
            }
        }
        let mut codes = Vec::from_iter(fallbacks.iter().rev().map(String::as_str));
        if codes[0] != "en" {
            codes.insert(0, "en");
        }
        let mut sources = all(codes.into_iter().map(catalogues))?.into_iter().flatten();
        // The first file is the built-in English, which has every key. Reading it is much of a small table's time.
        let mut words = sources.next().map(|english| yaml::built_in_texts(&english)).transpose()?.unwrap_or_default();
        words.extend(RETIRED_KEYS.map(|key| (key.to_owned(), String::new())));
        for source in sources {
            let root = yaml::parse(&source, SCENARIO_BYTES)?;
            let read = |entry: &Entry| {
                let Entry { name, value, .. } = entry;
                if !words.contains_key(name) && !name.starts_with("site.own_") {
                    return Err(entry.unknown_key().suggest(name, words.keys()).into());
                }
                Ok((name.clone(), value.text()?.to_owned()))
            };
            let more = all(root.fields()?.entries.iter().map(read))?;
            words.extend(more);
        }
        let point = if words.get("decimal_point").is_some_and(|point| point == ",") { ',' } else { '.' };
        Ok(Self {
            code: code.to_owned(),
            point,
            fallbacks,
            words: words.into_iter().collect(),
            site_words: OnceLock::new(),
            calculator_words: OnceLock::new(),
        })
    }

    /// Returns a language with only the built-in words, unless there are none for its `code`.
    pub fn built_in(code: &str) -> Checked<Self> {
        const FILES: [(&str, &str); 2] = [
            ("en", include_str!("../../../templates/words/en.yaml")),
            ("de", include_str!("../../../templates/words/de.yaml")),
        ];
        let file = |code: &str| {
            let (_, text) = FILES.iter().find(|(own, _)| *own == code)?;
            Some(Source::new(format!("{code}.yaml"), *text))
        };
        let code = code.to_lowercase().replace('_', "-");
        if file(code.split('-').next().unwrap_or(&code)).is_none() {
            let fault = Place::Nowhere.fault(format!("there are no words for `{code}`"));
            return Err(fault.suggest("", BUILT_IN_CODES).into());
        }
        Self::new(&code, "en", |code| Ok(Vec::from_iter(file(code))))
    }

    fn say_wording(&self, Wording { key, parts }: &Wording) -> String {
        self.say(&phrase(*key, parts.iter().map(Text::plain)))
    }

    /// Returns the cause of a message as a sentence for a reader, if it has words.
    pub fn cause_of(&self, message: &Message) -> Option<String> {
        message.cause_wording.as_ref().map(|wording| self.say_wording(wording))
    }

    /// Puts a message for the writer of a scenario into this language, if it has words.
    ///
    /// In English it stays as the command line prints it. A help without words is dropped, since the words of such a
    /// cause say what to do.
    pub fn translate(&self, message: Message) -> Message {
        let is_english = self.code.split('-').next() == Some("en");
        let Some(mut cause) = self.cause_of(&message).filter(|_| !is_english) else { return message };
        if !message.values.is_empty() {
            cause = format!("{cause} ({})", message.values);
        }
        let help = message.help_wording.as_ref().map(|wording| self.say_wording(wording));
        Message { cause, help, is_translated: true, ..message }
    }

    /// Returns the words under one prefix, such as `site`, without it.
    pub fn group(&self, prefix: &str) -> BTreeMap<&str, &str> {
        let start = format!("{prefix}.");
        self.words.iter().filter_map(|(key, words)| Some((key.strip_prefix(&start)?, words.as_str()))).collect()
    }

    /// Returns the group `site` as templates take it.
    pub fn site_words(&self) -> tera::Value {
        self.site_words.get_or_init(|| tera::Value::from_serializable(&self.group("site"))).clone()
    }

    /// Returns the group `calculator` as templates take it.
    pub fn calculator_words(&self) -> tera::Value {
        self.calculator_words.get_or_init(|| tera::Value::from_serializable(&self.group("calculator"))).clone()
    }

    /// Returns the words of a key. One that no language has shows as `⟦key⟧`, so that it cannot go unnoticed.
    pub fn word(&self, key: &str) -> Cow<'_, str> {
        self.words.get(key).map_or_else(|| format!("⟦{key}⟧").into(), |words| words.as_str().into())
    }

    /// Returns a text on one line, and without control characters, which would break a table or reach the terminal.
    pub fn say(&self, text: &Text) -> String {
        let said = self.paragraphs(text);
        // In UTF-8, a control character is one of these bytes or starts with the last. Bytes are searched far faster.
        if said.bytes().fold(false, |found, byte| found | matches!(byte, ..b' ' | 0x7f | 0xc2)) {
            said.split(char::is_control).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
        } else {
            said
        }
    }

    /// Returns a text with its line breaks.
    pub fn paragraphs(&self, text: &Text) -> String {
        let mut out = String::new();
        self.write(text, &mut out);
        out
    }

    fn best<'t, T>(&self, by_language: &'t [(String, T)]) -> Option<&'t T> {
        let found = self.fallbacks.iter().find_map(|code| by_language.iter().find(|(own, _)| own == code));
        found.or(by_language.first()).map(|(_, text)| text)
    }

    fn write(&self, text: &Text, out: &mut String) {
        match text {
            Text::Empty => {}
            Text::Plain(text) => out.push_str(text),
            Text::About(_, text) | Text::Premise(text) | Text::OfGaps(text) => self.write(text, out),
            Text::InPoints(label) => out
                .push_str(&self.paragraphs(label).replace(&*self.word("measure.chance"), &self.word("measure.points"))),
            Text::Translated(texts) => out.push_str(self.best(texts).map_or("", String::as_str)),
            Text::ByLanguage(texts) => self.write(self.best(texts).unwrap_or(&Text::Empty), out),
            Text::Either(key, otherwise) => match self.words.get(key) {
                Some(words) => out.push_str(words),
                None => self.write(otherwise, out),
            },
            Text::Phrase(key, parts) => self.fill(&self.word(key), parts, out),
            Text::Number(digits) => out.extend(digits.chars().map(|c| if c == '.' { self.point } else { c })),
            Text::Figure(figure) if figure.percent => {
                let unit = if figure.signed { "points" } else { "percent" };
                self.write(&phrase(unit, [Text::Plain(self.figure(figure))]), out)
            }
            Text::Figure(figure) => figure.write(self.point, out),
            Text::Joined(parts, between) => {
                for (index, part) in parts.iter().enumerate() {
                    out.push_str(if index > 0 { between } else { "" });
                    self.write(part, out);
                }
            }
        }
    }

    /// Writes `words` with `{0}`, `{1}` and so on replaced. Any other brace stays.
    fn fill(&self, words: &str, parts: &[Text], out: &mut String) {
        let mut pieces = words.split('{');
        out.push_str(pieces.next().unwrap_or(""));
        for piece in pieces {
            let (number, rest) = piece.split_once('}').unwrap_or_default();
            match number.parse().ok().and_then(|number: usize| parts.get(number)) {
                Some(part) => {
                    self.write(part, out);
                    out.push_str(rest);
                }
                None => out.extend(["{", piece]),
            }
        }
    }

    /// Returns a figure as a cell prints it, without a percent sign.
    pub fn figure(&self, figure: &Figure) -> String {
        figure.text(self.point)
    }

    /// Returns a heading's label with its aside, for formats that have no small print.
    pub fn label(&self, heading: &Heading) -> String {
        if heading.aside.is_some() { self.say(&heading.full_label()) } else { self.say(&heading.label) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_words_read_the_same_as_a_copy_in_a_project() {
        let english = Source::new("en.yaml", include_str!("../../../templates/words/en.yaml"));
        let words = |copies| Language::new("en", "en", |_| Ok(vec![english.clone(); copies])).unwrap().words;
        let (built_in, copied) = (words(1), words(2));
        let differing = Vec::from_iter(built_in.iter().filter(|(key, text)| copied[*key] != **text));
        assert_eq!(differing, []);
        assert_eq!(built_in["site.menu"], "Menu");
    }
}
