//! This module provides the built-in `templates/`, with a project's own files over them.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use include_dir::{Dir, include_dir};

use super::content::{self, ProjectFile};
use super::{Disk, text};
use crate::engine::fault::{Checked, Place, Remarks, Source, all};
use crate::engine::limits::{FONT_BYTES, SCENARIO_BYTES};
use crate::engine::render::language::Language;
use crate::engine::render::templates::Templates;
use crate::engine::scenario::names::{has_ending, reading_order};
use crate::export::{Bytes, ThemeParts};
use crate::print::branding::Branding;
use crate::print::typeset::{FACE_FILES, Fonts};

const EXAMPLES: &str = "calculator/examples/";
const STYLESHEET: &str = "style.css";
const EXTRA_STYLE: &str = "extra.css";
/// The logo gets this name below `theme/`, which a project's own file is not likely to have.
pub(crate) const LOGO: &str = "site-logo.png";

static BUILT_IN: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/templates");

fn is_template(name: &str) -> bool {
    has_ending(name, &["html", "md", "xml", "toml"])
}

fn is_print_font(name: &str) -> bool {
    name.starts_with("fonts/") && has_ending(name, &["ttf", "otf", "ttc"])
}

/// A theme is the built-in templates, styles, fonts and words, with a project's own files over them. Nothing is read
/// until it is asked for.
#[derive(Default)]
pub(crate) struct Theme {
    own: Vec<ProjectFile>,
    branding: Branding,
    templates: OnceLock<Checked<Templates>>,
    fonts: OnceLock<Checked<Fonts>>,
}

impl Theme {
    pub fn open(project: &Path, branding: Branding, disk: &Disk) -> Checked<Self> {
        let folder = project.join("templates");
        let own = if folder.is_dir() { content::files(&folder, project)? } else { Vec::new() };
        own.iter().for_each(|file| disk.add_input(&file.path));
        Ok(Self { own, branding, ..Self::default() })
    }

    pub fn add_font(&mut self, path: &Path) {
        self.own.push(ProjectFile { name: format!("fonts/{}.ttf", self.own.len()), path: path.to_owned() });
    }

    fn names(&self) -> impl Iterator<Item = String> {
        let mut names: BTreeSet<String> = self.own.iter().map(|file| file.name.clone()).collect();
        let mut folders = vec![&BUILT_IN];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            names.extend(folder.files().map(|file| file.path().to_string_lossy().replace('\\', "/")));
        }
        names.into_iter()
    }

    fn own(&self, name: &str) -> Option<&Path> {
        self.own.iter().find(|file| file.name == name).map(|file| file.path.as_path())
    }

    fn built_in(name: &str) -> Option<Arc<Source>> {
        Some(Source::new(format!("(built in) templates/{name}"), BUILT_IN.get_file(name)?.contents_utf8()?))
    }

    fn source(&self, name: &str) -> Checked<Arc<Source>> {
        match self.own(name) {
            Some(path) => text::open(path, SCENARIO_BYTES),
            None => Ok(Self::built_in(name).unwrap_or_else(|| Source::new(name, ""))),
        }
    }

    pub fn text(&self, name: &str) -> Checked<String> {
        let source = match self.own(name) {
            Some(path) => text::open(path, FONT_BYTES)?,
            None => Self::built_in(name).unwrap_or_else(|| Source::new(name, "")),
        };
        Ok(source.text.clone())
    }

    pub fn bytes(&self, name: &str) -> Checked<Bytes> {
        match self.own(name) {
            Some(path) => Ok(text::bytes(path, FONT_BYTES)?.into()),
            None => Ok(BUILT_IN.get_file(name).map_or(&[][..], |file| file.contents()).into()),
        }
    }

    /// Loads the words of a language. Words are replaced one by one, not as a whole file, so that a project keeps
    /// working when new ones appear.
    pub fn language(&self, code: &str, first: &str) -> Checked<Language> {
        Language::new(code, first, |code| {
            let name = format!("words/{code}.yaml");
            let own = self.own(&name).map(|path| text::open(path, SCENARIO_BYTES)).transpose()?;
            Ok(Self::built_in(&name).into_iter().chain(own).collect())
        })
    }

    pub fn has_words(&self, code: &str) -> bool {
        let name = format!("words/{}.yaml", code.split('-').next().unwrap_or(code));
        self.own(&name).is_some() || self.own(&format!("words/{code}.yaml")).is_some() || BUILT_IN.contains(&name)
    }

    pub fn note_missing_words(&self, code: &str, remarks: &Remarks) {
        if !self.has_words(code) {
            let note = Place::Nowhere.fault(format!("there are no words for `{code}`, so another language's are used"));
            remarks.note(
                note.help(format!("`en` and `de` are built in, and a project adds `templates/words/{code}.yaml`")),
            );
        }
    }

    /// Returns what every site needs as it is, such as the stylesheet and the web fonts.
    pub fn assets(&self) -> Checked<Vec<(String, Bytes)>> {
        let is_in = |name: &str, folders: &[&str]| folders.iter().any(|folder| name.starts_with(folder));
        let is_worked_on = |name: &str| {
            let is_part_of_a_script = is_in(name, &["scripts/", "calculator/"]) && BUILT_IN.contains(name);
            is_template(name)
                || content::is_private(name)
                || is_print_font(name)
                || is_in(name, &["words/", "mdbook/", EXAMPLES])
                || is_part_of_a_script
        };
        let is_changed =
            |name: &str| name == STYLESHEET && (self.branding.accent.is_some() || self.own(EXTRA_STYLE).is_some());
        let read = |name: &str| {
            if is_changed(name) { self.stylesheet().map(|text| text.into_bytes().into()) } else { self.bytes(name) }
        };
        let mut assets =
            all(self.names().filter(|name| !is_worked_on(name)).map(|name| read(&name).map(|bytes| (name, bytes))))?;
        assets.extend(self.branding.logo.as_ref().map(|logo| (LOGO.to_owned(), logo.bytes.clone().into())));
        Ok(assets)
    }

    /// Returns the built-in files that are meant to be changed. Scripts and calculators have to fit the engine.
    pub fn changeable() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
        let words = BUILT_IN.get_dir("words").into_iter().flat_map(Dir::files);
        BUILT_IN.files().chain(words).map(|file| (file.path(), file.contents()))
    }

    pub fn warn_of_unused_templates(&self, named_by_tables: &[&str], remarks: &Remarks) -> Checked<()> {
        self.templates()
            .map(|templates| templates.warn_of_unused(|name| BUILT_IN.contains(name), named_by_tables, remarks))
    }

    fn read_fonts(&self) -> Checked<Fonts> {
        let faces = FACE_FILES.map(str::to_owned);
        let further: Vec<String> = self.names().filter(|name| is_print_font(name) && !faces.contains(name)).collect();
        let read = |name: &String| Ok((self.own(name).map_or(Place::Nowhere, Place::file), self.bytes(name)?));
        Fonts::new(all(faces.iter().chain(&further).map(read))?)
    }

    fn read_templates(&self) -> Checked<Templates> {
        let read = |name: String| self.source(&name).map(|source| (name, source));
        Templates::new(all(self.names().filter(|name| is_template(name)).map(read))?.into_iter().collect())
    }
}

impl ThemeParts for Theme {
    fn templates(&self) -> Checked<&Templates> {
        self.templates.get_or_init(|| self.read_templates()).as_ref().map_err(Clone::clone)
    }

    fn fonts(&self) -> Checked<&Fonts> {
        self.fonts.get_or_init(|| self.read_fonts()).as_ref().map_err(Clone::clone)
    }

    fn stylesheet(&self) -> Checked<String> {
        let accent = self.branding.accent.map(|rgb| {
            format!("\n:root {{ --accent: light-dark(#{rgb:06x}, color-mix(in srgb, #{rgb:06x} 40%, white)); }}\n.chart .c0 {{ color: var(--accent); }}\n")
        });
        let second_series = self.branding.has_warm_accent().then(|| {
            ":root { --second: light-dark(#14606e, #6fc3d1); }\n.chart .c1 { color: var(--second); }\n".to_owned()
        });
        let extra =
            self.own(EXTRA_STYLE).map(|_| self.text(EXTRA_STYLE).map(|text| format!("\n{text}"))).transpose()?;
        Ok([self.text(STYLESHEET)?].into_iter().chain(accent).chain(second_series).chain(extra).collect())
    }

    fn branding(&self) -> &Branding {
        &self.branding
    }

    fn examples(&self) -> Checked<Vec<Arc<Source>>> {
        let mut names: Vec<String> =
            self.names().filter(|name| name.starts_with(EXAMPLES) && !content::is_private(name)).collect();
        names.sort_by_cached_key(|name| reading_order(name));
        all(names.iter().map(|name| self.source(name)))
    }
}
