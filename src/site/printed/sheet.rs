//! This module composes a sheet from its blocks.

use std::borrow::Cow;

use super::composer::Composer;
use super::markdown::Origin;
use crate::engine::fault::{Checked, Place, all};
use crate::engine::scenario::block::{self, BREAK, Block, ImageFile};
use crate::engine::scenario::reference::Reference;
use crate::engine::scenario::sheet::Sheet;
use crate::engine::table::{NoteLength, Table};
use crate::print::headings::TITLE;
use crate::print::sheet::text::{Passage, Span};
use crate::print::sheet::{Composition, Content, Item, Picture, text};

/// Puts a block's `title` over the `items` that it has become.
fn with_title<'a>(mut items: Vec<Item<'a>>, title: Option<String>) -> Vec<Item<'a>> {
    match items.first_mut() {
        Some(first) if matches!(first.content, Content::Text(_) | Content::Picture(_)) => first.title = title,
        // A column needs an item, even if it is empty.
        Some(_) if title.is_none() => {}
        _ => items.insert(0, Item { title, content: Content::Text(Vec::new()) }),
    }
    items
}

impl<'a> Composer<'a> {
    /// Returns whether a `reference` in the scenario `from` is this `word`, and no table of it has that id.
    pub(super) fn is_keyword(&self, from: &str, reference: &Reference, word: &str) -> bool {
        let is_word = reference.table.as_ref().is_some_and(|id| id.eq_ignore_ascii_case(word));
        is_word && reference.file.is_empty() && self.scenarios.table(from, reference).is_err()
    }

    /// Sets the length of the notes of the tables in `rows`. The one that a sheet or a booklet has `asked` for comes
    /// first, then a table's own, and then that of the scenario `from`, which prints them.
    pub(super) fn set_note_length(&self, rows: &mut [Vec<Vec<Item<'a>>>], asked: Option<NoteLength>, from: &str) {
        let of_file = self.scenarios.get(from).and_then(|file| file.scenario.note_length);
        for item in rows.iter_mut().flatten().flatten() {
            let (Content::Table(table, _) | Content::Chart(table)) = &mut item.content else { continue };
            let length = asked.or(table.note_length).or(of_file);
            if table.note_length != length {
                table.to_mut().note_length = length;
            }
        }
    }

    pub(super) fn picture(&self, from: &str, file: &ImageFile) -> Checked<Picture> {
        let image = self.image(from, &self.language.say(&file.path), &file.place)?;
        let description = file.description.as_ref().map(|text| self.language.say(text)).unwrap_or_default();
        Ok(Picture { image, description, millimetres: file.millimetres })
    }

    /// Returns the table that a `block` refers to, with the block's `keep` and `title` applied.
    fn table_of_block(&self, from: &str, reference: &Reference, block: &Block) -> Checked<Cow<'a, Table>> {
        let mut table = Cow::Borrowed(self.scenarios.table(from, reference)?);
        if !block.keep.keeps_all() {
            table = Cow::Owned(block.keep.apply(table.into_owned())?);
        }
        if let Some(title) = &block.title {
            table.to_mut().retitle(title.clone());
        }
        Ok(table)
    }

    /// Returns the items of the page at `path`. Its title becomes a heading, and its other headings go one rank down.
    fn page(&self, from: &str, path: &str, place: &Place) -> Checked<Vec<Item<'a>>> {
        let name = self.file_name(from, path, place)?;
        let page = self.files.page(&name, None, self.language, place, self.remarks)?;
        let mut items = self.markdown(&page.prose.source.text[page.prose.start..], Origin::Page(&page))?;
        if let Some(title) = page.prose.settings.title.as_ref().filter(|_| page.prose.opening.is_none()) {
            let spans = vec![Span::plain(&self.language.say(title))];
            items.insert(0, Content::Text(vec![Passage::Heading { rank: TITLE, spans }]).into());
        }
        for item in &mut items {
            let Content::Text(passages) = &mut item.content else { continue };
            for passage in passages {
                if let Passage::Heading { rank, .. } = passage {
                    *rank += 1;
                }
            }
        }
        Ok(items)
    }

    /// Returns the items that a `block` of the scenario `from` shows, at least one.
    pub(super) fn items(&self, from: &str, block: &Block) -> Checked<Vec<Item<'a>>> {
        let title = block.title.as_ref().map(|title| self.language.say(title));
        let content = match &block.content {
            block::Content::Break => Content::Break,
            block::Content::Table { reference, .. } if self.is_keyword(from, reference, BREAK.name) => Content::Break,
            block::Content::Table { reference, blanks } => {
                Content::Table(self.table_of_block(from, reference, block)?, *blanks)
            }
            block::Content::Chart(reference) => self.chart(self.table_of_block(from, reference, block)?, reference)?,
            block::Content::Text(words) => Content::Text(text::plain(&self.language.paragraphs(words))),
            block::Content::Image(file) => Content::Picture(self.picture(from, file)?),
            block::Content::Page(path) => return Ok(with_title(self.page(from, path, &block.place)?, title)),
            block::Content::Markdown(words) => {
                let items = self.markdown(&self.language.paragraphs(words), Origin::Block(from, &block.place))?;
                return Ok(with_title(items, title));
            }
        };
        Ok(vec![Item { title, content }])
    }

    fn row(&self, from: &str, row: &[Vec<Block>]) -> Checked<Vec<Vec<Item<'a>>>> {
        let items_of = |block: &Block| {
            let items = self.items(from, block)?;
            if row.len() > 1 && items.iter().any(|item| matches!(item.content, Content::Break)) {
                return block
                    .place
                    .fault("a side cannot end beside another column")
                    .refuse("give `break` a row of its own");
            }
            Ok(items)
        };
        all(row.iter().map(|column| Ok(all(column.iter().map(items_of))?.concat())))
    }

    /// Composes a `sheet` of the scenario `from`.
    pub fn sheet(&self, from: &str, sheet: &Sheet, title: String) -> Checked<Composition<'a>> {
        let mut rows = all(sheet.rows.iter().map(|row| self.row(from, row)))?;
        self.set_note_length(&mut rows, sheet.note_length, from);
        Ok(Composition {
            rows,
            sides: sheet.sides,
            card: sheet.size,
            orientation: sheet.orientation,
            ..Composition::of_items(title, Vec::new(), self.language, self.branding, sheet.place.clone())
        })
    }
}
