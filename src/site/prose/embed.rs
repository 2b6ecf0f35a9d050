//! This module reads image syntax that stands for a table, a chart, a sheet or a figure.

use std::ops::Range;

use pulldown_cmark::TagEnd;
use strum::{IntoStaticStr, VariantArray};

use super::attributes::Attributes;
use crate::engine::fault::{Checked, Fault, Place, Remarks};
use crate::engine::input::syntax::Node;
use crate::engine::scenario::names::{is_scenario, stem, title_from};
use crate::engine::scenario::reference::Reference;
use crate::export::heading_anchor;
use crate::site::paths;

/// The form says how an embed is shown. The image's title asks for it, as in `![](risk.yaml#conquest "chart")`.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Form {
    Table,
    Chart,
    Sheet,
    Booklet,
    Changes,
    Figure,
    Exact,
    Calculator,
    Playground,
}

/// An embed is an image in Markdown that names a scenario, such as `![](risk.yaml#conquest)`. A table, a chart, a
/// figure or the like takes its place.
#[derive(Debug, Clone)]
pub(crate) struct Embed {
    pub reference: Reference,
    pub form: Form,
    pub caption: Option<String>,
    pub anchor: String,
}

pub(crate) fn is_embed(address: &str) -> bool {
    let file = address.split('#').next().unwrap_or(address);
    is_scenario(file) && !paths::is_external(address)
}

/// Returns whether Markdown allows a table at a place. `open` are the elements around a place, the innermost last.
pub(crate) fn has_room_for_a_block(open: &[TagEnd]) -> bool {
    matches!(open.last(), Some(TagEnd::Paragraph | TagEnd::Item)) && !open.contains(&TagEnd::FootnoteDefinition)
}

impl Embed {
    pub(crate) fn read(address: &str, title: &str, caption: String, place: &Place, remarks: &Remarks) -> Checked<Self> {
        let reference = Reference::parse(address, place.clone())?;
        let form = match title {
            "" if reference.cell.is_some() => Form::Figure,
            "" => Form::Table,
            _ => Node::word(title).at(place.clone()).choice("way to embed")?,
        };
        let file_anchor = || heading_anchor(&title_from(stem(&reference.file)));
        let anchor = match form {
            Form::Playground => "playground".to_owned(),
            // A ruleset's name is not meant for readers.
            Form::Changes => "changes".to_owned(),
            _ => reference.table.clone().unwrap_or_else(file_anchor),
        };
        let embed = Self { reference, form, caption: Some(caption).filter(|caption| !caption.is_empty()), anchor };
        if embed.is_block() == embed.reference.cell.is_some() {
            let help = "`file.yaml#table/row/column` is a figure, and may be \"exact\"; \
                        `file.yaml#table` is a table, or its \"chart\"";
            return Err(place.fault(format!("this reference cannot be shown as \"{title}\"")).help(help).into());
        }
        if embed.caption.is_some() && !embed.is_block() {
            remarks.note(place.fault("a single figure has no caption").help("leave the `[]` empty"));
        }
        if matches!(form, Form::Sheet | Form::Booklet | Form::Changes) && embed.reference.table.is_some() {
            let cause = format!("this shows the whole file's {}", <&str>::from(form));
            remarks.note(place.fault(cause).help("leave out the `#` and the table's id"));
        }
        Ok(embed)
    }

    /// Makes the `attributes` after the embed a part of its `span`, so that they are not left as text.
    pub fn take_attributes(&mut self, attributes: Option<Attributes>, span: &mut Range<usize>) {
        let Some(Attributes { end, id, .. }) = attributes.filter(|list| list.is_attached || self.is_block()) else {
            return;
        };
        span.end = end;
        if let Some(id) = id {
            self.anchor = id;
        }
    }

    pub fn has_no_room(&self) -> Fault {
        let cause = "a table, chart or sheet cannot stand inside a heading, link, emphasis, footnote or cell";
        self.reference.place.fault(cause).help("give it a paragraph of its own")
    }

    pub fn is_block(&self) -> bool {
        !matches!(self.form, Form::Figure | Form::Exact)
    }
}
