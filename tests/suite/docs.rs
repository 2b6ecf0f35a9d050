//! The examples in the README and in `docs/`, run as a reader would. `UPDATE_DOCS=1` rewrites the outputs that they show.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

use crate::import::{infos, unit, write_game};
use crate::project::{Project, Run, files, finish, table_of};

const HOW_TO_UPDATE: &str = "is stale: run `UPDATE_DOCS=1 cargo test docs`";

fn path_of(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn doc(name: &str) -> String {
    fs::read_to_string(path_of(name)).unwrap()
}

fn pages() -> Vec<String> {
    let names = files(&path_of("docs")).into_keys().filter(|name| name.ends_with(".md"));
    names.map(|name| format!("docs/{name}")).chain(["README.md".to_owned()]).collect()
}

/// A reader follows one page, in a new book.
struct Reader {
    project: Project,
    folder: String,
    tried: usize,
}

impl Reader {
    /// The reader also has the game, with the mods that the manual imports.
    fn new() -> Self {
        let project = Project::with(&[]);
        project.run("init").succeeds();
        write_game(&project, "Civilization IV/Assets/XML");
        let units = infos(&unit("AXEMAN", "<iCombat>7</iCombat>"));
        for mods in ["Civilization IV/Beyond the Sword/Mods", "My Games/Beyond the Sword/MODS"] {
            project.write(&format!("{mods}/My Mod/Assets/XML/Units/CIV4UnitInfos.xml"), &units);
        }
        project.write("Civilization IV/Beyond the Sword/Assets/XML/Text/a.xml", "<Text/>");
        Self { project, folder: String::new(), tried: 0 }
    }

    /// Runs one command of `oddsbook`, whose arguments may stand in double quotes.
    fn run_command(&self, line: &str, input: &str) -> Run {
        let mut command = self.project.command("");
        for (position, part) in line.strip_prefix("oddsbook ").expect(line).split('"').enumerate() {
            if position % 2 == 1 {
                command.arg(part)
            } else {
                command.args(part.split_whitespace())
            };
        }
        self.project.write("input", input);
        command.stdin(fs::File::open(self.project.path("input")).unwrap());
        finish(command.current_dir(self.project.path(&self.folder)).env("COLUMNS", "100"))
    }

    /// Runs a line that may have a pipe from `echo` or from another command.
    fn run_line(&mut self, line: &str) -> Run {
        self.tried += 1;
        let Some((first, second)) = line.split_once(" | ") else { return self.run_command(line, "") };
        let input = match first.strip_prefix("echo ") {
            Some(text) => text.trim_matches('"').to_owned(),
            None => self.run_command(first, "").succeeds().out,
        };
        self.run_command(second, &input)
    }

    fn run_script(&mut self, script: &str) {
        for line in script.lines().filter(|line| !line.starts_with("cargo ")) {
            if let Some(inner) = line.strip_prefix("cd ") {
                self.folder = format!("{inner}/");
            } else {
                let run = self.run_line(line);
                // The made-up game lacks most constants, which an import warns of.
                let is_clean = !run.err.contains("warning") || line.starts_with("oddsbook import");
                assert!(run.code == Some(0) && is_clean, "{line}: {}", run.err);
            }
        }
    }

    /// Returns the commands of a `console` block, each with what it prints now.
    fn transcript(&mut self, block: &str) -> String {
        let mut transcript = String::new();
        for line in block.lines().filter_map(|line| line.strip_prefix("$ ")) {
            let run = self.run_line(line);
            transcript += &format!("$ {line}\n{}{}", run.out, run.err).replace("content\\", "content/");
        }
        transcript
    }

    /// Does what each block of a page says, and returns the page with the outputs that came.
    fn follow(&mut self, name: &str) -> String {
        let mut parts: Vec<String> = doc(name).split("```").map(str::to_owned).collect();
        for [before, block] in parts.as_chunks_mut().0 {
            let (language, code) = block.split_once('\n').unwrap();
            let file = before.rsplit_once("this as `").and_then(|(_, rest)| rest.split('`').next());
            match (file, language) {
                (Some(file), _) => self.project.write(&format!("{}{file}", self.folder), code),
                (None, "yaml") => {
                    assert_eq!(table_of(code, "--format pdf").succeeds().err, "", "in {name}");
                    self.tried += 1;
                }
                (None, "sh") => self.run_script(code),
                (None, "console") => *block = format!("console\n{}", self.transcript(code)),
                // The library's examples are doctests, and the module's needs Node.
                (None, "rust" | "toml") if name == "docs/library.md" => {}
                (None, "js") if name == "docs/scripts.md" => {}
                _ => assert_eq!(name, "docs/architecture.md", "nothing runs this example: {code}"),
            }
        }
        let build = self.run_command("oddsbook check --strict", "");
        assert_eq!(build.code, Some(0), "after {name}: {}", build.err);
        parts.join("```")
    }
}

#[test]
fn the_examples_work_and_their_outputs_are_current() {
    let is_update = env::var_os("UPDATE_DOCS").is_some();
    let mut without_examples = Vec::new();
    for page in pages() {
        let mut reader = Reader::new();
        let current = reader.follow(&page);
        if current != doc(&page) {
            assert!(is_update, "an output in {page} {HOW_TO_UPDATE}");
            fs::write(path_of(&page), current).unwrap();
        }
        if reader.tried == 0 {
            without_examples.push(page);
        }
    }
    assert_eq!(without_examples, ["docs/architecture.md", "docs/library.md", "docs/limits.md", "docs/performance.md"]);

    let mut embed = Project::with(&[]).command("embed --in-place --strict");
    embed.args(pages()).args((!is_update).then_some("--check")).current_dir(path_of(""));
    let run = finish(&mut embed);
    assert_eq!(run.code, Some(0), "a table {HOW_TO_UPDATE}\n{}", run.err);
}

#[test]
fn each_table_stands_below_the_scenario_that_gives_it() {
    for page in pages() {
        let text = doc(&page);
        let folder = path_of(&page).parent().unwrap().to_owned();
        for (at, marker) in text.match_indices("\n<!-- oddsbook: ") {
            let (before, after) = (&text[..at], &text[at + marker.len()..]);
            let is_in_code = before.matches("```").count() % 2 == 1;
            if !is_in_code {
                let file = after.split(['#', ' ']).next().unwrap();
                let shown = before.rsplit("```").nth(1).unwrap();
                assert_eq!(shown, format!("yaml\n{}", fs::read_to_string(folder.join(file)).unwrap()), "in {page}");
            }
        }
    }
}

#[test]
fn each_file_of_the_examples_is_shown() {
    let text: String = pages().iter().map(|page| doc(page)).collect();
    for (name, bytes) in files(&path_of("docs/examples")) {
        assert!(text.contains(&format!("\n{}```", String::from_utf8(bytes).unwrap())), "no page shows {name}");
    }
}

/// Collects the names of all keys in a schema.
fn add_keys(schema: &Value, names: &mut BTreeSet<String>) {
    names.extend(schema["properties"].as_object().into_iter().flat_map(|keys| keys.keys().cloned()));
    let inner = schema.as_object().into_iter().flat_map(|parts| parts.values());
    inner.chain(schema.as_array().into_iter().flatten()).for_each(|part| add_keys(part, names));
}

#[test]
fn each_key_of_the_schemas_is_in_a_table_of_keys() {
    let mut names = BTreeSet::new();
    for command in ["schema", "schema config"] {
        add_keys(&serde_json::from_str(&Project::with(&[]).run(command).succeeds().out).unwrap(), &mut names);
    }
    assert!(names.len() > 130, "{names:?}");
    let text: String = pages().iter().map(|page| doc(page)).collect();
    let tables: String = text.split("<!-- keys: ").skip(1).filter_map(|rest| rest.split("<!--").next()).collect();
    names.retain(|name| !tables.contains(&format!("\n| `{name}` |")));
    assert_eq!(names, BTreeSet::new());
}
