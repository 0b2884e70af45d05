//! Learning: the hub, and the study in which a lesson, a puzzle, a review or a position is played.

mod bookmark;
mod daily;
mod editor;
mod hub;
mod message;
mod own_puzzles;
mod progress;
mod review;
mod store;
mod study;
mod tools;

pub use daily::DailyPuzzle;
pub use hub::{Hub, OpenGrades};
pub use own_puzzles::OwnPuzzles;
pub use study::{StudyOrReason, WithoutStudy};
