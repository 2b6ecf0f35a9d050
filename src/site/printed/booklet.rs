//! This module composes a booklet from its cover and its parts.

use std::borrow::Cow;

use super::composer::Composer;
use super::files::BoundPage;
use super::markdown::Origin;
use super::titles::{promote_first_heading, take_first_title, take_title};
use crate::engine::fault::{Checked, Place, Together, all_or_first_faults};
use crate::engine::limits::{BOOKLET_PARTS, NESTING};
use crate::engine::scenario::Member;
use crate::engine::scenario::booklet::{self, Booklet, Part, PartSource, SHEET_OF, Selection, TABLES_OF};
use crate::engine::scenario::computed::ComputedScenario;
use crate::engine::scenario::names::{stem, title_from};
use crate::engine::scenario::reference::Reference;
use crate::engine::scenario::sheet::Sheet;
use crate::engine::table::Text;
use crate::print::booklet::BookletComposition;
use crate::print::sheet::text::{Emphasis, Paragraph, Passage, Span};
use crate::print::sheet::{Composition, Content, Item};

/// The binder collects the parts of one booklet, and of those that it holds.
struct Binder<'a, 'b> {
    composer: &'b Composer<'a>,
    parts: Vec<Composition<'a>>,
    /// These are the names of the scenarios whose booklets are being bound, the outermost first.
    open_booklets: Vec<String>,
}

impl<'a> Binder<'a, '_> {
    fn say(&self, text: Option<&Text>) -> Option<String> {
        text.map(|text| self.composer.language.say(text))
    }

    fn add(&mut self, composition: Composition<'a>, part: &Part) -> Checked<()> {
        if self.parts.len() == BOOKLET_PARTS {
            return booklet::too_many_parts(&part.place);
        }
        // Nobody cuts a card out of a booklet, so it runs on like any other page.
        let sides = composition.sides.filter(|_| composition.card.is_none());
        self.parts.push(Composition { is_bound: true, card: None, sides, ..composition });
        Ok(())
    }

    /// Adds a part that has its `items` one below the other, below its `description`.
    fn add_items(
        &mut self,
        title: String,
        description: Option<&Text>,
        items: Vec<Item<'a>>,
        part: &Part,
    ) -> Checked<()> {
        let Composer { language, branding, .. } = *self.composer;
        let lead = self.say(description).map(|text| {
            let spans = vec![Span::new(&text, Emphasis { is_italic: true, ..Emphasis::default() })];
            Content::Text(vec![Passage::Paragraph(Paragraph { spans, ..Paragraph::default() })]).into()
        });
        let items = lead.into_iter().chain(items).collect();
        self.add(Composition::of_items(title, items, language, branding, part.place.clone()), part)
    }

    /// Adds a sheet that is written in the list of parts. Without a title, it takes that of its first table or heading.
    fn add_written_sheet(&mut self, from: &str, sheet: &Sheet, part: &Part) -> Checked<()> {
        let mut composition = self.composer.sheet(from, sheet, String::new())?;
        let is_one_column = matches!(&composition.rows[..], [row] if row.len() == 1);
        let first_title = || take_first_title(&mut composition.rows[0][0], self.composer.language);
        let Some(title) = self.say(part.title.as_ref()).or_else(|| is_one_column.then(first_title)?) else {
            return part.place.fault("this part has no name for the contents").refuse("add a `title`");
        };
        self.add(Composition { title, ..composition }, part)
    }

    fn add_page(&mut self, page: &BoundPage<'_>, beside: Option<&ComputedScenario>, part: &Part) -> Checked<()> {
        let prose = &page.prose;
        let mut items = self.composer.markdown(&prose.source.text[prose.start..], Origin::Page(page))?;
        let of_scenario = beside.map(|file| &file.scenario.settings);
        let given_title = part.title.as_ref().or(prose.settings.title.as_ref());
        if given_title.is_none() && of_scenario.is_none_or(|settings| settings.title.is_none()) {
            promote_first_heading(&mut items);
        }
        let heading = take_title(&mut items);
        let description = prose.settings.description.as_ref().or_else(|| of_scenario?.description.as_ref());
        let description = description.filter(|_| heading.is_none());
        let title = (self.say(given_title))
            .or(heading)
            .or_else(|| self.say(of_scenario?.title.as_ref()))
            .unwrap_or_else(|| title_from(stem(stem(&prose.name))));
        self.add_items(title, description, items, part)
    }

    /// Adds the Markdown page at `path`, or one page for each of those of the scenario beside it.
    fn add_pages(&mut self, from: &str, path: &str, part: &Part) -> Checked<()> {
        let Composer { scenarios, files, language, remarks, .. } = *self.composer;
        let name = self.composer.file_name(from, path, &part.place)?;
        let scenario_name = files.scenario_beside(&name).unwrap_or_default();
        let beside = scenarios.pages_of(&scenario_name);
        let members: Vec<&Member> = beside.iter().filter_map(|(_, file)| file.scenario.member.as_ref()).collect();
        let pages = files.pages(&name, (&scenario_name, &members), language, &part.place, remarks)?;
        for (number, page) in pages.iter().enumerate() {
            self.add_page(page, beside.get(number).map(|(_, file)| *file), part)?;
        }
        Ok(())
    }

    /// Adds one table, whose title becomes that of the part.
    fn add_table(&mut self, from: &str, reference: &Reference, part: &Part) -> Checked<()> {
        let table = self.composer.scenarios.table(from, reference)?;
        let mut items = vec![Content::Table(Cow::Borrowed(table), 0).into()];
        let title = take_first_title(&mut items, self.composer.language).unwrap_or_default();
        self.add_items(title, None, items, part)
    }

    /// Adds what the `selection` takes of the scenario `name`.
    fn add_scenario(
        &mut self,
        (name, file): (&str, &'a ComputedScenario),
        selection: Selection,
        part: &Part,
    ) -> Checked<()> {
        let scenario = &file.scenario;
        let is_own = self.open_booklets.last().is_some_and(|open| open == name);
        match (selection, &scenario.booklet, &scenario.sheet) {
            (Selection::Usual, Some(booklet), _) => self.add_booklet(name, booklet, &part.place),
            (Selection::Usual | Selection::Sheet, _, Some(sheet)) => {
                let title = self.composer.title(part.title.as_ref().or(sheet.title.as_ref()), name);
                self.add(self.composer.sheet(name, sheet, title)?, part)
            }
            (Selection::Sheet, _, None) => part.place.fault("this scenario has no sheet").refuse("add a `sheet` to it"),
            _ if file.tables.is_empty() => part.place.fault("this scenario has no tables").refuse("add `tables` to it"),
            _ => {
                let items = file.tables.iter().map(|table| Content::Table(Cow::Borrowed(table), 0).into()).collect();
                // The booklet's own scenario has given its title and its description to the whole.
                let title = match &part.title {
                    None if is_own => self.composer.language.word("paper.tables").into_owned(),
                    given => self.composer.title(given.as_ref(), name),
                };
                let description = scenario.settings.description.as_ref().filter(|_| !is_own);
                self.add_items(title, description, items, part)
            }
        }
    }

    fn add_reference(&mut self, from: &str, reference: &Reference, selection: Selection, part: &Part) -> Checked<()> {
        let (composer, scenarios) = (self.composer, self.composer.scenarios);
        let keywords = [(SHEET_OF.name, Selection::Sheet), (TABLES_OF.name, Selection::Tables)];
        if let Some((_, own)) = keywords.into_iter().find(|(word, _)| composer.is_keyword(from, reference, word)) {
            return self.add_scenario(scenarios.file(from, reference)?, own, part);
        }
        if reference.table.is_some() {
            return self.add_table(from, reference, part);
        }
        scenarios.pages(from, reference)?.into_iter().try_for_each(|page| self.add_scenario(page, selection, part))
    }

    /// Adds the parts of the `booklet` of the scenario `from`, which is named at `place`.
    fn add_booklet(&mut self, from: &str, booklet: &Booklet, place: &Place) -> Checked<()> {
        if self.open_booklets.iter().any(|open| open == from) {
            let help = "write `sheet`, `tables` or a table's id for those of this file, and `{sheet: …}` for another's";
            return place.fault("this booklet would hold itself").refuse(help);
        }
        if self.open_booklets.len() >= NESTING {
            return place.fault("too many booklets hold each other").refuse("list their parts in one of them");
        }
        self.open_booklets.push(from.to_owned());
        let (is_outermost, first) = (self.open_booklets.len() == 1, self.parts.len());
        let mut results = booklet.parts.iter().map(|part| match &part.source {
            PartSource::Page(path) => self.add_pages(from, path, part),
            PartSource::Scenario(reference, selection) => self.add_reference(from, reference, *selection, part),
            PartSource::Sheet(sheet) => self.add_written_sheet(from, sheet, part),
        });
        // Booklets that hold each other twice over would otherwise give more faults than could ever be collected.
        let result =
            if is_outermost { all_or_first_faults(results).map(drop) } else { results.try_for_each(|own| own) };
        self.open_booklets.pop();
        for part in &mut self.parts[first..] {
            self.composer.set_note_length(&mut part.rows, booklet.note_length, from);
        }
        result
    }
}

impl<'a> Composer<'a> {
    /// Composes the `booklet` of the scenario `from`.
    pub fn booklet(&self, from: &str, booklet: &Booklet, title: String) -> Checked<BookletComposition<'a>> {
        let mut binder = Binder { composer: self, parts: Vec::new(), open_booklets: Vec::new() };
        let cover = booklet.cover.as_ref().map(|cover| self.cover(from, cover)).transpose();
        let (cover, ()) = (cover, binder.add_booklet(from, booklet, &booklet.place)).together()?;
        let mut parts = binder.parts;
        for part in parts.iter_mut().filter(|part| part.title != title) {
            part.book.clone_from(&title);
        }
        Ok(BookletComposition {
            title,
            cover,
            has_contents: booklet.has_contents,
            parts,
            language: self.language,
            place: booklet.place.clone(),
        })
    }
}
