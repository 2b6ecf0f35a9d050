//! This module breaks text with emphasis into lines, and draws them.

use super::model::{Emphasis, Span};
use crate::engine::render::drawing::{Align, Drawing, Face, TextStyle};
use crate::engine::render::measure::Measure;
use crate::print::sheet::widths::WidthRange;

/// A piece is a part of a line that is drawn with one pen.
#[derive(Clone)]
struct Piece {
    text: String,
    pen: TextStyle,
    is_struck: bool,
}

/// This is one line of text, or one word of it.
#[derive(Default)]
pub(super) struct Line {
    pieces: Vec<Piece>,
    pub width: f32,
}

/// Text is a row of these.
enum Token {
    Word(Line),
    /// A space has a pen too, since a line may be struck through it.
    Space(Piece),
    LineBreak,
}

fn emphasised(pen: TextStyle, emphasis: Emphasis) -> TextStyle {
    let face = match (pen.face, emphasis.is_bold, emphasis.is_italic) {
        (Face::Regular, false, true) => Face::Italic,
        (Face::Regular, true, false) => Face::Bold,
        (_, _, true) => Face::BoldItalic,
        (face, _, false) => face,
    };
    TextStyle { face, ..pen }
}

impl Line {
    fn push(&mut self, piece: Piece, measure: &dyn Measure) {
        self.width += measure.width(&piece.text, piece.pen);
        match self.pieces.last_mut() {
            Some(last) if last.pen.face == piece.pen.face && last.is_struck == piece.is_struck => {
                last.text.push_str(&piece.text)
            }
            _ => self.pieces.push(piece),
        }
    }

    /// Draws the line from `left` on, with its middle at the height `middle`.
    pub fn draw(&self, drawing: &mut Drawing, (mut left, middle): (f32, f32), measure: &dyn Measure) {
        for Piece { text, pen, is_struck } in &self.pieces {
            let width = measure.width(text, *pen);
            // SVG drops the spaces that a text starts with.
            let words = text.trim_start_matches(' ');
            let lead = measure.width(&text[..text.len() - words.len()], *pen);
            drawing.label((left + lead, middle), words, *pen, Align::Start);
            if *is_struck {
                let y = middle + pen.size * 0.06;
                drawing.rule((left, y), (left + width, y), pen.size * 0.06, pen.ink);
            }
            left += width;
        }
    }
}

/// Splits `spans` into words, of which none is wider than `width`. A word may change its pen, as before a comma.
fn tokens(spans: &[Span], pen: TextStyle, width: f32, measure: &dyn Measure) -> Vec<Token> {
    let mut tokens = Vec::new();
    for span in spans {
        let pen = emphasised(pen, span.emphasis);
        let piece = |text: String| Piece { text, pen, is_struck: span.emphasis.is_struck };
        if span.text == "\n" {
            tokens.push(Token::LineBreak);
            continue;
        }
        for (number, word) in span.text.split(' ').enumerate() {
            tokens.extend((number > 0).then(|| Token::Space(piece(" ".to_owned()))));
            for (number, part) in measure.wrap(word, pen, width).into_iter().enumerate() {
                let has_room = |word: &Line| word.width + measure.width(&part, pen) <= width + 0.05;
                if number > 0 || !matches!(tokens.last(), Some(Token::Word(word)) if has_room(word)) {
                    tokens.push(Token::Word(Line::default()));
                }
                if let Some(Token::Word(word)) = tokens.last_mut() {
                    word.push(piece(part), measure);
                }
            }
        }
    }
    tokens
}

/// Breaks `spans` into lines of at most `width`. `pen` is that of text without emphasis.
pub(super) fn wrap(spans: &[Span], pen: TextStyle, width: f32, measure: &dyn Measure) -> Vec<Line> {
    let space_width = measure.width(" ", pen);
    let (mut lines, mut line, mut space) = (Vec::new(), Line::default(), None);
    for token in tokens(spans, pen, width, measure) {
        match token {
            Token::LineBreak => lines.push(std::mem::take(&mut line)),
            Token::Space(piece) => space = Some(piece),
            Token::Word(word) => {
                if !line.pieces.is_empty() && line.width + space_width + word.width > width + 0.05 {
                    lines.push(std::mem::take(&mut line));
                }
                let space = space.take().filter(|_| !line.pieces.is_empty());
                space.into_iter().chain(word.pieces).for_each(|piece| line.push(piece, measure));
            }
        }
    }
    lines.extend((!line.pieces.is_empty()).then_some(line));
    lines
}

/// Returns the width of the longest word of some `spans`, and that of their longest line if nothing is wrapped.
pub(super) fn width_range(spans: &[Span], pen: TextStyle, measure: &dyn Measure) -> WidthRange {
    let word_width = |token: Token| if let Token::Word(word) = token { word.width } else { 0.0 };
    let least = tokens(spans, pen, f32::INFINITY, measure).into_iter().map(word_width).fold(0.0, f32::max);
    let preferred = wrap(spans, pen, f32::INFINITY, measure).iter().map(|line| line.width).fold(0.0, f32::max);
    // A bold space is a little wider or narrower than the one that lines are broken by.
    WidthRange { least, preferred: preferred + pen.size * 0.1 }
}
