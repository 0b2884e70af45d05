//! One game in progress, be it a match, a lesson or a puzzle: seats, turns, undo, hints, pacing,
//! saving, and its words. Nothing here needs a browser, so all of it is tested without one.
//!
//! ```
//! use play::{Controller, Effect, Event, Setup};
//!
//! let dice = &mut || 0;
//! let mut controller = Controller::new(Setup::default(), dice);
//! controller.handle(Event::Show(Some(locales::Language::English)), dice);
//! let effects = controller.handle(Event::Draw("A1-B1".parse()?), dice);
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Ask(..))));
//! # Ok::<(), engine::NotationError>(())
//! ```

mod controller;
pub mod cursor;
mod effects;
pub mod gesture;
pub mod keys;
pub mod move_list;
mod name;
pub mod record;
mod seats;
mod setup;
mod shared_game;
pub mod view;
pub mod words;

pub use controller::{Arrival, Controller, Event, SavedGame};
pub use effects::{Effect, Outbox, Reply, Request, Ticket};
pub use name::Name;
pub use seats::{Occupant, Seats, Who};
pub use setup::{First, Mode, Setup};
pub use shared_game::{Broken, SharedGame};
