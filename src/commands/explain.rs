//! The command `explain` prints what the manual has on a kind, a key or a player's word.

use std::collections::BTreeSet;

use clap::Args;

use super::terminal;
use crate::engine::fault::{Checked, Place};
use crate::engine::input::syntax::keys::Presence;
use crate::engine::render::language::Language;
use crate::engine::render::text;
use crate::engine::scenario::catalog::all_kinds;
use crate::manual::lookup::{self, Explanation, Manual, Meaning};
use crate::manual::sections::{Block, Content, Section};
use crate::manual::{examples, key_groups};
use crate::write;

/// Longer lines of prose are hard to read, however wide the terminal is.
const WIDEST: usize = 100;
const INDENT: &str = "    ";
const EXAMPLES: &str = "Examples: oddsbook explain conquest
          oddsbook explain fortify
          oddsbook explain hold a city
          oddsbook explain siege --example";

/// These are the arguments of `oddsbook explain`.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Explain {
    /// A kind of table, a key, or your own words; without any, the topics are listed
    words: Vec<String>,
    /// Print only the example, to save or to change
    #[arg(long, requires = "words")]
    example: bool,
}

/// Returns a cell that is all code without its backticks, since its column sets it apart well enough.
fn plain(cell: &str) -> &str {
    let code = cell.strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
    code.filter(|code| !code.contains('`')).unwrap_or(cell)
}

/// A page collects the lines that `explain` prints.
struct Page {
    lines: Vec<String>,
    width: usize,
}

impl Page {
    /// Adds lines after an empty one.
    fn add(&mut self, lines: impl IntoIterator<Item = String>) {
        if !self.lines.is_empty() {
            self.lines.push(String::new());
        }
        self.lines.extend(lines);
    }

    fn add_paragraph(&mut self, paragraph: &str) {
        self.add(text::wrapped(paragraph, self.width, ""));
    }

    fn add_table(&mut self, rows: &[Vec<String>]) {
        let rows: Vec<Vec<&str>> = rows.iter().map(|row| row.iter().map(|cell| plain(cell)).collect()).collect();
        self.add(text::list(&rows, Some(self.width)));
    }

    fn add_heading(&mut self, heading: &str) {
        let mut lines = text::wrapped(&heading.replace('`', ""), self.width, "");
        lines.push("=".repeat(lines[0].chars().count()));
        self.add(lines);
    }

    fn add_block(&mut self, block: &Block, follows_an_item: bool) {
        match block {
            Block::Paragraph(paragraph) => self.add_paragraph(paragraph),
            Block::Item { mark, text } => {
                let lines = text::wrapped(&format!("{mark} {text}"), self.width, &" ".repeat(mark.len() + 1));
                if follows_an_item { self.lines.extend(lines) } else { self.add(lines) }
            }
            Block::Code(code) => self.add(code.lines().map(|line| format!("{INDENT}{line}").trim_end().to_owned())),
            Block::Table(rows) => self.add_table(rows),
            Block::Heading { .. } | Block::Link(_) | Block::Comment(_) => {}
        }
    }

    fn add_section(&mut self, section: &Section) -> Checked<()> {
        let language = Language::built_in("en")?;
        self.add_heading(&section.heading);
        let mut follows_an_item = false;
        for content in &section.content {
            match content {
                Content::Block(block) => self.add_block(block, follows_an_item),
                Content::Output(address) => {
                    for table in examples::tables(address)? {
                        self.add(text::table(&table, &language, Some(self.width)).lines().map(str::to_owned));
                    }
                }
            }
            follows_an_item = matches!(content, Content::Block(Block::Item { .. }));
        }
        Ok(())
    }

    fn add_meaning(&mut self, Meaning { group, key }: Meaning<'_>) {
        let mut facts = vec![("Key", key.name().to_owned()), ("Meaning", key_groups::meaning(key))];
        match key.presence() {
            Presence::Optional => {}
            Presence::Required => facts.push(("Default", "None: it is required".to_owned())),
            Presence::Default(_) => facts.push(("Default", key_groups::default(key))),
        }
        facts.push(("Where", group.title.clone()));
        let rows: Vec<Vec<String>> = facts.into_iter().map(|(label, fact)| vec![format!("{label}:"), fact]).collect();
        self.add_table(&rows);
    }

    /// Adds a list of things to ask for next, each as the word to type and a line about it.
    fn add_offers(&mut self, title: &str, offers: impl IntoIterator<Item = (String, String)>) {
        let offers: Vec<(String, String)> =
            offers.into_iter().map(|(word, line)| (format!("  {word}"), line)).collect();
        if offers.is_empty() {
            return;
        }
        let rows: Vec<Vec<&str>> = offers.iter().map(|(word, line)| vec![word.as_str(), line]).collect();
        self.add_paragraph(title);
        self.lines.extend(text::list(&rows, Some(self.width)));
    }

    fn add_explanation(&mut self, explanation: &Explanation<'_>) -> Checked<()> {
        let related = explanation.related.iter().copied().map(offer);
        let Some(section) = explanation.section else {
            self.add_offers("These topics may fit. Give `oddsbook explain` one of them:", related);
            return Ok(());
        };
        if let Some(meaning) = explanation.meaning {
            self.add_meaning(meaning);
        }
        self.add_section(section)?;
        // Many kinds share a key such as `attackers`, so each meaning is told only once.
        let mut told: BTreeSet<String> = explanation.meaning.iter().map(|own| key_groups::meaning(own.key)).collect();
        let meanings = explanation.other_meanings.iter();
        let meanings = meanings.map(|meaning| (meaning.full_name(), key_groups::meaning(meaning.key)));
        let meanings = meanings.filter(|(_, meaning)| told.insert(meaning.clone()));
        self.add_offers("As a key, the word has other meanings too:", meanings);
        self.add_offers("`oddsbook explain` has more on:", related);
        self.add_paragraph(&format!("This is docs/{} of the manual.", section.address()));
        Ok(())
    }

    /// Adds the first topic of each page, which leads to the page's others.
    fn add_contents(&mut self, manual: &Manual) {
        let pages = manual.topics().chunk_by(|one, next| one.page == next.page);
        self.add_offers("Give `oddsbook explain` one of these topics:", pages.map(|topics| offer(&topics[0])));
        let kinds: Vec<&str> = all_kinds().map(|kind| kind.name).collect();
        self.add_paragraph(&format!("It also takes a kind of table: {}.", kinds.join(", ")));
        self.add_paragraph("Or give it any key, such as `fortify`, or your own words, such as `hold a city`.");
    }
}

fn offer(topic: &Section) -> (String, String) {
    let summary = lookup::summary(topic).replace('`', "");
    let line = match topic.game() {
        Some(game) => format!("{game}: {summary}"),
        None => summary,
    };
    (topic.name.clone(), line)
}

/// Returns the scenario that `--example` prints for an `explanation`.
fn example(explanation: &Explanation<'_>, words: &str) -> Checked<&'static str> {
    match explanation.section.and_then(|section| examples::of_topic(&section.name)) {
        Some(scenario) => Ok(scenario),
        None => Place::Nowhere
            .fault(format!("there is no example of `{words}` that is a single scenario"))
            .refuse("leave out `--example` to see what there is, or name a kind from `oddsbook list kinds`"),
    }
}

impl Explain {
    pub fn run(self) -> Checked<()> {
        let manual = Manual::open();
        let words = self.words.join(" ");
        let words = words.trim().trim_matches(['`', ':']);
        let mut page = Page { lines: Vec::new(), width: terminal::width().map_or(WIDEST, |width| width.min(WIDEST)) };
        if words.is_empty() {
            page.add_contents(&manual);
        } else if self.example {
            return write::stdout(example(&manual.explain(words)?, words)?);
        } else {
            page.add_explanation(&manual.explain(words)?)?;
        }
        write::stdout(page.lines.join("\n") + "\n")
    }
}
