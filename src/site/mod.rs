//! A whole site, rendered in memory. Nothing here writes a file.

mod book;
mod clashes;
mod edits;
mod html;
pub(crate) mod library;
mod links;
mod markdown;
mod outline;
pub(crate) mod paths;
mod press;
pub(crate) mod prose;
mod published;
mod search;
pub(crate) mod sheets;

use std::path::Path;
use std::sync::OnceLock;

use rayon::prelude::*;

use self::book::{Book, Edition};
use self::library::{Effort, Progress};
use self::press::{Press, SEARCH_INDEX};
use crate::fault::{Checked, Fault, Place, Remarks, Together, all};
use crate::render::theme::{Bytes, Theme};
use crate::render::{csv, json};
use crate::scenario::config::{Config, Format};

/// A file of the site.
#[derive(Debug, Clone)]
pub(crate) struct Output {
    pub path: String,
    pub format: Format,
    pub bytes: Bytes,
    /// The source it comes from. A file without one gives way to a file that has.
    origin: Option<Place>,
}

impl Output {
    pub fn new(path: String, format: Format, bytes: impl Into<Bytes>, origin: Option<Place>) -> Self {
        Self { path, format, bytes: bytes.into(), origin }
    }
}

/// The site's files in every format of `config`, by path.
pub(crate) fn render(
    project: &Path,
    config: Config,
    progress: Progress<'_>,
    remarks: &Remarks,
) -> Checked<Vec<Output>> {
    let theme = Theme::open(project)?;
    let codes = config.languages.clone();
    let effort = Effort { exact: false, details: config.formats.contains(&Format::Html), progress };
    let (book, (templates, languages)) = rayon::join(
        || Book::read(project, config, effort, remarks),
        || (theme.templates(), all(codes.iter().map(|code| theme.language(code, &codes[0])))),
    );
    let faults_so_far = book.as_ref().map_or(Ok(()), |(_, faults)| faults.clone());
    let ((book, _), templates, languages) = match (book, templates, languages).together() {
        Ok(parts) => parts,
        Err(error) => return (faults_so_far, Err::<Vec<Output>, _>(error)).together().map(|(_, outputs)| outputs),
    };
    templates.warn_of_unused(remarks);
    codes.iter().for_each(|code| theme.note_missing_words(code, remarks));
    let editions: Vec<Edition<'_>> =
        languages.iter().enumerate().map(|(index, language)| Edition { book: &book, language, index }).collect();
    let titles =
        editions.iter().map(|edition| book.outline.pages.iter().map(|page| edition.title(page)).collect()).collect();
    let press = Press { theme: &theme, templates, languages: &languages, titles, remarks, fonts: OnceLock::new() };

    let outputs = editions.par_iter().map(|&edition| one_language(&press, edition)).collect::<Vec<_>>();
    let ((), outputs, shared) = (faults_so_far, all(outputs), shared_files(&press, &editions)).together()?;
    clashes::settle(outputs.into_iter().flatten().chain(shared), remarks)
}

fn data_files(edition: Edition<'_>, index: usize) -> Checked<Vec<Output>> {
    let (book, page, language) = (edition.book, &edition.book.outline.pages[index], edition.language);
    let tables = book.scenario_of(page).map_or(&[][..], |file| &file.tables);
    let mut outputs = Vec::new();
    for (number, table) in tables.iter().enumerate() {
        let [own, whole] = edition.data_files(page, &table.id).map(|file| edition.path(&file.name));
        if book.builds(Format::Csv) {
            let origin = book.scenario_of(page).map(|file| file.scenario.tables[number].place.clone());
            outputs.push(Output::new(own, Format::Csv, csv::table(table, language, b',')?, origin));
        }
        if book.builds(Format::Json) && number == 0 {
            outputs.push(Output::new(
                whole,
                Format::Json,
                json::document(&edition.scenario_title(page), tables, language)?,
                page.origin(),
            ));
        }
    }
    Ok(outputs)
}

fn one_language(press: &Press<'_>, edition: Edition<'_>) -> Checked<Vec<Output>> {
    let (book, pages) = (edition.book, &edition.book.outline.pages);
    let one_page = |index: usize| {
        let html = if book.builds(Format::Html) { press.html_page(edition, index) } else { Ok(Default::default()) };
        let markdown = if book.builds(Format::Markdown) { press.markdown_page(edition, index) } else { Ok(Vec::new()) };
        let ((html, passages), markdown, sheet, data) =
            (html, markdown, press.sheet(edition, index), data_files(edition, index)).together()?;
        Ok((html.into_iter().chain(markdown).chain(sheet).chain(data), passages))
    };
    let (files, passages): (Vec<_>, Vec<_>) =
        all((0..pages.len()).into_par_iter().with_max_len(1).map(one_page).collect::<Vec<_>>())?.into_iter().unzip();
    let mut outputs: Vec<Output> = files.into_iter().flatten().collect();
    if book.builds(Format::Html) {
        let url = |index: usize| paths::encoded(&edition.path(&format!("{}.html", pages[index].stem)));
        let index = search::index(
            passages
                .into_iter()
                .enumerate()
                .map(|(index, passages)| (press.titles[edition.index][index].as_str(), url(index), passages)),
        );
        outputs.push(Output::new(edition.path(SEARCH_INDEX), Format::Html, index.into_bytes(), None));
    }
    if book.builds(Format::Markdown) {
        outputs.extend(press.markdown_extras(edition)?);
    }
    Ok(outputs)
}

/// The theme's files and the content's copied ones.
fn shared_files(press: &Press<'_>, editions: &[Edition<'_>]) -> Checked<Vec<Output>> {
    let (book, mut outputs) = (editions[0].book, Vec::new());
    if book.builds(Format::Html) {
        outputs.extend(press.html_extras(editions[0])?);
        outputs.extend(
            press
                .theme
                .assets()?
                .into_iter()
                .map(|(name, bytes)| Output::new(format!("theme/{name}"), Format::Html, bytes, None)),
        );
    }
    for asset in book.assets.values().filter(|_| book.builds(Format::Html) || book.builds(Format::Markdown)) {
        let bytes = std::fs::read(&asset.path).map_err(|error| Fault::io("read", &asset.path, &error))?;
        let in_markdown = editions
            .iter()
            .filter(|_| !paths::is_hidden(&asset.name))
            .map(|edition| (edition.markdown_path(&asset.name), Format::Markdown));
        let places = in_markdown.chain([(asset.name.clone(), Format::Html)]).filter(|(_, format)| book.builds(*format));
        outputs.extend(
            places.map(|(path, format)| Output::new(path, format, bytes.clone(), Some(Place::file(&asset.path)))),
        );
    }
    Ok(outputs)
}
