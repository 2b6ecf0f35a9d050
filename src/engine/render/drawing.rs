//! Boxes, lines and labels on a plane, in points. Charts and sheets are drawn once, for both SVG and PDF.

use std::sync::Arc;

use super::view::SHADES;

/// The colour of a shape, named by its purpose, so that a theme or black-and-white print can change it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Ink {
    Text,
    Muted,
    Grid,
    Accent,
    /// A step on the scale that shades a cell by its chance.
    Shade(u8),
    /// The colour of a chart's series with this number.
    Series(usize),
    Paper,
    /// The colour of a chance of a half or more. Without colour, weight marks it.
    Likely,
    /// A colour that the user has chosen, as RGB.
    Own(u32),
    /// A continent's colour, and whether it is in the background.
    Land(usize, bool),
}

/// The colours of [`Ink::Shade`]. They are one hue that darkens in even steps, so that they survive greyscale and
/// colour blindness. `style.css` has the same.
const SCALE: [u32; SHADES as usize] =
    [0xfdfbf5, 0xf3f7ee, 0xe8f2e7, 0xdcede1, 0xcfe8dc, 0xc1e2d8, 0xb2dbd5, 0xa3d4d3, 0x94cdd2, 0x86c5d2];
pub(super) const SERIES: [u32; 6] = [0x14606e, 0xb8501e, 0x5a4a9c, 0x4d7a22, 0x23201c, 0xa83268];

/// Yellow, orange, blue, brown, green and purple, as players know the continents. Each in full, and faint.
const LANDS: [[u32; 2]; 6] = [
    [0xf2d969, 0xfbf4d5],
    [0xf3ab7c, 0xfce7d9],
    [0x93c4e6, 0xe0eef8],
    [0xd2b283, 0xf2e9db],
    [0xa5d08c, 0xe5f2de],
    [0xcfa6d8, 0xf1e5f4],
];

impl Ink {
    pub fn rgb(self) -> u32 {
        match self {
            Self::Text | Self::Likely => 0x1c1a17,
            Self::Own(rgb) => rgb,
            Self::Muted => 0x504b44,
            Self::Grid => 0xd5d0c5,
            Self::Accent => 0x14606e,
            Self::Shade(shade) => SCALE[usize::from(shade)],
            Self::Series(series) => SERIES[series % SERIES.len()],
            Self::Paper => 0xffffff,
            Self::Land(continent, is_faint) => LANDS[continent % LANDS.len()][usize::from(is_faint)],
        }
    }
}

/// The font that a text is set in: the body font, its bold and italics, or the font of titles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    Title,
    Italic,
    BoldItalic,
}

/// The style of a text: its font, its size in points, and its colour.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TextStyle {
    pub face: Face,
    pub size: f32,
    pub ink: Ink,
}

impl TextStyle {
    pub fn new(face: Face, size: f32, ink: Ink) -> Self {
        Self { face, size, ink }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.22
    }

    /// Returns the distance from the middle of a line down to its baseline.
    pub fn drop(self) -> f32 {
        self.size * 0.32
    }
}

/// Says which part of a label stands at its position.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
    /// The label starts there and reads upwards.
    Upright,
}

impl Align {
    /// Returns the share of a label's width that lies before its position.
    pub fn share(self) -> f32 {
        match self {
            Self::Start | Self::Upright => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

/// A position in a drawing as x and y from the upper left corner, or a size as width and height.
pub(crate) type Point = (f32, f32);

/// Rounds a length to the hundredth of a point. Further digits would only lengthen a file.
pub(crate) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

/// A PNG or a JPEG that a drawing can show, such as a logo. Its size is in pixels.
#[derive(Debug)]
pub(crate) struct Image {
    pub width: u32,
    pub height: u32,
    pub bytes: Vec<u8>,
    pub is_jpeg: bool,
    /// The file as a `data:` address, for SVG.
    pub address: String,
    /// The same in grey, for black ink. That one has none of its own.
    pub grey: Option<Arc<Image>>,
}

/// The meaning of a group of shapes. It tags the group for a screen reader, or shows it only in colour or only in
/// black.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Role {
    /// A heading with its words. A title has the rank 0, and lesser headings have higher ones.
    Heading {
        rank: u8,
        text: String,
    },
    Paragraph,
    Table,
    Caption,
    Row,
    ColumnHeading,
    RowHeading,
    Cell,
    /// A picture, with what it shows in words.
    Figure(String),
    Contents,
    ContentsEntry,
    /// Shapes that lead to the page of this index. The rectangle is on the finished page, and is never moved.
    Link {
        page: usize,
        corner: Point,
        size: Point,
    },
    /// Shapes that are not read out.
    Decoration,
    OnlyInColour,
    OnlyInBlack,
}

/// One element of a [`Drawing`], or the start or end of a group of them.
#[derive(Debug, Clone)]
pub(crate) enum Shape {
    /// Starts a group, which `Close` ends.
    Open(Role),
    Close,
    Image {
        corner: Point,
        size: Point,
        image: Arc<Image>,
    },
    Box {
        corner: Point,
        size: Point,
        ink: Ink,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        ink: Ink,
        dashes: &'static [f32],
    },
    /// A filled outline. A page can tell by its `name`, if it has one, that it was tapped.
    Area {
        points: Vec<Point>,
        ink: Ink,
        name: String,
    },
    /// A line of text, whose position `at` is on the baseline.
    Label {
        at: Point,
        text: String,
        pen: TextStyle,
        align: Align,
    },
}

/// A picture as a list of shapes in the order in which they are painted. It is what the writers of SVG, PDF and PNG are
/// given.
#[derive(Debug, Clone, Default)]
pub(crate) struct Drawing {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub fn group(&mut self, role: Role, draw: impl FnOnce(&mut Self)) {
        self.shapes.push(Shape::Open(role));
        draw(self);
        self.shapes.push(Shape::Close);
    }

    pub fn grouped(mut self, role: Role) -> Self {
        self.shapes.insert(0, Shape::Open(role));
        self.shapes.push(Shape::Close);
        self
    }

    pub fn fill(&mut self, corner: Point, size: Point, ink: Ink) {
        self.shapes.push(Shape::Box { corner, size, ink });
    }

    /// Draws a straight line.
    pub fn rule(&mut self, from: Point, to: Point, width: f32, ink: Ink) {
        self.shapes.push(Shape::Line { points: vec![from, to], width, ink, dashes: &[] });
    }

    /// Draws one line of text. `at` is in the middle of the line's height.
    pub fn label(&mut self, at: Point, text: &str, pen: TextStyle, align: Align) {
        let at = if align == Align::Upright { (at.0 + pen.drop(), at.1) } else { (at.0, at.1 + pen.drop()) };
        if !text.is_empty() {
            self.shapes.push(Shape::Label { at, text: text.to_owned(), pen, align });
        }
    }

    /// Sets lines of text below what is there, and grows by them.
    pub fn append_lines(&mut self, lines: &[String], pen: TextStyle) {
        for line in lines {
            self.label((0.0, self.height + pen.line_height() / 2.0), line, pen, Align::Start);
            self.height += pen.line_height();
        }
    }

    /// Puts another drawing below what is there, and grows by it.
    pub fn append(&mut self, other: Self) {
        let top = self.height;
        self.height += other.height;
        self.place(other, (0.0, top));
    }

    /// Adds the shapes of another drawing, moved by `x` and `y`.
    pub fn place(&mut self, other: Self, (x, y): Point) {
        let shift = |point: &mut Point| *point = (point.0 + x, point.1 + y);
        self.shapes.extend(other.shapes.into_iter().map(|mut shape| {
            match &mut shape {
                Shape::Open(_) | Shape::Close => {}
                Shape::Box { corner: at, .. } | Shape::Image { corner: at, .. } | Shape::Label { at, .. } => shift(at),
                Shape::Line { points, .. } | Shape::Area { points, .. } => points.iter_mut().for_each(shift),
            }
            shape
        }));
    }
}
