//! This module shapes and measures text in the fonts that PDFs embed.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard};

use harfrust::{Direction, Feature, FontRef, Script, ShapeOptions, ShapePlan, Shaper, ShaperData, Tag, UnicodeBuffer};
use rustc_hash::FxHashMap;
use skrifa::MetadataProvider;
use skrifa::charmap::Charmap;

use crate::engine::fault::{Checked, Place, Remarks, all};
use crate::engine::mutex::locked;
use crate::engine::render::drawing::{Face, TextStyle};
use crate::engine::render::measure::Measure;

/// A font file is the place that it was read from, for messages, and its bytes.
pub(crate) type FontFile = (Place, Cow<'static, [u8]>);

/// The files of the five faces, in the order in which [`Fonts::new`] takes them.
pub(crate) const FACE_FILES: [&str; 5] =
    ["fonts/regular.ttf", "fonts/bold.ttf", "fonts/title.ttf", "fonts/italic.ttf", "fonts/bold-italic.ttf"];

fn font_of(face: Face) -> usize {
    match face {
        Face::Regular => 0,
        Face::Bold => 1,
        Face::Title => 2,
        Face::Italic => 3,
        Face::BoldItalic => 4,
    }
}

/// A font is one checked font file, with what it takes to shape text in it and to embed it in a PDF.
struct Font {
    bytes: Arc<Cow<'static, [u8]>>,
    embeddable: krilla::text::Font,
    shaping: ShaperData,
}

impl Font {
    fn new((place, bytes): FontFile) -> Checked<Self> {
        let bytes = Arc::new(bytes);
        let shared: Arc<dyn AsRef<[u8]> + Send + Sync> = bytes.clone();
        let shaping = FontRef::from_index(&bytes, 0).map(|font| ShaperData::new(&font));
        match (krilla::text::Font::new(shared.into(), 0), shaping) {
            (Some(embeddable), Ok(shaping)) => Ok(Self { bytes, embeddable, shaping }),
            _ => place.fault("this is not a font that can be embedded").refuse("use a TrueType or OpenType file"),
        }
    }
}

/// These are all fonts of a theme: the five faces, then any that fill in for characters which those lack.
pub(crate) struct Fonts {
    fonts: Vec<Font>,
    /// All documents share what has been shaped, since most of their words and figures are the same.
    shaped: Mutex<ShapedTexts>,
}

impl Fonts {
    pub fn new(files: Vec<FontFile>) -> Checked<Self> {
        Ok(Self { fonts: all(files.into_iter().map(Font::new))?, shaped: Mutex::default() })
    }

    pub(super) fn embeddable(&self, index: usize) -> krilla::text::Font {
        self.fonts[index].embeddable.clone()
    }

    fn shaped(&self) -> MutexGuard<'_, ShapedTexts> {
        locked(&self.shaped)
    }
}

/// A glyph is one shaped letter, with its position and the bytes of the text that it stands for. Lengths are in ems.
pub(super) struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: (f32, f32),
    pub text: Range<usize>,
}

/// A run is a stretch of text in one font, shaped into glyphs.
pub(super) struct Run {
    pub font: usize,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

/// This is a whole text in one face, shaped into runs.
pub(super) struct ShapedText {
    pub runs: Vec<Run>,
    /// This is in ems.
    pub width: f32,
    /// These are its characters that no font has.
    missing: Vec<char>,
}

/// These are shaped texts, by face and then by text.
type ShapedTexts = [FxHashMap<Arc<str>, Arc<ShapedText>>; FACE_FILES.len()];

/// This is a font whose tables have been parsed, so that a typesetter can look up and shape characters in it.
struct ParsedFont<'a> {
    font: FontRef<'a>,
    characters: Charmap<'a>,
    shaper: Shaper<'a>,
}

/// The typesetter shapes, measures and hyphenates the text of one document. It caches what it has shaped, and remembers
/// the characters that no font has.
pub(crate) struct Typesetter<'a> {
    pub(super) fonts: &'a Fonts,
    faces: Vec<ParsedFont<'a>>,
    /// Decides where words are hyphenated.
    language: Option<hypher::Lang>,
    plans: RefCell<FxHashMap<(usize, Direction, Script), ShapePlan>>,
    /// Looking here first spares it the lock on what all documents share.
    shaped: RefCell<ShapedTexts>,
    missing: RefCell<BTreeSet<char>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        let read = |own: &'a Font| {
            let font = FontRef::from_index(&own.bytes, 0).ok()?;
            Some(ParsedFont { characters: font.charmap(), shaper: own.shaping.shaper(&font).build(), font })
        };
        let faces = fonts.fonts.iter().filter_map(read).collect();
        Self {
            fonts,
            faces,
            language: None,
            plans: RefCell::default(),
            shaped: RefCell::default(),
            missing: RefCell::default(),
        }
    }

    pub fn with_language(self, code: &str) -> Self {
        Self { language: code.as_bytes().first_chunk().copied().and_then(hypher::Lang::from_iso), ..self }
    }

    pub(super) fn font(&self, index: usize) -> &FontRef<'a> {
        &self.faces[index].font
    }

    /// Names the characters so far that no font has.
    pub fn warn_of_missing(&self, format: &str, place: &Place, remarks: &Remarks) {
        let missing: Vec<String> =
            self.missing.borrow().iter().map(|c| format!("`{c}` (U+{:04X})", u32::from(*c))).collect();
        if !missing.is_empty() {
            let help =
                "put a .ttf or .otf font that has them into `templates/fonts/`, or give `table` one with `--font`";
            remarks.warn(place.fault(format!("the {format}'s font lacks {}", missing.join(", "))).help(help));
        }
    }

    fn font_for(&self, c: char, face: Face) -> Option<usize> {
        let mut candidates = [font_of(face)].into_iter().chain(0..self.faces.len());
        candidates.find(|&font| self.faces[font].characters.map(c).is_some())
    }

    fn run(&self, text: &str, span: Range<usize>, font: usize) -> Run {
        let face = &self.faces[font].shaper;
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[span.clone()]);
        buffer.guess_segment_properties();
        let (direction, script) = (buffer.direction(), buffer.script());
        buffer.set_script(script);
        // Without ligatures, text that is copied from a PDF comes out as it went in.
        let features = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let mut plans = self.plans.borrow_mut();
        let plan = plans
            .entry((font, direction, script))
            .or_insert_with(|| ShapePlan::new(face, direction, Some(script), None, &features));
        let shaped = face.shape(buffer, ShapeOptions::new().plan(Some(plan)).features(&features));
        let starts: BTreeSet<usize> =
            shaped.glyph_infos().iter().map(|info| span.start + info.cluster as usize).collect();
        let em = |units: i32| units as f32 / face.units_per_em() as f32;
        let glyph = |(info, position): (&harfrust::GlyphInfo, &harfrust::GlyphPosition)| {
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

    fn shape_afresh(&self, text: &str, face: Face) -> ShapedText {
        let mut stretches: Vec<(Range<usize>, usize)> = Vec::new();
        let mut missing = Vec::new();
        for (at, c) in text.char_indices() {
            let found = self.font_for(c, face);
            missing.extend(found.is_none().then_some(c));
            let (end, font) = (at + c.len_utf8(), found.unwrap_or(font_of(face)));
            match stretches.last_mut() {
                Some((span, last_font)) if *last_font == font => span.end = end,
                _ => stretches.push((at..end, font)),
            }
        }
        let runs: Vec<Run> = stretches.into_iter().map(|(span, font)| self.run(text, span, font)).collect();
        ShapedText { width: runs.iter().map(|run| run.width).sum(), runs, missing }
    }

    pub(super) fn shape(&self, text: &str, face: Face) -> Arc<ShapedText> {
        let font = font_of(face);
        if let Some(known) = self.shaped.borrow()[font].get(text) {
            return known.clone();
        }
        let known = self.fonts.shaped()[font].get_key_value(text).map(|(text, shaped)| (text.clone(), shaped.clone()));
        let (text, shaped) = known.unwrap_or_else(|| {
            let (text, shaped) = (Arc::<str>::from(text), Arc::new(self.shape_afresh(text, face)));
            self.fonts.shaped()[font].insert(text.clone(), shaped.clone());
            (text, shaped)
        });
        self.missing.borrow_mut().extend(&shaped.missing);
        self.shaped.borrow_mut()[font].insert(text, shaped.clone());
        shaped
    }
}

impl Measure for Typesetter<'_> {
    fn width(&self, text: &str, pen: TextStyle) -> f32 {
        // Layout asks this millions of times, and counting a reference that other threads share is slow.
        let known = self.shaped.borrow()[font_of(pen.face)].get(text).map(|shaped| shaped.width);
        known.unwrap_or_else(|| self.shape(text, pen.face).width) * pen.size
    }

    fn syllables<'w>(&self, word: &'w str) -> Vec<&'w str> {
        let parts = word.split_inclusive('-');
        match self.language {
            Some(language) => parts.flat_map(|part| hypher::hyphenate(part, language)).collect(),
            None => parts.collect(),
        }
    }
}
