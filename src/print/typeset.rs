//! This module shapes and measures text in the fonts that PDFs embed.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use harfrust::{Direction, Feature, FontRef, Script, ShapeOptions, ShapePlan, Shaper, ShaperData, Tag, UnicodeBuffer};
use rustc_hash::FxHashMap;
use skrifa::MetadataProvider;
use skrifa::charmap::Charmap;

use crate::engine::fault::{Checked, Place, Remarks, all};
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
pub(crate) struct Fonts(Vec<Font>);

impl Fonts {
    pub fn new(files: Vec<FontFile>) -> Checked<Self> {
        all(files.into_iter().map(Font::new)).map(Self)
    }

    pub(super) fn embeddable(&self, index: usize) -> krilla::text::Font {
        self.0[index].embeddable.clone()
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
    shaped: RefCell<[FxHashMap<String, Arc<[Run]>>; FACE_FILES.len()]>,
    missing: RefCell<BTreeSet<char>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        let read = |own: &'a Font| {
            let font = FontRef::from_index(&own.bytes, 0).ok()?;
            Some(ParsedFont { characters: font.charmap(), shaper: own.shaping.shaper(&font).build(), font })
        };
        let faces = fonts.0.iter().filter_map(read).collect();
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

    fn font_for(&self, c: char, face: Face) -> usize {
        let mut candidates = [font_of(face)].into_iter().chain(0..self.faces.len());
        candidates.find(|&font| self.faces[font].characters.map(c).is_some()).unwrap_or_else(|| {
            self.missing.borrow_mut().insert(c);
            font_of(face)
        })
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

    pub(super) fn shape(&self, text: &str, face: Face) -> Arc<[Run]> {
        if let Some(known) = self.shaped.borrow()[font_of(face)].get(text) {
            return known.clone();
        }
        let mut stretches: Vec<(Range<usize>, usize)> = Vec::new();
        for (at, c) in text.char_indices() {
            let (end, font) = (at + c.len_utf8(), self.font_for(c, face));
            match stretches.last_mut() {
                Some((span, last_font)) if *last_font == font => span.end = end,
                _ => stretches.push((at..end, font)),
            }
        }
        let runs: Arc<[Run]> = stretches.into_iter().map(|(span, font)| self.run(text, span, font)).collect();
        self.shaped.borrow_mut()[font_of(face)].insert(text.to_owned(), runs.clone());
        runs
    }
}

impl Measure for Typesetter<'_> {
    fn width(&self, text: &str, pen: TextStyle) -> f32 {
        self.shape(text, pen.face).iter().map(|run| run.width).sum::<f32>() * pen.size
    }

    fn syllables<'w>(&self, word: &'w str) -> Vec<&'w str> {
        let parts = word.split_inclusive('-');
        match self.language {
            Some(language) => parts.flat_map(|part| hypher::hyphenate(part, language)).collect(),
            None => parts.collect(),
        }
    }
}
