//! This module binds laid-out parts into a booklet, with a cover, contents and page numbers.

mod contents;
mod cover;

pub(crate) use self::cover::Cover;
use super::Paper;
use super::sheet::Composition;
use super::typeset::{Fonts, Typesetter};
use crate::engine::fault::{Checked, Place, all};
use crate::engine::parallel;
use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Role, TextStyle};
use crate::engine::render::language::Language;
use crate::engine::scenario::sheet::Orientation;

/// A page's number has its middle this far above the paper's edge, which is below a sheet's foot.
const NUMBER_HEIGHT: f32 = 22.0;

/// This is all that a booklet shows in one language, before it is laid out for a size of paper.
pub(crate) struct BookletComposition<'a> {
    pub title: String,
    pub cover: Option<Cover>,
    pub has_contents: bool,
    pub parts: Vec<Composition<'a>>,
    pub language: &'a Language,
    pub place: Place,
}

fn draw_number(page: &mut Drawing, number: usize) {
    let (middle, pen) =
        ((page.width / 2.0, page.height - NUMBER_HEIGHT), TextStyle::new(Face::Regular, 9.0, Ink::Text));
    page.group(Role::Decoration, |page| page.label(middle, &number.to_string(), pen, Align::Middle));
}

impl BookletComposition<'_> {
    /// Draws all pages. They are numbered as a PDF's viewer counts them, so the cover is the first.
    pub fn lay_out(&self, paper: Paper, fonts: &Fonts) -> Checked<Vec<Drawing>> {
        let new_typesetter = || Typesetter::new(fonts).with_language(&self.language.code);
        let lay_out = |typesetter: &mut Typesetter<'_>, part: &Composition<'_>| {
            part.lay_out(paper.size(part.orientation), typesetter)
        };
        let parts: Vec<_> = parallel::map_with_cache(&self.parts, new_typesetter, lay_out);
        let body: Vec<Drawing> = all(parts)?.into_iter().flatten().collect();

        let (size, typesetter) = (paper.size(Orientation::Portrait), new_typesetter());
        let cover = self.cover.as_ref().map(|cover| cover.draw(&self.title, size, &typesetter, &self.place));
        let mut pages = Vec::from_iter(cover.transpose()?);
        let covers = pages.len();
        let title = if self.cover.is_some() { self.language.word("site.contents") } else { self.title.as_str().into() };
        if self.has_contents {
            pages.extend(contents::draw(&title, &body, covers, size, &typesetter));
        }
        pages.extend(body);
        for (index, page) in pages.iter_mut().enumerate().skip(covers) {
            draw_number(page, index + 1);
        }
        Ok(pages)
    }
}
