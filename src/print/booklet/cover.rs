//! This module draws a booklet's cover.

use crate::engine::fault::{Checked, Place};
use crate::engine::render::drawing::{Drawing, Face, Ink, Point, Role, TextStyle};
use crate::engine::render::measure::Measure;
use crate::print::headings::TITLE;
use crate::print::sheet::Picture;
use crate::print::sheet::pens::{Density, Pens};
use crate::print::sheet::text::{self, Passage};

const MARGIN: f32 = 72.0;
const GAP: f32 = 30.0;
/// The title and the text have these sizes of type if there is room, and otherwise this share of them.
const TITLE_TYPE: f32 = 34.0;
const TEXT_TYPE: f32 = 14.0;
const SCALES: [f32; 4] = [1.0, 0.85, 0.7, 0.55];

/// This is what stands on a cover besides the title.
pub(crate) struct Cover {
    pub picture: Option<Picture>,
    pub text: Vec<Passage>,
}

impl Cover {
    /// Draws the picture, the title and the text one below the other.
    fn content(&self, title: &str, width: f32, scale: f32, measure: &dyn Measure) -> Drawing {
        const TALLEST_PICTURE: f32 = 190.0;
        let mut content = Drawing::new(width, 0.0);
        if let Some(picture) = &self.picture {
            content.append(picture.draw(picture.preferred_width(TALLEST_PICTURE * scale).min(width)));
            content.height += GAP * scale;
        }
        let pen = TextStyle::new(Face::Title, TITLE_TYPE * scale, Ink::Text);
        let role = Role::Heading { rank: TITLE, text: title.to_owned() };
        content.group(role, |content| content.append_lines(&measure.wrap(title, pen, width), pen));
        content.height += GAP * scale / 2.0;
        content.rule((0.0, content.height), (width, content.height), 2.0, Ink::Accent);
        content.height += GAP * scale * 0.6;
        let pens = Pens { leading: 0.3, ..Pens::new(measure, TEXT_TYPE * scale, Density::Normal) };
        content.append(text::joined(&text::strips(&self.text, &pens, width)));
        content
    }

    /// Draws the cover on paper of this `size`. `place` is blamed if it does not fit.
    pub(super) fn draw(&self, title: &str, size: Point, measure: &dyn Measure, place: &Place) -> Checked<Drawing> {
        let (width, height) = (size.0 - 2.0 * MARGIN, size.1 - 2.0 * MARGIN);
        let mut attempts = SCALES.into_iter().map(|scale| self.content(title, width, scale, measure));
        let Some(content) = attempts.find(|content| content.height <= height) else {
            let help = "shorten its text or give its picture a smaller `width`, and make the rest a part";
            return place.fault("this booklet's cover does not fit one page").refuse(help);
        };
        let mut page = Drawing::new(size.0, size.1);
        // What stands a little above the middle looks centred.
        let top = MARGIN + (height - content.height) * 0.35;
        page.place(content, (MARGIN, top));
        Ok(page)
    }
}
