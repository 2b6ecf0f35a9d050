//! Reads one block of a sheet: a table, a chart, some text, a picture or a break.

use super::names::{has_ending, is_markdown};
use super::reference::Reference;
use super::shaping::{KEEP, Keep};
use crate::engine::fault::{Checked, Place, Together};
use crate::engine::input::syntax::keys::{self, Key, Keys, Reader, Shape};
use crate::engine::input::syntax::readers::{Custom, FLAG, TEXT, Whole, whole};
use crate::engine::input::syntax::{Fields, Node};
use crate::engine::limits::{BLANK_COLUMNS, PICTURE_MILLIMETRES};
use crate::engine::table::Text;

const WHOLE_TABLE: Custom<Reference> = Custom(|| Shape::Word, whole_table);
const TABLE: Key<Custom<Reference>> = Key::optional("table", WHOLE_TABLE, "A table, by its id or as `other.yaml#id`");
const CHART: Key<Custom<Reference>> = Key::optional("chart", WHOLE_TABLE, "The chart of a table");
pub(super) const PLAIN_TEXT: Key<Custom<Text>> = Key::optional("text", TEXT, "Plain text; each line is a paragraph");
pub(super) const MARKDOWN: Key<Custom<Text>> =
    Key::optional("markdown", TEXT, "Markdown text, which may have headings, lists, tables, pictures and figures");
pub(super) const PAGE: Key<Custom<String>> =
    Key::optional("page", Custom(|| Shape::Word, page_path), "The path of a Markdown page");
pub(super) const IMAGE: Key<Custom<Text>> =
    Key::optional("image", TEXT, "The path of a PNG or a JPEG, from the scenario's folder");
pub(super) const ALT: Key<Custom<Text>> = Key::optional("alt", TEXT, "What the picture shows, for screen readers");
pub(super) const WIDTH: Key<Custom<u32>> =
    Key::optional("width", Custom(|| Shape::Word, millimetres), "The picture's width in millimetres");
pub(crate) const BREAK: Key<Custom<bool>> = Key::optional("break", FLAG, "Starts a new side");
const HEADING: Key<Custom<Text>> = Key::optional("title", TEXT, "The block's heading");
const BLANKS: Key<Whole<usize>> = Key::optional(
    "blanks",
    whole(0..=BLANK_COLUMNS, "blank columns"),
    "So many empty columns to write in, after a table's own",
);
/// A block has exactly one of these keys.
const CONTENT_KEYS: Keys = &[&TABLE, &CHART, &PLAIN_TEXT, &MARKDOWN, &PAGE, &IMAGE, &BREAK];
pub(crate) const KEYS: Keys =
    &[&TABLE, &CHART, &PLAIN_TEXT, &MARKDOWN, &PAGE, &IMAGE, &BREAK, &HEADING, &BLANKS, &KEEP, &ALT, &WIDTH];

/// This names a picture's file, and says how it is shown.
#[derive(Debug, Clone)]
pub(crate) struct ImageFile {
    /// The path starts from the scenario's folder. Each language may have its own.
    pub path: Text,
    pub description: Option<Text>,
    pub millimetres: Option<u32>,
    pub place: Place,
}

/// This is what one block of a sheet shows.
#[derive(Debug, Clone)]
pub(crate) enum Content {
    Table {
        reference: Reference,
        blanks: usize,
    },
    Chart(Reference),
    Text(Text),
    Markdown(Text),
    /// This is the path of a Markdown page.
    Page(String),
    Image(ImageFile),
    Break,
}

/// A block is the smallest part of a sheet: one table, chart, text or picture, with its heading and the lines to keep.
#[derive(Debug, Clone)]
pub(crate) struct Block {
    pub title: Option<Text>,
    pub keep: Keep,
    pub content: Content,
    /// This is where its content is written.
    pub place: Place,
}

fn whole_table(node: &Node) -> Checked<Reference> {
    if is_picture(node.text()?) {
        return node.fault("this is a picture, not a table").refuse(format!("write `{{image: {}}}`", node.text()?));
    }
    let reference = Reference::parse(node.text()?, node.place.clone())?;
    if reference.cell.is_some() {
        return node.fault("a sheet takes whole tables, not single figures").refuse("write `file.yaml#table`");
    }
    Ok(reference)
}

fn page_path(node: &Node) -> Checked<String> {
    let path = node.text()?;
    if !is_markdown(path) {
        return node.fault(format!("`{path}` is not a Markdown page")).refuse("name a file that ends in `.md`");
    }
    Ok(path.to_owned())
}

pub(crate) fn is_picture(path: &str) -> bool {
    has_ending(path, &["png", "jpg", "jpeg"])
}

/// Reads a width such as `40` or `40 mm`.
fn millimetres(node: &Node) -> Checked<u32> {
    let number = node.text()?.trim_end_matches("mm").trim_end();
    node.part(number).whole(1..=PICTURE_MILLIMETRES, "millimetres")
}

impl ImageFile {
    /// Reads the picture that a mapping has under `image`, if any.
    pub(super) fn read(fields: Fields<'_>) -> Checked<Option<Self>> {
        let Some(node) = IMAGE.node(fields) else {
            return match ALT.node(fields).or(WIDTH.node(fields)) {
                Some(stray) => stray.fault("only a picture takes `alt` and `width`").refuse("remove it"),
                None => Ok(None),
            };
        };
        let (path, description, millimetres) = (TEXT.read(node), ALT.given(fields), WIDTH.given(fields)).together()?;
        Ok(Some(Self { path, description, millimetres, place: node.place.clone() }))
    }
}

impl Block {
    pub(super) fn read(node: &Node) -> Checked<Self> {
        if !node.is_map() {
            let content = match node.text()? {
                path if is_markdown(path) => Content::Page(path.to_owned()),
                _ => Content::Table { reference: whole_table(node)?, blanks: 0 },
            };
            return Ok(Self { title: None, keep: Keep::default(), content, place: node.place.clone() });
        }
        let fields = node.fields()?;
        fields.only(keys::names(KEYS))?;
        let given: Vec<&Node> = keys::names(CONTENT_KEYS).filter_map(|name| fields.get(name)).collect();
        let [value] = given[..] else {
            let fault = node.fault("a block is one `table`, `chart`, `text`, `markdown`, `page`, `image` or `break`");
            return fault.refuse("give exactly one of them");
        };
        let content = Self::content(fields, value)?;
        let stray = match content {
            Content::Table { .. } => None,
            Content::Chart(_) => BLANKS.node(fields),
            Content::Break => BLANKS.node(fields).or(KEEP.node(fields)).or(HEADING.node(fields)),
            _ => BLANKS.node(fields).or(KEEP.node(fields)),
        };
        if let Some(stray) = stray {
            let fault = stray.fault("this has no effect on such a block");
            return fault.refuse("remove it: only a table takes `blanks`, and only a table or a chart `keep`");
        }
        let (title, keep) = (HEADING.given(fields), KEEP.given(fields)).together()?;
        Ok(Self { title, keep: keep.unwrap_or_default(), content, place: value.place.clone() })
    }

    /// Reads the `value` of the one key among `fields` that says what the block shows.
    fn content(fields: Fields<'_>, value: &Node) -> Checked<Content> {
        let is_path = |text: &&str| is_markdown(text) && !text.contains(char::is_whitespace);
        let image = ImageFile::read(fields)?;
        if let Some(path) = PAGE.given(fields)? {
            Ok(Content::Page(path))
        } else if let Some(path) = value.as_word().filter(is_path) {
            value.fault("this is the path of a page, and not what it says").refuse(format!("write `page: {path}`"))
        } else if let Some(image) = image {
            Ok(Content::Image(image))
        } else if let Some(reference) = TABLE.given(fields)? {
            Ok(Content::Table { reference, blanks: BLANKS.given(fields)?.unwrap_or(0) })
        } else if let Some(reference) = CHART.given(fields)? {
            Ok(Content::Chart(reference))
        } else if let Some(text) = PLAIN_TEXT.given(fields)? {
            Ok(Content::Text(text))
        } else if let Some(text) = MARKDOWN.given(fields)? {
            Ok(Content::Markdown(text))
        } else if value.flag()? {
            Ok(Content::Break)
        } else {
            value.fault("this block shows nothing").refuse("write `break: true`, or remove it")
        }
    }

    /// Returns the table that it shows as a whole or as a chart.
    pub fn reference(&self) -> Option<&Reference> {
        match &self.content {
            Content::Table { reference, .. } | Content::Chart(reference) => Some(reference),
            _ => None,
        }
    }
}
