//! The one drawing of a board. A [`Picture`] says what to show and yields plain [`Shape`]s, which
//! [`svg`] writes out. Their look is in `style/drawing.css`.

mod coins;
mod geometry;
mod picture;
mod race;
mod shape;
pub mod svg;

pub use geometry::{Frame, PITCH, Point, dot_near, line_near};
pub use picture::{Cue, Picture, seat_name, side_name};
pub use race::{RACE_VIEW_BOX, race};
pub use shape::{Form, Shape};
