//! Worksheets. A [`Job`] holds what the teacher chose, is written to and read from a link, and
//! yields each [`Sheet`] as one SVG picture. Their look is in `style/print-sheet.css`. A lesson
//! also has a [`Slideshow`] for the whiteboard.
//!
//! ```
//! use locales::Language;
//! use sheets::{Job, Seed};
//!
//! let (job, ignored) = Job::from_query("size=3x3&dice=sum&grids=4&pages=12", Seed::new(7));
//! assert!(ignored.is_empty());
//! assert_eq!(job.sheet_count(), 12);
//! assert!(job.sheet(11, Language::Polish).svg().contains("Strona 12 z 12"));
//! ```

mod arrangement;
mod boards;
mod class;
mod dice;
mod figure;
mod investigation;
mod job;
mod layer;
mod lesson;
mod link;
mod options;
mod paper;
mod purpose;
mod puzzles;
mod rules;
mod score;
mod seed;
mod sheet;
mod sign;
mod spinners;
mod strip;
mod svg;
mod text;
mod tournament;

pub use arrangement::Grid;
pub use job::{Job, Kind, Spacing};
pub use layer::Layer;
pub use lesson::{Lesson, Slide, Slideshow};
pub use link::Ignored;
pub use options::{Grades, GridCount, PageCount, Title};
pub use paper::{Orientation, Paper, Rect};
pub use purpose::Purpose;
pub use seed::Seed;
pub use sheet::Sheet;
pub use tournament::{Round, Tournament};
