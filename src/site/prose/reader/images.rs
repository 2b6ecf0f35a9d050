//! This module reads what a page shows as a picture or in place of one: images, embeds, the labels of variables, and
//! formulas.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::state::{Buffered, Reader};
use crate::engine::fault::Checked;
use crate::site::paths;
use crate::site::prose::parsed::{GAP, Gap, GapContent, Image, Link};
use crate::site::prose::{Attributes, Embed, Formula, formula, has_room_for_a_block, is_embed};

impl<'a> Reader<'a, '_> {
    fn label(&mut self, label: String, span: Range<usize>) {
        self.heading.iter_mut().for_each(|heading| heading.text.push_str(&label));
        self.add_to_search(&label);
        self.leave_gap(GapContent::Label(label.into()), span);
    }

    pub(super) fn close_leaf(&mut self, leaf: Buffered<'a>, end: Event<'a>) {
        let place = self.prose.place(&leaf.span);
        if let Some((Event::Start(Tag::Image { dest_url, .. }), page)) = leaf.events.first().zip(self.generated)
            && let Some(label) = page.label(dest_url, &place)
        {
            return match label {
                Ok(label) => self.label(label, leaf.span),
                Err(error) => self.faults.push(error),
            };
        }
        self.heading.iter_mut().for_each(|heading| heading.has_more_than_text = true);
        match leaf.events.first() {
            Some(Event::Start(Tag::Image { dest_url, title, .. })) if is_embed(dest_url) => {
                let embed = Embed::read(&self.address(dest_url, &leaf.span), title, leaf.text, &place, self.remarks);
                let placed = embed.and_then(|embed| self.embed(embed, leaf.span));
                return self.faults.extend(placed.err());
            }
            Some(Event::Start(Tag::Image { dest_url, title, link_type, .. })) if !paths::is_external(dest_url) => {
                let text_end = self.read_to.unwrap_or(0).max(leaf.span.start + "![".len());
                let tail = text_end..self.end_of_link(*link_type, &leaf.span);
                let link = Link { address: self.address(dest_url, &leaf.span), title: (**title).into(), tail };
                self.add_to_search(&leaf.text);
                let image = Image { link, alternative_text: leaf.text };
                return self.leave_gap(GapContent::Image(Box::new(image)), leaf.span);
            }
            Some(Event::Start(Tag::Image { dest_url, .. })) if !dest_url.starts_with("data:") => {
                let warning = place.fault("this image is loaded from another host");
                self.remarks.warn(warning.help("copy it into `content/`, so that the site works offline"));
            }
            Some(Event::Start(Tag::CodeBlock(_))) => {
                match formula::mathml(&leaf.text, true, &self.prose.source, &leaf.span) {
                    Ok(mathml) => {
                        return self.set(Formula {
                            latex: leaf.text,
                            mathml,
                            is_display: true,
                            has_room: true,
                            span: None,
                        });
                    }
                    Err(_) => self.remarks.note(place.fault("this formula cannot be set, so it is shown as code")),
                }
            }
            _ => {}
        }
        self.add_to_search(&leaf.text);
        leaf.events.into_iter().chain([end]).for_each(|event| self.write(event));
    }

    fn embed(&mut self, mut embed: Embed, mut span: Range<usize>) -> Checked<()> {
        embed.take_attributes(Attributes::after(&self.prose.source.text, span.end, &self.open), &mut span);
        self.embed_end = span.end;
        self.has_introduction |= self.prose.sections.len() == 1;
        if !embed.is_block() {
            self.add_to_search(GAP.encode_utf8(&mut [0]));
        } else if !has_room_for_a_block(&self.open) {
            return Err(embed.has_no_room().into());
        }
        let breaks_paragraph = embed.is_block() && self.open.last() == Some(&TagEnd::Paragraph);
        let [before, after] = if breaks_paragraph { ["</p>", "<p>"] } else { ["", ""] };
        self.prose.gaps.push(Gap { content: GapContent::Embed(Box::new(embed)), span });
        self.write_html(format!("{before}{GAP}{after}"));
        Ok(())
    }

    pub(super) fn formula(&mut self, inside: &str, is_display: bool, span: Range<usize>) {
        let in_backticks = inside.strip_prefix('`').and_then(|inside| inside.strip_suffix('`'));
        let latex = in_backticks.unwrap_or(inside).to_owned();
        match formula::mathml(&latex, is_display, &self.prose.source, &span) {
            Ok(mathml) => self.set(Formula {
                latex,
                mathml,
                is_display,
                has_room: has_room_for_a_block(&self.open),
                span: Some(span),
            }),
            Err(error) => self.faults.push(error),
        }
    }

    fn set(&mut self, formula: Formula) {
        self.heading.iter_mut().for_each(|heading| heading.has_more_than_text = true);
        match (&self.heading, formula.is_display) {
            (Some(_), _) => self.add_to_search(&formula.text()),
            (None, false) => self.add_to_search(&formula.on_one_line()),
            (None, true) => self.add_to_search(&format!(" {} ", formula.on_one_line())),
        }
        self.write_html(match formula.is_display {
            true => format!("<span class=\"formula\" tabindex=\"0\">{}</span>", formula.mathml),
            false => formula.mathml.clone(),
        });
        self.prose.formulas.push(formula);
    }
}
