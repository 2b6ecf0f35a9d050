//! A board with a route on it.

use super::Room;
use super::geometry::{between, bounds, crossing, direction, disc, distance};
use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Pen, Point, Shape};
use crate::engine::render::language::Language;
use crate::engine::render::measure::Measure;
use crate::engine::table::Advance;

/// These three are in the board's own unit.
const LABEL_SIZE: f32 = 1.7;
const MARGIN: f32 = 2.5;
const MARKER_RADIUS: f32 = 1.15;
const SMALLEST_TYPE: f32 = 7.0;

/// A region where it is drawn.
struct Placed {
    centre: Point,
    outline: Vec<Point>,
}

/// The part of the board that is shown, by region.
struct View {
    regions: Vec<Option<Placed>>,
    size: Point,
    /// Points to one unit of the board.
    scale: f32,
    /// A border that spans more than this leads round the edge.
    longest_border: f32,
}

impl Advance {
    fn defenders(&self, region: usize) -> Option<u32> {
        self.targets.iter().find(|(target, _)| *target == region).map(|(_, defenders)| *defenders)
    }

    fn involves(&self, region: usize) -> bool {
        self.start == Some(region) || self.defenders(region).is_some()
    }
}

impl View {
    /// The whole board if it is wanted or its labels can be read, and otherwise what the route is about.
    fn new(advance: &Advance, room: Room, wants_all: bool) -> Self {
        let regions = &advance.board.regions;
        let (low, high) = bounds(regions.iter().flat_map(|region| region.outline.iter().copied()));
        let whole_width = high.0 - low.0 + 2.0 * MARGIN;
        let shows_all = wants_all || LABEL_SIZE * room.width / whole_width >= SMALLEST_TYPE;
        let shown: Vec<usize> = (0..regions.len()).filter(|&at| shows_all || advance.involves(at)).collect();

        // On a board that wraps, what lies left of the cut moves to the right edge.
        let shifted =
            |at: usize, cut: f32, (x, y): Point| (if regions[at].centre.0 < cut { x + whole_width } else { x }, y);
        let frame = |cut: f32| {
            bounds(shown.iter().flat_map(|&at| regions[at].outline.iter().map(move |point| shifted(at, cut, *point))))
        };
        let width = |cut: &f32| frame(*cut).1.0 - frame(*cut).0.0;
        let cuts = shown.iter().map(|&at| regions[at].centre.0).filter(|_| advance.board.wraps && !shows_all);
        let cut = cuts.min_by(|a, b| width(a).total_cmp(&width(b))).unwrap_or(f32::MIN);

        let (low, high) = frame(cut);
        let extent = (high.0 - low.0 + 2.0 * MARGIN, high.1 - low.1 + MARGIN);
        let scale = (room.width / extent.0).min(1.2 * room.width / extent.1).min(room.type_size.max(9.0) / LABEL_SIZE);
        let place = |at: usize, point: Point| {
            let (x, y) = shifted(at, cut, point);
            ((x - low.0 + MARGIN) * scale, (y - low.1 + MARGIN / 2.0) * scale)
        };
        let placed = |at: usize| Placed {
            centre: place(at, regions[at].centre),
            outline: regions[at].outline.iter().map(|point| place(at, *point)).collect(),
        };
        Self {
            regions: (0..regions.len()).map(|at| shown.contains(&at).then(|| placed(at))).collect(),
            size: (extent.0 * scale, extent.1 * scale),
            scale,
            longest_border: if advance.board.wraps { whole_width * scale / 2.0 } else { f32::MAX },
        }
    }

    /// The pieces of the way from one region to another: one, or two if it leads round the edge.
    fn way(&self, from: usize, to: usize) -> Vec<(Point, Point)> {
        let (Some(from), Some(to)) = (&self.regions[from], &self.regions[to]) else { return Vec::new() };
        if (from.centre.0 - to.centre.0).abs() <= self.longest_border {
            return vec![crossing(&from.outline, &to.outline)];
        }
        let edge =
            |region: &Placed| (if region.centre.0 < self.size.0 / 2.0 { 0.0 } else { self.size.0 }, region.centre.1);
        vec![crossing(&from.outline, &[edge(from)]), crossing(&[edge(to)], &to.outline)]
    }
}

fn area(points: Vec<Point>, ink: Ink) -> Shape {
    Shape::Area { points, ink, name: String::new() }
}

fn outline(region: &Placed, width: f32, ink: Ink) -> Shape {
    let closed = region.outline.iter().chain(&region.outline[..2]).copied().collect();
    Shape::Line { points: closed, width, ink, dashes: &[] }
}

fn draw_ground(advance: &Advance, view: &View, drawing: &mut Drawing) {
    for &(from, to) in &advance.board.borders {
        for (start, end) in view.way(from, to).into_iter().filter(|(start, end)| distance(*start, *end) > 0.1) {
            let width = 0.18 * view.scale;
            drawing.shapes.push(Shape::Line { points: vec![start, end], width, ink: Ink::Muted, dashes: &[2.0, 1.6] });
        }
    }
    let mut borders = Vec::new();
    for (at, (region, placed)) in advance.board.regions.iter().zip(&view.regions).enumerate() {
        let Some(placed) = placed else { continue };
        let is_faint = !advance.targets.is_empty() && advance.defenders(at).is_none();
        let ink = Ink::Land(region.group, is_faint);
        drawing.shapes.push(Shape::Area { points: placed.outline.clone(), ink, name: region.key.clone() });
        borders.push(match advance.involves(at) {
            _ if advance.start == Some(at) => (2, outline(placed, 0.5 * view.scale, Ink::Accent)),
            true => (1, outline(placed, 0.22 * view.scale, Ink::Text)),
            false => (0, outline(placed, 0.1 * view.scale, Ink::Muted)),
        });
    }
    borders.sort_by_key(|(layer, _)| *layer);
    drawing.shapes.extend(borders.into_iter().map(|(_, border)| border));
}

fn draw_labels(advance: &Advance, view: &View, language: &Language, measure: &dyn Measure, drawing: &mut Drawing) {
    let size = (LABEL_SIZE * view.scale).max(SMALLEST_TYPE);
    for (at, (region, placed)) in advance.board.regions.iter().zip(&view.regions).enumerate() {
        let Some(Placed { centre, outline }) = placed else { continue };
        let pen = Pen::new(Face::Regular, size, if advance.involves(at) { Ink::Text } else { Ink::Muted });
        let (name, (low, high)) = (language.say(&region.label), bounds(outline.iter().copied()));
        let room = ((high.0 - low.0) * 0.8).max(measure.widest(name.split(' '), pen));
        let mut lines: Vec<(String, Pen)> =
            measure.wrap(&name, pen, room).into_iter().map(|line| (line, pen)).collect();
        let bold = Pen::new(Face::Bold, size * 1.1, Ink::Text);
        lines.extend(advance.defenders(at).map(|defenders| (defenders.to_string(), bold)));
        lines.extend(
            (advance.start == Some(at))
                .then(|| (language.word("plan.start").into_owned(), Pen { ink: Ink::Accent, ..bold })),
        );
        let top = centre.1 - (lines.len() as f32 - 1.0) * size * 0.53;
        for (line, (text, pen)) in lines.iter().enumerate() {
            drawing.label((centre.0, top + line as f32 * size * 1.06), text, *pen, Align::Middle);
        }
    }
}

/// Each attack is a numbered arrow on the border that it crosses.
fn draw_attacks(advance: &Advance, view: &View, drawing: &mut Drawing) {
    let pen = Pen::new(Face::Bold, (0.95 * LABEL_SIZE * view.scale).max(SMALLEST_TYPE), Ink::Paper);
    let radius = (MARKER_RADIUS * view.scale).max(0.68 * pen.size);
    for (number, &(from, to)) in (1..).zip(&advance.attacks) {
        let (Some(&(start, end)), Some(home), Some(target)) =
            (view.way(from, to).last(), &view.regions[from], &view.regions[to])
        else {
            continue;
        };
        let crosses_water = distance(start, end) > 0.1;
        let (dx, dy) = if crosses_water { direction(start, end) } else { direction(home.centre, target.centre) };
        if crosses_water {
            drawing.rule(start, end, 0.4 * view.scale, Ink::Accent);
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

fn draw_view(advance: &Advance, view: &View, language: &Language, measure: &dyn Measure) -> Drawing {
    let mut map = Drawing::new(view.size.0, view.size.1);
    draw_ground(advance, view, &mut map);
    draw_labels(advance, view, language, measure, &mut map);
    draw_attacks(advance, view, &mut map);
    map
}

/// Every region, and no caption.
pub(crate) fn whole(advance: &Advance, language: &Language, room: Room, measure: &dyn Measure) -> Drawing {
    draw_view(advance, &View::new(advance, room, true), language, measure)
}

pub(super) fn draw(advance: &Advance, language: &Language, room: Room, measure: &dyn Measure) -> Drawing {
    let view = View::new(advance, room, false);
    let map = draw_view(advance, &view, language, measure);
    let mut drawing = Drawing::new(room.width, map.height);
    drawing.place(map, ((room.width - view.size.0) / 2.0, 0.0));
    drawing.append_lines(&measure.wrap(&language.say(&advance.caption), room.pen(), room.width), room.pen());
    drawing
}
