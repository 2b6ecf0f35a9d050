//! This module reads the image syntax of a printed text: pictures, embeds and the labels of variables.

use std::ops::Range;

use pulldown_cmark::TagEnd;

use super::reader::{Origin, Reader};
use crate::engine::fault::Checked;
use crate::engine::scenario::block::is_picture;
use crate::engine::scenario::reference::decoded;
use crate::engine::table::{Text, phrase};
use crate::print::sheet::{Content, Picture};
use crate::site::paths;
use crate::site::printed::files::BoundPage;
use crate::site::printed::inserts::Insert;
use crate::site::prose::{self, Attributes, Embed};

impl Reader<'_, '_> {
    pub fn picture(&mut self, address: &str, description: String, span: &Range<usize>) -> Checked<()> {
        let path = decoded(address.split(['#', '?']).next().unwrap_or(address));
        let obstacle = if paths::is_external(address) {
            "a picture that is not a file of the book"
        } else if !is_picture(&path) {
            "a picture that is neither a PNG nor a JPEG"
        } else if !self.builder.is_in_running_text() {
            "a picture in a heading or a cell"
        } else {
            let image = self.composer.image(self.file_name(), &path, &self.place(span))?;
            self.builder.block(Content::Picture(Picture { image, description, millimetres: None }));
            return Ok(());
        };
        let key = if description.is_empty() { "paper.picture" } else { "paper.picture_of" };
        self.leave_out(obstacle, &phrase(key, [Text::plain(description)]), span);
        Ok(())
    }

    fn embed(&mut self, mut embed: Embed, mut span: Range<usize>) -> Checked<()> {
        if self.builder.is_in_running_text() {
            embed.take_attributes(Attributes::after(self.text, span.end, &[]), &mut span);
        }
        self.embed_end = span.end;
        match self.composer.insert(self.file_name(), &embed)? {
            Insert::Words(words) => self.builder.words(&words),
            Insert::Block(_) if !self.builder.is_in_running_text() => return Err(embed.has_no_room().into()),
            Insert::Block(content) => self.builder.block(*content),
            Insert::LeftOut(name) => {
                let what = format!("a {}", <&str>::from(embed.form));
                self.leave_out(&what, &phrase("paper.named_on_screen", [Text::plain(name)]), &span);
            }
        }
        Ok(())
    }

    /// Reads image syntax, which stands for a variable's label, an embed or a picture.
    pub fn image(&mut self, address: &str, title: &str, span: Range<usize>) -> Checked<()> {
        let (caption, place) = (self.text_until(TagEnd::Image), self.place(&span));
        let mut address = address.to_owned();
        if let Origin::Page(BoundPage { generated: Some(page), prose }) = self.origin {
            if let Some(label) = page.label(&address, &place) {
                self.builder.words(&label?);
                return Ok(());
            }
            address = page.address(&address, &prose.name, &place)?;
        }
        // A block may name its own scenario's tables without the file.
        let is_file = paths::is_external(&address) || mime_guess::from_path(&address).first().is_some();
        let names_own_table = matches!(self.origin, Origin::Block(..)) && !is_file;
        if prose::is_embed(&address) || names_own_table {
            return self.embed(Embed::read(&address, title, caption, &place, self.composer.remarks)?, span);
        }
        self.picture(&address, caption, &span)
    }
}
