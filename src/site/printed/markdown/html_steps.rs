//! This module takes the steps that the raw HTML of a printed text asks for.

use std::ops::Range;

use super::html::{self, Step};
use super::reader::Reader;
use crate::engine::fault::Checked;
use crate::engine::table::word;
use crate::print::sheet::Content;
use crate::print::sheet::text::Passage;

impl Reader<'_, '_> {
    /// Returns whether an HTML element of this `name` ends somewhere after the position `start`.
    fn has_end_tag(&mut self, name: &str, start: usize) -> bool {
        let find_last = || self.text.to_ascii_lowercase().rfind(&format!("</{name}"));
        *self.last_end_tags.entry(name.to_owned()).or_insert_with(find_last) > Some(start)
    }

    fn html_step(&mut self, step: Step, span: &Range<usize>) -> Checked<()> {
        match step {
            Step::EndSkip(name) => _ = self.skipped_element.take_if(|skipped| *skipped == name),
            _ if self.skipped_element.is_some() => {}
            Step::Words(words) => self.builder.words(&words),
            Step::Open(style) => self.builder.open_style(style),
            Step::Close(style) => self.builder.close_style(style),
            Step::LineBreak => self.builder.line_break(),
            Step::OpenHeading(level) => self.open_heading(level),
            Step::CloseHeading => self.builder.close_heading(),
            Step::Picture { address, description } => self.picture(&address, description, span)?,
            Step::Skip { name, is_seen } => {
                if is_seen {
                    self.leave_out(&format!("HTML's `<{name}>`"), &word("paper.on_screen"), span);
                }
                // An element that never ends must not take the rest of the text with it.
                self.skipped_element = self.has_end_tag(&name, span.start).then_some(name);
            }
            Step::Item if !self.builder.is_in_running_text() => self.builder.line_break(),
            _ if !self.builder.is_in_running_text() => self.builder.words(" "),
            Step::EndParagraph => self.builder.end_paragraph(),
            Step::Rule => self.builder.block(Content::Text(vec![Passage::Rule])),
            Step::NewSide => self.builder.block(Content::Break),
            Step::OpenList { is_numbered } => self.builder.open_list(is_numbered.then_some(1)),
            Step::CloseList => self.builder.close_list(),
            Step::Item => self.builder.start_item(),
        }
        Ok(())
    }

    pub fn html(&mut self, html: &str, span: &Range<usize>) -> Checked<()> {
        html::steps(html).into_iter().try_for_each(|step| self.html_step(step, span))
    }
}
