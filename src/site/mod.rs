//! A whole site, rendered in memory. Nothing here writes a file.

mod book;
mod clashes;
mod downloads;
mod embeds;
mod gather;
mod html;
mod links;
mod markdown;
mod outline;
mod page;
mod paths;
pub(crate) mod prose;
mod published;
mod scripts;
mod search;
mod sheets;
mod tools;
mod translation;

use std::path::Path;

use rayon::prelude::*;

use self::book::Book;
use self::search::Passage;
use self::translation::Translation;
use crate::engine::fault::{Checked, Fault, Place, Remarks, Together, all};
use crate::engine::render::language::Language;
use crate::engine::scenario::compute::{Options, Progress};
use crate::export::{HTML, Look, MARKDOWN, Output};
use crate::project::config::Config;
use crate::project::theme::Theme;

/// The site's files in every format of `config`, by path.
pub(crate) fn render(
    project: &Path,
    config: Config,
    progress: Progress<'_>,
    remarks: &Remarks,
) -> Checked<Vec<Output>> {
    let theme = &Theme::open(project, config.livery.clone())?;
    let codes = config.languages.clone();
    let options = Options { exact: false, details: config.formats.contains(&HTML), progress };
    let languages = all(codes.par_iter().map(|code| theme.language(code, &codes[0])).collect::<Vec<_>>());
    let sound_languages = languages.as_deref().unwrap_or_default();
    let (book, templates) =
        rayon::join(|| Book::read(project, config, sound_languages, options, remarks), || theme.templates());
    let content_faults = book.as_ref().map_or(Ok(()), |(_, faults)| faults.clone());
    let outputs = (book, templates, languages).together().and_then(|((book, _), _, languages)| {
        theme.warn_of_unused_templates(&book.library.templates(), remarks)?;
        codes.iter().for_each(|code| theme.note_missing_words(code, remarks));
        all_files(&book, &languages, theme, remarks)
    });
    let ((), outputs) = (content_faults, outputs).together()?;
    clashes::settle(outputs, remarks)
}

fn all_files(book: &Book, languages: &[Language], theme: &Theme, remarks: &Remarks) -> Checked<Vec<Output>> {
    let own_name = |language: &Language| match theme.has_words(&language.code) {
        true => language.word("language_name").into_owned(),
        false => language.code.clone(),
    };
    let names: Vec<String> = languages.iter().map(own_name).collect();
    let translations: Vec<Translation<'_>> =
        languages.iter().enumerate().map(|(index, language)| Translation::new(book, language, index, &names)).collect();
    let by_language: Vec<_> =
        translations.par_iter().map(|translation| one_language(translation, theme, remarks)).collect();
    let (by_language, of_theme, copied) =
        (all(by_language), theme_files(&translations, theme), copied_files(book)).together()?;
    Ok(by_language.into_iter().flatten().chain(of_theme).chain(copied).collect())
}

/// A page's files in every format, and what search can find in it.
fn one_page(
    index: usize,
    translation: &Translation<'_>,
    look: &dyn Look,
    remarks: &Remarks,
) -> Checked<(Vec<Output>, Vec<Passage>)> {
    let book = translation.book;
    let ((html, passages), markdown, sheet, downloads) = (
        if book.builds(HTML) { html::page(index, translation, look, remarks) } else { Ok(Default::default()) },
        if book.builds(MARKDOWN) { markdown::page(index, translation, look, remarks) } else { Ok(Vec::new()) },
        sheets::write(index, translation, look, remarks),
        downloads::write(&book.outline.pages[index], translation, look, remarks),
    )
        .together()?;
    Ok(([html, markdown, sheet, downloads].into_iter().flatten().collect(), passages))
}

fn one_language(translation: &Translation<'_>, theme: &Theme, remarks: &Remarks) -> Checked<Vec<Output>> {
    let book = translation.book;
    let indices = (0..book.outline.pages.len()).into_par_iter().with_max_len(1);
    let pages: Vec<_> = indices.map(|index| one_page(index, translation, theme, remarks)).collect();
    let (files, passages): (Vec<_>, Vec<_>) = all(pages)?.into_iter().unzip();
    let mut outputs: Vec<Output> = files.into_iter().flatten().collect();
    if book.builds(HTML) {
        outputs.push(search::index(translation, passages));
    }
    if book.builds(MARKDOWN) {
        outputs.extend(markdown::book_files(translation, theme, remarks)?);
    }
    Ok(outputs)
}

fn theme_files(translations: &[Translation<'_>], theme: &Theme) -> Checked<Vec<Output>> {
    if !translations[0].book.builds(HTML) {
        return Ok(Vec::new());
    }
    let mut outputs = html::host_files(translations, theme.templates()?)?;
    let files = scripts::files(translations, theme)?.into_iter().chain(theme.assets()?);
    outputs.extend(files.map(|(name, bytes)| Output::new(format!("theme/{name}"), HTML, bytes, None)));
    Ok(outputs)
}

fn copied_files(book: &Book) -> Checked<Vec<Output>> {
    let mut outputs = Vec::new();
    for asset in book.assets.values().filter(|_| book.builds(HTML) || book.builds(MARKDOWN)) {
        let bytes = std::fs::read(&asset.path).map_err(|error| Fault::io("read", &asset.path, &error))?;
        let mut copy =
            |path, format| outputs.push(Output::new(path, format, bytes.clone(), Some(Place::file(&asset.path))));
        if book.builds(MARKDOWN) && !paths::is_hidden(&asset.name) {
            (0..book.config.languages.len())
                .for_each(|language| copy(book.markdown_path(language, &asset.name), MARKDOWN));
        }
        if book.builds(HTML) {
            copy(asset.name.clone(), HTML);
        }
    }
    Ok(outputs)
}
