//! Finds the variables in a text.

use crate::engine::fault::Checked;
use crate::engine::input::syntax::Node;

/// After a variable, these end a file's name. `$(name.md)` is a field all the same.
const ENDINGS: [&str; 8] = ["yaml", "yml", "md", "html", "pdf", "csv", "json", "xlsx"];

/// `$name`, `$name.field` or `$(name.field)`.
#[derive(Debug, PartialEq)]
pub(super) struct Mention<'a> {
    pub name: &'a str,
    pub fields: Vec<&'a str>,
    pub written: &'a str,
}

#[derive(Debug, PartialEq)]
pub(super) enum Piece<'a> {
    Text(&'a str),
    /// `$$`.
    Dollar,
    Variable(Mention<'a>),
}

/// The name that `text` starts with. It is empty if there is none.
pub(super) fn leading_name(text: &str) -> &str {
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    if text.starts_with(char::is_alphabetic) { &text[..end] } else { "" }
}

/// `text` starts with the `$`.
fn bare(text: &str) -> Mention<'_> {
    let name = leading_name(&text[1..]);
    let (mut fields, mut end) = (Vec::new(), 1 + name.len());
    while let Some(field) = text[end..].strip_prefix('.').map(leading_name) {
        if field.is_empty() || ENDINGS.contains(&field) {
            break;
        }
        fields.push(field);
        end += 1 + field.len();
    }
    Mention { name, fields, written: &text[..end] }
}

/// `text` starts with `$(`.
fn bracketed(text: &str) -> Option<Mention<'_>> {
    let end = text.find(')')?;
    let mut names = text[2..end].trim().split('.');
    let (name, fields) = (names.next()?, Vec::from_iter(names));
    let is_name = |text: &&str| !text.is_empty() && leading_name(text) == *text;
    let is_sound = is_name(&name) && fields.iter().all(is_name);
    is_sound.then_some(Mention { name, fields, written: &text[..=end] })
}

/// A `$` before anything but a name, as in `$5`, is text.
pub(super) fn split(node: &Node) -> Checked<Vec<Piece<'_>>> {
    let (mut rest, mut pieces) = (node.as_word().unwrap_or(""), Vec::new());
    while !rest.is_empty() {
        let (piece, length) = match rest.strip_prefix('$') {
            Some(after) if after.starts_with('$') => (Piece::Dollar, 2),
            Some(after) if after.starts_with('(') => {
                let Some(mention) = bracketed(rest) else {
                    let help = "write `$(name)` or `$(name.field)`, and `$$` for a dollar sign";
                    return node.fault("this `$(` holds no variable").refuse(help);
                };
                let length = mention.written.len();
                (Piece::Variable(mention), length)
            }
            Some(after) if !leading_name(after).is_empty() => {
                let mention = bare(rest);
                let length = mention.written.len();
                (Piece::Variable(mention), length)
            }
            Some(_) => (Piece::Text("$"), 1),
            None => {
                let length = rest.find('$').unwrap_or(rest.len());
                (Piece::Text(&rest[..length]), length)
            }
        };
        pieces.push(piece);
        rest = &rest[length..];
    }
    Ok(pieces)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> Option<String> {
        let show = |piece: &Piece<'_>| match piece {
            Piece::Text(text) => (*text).to_owned(),
            Piece::Dollar => "$".to_owned(),
            Piece::Variable(Mention { name, fields, .. }) => format!("<{name}|{}>", fields.join("|")),
        };
        Some(split(&Node::word(text)).ok()?.iter().map(show).collect())
    }

    #[test]
    fn where_a_variable_ends() {
        for (text, pieces) in [
            ("$unit+cr1@$hp", "<unit|>+cr1@<hp|>"),
            ("Of $era.", "Of <era|>."),
            ("$era.city.culture%", "<era|city|culture>%"),
            ("$(n)th-$(a.b)", "<n|>th-<a|b>"),
            ("x/$era.yaml#open", "x/<era|>.yaml#open"),
            ("$$a, $5 or $ $größe$", "$a, $5 or $ <größe|>$"),
        ] {
            assert_eq!(shown(text).as_deref(), Some(pieces));
        }
        assert_eq!(["$(a", "$()", "$(a b)", "$(a.)"].map(shown), [None, None, None, None]);
    }
}
