//! A table in one language, as templates, the terminal and sheets see it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::language::Language;
use super::notes;
use super::placement::Placement;
use crate::engine::figure::Figure;
use crate::engine::table::{Heading, Table, Text};

/// The number of steps on the scale that shades cells by their chance.
pub(crate) const SHADES: u8 = 10;

/// A row's or a column's heading with its texts in one language, as templates and sheets read it.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct HeadingView {
    pub key: String,
    pub label: String,
    pub aside: String,
    /// The label with its aside in brackets.
    pub full: String,
    /// The page that it links to, if any.
    pub url: String,
    /// The labels of what readers can filter by, such as a unit's era.
    pub facets: BTreeMap<&'static str, String>,
    /// The keys of the `facets`, which are the same in every language.
    pub facet_keys: BTreeMap<&'static str, String>,
}

impl HeadingView {
    fn new(heading: &Heading, language: &Language, escape: fn(String) -> String) -> Self {
        let say = |text: &Text| escape(language.say(text));
        let label = say(&heading.label);
        let mut view = Self {
            key: heading.key.clone(),
            full: if heading.aside.is_some() { escape(language.label(heading)) } else { label.clone() },
            label,
            aside: heading.aside.as_ref().map(say).unwrap_or_default(),
            url: String::new(),
            facets: BTreeMap::new(),
            facet_keys: BTreeMap::new(),
        };
        for facet in &heading.facets {
            view.facets.insert(facet.name, say(&facet.label));
            view.facet_keys.insert(facet.name, facet.key.clone());
        }
        view
    }
}

/// One figure as a project's own template reads it in a row's `figures`: the value, the printed text and any fraction.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct FigureView {
    value: f64,
    text: String,
    exact: Option<String>,
}

/// One row of a [`TableView`]: its heading, and its cells in the forms that templates can use.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct RowView {
    #[serde(flatten)]
    pub heading: HeadingView,
    /// Whether a little space comes before it.
    pub air: bool,
    pub cells: Vec<String>,
    /// The cells as numbers. Only a project's own templates get them.
    pub figures: Vec<Option<FigureView>>,
    /// The row's `<td>` elements.
    pub html: String,
}

/// A table with all its texts and figures written out in one language. Templates see it as `table`, and the terminal's
/// and the sheets' tables are laid out from it.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct TableView {
    pub id: String,
    pub kind: &'static str,
    pub title: String,
    pub measure: String,
    pub row_axis: String,
    pub column_axis: String,
    pub columns: Vec<HeadingView>,
    pub rows: Vec<RowView>,
    pub notes: Vec<String>,
    /// The notes as one paragraph.
    pub footnote: String,
    /// The notes that stand above the table.
    pub premise: String,
    /// The notes that stand below the table.
    pub small_print: String,
    pub shaded: bool,
    /// Whether the 50 % line is drawn.
    pub frontier: bool,
}

impl TableView {
    /// Returns the view for a page, whose own caption replaces the title, and which gives each convention once. Its
    /// rows have no cells until [`Self::finish_for`] a template that needs them.
    pub fn placed(table: &Table, placement: &Placement, language: &Language, escape: fn(String) -> String) -> Self {
        let told = table.shown(&placement.told);
        let mut view = Self::without_cells(table, &told, language, escape);
        if let Some(caption) = &placement.caption {
            view.title = escape(caption.clone());
            let gist = table.gist().map(|gist| language.say(&gist));
            let gist = gist.filter(|gist| !notes::repeats_caption(gist, caption)).map(escape);
            for text in [&mut view.premise, &mut view.footnote] {
                *text = running_text(gist.iter().cloned().chain([text.clone()]).filter(|part| !part.is_empty()));
            }
        }
        for heading in view.rows.iter_mut().map(|row| &mut row.heading).chain(&mut view.columns) {
            heading.url = placement.links.get(&heading.key).cloned().unwrap_or_default();
        }
        view
    }

    fn add_cells(&mut self, table: &Table, language: &Language, longest_fraction: usize) {
        for (row, view) in self.rows.iter_mut().enumerate() {
            let cell = |column| {
                let mut text = String::new();
                write_cell(table, (row, column), language, longest_fraction, &mut text);
                text
            };
            view.cells = (0..table.columns.len()).map(cell).collect();
        }
    }

    /// Fills in the rows for a template that `needs_rows`. For any other, it drops the rows and the columns.
    pub fn finish_for(&mut self, needs_rows: bool, table: &Table, language: &Language) {
        if !needs_rows {
            (self.rows, self.columns) = (Vec::new(), Vec::new());
            return;
        }
        self.add_cells(table, language, usize::MAX);
        for (row, view) in self.rows.iter_mut().enumerate() {
            let figure = |(column, figure): (usize, &Option<Figure>)| {
                let exact = table.cells.fraction(row, column).map(str::to_owned);
                figure.map(|figure| FigureView { value: figure.value, text: language.figure(&figure), exact })
            };
            view.figures = table.cells.row(row).iter().enumerate().map(figure).collect();
        }
    }

    /// Returns the view of a table on its own. `escape` is applied to all text but the figures.
    pub fn new(table: &Table, language: &Language, escape: fn(String) -> String) -> Self {
        Self::with_short_fractions(table, language, escape, usize::MAX)
    }

    /// Returns the view like [`Self::new`], but leaves out fractions of more characters than the `longest`.
    pub fn with_short_fractions(
        table: &Table,
        language: &Language,
        escape: fn(String) -> String,
        longest: usize,
    ) -> Self {
        let mut view = Self::without_cells(table, &[], language, escape);
        view.add_cells(table, language, longest);
        view
    }

    /// Starts any of these views. Its small print leaves out the notes that the page has `told` already.
    fn without_cells(table: &Table, told: &[Text], language: &Language, escape: fn(String) -> String) -> Self {
        let say = |text: &Text| escape(language.say(text));
        let heading = |heading: &Heading| HeadingView::new(heading, language, escape);
        let row = |(row, own): (usize, &Heading)| RowView {
            heading: heading(own),
            air: has_gap_before(&table.rows, row),
            cells: Vec::new(),
            figures: Vec::new(),
            html: String::new(),
        };
        let title = language.say(&table.title);
        let notes = notes::under_caption(table, &title, language);
        let said: Vec<String> = notes.iter().map(say).collect();
        let paragraph_of = |is_wanted: &dyn Fn(&Text) -> bool| {
            running_text(notes.iter().zip(&said).filter(|(note, _)| is_wanted(note)).map(|(_, words)| words.clone()))
        };
        Self {
            id: table.id.clone(),
            kind: table.kind,
            title: escape(title),
            measure: say(&table.measure),
            row_axis: say(&table.row_axis),
            column_axis: say(&table.column_axis),
            columns: table.columns.iter().map(heading).collect(),
            rows: table.rows.iter().enumerate().map(row).collect(),
            footnote: paragraph_of(&|_| true),
            premise: paragraph_of(&Text::is_premise),
            small_print: paragraph_of(&|note| !note.is_premise() && !told.contains(note)),
            notes: said,
            shaded: table.shaded,
            frontier: table.shaded && table.is_ordered(),
        }
    }
}

/// Returns whether a little space comes before a row. Rows that count up by one are grouped after each multiple of
/// five, and others by fives from the top.
pub(crate) fn has_gap_before(rows: &[Heading], row: usize) -> bool {
    const GROUP: usize = 5;
    if row < 2 || row + 1 == rows.len() || rows.len() <= GROUP + 2 {
        return false;
    }
    let counts_up =
        |first: f64| first.fract() == 0.0 && rows[rows.len() - 1].position == Some(first + (rows.len() - 1) as f64);
    match rows[0].position.filter(|first| counts_up(*first)) {
        Some(first) => (first + (row - 1) as f64) % GROUP as f64 == 0.0,
        None => row.is_multiple_of(GROUP),
    }
}

/// Joins notes. An author's own may lack a full stop.
pub(crate) fn running_text(notes: impl Iterator<Item = String>) -> String {
    let join = |text: String, note: String| {
        let gap = if text.ends_with(['.', '!', '?', ':']) { " " } else { " · " };
        text + gap + &note
    };
    notes.reduce(join).unwrap_or_default()
}

/// Returns a cell's fraction, unless it only repeats the figure.
pub(crate) fn fraction(table: &Table, row: usize, column: usize) -> Option<&str> {
    table.cells.fraction(row, column).filter(|fraction| fraction.contains('/'))
}

/// Writes a cell's figure with its margin, or with its fraction unless that has more characters than the `longest`.
pub(super) fn write_cell(
    table: &Table,
    (row, column): (usize, usize),
    language: &Language,
    longest: usize,
    out: &mut String,
) {
    if let Some(figure) = table.cells.get(row, column) {
        figure.write(language.point, out);
    }
    if let Some(margin) = table.cells.margin(row, column) {
        out.extend([" ±", &language.figure(&margin)]);
    }
    if let Some(fraction) = fraction(table, row, column).filter(|fraction| fraction.len() <= longest) {
        out.extend([" (", fraction, ")"]);
    }
}

/// A cell's place on the colour scale, and which of its edges the 50 % frontier runs along.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shading {
    pub shade: u8,
    pub left: bool,
    pub top: bool,
}

/// Returns how a cell is shaded, unless it is empty or its table is not shaded.
#[inline]
pub(crate) fn shading(table: &Table, row: usize, column: usize, frontier: bool) -> Option<Shading> {
    // An exact half may come out a rounding error short.
    let tenths = |row: usize, column: usize| {
        table.cells.get(row, column).map(|figure| ((figure.value + 1e-12) * f64::from(SHADES)) as u8)
    };
    let shade = tenths(row, column).filter(|_| table.shaded)?.min(SHADES - 1);
    let crosses =
        |other: Option<u8>| frontier && other.is_some_and(|other| (other >= SHADES / 2) != (shade >= SHADES / 2));
    Some(Shading {
        shade,
        left: column > 0 && crosses(tenths(row, column - 1)),
        top: row > 0 && crosses(tenths(row - 1, column)),
    })
}

/// Returns whether the columns' labels are so much wider than their figures that they are better set upright.
pub(crate) fn has_upright_headings(view: &TableView) -> bool {
    let longest_word =
        view.columns.iter().flat_map(|column| column.label.split(' ')).map(|word| word.chars().count()).max();
    view.columns.len() > 5 && longest_word > Some(6)
}

/// Estimates how many ems the table takes if its headings are not turned.
pub(crate) fn unturned_width(view: &TableView) -> usize {
    let longest_word =
        |heading: &HeadingView| heading.label.split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
    let row_headings = view.rows.iter().map(|row| row.heading.label.chars().count()).max().unwrap_or(0);
    let letters = row_headings + view.columns.iter().map(|column| longest_word(column).max(5) + 2).sum::<usize>();
    letters / 2 + 2
}

/// Returns whether the rows are headed by numbers. Those are set in bold and flush right, and words plain and flush
/// left.
pub(crate) fn has_numbered_rows(view: &TableView) -> bool {
    const LONGEST_ASIDE: usize = 30;
    let is_number = |label: &str| label.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte));
    view.rows.iter().all(|row| is_number(&row.heading.label) && row.heading.aside.len() <= LONGEST_ASIDE)
}
