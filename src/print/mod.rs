//! Sheets to print: what a teacher makes them with, and the panel beside the game.

mod actions;
mod blank;
mod fields;
mod form;
mod options;
mod pdf;
mod sheet;

pub use actions::Actions;
pub use blank::PrintBlank;
pub use form::JobForm;
pub use options::Options;
pub use sheet::PrintSheet;
