//! Tera templates, with their errors as located faults.

use std::collections::BTreeMap;
use std::sync::Arc;

use tera::{Context, ErrorKind, Tera};

use crate::engine::fault::{Checked, Fault, Place, Remarks, Source, closest};
use crate::engine::table::Table;

const SYNTAX: &str =
    "templates are written in Tera 2: check that each `{{ }}` and `{% %}` is closed, and each name spelt right";

/// Returns the name and text of a built-in template for tables, and of each that it includes. None of them reads a
/// table's `rows` or `columns`. Any other name gives `None`.
fn built_in_with_includes(name: &str) -> Option<&'static [(&'static str, &'static str)]> {
    match name {
        "table.html" => Some(&[
            ("table.html", include_str!("../../../templates/table.html")),
            ("notes.html", include_str!("../../../templates/notes.html")),
        ]),
        "table.md" => Some(&[("table.md", include_str!("../../../templates/table.md"))]),
        "chart.md" => Some(&[("chart.md", include_str!("../../../templates/chart.md"))]),
        _ => None,
    }
}

/// The compiled templates of a theme, built-in ones and a project's own. It renders them by name, and keeps their
/// sources so that an error can point at its place.
pub(crate) struct Templates {
    tera: Tera,
    sources: BTreeMap<String, Arc<Source>>,
}

/// Returns `wide` for a table's `template: wide.html`, which stands for the template of each edition.
pub(crate) fn without_ending(name: &str) -> &str {
    name.strip_suffix(".html").or(name.strip_suffix(".md")).unwrap_or(name)
}

impl Templates {
    /// Compiles the `sources`, which go by the names that templates call each other by.
    pub fn new(sources: BTreeMap<String, Arc<Source>>) -> Checked<Self> {
        let mut templates = Self { tera: Tera::new(), sources };
        let texts = templates.sources.iter().map(|(name, source)| (name, &source.text));
        match templates.tera.add_raw_templates(texts) {
            Ok(()) => Ok(templates),
            Err(error) => Err(templates.fault(&error).into()),
        }
    }

    /// Returns whether the template `name` must be given a table's `rows` and `columns`, which takes most of the time
    /// for a table. It must unless it is a built-in one, and neither it nor what it includes has been changed.
    pub(super) fn needs_rows(&self, name: &str) -> bool {
        let Some(built_in) = built_in_with_includes(name) else { return true };
        built_in.iter().any(|&(name, text)| self.sources.get(name).is_none_or(|source| source.text != text))
    }

    /// Returns each template's name and text.
    pub fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sources.iter().map(|(name, source)| (name.as_str(), source.text.as_str()))
    }

    /// Returns the name of a table's template in the edition whose files have this `ending`. Its own template may exist
    /// for one edition only.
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

    /// Warns of each template that seems to have a misspelt name, which would otherwise do nothing and say nothing.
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
                remarks.warn(Place::File(source.name.clone()).fault(cause).did_you_mean(meant));
            }
        }
    }

    /// Returns the place of the first mention of one of `needles` in a template.
    fn mention(&self, name: &str, needles: &[&str]) -> Place {
        let Some(source) = self.sources.get(name) else { return Place::Nowhere };
        let span = needles.iter().find_map(|needle| source.text.find(needle).map(|at| at..at + needle.len()));
        Place::Span(source.clone(), span.unwrap_or(0..0))
    }

    fn cycle_fault(&self, name: &str, chain: &[String], (tag, doing): (&str, &str)) -> Fault {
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
                    "`oddsbook explain template_variables` lists the variables"
                })
            }
            ErrorKind::CircularInclude { tpl, include_chain } => {
                self.cycle_fault(tpl, include_chain, ("include", "including"))
            }
            ErrorKind::CircularExtend { tpl, inheritance_chain } => {
                self.cycle_fault(tpl, inheritance_chain, ("extends", "extending"))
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

    /// Returns the place that a report names. Some of Tera's errors only come as a finished report, with `-->
    /// name:line:column` in it.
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

#[cfg(test)]
mod tests {
    use super::*;

    const FOR_TABLES: [&str; 3] = ["table.html", "table.md", "chart.md"];

    fn built_in_and(own: &[(&str, &str)]) -> Templates {
        let built_in = FOR_TABLES.into_iter().flat_map(|name| built_in_with_includes(name).unwrap()).copied();
        let texts = built_in.chain(own.iter().copied());
        Templates::new(texts.map(|(name, text)| (name.to_owned(), Source::new(name, text))).collect()).unwrap()
    }

    #[test]
    fn only_a_projects_own_templates_get_rows() {
        let needs = |own| FOR_TABLES.map(|name| built_in_and(&[(own, "changed")]).needs_rows(name));
        assert_eq!(needs("page.html"), [false, false, false]);
        assert_eq!(needs("notes.html"), [true, false, false]);
        assert_eq!(needs("table.md"), [false, true, false]);
        assert!(built_in_and(&[("wide.html", "")]).needs_rows("wide.html"));
    }

    #[test]
    fn the_built_in_templates_read_no_rows_and_include_only_what_is_listed() {
        for listed in FOR_TABLES.map(|name| built_in_with_includes(name).unwrap()) {
            let texts: String = listed.iter().map(|(_, text)| *text).collect();
            assert!(!texts.contains(".rows") && !texts.contains(".columns"));
            assert_eq!(texts.matches(" include ").count(), listed.len() - 1);
        }
    }
}
