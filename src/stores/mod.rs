//! What outlives a page, or is shared by features. `app.rs` provides each store as context.

mod address;
mod app_signal;
mod game;
mod page_path;
mod puzzles;

pub use address::{Address, use_address};
pub use app_signal::AppSignal;
pub use game::{GameStore, use_game};
pub use page_path::PagePath;
pub use puzzles::PuzzleFile;
