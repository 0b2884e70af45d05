//! The trick of leaving boxes to win: the challenge, both ways side by side, why it works, and the
//! show of an idle stand. `docs/trick.md` describes them.

mod both_ways;
mod challenge;
mod comment;
mod endgame;
mod idle_show;
mod subject;
mod turns;

pub use both_ways::{Frame, Panel, Way};
pub use challenge::{Challenge, Press};
pub use comment::Comment;
pub use endgame::{Endgame, Round};
pub use idle_show::{Slide, idle_show};
pub use turns::{Part, Turns};
