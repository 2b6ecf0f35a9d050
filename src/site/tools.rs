//! This module finds where a site has its calculators and its playground. Tables and search lead to the first of each.

use std::collections::BTreeMap;

use super::book::Book;
use super::embeds;
use super::prose::Form;

pub(super) const PLAYGROUND: &str = "playground";

/// This says where the site has its first calculator of each kind and its first playground, so that tables and search
/// can link to them.
#[derive(Default)]
pub(super) struct Tools {
    /// The key is a calculator's kind of table, or [`PLAYGROUND`].
    pub places: BTreeMap<String, ToolPlace>,
}

/// This is where one calculator or playground stands in the site.
pub(super) struct ToolPlace {
    /// The page's file, below the language's folder.
    pub page: String,
    pub anchor: String,
    /// The published name of a Civ4 calculator's ruleset.
    pub ruleset: String,
}

impl Tools {
    pub fn find(book: &Book, language: usize) -> Self {
        let mut tools = Self::default();
        for page in &book.outline.pages {
            let Some((prose, _)) = page.prose_in(language) else { continue };
            for embed in prose.embeds() {
                let (name, ruleset) = match embed.form {
                    Form::Calculator => match embeds::calculator(&book.scenarios, &prose.name, embed) {
                        Ok((_, request)) => (request.kind, request.ruleset),
                        Err(_) => continue,
                    },
                    Form::Playground => (PLAYGROUND.to_owned(), String::new()),
                    _ => continue,
                };
                let place = || ToolPlace { page: page.html_name(), anchor: embed.anchor.clone(), ruleset };
                tools.places.entry(name).or_insert_with(place);
            }
        }
        tools
    }
}
