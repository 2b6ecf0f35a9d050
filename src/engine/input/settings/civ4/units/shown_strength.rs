//! A wounded unit's strength as the game's screen writes it, such as `4.8/6`.

use crate::engine::fault::Checked;
use crate::engine::figure::trimmed;
use crate::engine::input::syntax::Node;
use crate::engine::math::civ4::unit::{FULL_HEALTH, Unit};

/// The strength that a unit has left, and its strength when unhurt. Both are in hundredths.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct ShownStrength {
    pub left: i64,
    pub full: i64,
}

impl ShownStrength {
    /// Returns what the game shows for a unit of this `full` strength with so many hit points.
    pub fn of(full: i64, hp: i64) -> Self {
        Self { left: full * hp / FULL_HEALTH, full }
    }

    /// Reads `4.8/6` or `4,8/6`. It returns `None` for a value without a slash.
    pub fn read(node: &Node) -> Checked<Option<Self>> {
        let Some((left, full)) = node.as_word().and_then(|text| text.split_once('/')) else { return Ok(None) };
        let hundredths = |part: &str| Node::word(part.trim().replace(',', ".")).decimal(2).ok();
        match (hundredths(left), hundredths(full)) {
            (Some(left), Some(full)) if full > 0 && (0..=full).contains(&left) => Ok(Some(Self { left, full })),
            _ => node
                .fault("this is not a strength as the game shows it")
                .worded("fault.shown_strength", &[])
                .refuse("write what is left and then the full strength, as in `4.8/6`"),
        }
    }

    /// Returns the nearest hit points. The screen rounds, so a living unit may show 0, and a wounded one is never whole.
    pub fn hp(self) -> i64 {
        if self.left == self.full {
            return FULL_HEALTH;
        }
        let nearest = (2 * self.left * FULL_HEALTH + self.full) / (2 * self.full);
        nearest.clamp(1, FULL_HEALTH - 1)
    }

    /// Tells whether the game could show this for `unit`.
    pub fn fits(self, unit: &Unit) -> bool {
        [unit.data().strength_in_attack(), unit.data().strength_in_defence()].contains(&self.full)
    }

    /// Returns it as the game writes it, with this decimal `point`.
    pub fn text(self, point: char) -> String {
        let [left, full] = [self.left, self.full].map(|hundredths| trimmed(hundredths, 2));
        format!("{left}/{full}").replace('.', &point.to_string())
    }
}
