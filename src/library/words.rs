//! The words that the library's answers are in.

use std::sync::{Arc, LazyLock};

use crate::engine::render::language::Language;

/// The built-in English, which is read once, since that takes longer than many a question.
pub(super) static ENGLISH: LazyLock<Arc<Language>> =
    LazyLock::new(|| Arc::new(Language::built_in("en").expect("the built-in words are sound")));
