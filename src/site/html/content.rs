//! This module renders a page's own content as HTML: its text with every gap filled, or else its tables.

use super::frame::Frame;
use super::tools::Tool;
use crate::engine::fault::{Checked, Place, Remarks, all_or_first_faults};
use crate::engine::input::address;
use crate::engine::limits::LISTED_SECTIONS;
use crate::engine::render::changes::ChangesView;
use crate::engine::render::chart::Chart;
use crate::engine::render::html::{self, Conventions, Link, Placement};
use crate::engine::scenario::computed::ComputedScenario;
use crate::engine::table::Table;
use crate::export::{HTML, Output, ThemeParts};
use crate::print::typeset::Typesetter;
use crate::site::links::{self, Target};
use crate::site::page::Page;
use crate::site::printouts::{self, Printout};
use crate::site::prose::{self, Embed, Form, Gap, GapContent, Prose};
use crate::site::search::Passage;
use crate::site::tools::{PLAYGROUND, ToolPlace};
use crate::site::translation::Translation;
use crate::site::{downloads, embeds, paths};

/// This renders the body of one HTML page. On the way it collects the page's scripts, its headings, and its passages
/// for search.
pub(super) struct Content<'a> {
    frame: &'a Frame<'a>,
    page: &'a Page,
    theme: &'a dyn ThemeParts,
    remarks: &'a Remarks,
    /// These scripts hold the details of the tables' cells.
    pub scripts: Vec<Output>,
    /// The first is what comes before any heading.
    pub passages: Vec<Passage>,
    pub headings: Vec<Link>,
    /// The single figures so far, as text.
    figures: Vec<String>,
    conventions: Conventions,
    /// Whether the open link got an `<a>`, which has to be closed.
    is_linked: bool,
}

fn title_attribute(link: &prose::Link) -> String {
    if link.title.is_empty() { String::new() } else { format!(" title=\"{}\"", html::escape(&link.title)) }
}

impl<'a> Content<'a> {
    pub fn new(frame: &'a Frame<'a>, page: &'a Page, theme: &'a dyn ThemeParts, remarks: &'a Remarks) -> Self {
        let passages = vec![Passage { text: frame.translation.description(page) + " ", ..Passage::default() }];
        Self {
            frame,
            page,
            theme,
            remarks,
            scripts: Vec::new(),
            passages,
            headings: Vec::new(),
            figures: Vec::new(),
            conventions: Conventions::default(),
            is_linked: false,
        }
    }

    /// Returns the address that opens the table at this position of a file, if the site has a playground.
    fn playground_url(&self, file: &ComputedScenario, position: usize) -> Checked<Option<String>> {
        let Translation { book, tools, .. } = self.frame.translation;
        let Some(ToolPlace { page, anchor, .. }) = tools.places.get(PLAYGROUND) else { return Ok(None) };
        let Some(text) = book.browser_data.scenario_of_table((file, position), self.frame.translation.language)? else {
            return Ok(None);
        };
        let query = address::query(&[("text".to_owned(), text)]);
        Ok(Some(format!("{}?{query}", paths::with_anchor(self.frame.url(page), anchor))))
    }

    /// Returns the anchor, caption and links of the table at this position of a file. `home` is the page that the file
    /// belongs to.
    fn placement(
        &mut self,
        (file, position): (&ComputedScenario, usize),
        home: Option<&Page>,
        anchor: &str,
        caption: Option<String>,
    ) -> Checked<Placement> {
        let (table, language) = (&file.tables[position], self.frame.translation.language);
        let title = caption.clone().unwrap_or_else(|| language.say(&table.title));
        self.passages.push(Passage::of_table(table, title, anchor, language));
        Ok(Placement {
            anchor: anchor.to_owned(),
            caption,
            downloads: self.frame.links(home.into_iter().flat_map(|home| downloads::of_table(home, table))),
            details: None,
            playground: self.playground_url(file, position)?,
            links: links::of_headings(self.frame.translation.book, (file, position), self.page, |page| {
                self.frame.url(&page.html_name())
            })?,
            told: self.conventions.tell(table),
        })
    }

    fn tool<'t>(&mut self, embed: &'t Embed, found_by: &'static str) -> Tool<'t>
    where
        'a: 't,
    {
        let text = self.frame.translation.language.word(found_by).into_owned();
        self.passages.push(Passage {
            heading: embed.caption.clone().unwrap_or_default(),
            anchor: embed.anchor.clone(),
            text,
        });
        Tool { frame: self.frame, theme: self.theme, anchor: &embed.anchor, caption: embed.caption.as_ref() }
    }

    fn table(&mut self, table: &Table, mut placement: Placement) -> Checked<String> {
        let translation = self.frame.translation;
        let has_calculator =
            table.details.cases.as_ref().is_some_and(|cases| translation.tools.places.contains_key(cases.kind));
        if !table.details.layers.is_empty() || table.details.gaps.is_some() || has_calculator {
            let name = format!("{}/{}.details.js", self.page.stem, placement.anchor);
            let script = html::details(table, &placement.anchor, translation.language);
            self.scripts.push(Output::new(
                translation.path(&name),
                HTML,
                script.into_bytes(),
                self.page.origin.clone(),
            ));
            placement.details = Some(self.frame.url(&name));
        }
        html::table(table, &placement, translation.language, self.theme.templates()?)
    }

    /// Renders the preview of a page's sheet or booklet.
    fn preview(&self, (page, printout): (&Page, Printout), caption: Option<String>, anchor: &str) -> Checked<String> {
        let (translation, mut context) = (self.frame.translation, tera::Context::new());
        context.insert("title", &caption.unwrap_or_else(|| printout.title(page, translation)));
        context.insert("anchor", anchor);
        context.insert("preview", &self.frame.url(&printout.preview_name(page)));
        context.insert("links", &self.frame.links(printout.downloads(page, translation)));
        self.theme.templates()?.render("sheet-card.html", &context)
    }

    fn changes(&mut self, from: &str, embed: &Embed) -> Checked<String> {
        let Translation { book, language, .. } = *self.frame.translation;
        let changes = book.scenarios.changes(from, &embed.reference)?;
        let view = ChangesView::new(&changes, embed.caption.as_deref(), language, |text| text);
        let cells = view.sections.iter().flat_map(|section| section.rows.iter().flatten().chain(&section.sentences));
        let text = cells.map(String::as_str).collect::<Vec<_>>().join(" ");
        self.passages.push(Passage { heading: view.title.clone(), anchor: embed.anchor.clone(), text });
        view.render("changes.html", &embed.anchor, self.theme.templates()?)
    }

    fn embed(&mut self, from: &str, embed: &Embed) -> Checked<String> {
        let (book, language) = (self.frame.translation.book, self.frame.translation.language);
        match embed.form {
            Form::Figure | Form::Exact => {
                let figure = language.say(&embeds::figure(&book.scenarios, from, embed, self.remarks)?);
                let html = format!("<span class=\"figure\">{}</span>", html::escape(&figure));
                self.figures.push(figure);
                Ok(html)
            }
            Form::Sheet | Form::Booklet => {
                self.preview(printouts::embedded(book, from, embed)?, embed.caption.clone(), &embed.anchor)
            }
            Form::Changes => self.changes(from, embed),
            Form::Calculator => {
                self.tool(embed, "site.calculator").calculator(&embeds::calculator(&book.scenarios, from, embed)?.1)
            }
            Form::Playground => self.tool(embed, "site.playground").playground(&book.browser_data.draft(
                &book.scenarios,
                from,
                &embed.reference,
                language,
            )?),
            Form::Table | Form::Chart => {
                let (file, position) = book.scenarios.find(from, &embed.reference)?;
                let (table, home) = (&file.tables[position], embeds::page(book, from, embed));
                let placement = self.placement((file, position), home, &embed.anchor, embed.caption.clone())?;
                if embed.form == Form::Table {
                    return self.table(table, placement);
                }
                let chart = Chart::new(table, language, &embed.reference.place)?;
                html::chart(
                    &chart,
                    &Typesetter::new(self.theme.fonts()?),
                    &placement,
                    language,
                    self.theme.templates()?,
                )
            }
        }
    }

    /// Returns the URL that a link's `address` means, or `None` for a file of a format that is not being built.
    fn address(&self, from: &str, address: &str, place: &Place) -> Checked<Option<String>> {
        let (book, here) = (self.frame.translation.book, &self.frame.path);
        Ok(match links::target(self.frame.translation, from, address, place)? {
            Target::Page { page, language, anchor, state } => {
                let url = paths::anchored_url(here, &book.path(language, &page.html_name()), &anchor);
                Some(url + &paths::encoded_state(&state).replace('&', "&amp;"))
            }
            Target::Asset { name, anchor } => Some(paths::anchored_url(here, name, &anchor)),
            Target::Download { path, format } => book.builds(format).then(|| paths::url(here, &path)),
        })
    }

    fn fill(&mut self, prose: &Prose, Gap { content, span }: &Gap) -> Checked<String> {
        let url = |address: &str| self.address(&prose.name, address, &prose.place(span));
        Ok(match content {
            GapContent::Embed(embed) => self.embed(&prose.name, embed)?,
            GapContent::LinkStart(link) => {
                let start = url(&link.address)?.map(|url| format!("<a href=\"{url}\"{}>", title_attribute(link)));
                self.is_linked = start.is_some();
                start.unwrap_or_default()
            }
            GapContent::LinkEnd => if self.is_linked { "</a>" } else { "" }.to_owned(),
            GapContent::Image(image) => {
                let (link, alternative) = (&image.link, html::escape(&image.alternative_text));
                match url(&link.address)? {
                    Some(url) => format!("<img src=\"{url}\" alt=\"{alternative}\"{} />", title_attribute(link)),
                    None => alternative,
                }
            }
            GapContent::Address(address) => url(address)?.unwrap_or_default(),
            GapContent::PossibleAddress(address) => url(address).ok().flatten().unwrap_or_else(|| {
                self.remarks.note(prose.place(span).fault(format!("there is nothing at `{address}`")));
                prose.source.text[span.clone()].to_owned()
            }),
            GapContent::Label(label) => html::escape(label),
            GapContent::Word(key) => html::escape(&self.frame.translation.language.word(key)),
        })
    }

    pub fn prose(&mut self, prose: &Prose) -> Checked<String> {
        let fillings = all_or_first_faults(prose.gaps.iter().map(|gap| self.fill(prose, gap)))?;
        let mut figures = self.figures.iter();
        for section in &prose.sections {
            let heading = prose::filled(&section.heading, &mut figures);
            let text = prose::filled(&section.text, &mut figures);
            if section.level == 2 && prose.sections.len() <= LISTED_SECTIONS {
                self.headings.push(Link {
                    title: heading.clone(),
                    url: paths::with_anchor(String::new(), &section.anchor),
                    ..Link::default()
                });
            }
            match section.level {
                0 => self.passages[0].text.push_str(&text),
                _ => self.passages.push(Passage { heading, anchor: section.anchor.clone(), text }),
            }
        }
        Ok(prose::filled(&prose.html, &mut fillings.into_iter()))
    }

    /// Renders a page without a text: its tables, or else its sheet and its booklet.
    pub fn automatic(&mut self) -> Checked<String> {
        let (book, page) = (self.frame.translation.book, self.page);
        let mut html = String::new();
        for printout in Printout::ALL.into_iter().filter(|_| book.tables_of(page).is_empty()) {
            if printout.exists_on(page, book) {
                html += &self.preview((page, printout), None, printout.name())?;
            }
        }
        let Some(file) = book.scenario_of(page) else { return Ok(html) };
        for (position, table) in file.tables.iter().enumerate() {
            let placement = self.placement((file, position), Some(page), &table.id, None)?;
            html += &self.table(table, placement)?;
        }
        Ok(html)
    }
}
