//! A board with a route on it.

use super::geometry::{Bounds, between, disc, distance, offset};
use super::room::ChartSize;
use super::viewport::{Crossing, LABEL_SIZE, PlacedRegion, SMALLEST_TYPE, Viewport};
use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Point, Shape, TextStyle};
use crate::engine::render::language::Language;
use crate::engine::render::measure::Measure;
use crate::engine::table::{Advance, Armies, Board};

/// The radius of an attack's number, in the board's own unit.
const MARKER_RADIUS: f32 = 1.15;

fn armies_on(side: &[Armies], region: usize) -> Option<Armies> {
    side.iter().copied().find(|armies| armies.region == region)
}

/// Returns armies as in `3` or, with five placed, `3+5`.
fn written(Armies { count, placed, .. }: Armies) -> Option<String> {
    count.map(|count| if placed > 0 { format!("{count}+{placed}") } else { count.to_string() })
}

impl Advance {
    /// Returns the reader's armies on a region.
    fn own(&self, region: usize) -> Option<Armies> {
        armies_on(if self.is_defence { &self.targets } else { &self.forces }, region)
    }

    fn opposing(&self, region: usize) -> Option<Armies> {
        armies_on(if self.is_defence { &self.forces } else { &self.targets }, region)
    }

    fn involves(&self, region: usize) -> bool {
        self.own(region).or(self.opposing(region)).is_some()
    }

    /// Returns the label of the reader's `armies` on a region. A lone force is called the start.
    fn own_label(&self, armies: Armies, language: &Language) -> String {
        let start = language.word("plan.start");
        match (written(armies), self.forces.len() == 1 && !self.is_defence) {
            (Some(armies), true) => format!("{start}: {armies}"),
            (None, true) => start.to_string(),
            (armies, false) => armies.unwrap_or_else(|| "?".to_owned()),
        }
    }
}

fn area(points: Vec<Point>, ink: Ink) -> Shape {
    Shape::Area { points, ink, name: String::new() }
}

fn outline(region: &PlacedRegion, width: f32, ink: Ink) -> Shape {
    let closed = region.outline.iter().chain(&region.outline[..2]).copied().collect();
    Shape::Line { points: closed, width, ink, dashes: &[] }
}

/// Draws each border between regions that do not touch as a dashed line.
fn draw_borders(board: &Board, viewport: &Viewport, drawing: &mut Drawing) {
    let segments =
        board.borders.iter().chain(&board.one_way).flat_map(|&(from, to)| viewport.segments_between(from, to));
    for (start, end) in segments.filter(|(start, end)| distance(*start, *end) > 0.1) {
        let width = 0.18 * viewport.scale;
        drawing.shapes.push(Shape::Line { points: vec![start, end], width, ink: Ink::Muted, dashes: &[2.0, 1.6] });
    }
}

/// Draws a small arrowhead where each one-way border arrives.
fn draw_one_way_marks(board: &Board, viewport: &Viewport, drawing: &mut Drawing) {
    for Crossing { end, heading, .. } in board.one_way.iter().filter_map(|&(from, to)| viewport.crossing(from, to)) {
        let corners = [(0.0, 0.0), (-1.5, 0.6), (-1.5, -0.6)];
        let points = corners.map(|corner| offset(end, heading, viewport.scale, corner));
        drawing.shapes.push(area(points.into(), Ink::Muted));
    }
}

fn draw_regions(advance: &Advance, viewport: &Viewport, drawing: &mut Drawing) {
    let mut borders = Vec::new();
    for (at, (region, placed)) in advance.board.regions.iter().zip(&viewport.regions).enumerate() {
        let Some(placed) = placed else { continue };
        let is_faint = !advance.targets.is_empty() && armies_on(&advance.targets, at).is_none();
        let ink = Ink::Land(region.group, is_faint);
        drawing.shapes.push(Shape::Area { points: placed.outline.clone(), ink, name: region.key.clone() });
        borders.push(match advance.involves(at) {
            _ if advance.own(at).is_some() => (2, outline(placed, 0.5 * viewport.scale, Ink::Accent)),
            true => (1, outline(placed, 0.22 * viewport.scale, Ink::Text)),
            false => (0, outline(placed, 0.1 * viewport.scale, Ink::Muted)),
        });
    }
    borders.sort_by_key(|(layer, _)| *layer);
    drawing.shapes.extend(borders.into_iter().map(|(_, border)| border));
}

/// Breaks a region's name into lines of about this `width`, but only at its spaces and after its hyphens.
fn wrapped_name(name: &str, width: f32, pen: TextStyle, measure: &dyn Measure) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in name.split_inclusive([' ', '-']) {
        match lines.last_mut() {
            Some(line) if measure.width(format!("{line}{piece}").trim_end(), pen) <= width => line.push_str(piece),
            _ => lines.push(piece.to_owned()),
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

fn draw_labels(
    advance: &Advance,
    viewport: &Viewport,
    language: &Language,
    measure: &dyn Measure,
    drawing: &mut Drawing,
) {
    let size = (LABEL_SIZE * viewport.scale).max(SMALLEST_TYPE);
    for (at, (region, placed)) in advance.board.regions.iter().zip(&viewport.regions).enumerate() {
        let Some(PlacedRegion { centre, outline }) = placed else { continue };
        let pen = TextStyle::new(Face::Regular, size, if advance.involves(at) { Ink::Text } else { Ink::Muted });
        let region_width = Bounds::of(outline.iter().copied()).width();
        let name = wrapped_name(&language.say(&region.label), region_width * 0.8, pen, measure);
        let mut lines: Vec<(String, TextStyle)> = name.into_iter().map(|line| (line, pen)).collect();
        let bold = TextStyle::new(Face::Bold, size * 1.1, Ink::Text);
        lines.extend(advance.opposing(at).and_then(written).map(|armies| (armies, bold)));
        let own = advance.own(at).map(|armies| advance.own_label(armies, language));
        lines.extend(own.map(|label| (label, TextStyle { ink: Ink::Accent, ..bold })));
        let top = centre.1 - (lines.len() as f32 - 1.0) * size * 0.53;
        for (line, (text, pen)) in lines.iter().enumerate() {
            drawing.label((centre.0, top + line as f32 * size * 1.06), text, *pen, Align::Middle);
        }
    }
}

/// Draws each attack as a numbered arrow on the border that it crosses.
fn draw_attacks(advance: &Advance, viewport: &Viewport, drawing: &mut Drawing) {
    let pen = TextStyle::new(Face::Bold, (0.95 * LABEL_SIZE * viewport.scale).max(SMALLEST_TYPE), Ink::Paper);
    let radius = (MARKER_RADIUS * viewport.scale).max(0.68 * pen.size);
    let ink = if advance.is_defence { Ink::Series(1) } else { Ink::Accent };
    for (number, &(from, to)) in (1..).zip(&advance.attacks) {
        let Some(Crossing { start, end, heading }) = viewport.crossing(from, to) else { continue };
        if distance(start, end) > 0.1 {
            drawing.rule(start, end, 0.4 * viewport.scale, ink);
        }
        let beside = |ahead: f32, aside: f32| offset(between(start, end, 0.5), heading, radius, (ahead, aside));
        drawing.shapes.push(area(vec![beside(1.7, 0.0), beside(0.2, 0.85), beside(0.2, -0.85)], ink));
        drawing.shapes.push(area(disc(beside(-0.25, 0.0), radius), ink));
        drawing.label(beside(-0.25, 0.0), &u32::to_string(&number), pen, Align::Middle);
    }
}

fn draw_viewport(advance: &Advance, viewport: &Viewport, language: &Language, measure: &dyn Measure) -> Drawing {
    let mut map = Drawing::new(viewport.width, viewport.height);
    draw_borders(&advance.board, viewport, &mut map);
    draw_regions(advance, viewport, &mut map);
    draw_one_way_marks(&advance.board, viewport, &mut map);
    draw_labels(advance, viewport, language, measure, &mut map);
    draw_attacks(advance, viewport, &mut map);
    map
}

/// Draws every region of the board, without a caption.
pub(crate) fn whole(advance: &Advance, language: &Language, room: ChartSize, measure: &dyn Measure) -> Drawing {
    draw_viewport(advance, &Viewport::new(&advance.board, room, |_| true), language, measure)
}

/// Draws only the arrows of the route, to be laid over what [`whole`] draws in the same `room`.
pub(crate) fn arrows(advance: &Advance, room: ChartSize) -> Drawing {
    let viewport = Viewport::new(&advance.board, room, |_| true);
    let mut drawing = Drawing::new(viewport.width, viewport.height);
    draw_attacks(advance, &viewport, &mut drawing);
    drawing
}

/// Draws as much of the board as can be read, centred and with its caption.
pub(super) fn draw(advance: &Advance, language: &Language, room: ChartSize, measure: &dyn Measure) -> Drawing {
    let viewport = Viewport::new(&advance.board, room, |region| advance.involves(region));
    let map = draw_viewport(advance, &viewport, language, measure);
    let mut drawing = Drawing::new(room.width, map.height);
    drawing.place(map, ((room.width - viewport.width) / 2.0, 0.0));
    drawing.append_lines(&measure.wrap(&language.say(&advance.caption), room.pen(), room.width), room.pen());
    drawing
}
