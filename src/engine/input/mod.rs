//! Reads and checks what people write: YAML, its variables, and the settings of both games.

pub(crate) mod address;
pub(crate) mod expand;
pub(crate) mod settings;
pub(crate) mod syntax;
