//! Finds what the manual has on a word: a kind, a key, a topic, or a word that players use.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::key_groups::{self, KeyGroup};
use super::sections::{self, Section};
use crate::engine::fault::{Checked, Place, closest};
use crate::engine::input::settings::civ4::names::look_up;
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::input::settings::risk::presets;
use crate::engine::input::syntax::fold;
use crate::engine::input::syntax::keys::AnyKey;
use crate::engine::scenario::catalog::all_kinds;

const MOST_SUGGESTIONS: usize = 8;
const POINTS_OF_A_WORD: usize = 1000;

/// The manual holds all that can be looked up.
pub(crate) struct Manual {
    /// These are the sections that are topics.
    topics: Vec<Section>,
    groups: Vec<KeyGroup>,
}

/// A key may mean something else in each place. This is one of its meanings.
#[derive(Clone, Copy)]
pub(crate) struct Meaning<'a> {
    pub group: &'a KeyGroup,
    pub key: &'static dyn AnyKey,
}

impl Meaning<'_> {
    /// Returns the name that stands for this meaning alone, such as `unit.count`.
    pub fn full_name(&self) -> String {
        format!("{}.{}", self.group.name, self.key.name())
    }
}

/// This is what was found for a word.
#[derive(Default)]
pub(crate) struct Explanation<'a> {
    /// The word is a key with this meaning, and the `section` has an example of it.
    pub meaning: Option<Meaning<'a>>,
    /// This is `None` if no one topic is sure to be meant. Those that may be are `related` then.
    pub section: Option<&'a Section>,
    /// These are the meanings that the word has as a key in other places.
    pub other_meanings: Vec<Meaning<'a>>,
    pub related: Vec<&'a Section>,
}

/// Returns a word without what people vary: letter case, separators, and the `s` of a plural.
fn stem(word: &str) -> String {
    let folded = fold(word.trim_matches(|c: char| !c.is_alphanumeric()));
    folded.strip_suffix('s').unwrap_or(&folded).to_owned()
}

/// Returns the line by which a topic is offered: the question of a kind, or else its heading.
pub(crate) fn summary(topic: &Section) -> &str {
    all_kinds().find(|kind| kind.name == topic.name).map_or(&topic.heading, |kind| kind.question)
}

/// Returns the name of the topic that explains `word`, if it is a preset of Risk, or a unit or promotion of Civ4.
fn topic_of_game_name(word: &str) -> Checked<Option<&'static str>> {
    if presets()?.iter().filter_map(|named| named.preset.as_deref()).any(|preset| fold(preset) == fold(word)) {
        return Ok(Some("editions"));
    }
    let ruleset = ruleset::bts()?;
    let is_known = look_up(&ruleset.units, word).is_some() || look_up(&ruleset.promotions, word).is_some();
    Ok(is_known.then_some("unit"))
}

impl Manual {
    pub fn open() -> Self {
        let topics = sections::all().into_iter().filter(|section| !section.name.is_empty()).collect();
        Self { topics, groups: key_groups::all() }
    }

    pub fn topics(&self) -> &[Section] {
        &self.topics
    }

    fn topic(&self, name: &str) -> Option<&Section> {
        self.topics.iter().find(|topic| fold(&topic.name) == fold(name))
    }

    /// Returns the topics that have `word` as their name, or as one of the players' words for them.
    fn topics_called(&self, word: &str) -> Vec<&Section> {
        let wanted = stem(word);
        let is_called = |topic: &&Section| topic.words.iter().chain([&topic.name]).any(|own| stem(own) == wanted);
        self.topics.iter().filter(is_called).collect()
    }

    pub(super) fn meanings(&self) -> impl Iterator<Item = Meaning<'_>> {
        self.groups.iter().flat_map(|group| group.keys.iter().map(move |&key| Meaning { group, key }))
    }

    fn meanings_of(&self, name: &str) -> Vec<Meaning<'_>> {
        self.meanings().filter(|meaning| fold(meaning.key.name()) == fold(name)).collect()
    }

    /// Returns the topic that lists a key, or else the one on its group.
    pub(super) fn topic_of(&self, meaning: Meaning<'_>) -> Option<&Section> {
        let full_name = meaning.full_name();
        self.topics.iter().find(|topic| topic.keys.contains(&full_name)).or_else(|| self.topic(meaning.group.name))
    }

    /// Finds the one meaning that a name such as `unit.count` or `matrix show` stands for.
    fn meaning_in_group(&self, full_name: &str) -> Option<Meaning<'_>> {
        let (group_name, name) = full_name.rsplit_once(['.', ' '])?;
        let group = self.groups.iter().find(|group| fold(group.name) == fold(group_name))?;
        let meanings = self.meanings_of(name);
        let own = meanings.iter().find(|meaning| meaning.group.name == group.name);
        // A kind also takes keys that are described elsewhere, such as its game's settings.
        let game = all_kinds().find(|info| info.name == group.name).and_then(|info| info.kind).map(|kind| kind.game);
        let of_game = meanings.iter().find(|meaning| game.map(<&str>::from) == Some(meaning.group.name));
        let of_any_table =
            meanings.iter().find(|meaning| game.is_some() && ["table", "shaping"].contains(&meaning.group.name));
        own.or(of_game).or(of_any_table).copied()
    }

    /// Explains a `section`, and offers what else the `word` that led to it may mean.
    fn with_related<'a>(&'a self, section: &'a Section, word: &str) -> Explanation<'a> {
        let same_word = self.topics_called(word);
        let linked = self.topics.iter().filter(|topic| section.links_to(topic));
        let mut related: Vec<&Section> = Vec::new();
        for topic in sections::below(section, &self.topics).chain(same_word).chain(linked) {
            if topic.name != section.name && related.iter().all(|known| known.name != topic.name) {
                related.push(topic);
            }
        }
        let mut other_meanings = self.meanings_of(word);
        other_meanings.retain(|meaning| self.topic_of(*meaning).is_none_or(|topic| topic.name != section.name));
        Explanation { meaning: None, section: Some(section), other_meanings, related }
    }

    fn as_key(&self, word: &str) -> Option<Explanation<'_>> {
        let meanings = self.meanings_of(word);
        let has_example =
            |meaning: &&Meaning<'_>| self.topic_of(**meaning).is_some_and(|topic| topic.shows_key(meaning.key.name()));
        let meaning = meanings.iter().find(has_example).copied().or_else(|| self.meaning_in_group(word))?;
        let other_meanings = meanings.into_iter().filter(|other| other.group.name != meaning.group.name).collect();
        Some(Explanation { meaning: Some(meaning), other_meanings, ..self.with_related(self.topic_of(meaning)?, word) })
    }

    /// Returns the topics of the keys that can have `word` as their value, as `show` can have `survivors`.
    fn topics_with_value(&self, word: &str) -> Vec<&Section> {
        let has_value = |key| key_groups::choices(key).iter().any(|value| fold(value) == fold(word));
        let meanings = self.meanings().filter(|meaning| has_value(meaning.key));
        let names: Vec<&str> = meanings.filter_map(|meaning| Some(self.topic_of(meaning)?.name.as_str())).collect();
        self.topics.iter().filter(|topic| names.contains(&topic.name.as_str())).collect()
    }

    /// Returns the topics that a `phrase` of a question points to, and the points that they share for it.
    fn clue(&self, phrase: &str) -> (Vec<&Section>, usize) {
        // Short words such as "in" and "from" are keys too, but in a question they say nothing.
        const SHORTEST_TELLING_WORD: usize = 5;
        let is_telling = phrase.len() >= SHORTEST_TELLING_WORD;
        let called = self.topics_called(phrase);
        if !called.is_empty() || !is_telling {
            return (called, POINTS_OF_A_WORD);
        }
        if let Some(section) = self.as_key(phrase).and_then(|explanation| explanation.section) {
            return (vec![section], POINTS_OF_A_WORD);
        }
        let has_phrase = |topic: &&Section| summary(topic).split_whitespace().any(|own| stem(own) == stem(phrase));
        (self.topics.iter().filter(has_phrase).collect(), POINTS_OF_A_WORD / 4)
    }

    /// Returns the topics that fit a question such as "how to hold a city", the best first. A word counts the less,
    /// the more topics it points to.
    fn rank(&self, question: &str) -> Vec<&Section> {
        let words: Vec<&str> = question.split_whitespace().collect();
        let phrases = words.windows(1).chain(words.windows(2)).map(|words| words.join(" "));
        let mut points: BTreeMap<&str, usize> = BTreeMap::new();
        for (topics, shared_points) in phrases.map(|phrase| self.clue(&phrase)) {
            for topic in &topics {
                *points.entry(&topic.name).or_default() += shared_points / topics.len();
            }
        }
        let mut ranked: Vec<&Section> = self.topics.iter().filter(|topic| points.contains_key(&*topic.name)).collect();
        ranked.sort_by_key(|topic| Reverse(points[&*topic.name]));
        ranked.truncate(MOST_SUGGESTIONS);
        ranked
    }

    /// Returns the topics that have the whole `word`: as a word for them, as a key's value, or in their text.
    fn search(&self, word: &str) -> Checked<Vec<&Section>> {
        let of_game_name = topic_of_game_name(word)?.and_then(|name| self.topic(name)).into_iter().collect();
        let mentions = |topic: &&Section| topic.code_words().any(|code| fold(code) == fold(word));
        let mentioning = self.topics.iter().filter(mentions).take(MOST_SUGGESTIONS).collect();
        let searches = [self.topics_called(word), self.topics_with_value(word), of_game_name, mentioning];
        Ok(searches.into_iter().find(|found| !found.is_empty()).unwrap_or_default())
    }

    fn refuse<T>(&self, word: &str) -> Checked<T> {
        let names = self.topics.iter().map(|topic| topic.name.as_str());
        let keys = self.meanings().map(|meaning| meaning.key.name());
        let words = self.topics.iter().flat_map(|topic| &topic.words).map(String::as_str);
        let known: Vec<&str> = names.chain(keys).chain(words).collect();
        let fault = Place::Nowhere.fault(format!("the manual has nothing on `{word}`"));
        let last_part = word.rsplit('.').next().unwrap_or(word);
        match closest(last_part, &known) {
            Some(nearest) => Err(fault.did_you_mean(nearest).into()),
            None => fault.refuse("`oddsbook explain` lists its topics, and `oddsbook list kinds` the tables"),
        }
    }

    /// Explains a word. A topic's own name comes first, then a key, and then whatever else fits.
    pub fn explain(&self, word: &str) -> Checked<Explanation<'_>> {
        if let Some(topic) = self.topic(word) {
            let meaning = self.meanings_of(word).into_iter().find(|own| topic.keys.contains(&own.full_name()));
            return Ok(Explanation { meaning, ..self.with_related(topic, word) });
        }
        if let Some(explanation) = self.as_key(word) {
            return Ok(explanation);
        }
        let found = self.search(word)?;
        if let [only] = found[..] {
            return Ok(self.with_related(only, word));
        }
        let related = if found.is_empty() { self.rank(word) } else { found };
        if related.is_empty() {
            return self.refuse(word);
        }
        Ok(Explanation { related, ..Explanation::default() })
    }
}
