//! Shaping, measuring and wrapping text in the fonts that PDFs embed.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Direction, Feature, Script, ShapePlan, UnicodeBuffer};

use super::drawing::{Face, Pen};
use super::theme::Bytes;
use crate::fault::{Checked, Place, all};

/// The three faces, then any fonts that fill in for characters which those lack.
pub(crate) struct Fonts(Vec<(Arc<Bytes>, krilla::text::Font)>);

impl Fonts {
    pub fn new(files: Vec<(Place, Bytes)>) -> Checked<Self> {
        let font = |(place, bytes): (Place, Bytes)| {
            let bytes = Arc::new(bytes);
            let shared: Arc<dyn AsRef<[u8]> + Send + Sync> = bytes.clone();
            let font =
                krilla::text::Font::new(shared.into(), 0).filter(|_| rustybuzz::Face::from_slice(&bytes, 0).is_some());
            Ok((
                bytes,
                font.ok_or_else(|| {
                    place.fault("this is not a font that can be embedded").help("use a TrueType or OpenType file")
                })?,
            ))
        };
        all(files.into_iter().map(font)).map(Self)
    }

    pub(super) fn embeddable(&self, index: usize) -> krilla::text::Font {
        self.0[index].1.clone()
    }
}

/// Lengths are in ems.
pub(super) struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: (f32, f32),
    pub text: Range<usize>,
}

/// A stretch of text in one font.
pub(super) struct Run {
    pub font: usize,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

pub(crate) struct Typesetter<'a> {
    pub(super) fonts: &'a Fonts,
    faces: Vec<rustybuzz::Face<'a>>,
    plans: RefCell<FxHashMap<(usize, Direction, Script), ShapePlan>>,
    shaped: RefCell<[FxHashMap<String, Rc<[Run]>>; 3]>,
    missing: RefCell<BTreeSet<char>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        let faces = fonts.0.iter().filter_map(|(bytes, _)| rustybuzz::Face::from_slice(bytes, 0)).collect();
        Self { fonts, faces, plans: RefCell::default(), shaped: RefCell::default(), missing: RefCell::default() }
    }

    /// The characters so far that no font has.
    pub fn missing(&self) -> BTreeSet<char> {
        self.missing.borrow().clone()
    }

    fn font_for(&self, c: char, face: Face) -> usize {
        let found = [face as usize]
            .into_iter()
            .chain(0..self.faces.len())
            .find(|&font| self.faces[font].glyph_index(c).is_some());
        found.unwrap_or_else(|| {
            self.missing.borrow_mut().insert(c);
            face as usize
        })
    }

    fn run(&self, text: &str, span: Range<usize>, font: usize) -> Run {
        let face = &self.faces[font];
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[span.clone()]);
        buffer.guess_segment_properties();
        let (direction, script) = (buffer.direction(), buffer.script());
        buffer.set_script(script);
        // Without ligatures, text that is copied from a PDF comes out as it went in.
        let features = [Feature::new(Tag::from_bytes(b"liga"), 0, ..)];
        let mut plans = self.plans.borrow_mut();
        let plan = plans
            .entry((font, direction, script))
            .or_insert_with(|| ShapePlan::new(face, direction, Some(script), None, &features));
        let shaped = rustybuzz::shape_with_plan(face, plan, buffer);
        let starts: BTreeSet<usize> =
            shaped.glyph_infos().iter().map(|info| span.start + info.cluster as usize).collect();
        let em = |units: i32| units as f32 / face.units_per_em() as f32;
        let glyph = |(info, position): (&rustybuzz::GlyphInfo, &rustybuzz::GlyphPosition)| {
            let start = span.start + info.cluster as usize;
            let text = start..starts.range(start + 1..).next().copied().unwrap_or(span.end);
            Glyph {
                id: info.glyph_id,
                advance: em(position.x_advance),
                offset: (em(position.x_offset), em(position.y_offset)),
                text,
            }
        };
        let glyphs: Vec<Glyph> = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(glyph).collect();
        Run { font, width: glyphs.iter().map(|glyph| glyph.advance).sum(), glyphs }
    }

    pub(super) fn shape(&self, text: &str, face: Face) -> Rc<[Run]> {
        if let Some(known) = self.shaped.borrow()[face as usize].get(text) {
            return known.clone();
        }
        let fonts: Vec<(usize, char, usize)> =
            text.char_indices().map(|(at, c)| (at, c, self.font_for(c, face))).collect();
        let run = |alike: &[(usize, char, usize)]| {
            self.run(text, alike[0].0..alike[0].0 + alike.iter().map(|one| one.1.len_utf8()).sum::<usize>(), alike[0].2)
        };
        let runs: Rc<[Run]> = fonts.chunk_by(|a, b| a.2 == b.2).map(run).collect();
        self.shaped.borrow_mut()[face as usize].insert(text.to_owned(), runs.clone());
        runs
    }

    pub fn width(&self, text: &str, pen: Pen) -> f32 {
        self.shape(text, pen.face).iter().map(|run| run.width).sum::<f32>() * pen.size
    }

    pub fn widest<'t>(&self, texts: impl IntoIterator<Item = &'t str>, pen: Pen) -> f32 {
        texts.into_iter().map(|text| self.width(text, pen)).fold(0.0, f32::max)
    }

    /// Breaks at spaces, and within a word only if it is wider than a whole line.
    pub fn wrap(&self, text: &str, pen: Pen, width: f32) -> Vec<String> {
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
            } else {
                word.char_indices()
                    .for_each(|(at, c)| add(c.encode_utf8(&mut [0; 4]), if at == 0 { space } else { 0.0 }));
            }
        }
        lines
    }
}
