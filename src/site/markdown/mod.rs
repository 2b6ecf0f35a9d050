//! This module renders the Markdown edition, for GitHub and for mdBook.

mod content;
pub(super) mod edits;
mod formulas;

use serde::Serialize;
use serde_json::Value;
use tera::Context;

use self::content::Content;
use super::aliases::Alias;
use super::page::Page;
use super::paths;
use super::prose::Formula;
use super::translation::Translation;
use crate::engine::fault::{Checked, Place, Remarks, all};
use crate::engine::render::markdown::escape;
use crate::engine::scenario::names::stem;
use crate::export::{MARKDOWN, Output, ThemeParts};
use crate::project::theme::Theme;

/// mdBook writes pages of these names itself.
const MDBOOK_PAGES: [&str; 2] = ["print", "toc"];

/// The Markdown edition's templates get a page in this form, for its own heading and for lists of pages.
#[derive(Serialize)]
struct Chapter {
    title: String,
    url: String,
    description: String,
    indent: String,
}

impl Chapter {
    /// Describes the page with this `index`, as seen from the file `from`.
    fn new(index: usize, from: &str, translation: &Translation<'_>) -> Self {
        let page = &translation.book.outline.pages[index];
        Self {
            title: escape(translation.titles[index].clone()),
            url: paths::url(from, &translation.markdown_path(&page.markdown_name())),
            description: escape(translation.description(page)),
            indent: "  ".repeat(page.depth.saturating_sub(1)),
        }
    }
}

/// Renders the page with its charts.
pub(super) fn page(
    index: usize,
    translation: &Translation<'_>,
    theme: &dyn ThemeParts,
    remarks: &Remarks,
) -> Checked<Vec<Output>> {
    let page = &translation.book.outline.pages[index];
    let path = &translation.markdown_path(&page.markdown_name());
    let mut content =
        Content { translation, page, path, theme, remarks, charts: Vec::new(), conventions: Default::default() };
    let prose = page.prose_in(translation.index).map(|(prose, _)| prose);
    let text = match prose {
        Some(prose) => content.prose(prose)?,
        None => content.automatic()?,
    };
    let children: Vec<Chapter> =
        translation.listed(index).into_iter().map(|child| Chapter::new(child, path, translation)).collect();
    let mut context = Context::new();
    context.insert("page", &Chapter::new(index, path, translation));
    context.insert("has_heading", &prose.is_some_and(|prose| prose.opening.is_some()));
    context.insert("content", text.trim_matches('\n'));
    context.insert("children", &children);
    let text = theme.templates()?.render("page.md", &context)?.trim().to_owned() + "\n";
    content.charts.push(Output::new(path.clone(), MARKDOWN, text.into_bytes(), page.origin.clone()));
    Ok(content.charts)
}

/// Returns the link to a chapter in `SUMMARY.md`. mdBook reads a chapter's link as a file's name, and only decodes
/// spaces.
fn summary_url(name: &str) -> String {
    let escaped = |c: char| match c {
        ' ' => "%20".to_owned(),
        '(' | ')' | '<' | '>' | '&' => format!("\\{c}"),
        _ => c.to_string(),
    };
    name.chars().map(escaped).collect()
}

/// Returns the lines of `book.toml` with which mdBook leads from the pages' earlier addresses to them.
fn redirects(translation: &Translation<'_>) -> Vec<String> {
    let book = translation.book;
    let line = |alias: &Alias| {
        let old_name = format!("{}.html", alias.stem);
        let new_name = format!("{}.html", stem(&book.outline.pages[alias.page].markdown_name()));
        format!("{} = {}", Value::from(format!("/{old_name}")), Value::from(paths::url(&old_name, &new_name)))
    };
    let aliases = book.aliases.in_language(translation.index);
    aliases.filter(|alias| !MDBOOK_PAGES.contains(&alias.stem.as_str())).map(line).collect()
}

fn note_names_of_mdbook(pages: &[Page], remarks: &Remarks) {
    for page in pages.iter().filter(|page| MDBOOK_PAGES.contains(&page.stem.as_str())) {
        let Some(origin) = &page.origin else { continue };
        let note = origin.fault(format!("mdBook keeps the name `{}` for a page of its own", page.stem));
        remarks.note(note.help("rename it, if you build the Markdown edition with mdBook"));
    }
}

/// Renders the files that make the pages a book, such as its contents and the settings for mdBook.
pub(super) fn book_files(translation: &Translation<'_>, theme: &Theme, remarks: &Remarks) -> Checked<Vec<Output>> {
    let (book, templates) = (translation.book, theme.templates()?);
    let pages = &book.outline.pages;
    let texts = pages.iter().filter_map(|page| page.prose_in(translation.index));
    let formulas: Vec<&Formula> = texts.flat_map(|(prose, _)| &prose.formulas).collect();
    let folder = translation.markdown_path("");
    let mut chapters: Vec<Chapter> = (0..pages.len()).map(|index| Chapter::new(index, &folder, translation)).collect();
    // mdBook empties the folder that it builds into.
    let mut names = pages.iter().map(|page| &page.stem).chain(book.assets.keys());
    let has_book_folder = names.any(|name| name.to_lowercase().starts_with("book/"));

    let mut context = Context::new();
    context.insert("title", &escape(translation.book_title()));
    context.insert("quoted_title", &Value::from(translation.book_title()).to_string());
    context.insert("language", &translation.language.code);
    context.insert_value("words", translation.language.site_words());
    context.insert("chapters", &chapters);
    context.insert("has_book_folder", &has_book_folder);
    context.insert("redirects", &redirects(translation));
    context.insert("has_formulas", &!formulas.is_empty());
    let output =
        |name: &str, text: String| Output::new(translation.markdown_path(name), MARKDOWN, text.into_bytes(), None);
    let mut outputs = all(["README.md", "book.toml"].map(|name| Ok(output(name, templates.render(name, &context)?))))?;

    note_names_of_mdbook(pages, remarks);
    chapters.iter_mut().zip(pages).for_each(|(chapter, page)| chapter.url = summary_url(&page.markdown_name()));
    context.insert("chapters", &chapters);
    // mdBook needs its own, so this one must not give way to a page.
    let origin = Some(Place::File("the Markdown edition's contents".to_owned()));
    outputs.push(Output { origin, ..output("SUMMARY.md", templates.render("SUMMARY.md", &context)?) });
    if !formulas.is_empty() {
        let script = theme.text("mdbook/formulas.js")?;
        outputs.push(output("formulas.js", format!("{script}\n{}\n", formulas::call(&formulas))));
    }
    Ok(outputs)
}
