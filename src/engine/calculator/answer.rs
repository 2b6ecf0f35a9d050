//! A calculator's answer: the verdict that stays in view, and the findings below it.

use serde_json::{Value, json};

use super::form::{Objection, for_the_reader};
use super::prompt::{Button, Prompt};
use super::{PageContext, Reply};
use crate::engine::fault::{Checked, Error};
use crate::engine::figure::{Cell, Figure};
use crate::engine::render::language::Language;
use crate::engine::table::{Text, word};

/// A bar in a calculator's answer that shows a unit's hit points before a fight, and on average after it.
pub(super) struct Meter {
    pub label: Text,
    pub before: i64,
    pub after: Figure,
}

/// One block below a calculator's verdict, such as a chart, a list of figures or a piece of advice.
pub(super) enum Finding {
    /// A table or a chart.
    Html(String),
    /// Figures with their labels.
    Facts(Vec<(Text, Text)>),
    Meters(Vec<Meter>),
    /// A numbered list.
    Steps(Vec<Text>),
    /// A heading and a paragraph, maybe with buttons.
    Advice {
        title: Text,
        text: Text,
        buttons: Vec<Button>,
    },
}

impl Finding {
    pub fn advice(title: Text, text: Text) -> Self {
        Self::Advice { title, text, buttons: Vec::new() }
    }

    /// Returns those of the figures that there are, each with the key of its label's words.
    pub fn facts<'a>(figures: impl IntoIterator<Item = (&'static str, Option<&'a Cell>)>) -> Self {
        let fact = |(label, cell): (&'static str, Option<&Cell>)| Some((word(label), with_margin(cell?)));
        Self::Facts(figures.into_iter().filter_map(fact).collect())
    }

    /// Returns it as the template of the findings takes it.
    fn view(&self, language: &Language) -> Value {
        let say = |text: &Text| language.say(text);
        match self {
            Self::Html(html) => json!({"is": "html", "html": html}),
            Self::Facts(facts) => {
                let facts = facts.iter().map(|(label, value)| json!({"label": say(label), "value": say(value)}));
                json!({"is": "facts", "facts": Value::from_iter(facts)})
            }
            Self::Meters(meters) => {
                let view = |Meter { label, before, after }: &Meter| {
                    let (width, text) = (after.value.round() as i64, language.figure(after));
                    json!({"label": say(label), "before": before, "after": width, "text": text})
                };
                json!({"is": "meters", "meters": Value::from_iter(meters.iter().map(view))})
            }
            Self::Steps(steps) => json!({"is": "steps", "steps": Value::from_iter(steps.iter().map(say))}),
            Self::Advice { title, text, buttons } => {
                let buttons = Value::from_iter(buttons.iter().map(|button| button.view(language)));
                json!({"is": "advice", "title": say(title), "text": say(text), "buttons": buttons})
            }
        }
    }
}

/// What a calculator shows for one case: a headline figure with its meaning, and the findings below it.
#[derive(Default)]
pub(super) struct Answer {
    pub figure: Text,
    /// The figure in words.
    pub rating: Text,
    /// What the figure is the chance of.
    pub meaning: Text,
    /// How the entries were understood, where there could be doubt.
    pub reading: Text,
    pub findings: Vec<Finding>,
    /// What to do next, which stands beside the figure.
    pub prompts: Vec<Prompt>,
    /// Whether `meaning` says why there is no answer.
    pub is_refusal: bool,
    /// Whether that reason only asks for what is still missing.
    pub is_question: bool,
}

/// Returns a figure as running text, with its margin if it is sampled.
pub(super) fn with_margin(cell: &Cell) -> Text {
    Text::joined([cell.figure].into_iter().chain(cell.margin).map(Text::Figure), "\u{a0}±\u{a0}")
}

/// Returns a mean of hammers as a whole number, since nobody counts hundredths of one.
pub(super) fn in_whole_hammers(cell: &Cell) -> Cell {
    let whole = |hammers: f64| Figure::fixed(hammers as i64, 0);
    let margin = cell.margin.map(|margin| whole(margin.value.ceil()));
    Cell { figure: whole(cell.figure.value.round()), fraction: None, margin }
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
    pub fn of_chance(chance: &Cell, meaning: Text) -> Self {
        Self { figure: with_margin(chance), rating: rating(chance.figure), meaning, ..Self::default() }
    }

    /// Returns an answer that has a `reason` in place of a figure.
    pub fn without_figure(reason: Text) -> Self {
        Self { figure: Text::plain("–"), meaning: reason, ..Self::default() }
    }

    pub fn refusal(Objection { text, is_question }: Objection) -> Self {
        Self { is_refusal: true, is_question, ..Self::without_figure(text) }
    }

    /// Returns the refusal that tells of `error`, in the reader's words.
    pub fn of_faults(error: &Error, language: &Language) -> Self {
        let cause = error.faults().first().and_then(|fault| for_the_reader(fault, language));
        let text = cause.map_or_else(|| word("calculator.check_inputs"), Text::plain);
        Self::refusal(Objection { text, is_question: false })
    }

    /// Renders it, with the prompts `of_the_form` before its own.
    pub fn reply(&self, of_the_form: &[Prompt], page: &PageContext<'_>, is_final: bool) -> Checked<Reply> {
        let say = |text: &Text| page.language.say(text);
        let verdict = json!({
            "figure": say(&self.figure),
            "rating": say(&self.rating),
            "meaning": say(&self.meaning),
            "reading": say(&self.reading),
            "is_question": self.is_question,
            "is_refusal": self.is_refusal,
            // A project's copy of release 2's template lists these below the reason.
            "faults": [],
        });
        let findings = Value::from_iter(self.findings.iter().map(|finding| finding.view(page.language)));
        let findings = (!self.is_refusal).then(|| page.render("calculator/findings.html", "findings", &findings));
        let prompts = Vec::from_iter(of_the_form.iter().chain(&self.prompts).map(|prompt| prompt.view(page.language)));
        let has_prompts = !self.is_refusal || !prompts.is_empty();
        let prompts = has_prompts.then(|| page.render("calculator/prompts.html", "prompts", &prompts));
        Ok(Reply::Answer {
            verdict: page.render("calculator/verdict.html", "answer", &verdict)?,
            prompts: prompts.transpose()?,
            findings: findings.transpose()?,
            is_final,
        })
    }
}
