//! Reads a page of the manual into blocks of plain text, which a terminal can show.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// A block is one paragraph, table or the like of a page. Its text has no markup but the backticks around code.
pub(crate) enum Block {
    Heading {
        level: usize,
        text: String,
    },
    Paragraph(String),
    /// One item of a list, with its bullet or its number as the `mark`.
    Item {
        mark: String,
        text: String,
    },
    Code(String),
    Table(Vec<Vec<String>>),
    /// The address of a link in the block that follows.
    Link(String),
    /// The inside of a comment that stands on a line of its own.
    Comment(String),
}

/// Collects blocks from the events of the Markdown parser.
#[derive(Default)]
struct BlockReader {
    blocks: Vec<Block>,
    /// This is the text of the block or the cell that is being read.
    text: String,
    cells: Vec<String>,
    rows: Vec<Vec<String>>,
    /// This is the number of the next item in a numbered list.
    next_number: Option<u64>,
}

impl BlockReader {
    fn read(&mut self, event: Event<'_>) {
        match event {
            Event::Text(text) | Event::Html(text) => self.text.push_str(&text),
            Event::Code(code) => self.text.push_str(&format!("`{code}`")),
            Event::SoftBreak => self.text.push(' '),
            Event::Start(Tag::List(first_number)) => self.next_number = first_number,
            Event::Start(Tag::Link { dest_url, .. }) => self.blocks.push(Block::Link(dest_url.into_string())),
            // A terminal shows no pictures. The manual gives each a paragraph of its own.
            Event::End(TagEnd::Image) => self.text.clear(),
            Event::End(tag) => self.finish(tag),
            _ => {}
        }
    }

    fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    fn next_mark(&mut self) -> String {
        let Some(number) = self.next_number else { return "-".to_owned() };
        self.next_number = Some(number + 1);
        format!("{number}.")
    }

    fn finish(&mut self, tag: TagEnd) {
        let block = match tag {
            TagEnd::Heading(level) => Block::Heading { level: level as usize, text: self.take_text() },
            TagEnd::Paragraph if !self.text.is_empty() => Block::Paragraph(self.take_text()),
            TagEnd::Item => Block::Item { mark: self.next_mark(), text: self.take_text() },
            TagEnd::CodeBlock => Block::Code(self.take_text()),
            TagEnd::Table => Block::Table(std::mem::take(&mut self.rows)),
            TagEnd::HtmlBlock => {
                let html = self.take_text();
                Block::Comment(html.trim().trim_start_matches("<!--").trim_end_matches("-->").trim().to_owned())
            }
            TagEnd::TableCell => {
                let cell = self.take_text();
                return self.cells.push(cell);
            }
            TagEnd::TableHead | TagEnd::TableRow => return self.rows.push(std::mem::take(&mut self.cells)),
            _ => return,
        };
        self.blocks.push(block);
    }
}

pub(super) fn blocks(page: &str) -> Vec<Block> {
    let mut reader = BlockReader::default();
    for event in Parser::new_ext(page, Options::ENABLE_TABLES) {
        reader.read(event);
    }
    reader.blocks
}
