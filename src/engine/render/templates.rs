//! Tera templates, with their errors as located faults.

use std::collections::BTreeMap;
use std::sync::Arc;

use tera::{Context, ErrorKind, Tera};

use crate::engine::fault::{Checked, Fault, Place, Remarks, Source, closest};
use crate::engine::table::Table;

const SYNTAX: &str =
    "templates are written in Tera 2: check that each `{{ }}` and `{% %}` is closed, and each name spelt right";

pub(crate) struct Templates {
    tera: Tera,
    sources: BTreeMap<String, Arc<Source>>,
    /// Whether any may read a row's `figures`, which take long to make.
    pub wants_figures: bool,
}

/// Returns `wide` for a table's `template: wide.html`, which stands for the template of each edition.
pub(crate) fn without_ending(name: &str) -> &str {
    name.strip_suffix(".html").or(name.strip_suffix(".md")).unwrap_or(name)
}

impl Templates {
    /// `sources` go by the names that templates call each other by.
    pub fn new(sources: BTreeMap<String, Arc<Source>>) -> Checked<Self> {
        let wants_figures = sources.values().any(|source| source.text.replace("no_figures", "").contains("figures"));
        let mut templates = Self { tera: Tera::new(), sources, wants_figures };
        let texts = templates.sources.iter().map(|(name, source)| (name, &source.text));
        match templates.tera.add_raw_templates(texts) {
            Ok(()) => Ok(templates),
            Err(error) => Err(templates.fault(&error).into()),
        }
    }

    /// The texts by name.
    pub fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sources.iter().map(|(name, source)| (name.as_str(), source.text.as_str()))
    }

    /// The template of a table in the edition whose files have this `ending`. Its own may exist for one edition only.
    pub fn of_table(&self, table: &Table, ending: &str) -> Checked<String> {
        let Some((name, place)) = &table.template else { return Ok(format!("table.{ending}")) };
        let stem = without_ending(name);
        let own = |ending: &str| Some(format!("{stem}.{ending}")).filter(|own| self.sources.contains_key(own));
        if own("html").or(own("md")).is_none() {
            let help =
                format!("add `templates/{stem}.html` or `templates/{stem}.md`; `table` needs `--project` to see them");
            return place.fault(format!("there is no template `{name}`")).refuse(help);
        }
        Ok(own(ending).unwrap_or_else(|| format!("table.{ending}")))
    }

    pub fn render(&self, name: &str, context: &Context) -> Checked<String> {
        Ok(self.tera.render(name, context).map_err(|error| self.fault(&error))?)
    }

    /// A template under a wrong name would otherwise do nothing, and say nothing.
    pub fn warn_of_unused(&self, is_built_in: impl Fn(&str) -> bool, named_by_tables: &[&str], remarks: &Remarks) {
        let (built_in, own): (Vec<&str>, Vec<&str>) =
            self.sources.keys().map(String::as_str).partition(|name| is_built_in(name));
        for name in own {
            let source = &self.sources[name];
            // Components are called without naming their file.
            let is_used = source.text.contains("endcomponent")
                || named_by_tables.iter().any(|own| name.starts_with(own))
                || self.sources.iter().any(|(other, source)| other != name && source.text.contains(name));
            if let Some(meant) = closest(name, &built_in).filter(|_| !is_used) {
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

    fn circle(&self, name: &str, chain: &[String], (tag, doing): (&str, &str)) -> Fault {
        let next = chain.iter().skip_while(|link| *link != name).nth(1).map_or(name, String::as_str);
        let cause = format!("this template ends up {doing} itself: {}", chain.join(" → "));
        self.mention(name, &[next, tag])
            .fault(cause)
            .help("a file in `templates/` replaces the built-in one, so it cannot build on it")
    }

    fn fault(&self, error: &tera::Error) -> Fault {
        match error.kind() {
            kind @ (ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report)) => {
                let source = self.sources.get(report.filename());
                let place =
                    source.map_or(Place::Nowhere, |source| Place::Span(source.clone(), report.span().range.clone()));
                let is_syntax = matches!(kind, ErrorKind::SyntaxError(_));
                place.fault(report.message()).help(if is_syntax {
                    SYNTAX
                } else {
                    "docs/templates.md lists the variables"
                })
            }
            ErrorKind::CircularInclude { tpl, include_chain } => {
                self.circle(tpl, include_chain, ("include", "including"))
            }
            ErrorKind::CircularExtend { tpl, inheritance_chain } => {
                self.circle(tpl, inheritance_chain, ("extends", "extending"))
            }
            ErrorKind::MissingParent { current, parent } => {
                let fault = self.mention(current, &[parent]).fault(format!("there is no template `{parent}`"));
                fault.suggest(parent, self.sources.keys())
            }
            other => {
                let report = other.to_string();
                let fault = match self.reported_place(&report) {
                    Some(place) => place.fault(report.lines().next().unwrap_or("").trim_start_matches("error: ")),
                    None => Place::Nowhere.fault(format!("in templates/: {report}")),
                };
                fault.help(SYNTAX)
            }
        }
    }

    /// Some of Tera's errors only come as a finished report, with `--> name:line:column` in it.
    fn reported_place(&self, report: &str) -> Option<Place> {
        let (_, position) = report.split_once("--> ")?;
        let mut parts = position.lines().next()?.rsplitn(3, ':');
        let column: usize = parts.next()?.parse().ok()?;
        let line: usize = parts.next()?.parse().ok()?;
        let source = self.sources.get(parts.next()?)?;
        let line_start: usize = source.text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
        let start = line_start + column.saturating_sub(1);
        Some(Place::Span(source.clone(), start..start + 1))
    }
}
