//! What a calculator sends to its page.

use serde::Serialize;

/// One message from a calculator to its page. The form comes first, then any progress, and then answers.
#[derive(Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(crate) enum Reply {
    /// `query` has the reader's entries after the edits, for the address.
    Form {
        html: String,
        query: String,
    },
    Progress {
        share: f64,
    },
    /// Where `prompts` or `findings` are missing, the last ones keep their place unseen, so that the form does not jump.
    Answer {
        verdict: String,
        prompts: Option<String>,
        findings: Option<String>,
        is_final: bool,
    },
}
