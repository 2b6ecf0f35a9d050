//! This module picks the templates that the engine renders in the browser, without their comments.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::render::templates::{Templates, without_ending};

const RENDERED_IN_THE_BROWSER: [&str; 7] = [
    "calculator/findings.html",
    "calculator/form.html",
    "calculator/prompts.html",
    "calculator/tables.html",
    "calculator/verdict.html",
    "chart.html",
    "table.html",
];

/// Returns the length of the `{{ }}` or `{% %}` that `text` starts with. A quoted string may hold its `closing`.
fn length_of_tag(text: &str, closing: &str) -> usize {
    let mut quote = None;
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        match quote {
            None if text[at..].starts_with(closing) => return at + closing.len(),
            None if "\"'`".contains(character) => quote = Some(character),
            Some(_) if character == '\\' => _ = characters.next(),
            Some(opening) if character == opening => quote = None,
            _ => {}
        }
    }
    text.len()
}

fn is_tag(text: &str, name: &str) -> bool {
    let inside = text.strip_prefix("{%").and_then(|rest| rest.split_once("%}"));
    inside.is_some_and(|(inside, _)| inside.trim_matches('-').trim() == name)
}

/// Empties each `{# #}`. Its signs stay, since a `-` beside them trims the text around it.
fn without_comments(template: &str) -> String {
    let mut kept = String::new();
    let mut rest = template;
    while let Some(start) = rest.find('{') {
        kept.push_str(&rest[..start]);
        rest = &rest[start..];
        if let Some((comment, after)) = rest.strip_prefix("{#").and_then(|inside| inside.split_once("#}")) {
            let sign = |is_there: bool| if is_there { "-" } else { "" };
            kept.extend(["{#", sign(comment.starts_with('-')), " ", sign(comment.ends_with('-')), "#}"]);
            rest = after;
            continue;
        }
        let length = if is_tag(rest, "raw") {
            rest.match_indices("{%").map(|(at, _)| at).find(|at| is_tag(&rest[*at..], "endraw")).unwrap_or(rest.len())
        } else if rest.starts_with("{%") {
            length_of_tag(rest, "%}")
        } else if rest.starts_with("{{") {
            length_of_tag(rest, "}}")
        } else {
            "{".len()
        };
        kept.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    kept + rest
}

/// Returns the names of the components that a template defines. Others call those without naming its file.
fn components_of(template: &str) -> impl Iterator<Item = &str> {
    let tags = template.split("{%").skip(1).map(|tag| tag.trim_start_matches('-').trim_start());
    let definitions = tags.filter_map(|tag| tag.strip_prefix("component")).map(str::trim_start);
    definitions.filter_map(|definition| definition.split(['(', ' ']).next())
}

/// Returns whether the template `user` includes or extends the one of this `name` and `text`, or calls one of its
/// components.
fn uses(user: &str, name: &str, text: &str) -> bool {
    let is_named = ['"', '\'', '`'].iter().any(|quote| user.contains(&format!("{quote}{name}{quote}")));
    is_named || components_of(text).any(|component| user.contains(&format!("<{component}")))
}

/// Returns the templates that the browser needs, by name. `of_tables` are the names that tables give as their
/// `template`.
pub(super) fn published(templates: &Templates, of_tables: &BTreeSet<String>) -> BTreeMap<String, String> {
    let mut others: BTreeMap<&str, String> =
        templates.texts().map(|(name, text)| (name, without_comments(text))).collect();
    let mut published = BTreeMap::new();
    let mut wanted: Vec<String> = RENDERED_IN_THE_BROWSER.map(str::to_owned).into();
    for name in of_tables {
        let stem = without_ending(name);
        wanted.push(format!("{stem}.html"));
        // A table may have a template for Markdown alone, of which the browser only has to know that it exists.
        published.insert(format!("{stem}.md"), String::new());
    }
    while let Some(name) = wanted.pop() {
        let Some(text) = others.remove(name.as_str()) else { continue };
        let used = others.iter().filter(|(other, other_text)| uses(&text, other, other_text));
        wanted.extend(used.map(|(other, _)| (*other).to_owned()));
        published.insert(name, text);
    }
    published
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_real_comments_are_emptied() {
        let template = r##"a {#- x -#} b{# y #}{{ "{# s #}" }}{% raw %} {# r #}{% endraw %}{ {# z #}"##;
        let emptied = r##"a {#- -#} b{# #}{{ "{# s #}" }}{% raw %} {# r #}{% endraw %}{ {# #}"##;
        assert_eq!(super::without_comments(template), emptied);
        let render = |text| tera::Tera::one_off(text, &tera::Context::new(), false).unwrap();
        assert_eq!(render(emptied), render(template));
    }
}
