//! A board with a route on it.

use super::geometry::{Bounds, between, crossing, direction, disc, distance};
use super::room::ChartSize;
use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Point, Shape, TextStyle};
use crate::engine::render::language::Language;
use crate::engine::render::measure::Measure;
use crate::engine::table::{Advance, Region};

/// The size of a label. Like the margin and the markers' radius, it is in the board's own unit.
const LABEL_SIZE: f32 = 1.7;
const MARGIN: f32 = 2.5;
const MARKER_RADIUS: f32 = 1.15;
const SMALLEST_TYPE: f32 = 7.0;

/// A region's centre and outline in the coordinates of the drawing.
struct PlacedRegion {
    centre: Point,
    outline: Vec<Point>,
}

/// The part of the board that a map shows, scaled to the drawing. A region that is not shown is `None`.
struct Viewport {
    regions: Vec<Option<PlacedRegion>>,
    width: f32,
    height: f32,
    /// Points to one unit of the board.
    scale: f32,
    /// A border that spans more than this leads round the edge.
    longest_border: f32,
}

/// The vertical line at which a board that wraps is cut open. The regions left of it are drawn at the right edge.
#[derive(Clone, Copy)]
struct Cut {
    x: f32,
    board_width: f32,
}

impl Cut {
    /// Returns the cut that brings the `shown` regions closest together.
    fn narrowest(regions: &[Region], shown: &[usize], board_width: f32) -> Option<Self> {
        let cuts = shown.iter().map(|&at| Self { x: regions[at].centre.0, board_width });
        let width = |cut: &Self| cut.bounds(regions, shown).width();
        cuts.min_by(|one, other| width(one).total_cmp(&width(other)))
    }

    /// Returns where a point of `region` lies once the board is cut.
    fn shifted(self, region: &Region, (x, y): Point) -> Point {
        if region.centre.0 < self.x { (x + self.board_width, y) } else { (x, y) }
    }

    /// Returns the bounds of the `shown` regions once the board is cut.
    fn bounds(self, regions: &[Region], shown: &[usize]) -> Bounds {
        let shown = shown.iter().map(|&at| &regions[at]);
        Bounds::of(shown.flat_map(|region| region.outline.iter().map(move |point| self.shifted(region, *point))))
    }
}

impl Advance {
    fn defenders(&self, region: usize) -> Option<u32> {
        self.targets.iter().find(|(target, _)| *target == region).map(|(_, defenders)| *defenders)
    }

    fn involves(&self, region: usize) -> bool {
        self.start == Some(region) || self.defenders(region).is_some()
    }
}

impl Viewport {
    /// Shows the whole board if `wants_all` is set or its labels can be read, and otherwise what the route involves.
    fn new(advance: &Advance, room: ChartSize, wants_all: bool) -> Self {
        let (regions, wraps) = (&advance.board.regions, advance.board.wraps);
        let whole = Bounds::of(regions.iter().flat_map(|region| region.outline.iter().copied()));
        let board_width = whole.width() + 2.0 * MARGIN;
        let shows_all = wants_all || LABEL_SIZE * room.width / board_width >= SMALLEST_TYPE;
        let shown: Vec<usize> = (0..regions.len()).filter(|&at| shows_all || advance.involves(at)).collect();

        let uncut = Cut { x: f32::MIN, board_width };
        let cut =
            if wraps && !shows_all { Cut::narrowest(regions, &shown, board_width).unwrap_or(uncut) } else { uncut };
        let frame = cut.bounds(regions, &shown);
        let (width, height) = (frame.width() + 2.0 * MARGIN, frame.height() + MARGIN);
        let scale_that_fits = (room.width / width).min(1.2 * room.width / height);
        let scale = scale_that_fits.min(room.type_size.max(9.0) / LABEL_SIZE);

        let place = |region: &Region, point: Point| {
            let (x, y) = cut.shifted(region, point);
            ((x - frame.left + MARGIN) * scale, (y - frame.top + MARGIN / 2.0) * scale)
        };
        let mut placed: Vec<Option<PlacedRegion>> = regions.iter().map(|_| None).collect();
        for at in shown {
            let region = &regions[at];
            let outline = region.outline.iter().map(|point| place(region, *point)).collect();
            placed[at] = Some(PlacedRegion { centre: place(region, region.centre), outline });
        }
        let longest_border = if wraps { board_width * scale / 2.0 } else { f32::MAX };
        Self { regions: placed, width: width * scale, height: height * scale, scale, longest_border }
    }

    /// Returns the pieces of the way from one region to another: one, or two if it leads round the edge.
    fn segments_between(&self, from: usize, to: usize) -> Vec<(Point, Point)> {
        let (Some(from), Some(to)) = (&self.regions[from], &self.regions[to]) else { return Vec::new() };
        if (from.centre.0 - to.centre.0).abs() <= self.longest_border {
            return vec![crossing(&from.outline, &to.outline)];
        }
        let edge = |region: &PlacedRegion| {
            (if region.centre.0 < self.width / 2.0 { 0.0 } else { self.width }, region.centre.1)
        };
        vec![crossing(&from.outline, &[edge(from)]), crossing(&[edge(to)], &to.outline)]
    }
}

fn area(points: Vec<Point>, ink: Ink) -> Shape {
    Shape::Area { points, ink, name: String::new() }
}

fn outline(region: &PlacedRegion, width: f32, ink: Ink) -> Shape {
    let closed = region.outline.iter().chain(&region.outline[..2]).copied().collect();
    Shape::Line { points: closed, width, ink, dashes: &[] }
}

fn draw_regions(advance: &Advance, viewport: &Viewport, drawing: &mut Drawing) {
    for &(from, to) in &advance.board.borders {
        for (start, end) in
            viewport.segments_between(from, to).into_iter().filter(|(start, end)| distance(*start, *end) > 0.1)
        {
            let width = 0.18 * viewport.scale;
            drawing.shapes.push(Shape::Line { points: vec![start, end], width, ink: Ink::Muted, dashes: &[2.0, 1.6] });
        }
    }
    let mut borders = Vec::new();
    for (at, (region, placed)) in advance.board.regions.iter().zip(&viewport.regions).enumerate() {
        let Some(placed) = placed else { continue };
        let is_faint = !advance.targets.is_empty() && advance.defenders(at).is_none();
        let ink = Ink::Land(region.group, is_faint);
        drawing.shapes.push(Shape::Area { points: placed.outline.clone(), ink, name: region.key.clone() });
        borders.push(match advance.involves(at) {
            _ if advance.start == Some(at) => (2, outline(placed, 0.5 * viewport.scale, Ink::Accent)),
            true => (1, outline(placed, 0.22 * viewport.scale, Ink::Text)),
            false => (0, outline(placed, 0.1 * viewport.scale, Ink::Muted)),
        });
    }
    borders.sort_by_key(|(layer, _)| *layer);
    drawing.shapes.extend(borders.into_iter().map(|(_, border)| border));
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
        let name = language.say(&region.label);
        let region_width = Bounds::of(outline.iter().copied()).width();
        let room = (region_width * 0.8).max(measure.widest(name.split(' '), pen));
        let mut lines: Vec<(String, TextStyle)> =
            measure.wrap(&name, pen, room).into_iter().map(|line| (line, pen)).collect();
        let bold = TextStyle::new(Face::Bold, size * 1.1, Ink::Text);
        lines.extend(advance.defenders(at).map(|defenders| (defenders.to_string(), bold)));
        if advance.start == Some(at) {
            let start = language.word("plan.start");
            let label = advance.armies.map_or_else(|| start.to_string(), |armies| format!("{start}: {armies}"));
            lines.push((label, TextStyle { ink: Ink::Accent, ..bold }));
        }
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
    for (number, &(from, to)) in (1..).zip(&advance.attacks) {
        let (Some(&(start, end)), Some(home), Some(target)) =
            (viewport.segments_between(from, to).last(), &viewport.regions[from], &viewport.regions[to])
        else {
            continue;
        };
        let crosses_water = distance(start, end) > 0.1;
        let (dx, dy) = if crosses_water { direction(start, end) } else { direction(home.centre, target.centre) };
        if crosses_water {
            drawing.rule(start, end, 0.4 * viewport.scale, Ink::Accent);
        }
        let middle = between(start, end, 0.5);
        let beside = |ahead: f32, aside: f32| {
            (middle.0 + radius * (dx * ahead - dy * aside), middle.1 + radius * (dy * ahead + dx * aside))
        };
        drawing.shapes.push(area(vec![beside(1.7, 0.0), beside(0.2, 0.85), beside(0.2, -0.85)], Ink::Accent));
        drawing.shapes.push(area(disc(beside(-0.25, 0.0), radius), Ink::Accent));
        drawing.label(beside(-0.25, 0.0), &u32::to_string(&number), pen, Align::Middle);
    }
}

fn draw_viewport(advance: &Advance, viewport: &Viewport, language: &Language, measure: &dyn Measure) -> Drawing {
    let mut map = Drawing::new(viewport.width, viewport.height);
    draw_regions(advance, viewport, &mut map);
    draw_labels(advance, viewport, language, measure, &mut map);
    draw_attacks(advance, viewport, &mut map);
    map
}

/// Draws every region of the board, without a caption.
pub(crate) fn whole(advance: &Advance, language: &Language, room: ChartSize, measure: &dyn Measure) -> Drawing {
    draw_viewport(advance, &Viewport::new(advance, room, true), language, measure)
}

/// Draws only the arrows of the route, to be laid over what [`whole`] draws in the same `room`.
pub(crate) fn arrows(advance: &Advance, room: ChartSize) -> Drawing {
    let viewport = Viewport::new(advance, room, true);
    let mut drawing = Drawing::new(viewport.width, viewport.height);
    draw_attacks(advance, &viewport, &mut drawing);
    drawing
}

/// Draws as much of the board as can be read, centred and with its caption.
pub(super) fn draw(advance: &Advance, language: &Language, room: ChartSize, measure: &dyn Measure) -> Drawing {
    let viewport = Viewport::new(advance, room, false);
    let map = draw_viewport(advance, &viewport, language, measure);
    let mut drawing = Drawing::new(room.width, map.height);
    drawing.place(map, ((room.width - viewport.width) / 2.0, 0.0));
    drawing.append_lines(&measure.wrap(&language.say(&advance.caption), room.pen(), room.width), room.pen());
    drawing
}
