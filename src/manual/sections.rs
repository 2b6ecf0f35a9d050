//! Splits the pages of the manual at their headings, and reads which topic each section explains.
//!
//! A comment below a heading makes its section a topic of `explain`. `<!-- explain wounds: unit.hp, damaged -->` names
//! the topic `wounds`, and lists the keys that it teaches and the words by which a player may ask for it.

pub(crate) use super::markdown::Block;
use super::markdown::blocks;
use crate::export::heading_anchor;

/// These pages have topics. Where a word fits several equally well, the earlier page is offered first.
pub(super) const PAGES: &[(&str, &str)] = &[
    ("README.md", include_str!("../../docs/README.md")),
    ("scenarios.md", include_str!("../../docs/scenarios.md")),
    ("risk.md", include_str!("../../docs/risk.md")),
    ("risk-rules.md", include_str!("../../docs/risk-rules.md")),
    ("civ4.md", include_str!("../../docs/civ4.md")),
    ("civ4-units.md", include_str!("../../docs/civ4-units.md")),
    ("language.md", include_str!("../../docs/language.md")),
    ("print.md", include_str!("../../docs/print.md")),
    ("pages.md", include_str!("../../docs/pages.md")),
    ("publishing.md", include_str!("../../docs/publishing.md")),
    ("other-docs.md", include_str!("../../docs/other-docs.md")),
    ("rulesets.md", include_str!("../../docs/rulesets.md")),
    ("calculators.md", include_str!("../../docs/calculators.md")),
    ("templates.md", include_str!("../../docs/templates.md")),
    ("scripts.md", include_str!("../../docs/scripts.md")),
    ("library.md", include_str!("../../docs/library.md")),
    ("commands.md", include_str!("../../docs/commands.md")),
    ("limits.md", include_str!("../../docs/limits.md")),
];

/// A section is a heading of the manual with what follows it, up to the next heading of any level.
#[derive(Default)]
pub(crate) struct Section {
    pub page: &'static str,
    pub heading: String,
    level: usize,
    /// `explain` shows the section for this word. It is empty if the section is no topic.
    pub name: String,
    /// These are the keys that it teaches, each with its group, as in `unit.hp`.
    pub keys: Vec<String>,
    /// These are further words for it.
    pub words: Vec<String>,
    pub content: Vec<Content>,
    /// These are the addresses that it links to, each with its page.
    links: Vec<String>,
}

/// This is one part of a [`Section`].
pub(crate) enum Content {
    Block(Block),
    /// The address of an example whose tables stand here.
    Output(String),
}

impl Section {
    /// Returns where it is in `docs/`. The first section of a page needs no anchor.
    pub fn address(&self) -> String {
        if self.level == 1 { self.page.to_owned() } else { format!("{}#{}", self.page, heading_anchor(&self.heading)) }
    }

    /// Returns the game whose page it is a part of. A page's own heading names the game already.
    pub fn game(&self) -> Option<&'static str> {
        let games = [("risk", "Risk"), ("civ4", "Civ4")];
        let (_, game) = games.into_iter().find(|(start, _)| self.page.starts_with(start))?;
        (self.level > 1).then_some(game)
    }

    pub fn links_to(&self, other: &Self) -> bool {
        self.links.contains(&other.address())
    }

    /// Tells whether one of its examples has this key.
    pub fn shows_key(&self, name: &str) -> bool {
        let key = format!("{name}:");
        self.content.iter().any(|content| match content {
            Content::Block(Block::Code(code)) => code.split([' ', '\n', '{']).any(|word| word == key),
            _ => false,
        })
    }

    /// Returns the words that its prose and its tables set as code, such as the keys of a ruleset.
    pub fn code_words(&self) -> impl Iterator<Item = &str> {
        let mut texts: Vec<&String> = Vec::new();
        for content in &self.content {
            match content {
                Content::Block(Block::Paragraph(text) | Block::Item { text, .. }) => texts.push(text),
                Content::Block(Block::Table(rows)) => texts.extend(rows.iter().flatten()),
                _ => {}
            }
        }
        let code = texts.into_iter().flat_map(|text| text.split('`').skip(1).step_by(2));
        code.filter_map(|code| code.split([':', ' ']).next())
    }

    /// Reads a topic's name and its list from what follows "explain" in a comment.
    fn read_topic(&mut self, topic: &str) {
        let (name, terms) = topic.split_once(':').unwrap_or((topic, ""));
        let terms = terms.split(',').map(str::trim).filter(|term| !term.is_empty());
        self.name = name.to_owned();
        (self.keys, self.words) = terms.map(str::to_owned).partition(|term| term.contains('.'));
    }

    /// Adds a block, and takes those that it needs from the `following` ones.
    fn add(&mut self, block: Block, following: &mut impl Iterator<Item = Block>) {
        match block {
            Block::Link(address) if address.starts_with('#') => self.links.push(format!("{}{address}", self.page)),
            Block::Link(address) => self.links.push(address),
            Block::Comment(comment) => {
                if let Some(topic) = comment.strip_prefix("explain ") {
                    self.read_topic(topic);
                } else if let Some(address) = comment.strip_prefix("oddsbook: ") {
                    // The page has these tables as Markdown. A terminal shows them as `oddsbook table` prints them.
                    following.find(|block| matches!(block, Block::Comment(comment) if comment == "/oddsbook"));
                    self.content.push(Content::Output(address.to_owned()));
                }
            }
            block => self.content.push(Content::Block(block)),
        }
    }
}

/// Returns the sections of all pages in their order.
pub(crate) fn all() -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    for (page, text) in PAGES {
        let mut blocks = blocks(text).into_iter();
        while let Some(block) = blocks.next() {
            if let Block::Heading { level, text } = block {
                sections.push(Section { page, heading: text, level, ..Section::default() });
            } else if let Some(section) = sections.last_mut() {
                section.add(block, &mut blocks);
            }
        }
    }
    sections
}

/// Returns the sections that stand under the heading of `parent`, which is one of the `sections`.
pub(super) fn below<'a>(parent: &'a Section, sections: &'a [Section]) -> impl Iterator<Item = &'a Section> {
    let following = sections.iter().skip_while(|section| !std::ptr::eq(*section, parent)).skip(1);
    following.take_while(|section| section.level > parent.level)
}
