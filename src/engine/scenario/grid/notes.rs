//! The notes of a grid. One that only some of its inner tables have says which figures it is for.

use super::{Grid, Line};
use crate::engine::figure::Cells;
use crate::engine::table::{DICE_TOPIC, Heading, RULESET_TOPIC, SAMPLING_TOPIC, Text, common, phrase, word};

/// The most different notes on one topic that are each told. Beyond that, the headings have to say what differs.
const MOST_VERSIONS: usize = 4;
/// The same for the rules, which no heading can spell out.
const MOST_RULES: usize = 30;
/// The most headings that one note names.
const MOST_NAMED: usize = 6;

/// One wording of a note, and the inner tables that have it, ascending.
struct Version<'a> {
    note: &'a Text,
    tables: Vec<usize>,
}

/// The notes on one topic, of which a table may have several. These are the ones with the same number.
struct Topic<'a> {
    name: Option<&'a str>,
    number: usize,
    versions: Vec<Version<'a>>,
}

fn is_about_rules(topic: Option<&str>) -> bool {
    matches!(topic, Some(DICE_TOPIC | RULESET_TOPIC))
}

fn by_topic<'a>(notes: impl Iterator<Item = &'a [Text]>) -> Vec<Topic<'a>> {
    let mut topics: Vec<Topic<'a>> = Vec::new();
    for (table, notes) in notes.enumerate() {
        for (at, note) in notes.iter().enumerate() {
            let name = note.topic();
            let number = notes[..at].iter().filter(|earlier| earlier.topic() == name).count();
            let known = topics.iter().position(|topic| (topic.name, topic.number) == (name, number));
            if known.is_none() {
                topics.push(Topic { name, number, versions: Vec::new() });
            }
            let position = known.unwrap_or(topics.len() - 1);
            let versions = &mut topics[position].versions;
            // Versions past the most that are told need not be told apart.
            match versions.iter_mut().take(MOST_RULES + 1).find(|version| version.note.says_the_same(note)) {
                Some(version) => version.tables.push(table),
                None => versions.push(Version { note, tables: vec![table] }),
            }
        }
    }
    topics
}

/// The positions among a `line`'s headings whose figures are just those that come from these `tables`, if any are.
/// `step` is how many of the grid's parts pass until that line's heading changes.
fn headings_of(tables: &[usize], grid: &Grid, line: &Line, step: usize) -> Option<Vec<usize>> {
    let mut by_heading: Vec<Option<bool>> = vec![None; line.headings.len()];
    for (at, part) in grid.parts.iter().enumerate() {
        let has_it = tables.binary_search(&part.table).is_ok();
        if *by_heading[at / step % line.headings.len()].get_or_insert(has_it) != has_it {
            return None;
        }
    }
    Some((0..by_heading.len()).filter(|&at| by_heading[at] == Some(true)).collect())
}

/// The side of one variable, and those of its headings whose figures are just the ones that come from these `tables`.
fn find_headings<'g>(tables: &[usize], grid: &'g Grid) -> Option<(usize, Vec<&'g Heading>)> {
    let apart = |side: usize| grid.lines[side].as_ref().filter(|line| line.inner_axis.is_none());
    let steps = [apart(1).map_or(1, |columns| columns.headings.len()), 1];
    (0..2).find_map(|side| {
        let line = apart(side)?;
        let positions = headings_of(tables, grid, line, steps[side]).filter(|found| found.len() <= MOST_NAMED)?;
        Some((side, positions.iter().map(|&at| &line.headings[at]).collect()))
    })
}

/// Names the figures that come from these `tables`, by the headings of one variable if that can be done.
fn name_figures(tables: &[usize], grid: &Grid) -> Text {
    let Some((side, headings)) = find_headings(tables, grid) else { return word("note.some_figures") };
    let label =
        |heading: &&Heading| if heading.identity.is_some() { heading.full_label() } else { heading.label.clone() };
    let labels = Text::joined(headings.iter().map(label), ", ");
    let are_numbers = headings.iter().all(|heading| heading.position.is_some());
    if are_numbers { Text::joined([grid.title(side, Text::Empty), labels], " ") } else { labels }
}

impl Version<'_> {
    /// The note as small print, with the `figures` that it is for.
    fn attributed(&self, figures: Text) -> Text {
        let note = if self.note.is_premise() { self.note.inner().unwrap_or(self.note) } else { self.note };
        // The rules of a preset start with its name, which is its heading too.
        if is_about_rules(note.topic()) && self.repeats(&figures) {
            return note.clone();
        }
        phrase("note.only_for", [figures, note.clone()]).about(note.topic().unwrap_or_default().to_owned())
    }

    /// Whether these are rules of the dice that the author has put in their own words, as an aside of each heading.
    fn is_told_by_asides(&self, grid: &Grid) -> bool {
        if self.note.topic() != Some(DICE_TOPIC) {
            return false;
        }
        let found = find_headings(&self.tables, grid);
        found.is_some_and(|(_, headings)| headings.iter().all(|heading| heading.aside.is_some()))
    }

    /// Whether the note names the one heading that its `figures` have.
    fn repeats(&self, figures: &Text) -> bool {
        matches!(figures, Text::Joined(labels, _) if labels.len() == 1 && self.note.mentions(&labels[0]))
    }
}

impl Topic<'_> {
    fn notes(&self, grid: &Grid, cells: &Cells) -> Vec<Text> {
        let wordings: Vec<&Text> = self.versions.iter().map(|version| version.note).collect();
        if self.name == Some(SAMPLING_TOPIC) {
            return Vec::from_iter(cells.is_sampled().then(|| wordings[0].clone()));
        }
        if wordings[0].is_of_gaps() {
            return wordings.into_iter().filter(|_| cells.has_gaps()).take(MOST_VERSIONS).cloned().collect();
        }
        let is_everywhere =
            self.versions.iter().map(|version| version.tables.len()).sum::<usize>() == grid.tables.len();
        if is_everywhere && wordings.len() == 1 {
            return vec![wordings[0].clone()];
        }
        let in_part = if is_everywhere && wordings[0].is_premise() { common(&wordings) } else { None };
        let most = match self.name {
            name if is_about_rules(name) => MOST_RULES,
            _ if in_part.is_some() => 0,
            _ => MOST_VERSIONS,
        };
        if wordings.len() > most {
            return Vec::from_iter(in_part);
        }
        let untold = self.versions.iter().filter(|version| !version.is_told_by_asides(grid));
        let named = untold.map(|version| (version, name_figures(&version.tables, grid)));
        let named: Vec<(&Version<'_>, Text)> = named.collect();
        if !is_about_rules(self.name) && named.iter().all(|(version, figures)| version.repeats(figures)) {
            return Vec::new();
        }
        named.into_iter().map(|(version, figures)| version.attributed(figures)).collect()
    }
}

/// Joins the `notes` of each inner table. `cells` are the grid's, which tell whether margins or gaps need a word.
pub(super) fn joined_notes<'a>(grid: &Grid, cells: &Cells, notes: impl Iterator<Item = &'a [Text]>) -> Vec<Text> {
    by_topic(notes).iter().flat_map(|topic| topic.notes(grid, cells)).collect()
}
