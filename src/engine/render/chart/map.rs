//! A board with a route on it.

use super::geometry::{Bounds, between, crossing, direction, disc, distance, offset};
use super::room::ChartSize;
use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Point, Shape, TextStyle};
use crate::engine::render::language::Language;
use crate::engine::render::measure::Measure;
use crate::engine::table::{Advance, Armies, Board, Region};

/// The size of a label. Like the margin and the markers' radius, it is in the board's own unit.
const LABEL_SIZE: f32 = 1.7;
const MARGIN: f32 = 2.5;
const MARKER_RADIUS: f32 = 1.15;
const SMALLEST_TYPE: f32 = 7.0;
/// The height of a map at most, as a multiple of its room's width.
const MOST_HEIGHT: f32 = 1.2;
/// The pixels to one unit of a board at which its labels can be read on a screen.
const READABLE_SCALE: f32 = 7.0;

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

/// The way over a border in the drawing. Its ends are the same point where the regions touch.
struct Crossing {
    start: Point,
    end: Point,
    /// The step of length 1 in its direction.
    heading: Point,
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
        let scale_that_fits = (room.width / width).min(MOST_HEIGHT * room.width / height);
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

    /// Returns the last piece of the way from one region to another, if both are shown.
    fn crossing(&self, from: usize, to: usize) -> Option<Crossing> {
        let (start, end) = *self.segments_between(from, to).last()?;
        let (home, target) = (self.regions[from].as_ref()?, self.regions[to].as_ref()?);
        let crosses_water = distance(start, end) > 0.1;
        let heading = if crosses_water { direction(start, end) } else { direction(home.centre, target.centre) };
        Some(Crossing { start, end, heading })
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
        let room = (region_width * 0.8).max(measure.widest(name.split_inclusive([' ', '-']), pen));
        let mut lines: Vec<(String, TextStyle)> =
            measure.wrap(&name, pen, room).into_iter().map(|line| (line, pen)).collect();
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

/// Returns the room in which all labels of a board have their full size, if that is more than the `least`.
pub(crate) fn room_for(board: &Board, least: ChartSize) -> ChartSize {
    let whole = Bounds::of(board.regions.iter().flat_map(|region| region.outline.iter().copied()));
    let longest = (whole.width() + 2.0 * MARGIN).max((whole.height() + MARGIN) / MOST_HEIGHT);
    ChartSize { width: least.width.max(longest * READABLE_SCALE), ..least }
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
