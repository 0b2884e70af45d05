//! The one question under the board.

use engine::Line;
use locales::Language;
use play::{Setup, words};

#[derive(Clone, Debug, PartialEq)]
pub enum Offer {
    /// Whether to go on with the unfinished game that has this id.
    Unfinished { id: String, setup: Setup },
    /// Whether to accept the link with this query, which holds lines of your side that this browser
    /// did not draw. Until the answer its game is shown, but neither played nor stored.
    Unseen { query: String, lines: Vec<Line> },
}

impl Offer {
    pub fn text(&self, lang: Language) -> String {
        match self {
            Self::Unfinished { setup, .. } => lang.unfinished_game(words::setup(lang, *setup)),
            Self::Unseen { lines, .. } => {
                let lines: Vec<String> = lines.iter().map(|&line| words::line(line)).collect();
                lang.unseen_lines(lang.list(&lines))
            }
        }
    }

    pub fn yes(&self, lang: Language) -> &'static str {
        match self {
            Self::Unfinished { .. } => lang.resume_game(),
            Self::Unseen { .. } => lang.unseen_accept(),
        }
    }

    pub fn no(&self, lang: Language) -> Option<&'static str> {
        Some(match self {
            Self::Unfinished { .. } => lang.not_now(),
            Self::Unseen { .. } => lang.unseen_refuse(),
        })
    }
}
