//! What a calculator sends to its page.

use serde::Serialize;

/// One message from a calculator to its page. The form comes first, then any progress, and then answers.
#[derive(Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(crate) enum Reply {
    /// `query` has the entries that count, for the address.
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
