//! The pieces of a form, as its template gets them.

use serde::Serialize;

use crate::engine::render::html::escape;

/// The sort of HTML control that an [`Item`] of a calculator's form is shown as.
#[derive(Clone, Copy, PartialEq, Default, Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::engine::calculator) enum Control {
    /// A whole number, with buttons for one more and one fewer.
    Stepper,
    /// Whole numbers that may have a sign, or be several.
    Entry,
    Strength,
    Select,
    Radios,
    Checkbox,
    /// Any number of the options.
    Chips,
    #[default]
    Hidden,
    Button,
    Hint,
    /// A board to tap on. Its value is the SVG.
    Board,
    /// These three open a group, and `End` closes it.
    Fieldset,
    Fold,
    Row,
    End,
}

/// One option of a select, of a group of radio buttons or of a row of chips in a calculator's form.
#[derive(Clone, Default, Serialize)]
pub(in crate::engine::calculator) struct Choice {
    pub value: String,
    pub label: String,
    /// What it does, or in a select the heading that it stands under.
    pub about: String,
    pub is_chosen: bool,
    pub is_fixed: bool,
}

/// One piece of a calculator's form as its template gets it: a field, a button, a hint, or the edge of a group.
#[derive(Default, Serialize)]
pub(in crate::engine::calculator) struct Item {
    pub control: Control,
    /// Of its input; for a button, its action.
    pub name: String,
    pub label: String,
    pub value: String,
    /// What counts while it is empty.
    pub placeholder: String,
    pub least: i64,
    pub most: i64,
    pub choices: Vec<Choice>,
    /// A select's, as HTML. A template's loop over all units would take a good part of a frame.
    pub options: String,
    /// For a fold, what is set in it.
    pub summary: String,
    /// What is wrong with it, in the reader's language.
    pub fault: String,
    /// What else there is to say about it.
    pub remark: String,
    /// Whether that remark has no words in the reader's language.
    pub is_remark_english: bool,
    /// For a fold.
    pub is_open: bool,
    /// For `End`, the sort of group that it closes.
    pub closes: Control,
}

pub(super) fn options(choices: &[Choice]) -> String {
    let (mut html, mut heading) = (String::new(), "");
    for Choice { value, label, about, is_chosen, .. } in choices {
        if !about.is_empty() && about != heading {
            html.extend(["<optgroup label=\"", &escape(about), "\">"]);
        }
        heading = about;
        let selected = if *is_chosen { " selected" } else { "" };
        html.extend(["<option value=\"", &escape(value), "\"", selected, ">", &escape(label), "</option>"]);
    }
    html
}
