//! Works with the names of files below one root, which have `/` between their parts.

use relative_path::RelativePath;

use crate::engine::unicode::composed;

/// Returns the name that `target` means in the file `from`, or `None` if it leaves the root.
pub(crate) fn resolve(from: &str, target: &str) -> Option<String> {
    if target.is_empty() {
        return Some(from.to_owned());
    }
    let folder = RelativePath::new(from).parent().filter(|_| !target.starts_with('/'));
    let name = folder.unwrap_or(RelativePath::new("")).join_normalized(target.replace('\\', "/"));
    (!name.starts_with("..")).then(|| name.into_string())
}

/// Returns the path from the file `from` to `to`, which may be a folder with its closing `/`.
pub(crate) fn relative(from: &str, to: &str) -> String {
    let (mut from, mut to) = (from, to);
    while let (Some((own_folder, own_rest)), Some((folder, rest))) = (from.split_once('/'), to.split_once('/'))
        && own_folder == folder
    {
        (from, to) = (own_rest, rest);
    }
    "../".repeat(from.matches('/').count()) + to
}

/// Returns a name without its last ending.
pub(crate) fn stem(name: &str) -> &str {
    name.rsplit_once('.').filter(|(_, ending)| !ending.contains('/')).map_or(name, |(stem, _)| stem)
}

/// Returns whether a name has one of the `endings`, in any letter case.
pub(crate) fn has_ending(name: &str, endings: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

pub(crate) fn is_scenario(name: &str) -> bool {
    has_ending(name, &["yaml", "yml"])
}

pub(crate) fn is_markdown(name: &str) -> bool {
    has_ending(name, &["md", "markdown"])
}

/// Returns a key that sorts `turn-2` before `turn-10`.
pub(crate) fn reading_order(name: &str) -> String {
    let runs = name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let padded = |run: &[u8]| match String::from_utf8_lossy(run) {
        number if run[0].is_ascii_digit() => format!("{number:0>20}"),
        text => text.into_owned(),
    };
    runs.map(padded).collect()
}

/// Makes a title of a name: `Old rules` for `risk/old-rules`, and `Risk` for `risk/index`.
pub(crate) fn title_from(stem: &str) -> String {
    let last_part = stem.trim_end_matches("/index").rsplit('/').next().unwrap_or(stem);
    let words = composed(last_part).replace(['-', '_'], " ");
    let mut letters = words.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_found_from_its_page_and_never_outside_the_root() {
        for (target, name) in [
            ("", Some("risk/old.md")),
            ("new.yaml", Some("risk/new.yaml")),
            ("./a//b/../c.md", Some("risk/a/c.md")),
            ("..\\civ4\\x.md", Some("civ4/x.md")),
            ("/index.md", Some("index.md")),
            ("..", Some("")),
            ("..x.md", Some("risk/..x.md")),
            ("../../content/index.md", None),
            ("/../x", None),
        ] {
            assert_eq!(resolve("risk/old.md", target).as_deref(), name, "{target}");
        }
    }

    #[test]
    fn the_way_to_a_file_leads_there() {
        let names = ["index.html", "a/b.html", "a/c.html", "ab/c.html", "a/b/c/d.html", "x/b/c.html"];
        for (from, to) in names.iter().flat_map(|from| names.map(|to| (from, to))) {
            assert_eq!(resolve(from, &relative(from, to)).as_deref(), Some(to));
        }
        assert_eq!([relative("a/b.html", "a/c.html"), relative("a/b/c.html", "")], ["c.html", "../../"]);
    }

    #[test]
    fn stems_and_titles() {
        assert_eq!(["a.de.md", "v1.2/notes", "x"].map(stem), ["a.de", "v1.2/notes", "x"]);
        assert_eq!(
            ["risk/old-rules", "risk/index", "u\u{308}ber_uns"].map(title_from),
            ["Old rules", "Risk", "Über uns"]
        );
    }
}
