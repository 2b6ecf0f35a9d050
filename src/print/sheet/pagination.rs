//! This module decides where the sides of a sheet end.

use std::ops::Range;

use super::row::{self, MeasuredRow};
use super::text::BreakAfter;

/// This function returns the height that a side has for rows, if it shows those in a range.
pub(super) type Room<'a> = &'a dyn Fn(Range<usize>) -> f32;

/// The paginator shares the measured rows of a sheet out over its sides.
pub(super) struct Paginator<'a, 'b> {
    pub rows: &'a [MeasuredRow<'b>],
    pub room: Room<'a>,
}

impl Paginator<'_, '_> {
    /// Returns whether the rows in a `range` take at most this `share` of a side.
    fn fits(&self, range: Range<usize>, share: f32) -> bool {
        row::height(&self.rows[range.clone()]) <= (self.room)(range) * share + 0.01
    }

    /// Cuts a `range` after each row that is at least so `good` a place, and cuts again at worse places what is still
    /// too large for a side. Returns `None` if a single row is.
    fn groups(&self, range: Range<usize>, good: BreakAfter) -> Option<Vec<Range<usize>>> {
        let mut groups = Vec::new();
        let mut start = range.start;
        for end in range.start + 1..=range.end {
            if end < range.end && self.rows[end - 1].break_after < good {
                continue;
            }
            match good {
                _ if self.fits(start..end, 1.0) => groups.push(start..end),
                BreakAfter::LastResort => return None,
                BreakAfter::Avoided => groups.extend(self.groups(start..end, BreakAfter::LastResort)?),
                _ => groups.extend(self.groups(start..end, BreakAfter::Avoided)?),
            }
            start = end;
        }
        Some(groups)
    }

    /// Fills each side with `groups` up to this `share` of its room.
    fn filled(&self, groups: &[Range<usize>], share: f32) -> Vec<Range<usize>> {
        let mut sides: Vec<Range<usize>> = Vec::new();
        for group in groups {
            let has_room = |side: &&mut Range<usize>| {
                self.rows[side.end - 1].break_after != BreakAfter::Forced && self.fits(side.start..group.end, share)
            };
            match sides.last_mut().filter(has_room) {
                Some(side) => side.end = group.end,
                None => sides.push(group.clone()),
            }
        }
        sides
    }

    /// Puts the rows on as few sides as hold them, in order. With `even`, no side is much fuller than it must be.
    pub fn sides(&self, even: bool) -> Option<Vec<Range<usize>>> {
        let groups = self.groups(0..self.rows.len(), BreakAfter::Allowed)?;
        let fewest = self.filled(&groups, 1.0);
        if !even || fewest.len() < 2 {
            return Some(fewest);
        }
        let emptier = (1..25).map(|step| self.filled(&groups, 1.0 - 0.02 * step as f32));
        emptier.take_while(|sides| sides.len() == fewest.len()).last().or(Some(fewest))
    }
}
