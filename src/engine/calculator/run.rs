//! One round of a calculator: from the reader's entries to the form and the answer.

use super::answer::Answer;
use super::case::{AnswerContext, Case, Failure};
use super::form::Form;
use super::{FormRequest, PageContext, Reply};
use crate::engine::fault::{Checked, Error, Place, Remarks, Together};
use crate::engine::figure::Style;
use crate::engine::input::settings::{Request, STYLE_KEYS, read_style};
use crate::engine::kinds::Kind;
use crate::engine::table::word;

/// An interactive calculator on a page: the fields of its form, and the check that makes a typed case of them.
pub(crate) struct Calculator {
    /// The kind of table whose keys its fields are.
    pub kind: &'static Kind,
    /// Adds its fields, which decide the entries that count.
    pub(super) fields: fn(&mut Form<'_>) -> Checked<()>,
    pub(super) check: fn(&Request<'_>) -> Checked<Box<dyn Case>>,
}

impl Calculator {
    /// Fills in the form, and checks the entries of its fields as the keys of a table.
    fn read(&self, form: &mut Form<'_>, remarks: &Remarks) -> Checked<(Box<dyn Case>, Style)> {
        (self.fields)(form)?;
        for key in STYLE_KEYS {
            form.carry(key.name());
        }
        let read = |request: &Request<'_>| ((self.check)(request), read_style(request)).together();
        Request::read_alone(&form.entries().to_node(), form.page.files, remarks, read)
    }

    /// Sends the form and the answer. It fails only for a fault of the templates, since any other is part of a reply.
    pub fn ask(&self, request: &FormRequest, page: &PageContext<'_>, reply: &(dyn Fn(Reply) + Sync)) -> Checked<()> {
        let mut form = Form::new(request, page);
        let remarks = Remarks::default();
        let checked = self.read(&mut form, &remarks);
        let faults = checked.as_ref().err().map(Error::faults).unwrap_or_default();
        let unplaced = form.place_messages(faults, remarks.take_messages());
        reply(Reply::Form { html: form.html()?, query: form.kept.query() });
        let (case, style) = match checked {
            Ok(checked) if !form.has_faults() => checked,
            _ => return Answer::refusal(word("calculator.check_inputs"), unplaced).reply(page, true).map(reply),
        };
        let context = AnswerContext {
            page: PageContext { progress: &|share| reply(Reply::Progress { share }), ..*page },
            kind: self.kind,
            style,
            entries: &form.entries(),
            show_early: &|answer| answer.reply(page, false).into_iter().for_each(reply),
        };
        let answer = match case.answer(&context) {
            Ok(answer) => answer,
            Err(Failure::Refused(refusal)) => Answer::of_faults(&refusal.fault(&Place::Nowhere).into(), page.language),
            Err(Failure::Faults(error)) => Answer::of_faults(&error, page.language),
        };
        answer.reply(page, true).map(reply)
    }
}
