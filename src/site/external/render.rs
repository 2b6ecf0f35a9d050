//! This module renders what takes an embed's place in an external page. Pictures go into the text, since no files can
//! be added beside it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use tera::Context;

use crate::engine::fault::{Checked, Remarks, all};
use crate::engine::render::changes::ChangesView;
use crate::engine::render::chart::{Chart, ChartSize};
use crate::engine::render::drawing::Drawing;
use crate::engine::render::html::{self, Conventions, Placement};
use crate::engine::render::language::Language;
use crate::engine::render::markdown::{self, escape};
use crate::engine::render::svg;
use crate::engine::scenario::computed::ComputedScenarios;
use crate::engine::scenario::sheet::Toner;
use crate::engine::table::Table;
use crate::export::ThemeParts;
use crate::print::Paper;
use crate::print::typeset::Typesetter;
use crate::site::embeds;
use crate::site::printed::{Composer, PrintFiles};
use crate::site::prose::{Embed, Form};

/// This renders the embeds of one external page as Markdown that needs no other file.
pub(super) struct EmbedRenderer<'a> {
    pub scenarios: &'a ComputedScenarios,
    pub files: &'a PrintFiles<'a>,
    /// This is the page's name, which its references start from.
    pub from: &'a str,
    pub language: &'a Language,
    pub theme: &'a dyn ThemeParts,
    pub remarks: &'a Remarks,
    pub conventions: Conventions,
}

fn address_of(picture: Vec<u8>) -> String {
    format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(picture))
}

impl EmbedRenderer<'_> {
    fn placement(&mut self, table: &Table, anchor: &str, caption: Option<String>) -> Placement {
        Placement { anchor: anchor.to_owned(), caption, told: self.conventions.tell(table), ..Placement::default() }
    }

    fn table(&mut self, table: &Table, anchor: &str, caption: Option<String>) -> Checked<String> {
        markdown::table(table, &self.placement(table, anchor, caption), self.language, self.theme.templates()?)
    }

    fn chart(&mut self, Embed { reference, anchor, caption, .. }: &Embed) -> Checked<String> {
        let table = self.scenarios.table(self.from, reference)?;
        let typesetter = Typesetter::new(self.theme.fonts()?);
        let drawing = Chart::new(table, self.language, &reference.place)?.draw(ChartSize::WIDE_SCREEN, &typesetter);
        let address = address_of(svg::picture(&drawing, &self.language.say(&table.title), &typesetter));
        let placement = self.placement(table, anchor, caption.clone());
        markdown::chart(table, &address, &placement, self.language, self.theme.templates()?)
    }

    /// Returns the title and the first side of the sheet or the booklet that an `embed` asks for.
    fn front(&self, Embed { reference, form, .. }: &Embed) -> Checked<(String, Drawing)> {
        let Self { scenarios, files, language, theme, remarks, .. } = *self;
        let composer = Composer { scenarios, files, language, branding: theme.branding(), remarks };
        let (name, file) = scenarios.file(self.from, reference)?;
        let (mut sides, title) = match (form, &file.scenario.sheet, &file.scenario.booklet) {
            (Form::Sheet, Some(sheet), _) => {
                let composition = composer.sheet(name, sheet, composer.title(sheet.title.as_ref(), name))?;
                let typesetter = Typesetter::new(theme.fonts()?).with_language(&language.code);
                (composition.lay_out(Paper::A4.size(sheet.orientation), &typesetter)?, composition.title)
            }
            (Form::Booklet, _, Some(booklet)) => {
                let composition = composer.booklet(name, booklet, composer.title(booklet.title.as_ref(), name))?;
                (composition.lay_out(Paper::A4, theme.fonts()?)?, composition.title)
            }
            _ => {
                let what: &str = form.into();
                let fault = reference.place.fault(format!("`{}` gives no {what}", reference.file));
                return fault.refuse(format!("add a `{what}` to it"));
            }
        };
        Ok((title, sides.swap_remove(0)))
    }

    /// Renders a sheet or a booklet as a picture of its front.
    fn preview(&self, embed: &Embed) -> Checked<String> {
        let (Embed { anchor, caption, .. }, theme) = (embed, self.theme);
        let (title, front) = self.front(embed)?;
        let (front, typesetter) = (theme.branding().print(&front, Toner::Colour), Typesetter::new(theme.fonts()?));

        let mut context = Context::new();
        context.insert("title", &escape(caption.clone().unwrap_or_else(|| title.clone())));
        context.insert("anchor", anchor);
        context.insert("preview", &address_of(svg::picture(&front, &title, &typesetter)));
        context.insert("links", &Vec::<String>::new());
        Ok(theme.templates()?.render("sheet-card.md", &context)?.trim().to_owned())
    }

    /// Returns the Markdown that takes the place of an `embed`.
    pub fn render(&mut self, embed: &Embed) -> Checked<String> {
        let Self { scenarios, from, language, remarks, .. } = *self;
        let anchor = &embed.anchor;
        if matches!(embed.form, Form::Calculator | Form::Playground) {
            let note = embed.reference.place.fault("this works only in a site of oddsbook's, so its tables stand in");
            remarks.note(note.help("link to it there"));
        }
        match embed.form {
            Form::Figure | Form::Exact => Ok(escape(language.say(&embeds::figure(scenarios, from, embed, remarks)?))),
            Form::Table => self.table(scenarios.table(from, &embed.reference)?, anchor, embed.caption.clone()),
            Form::Chart => self.chart(embed),
            Form::Sheet | Form::Booklet => self.preview(embed),
            Form::Changes => {
                let changes = scenarios.changes(from, &embed.reference)?;
                let view = ChangesView::new(&changes, embed.caption.as_deref(), language, escape);
                view.render("changes.md", anchor, self.theme.templates()?)
            }
            Form::Calculator => self.table(embeds::calculator(scenarios, from, embed)?.0, anchor, None),
            Form::Playground => {
                let tables = embeds::playground(scenarios, from, embed)?;
                let tables = tables.iter().map(|table| self.table(table, &format!("{anchor}-{}", table.id), None));
                Ok(format!("<a id=\"{}\"></a>\n\n{}", html::escape(anchor), all(tables)?.join("\n\n")))
            }
        }
    }
}
