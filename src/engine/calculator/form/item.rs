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
    /// One of many choices, with a search box. Unlike a select, it changes nothing while the reader looks through it.
    Picker,
    /// The units that all pickers with a `role` choose from. Its value is the name of their ruleset.
    Units,
    Radios,
    Checkbox,
    /// Any number of the options.
    Chips,
    Button,
    #[default]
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
    /// What it does, or in a picker the heading that it stands under.
    pub about: String,
    pub is_chosen: bool,
    pub is_fixed: bool,
    /// Whether it is chosen, and does not count for now.
    pub is_resting: bool,
    /// The roles of the pickers that offer it, with spaces between them.
    pub roles: String,
    /// Further names that a picker finds it by.
    pub other_names: String,
}

/// One piece of a calculator's form as its template gets it: a field, a button, a hint, or the edge of a group.
#[derive(Default, Serialize)]
pub(in crate::engine::calculator) struct Item {
    pub control: Control,
    /// Of its input; for a button, its action.
    pub name: String,
    pub label: String,
    pub value: String,
    /// The label of the choice that its value stands for.
    pub shown: String,
    /// For a box, the entry that unticking it makes.
    pub when_unticked: String,
    /// For a picker, which of its list's choices it offers.
    pub role: &'static str,
    /// For a row, the territory on the board that it is about.
    pub place: String,
    /// Whether there is no answer while it is empty.
    pub is_required: bool,
    /// What it holds, for the summary of a fold. It is empty while nothing is set.
    #[serde(skip)]
    pub held: String,
    /// What counts while it is empty.
    pub placeholder: String,
    /// The least number of a stepper, or the least width in pixels of a board that needs more than the usual one.
    pub least: i64,
    pub most: i64,
    pub choices: Vec<Choice>,
    /// The choices of a select or a picker, as HTML. A template's loop over all units would take a good part of a frame.
    pub options: String,
    /// For a fold, what is set in it.
    pub summary: String,
    /// What is wrong with it, in the reader's language.
    pub fault: String,
    /// Whether that fault only asks for what is still missing.
    pub is_question: bool,
    /// What else there is to say about it.
    pub remark: String,
    /// For a fold, whether it has a fault in it.
    pub is_open: bool,
    /// For `End`, the sort of group that it closes.
    pub closes: Control,
}

/// Returns the `<option>` elements of a select, or those of a picker's list.
pub(in crate::engine::calculator) fn options(choices: &[Choice], control: Control) -> String {
    let mut html = String::new();
    for Choice { value, label, about, is_chosen, roles, other_names, .. } in choices {
        html.extend(["<option value=\"", &escape(value), "\""]);
        for (attribute, text) in [("data-about", about), ("data-roles", roles), ("data-names", other_names)] {
            if !text.is_empty() {
                html.extend([" ", attribute, "=\"", &escape(text), "\""]);
            }
        }
        let selected = if *is_chosen && control == Control::Select { " selected" } else { "" };
        html.extend([selected, ">", &escape(label), "</option>"]);
    }
    html
}
