//! The game's XML as a plain tree, without namespaces. The only module that knows roxmltree.

use std::path::Path;
use std::sync::Arc;

use crate::engine::fault::{Checked, Place, Source};
use crate::engine::limits::{NESTING, XML_BYTES};
use crate::engine::syntax::Node;
use crate::project::text;

#[derive(Debug)]
pub(crate) struct Element {
    pub name: String,
    pub text: String,
    pub children: Vec<Element>,
    pub place: Place,
}

pub(super) fn open(path: &Path) -> Checked<Element> {
    parse(text::open(path, XML_BYTES)?)
}

pub(crate) fn parse(source: Arc<Source>) -> Checked<Element> {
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

/// The parser recurses, so depth is counted before it runs.
fn check_nesting(source: &Arc<Source>) -> Checked<()> {
    let (mut rest, mut depth) = (source.text.as_str(), 0_usize);
    while let Some(at) = rest.find('<') {
        rest = &rest[at..];
        let closer = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")]
            .into_iter()
            .find(|(opener, _)| rest.starts_with(opener));
        let mut quote = None;
        let ends_tag = |c: char| {
            quote = if quote == Some(c) { None } else { quote.or(Some(c).filter(|c| "\"'".contains(*c))) };
            c == '>' && quote.is_none()
        };
        let Some(end) = closer.map_or_else(
            || rest.find(ends_tag),
            |(opener, closer)| rest[opener.len()..].find(closer).map(|at| at + opener.len()),
        ) else {
            break;
        };
        if rest.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if closer.is_none() && !rest[..end].ends_with('/') {
            depth += 1;
        }
        if depth > NESTING {
            let at = source.text.len() - rest.len();
            return Err(Place::Span(source.clone(), at..at + 1)
                .fault(format!("nesting deeper than the limit of {NESTING} levels"))
                .help("close the tags")
                .into());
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
    }
}

impl Element {
    /// Only direct children count: some tags occur at two depths.
    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn inside(&self, name: &str) -> &[Self] {
        self.child(name).map_or(&[], |list| &list.children)
    }

    /// The entries of an info file, which lie two levels down.
    pub fn infos(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().flat_map(|list| &list.children)
    }

    /// Its text, unless that says nothing.
    pub fn word(&self) -> Option<&str> {
        Some(self.text.as_str()).filter(|text| !text.is_empty() && *text != "NONE")
    }

    /// `axeman` for `UNIT_AXEMAN`.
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

    /// The number in a child. Mods leave out tags that hold the default.
    pub fn number(&self, name: &str) -> Checked<Option<i64>> {
        self.child(name).map(Self::value).transpose()
    }

    /// Whether it holds anything but a default.
    pub fn says_something(&self) -> bool {
        self.word().is_some_and(|word| word != "0" && word != "-1") || self.children.iter().any(Self::says_something)
    }
}
