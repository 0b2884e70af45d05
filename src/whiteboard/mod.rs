//! A lesson on the whiteboard: its pictures and questions, and the page that lists the lessons.

mod lessons;
mod slides;

pub use lessons::Lessons;
pub use slides::Slides;
