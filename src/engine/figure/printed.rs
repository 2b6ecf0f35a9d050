//! One cell's figure: its value, and the digits that every format prints.

use strum::{IntoStaticStr, VariantArray};

/// Whether a chance that rounds to 0 or 100 without being so prints as `<0.1` or `>99.9`, or just rounded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Extremes {
    #[default]
    Marked,
    Rounded,
}

/// How figures are to be rounded and printed, and whether they come with fractions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(crate) struct Style {
    pub decimals: Option<u8>,
    pub extremes: Extremes,
    pub exact: bool,
    /// Gives each figure a fraction that is right to 25 digits, for a difference that is too close to call.
    pub fine: bool,
}

impl Style {
    /// Returns the same style for figures that are shown without their fractions.
    pub fn without_fractions(self) -> Self {
        Self { exact: false, fine: false, ..self }
    }

    pub fn wants_fractions(self) -> bool {
        self.exact || self.fine
    }

    pub fn chance_decimals(self) -> u8 {
        self.decimals.unwrap_or(1)
    }

    pub fn amount_decimals(self) -> u8 {
        self.decimals.unwrap_or(2)
    }
}

/// A number as it is printed: its rounded digits, beside the value that they were rounded from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Figure {
    /// A chance from 0 to 1, or a quantity in its own unit.
    pub value: f64,
    /// The rounded figure without its decimal point.
    pub digits: i64,
    pub decimals: u8,
    pub percent: bool,
    /// Whether it prints as `<0.1` or `>99.9` rather than as 0 or 100.
    pub marked: bool,
    /// A difference, which prints its `+`.
    pub signed: bool,
}

impl Figure {
    /// Returns a quantity that its digits give exactly.
    pub fn fixed(digits: i64, decimals: u8) -> Self {
        let value = digits as f64 / 10_i64.pow(decimals.into()) as f64;
        Self { value, digits, decimals, percent: false, marked: false, signed: false }
    }

    /// Writes the figure as pages print it, without a percent sign.
    pub fn write(&self, point: char, out: &mut String) {
        self.write_with_signs(point, ["<", ">"], out);
    }

    /// Does the same with other signs for a marked figure, as HTML needs.
    #[inline]
    pub fn write_with_signs(&self, point: char, [less, more]: [&str; 2], out: &mut String) {
        if self.signed && self.digits > 0 {
            out.push('+');
        }
        let digits = match self.marked {
            true if self.digits == 0 => {
                out.push_str(less);
                1
            }
            true => {
                out.push_str(more);
                100 * 10_i64.pow(self.decimals.into()) - 1
            }
            false => self.digits,
        };
        Self { digits, ..*self }.write_rounded(point, out);
    }

    /// Writes the figure as a plain number. `format!` is several times slower, and this runs for every cell.
    pub fn write_rounded(&self, point: char, out: &mut String) {
        if self.digits < 0 {
            out.push('-');
        }
        // Most figures are chances with one decimal, and a loop of unknown length is slow for those.
        if let (1, digits @ 0..1000) = (self.decimals, self.digits.unsigned_abs()) {
            let digit = |value: u64| char::from(b'0' + (value % 10) as u8);
            if digits >= 100 {
                out.push(digit(digits / 100));
            }
            out.push(digit(digits / 10));
            out.push(point);
            return out.push(digit(digits));
        }
        let (mut rest, mut reversed, mut length) = (self.digits.unsigned_abs(), [0_u8; 20], 0);
        while rest > 0 || length <= usize::from(self.decimals) {
            reversed[length] = b'0' + (rest % 10) as u8;
            (rest, length) = (rest / 10, length + 1);
        }
        for place in (0..length).rev() {
            out.push(char::from(reversed[place]));
            if place > 0 && place == usize::from(self.decimals) {
                out.push(point);
            }
        }
    }

    /// Returns the percentage of a marked figure, for a spreadsheet to reckon with. Unless it `is_sampled`, it stays apart from
    /// 0 and 100 even where it is too close to them for a number of this size to tell.
    pub fn unrounded_percent(&self, is_sampled: bool) -> f64 {
        const LEAST: f64 = 1e-98;
        const MOST: f64 = 99.999_999_999_9;
        if is_sampled { self.value * 100.0 } else { (self.value * 100.0).clamp(LEAST, MOST) }
    }

    pub fn text(&self, point: char) -> String {
        let mut text = String::new();
        self.write(point, &mut text);
        text
    }
}

/// Writes `digits` with a decimal point and without closing zeros.
pub(crate) fn trimmed(digits: i64, decimals: u8) -> String {
    let text = Figure::fixed(digits, decimals).text('.');
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}
