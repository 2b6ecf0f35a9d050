//! Points and outlines on a plane.

use crate::engine::render::drawing::Point;

pub(super) fn distance(a: Point, b: Point) -> f32 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

pub(super) fn between(a: Point, b: Point, share: f32) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

/// Returns the step of length 1 from `a` towards `b`.
pub(super) fn direction(a: Point, b: Point) -> Point {
    let length = distance(a, b).max(1e-6);
    ((b.0 - a.0) / length, (b.1 - a.1) / length)
}

/// Returns the point that lies so many `unit`s ahead of `point` in the direction `heading`, and so many to the right.
pub(super) fn offset(point: Point, heading: Point, unit: f32, (ahead, aside): (f32, f32)) -> Point {
    let (dx, dy) = heading;
    (point.0 + unit * (dx * ahead - dy * aside), point.1 + unit * (dy * ahead + dx * aside))
}

/// The smallest upright rectangle around some points.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Bounds {
    pub fn of(points: impl IntoIterator<Item = Point>) -> Self {
        let mut bounds = Self { left: f32::MAX, top: f32::MAX, right: f32::MIN, bottom: f32::MIN };
        for (x, y) in points {
            (bounds.left, bounds.right) = (bounds.left.min(x), bounds.right.max(x));
            (bounds.top, bounds.bottom) = (bounds.top.min(y), bounds.bottom.max(y));
        }
        bounds
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    fn centre(self) -> Point {
        between((self.left, self.top), (self.right, self.bottom), 0.5)
    }
}

/// Returns the point of an outline that is closest to `point`.
fn closest(outline: &[Point], point: Point) -> Point {
    let on_edge = |(&from, &to): (&Point, &Point)| {
        let (along, length) = (direction(from, to), distance(from, to).max(1e-6));
        let reach = (point.0 - from.0) * along.0 + (point.1 - from.1) * along.1;
        between(from, to, (reach / length).clamp(0.0, 1.0))
    };
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    edges.map(on_edge).min_by(|a, b| distance(*a, point).total_cmp(&distance(*b, point))).unwrap_or(point)
}

/// Returns the ends of the shortest way from one outline to another. Of several, such as along a common edge, it takes
/// the middle one.
pub(super) fn crossing(from: &[Point], to: &[Point]) -> (Point, Point) {
    let outward = from.iter().map(|&corner| (corner, closest(to, corner)));
    let ways: Vec<(Point, Point)> = outward.chain(to.iter().map(|&corner| (closest(from, corner), corner))).collect();
    let shortest = ways.iter().map(|(a, b)| distance(*a, *b)).fold(f32::MAX, f32::min);
    let starts = ways.iter().filter(|(start, end)| distance(*start, *end) < shortest + 0.05).map(|(start, _)| *start);
    let start = closest(from, Bounds::of(starts).centre());
    (start, closest(to, start))
}

/// Returns a regular polygon that passes for a circle.
pub(super) fn disc((x, y): Point, radius: f32) -> Vec<Point> {
    // The cosine and the sine of an eighteenth of a turn.
    const TURN: Point = (0.939_692_6, 0.342_020_15);
    let turned = |(dx, dy): &Point| Some((dx * TURN.0 - dy * TURN.1, dx * TURN.1 + dy * TURN.0));
    std::iter::successors(Some((radius, 0.0)), turned).take(18).map(|(dx, dy)| (x + dx, y + dy)).collect()
}
