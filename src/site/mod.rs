//! This layer renders a whole site in memory. Nothing here writes a file.

mod aliases;
mod book;
mod browser_data;
mod clashes;
mod downloads;
mod embeds;
pub(crate) mod external;
mod gather;
mod html;
mod links;
mod markdown;
mod module;
mod outline;
mod page;
pub(crate) mod paths;
pub(crate) mod printed;
mod printed_files;
mod printouts;
pub(crate) mod prose;
mod published;
mod scripts;
mod search;
mod search_names;
mod tools;
mod translation;

use std::path::Path;

use self::book::Book;
use self::page::Page;
use self::search::Passage;
use self::translation::Translation;
use crate::engine::fault::{Checked, Fault, Place, Remarks, Together, all};
use crate::engine::parallel;
use crate::engine::render::language::Language;
use crate::engine::scenario::compute::Options;
use crate::export::{HTML, MARKDOWN, Output, ThemeParts};
use crate::project::Disk;
use crate::project::config::Config;
use crate::project::theme::Theme;

/// A site is a project that has been read and computed, with its theme. It renders all of its files, or one page for
/// the preview.
pub(crate) struct Site {
    book: Book,
    theme: Theme,
    languages: Vec<Language>,
    /// What each language calls itself.
    language_names: Vec<String>,
    /// The content's faults wait for the rendering, which may find more.
    faults: Checked<()>,
}

impl Site {
    pub fn read(project: &Path, config: Config, disk: &Disk, options: Options<'_>, remarks: &Remarks) -> Checked<Self> {
        let theme = Theme::open(project, config.branding.clone(), disk)?;
        let codes = config.languages.clone();
        let (languages, templates) = parallel::join(
            || all(parallel::map(&codes, |code| theme.language(code, &codes[0]))),
            || theme.templates().map(drop),
        );
        let sound_languages = languages.as_deref().unwrap_or_default();
        let book = Book::read(project, config, disk, sound_languages, options, remarks);
        let content_faults = book.as_ref().map_or(Ok(()), |(_, faults)| faults.clone());
        let parts = (book, templates, languages).together();
        let shown_faults = if parts.is_err() { content_faults } else { Ok(()) };
        let ((), ((book, faults), (), languages)) = (shown_faults, parts).together()?;

        let own_name = |language: &Language| match theme.has_words(&language.code) {
            true => language.word("language_name").into_owned(),
            false => language.code.clone(),
        };
        let language_names = languages.iter().map(own_name).collect();
        Ok(Self { book, theme, languages, language_names, faults })
    }

    fn translation(&self, index: usize) -> Translation<'_> {
        Translation::new(&self.book, &self.languages[index], index, &self.language_names)
    }

    /// Returns whether reading it has found faults. Rendering may find some even if not.
    pub fn has_faults(&self) -> bool {
        self.faults.is_err()
    }

    /// Returns the HTML page at `path` with its own scripts, unless there is none or a fault is in its way.
    pub fn page(&self, path: &str) -> Option<Vec<Output>> {
        self.faults.as_ref().ok()?;
        let (language, index) = (0..self.languages.len()).find_map(|language| {
            let is_it = |page: &Page| self.book.path(language, &page.html_name()) == path;
            Some((language, self.book.outline.pages.iter().position(is_it)?))
        })?;
        let (files, _) = html::page(index, &self.translation(language), &self.theme, &Remarks::default()).ok()?;
        Some(files)
    }

    /// Returns its files in every format, by path. Once `is_wanted` says no, pages are left out.
    pub fn files(&self, is_wanted: Wanted<'_>, remarks: &Remarks) -> Checked<Vec<Output>> {
        let ((), outputs) = (self.faults.clone(), self.all_files(is_wanted, remarks)).together()?;
        clashes::settle(outputs, remarks)
    }

    fn all_files(&self, is_wanted: Wanted<'_>, remarks: &Remarks) -> Checked<Vec<Output>> {
        let Self { book, theme, languages, .. } = self;
        theme.warn_of_unused_templates(&book.scenarios.templates(), remarks)?;
        languages.iter().for_each(|language| theme.note_missing_words(&language.code, remarks));
        let translations: Vec<Translation<'_>> = (0..languages.len()).map(|index| self.translation(index)).collect();
        let (of_theme, by_language) = parallel::join(
            || theme_files(&translations, theme),
            || parallel::map(&translations, |translation| one_language(translation, theme, is_wanted, remarks)),
        );
        let (by_language, of_theme, copied) = (all(by_language), of_theme, copied_files(book)).together()?;
        let mut outputs: Vec<Output> = by_language.into_iter().flatten().chain(of_theme).chain(copied).collect();
        if book.builds(HTML) {
            let templates = theme.templates()?;
            let redirects = all(translations.iter().map(|translation| html::redirects(translation, templates)))?;
            clashes::add_redirects(redirects.into_iter().flatten().collect(), &mut outputs)?;
        }
        Ok(outputs)
    }
}

/// Rendering asks this function whether anybody still waits for the result, and skips the remaining pages if not.
type Wanted<'a> = &'a (dyn Fn() -> bool + Sync);

/// Returns a page's files in every format, and what search can find in it.
fn one_page(
    index: usize,
    translation: &Translation<'_>,
    theme: &dyn ThemeParts,
    remarks: &Remarks,
) -> Checked<(Vec<Output>, Vec<Passage>)> {
    let book = translation.book;
    let ((html, passages), markdown, sheet, booklet, downloads) = (
        if book.builds(HTML) { html::page(index, translation, theme, remarks) } else { Ok(Default::default()) },
        if book.builds(MARKDOWN) { markdown::page(index, translation, theme, remarks) } else { Ok(Vec::new()) },
        printed_files::of_sheet(index, translation, theme, remarks),
        printed_files::of_booklet(index, translation, theme, remarks),
        downloads::write(&book.outline.pages[index], translation, theme, remarks),
    )
        .together()?;
    Ok(([html, markdown, sheet, booklet, downloads].into_iter().flatten().collect(), passages))
}

fn one_language(
    translation: &Translation<'_>,
    theme: &Theme,
    is_wanted: Wanted<'_>,
    remarks: &Remarks,
) -> Checked<Vec<Output>> {
    let book = translation.book;
    let if_wanted = |index| is_wanted().then(|| one_page(index, translation, theme, remarks));
    let pages = parallel::map(0..book.outline.pages.len(), if_wanted).into_iter().flatten();
    let (files, passages): (Vec<_>, Vec<_>) = all(pages)?.into_iter().unzip();
    let mut outputs: Vec<Output> = files.into_iter().flatten().collect();
    if book.builds(HTML) {
        outputs.push(search::index(translation, passages));
        outputs.extend(search_names::script(translation)?);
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
