//! Finds the variables in a text.

use crate::engine::fault::Checked;
use crate::engine::input::syntax::Node;

/// After a variable, these end a file's name. `$(name.md)` is a field all the same.
const FILE_ENDINGS: [&str; 8] = ["yaml", "yml", "md", "html", "pdf", "csv", "json", "xlsx"];

/// This is one use of a variable in a text: `$name`, `$name.field` or `$(name.field)`.
#[derive(Debug, PartialEq)]
pub(super) struct VariableRef<'a> {
    pub name: &'a str,
    pub fields: Vec<&'a str>,
    pub written: &'a str,
}

/// A token is one part of a text that may hold variables. Filling in the text replaces it token by token.
#[derive(Debug, PartialEq)]
pub(super) enum Token<'a> {
    Text(&'a str),
    /// `$$` stands for a dollar sign.
    Dollar,
    Variable(VariableRef<'a>),
}

/// Returns the name that `text` starts with, which is empty if there is none.
pub(super) fn leading_name(text: &str) -> &str {
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    if text.starts_with(char::is_alphabetic) { &text[..end] } else { "" }
}

/// Parses the `$name` or `$name.field` that `text` starts with.
fn parse_bare(text: &str) -> VariableRef<'_> {
    let name = leading_name(&text[1..]);
    let (mut fields, mut end) = (Vec::new(), 1 + name.len());
    while let Some(field) = text[end..].strip_prefix('.').map(leading_name) {
        if field.is_empty() || FILE_ENDINGS.contains(&field) {
            break;
        }
        fields.push(field);
        end += 1 + field.len();
    }
    VariableRef { name, fields, written: &text[..end] }
}

/// Parses the `$(…)` that `text` starts with. Returns `None` if that holds no variable.
fn parse_bracketed(text: &str) -> Option<VariableRef<'_>> {
    let end = text.find(')')?;
    let mut names = text[2..end].trim().split('.');
    let name = names.next()?;
    let fields = Vec::from_iter(names);
    let is_name = |text: &&str| !text.is_empty() && leading_name(text) == *text;
    let is_valid = is_name(&name) && fields.iter().all(is_name);
    is_valid.then_some(VariableRef { name, fields, written: &text[..=end] })
}

/// Splits a word into tokens. A `$` before anything but a name, as in `$5`, is text.
pub(super) fn tokenize(node: &Node) -> Checked<Vec<Token<'_>>> {
    let (mut rest, mut tokens) = (node.as_word().unwrap_or(""), Vec::new());
    while !rest.is_empty() {
        let (token, length) = match rest.strip_prefix('$') {
            Some(after) if after.starts_with('$') => (Token::Dollar, 2),
            Some(after) if after.starts_with('(') => {
                let Some(variable) = parse_bracketed(rest) else {
                    let help = "write `$(name)` or `$(name.field)`, and `$$` for a dollar sign";
                    return node.fault("this `$(` holds no variable").refuse(help);
                };
                let length = variable.written.len();
                (Token::Variable(variable), length)
            }
            Some(after) if !leading_name(after).is_empty() => {
                let variable = parse_bare(rest);
                let length = variable.written.len();
                (Token::Variable(variable), length)
            }
            Some(_) => (Token::Text("$"), 1),
            None => {
                let length = rest.find('$').unwrap_or(rest.len());
                (Token::Text(&rest[..length]), length)
            }
        };
        tokens.push(token);
        rest = &rest[length..];
    }
    Ok(tokens)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> Option<String> {
        let show = |token: &Token<'_>| match token {
            Token::Text(text) => (*text).to_owned(),
            Token::Dollar => "$".to_owned(),
            Token::Variable(VariableRef { name, fields, .. }) => format!("<{name}|{}>", fields.join("|")),
        };
        Some(tokenize(&Node::word(text)).ok()?.iter().map(show).collect())
    }

    #[test]
    fn where_a_variable_ends() {
        for (text, tokens) in [
            ("$unit+cr1@$hp", "<unit|>+cr1@<hp|>"),
            ("Of $era.", "Of <era|>."),
            ("$era.city.culture%", "<era|city|culture>%"),
            ("$(n)th-$(a.b)", "<n|>th-<a|b>"),
            ("x/$era.yaml#open", "x/<era|>.yaml#open"),
            ("$$a, $5 or $ $größe$", "$a, $5 or $ <größe|>$"),
        ] {
            assert_eq!(shown(text).as_deref(), Some(tokens));
        }
        assert_eq!(["$(a", "$()", "$(a b)", "$(a.)"].map(shown), [None, None, None, None]);
    }
}
