//! Where a site has its calculators and its playground. Tables and search lead to the first of each.

use std::collections::BTreeMap;

use super::book::Book;
use super::prose::Form;

pub(super) const PLAYGROUND: &str = "playground";

#[derive(Default)]
pub(super) struct Tools {
    /// By the kind of table, or as [`PLAYGROUND`]: the page's file below the language's folder, and the anchor in it.
    pub places: BTreeMap<&'static str, (String, String)>,
}

impl Tools {
    pub fn find(book: &Book, language: usize) -> Self {
        let mut tools = Self::default();
        for page in &book.outline.pages {
            let Some((prose, _)) = page.prose_in(language) else { continue };
            for embed in prose.embeds() {
                let name = match embed.form {
                    Form::Calculator => book.library.table(&prose.name, &embed.reference).ok().map(|table| table.kind),
                    Form::Playground => Some(PLAYGROUND),
                    _ => None,
                };
                if let Some(name) = name {
                    tools.places.entry(name).or_insert_with(|| (page.html_name(), embed.anchor.clone()));
                }
            }
        }
        tools
    }
}
