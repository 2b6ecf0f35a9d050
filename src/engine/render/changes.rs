//! What a ruleset changes, in one language, as templates and sheets see it.

use serde::Serialize;
use tera::Context;

use super::language::Language;
use super::templates::Templates;
use super::view::running_text;
use crate::engine::changes::{Changes, Section};
use crate::engine::fault::Checked;
use crate::engine::table::{Text, word};

/// This is the table of one sort of entry, with the sentences on those that were added or removed.
#[derive(Serialize)]
pub(crate) struct SectionView {
    pub title: String,
    pub header: Vec<String>,
    /// A row has an entry's name, if its section has names, then what is compared, the old value and the new one.
    pub rows: Vec<Vec<String>>,
    pub sentences: Vec<String>,
}

/// Templates see a ruleset's changes in this form, as `changes`.
#[derive(Serialize)]
pub(crate) struct ChangesView {
    pub title: String,
    pub sections: Vec<SectionView>,
    pub footnote: String,
}

fn section_view(section: &Section, changes: &Changes, say: impl Fn(&Text) -> String) -> SectionView {
    let has_names = section.entry_heading != Text::Empty;
    let line = |name: &Text, others: [&Text; 3]| -> Vec<String> {
        has_names.then_some(name).into_iter().chain(others).map(&say).collect()
    };
    let mut rows = Vec::new();
    for entry in &section.changed {
        for difference in &entry.differences {
            rows.push(line(&entry.name, [&difference.label, &difference.old, &difference.new]));
        }
    }
    SectionView {
        title: say(&section.title),
        header: line(&section.entry_heading, [&word("changes.value"), &changes.old_name, &changes.new_name]),
        rows,
        sentences: section.added_and_removed.iter().map(&say).collect(),
    }
}

impl ChangesView {
    /// A `caption` replaces the title. `escape` is applied to all text.
    pub fn new(changes: &Changes, caption: Option<&str>, language: &Language, escape: fn(String) -> String) -> Self {
        let say = |text: &Text| escape(language.say(text));
        Self {
            title: caption.map_or_else(|| say(&changes.title), |caption| escape(caption.to_owned())),
            sections: changes.sections.iter().map(|section| section_view(section, changes, say)).collect(),
            footnote: running_text(changes.notes.iter().map(say)),
        }
    }

    /// Renders it under an `anchor`, with the `template` of an edition.
    pub fn render(&self, template: &str, anchor: &str, templates: &Templates) -> Checked<String> {
        let mut context = Context::new();
        context.insert("changes", self);
        context.insert("anchor", anchor);
        Ok(templates.render(template, &context)?.trim().to_owned())
    }
}
