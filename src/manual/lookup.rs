//! Finds what the manual has on a word: a kind, a key, a topic, or a word that players use.

use std::cmp::Reverse;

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
    /// This is `None` if several topics fit equally well. They are all `related` then.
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

fn is_called(topic: &Section, word: &str) -> bool {
    topic.words.iter().chain([&topic.name]).any(|own| stem(own) == stem(word))
}

/// Rates how well a topic fits a question such as "how to hold a city". Its own words count more than its heading's.
fn rating(topic: &Section, question: &str) -> usize {
    const SHORTEST_TELLING_WORD: usize = 5;
    let words: Vec<&str> = question.split_whitespace().collect();
    let pairs = words.windows(2).map(|pair| pair.join(" "));
    let own_words = pairs.filter(|pair| is_called(topic, pair)).count()
        + words.iter().filter(|word| is_called(topic, word)).count();
    let is_in_summary = |word: &str| summary(topic).split_whitespace().any(|own| stem(own) == stem(word));
    let in_summary = words.iter().filter(|word| word.len() >= SHORTEST_TELLING_WORD && is_in_summary(word)).count();
    2 * own_words + in_summary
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
        let only = meanings.first().filter(|_| meanings.len() == 1);
        own.or(of_game).or(only).copied()
    }

    /// Explains a `section`, and offers what else the `word` that led to it may mean.
    fn with_related<'a>(&'a self, section: &'a Section, word: &str) -> Explanation<'a> {
        let same_word = self.topics.iter().filter(|topic| is_called(topic, word));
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

    /// Returns the topics that fit a player's words, the best first.
    fn search(&self, question: &str) -> Checked<Vec<&Section>> {
        let called: Vec<&Section> = self.topics.iter().filter(|topic| is_called(topic, question)).collect();
        let of_game_name = topic_of_game_name(question)?.and_then(|name| self.topic(name)).into_iter().collect();
        let mut rated: Vec<&Section> = self.topics.iter().filter(|topic| rating(topic, question) > 0).collect();
        rated.sort_by_key(|topic| Reverse(rating(topic, question)));
        rated.truncate(MOST_SUGGESTIONS);
        let mentions = |topic: &&Section| topic.code_words().any(|word| fold(word) == fold(question));
        let mentioning = self.topics.iter().filter(mentions).take(MOST_SUGGESTIONS).collect();
        let searches = [called, self.topics_with_value(question), of_game_name, mentioning, rated];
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
            return Ok(self.with_related(topic, word));
        }
        if let Some(explanation) = self.as_key(word) {
            return Ok(explanation);
        }
        let found = self.search(word)?;
        match found[..] {
            [] => self.refuse(word),
            [only] => Ok(self.with_related(only, word)),
            _ => Ok(Explanation { related: found, ..Explanation::default() }),
        }
    }
}
