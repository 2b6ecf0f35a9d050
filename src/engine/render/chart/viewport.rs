//! The part of a board that a map shows, scaled to its drawing.

use super::geometry::{Bounds, crossing, direction, distance};
use super::room::ChartSize;
use crate::engine::render::drawing::Point;
use crate::engine::table::{Board, Region};

/// The size of a label. Like the margin, it is in the board's own unit.
pub(super) const LABEL_SIZE: f32 = 1.7;
const MARGIN: f32 = 2.5;
pub(super) const SMALLEST_TYPE: f32 = 7.0;
/// The height of a map at most, as a multiple of its room's width.
const MOST_HEIGHT: f32 = 1.2;
/// The pixels to one unit of a board at which its labels can be read on a screen.
const READABLE_SCALE: f32 = 6.2;

/// A region's centre and outline in the coordinates of the drawing.
pub(super) struct PlacedRegion {
    pub centre: Point,
    pub outline: Vec<Point>,
}

/// The part of the board that a map shows, scaled to the drawing. A region that is not shown is `None`.
pub(super) struct Viewport {
    pub regions: Vec<Option<PlacedRegion>>,
    pub width: f32,
    pub height: f32,
    /// Points to one unit of the board.
    pub scale: f32,
    /// A border that spans more than this leads round the edge.
    longest_border: f32,
}

/// The way over a border in the drawing. Its ends are the same point where the regions touch.
pub(super) struct Crossing {
    pub start: Point,
    pub end: Point,
    /// The step of length 1 in its direction.
    pub heading: Point,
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

impl Viewport {
    /// Shows the whole board if its labels can be read, and otherwise only the regions that are needed.
    pub fn new(board: &Board, room: ChartSize, is_needed: impl Fn(usize) -> bool) -> Self {
        let (regions, wraps) = (&board.regions, board.wraps);
        let whole = Bounds::of(regions.iter().flat_map(|region| region.outline.iter().copied()));
        let board_width = whole.width() + 2.0 * MARGIN;
        let shows_all = (0..regions.len()).all(&is_needed) || LABEL_SIZE * room.width / board_width >= SMALLEST_TYPE;
        let shown: Vec<usize> = (0..regions.len()).filter(|&at| shows_all || is_needed(at)).collect();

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
    pub fn segments_between(&self, from: usize, to: usize) -> Vec<(Point, Point)> {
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
    pub fn crossing(&self, from: usize, to: usize) -> Option<Crossing> {
        let (start, end) = *self.segments_between(from, to).last()?;
        let (home, target) = (self.regions[from].as_ref()?, self.regions[to].as_ref()?);
        let crosses_water = distance(start, end) > 0.1;
        let heading = if crosses_water { direction(start, end) } else { direction(home.centre, target.centre) };
        Some(Crossing { start, end, heading })
    }
}

/// Returns the room in which all labels of a board have their full size, if that is more than the `least`.
pub(crate) fn room_for(board: &Board, least: ChartSize) -> ChartSize {
    let whole = Bounds::of(board.regions.iter().flat_map(|region| region.outline.iter().copied()));
    let longest = (whole.width() + 2.0 * MARGIN).max((whole.height() + MARGIN) / MOST_HEIGHT);
    ChartSize { width: least.width.max(longest * READABLE_SCALE), ..least }
}
