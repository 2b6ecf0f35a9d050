//! The built-in `templates/`, with a project's own files over them.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use tera::{Context, ErrorKind, Tera};

use super::language::Language;
use super::typeset::Fonts;
use crate::fault::{Checked, Error, Fault, Place, Remarks, Source, all, closest};
use crate::limits::{FONT_BYTES, SCENARIO_BYTES};
use crate::read::content::{self, Found};
use crate::read::text;

static BUILT_IN: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub(crate) type Bytes = Cow<'static, [u8]>;

fn ends_with(name: &str, endings: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

fn is_template(name: &str) -> bool {
    ends_with(name, &["html", "md", "xml", "toml"])
}

fn is_print_font(name: &str) -> bool {
    name.starts_with("fonts/") && ends_with(name, &["ttf", "otf", "ttc"])
}

/// Nothing is read until it is asked for.
#[derive(Debug, Default)]
pub(crate) struct Theme {
    own: Vec<Found>,
}

impl Theme {
    pub fn open(project: &Path) -> Checked<Self> {
        let folder = project.join("templates");
        Ok(Self { own: if folder.is_dir() { content::files(&folder, project)? } else { Vec::new() } })
    }

    pub fn add_font(&mut self, path: &Path) {
        self.own.push(Found { name: format!("fonts/{}.ttf", self.own.len()), path: path.to_owned() });
    }

    fn names(&self) -> impl Iterator<Item = String> {
        let built_in = BUILT_IN
            .files()
            .chain(BUILT_IN.dirs().flat_map(Dir::files))
            .map(|file| file.path().to_string_lossy().replace('\\', "/"));
        built_in.chain(self.own.iter().map(|file| file.name.clone())).collect::<BTreeSet<_>>().into_iter()
    }

    fn own(&self, name: &str) -> Option<&Path> {
        self.own.iter().find(|file| file.name == name).map(|file| file.path.as_path())
    }

    fn built_in(name: &str) -> Option<Arc<Source>> {
        Some(Source::new(format!("(built in) templates/{name}"), BUILT_IN.get_file(name)?.contents_utf8()?))
    }

    pub fn bytes(&self, name: &str) -> Checked<Bytes> {
        match self.own(name) {
            Some(path) => Ok(text::bytes(path, FONT_BYTES)?.into()),
            None => Ok(BUILT_IN.get_file(name).map_or(&[][..], |file| file.contents()).into()),
        }
    }

    /// Words are replaced one by one, not as a whole file, so that a project keeps working when new ones appear.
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

    /// What a site needs as it is: the stylesheet, the script and the web fonts.
    pub fn assets(&self) -> Checked<Vec<(String, Bytes)>> {
        let names = self.names().filter(|name| {
            !is_template(name) && !is_print_font(name) && !name.starts_with("words/") && !name.starts_with("mdbook/")
        });
        all(names.map(|name| self.bytes(&name).map(|bytes| (name, bytes))))
    }

    pub fn fonts(&self) -> Checked<Fonts> {
        let main = ["fonts/regular.ttf", "fonts/bold.ttf", "fonts/title.ttf"];
        let further = self.names().filter(|name| is_print_font(name) && !main.contains(&name.as_str()));
        let font = |name: String| Ok((self.own(&name).map_or(Place::Nowhere, Place::file), self.bytes(&name)?));
        Fonts::new(all(main.map(str::to_owned).into_iter().chain(further).map(font))?)
    }

    pub fn templates(&self) -> Checked<Templates> {
        let source = |name: String| {
            let own = self.own(&name).map(|path| text::open(path, SCENARIO_BYTES)).transpose()?;
            Ok(own.or_else(|| Self::built_in(&name)).map(|source| (name, source)))
        };
        let sources: BTreeMap<_, _> =
            all(self.names().filter(|name| is_template(name)).map(source))?.into_iter().flatten().collect();
        let mut templates = Templates { tera: Tera::new(), sources };
        let added =
            templates.tera.add_raw_templates(templates.sources.iter().map(|(name, source)| (name, &source.text)));
        added.map_err(|error| templates.fault(&error))?;
        Ok(templates)
    }
}

pub(crate) struct Templates {
    tera: Tera,
    sources: BTreeMap<String, Arc<Source>>,
}

impl Templates {
    pub fn render(&self, name: &str, context: &Context) -> Checked<String> {
        self.tera.render(name, context).map_err(|error| self.fault(&error))
    }

    /// A template under a wrong name would otherwise do nothing, and say nothing.
    pub fn warn_of_unused(&self, remarks: &Remarks) {
        let (built_in, own): (Vec<&str>, Vec<&str>) =
            self.sources.keys().map(String::as_str).partition(|name| BUILT_IN.contains(name));
        for name in own {
            let source = &self.sources[name];
            // Components are called without naming their file.
            let used = source.text.contains("endcomponent")
                || self.sources.iter().any(|(other, source)| other != name && source.text.contains(name));
            if let Some(meant) = closest(name, &built_in).filter(|_| !used) {
                let cause = "this template is never used: it replaces no built-in one, and no other names it";
                remarks.warn(Place::File(source.name.clone()).fault(cause).help(format!("did you mean `{meant}`?")));
            }
        }
    }

    /// The first mention of one of `needles` in a template.
    fn mention(&self, name: &str, needles: &[&str]) -> Place {
        let Some(source) = self.sources.get(name) else { return Place::Nowhere };
        let span = needles.iter().find_map(|needle| source.text.find(needle).map(|at| at..at + needle.len()));
        Place::Span(source.clone(), span.unwrap_or(0..0))
    }

    fn fault(&self, error: &tera::Error) -> Error {
        const SYNTAX: &str =
            "templates are written in Tera 2: check that each `{{ }}` and `{% %}` is closed, and each name spelt right";
        let circle = |name: &str, chain: &[String], verb: &str| {
            let next = chain.iter().skip_while(|link| *link != name).nth(1).map_or(name, String::as_str);
            self.mention(name, &[next, verb])
                .fault(format!("this template ends up {verb}ing itself: {}", chain.join(" → ")))
                .help("a file in `templates/` replaces the built-in one, so it cannot build on it")
        };
        let fault: Fault = match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let place = self
                    .sources
                    .get(report.filename())
                    .map_or(Place::Nowhere, |source| Place::Span(source.clone(), report.span().range.clone()));
                let help = if matches!(error.kind(), ErrorKind::SyntaxError(_)) {
                    SYNTAX
                } else {
                    "docs/templates.md lists the variables"
                };
                place.fault(report.message()).help(help)
            }
            ErrorKind::CircularInclude { tpl, include_chain } => circle(tpl, include_chain, "includ"),
            ErrorKind::CircularExtend { tpl, inheritance_chain } => circle(tpl, inheritance_chain, "extend"),
            ErrorKind::MissingParent { current, parent } => self
                .mention(current, &[parent])
                .fault(format!("there is no template `{parent}`"))
                .suggest(parent, self.sources.keys()),
            other => {
                let message = other.to_string();
                self.reported_place(&message)
                    .map_or_else(
                        || Place::Nowhere.fault(format!("in templates/: {message}")),
                        |place| place.fault(message.lines().next().unwrap_or("").trim_start_matches("error: ")),
                    )
                    .help(SYNTAX)
            }
        };
        fault.into()
    }

    /// Some of Tera's errors only come as a finished report, with `--> name:line:column` in it.
    fn reported_place(&self, report: &str) -> Option<Place> {
        let mut parts = report.split_once("--> ")?.1.lines().next()?.rsplitn(3, ':');
        let (column, line) = (parts.next()?.parse::<usize>().ok()?, parts.next()?.parse::<usize>().ok()?);
        let source = self.sources.get(parts.next()?)?;
        let start = source.text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum::<usize>()
            + column.saturating_sub(1);
        Some(Place::Span(source.clone(), start..start + 1))
    }
}
