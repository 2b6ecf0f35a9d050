//! Boxes, lines and labels on a plane, in points. Charts and sheets are drawn once, for both SVG and PDF.

use std::sync::Arc;

use super::view::SHADES;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Ink {
    Text,
    Muted,
    Grid,
    Accent,
    Shade(u8),
    Series(usize),
    Paper,
    /// That of a chance of a half or more. Without colour, weight marks it.
    Likely,
    Own(u32),
    /// A continent's colour, and whether it is in the background.
    Land(usize, bool),
}

/// One hue, darkening in even steps, so that it survives greyscale and colour blindness. `style.css` has the same.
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    Title,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Pen {
    pub face: Face,
    pub size: f32,
    pub ink: Ink,
}

impl Pen {
    pub fn new(face: Face, size: f32, ink: Ink) -> Self {
        Self { face, size, ink }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.22
    }

    /// From the middle of a line down to its baseline.
    pub fn drop(self) -> f32 {
        self.size * 0.32
    }
}

/// Which part of a label stands at its position.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
    /// It starts there and reads upwards.
    Upright,
}

impl Align {
    /// How much of a label lies before its position.
    pub fn share(self) -> f32 {
        match self {
            Self::Start | Self::Upright => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

pub(crate) type Point = (f32, f32);

#[derive(Debug)]
pub(crate) struct Image {
    pub width: u32,
    pub height: u32,
    pub png: Vec<u8>,
    /// The same as a `data:` address.
    pub address: String,
}

/// What a group of shapes is, for a screen reader or for the choice of ink.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Role {
    Title,
    Heading,
    Paragraph,
    Table,
    Caption,
    Row,
    ColumnHeading,
    RowHeading,
    Cell,
    /// With what it shows, in words.
    Figure(String),
    /// Is not read out.
    Decoration,
    OnlyInColour,
    OnlyInBlack,
}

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
    /// `at` is on the baseline.
    Label {
        at: Point,
        text: String,
        pen: Pen,
        align: Align,
    },
}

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

    pub fn rule(&mut self, from: Point, to: Point, width: f32, ink: Ink) {
        self.shapes.push(Shape::Line { points: vec![from, to], width, ink, dashes: &[] });
    }

    /// `at` is in the middle of the line's height.
    pub fn label(&mut self, at: Point, text: &str, pen: Pen, align: Align) {
        let at = if align == Align::Upright { (at.0 + pen.drop(), at.1) } else { (at.0, at.1 + pen.drop()) };
        if !text.is_empty() {
            self.shapes.push(Shape::Label { at, text: text.to_owned(), pen, align });
        }
    }

    /// Sets lines of text below what is there, and grows by them.
    pub fn append_lines(&mut self, lines: &[String], pen: Pen) {
        for line in lines {
            self.label((0.0, self.height + pen.line_height() / 2.0), line, pen, Align::Start);
            self.height += pen.line_height();
        }
    }

    pub fn append(&mut self, other: Self) {
        let top = self.height;
        self.height += other.height;
        self.place(other, (0.0, top));
    }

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
