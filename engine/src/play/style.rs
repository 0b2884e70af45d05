//! Which way of playing a level uses in a position. The numbers were tuned so that each step of the
//! ladder scores 60 to 90% against the one below; docs/strength.md has the matches.

use crate::{Game, Level};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Easy,
    /// As Medium, but overlooks some boxes.
    Overlooking,
    /// As Medium, but seldom counts what it gives away.
    Uncounting,
    Medium,
    /// As Medium, but declines two boxes for the sake of a very long chain.
    Declining,
    /// As Hard, but gives no box away while a safe line is left.
    NeverSacrificing,
    Hard,
    Master,
}

impl Style {
    pub fn searches(self) -> bool {
        matches!(self, Self::NeverSacrificing | Self::Hard | Self::Master)
    }

    pub fn of(level: Level, game: &Game) -> Self {
        // Each of the searching levels plays as Medium until the end is near enough. Under the
        // usual rules that goes by the safe lines left. Without the extra turn and with dice, safe
        // lines mean little, so it goes by the free lines.
        const ANY: usize = usize::MAX;
        let has_usual_rules = game.rules().extra_turn && game.numbers().is_none();
        let (style, safe_lines, free_lines) = match level {
            Level::Easy => return Self::Easy,
            Level::Step2 => return Self::Overlooking,
            Level::Step3 => return Self::Uncounting,
            Level::Medium => return Self::Medium,
            Level::Step5 if has_usual_rules => (Self::Declining, 0, 0),
            Level::Step5 => (Self::Hard, 0, 6),
            Level::Step6 => (Self::Hard, 0, 10),
            Level::Step7 => (Self::NeverSacrificing, 12, 14),
            Level::Step8 => (Self::Hard, 8, 18),
            Level::Hard => (Self::Hard, 12, ANY),
            Level::Step10 => (Self::Hard, 18, ANY),
            Level::Step11 if has_a_good_day(game) => return Self::Master,
            Level::Step11 => (Self::Master, 22, ANY),
            Level::Master => return Self::Master,
        };
        let is_near_the_end = match has_usual_rules {
            true => game.position().safe_lines().count() <= safe_lines,
            false => game.position().free_lines().count() <= free_lines,
        };
        if is_near_the_end { style } else { Self::Medium }
    }
}

/// Master is so far above step 10 that no steady player is within reach of both, so step 11 plays as
/// Master in about one game in three. A level is told only the position, and a line that is drawn
/// stays drawn, so the board's first line serves as a coin that is tossed once a game.
fn has_a_good_day(game: &Game) -> bool {
    !game.rules().border && game.position().is_drawn(game.size().line_at(0))
}
