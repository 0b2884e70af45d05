//! The Learn pages without a browser. A [`Study`] takes each [`Intent`], returns the effects that a
//! game's controller does, and says what [`Scene`] to show.

mod analysis_board;
mod board_link;
mod bookmark;
mod counting;
mod course;
mod editor;
mod endings;
mod exercise;
mod graph;
pub mod hub;
mod lesson;
mod open;
mod own_puzzle;
mod position_link;
mod progress;
mod replay;
mod scene;
mod study;
pub mod trick;
mod values;
mod verdict;

pub use bookmark::Bookmark;
pub use graph::GRAPH_VIEW_BOX;
pub use lesson::{Lesson, Stage};
pub use own_puzzle::OwnPuzzle;
pub use position_link::{LinkError, position_query, read_position_link};
pub use progress::{Achievement, Progress};
pub use scene::{Ending, Intent, KeyMoment, Scene, Timeline, Tone};
pub use study::{Mode, Study};
