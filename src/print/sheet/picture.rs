//! This module draws one table or chart with its title, notes and legend, as large as it needs to be.

use super::block::{self, Block};
use super::composition::{Composition, Content};
use super::margins;
use super::notes::Footnotes;
use super::pens::{Density, Pens};
use crate::engine::fault::{Checked, Place};
use crate::engine::limits::PICTURE_CELLS;
use crate::engine::render::drawing::Drawing;
use crate::engine::render::language::Language;
use crate::engine::render::measure::Measure;
use crate::print::branding::Branding;

const TYPE_SIZE: f32 = 12.0;
const MARGIN: f32 = 12.0;
const LOGO_HEIGHT: f32 = 24.0;
const CHART_WIDTH: f32 = 620.0;
/// Past this, wide headings are turned and labels wrap.
const COMFORTABLE_WIDTH: f32 = 1100.0;

pub(crate) fn picture(
    content: Content<'_>,
    language: &Language,
    branding: &Branding,
    measure: &dyn Measure,
    place: &Place,
) -> Checked<Drawing> {
    if let Content::Table(table, _) = &content
        && table.rows.len() * table.columns.len() > PICTURE_CELLS
    {
        let cause = format!(
            "{} × {} cells are past the limit of {PICTURE_CELLS} for a picture",
            table.rows.len(),
            table.columns.len()
        );
        return place.fault(cause).refuse("`keep` fewer rows and columns, draw its `--chart`, or use PDF");
    }
    let is_chart = matches!(content, Content::Chart(_));
    let sheet = Composition::of_items(String::new(), vec![content.into()], language, branding, place.clone());
    let (item, prepared) = (&sheet.rows[0][0][0], block::prepare(&sheet, measure)?);
    let block = Block::new((0, item), &prepared[0], &Footnotes::default(), language);

    let level = Pens { leading: 0.3, ..Pens::new(measure, TYPE_SIZE, Density::Normal) };
    let is_too_wide = block.width_range(&level).least > COMFORTABLE_WIDTH;
    let pens = if is_too_wide { Pens { density: Density::Compact, ..level } } else { level };
    let range = block.width_range(&pens);
    let width = if is_chart {
        CHART_WIDTH
    } else {
        (range.preferred * 1.1).clamp(30.0 * TYPE_SIZE, COMFORTABLE_WIDTH).max(range.least)
    };
    let mut inner = block.draw(&pens, width, block.max_growth(&pens) * 0.7);
    let foot_top = inner.height + 4.0;
    margins::append_legend(&mut inner, item.table().into_iter().filter(|_| !is_chart), language, &pens, width);
    if let Some(logo) = margins::logo(&sheet, LOGO_HEIGHT) {
        // A narrow picture has no room for it beside the legend.
        let top = if width < 45.0 * TYPE_SIZE { inner.height + 2.0 } else { foot_top };
        inner.height = inner.height.max(top + logo.height);
        inner.place(logo.clone(), (width - logo.width, top));
    }
    let mut picture = Drawing::new(width + 2.0 * MARGIN, inner.height + 2.0 * MARGIN);
    picture.place(inner, (MARGIN, MARGIN));
    Ok(picture)
}
