//! The game as the page plays it. Nothing here needs a browser, so all of it is tested without one.

pub mod cursor;
pub mod gesture;
pub mod link;
mod sides;
pub mod words;

pub use sides::{Name, Sides};
