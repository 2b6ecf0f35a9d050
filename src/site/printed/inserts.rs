//! This module makes what a printed text shows in place of an embed.

use std::borrow::Cow;

use super::composer::Composer;
use crate::engine::fault::Checked;
use crate::engine::render::changes::ChangesView;
use crate::engine::render::chart::Chart;
use crate::engine::render::drawing::Align;
use crate::engine::scenario::reference::Reference;
use crate::engine::table::{Table, Text};
use crate::print::headings::{CAPTION, SECTION};
use crate::print::sheet::Content;
use crate::print::sheet::text::{Paragraph, Passage, Span, TextTable};
use crate::site::prose::{Embed, Form};

/// This is what takes the place of an embed or a picture.
pub(super) enum Insert<'a> {
    Words(String),
    Block(Box<Content<'a>>),
    /// Paper cannot show it, so these words stand for it.
    LeftOut(String),
}

impl<'a> From<Content<'a>> for Insert<'a> {
    fn from(content: Content<'a>) -> Self {
        Self::Block(Box::new(content))
    }
}

/// Returns a ruleset's changes as text.
fn passages_of(changes: ChangesView) -> Vec<Passage> {
    let heading = |rank, text: &str| Passage::Heading { rank, spans: vec![Span::plain(text)] };
    let cells = |row: &Vec<String>| row.iter().map(|text| vec![Span::plain(text)]).collect();
    let mut passages = vec![heading(SECTION, &changes.title)];
    for section in changes.sections {
        passages.push(heading(CAPTION, &section.title));
        if !section.rows.is_empty() {
            let alignments = vec![Align::Start; section.header.len()];
            let (header, rows) = (cells(&section.header), section.rows.iter().map(cells).collect());
            passages.push(Passage::Table(TextTable { alignments, dashes: Vec::new(), header, rows }));
        }
        let sentence = |text: &String| Paragraph { spans: vec![Span::plain(text)], ..Paragraph::default() };
        passages.extend(section.sentences.iter().map(sentence).map(Passage::Paragraph));
    }
    passages.push(Passage::SmallPrint(changes.footnote));
    passages
}

impl<'a> Composer<'a> {
    /// Returns the chart of a `table`, or refuses the `reference` to one that has none.
    pub(super) fn chart(&self, table: Cow<'a, Table>, reference: &Reference) -> Checked<Content<'a>> {
        Chart::new(&table, self.language, &reference.place)?;
        Ok(Content::Chart(table))
    }

    fn captioned_table(&self, from: &str, embed: &Embed) -> Checked<Cow<'a, Table>> {
        let mut table = Cow::Borrowed(self.scenarios.table(from, &embed.reference)?);
        if let Some(caption) = &embed.caption {
            table.to_mut().retitle(Text::plain(caption));
        }
        Ok(table)
    }

    /// Returns what takes the place of an `embed` in the file `from`.
    pub(super) fn insert(&self, from: &str, embed: &Embed) -> Checked<Insert<'a>> {
        let Self { scenarios, language, remarks, .. } = *self;
        let left_out = |key: &str| {
            scenarios.file(from, &embed.reference)?;
            Ok(Insert::LeftOut(embed.caption.clone().unwrap_or_else(|| language.word(key).into_owned())))
        };
        match embed.form {
            Form::Figure | Form::Exact => {
                let figure = scenarios.figure(from, &embed.reference, embed.form == Form::Exact, remarks)?;
                Ok(Insert::Words(language.say(&figure)))
            }
            Form::Table => Ok(Content::Table(self.captioned_table(from, embed)?, 0).into()),
            Form::Chart => self.chart(self.captioned_table(from, embed)?, &embed.reference).map(Insert::from),
            Form::Changes => {
                let changes = scenarios.changes(from, &embed.reference)?;
                let view = ChangesView::new(&changes, embed.caption.as_deref(), language, |text| text);
                Ok(Content::Text(passages_of(view)).into())
            }
            Form::Sheet => left_out("site.sheet"),
            Form::Booklet => left_out("site.booklet"),
            Form::Calculator => left_out("paper.calculator"),
            Form::Playground => left_out("paper.playground"),
        }
    }
}
