//! Calculators and playgrounds in a page, each with its first answer worked out already.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Value, json};
use tera::Context;

use super::frame::Frame;
use super::playground_help;
use crate::engine::calculator::playground::Draft;
use crate::engine::calculator::{self, FormRequest, PageContext, Reply};
use crate::engine::fault::{Checked, Source, all};
use crate::engine::input::settings::Files;
use crate::engine::input::syntax::yaml;
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::mutex::locked;
use crate::engine::scenario::PageSettings;
use crate::engine::scenario::names::{stem, title_from};
use crate::export::ThemeParts;
use crate::manual::translation::Translation;
use crate::site::scripts::{CALCULATOR_SCRIPT, CALCULATOR_STYLE, ENGINE, data_script_name};

/// Renders one calculator or playground into a page of the site, with its first answer worked out.
pub(super) struct Tool<'a> {
    pub frame: &'a Frame<'a>,
    pub theme: &'a dyn ThemeParts,
    pub anchor: &'a str,
    pub caption: Option<&'a String>,
}

impl Tool<'_> {
    fn with_page<T>(&self, work: impl FnOnce(&PageContext<'_>) -> Checked<T>) -> Checked<T> {
        let (book, language) = (self.frame.translation.book, self.frame.translation.language);
        let files = &Files::new(&book.browser_data.files).in_language(&language.code);
        work(&PageContext {
            language,
            templates: self.theme.templates()?,
            files,
            anchor: self.anchor,
            progress: &|_| (),
        })
    }

    fn render(&self, template: &str, tool: &Value) -> Checked<String> {
        let language = self.frame.translation.language;
        let url = |name: &str| self.frame.url_of_path(&format!("theme/{name}"));
        let files = json!({
            "script": url(CALCULATOR_SCRIPT),
            "style": url(CALCULATOR_STYLE),
            "engine": url(ENGINE),
            "kit": url(&data_script_name(&language.code)),
        });
        let mut context = Context::new();
        context.insert("tool", tool);
        context.insert("anchor", self.anchor);
        context.insert("caption", &self.caption);
        context.insert("files", &files);
        context.insert_value("words", language.calculator_words());
        self.theme.templates()?.render(template, &context)
    }

    pub fn calculator(&self, question: &FormRequest) -> Checked<String> {
        let shown = Mutex::new(json!({"kind": question.kind, "ruleset": question.ruleset, "findings": ""}));
        let keep = |reply: Reply| {
            let mut shown = locked(&shown);
            match reply {
                Reply::Form { html, query } => (shown["form"], shown["query"]) = (html.into(), query.into()),
                Reply::Answer { verdict, prompts, findings, .. } => {
                    shown["prompts"] = prompts.unwrap_or_default().into();
                    (shown["verdict"], shown["findings"]) = (verdict.into(), findings.unwrap_or_default().into());
                }
                Reply::Progress { .. } => {}
            }
        };
        self.with_page(|page| {
            calculator::of_kind(&question.kind).map_or(Ok(()), |own| own.ask(question, page, &keep))
        })?;
        self.render("calculator/calculator.html", &shown.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// Reads one of the project's own examples.
    fn example(&self, source: &Arc<Source>) -> Checked<Value> {
        let title = PageSettings::read(yaml::parse(source, SCENARIO_BYTES)?.fields()?)?.title;
        let title = title.map_or_else(
            || title_from(stem(&source.name.replace('\\', "/"))),
            |title| self.frame.translation.language.say(&title),
        );
        Ok(json!({"heading": null, "kind": null, "title": title, "text": source.text}))
    }

    pub fn playground(&self, draft: &Draft) -> Checked<String> {
        let tables = self.with_page(|page| Ok(draft.show(page).html.unwrap_or_default()))?;
        let translation = &Translation::open(&self.frame.translation.language.code)?;
        let mut examples = all(self.theme.examples()?.iter().map(|source| self.example(source)))?;
        examples.extend(playground_help::examples(translation));
        let playground = json!({
            "text": draft.text,
            "folder": draft.folder,
            "tables": tables,
            "examples": examples,
            "topics": playground_help::topics(translation),
            "help_language": translation.language,
        });
        self.render("calculator/playground.html", &playground)
    }
}
