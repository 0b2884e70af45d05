//! The game in words, for the page and for screen readers.

mod board;
mod opponent;
mod refusal;
mod trick;
mod turn;

pub use board::{box_text, chains, line_name};
use engine::{Seating, Size};
pub use explain::{line, size};
use locales::{Language, message};
pub use opponent::{Occasion, level, level_character, says};
pub use refusal::{refusal, unreadable};
pub use trick::{after_decline, decline, opening};
pub use turn::{by_side, decided, last_turn, move_list, score, status, steps, sum, terms};

use crate::{Mode, Setup};

/// The dots and lines of a board, since people on paper count dots, and whether it can end in a tie.
pub fn size_facts(lang: Language, board: Size) -> String {
    let dots = format!("{}×{}", board.width() + 1, board.height() + 1);
    let (lines, is_even) = (lang.lines(board.line_count()), board.box_count().is_multiple_of(2));
    let tie = if is_even { lang.draw_possible() } else { lang.draw_impossible() };
    format!("{} {tie}", message!(lang.size_facts(dots, lines, size = size(board))))
}

/// The set-up in a few words: `Medium · 5×5`.
pub fn setup(lang: Language, setup: Setup) -> String {
    let who = match (setup.mode, setup.seating) {
        (Mode::Computer, _) => level(lang, setup.level),
        (Mode::Away, _) => lang.mode_away().into(),
        (_, Seating::Teams) => lang.two_teams().into(),
        (_, seating) => lang.player_count(seating.seats().count()),
    };
    let dice = setup.dice.map(|_| format!(" · {}", lang.with_dice())).unwrap_or_default();
    format!("{who} · {}{dice}", size(setup.size))
}

/// Whether the roll's result is told, or left for the player to work out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arithmetic {
    #[default]
    Shown,
    Hidden,
}
