//! Measures text and breaks it into lines.

use super::drawing::TextStyle;

/// Tells how wide a text is when it is set. The engine has no fonts, so layouts are given this by whoever has them.
pub(crate) trait Measure {
    fn width(&self, text: &str, pen: TextStyle) -> f32;

    /// Returns the parts between which a word may be hyphenated.
    fn syllables<'w>(&self, word: &'w str) -> Vec<&'w str> {
        vec![word]
    }
}

/// Returns a piece of a word as it ends a line.
pub(crate) fn with_hyphen(piece: &str) -> String {
    format!("{}-", piece.trim_end_matches('-'))
}

impl dyn Measure + '_ {
    pub fn widest<'t>(&self, texts: impl IntoIterator<Item = &'t str>, pen: TextStyle) -> f32 {
        texts.into_iter().map(|text| self.width(text, pen)).fold(0.0, f32::max)
    }

    /// Splits a word into as few pieces as fit `width`, each but the last with its hyphen.
    fn hyphenated(&self, word: &str, pen: TextStyle, width: f32) -> Vec<String> {
        let syllables = self.syllables(word);
        let mut pieces = vec![String::new()];
        for (at, syllable) in syllables.iter().enumerate() {
            let last = pieces.len() - 1;
            let longer = format!("{}{syllable}", pieces[last]);
            let needed = if at + 1 < syllables.len() { with_hyphen(&longer) } else { longer.clone() };
            if at == 0 || self.width(&needed, pen) <= width {
                pieces[last] = longer;
            } else {
                pieces[last] = with_hyphen(&pieces[last]);
                pieces.push((*syllable).to_owned());
            }
        }
        pieces
    }

    /// Breaks at spaces, and within a word only if it is wider than a whole line.
    pub fn wrap(&self, text: &str, pen: TextStyle, width: f32) -> Vec<String> {
        let (space, width) = (self.width(" ", pen), width + 0.05);
        let (mut lines, mut used) = (Vec::<String>::new(), 0.0);
        let mut add = |piece: &str, gap: f32| {
            let own = self.width(piece, pen);
            match lines.last_mut() {
                Some(line) if used + gap + own <= width => {
                    line.extend([if gap > 0.0 { " " } else { "" }, piece]);
                    used += gap + own;
                }
                _ => {
                    lines.push(piece.to_owned());
                    used = own;
                }
            }
        };
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            if self.width(word, pen) <= width {
                add(word, space);
                continue;
            }
            let fewest = self.hyphenated(word, pen, width);
            // Pieces of like length read better than a long one and a stub.
            let narrower = [0.7, 0.8, 0.9].into_iter().map(|share| self.hyphenated(word, pen, width * share));
            let pieces = narrower.into_iter().find(|pieces| pieces.len() == fewest.len()).unwrap_or(fewest);
            if pieces.iter().all(|piece| self.width(piece, pen) <= width) {
                pieces.iter().for_each(|piece| add(piece, f32::INFINITY));
                continue;
            }
            for (at, letter) in word.char_indices() {
                add(letter.encode_utf8(&mut [0; 4]), if at == 0 { space } else { 0.0 });
            }
        }
        lines
    }
}

/// A [`Measure`] for where there are no fonts. It takes every character for half an em, which is a little more than the
/// mean of our fonts.
pub(crate) struct EstimatedWidths;

impl Measure for EstimatedWidths {
    fn width(&self, text: &str, pen: TextStyle) -> f32 {
        text.chars().count() as f32 * pen.size / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::render::drawing::{Face, Ink};

    #[test]
    fn lines_break_at_spaces_and_in_a_word_only_if_they_must() {
        let wrap = |text, letters: f32| {
            (&EstimatedWidths as &dyn Measure).wrap(text, TextStyle::new(Face::Regular, 2.0, Ink::Text), letters)
        };
        assert_eq!(wrap("one  two three", 7.0), ["one two", "three"]);
        assert_eq!(wrap("a überlong word", 5.0), ["a übe", "rlong", "word"]);
        assert_eq!(wrap("", 5.0), [""; 0]);
    }
}
