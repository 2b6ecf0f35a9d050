//! This module draws a booklet's contents.

use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Point, Role, Shape, TextStyle};
use crate::engine::render::measure::Measure;
use crate::print::headings::{self, PrintedHeading, TITLE};
use crate::print::sheet::PAGE_MARGIN;

/// These are lengths in points: the indent of a heading within a part, and the room that page numbers have.
const INDENT: f32 = 16.0;
const NUMBER_WIDTH: f32 = 36.0;
const DOTS: &[f32] = &[1.0, 4.0];

/// An entry is one heading in the contents, broken into lines.
struct Entry {
    lines: Vec<String>,
    pen: TextStyle,
    is_part: bool,
    /// This counts from the first page after the contents.
    page: usize,
}

impl Entry {
    fn new(heading: &PrintedHeading, part_face: Face, width: f32, measure: &dyn Measure) -> Self {
        let is_part = heading.rank == TITLE;
        let pen = TextStyle::new(
            if is_part { part_face } else { Face::Regular },
            if is_part { 12.0 } else { 10.5 },
            Ink::Text,
        );
        let mut lines = measure.wrap(&heading.text, pen, width - INDENT - NUMBER_WIDTH);
        if lines.len() > 3 {
            lines.splice(3.., ["…".to_owned()]);
        }
        Self { lines, pen, is_part, page: heading.page }
    }

    fn gap_above(&self) -> f32 {
        if self.is_part { 9.0 } else { 2.0 }
    }

    fn height(&self) -> f32 {
        self.gap_above() + self.lines.len() as f32 * self.pen.line_height()
    }

    /// Draws the entry from `top` down, as a link to the page of this index.
    fn draw(&self, drawing: &mut Drawing, top: f32, page: usize, measure: &dyn Measure) {
        let (left, right) = (PAGE_MARGIN + if self.is_part { 0.0 } else { INDENT }, drawing.width - PAGE_MARGIN);
        let (top, pen) = (top + self.gap_above(), self.pen);
        let link = Role::Link { page, corner: (left, top), size: (right - left, self.height() - self.gap_above()) };
        let mut entry = Drawing::default();
        let (mut middle, mut end) = (top - pen.line_height() / 2.0, left);
        for line in &self.lines {
            middle += pen.line_height();
            entry.label((left, middle), line, pen, Align::Start);
            end = left + measure.width(line, pen);
        }
        let (number, baseline) = ((page + 1).to_string(), middle + pen.drop());
        let points = vec![(right - measure.width(&number, pen) - 6.0, baseline), (end + 6.0, baseline)];
        entry.shapes.push(Shape::Line { points, width: 0.6, ink: Ink::Muted, dashes: DOTS });
        entry.label((right, middle), &number, pen, Align::End);
        drawing.place(entry.grouped(link).grouped(Role::ContentsEntry), (0.0, 0.0));
    }
}

/// Returns the title of each part. Below it come the headings of its highest rank, if it has several and they lie on at
/// least so many pages.
fn with_sections(headings: &[PrintedHeading], fewest_pages: usize) -> Vec<&PrintedHeading> {
    let mut listed = Vec::new();
    for part in headings.chunk_by(|_, next| next.rank != TITLE) {
        let highest = part[1..].iter().map(|heading| heading.rank).min();
        let sections: Vec<&PrintedHeading> = part[1..].iter().filter(|own| Some(own.rank) == highest).collect();
        let pages = sections.last().map_or(0, |last| last.page + 1 - part[0].page);
        listed.push(&part[0]);
        if sections.len() > 1 && pages >= fewest_pages {
            listed.extend(sections);
        }
    }
    listed
}

/// Returns the entries for the pages in `body`, with as many of the parts' sections as fit the `room` of one page.
fn entries(body: &[Drawing], room: Point, measure: &dyn Measure) -> Vec<Entry> {
    let headings = headings::find(body);
    let entries_for = |fewest_pages: usize| -> Vec<Entry> {
        let listed = with_sections(&headings, fewest_pages);
        let part_face = if listed.iter().all(|heading| heading.rank == TITLE) { Face::Regular } else { Face::Bold };
        listed.into_iter().map(|heading| Entry::new(heading, part_face, room.0, measure)).collect()
    };
    let fit = |entries: &Vec<Entry>| entries.iter().map(Entry::height).sum::<f32>() <= room.1;
    [1, 2].into_iter().map(entries_for).find(fit).unwrap_or_else(|| entries_for(usize::MAX))
}

/// Draws the contents for the pages in `body`, on paper of this `size`. `pages_before` come before the contents.
pub(super) fn draw(
    title: &str,
    body: &[Drawing],
    pages_before: usize,
    size: Point,
    measure: &dyn Measure,
) -> Vec<Drawing> {
    let width = size.0 - 2.0 * PAGE_MARGIN;
    let pen = TextStyle::new(Face::Title, 18.0, Ink::Text);
    let mut head = Drawing::new(width, 0.0);
    head.append_lines(&measure.wrap(title, pen, width), pen);
    let top = PAGE_MARGIN + head.height + 8.0;
    let height = size.1 - PAGE_MARGIN - top;

    let mut by_page: Vec<Vec<Entry>> = vec![Vec::new()];
    let mut used = 0.0;
    for entry in entries(body, (width, height), measure) {
        if used + entry.height() > height {
            by_page.push(Vec::new());
            used = 0.0;
        }
        used += entry.height();
        let last = by_page.len() - 1;
        by_page[last].push(entry);
    }

    let first_of_body = pages_before + by_page.len();
    let draw_page = |(number, entries): (usize, &Vec<Entry>)| {
        let role = if number == 0 { Role::Heading { rank: TITLE, text: title.to_owned() } } else { Role::Decoration };
        let mut page = Drawing::new(size.0, size.1);
        page.place(head.clone().grouped(role), (PAGE_MARGIN, PAGE_MARGIN));
        page.group(Role::Contents, |page| {
            let mut top = top;
            for entry in entries {
                entry.draw(page, top, first_of_body + entry.page, measure);
                top += entry.height();
            }
        });
        page
    };
    by_page.iter().enumerate().map(draw_page).collect()
}
