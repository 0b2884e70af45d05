//! Why a list of moves is refused, and how to tell the player.

use engine::{IllegalAction, Line, NotationError};
use locales::{Language, message};

use crate::words;

/// A field named `number` counts the lines of the game from 1. Texts are quoted from the list.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    TooLong,
    /// The title names a board with other sides than the set-up's.
    OtherSize([u8; 2]),
    /// The text looks like a move, but is no line.
    Unreadable {
        number: usize,
        text: String,
        error: NotationError,
    },
    /// The list is in Little Golem's notation, and this text names no line in it.
    NoMiddle {
        number: usize,
        text: String,
    },
    Illegal {
        number: usize,
        line: Line,
        error: IllegalAction,
    },
    /// The text could be a move or a comment.
    Doubtful(String),
    /// The text starts with a bracket that is never closed.
    Unclosed(String),
    MissingNumber(usize),
    RepeatedNumber(usize),
    /// The moves under this written number are not one line, one turn or one round of turns.
    UnevenNumber(usize),
    /// The name beside the move, or the column that it stands in, is not that of the player to move.
    OutOfTurn {
        number: usize,
        text: String,
    },
}

impl Fault {
    pub fn text(&self, lang: Language) -> String {
        let refused = |number: usize, text: &str, reason: &str| {
            message!(lang.move_refused(number, text, reason))
        };
        match *self {
            Self::TooLong => lang.paste_too_long().into(),
            Self::OtherSize([width, height]) => lang.paste_other_size(format!("{width}×{height}")),
            Self::Unreadable { number, ref text, error } => {
                let reason = match error {
                    NotationError::NotNeighbours => lang.refused_not_neighbours(),
                    NotationError::OffBoard => lang.move_off_board(),
                    _ => lang.refused_unreadable(),
                };
                refused(number, text, reason)
            }
            Self::NoMiddle { number, ref text } => refused(number, text, lang.move_no_middle()),
            Self::Illegal { number, line, error } => {
                let reason = match error {
                    IllegalAction::AlreadyDrawn => lang.move_drawn(),
                    IllegalAction::GameOver => lang.refused_over(),
                    _ => lang.move_off_board(),
                };
                refused(number, &words::line(line), reason)
            }
            Self::Doubtful(ref text) => lang.paste_doubtful(text),
            Self::Unclosed(ref text) => lang.paste_unclosed(text),
            Self::MissingNumber(number) => lang.paste_number_missing(number),
            Self::RepeatedNumber(number) => lang.paste_number_repeated(number),
            Self::UnevenNumber(number) => lang.paste_number_uneven(number),
            Self::OutOfTurn { number, ref text } => refused(number, text, lang.move_out_of_turn()),
        }
    }
}
