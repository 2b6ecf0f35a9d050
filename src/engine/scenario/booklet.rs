//! Reads a scenario's `booklet`, which binds sheets, tables and pages into one PDF.

use super::block::{self, ALT, Block, Content, IMAGE, ImageFile, MARKDOWN, PAGE, PLAIN_TEXT, WIDTH};
use super::names::{is_markdown, is_scenario};
use super::reference::Reference;
use super::shaping::Keep;
use super::sheet::{self, INK, ROWS, Sheet, Toner};
use super::table_keys::NOTES;
use crate::engine::fault::{Checked, Place, Together, all};
use crate::engine::input::syntax::keys::{self, Key, Keys, Reader, Shape};
use crate::engine::input::syntax::readers::{Custom, FLAG, InContext, TEXT};
use crate::engine::input::syntax::{Entry, Fields, Node};
use crate::engine::limits::BOOKLET_PARTS;
use crate::engine::table::{NoteLength, Text};

const PATH: InContext = InContext(|| Shape::Word);
const PART_TITLE: Key<Custom<Text>> = Key::optional("title", TEXT, "The part's title, on its page and in the contents");
pub(crate) const SHEET_OF: Key<InContext> = Key::optional("sheet", PATH, "A scenario whose sheet is bound");
pub(crate) const TABLES_OF: Key<InContext> = Key::optional("tables", PATH, "A scenario whose tables are bound");
const FILE_PART_KEYS: Keys = &[&PART_TITLE, &SHEET_OF, &TABLES_OF];
const COVER_KEYS: Keys = &[&PLAIN_TEXT, &MARKDOWN, &IMAGE, &ALT, &WIDTH];

const TITLE: Key<Custom<Text>> = Key::optional("title", TEXT, "The booklet's title; by default the scenario's");
const COVER: Key<InContext> = Key::optional(
    "cover",
    InContext(|| Shape::Named("cover")),
    "The cover's `text` or `markdown`, and its `image` with `width` and `alt`. `false` leaves the cover out",
);
const CONTENTS: Key<Custom<bool>> = Key::with_default("contents", FLAG, "true", "Whether it has a page of contents");
const PARTS: Key<Custom<Vec<Part>>> = Key::required(
    "parts",
    Custom(|| Shape::Short(part_keys()).many(), parts),
    "Markdown pages, scenarios, tables and sheets, each of which starts a page",
);
pub(crate) const KEYS: Keys = &[&TITLE, &COVER, &CONTENTS, &INK, &NOTES, &PARTS];

pub(super) const BOOKLET: Key<Custom<Booklet>> = Key::optional(
    "booklet",
    Custom(|| Shape::Mapping(KEYS.into()), Booklet::read),
    "A PDF of many pages, with a cover and contents",
);

/// This says what a booklet takes of a scenario that it names.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Selection {
    /// Its booklet's parts if it has any, else its sheet, else its tables.
    Usual,
    Sheet,
    Tables,
}

/// This is where one part of a booklet comes from.
#[derive(Debug, Clone)]
pub(crate) enum PartSource {
    /// The path of a Markdown page, from the booklet's folder.
    Page(String),
    /// A scenario, or one table of it.
    Scenario(Reference, Selection),
    /// A sheet that is written in the list of parts.
    Sheet(Sheet),
}

/// A part is one entry of a booklet's `parts`. It starts a page, and has a line in the contents.
#[derive(Debug, Clone)]
pub(crate) struct Part {
    pub title: Option<Text>,
    pub source: PartSource,
    pub place: Place,
}

/// This is what a booklet's cover has besides the title.
#[derive(Debug, Clone, Default)]
pub(crate) struct Cover {
    pub image: Option<ImageFile>,
    pub text: Option<Block>,
}

/// A booklet is a scenario's handout or reference in print, as its `booklet` key describes it.
#[derive(Debug, Clone)]
pub(crate) struct Booklet {
    pub title: Option<Text>,
    /// This is `None` for a booklet without a cover.
    pub cover: Option<Cover>,
    pub has_contents: bool,
    pub inks: Option<Vec<Toner>>,
    pub note_length: Option<NoteLength>,
    pub parts: Vec<Part>,
    pub place: Place,
}

/// Returns the keys that a part can have in any of its forms, each once.
fn part_keys() -> Vec<&'static dyn keys::AnyKey> {
    let mut known = Vec::from(FILE_PART_KEYS);
    for key in sheet::KEYS.iter().chain(block::KEYS) {
        if keys::names(&known).all(|name| name != key.name()) {
            known.push(*key);
        }
    }
    known
}

pub(super) fn cover_shape() -> Shape {
    Shape::Mapping(COVER_KEYS.into())
}

fn parts(node: &Node) -> Checked<Vec<Part>> {
    match node.items() {
        [] => node.fault("this booklet has no parts").refuse("list its pages, scenarios and sheets"),
        items if items.len() > BOOKLET_PARTS => too_many_parts(&node.place),
        items => all(items.iter().map(Part::read)),
    }
}

pub(crate) fn too_many_parts<T>(place: &Place) -> Checked<T> {
    place.fault(format!("a booklet has a limit of {BOOKLET_PARTS} parts")).refuse("make several booklets")
}

/// Reads a part that is written as a path, or as a table's id.
fn named_source(node: &Node, selection: Selection) -> Checked<PartSource> {
    let name = node.text()?;
    if is_markdown(name) && selection == Selection::Usual {
        return Ok(PartSource::Page(name.to_owned()));
    }
    let is_file = name.contains('.') && !name.contains('#');
    if is_file && !is_scenario(name) {
        let help = match block::is_picture(name) {
            true => format!("write `{{title: …, image: {name}}}` for a page with this picture"),
            false => "name a `.md` page, a `.yaml` scenario, or a table by its id".to_owned(),
        };
        return node.fault(format!("`{name}` cannot be a part of a booklet")).refuse(help);
    }
    let reference = Reference::parse(name, node.place.clone())?;
    if reference.cell.is_some() || (selection != Selection::Usual && reference.table.is_some()) {
        return node.fault("this names less than a part needs").refuse("name a scenario's file, or one whole table");
    }
    Ok(PartSource::Scenario(reference, selection))
}

/// Reads a part that is written as a mapping: a file under a key, a sheet, or a sheet's one block.
fn mapped_source(node: &Node, fields: Fields<'_>) -> Checked<PartSource> {
    for (key, selection) in [(SHEET_OF, Selection::Sheet), (TABLES_OF, Selection::Tables)] {
        if let Some(name) = key.node(fields) {
            fields.only([PART_TITLE.name, key.name])?;
            return named_source(name, selection);
        }
    }
    fields.only(keys::names(&part_keys()))?;
    if ROWS.node(fields).is_some() {
        return Sheet::read(node).map(PartSource::Sheet);
    }
    let is_of_sheet = |entry: &Entry| keys::names(sheet::KEYS).any(|name| entry.is(name));
    let (mut of_sheet, of_block): (Vec<Entry>, Vec<Entry>) = fields.entries.iter().cloned().partition(is_of_sheet);
    // A page with nothing but a title is bound as if it were named alone. With more keys, it is a sheet's block.
    let is_alone = of_block.len() == 1 && of_sheet.iter().all(|entry| entry.is(PART_TITLE.name));
    if let Some(path) = PAGE.given(fields)?.filter(|_| is_alone) {
        return Ok(PartSource::Page(path));
    }
    of_sheet.push(Entry::new(ROWS.name, node.place.clone(), Node::of_entries(of_block, node.place.clone())));
    Sheet::read(&Node::of_entries(of_sheet, node.place.clone())).map(PartSource::Sheet)
}

impl Part {
    fn read(node: &Node) -> Checked<Self> {
        let place = node.place.clone();
        if !node.is_map() {
            return Ok(Self { title: None, source: named_source(node, Selection::Usual)?, place });
        }
        let fields = node.fields()?;
        let (title, source) = (PART_TITLE.given(fields), mapped_source(node, fields)).together()?;
        Ok(Self { title, source, place })
    }
}

impl Cover {
    /// Reads a mapping, or else a text alone, or a yes or no.
    fn read(node: &Node) -> Checked<Option<Self>> {
        let block =
            |content, node: &Node| Block { title: None, keep: Keep::default(), content, place: node.place.clone() };
        if let Ok(is_wanted) = node.flag() {
            return Ok(is_wanted.then(Self::default));
        }
        if let Some(path) = node.as_word().filter(|text| block::is_picture(text)) {
            return node.fault("this would print the picture's name").refuse(format!("write `{{image: {path}}}`"));
        }
        // A text in several languages is a mapping too.
        let has_cover_key = keys::names(COVER_KEYS).any(|name| has_key(node, name));
        if !has_cover_key && let Ok(text) = TEXT.read(node) {
            return Ok(Some(Self { image: None, text: Some(block(Content::Text(text), node)) }));
        }
        let fields = node.fields()?;
        fields.only(keys::names(COVER_KEYS))?;
        let text = match (PLAIN_TEXT.node(fields), MARKDOWN.node(fields)) {
            (Some(_), Some(second)) => return second.fault("a cover has one text").refuse("keep `text` or `markdown`"),
            (Some(text), None) => Some(block(Content::Text(TEXT.read(text)?), text)),
            (None, Some(text)) => Some(block(Content::Markdown(TEXT.read(text)?), text)),
            (None, None) => None,
        };
        Ok(Some(Self { image: ImageFile::read(fields)?, text }))
    }
}

fn has_key(node: &Node, name: &str) -> bool {
    node.fields().is_ok_and(|fields| fields.get(name).is_some())
}

impl Booklet {
    fn read(node: &Node) -> Checked<Self> {
        let fields = node.fields()?;
        fields.only(keys::names(KEYS))?;
        let cover = COVER.node(fields).map_or(Ok(Some(Cover::default())), Cover::read);
        let (title, cover, inks, note_length, parts) =
            (TITLE.given(fields), cover, INK.given(fields), NOTES.given(fields), PARTS.value(fields)).together()?;
        Ok(Self {
            title,
            cover,
            has_contents: CONTENTS.value(fields)?,
            inks,
            note_length,
            parts,
            place: node.place.clone(),
        })
    }

    /// Returns the blocks that are written in it: those of its own sheets, and the cover's text.
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        let sheets = self.parts.iter().filter_map(|part| match &part.source {
            PartSource::Sheet(sheet) => Some(sheet),
            _ => None,
        });
        sheets.flat_map(Sheet::blocks).chain(self.cover.iter().flat_map(|cover| &cover.text))
    }
}
