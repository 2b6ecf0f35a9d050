//! The table model: what every kind produces and every renderer consumes. It knows no game and no language.

mod board;
mod common;
mod details;
mod matching;
mod reshape;
mod short_notes;
mod text;

use std::sync::Arc;

pub(crate) use board::{Advance, Armies, Board, Region, Spot};
pub(crate) use common::{common, common_label};
pub(crate) use details::{Cases, Details, Gaps, Layer, WantedDetails};
pub(crate) use matching::{Member, common_heading, marks_of_all, matched_lines, paired_by};
pub(crate) use short_notes::NoteLength;
pub(crate) use text::{DICE_TOPIC, ROUTE_TOPIC, RULESET_TOPIC, SAMPLING_TOPIC, Text, phrase, word};

use crate::engine::fault::Place;
use crate::engine::figure::Cells;

/// A property of a table's row or column that a reader can filter by, such as a unit's era.
#[derive(Debug, Clone)]
pub(crate) struct Facet {
    pub name: &'static str,
    pub key: String,
    pub label: Text,
}

/// What the heading of a unit or a tile stands for, which neither its key nor its label tells in full.
#[derive(Debug)]
pub(crate) struct Identity {
    /// Equal for two headings only if they stand for the very same thing.
    pub state: String,
    /// Equal for two headings if they come from the same entry of lists that are built alike, in whatever state.
    pub origin: String,
    /// What is true of it, but stands in its table's notes because all headings share it.
    pub shared_marks: Vec<Text>,
}

/// The heading of a row or a column.
#[derive(Debug, Clone)]
pub(crate) struct Heading {
    pub key: String,
    pub label: Text,
    /// Where it stands on a scale, if it is a number.
    pub position: Option<f64>,
    /// Small print beside the label, such as the order of a path.
    pub aside: Option<Text>,
    pub facets: Vec<Facet>,
    /// The id of the unit that it is about, whatever state that is in.
    pub subject: Option<String>,
    /// An outcome that the reader does not hope for. Its bar gets another colour.
    pub setback: bool,
    /// Its key only counts its place in a list, and means another heading once one is inserted before it.
    pub shifts: bool,
    /// Only one of the two tables of a difference has it, so it has no figures.
    pub is_unmatched: bool,
    pub advance: Option<Arc<Advance>>,
    /// `None` if it stands for its key and nothing else.
    pub identity: Option<Arc<Identity>>,
}

impl Heading {
    pub fn new(key: impl Into<String>, label: Text) -> Self {
        let key: String = key.into();
        let position = key.parse().ok().filter(|number: &f64| number.abs() < 1e9);
        Self {
            key,
            label,
            position,
            aside: None,
            facets: Vec::new(),
            subject: None,
            setback: false,
            shifts: false,
            is_unmatched: false,
            advance: None,
            identity: None,
        }
    }

    pub fn number(number: impl ToString) -> Self {
        Self::new(number.to_string(), Text::number(number))
    }

    /// A text that two headings share only if they stand for the same thing.
    pub fn stands_for(&self) -> &str {
        self.identity.as_ref().map_or(&self.key, |identity| &identity.state)
    }

    /// What is true of it, but stands in its table's notes.
    pub fn shared_marks(&self) -> &[Text] {
        self.identity.as_ref().map_or(&[], |identity| &identity.shared_marks)
    }

    /// Its label with its aside.
    pub fn full_label(&self) -> Text {
        match &self.aside {
            Some(aside) => phrase("aside", [self.label.clone(), aside.clone()]),
            None => self.label.clone(),
        }
    }

    /// A heading whose label is the phrase `<group>.<key>`.
    pub fn worded(group: &str, key: &str) -> Self {
        Self::new(key, word(format!("{group}.{key}")))
    }
}

/// How a table is drawn when a page asks for its chart.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) enum Plot {
    /// The rows do not measure one thing, so there is no chart.
    None,
    /// A curve for each column if the rows are numbers, otherwise bars.
    #[default]
    Columns,
    /// Bars of the first column.
    Bars,
    /// The board, with the route of one row.
    Map,
}

/// A computed table with its title, headings, figures and notes, in no language yet. Every format is rendered from it.
#[derive(Debug, Clone, Default)]
pub(crate) struct Table {
    pub id: String,
    pub kind: &'static str,
    pub title: Text,
    /// The title without the numbers and names of this case, if it has any. A grid of several cases takes it.
    pub general_title: Option<Text>,
    /// Sentences on this case that only its title or its rows tell, for a table that is made from it without those.
    pub facts: Vec<Text>,
    /// Whether another title can take its place without a fact being lost.
    pub is_title_idle: bool,
    /// What the cells hold, with its unit.
    pub measure: Text,
    pub row_axis: Text,
    pub column_axis: Text,
    pub rows: Vec<Heading>,
    pub columns: Vec<Heading>,
    pub cells: Cells,
    pub details: Details,
    pub notes: Vec<Text>,
    /// Notes on how figures are printed. A sheet gives them once for all of its tables.
    pub conventions: Vec<Text>,
    /// Whether readers get the notes and the conventions in full.
    /// This is `None` if neither the table nor its file has `notes`, so that a file that prints it may choose.
    pub note_length: Option<NoteLength>,
    /// Whether the cells are comparable chances, to be shaded on the common scale.
    pub shaded: bool,
    /// Whether the figures that are not zero are bold, since most of the others are.
    pub stresses_differences: bool,
    pub plot: Plot,
    /// The name of its own template, and where that is written.
    pub template: Option<(String, Place)>,
}

impl Table {
    /// Whether both axes run along a scale, so that a line between cells means something.
    pub fn is_ordered(&self) -> bool {
        let is_scale = |headings: &[Heading]| {
            let positions: Option<Vec<f64>> = headings.iter().map(|heading| heading.position).collect();
            headings.len() == 1 || positions.is_some_and(|all| all.is_sorted() || all.is_sorted_by(|a, b| a >= b))
        };
        is_scale(&self.rows) && is_scale(&self.columns)
    }

    pub fn is_stressed(&self, row: usize, column: usize) -> bool {
        self.stresses_differences && self.cells.get(row, column).is_some_and(|figure| figure.digits != 0)
    }

    /// The note that keeps what its title says, when it gets another.
    pub fn gist(&self) -> Option<Text> {
        (!self.is_title_idle).then(|| phrase("note.gist", [self.title.clone()]).premise())
    }

    pub fn retitle(&mut self, title: Text) {
        self.notes.splice(..0, self.gist());
        (self.title, self.is_title_idle) = (title, true);
    }

    /// Without the notes on routes, if no heading has one any more.
    pub fn without_idle_route_notes(mut self) -> Self {
        if self.rows.iter().chain(&self.columns).all(|heading| heading.advance.is_none()) {
            self.conventions.retain(|note| note.topic() != Some(ROUTE_TOPIC));
        }
        self
    }

    pub fn all_notes(&self) -> impl Iterator<Item = &Text> {
        self.notes.iter().chain(&self.conventions)
    }

    pub fn has_short_notes(&self) -> bool {
        self.note_length == Some(NoteLength::Short)
    }

    /// Returns some of its `notes` as readers get them, which is short if the table asks for that.
    pub fn shown<'t>(&self, notes: impl IntoIterator<Item = &'t Text>) -> Vec<Text> {
        if !self.has_short_notes() {
            return notes.into_iter().cloned().collect();
        }
        // A table with nothing in it needs its reason.
        let has_figures = self.cells.figures().next().is_some();
        let needed = notes.into_iter().filter(|note| !(note.is_of_gaps() && has_figures));
        needed.filter_map(short_notes::shortened).collect()
    }
}
