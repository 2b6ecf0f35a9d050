//! Turns text into tables and their markup. It opens no file, and each layer uses only those listed before it.

pub(crate) mod limits;
pub(crate) mod mutex;
pub(crate) mod parallel;
pub(crate) mod unicode;

pub(crate) mod fault;

pub(crate) mod math;

pub(crate) mod figure;

pub(crate) mod question;

pub(crate) mod table;

pub(crate) mod input;

pub(crate) mod kinds;

pub(crate) mod scenario;

pub(crate) mod render;

pub(crate) mod calculator;
pub(crate) mod changes;
