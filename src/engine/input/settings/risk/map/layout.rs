//! Lays a map out for drawing. A territory without an outline gets a box.

use super::Land;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::math::civ4::ruleset::Named;
use crate::engine::table::{Board, Region, Spot};

/// Half the width and half the height of a box.
const BOX: Spot = (6.0, 3.5);
/// The usual [`gap`] from a box to the nearest other.
const SPACING: f32 = 17.0;
/// The least [`gap`] that leaves room for a border between two boxes.
const LEAST_SPACING: f32 = 15.0;
/// Boxes are wider than high, so a vertical distance counts so many times.
const VERTICAL_WEIGHT: f32 = 1.5;
/// How often crowded boxes are moved apart. Real maps settle in fewer rounds.
const ROUNDS: usize = 200;

fn gap(one: Spot, other: Spot) -> f32 {
    (one.0 - other.0).abs().max(VERTICAL_WEIGHT * (one.1 - other.1).abs())
}

/// Returns where each label stands: as the map says, else in the middle of the outline, else in rows.
fn centres(territories: &[Named<Land>]) -> Vec<Spot> {
    let columns = territories.len().isqrt() + 1;
    let centre = |(at, Named { data: land, .. }): (usize, &Named<Land>)| {
        let share = 1.0 / land.outline.len() as f32;
        let middle = land.outline.iter().map(|(x, y)| (x * share, y * share)).reduce(|a, b| (a.0 + b.0, a.1 + b.1));
        // A row that sags keeps its borders from running through each other.
        let (column, row) = ((at % columns) as f32, (at / columns) as f32);
        land.at.or(middle).unwrap_or((column, row + column * (columns as f32 - 1.0 - column) / columns as f32))
    };
    territories.iter().enumerate().map(centre).collect()
}

/// Scales the `centres` so that half of the boxes are at least [`SPACING`] from their nearest neighbour. If the closest
/// two set the scale, one crowded corner would make the whole map too large to read.
fn scaled(centres: &[Spot]) -> Vec<Spot> {
    let to_the_nearest =
        |own: &Spot| centres.iter().map(|other| gap(*own, *other)).filter(|gap| *gap > 0.0).reduce(f32::min);
    let mut gaps: Vec<f32> = centres.iter().filter_map(to_the_nearest).collect();
    gaps.sort_by(f32::total_cmp);
    let scale = gaps.get(gaps.len() / 2).map_or(1.0, |median| SPACING / median);
    centres.iter().map(|(x, y)| (x * scale, y * scale)).collect()
}

/// Returns the step by which `one` leaves `other`, if their boxes are too close. The other makes the opposite step.
fn step_apart(one: Spot, other: Spot) -> Option<Spot> {
    let missing = LEAST_SPACING - gap(one, other);
    let (across, down) = (one.0 - other.0, one.1 - other.1);
    let step = match across.abs() >= VERTICAL_WEIGHT * down.abs() {
        true => (across.signum() * missing / 2.0, 0.0),
        false => (0.0, down.signum() * missing / 2.0 / VERTICAL_WEIGHT),
    };
    (missing > 0.1).then_some(step)
}

/// Moves boxes apart until none is too close to another.
fn spread(mut centres: Vec<Spot>) -> Vec<Spot> {
    for _ in 0..ROUNDS {
        let mut has_moved = false;
        for one in 0..centres.len() {
            for other in 0..one {
                let Some((across, down)) = step_apart(centres[one], centres[other]) else { continue };
                centres[one] = (centres[one].0 + across, centres[one].1 + down);
                centres[other] = (centres[other].0 - across, centres[other].1 - down);
                has_moved = true;
            }
        }
        if !has_moved {
            break;
        }
    }
    centres
}

fn region(territory: &Named<Land>, centre: Spot) -> Region {
    let Land { continent, outline, .. } = &territory.data;
    let corner = |(across, down): Spot| (centre.0 + across * BOX.0, centre.1 + down * BOX.1);
    let plain_box = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner);
    let outline = if outline.is_empty() { plain_box.to_vec() } else { outline.clone() };
    Region { key: territory.id.clone(), label: name_of(territory), group: continent.unwrap_or(0), centre, outline }
}

pub(super) fn board(territories: &[Named<Land>], wraps: bool) -> Board {
    let mut centres = centres(territories);
    if territories[0].data.outline.is_empty() {
        centres = spread(scaled(&centres));
    }
    let mut board = Board { regions: Vec::new(), borders: Vec::new(), one_way: Vec::new(), wraps };
    for (own, (territory, centre)) in territories.iter().zip(centres).enumerate() {
        board.regions.push(region(territory, centre));
        board.borders.extend(territory.data.borders.iter().filter(|other| **other > own).map(|other| (own, *other)));
        board.one_way.extend(territory.data.one_way.iter().map(|other| (own, *other)));
    }
    board
}
