//! Dots and Boxes: the game and its players.
//!
//! The crate has no clock, entropy or browser of its own: seeds and limits are passed in.
//!
//! ```
//! use engine::{Action, Game, Player, Rules};
//!
//! let mut game = Game::new("2x2".parse()?, Rules::default(), Player::One);
//! for line in ["A1-B1", "A1-A2", "a2b2", "B2 B1"] {
//!     game.play(Action::Draw(line.parse()?))?;
//! }
//! assert_eq!(game.score(Player::Two), 1);
//! assert_eq!(game.turn(), Some(Player::Two));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod action;
mod book;
mod chain;
mod dice;
mod game;
mod level;
mod limit;
mod line;
mod notation;
mod play;
mod player;
mod position;
mod rules;
mod search;
mod seat;
mod size;
mod solver;
mod symmetry;

pub use action::{Action, IllegalAction, Step};
pub use book::{Book, BookError};
pub use chain::Chain;
pub use dice::{Numbers, Operation, Roll, Tables};
pub use game::{Game, ScoreError};
pub use level::Level;
pub use limit::Limit;
pub use line::{BoxId, Direction, Dot, Line};
pub use notation::NotationError;
pub use play::{Choice, Computer, Estimate, quick_line};
pub use player::Player;
pub use position::Position;
pub use rules::Rules;
#[cfg(feature = "training")]
pub use search::training;
pub use seat::{Mover, Seat, Seating};
pub use size::Size;
pub use solver::{Solution, Solver};
