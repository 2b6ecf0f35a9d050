//! A calculator's answer: the verdict that stays in view, and the findings below it.

use serde_json::{Value, json};

use super::{PageContext, Reply};
use crate::engine::fault::{Checked, Message};
use crate::engine::figure::Figure;
use crate::engine::table::{Table, Text, word};

/// Hit points before a fight, and on average after it.
pub(super) struct Meter {
    pub label: Text,
    pub before: i64,
    pub after: Figure,
}

pub(super) enum Finding {
    /// A table or a chart.
    Html(String),
    /// Figures with their labels.
    Facts(Vec<(Text, Text)>),
    Meters(Vec<Meter>),
    /// A numbered list.
    Steps(Vec<Text>),
    /// A heading and a paragraph, maybe with a link and the query of the case that it leads to.
    Advice {
        title: Text,
        text: Text,
        link: Option<(Text, String)>,
    },
}

#[derive(Default)]
pub(super) struct Answer {
    pub figure: Text,
    /// The figure in words.
    pub rating: Text,
    /// What the figure is the chance of.
    pub meaning: Text,
    /// How the inputs were understood, where there could be doubt.
    pub reading: Text,
    pub findings: Vec<Finding>,
    /// Why there is no answer, in the engine's own words.
    pub faults: Vec<Message>,
    pub is_refusal: bool,
}

/// A cell of a table with one column, as running text.
pub(super) fn figure_of(table: &Table, row: &str) -> Option<Text> {
    let row = table.row(row)?;
    let figure = Text::Figure(table.cells.get(row, 0)?);
    Some(Text::joined([figure].into_iter().chain(table.cells.margin(row, 0).map(Text::Figure)), "\u{a0}±\u{a0}"))
}

/// Those of the rows that have a figure.
pub(super) fn facts(table: &Table, rows: &[&str]) -> Finding {
    Finding::Facts(
        rows.iter().filter_map(|row| Some((word(format!("calculator.fact.{row}")), figure_of(table, row)?))).collect(),
    )
}

fn rating(chance: Figure) -> Text {
    word(match chance.value {
        0.0 if !chance.marked => "rating.impossible",
        1.0 if !chance.marked => "rating.certain",
        ..0.05 => "rating.hopeless",
        ..0.3 => "rating.unlikely",
        ..0.45 => "rating.against",
        ..=0.55 => "rating.even",
        ..0.7 => "rating.for",
        ..0.95 => "rating.likely",
        _ => "rating.safe",
    })
}

impl Answer {
    /// `figure` is the `chance` as it is printed.
    pub fn new(chance: Option<Figure>, figure: Option<Text>, meaning: Text) -> Self {
        let figure = figure.unwrap_or_else(|| Text::plain("–"));
        Self { figure, rating: chance.map(rating).unwrap_or_default(), meaning, ..Self::default() }
    }

    /// The chance is in this row of a table with one column.
    pub fn of_row(table: &Table, row: &str, meaning: Text) -> Self {
        Self::new(table.row(row).and_then(|row| table.cells.get(row, 0)), figure_of(table, row), meaning)
    }

    pub fn refusal(reason: Text, faults: Vec<Message>) -> Self {
        Self { faults, is_refusal: true, ..Self::new(None, None, reason) }
    }

    pub fn reply(&self, desk: &PageContext<'_>, is_final: bool) -> Checked<Reply> {
        let say = |text: &Text| desk.language.say(text);
        let meter = |Meter { label, before, after }: &Meter| json!({"label": say(label), "before": before, "after": after.value.round() as i64, "text": desk.language.figure(after)});
        let finding = |finding: &Finding| match finding {
            Finding::Html(html) => json!({"is": "html", "html": html}),
            Finding::Facts(facts) => {
                let facts = facts.iter().map(|(label, value)| json!({"label": say(label), "value": say(value)}));
                json!({"is": "facts", "facts": Value::from_iter(facts)})
            }
            Finding::Meters(meters) => json!({"is": "meters", "meters": Value::from_iter(meters.iter().map(meter))}),
            Finding::Steps(steps) => json!({"is": "steps", "steps": Value::from_iter(steps.iter().map(say))}),
            Finding::Advice { title, text, link } => {
                let link = link.as_ref().map(|(title, query)| json!({"title": say(title), "query": query}));
                json!({"is": "advice", "title": say(title), "text": say(text), "link": link})
            }
        };
        let verdict = json!({
            "figure": say(&self.figure),
            "rating": say(&self.rating),
            "meaning": say(&self.meaning),
            "reading": say(&self.reading),
        "faults": self.faults,
            "is_refusal": self.is_refusal,
        });
        let findings = Value::from_iter(self.findings.iter().map(finding));
        Ok(Reply::Answer {
            verdict: desk.render("calculator/verdict.html", "answer", &verdict)?,
            findings: (!self.is_refusal)
                .then(|| desk.render("calculator/findings.html", "findings", &findings))
                .transpose()?,
            is_final,
        })
    }
}
