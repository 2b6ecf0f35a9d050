//! Calculators: a reader's inputs become a form, and an answer made of the same tables that a book prints.

mod answer;
mod civ4;
mod desk;
mod form;
pub(crate) mod playground;
mod risk;

use serde::{Deserialize, Serialize};

use self::answer::Answer;
pub(crate) use self::desk::PageContext;
use self::form::Form;
use crate::engine::fault::{Checked, Message, Remarks};
use crate::engine::figure::Extremes;
use crate::engine::scenario::CheckedTable;
use crate::engine::table::{Inputs, word};

/// Is handed an answer so far, while more is being worked out.
type Early<'a> = &'a dyn Fn(&Answer);

pub(crate) struct Calculator {
    /// Of the table that it starts from.
    pub kind: &'static str,
    /// Adds its fields, which decide the inputs that count.
    fields: fn(&mut Form<'_>) -> Checked<()>,
    answer: fn(&PageContext<'_>, &CheckedTable, &Inputs, Early<'_>) -> Checked<Answer>,
}

pub(crate) static ALL: &[Calculator] = &[risk::CALCULATOR, risk::PLAN, civ4::DUEL, civ4::STACK, civ4::ARMY];

pub(crate) fn of_kind(kind: &str) -> Option<&'static Calculator> {
    ALL.iter().find(|calculator| calculator.kind == kind)
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Question {
    pub kind: String,
    pub inputs: Inputs,
    /// The ruleset where the inputs name none.
    pub ruleset: String,
    /// A button that changes the inputs first.
    pub action: String,
}

impl Question {
    /// The case of a table, if its kind has a calculator.
    pub fn of(table: &CheckedTable) -> Option<Self> {
        let mut inputs = table.inputs()?;
        let style = table.style();
        if let Some(decimals) = style.decimals {
            inputs.set("decimals", decimals);
        }
        inputs.set_unless::<&str>("extremes", style.extremes.into(), Extremes::Marked.into());
        inputs.set_unless("exact", style.exact, false);
        Some(Self {
            kind: table.kind.to_owned(),
            ruleset: inputs.get("ruleset").to_owned(),
            inputs,
            action: String::new(),
        })
    }
}

/// What the page is told, in this order.
#[derive(Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(crate) enum Reply {
    /// With the inputs that count, for the address.
    Form {
        html: String,
        query: String,
    },
    Progress {
        share: f64,
    },
    /// Without findings, the last ones stay, marked as stale.
    Answer {
        verdict: String,
        findings: Option<String>,
        is_final: bool,
    },
}

impl Calculator {
    /// Fails only for a fault of the templates. A fault in the inputs is part of the replies.
    pub fn ask(&self, question: &Question, desk: &PageContext<'_>, reply: &(dyn Fn(Reply) + Sync)) -> Checked<()> {
        let mut form = Form::new(question, desk);
        let remarks = Remarks::default();
        let planned = (self.fields)(&mut form).and_then(|()| {
            ["decimals", "extremes", "exact"].into_iter().for_each(|name| form.carry(name));
            desk.plan(self.kind, &form.checked_inputs(), &remarks)
        });
        let faults: Vec<Message> = planned.as_ref().err().map(|error| error.messages()).unwrap_or_default();
        let unplaced = form.place_messages(faults, remarks.take_messages());
        reply(Reply::Form { html: form.html()?, query: form.kept.query() });

        let planned = match planned {
            Ok(planned) if !form.has_faults() => planned,
            _ => return Answer::refusal(word("calculator.check_inputs"), unplaced).reply(desk, true).map(reply),
        };
        let desk = &PageContext { progress: &|share| reply(Reply::Progress { share }), ..*desk };
        let early = |answer: &Answer| answer.reply(desk, false).into_iter().for_each(reply);
        let answer = (self.answer)(desk, &planned, &form.checked_inputs(), &early);
        let too_large =
            |error: crate::engine::fault::Error| Answer::refusal(word("calculator.too_large"), error.messages());
        answer.unwrap_or_else(too_large).reply(desk, true).map(reply)
    }
}
