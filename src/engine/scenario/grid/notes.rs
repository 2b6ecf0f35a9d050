//! Joins the notes of the inner tables of a grid. A note that only some of them have says which figures it is for.

use super::axis::Axis;
use super::layout::GridLayout;
use crate::engine::figure::Cells;
use crate::engine::limits::{GRID_NOTES, GRID_RULE_NOTES};
use crate::engine::table::{DICE_TOPIC, Heading, RULESET_TOPIC, SAMPLING_TOPIC, Table, Text, common, phrase, word};

/// One note names at most this many headings.
const MOST_NAMED: usize = 6;

/// A version is one wording of a note, with the inner tables that have it.
struct Version<'a> {
    note: &'a Text,
    /// These are the positions of the inner tables that have it, ascending.
    tables: Vec<usize>,
}

/// All the notes on one subject, such as the rules, from the tables that a grid is joined from. The grid prints one
/// note where they agree, and else says which figures each is for.
struct Topic<'a> {
    name: Option<&'a str>,
    /// A table may have several notes on one topic. This says which of them is meant, counting from 0.
    number: usize,
    versions: Vec<Version<'a>>,
}

/// These are some headings on one axis of a grid. A note names them to say which figures it is for.
struct HeadingGroup<'g> {
    axis: Axis,
    headings: Vec<&'g Heading>,
}

fn is_about_rules(topic: Option<&str>) -> bool {
    matches!(topic, Some(DICE_TOPIC | RULESET_TOPIC))
}

/// Groups the notes by topic and wording. `notes` has a list for each inner table.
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
            match versions.iter_mut().take(GRID_RULE_NOTES + 1).find(|version| version.note.says_the_same(note)) {
                Some(version) => version.tables.push(table),
                None => versions.push(Version { note, tables: vec![table] }),
            }
        }
    }
    topics
}

/// Returns the headings of the variable on this `axis` whose figures are just those that come from these `tables`.
/// Returns `None` if a heading has figures of other tables too, or if there are too many headings to name.
fn headings_on_axis<'g>(tables: &[usize], grid: &'g GridLayout, axis: Axis) -> Option<HeadingGroup<'g>> {
    let all_headings = &grid.separate_variable(axis)?.headings;
    let stride = grid.part_stride(axis);
    let mut is_included: Vec<Option<bool>> = vec![None; all_headings.len()];
    for (at, part) in grid.parts.iter().enumerate() {
        let is_from_tables = tables.binary_search(&part.table).is_ok();
        let heading = at / stride % all_headings.len();
        if *is_included[heading].get_or_insert(is_from_tables) != is_from_tables {
            return None;
        }
    }
    let included = (0..all_headings.len()).filter(|&at| is_included[at] == Some(true));
    let headings: Vec<&Heading> = included.map(|at| &all_headings[at]).collect();
    (headings.len() <= MOST_NAMED).then_some(HeadingGroup { axis, headings })
}

/// Returns headings of either variable whose figures are just those that come from these `tables`.
fn find_headings<'g>(tables: &[usize], grid: &'g GridLayout) -> Option<HeadingGroup<'g>> {
    Axis::BOTH.into_iter().find_map(|axis| headings_on_axis(tables, grid, axis))
}

/// Names the figures that come from these `tables`, by the headings of one variable if that can be done.
fn name_figures(tables: &[usize], grid: &GridLayout) -> Text {
    let Some(HeadingGroup { axis, headings }) = find_headings(tables, grid) else { return word("note.some_figures") };
    let label =
        |heading: &&Heading| if heading.identity.is_some() { heading.full_label() } else { heading.label.clone() };
    let labels = Text::joined(headings.iter().map(label), ", ");
    let are_numbers = headings.iter().all(|heading| heading.position.is_some());
    if are_numbers { Text::joined([grid.title(axis, Text::Empty), labels], " ") } else { labels }
}

impl Version<'_> {
    /// Returns the note as small print, with the `figures` that it is for.
    fn attributed(&self, figures: Text) -> Text {
        let note = if self.note.is_premise() { self.note.inner().unwrap_or(self.note) } else { self.note };
        // The rules of a preset start with its name, which is its heading too.
        if is_about_rules(note.topic()) && self.repeats(&figures) {
            return note.clone();
        }
        phrase("note.only_for", [figures, note.clone()]).about(note.topic().unwrap_or_default().to_owned())
    }

    /// Returns whether these are rules of the dice that the author has put in their own words, as an aside of each
    /// heading.
    fn is_told_by_asides(&self, grid: &GridLayout) -> bool {
        if self.note.topic() != Some(DICE_TOPIC) {
            return false;
        }
        let found = find_headings(&self.tables, grid);
        found.is_some_and(|group| group.headings.iter().all(|heading| heading.aside.is_some()))
    }

    /// Returns whether the note names the one heading that its `figures` have.
    fn repeats(&self, figures: &Text) -> bool {
        matches!(figures, Text::Joined(labels, _) if labels.len() == 1 && self.note.mentions(&labels[0]))
    }
}

impl Topic<'_> {
    /// Returns the notes that the grid shows on this topic. It has `table_count` inner tables.
    fn notes(&self, grid: &GridLayout, cells: &Cells, table_count: usize) -> Vec<Text> {
        let wordings: Vec<&Text> = self.versions.iter().map(|version| version.note).collect();
        if self.name == Some(SAMPLING_TOPIC) {
            return Vec::from_iter(cells.is_sampled().then(|| wordings[0].clone()));
        }
        if wordings[0].is_of_gaps() {
            return wordings.into_iter().filter(|_| cells.has_gaps()).take(GRID_NOTES).cloned().collect();
        }
        let tables_with_note: usize = self.versions.iter().map(|version| version.tables.len()).sum();
        let is_everywhere = tables_with_note == table_count;
        if is_everywhere && wordings.len() == 1 {
            return vec![wordings[0].clone()];
        }
        let common_part = if is_everywhere && wordings[0].is_premise() { common(&wordings) } else { None };
        let most = match self.name {
            name if is_about_rules(name) => GRID_RULE_NOTES,
            _ if common_part.is_some() => 0,
            _ => GRID_NOTES,
        };
        if wordings.len() > most {
            return Vec::from_iter(common_part);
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

/// Joins the notes that `notes_of` gives for each inner table. The grid's `cells` tell whether margins or gaps need
/// one.
pub(super) fn joined_notes(
    grid: &GridLayout,
    cells: &Cells,
    tables: &[Table],
    notes_of: fn(&Table) -> &[Text],
) -> Vec<Text> {
    let topics = by_topic(tables.iter().map(notes_of));
    topics.iter().flat_map(|topic| topic.notes(grid, cells, tables.len())).collect()
}
