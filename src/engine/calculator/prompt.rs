//! What stands beside a calculator's chance: what to do next, and the buttons that record how it went.

use serde_json::{Value, json};

use crate::engine::render::language::Language;
use crate::engine::table::Text;

/// The group of the entries that tell what the last step has done. They last until the next edit.
pub(super) const LAST_STEP: &str = "step";

/// A button beside a calculator's chance or in its findings. Pressing it is an edit with this `action`.
#[derive(Clone)]
pub(super) struct Button {
    pub label: Text,
    pub action: String,
}

impl Button {
    pub fn view(&self, language: &Language) -> Value {
        json!({"label": language.say(&self.label), "action": self.action})
    }
}

/// One line beside a calculator's chance: a sentence, and the replies that the reader can give.
#[derive(Clone, Default)]
pub(super) struct Prompt {
    /// What to do, which stands out.
    pub advice: Text,
    pub text: Text,
    pub buttons: Vec<Button>,
    /// The least and the largest number that the reader may enter. That number is added to the button's action.
    pub number: Option<(u32, u32)>,
}

impl Prompt {
    pub fn advice(advice: Text) -> Self {
        Self { advice, ..Self::default() }
    }

    pub fn with_buttons(text: Text, buttons: Vec<Button>) -> Self {
        Self { text, buttons, ..Self::default() }
    }

    /// Returns it as its template takes it.
    pub fn view(&self, language: &Language) -> Value {
        json!({
            "advice": language.say(&self.advice),
            "text": language.say(&self.text),
            "buttons": Value::from_iter(self.buttons.iter().map(|button| button.view(language))),
            "number": self.number.map(|(least, most)| json!({"least": least, "most": most})),
        })
    }
}
