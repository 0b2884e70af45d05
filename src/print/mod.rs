//! Sheets to print: what a teacher makes them with, and the panel beside the game.

mod actions;
mod blank;
mod fields;
mod form;
mod more;
mod options;
mod pdf;
mod sheet;

pub use actions::Actions;
pub use blank::PrintBlank;
pub use form::JobForm;
pub use more::MoreChoices;
pub use options::{Options, Purposes};
pub use sheet::PrintSheet;
