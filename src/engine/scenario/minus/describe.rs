//! Writes the title, the headings and the notes of a difference, which say what is subtracted.

use crate::engine::figure::Cells;
use crate::engine::table::{
    Details, Heading, Plot, ROUTE_TOPIC, SAMPLING_TOPIC, Table, Text, common_label, phrase, word,
};

/// Returns whether a heading would be read as another than the one that is subtracted under it.
fn differs(own: &Heading, other: &Heading) -> bool {
    let shared_marks = |heading: &Heading| Text::joined(heading.shared_marks().to_vec(), ", ");
    // One unit is headed differently where the two tables' notes state different parts of it.
    let is_told_otherwise =
        own.stands_for() != other.stands_for() || !shared_marks(own).says_the_same(&shared_marks(other));
    is_told_otherwise && !own.full_label().says_the_same(&other.full_label())
}

/// Returns whether a note only explains how a cell looks, and says nothing of the case.
fn explains_cells(note: &Text) -> bool {
    note.is_of_gaps() || note.topic() == Some(SAMPLING_TOPIC)
}

/// Returns what `table` says of its case, as sentences. An axis of several headings speaks for itself.
fn statements(table: &Table) -> Vec<Text> {
    let kind = phrase("note.gist", [table.general_title.as_ref().unwrap_or(&table.title).clone()]).about("title");
    let measure = (table.measure != Text::Empty).then(|| phrase("note.measure", [table.measure.clone()]));
    let notes = table.all_notes().filter(|note| !explains_cells(note) && note.topic() != Some(ROUTE_TOPIC));
    [kind].into_iter().chain(measure).chain(table.facts.iter().chain(notes).cloned()).collect()
}

/// Names the lone row or column of the `other` table, if it is not the `own` one's.
fn lone_heading(axis: &Text, own: &[Heading], other: &[Heading]) -> Option<Text> {
    let ([own], [other]) = (own, other) else { return None };
    differs(own, other).then(|| match axis {
        Text::Empty => phrase("note.gist", [other.full_label()]),
        axis => phrase("note.fixed", [axis.clone(), other.full_label()]),
    })
}

/// Returns the note that tells the `other` table from the `own` one.
fn baseline_note(own: &Table, other: &Table) -> Text {
    let own_statements = statements(own);
    let other_statements = statements(other);
    let is_among = |statement: &Text, all: &[Text]| all.iter().any(|known| known.says_the_same(statement));
    let mut with: Vec<Text> = lone_heading(&other.row_axis, &own.rows, &other.rows).into_iter().collect();
    with.extend(lone_heading(&other.column_axis, &own.columns, &other.columns));
    with.extend(other_statements.iter().filter(|statement| !is_among(statement, &own_statements)).cloned());
    let is_lost = |statement: &&Text| {
        statement.is_premise()
            && !is_among(statement, &other_statements)
            && with.iter().all(|new| new.topic() != statement.topic())
    };
    let without: Vec<Text> = own_statements.iter().filter(is_lost).cloned().collect();
    let mut pairs = own.rows.iter().zip(&other.rows).chain(own.columns.iter().zip(&other.columns));
    let sentences = |key: &'static str, statements: Vec<Text>| phrase(key, [Text::joined(statements, " ")]);
    match (with.is_empty(), without.is_empty()) {
        (true, true) if pairs.any(|(own, other)| differs(own, other)) => word("note.minus_as_headed"),
        (true, true) => word("note.minus_same"),
        (true, false) => sentences("note.minus_without", without),
        (false, true) => sentences("note.minus", with),
        (false, false) => {
            Text::joined([sentences("note.minus", with), sentences("note.minus_and_without", without)], " ")
        }
    }
}

fn in_points(label: Text) -> Text {
    if matches!(label, Text::Phrase(..)) { Text::InPoints(Box::new(label)) } else { label }
}

/// Returns the `own` headings for a difference. Where the `other` table has another in that place, the heading names
/// it.
fn headings(own: &[Heading], other: &[Heading]) -> Vec<Heading> {
    let is_one_of_several = own.len() > 1;
    let heading = |(own, other): (&Heading, &Heading)| {
        let mut heading = own.clone();
        if differs(own, other) {
            let less = is_one_of_several.then(|| phrase("note.less", [in_points(other.full_label())]));
            heading.aside = Text::listed(own.aside.clone().into_iter().chain(less).collect());
        } else {
            heading.label = common_label(&[&own.label, &other.label]).unwrap_or(heading.label);
            // A route or an order is that of one table, and not of the difference.
            let is_shared = own.aside.iter().all(|aside| other.aside.iter().any(|other| other.says_the_same(aside)));
            if own.identity.is_none() && !is_shared {
                (heading.aside, heading.advance) = (None, None);
            }
        }
        Heading { label: in_points(heading.label), ..heading }
    };
    own.iter().zip(other).map(heading).collect()
}

/// Returns the table of the differences in `cells`. The rows and columns of `other` stand where those of `own` do.
pub(crate) fn describe(own: Table, other: &Table, cells: Cells) -> Table {
    let has_chances = cells.figures().any(|figure| figure.percent);
    let has_amounts = cells.figures().any(|figure| !figure.percent);
    let measure = match (has_chances, has_amounts) {
        (true, false) if own.measure == Text::Empty => word("measure.points"),
        (true, true) => word("measure.mixed_points"),
        _ => in_points(own.measure.clone()),
    };
    let mut notes = own.notes.clone();
    let is_new =
        |note: &&Text| own.all_notes().all(|own| own != *note && (note.is_of_gaps() || own.topic() != note.topic()));
    notes.extend(other.all_notes().filter(|note| explains_cells(note)).filter(is_new).cloned());
    notes.retain(|note| note.topic() != Some(SAMPLING_TOPIC) || cells.is_sampled());
    if own.rows.iter().chain(&own.columns).any(|heading| heading.is_unmatched) {
        notes.push(word("note.unmatched").premise());
    }
    // It comes last, so that no note of the table itself is read as part of it.
    notes.push(baseline_note(&own, other).premise());
    let of_difference = |title: &Text| phrase("title.minus", [title.clone()]);
    Table {
        title: of_difference(&own.title),
        general_title: own.general_title.as_ref().map(of_difference),
        is_title_idle: false,
        measure,
        rows: headings(&own.rows, &other.rows),
        columns: headings(&own.columns, &other.columns),
        notes,
        cells,
        details: Details::default(),
        shaded: false,
        // A map shows one table's route with its chance.
        plot: if own.plot == Plot::Map { Plot::None } else { own.plot },
        ..own
    }
    .without_idle_route_notes()
}
