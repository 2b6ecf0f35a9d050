//! Turns text into tables and their markup. It opens no file, and each layer uses only those listed before it.

pub(crate) mod limits;

pub(crate) mod expand;
pub(crate) mod fault;

pub(crate) mod number;

pub(crate) mod civ4;
pub(crate) mod risk;
pub(crate) mod table;

pub(crate) mod syntax;

pub(crate) mod settings;

pub(crate) mod kinds;

pub(crate) mod scenario;

pub(crate) mod render;

pub(crate) mod calculator;
