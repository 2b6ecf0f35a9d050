//! One round of a calculator: from the reader's entries and edits to the form and the answer.

use super::answer::Answer;
use super::case::{AnswerContext, Case, Failure};
use super::form::{Edit, Form, FormValues};
use super::prompt::LAST_STEP;
use super::{FormRequest, PageContext, Reply};
use crate::engine::fault::{Checked, Error, Place, Remarks, Together};
use crate::engine::figure::Style;
use crate::engine::input::settings::civ4::RULESET;
use crate::engine::input::settings::{Request, STYLE_KEYS, read_style};
use crate::engine::kinds::Kind;

/// An interactive calculator on a page: what edits do to its entries, the fields of its form, and the check that makes
/// a typed case of those.
pub(crate) struct Calculator {
    /// The kind of table whose keys its fields are.
    pub kind: &'static Kind,
    /// Changes the entries as the reader has asked. An edit that no longer fits them changes nothing.
    pub(super) edit: fn(&mut FormValues, &Edit, &PageContext<'_>),
    /// Adds its fields, which decide the entries that count.
    pub(super) fields: fn(&mut Form<'_>) -> Checked<()>,
    pub(super) check: fn(&Request<'_>) -> Checked<Box<dyn Case>>,
}

impl Calculator {
    /// Returns the entries of a request after its edits. They name the ruleset, even if it is the calculator's own.
    fn edited(&self, request: &FormRequest, page: &PageContext<'_>) -> FormValues {
        let mut values = request.inputs.clone();
        if values.get(RULESET.name).is_empty() {
            values.replace(RULESET.name, &request.ruleset);
        }
        for edit in &request.edits {
            values.take(LAST_STEP);
            (self.edit)(&mut values, edit, page);
        }
        values
    }

    /// Fills in the form, and checks the entries of its fields as the keys of a table.
    fn read(&self, form: &mut Form<'_>, remarks: &Remarks) -> Checked<(Box<dyn Case>, Style)> {
        (self.fields)(form)?;
        for key in STYLE_KEYS {
            form.carry(key.name());
        }
        form.read(remarks, |request| ((self.check)(request), read_style(request)).together())
    }

    /// Sends the form and the answer. It fails only for a fault of the templates, since any other is part of a reply.
    pub fn ask(&self, request: &FormRequest, page: &PageContext<'_>, reply: &(dyn Fn(Reply) + Sync)) -> Checked<()> {
        let mut form = Form::new(self.edited(request, page), page);
        form.listed_ruleset = request.listed_ruleset.as_deref();
        let remarks = Remarks::default();
        let checked = self.read(&mut form, &remarks);
        let faults = checked.as_ref().err().map(Error::faults).unwrap_or_default();
        form.place_messages(&faults, &remarks.take_messages());
        let mut state = form.state();
        if state.get(RULESET.name) == request.ruleset {
            state.take(RULESET.name);
        }
        reply(Reply::Form { html: form.html()?, query: state.query() });

        let reply_with = |answer: &Answer, is_final: bool| answer.reply(&form.prompts, page, is_final).map(reply);
        if let Some(objection) = form.objection() {
            return reply_with(&Answer::refusal(objection), true);
        }
        let (case, style) = checked?;
        let context = AnswerContext {
            page: PageContext { progress: &|share| reply(Reply::Progress { share }), ..*page },
            kind: self.kind,
            style,
            // The final answer has the same templates, and reports their faults.
            show_early: &|answer| _ = reply_with(answer, false),
        };
        let answer = match case.answer(&context) {
            Ok(answer) => answer,
            Err(Failure::Refused(refusal)) => Answer::of_faults(&refusal.fault(&Place::Nowhere).into(), page.language),
            Err(Failure::Faults(error)) => Answer::of_faults(&error, page.language),
        };
        reply_with(&answer, true)
    }
}
