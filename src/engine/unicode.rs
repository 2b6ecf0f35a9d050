//! Evens out the ways in which Unicode can write the same letters.

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The calculators' engine does without the tables for this, which would be a twentieth of its download. A build has
/// evened out its data already, and the page's script joins the accents in a reader's entries.
const HAS_TABLES: bool = !cfg!(calculators);

/// Returns a text with each accent joined to its letter. macOS stores `ü` as `u` and two dots, while texts have one letter.
pub(crate) fn composed(text: &str) -> String {
    if HAS_TABLES && !text.is_ascii() && !is_nfc(text) { text.nfc().collect() } else { text.to_owned() }
}

/// Does the same, and also gives the usual letters for full-width ones and ligatures.
pub(crate) fn with_usual_letters(text: &str) -> String {
    if HAS_TABLES { text.nfkc().collect() } else { text.to_owned() }
}
