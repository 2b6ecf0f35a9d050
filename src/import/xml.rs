//! This module reads the game's XML as a plain tree, without namespaces. It is the only one that knows roxmltree.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use encoding_rs::{Encoding, UTF_8};

use crate::engine::fault::{Checked, Place, Source};
use crate::engine::input::syntax::Node;
use crate::engine::limits::{NESTING, XML_BYTES};
use crate::project::text;

/// An element is one tag of the game's XML with its text and its children. It knows its place, for messages.
#[derive(Debug)]
pub(crate) struct Element {
    pub name: String,
    pub text: String,
    pub children: Vec<Element>,
    pub place: Place,
    /// Whether the import has used it. The report names what it has not.
    is_taken: AtomicBool,
}

pub(super) fn open(path: &Path) -> Checked<Element> {
    read(&path.display().to_string(), &text::bytes(path, XML_BYTES)?)
}

/// Returns the legacy encoding that the file's declaration names.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let rest = bytes.trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = &rest[..memchr::memchr(b'>', rest)?];
    let key = memchr::memmem::find(declaration, b"encoding")?;
    let label = declaration[key..].split(|byte| b"\"'".contains(byte)).nth(1)?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible() && *encoding != UTF_8)
}

/// Reads an XML file's bytes. Editors often save a file as UTF-8 and leave its declaration as it was.
pub(crate) fn read(name: &str, bytes: &[u8]) -> Checked<Element> {
    let mut text = match declared_encoding(bytes) {
        Some(encoding) if str::from_utf8(bytes).is_err() => encoding.decode(bytes).0.into_owned(),
        _ => text::characters(name, bytes)?,
    };
    // XML allows any white space after `<?xml`, but the parser allows only a space.
    let start = text.len() - text.trim_start().len();
    let after_name = start + "<?xml".len();
    if text[start..].starts_with("<?xml") && text[after_name..].starts_with(['\t', '\r', '\n']) {
        text.insert(after_name, ' ');
    }
    parse(Source::tidied(name, text))
}

fn parse(source: Arc<Source>) -> Checked<Element> {
    check_nesting(&source)?;
    let start = source.text.len() - source.text.trim_start().len();
    let document = roxmltree::Document::parse(&source.text[start..]).map_err(|error| {
        let (position, text) = (error.pos(), &source.text[start..]);
        let line: usize = text.split_inclusive('\n').take(position.row as usize - 1).map(str::len).sum();
        let column: usize = text[line..].chars().take(position.col as usize - 1).map(char::len_utf8).sum();
        let (at, cause, help) = match error {
            roxmltree::Error::DtdDetected => (
                text.find("<!DOCTYPE").unwrap_or(0),
                "XML with a DOCTYPE is not read, so no entity is ever expanded".to_owned(),
                "remove it: the game uses none",
            ),
            roxmltree::Error::UnclosedRootNode
            | roxmltree::Error::UnexpectedEndOfStream
            | roxmltree::Error::NoRootNode => (
                text.trim_end().len().saturating_sub(1),
                "this XML is cut off".to_owned(),
                "restore the file from the game or the mod",
            ),
            other => (
                line + column,
                format!("this is not valid XML: {other}"),
                "repair the file, or restore it from the game or the mod",
            ),
        };
        Place::Span(source.clone(), start + at..start + at + 1).fault(cause).help(help)
    })?;
    Ok(convert(document.root_element(), &source, start))
}

/// Comments, CDATA sections and processing instructions open and close with these signs, and hold no tags.
const WITHOUT_TAGS: [(&str, &str); 3] = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];

/// Returns the position of the `>` that ends the tag which `text` starts with. A quoted value may hold a `>` too.
fn end_of_tag(text: &str) -> Option<usize> {
    let mut open_quote = None;
    for (at, character) in text.char_indices() {
        match (open_quote, character) {
            (None, '>') => return Some(at),
            (None, '"' | '\'') => open_quote = Some(character),
            (Some(quote), _) if quote == character => open_quote = None,
            _ => {}
        }
    }
    None
}

/// Refuses XML that is nested too deeply. The parser recurses, so depth is counted before it runs.
fn check_nesting(source: &Arc<Source>) -> Checked<()> {
    let mut rest = source.text.as_str();
    let mut depth = 0_usize;
    while let Some(at) = rest.find('<') {
        rest = &rest[at..];
        if let Some((opener, closer)) = WITHOUT_TAGS.into_iter().find(|(opener, _)| rest.starts_with(opener)) {
            let Some(length) = rest[opener.len()..].find(closer) else { break };
            rest = &rest[opener.len() + length..];
            continue;
        }
        let Some(end) = end_of_tag(rest) else { break };
        if rest.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !rest[..end].ends_with('/') {
            depth += 1;
        }
        if depth > NESTING {
            let at = source.text.len() - rest.len();
            let cause = format!("nesting deeper than the limit of {NESTING} levels");
            return Place::Span(source.clone(), at..at + 1).fault(cause).refuse("close the tags");
        }
        rest = &rest[end..];
    }
    Ok(())
}

fn convert(node: roxmltree::Node<'_, '_>, source: &Arc<Source>, offset: usize) -> Element {
    let (name, start) = (node.tag_name().name(), offset + node.range().start + 1);
    let text: String = node.children().filter(roxmltree::Node::is_text).filter_map(|child| child.text()).collect();
    Element {
        name: name.to_owned(),
        text: text.trim().to_owned(),
        children: node
            .children()
            .filter(roxmltree::Node::is_element)
            .map(|child| convert(child, source, offset))
            .collect(),
        place: Place::Span(source.clone(), start..start + name.len()),
        is_taken: AtomicBool::new(false),
    }
}

impl Element {
    /// Returns the first child of this `name`. Only direct children count: some tags occur at two depths.
    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// Returns a child whose value goes into the ruleset, and marks it as used.
    pub fn take(&self, name: &str) -> Option<&Self> {
        self.child(name).inspect(|child| child.is_taken.store(true, Ordering::Relaxed))
    }

    pub fn is_taken(&self) -> bool {
        self.is_taken.load(Ordering::Relaxed)
    }

    /// Returns the elements at the ends of its branches, or itself if it has none.
    pub fn leaves(&self) -> Vec<&Self> {
        if self.children.is_empty() { vec![self] } else { self.children.iter().flat_map(Self::leaves).collect() }
    }

    pub fn inside(&self, name: &str) -> &[Self] {
        self.child(name).map_or(&[], |list| &list.children)
    }

    /// Returns the entries of an info file, which lie two levels down.
    pub fn infos(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().flat_map(|list| &list.children)
    }

    /// Returns its text, unless that says nothing.
    pub fn word(&self) -> Option<&str> {
        Some(self.text.as_str()).filter(|text| !text.is_empty() && *text != "NONE")
    }

    /// Returns `axeman` for `UNIT_AXEMAN`.
    pub fn id(&self) -> Option<String> {
        let word = self.word()?;
        let name = word.split_once('_').map_or(word, |(_, name)| name);
        Some(name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "_"))
    }

    pub fn id_at(&self, name: &str) -> Option<String> {
        self.child(name)?.id()
    }

    pub fn value(&self) -> Checked<i64> {
        match self.text.as_str() {
            "" | "false" => Ok(0),
            "true" => Ok(1),
            text => text.parse().or_else(|_| Node::word(text).at(self.place.clone()).decimal(0)),
        }
    }

    /// Returns the number in a child. Mods leave out tags that hold the default.
    pub fn number(&self, name: &str) -> Checked<Option<i64>> {
        self.child(name).map(Self::value).transpose()
    }

    /// Returns whether it holds anything but a default.
    pub fn has_value(&self) -> bool {
        self.word().is_some_and(|word| !["0", "-1", "false"].contains(&word))
            || self.children.iter().any(Self::has_value)
    }
}
