//! This module gives a drawing the book's own colour, or turns it into black ink.

use std::sync::Arc;

use crate::engine::render::drawing::{Drawing, Face, Image, Ink, Role, Shape, TextStyle};
use crate::engine::scenario::sheet::Toner;

/// In black, the bars of a chart are outlines, told apart by their dashes.
const BAR_DASHES: [&[f32]; 4] = [&[], &[4.0, 2.0], &[1.0, 2.0], &[6.0, 2.0, 1.0, 2.0]];

/// The branding is a book's own accent colour and logo. Sheets, pictures and pages use them if the configuration gives
/// any.
#[derive(Debug, Clone, Default)]
pub(crate) struct Branding {
    pub accent: Option<u32>,
    pub logo: Option<Arc<Image>>,
}

/// Returns the contrast of a colour against the site's paper, as WCAG measures it.
pub(crate) fn contrast(rgb: u32) -> f64 {
    const PAPER: f64 = 0.973;
    #[expect(clippy::disallowed_methods, reason = "it only decides whether a colour is accepted")]
    let linear = |share: f64| if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) };
    let [_, red, green, blue] = rgb.to_be_bytes().map(|byte| linear(f64::from(byte) / 255.0));
    (PAPER + 0.05) / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
}

fn blackened(ink: Ink) -> Ink {
    match ink {
        Ink::Paper => ink,
        Ink::Grid => Ink::Own(0xb0b0b0),
        _ => Ink::Own(0),
    }
}

impl Branding {
    /// Tells whether the accent is mostly red. A chart's first series takes the accent and its second is orange, so the
    /// second then takes the first's usual colour.
    pub fn has_warm_accent(&self) -> bool {
        self.accent.map(u32::to_be_bytes).is_some_and(|[_, red, green, blue]| red > green && red > blue)
    }

    fn in_colour(&self, mut shape: Shape) -> Shape {
        if let Shape::Box { ink, .. }
        | Shape::Line { ink, .. }
        | Shape::Area { ink, .. }
        | Shape::Label { pen: TextStyle { ink, .. }, .. } = &mut shape
            && let Some(accent) = self.accent
        {
            *ink = match *ink {
                Ink::Accent | Ink::Series(0) => Ink::Own(accent),
                Ink::Series(1) if self.has_warm_accent() => Ink::Own(Ink::Series(0).rgb()),
                other => other,
            };
        }
        shape
    }

    /// Returns a shape as black ink prints it, or `None` for a fill that black ink does without.
    fn in_black(mut shape: Shape) -> Option<Shape> {
        match &mut shape {
            &mut Shape::Box { corner: (x, y), size: (width, height), ink: Ink::Series(series) } => {
                let points = vec![(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)];
                return Some(Shape::Line {
                    points,
                    width: 0.6,
                    ink: Ink::Own(0),
                    dashes: BAR_DASHES[series % BAR_DASHES.len()],
                });
            }
            Shape::Box { .. } | Shape::Area { ink: Ink::Land(..), .. } => return None,
            Shape::Line { ink, .. } | Shape::Area { ink, .. } => *ink = blackened(*ink),
            Shape::Label { pen, .. } => {
                let face = if pen.ink == Ink::Likely { Face::Bold } else { pen.face };
                *pen = TextStyle { face, ink: blackened(pen.ink), ..*pen };
            }
            Shape::Image { image, .. } => *image = image.grey.clone()?,
            Shape::Open(_) | Shape::Close => {}
        }
        Some(shape)
    }

    /// Returns a `drawing` in one ink. Every drawing is made for both inks, and gets one here.
    pub fn print(&self, drawing: &Drawing, toner: Toner) -> Drawing {
        let unwanted = if toner == Toner::Black { Role::OnlyInColour } else { Role::OnlyInBlack };
        let mut printed = Drawing::new(drawing.width, drawing.height);
        let mut depth_in_unwanted = 0;
        for shape in &drawing.shapes {
            match shape {
                Shape::Open(role) if depth_in_unwanted > 0 || *role == unwanted => depth_in_unwanted += 1,
                Shape::Close if depth_in_unwanted > 0 => depth_in_unwanted -= 1,
                _ if depth_in_unwanted > 0 => {}
                _ if toner == Toner::Black => printed.shapes.extend(Self::in_black(shape.clone())),
                _ => printed.shapes.push(self.in_colour(shape.clone())),
            }
        }
        printed
    }
}
