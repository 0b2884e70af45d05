//! How an inquiry and its assessment travel.

use analysis::{Assessment, Fallback, Inquiry, Snapshot};
use engine::{Game, Level};

use crate::{Answer, Question, Situation};

/// The time that the computer has for a line.
const MOVE_MS: u32 = 500;

impl Question {
    pub fn line(game: &Game, level: Level, seed: u32) -> Self {
        Self::Move { situation: Situation::of(game), level: level.to_string(), seed, ms: MOVE_MS }
    }

    pub fn assess(inquiry: &Inquiry) -> Self {
        let Inquiry { start, ms, fallback, played, goal } = *inquiry;
        let (situation, played) = (Situation::of(&start.game()), played.map(|it| it.to_string()));
        Self::Assess { situation, fallback: fallback as u32, ms, played, goal }
    }

    /// The inquiry again, seen by the side to move, unless the question is none or makes no sense.
    pub(crate) fn inquiry(&self) -> Option<Inquiry> {
        let Self::Assess { situation, fallback, ms, played, goal } = self else { return None };
        let start = Snapshot::of(&situation.game()?);
        let fallbacks = [
            Fallback::Nothing,
            Fallback::Silence,
            Fallback::Line,
            Fallback::Hint,
            Fallback::Estimate,
        ];
        let fallback = fallbacks.into_iter().find(|&known| known as u32 == *fallback)?;
        let played = played.as_deref().map(str::parse).transpose().ok()?;
        let is_legal = played.is_none_or(|line| start.position.is_free(line));
        is_legal.then_some(Inquiry { start, ms: *ms, fallback, played, goal: *goal })
    }
}

impl Answer {
    pub(crate) fn assess(assessment: Assessment) -> Self {
        let Assessment { value, line, reason, fault, prospects, ms } = assessment;
        let line = line.map(|line| line.to_string()).unwrap_or_default();
        Self::Assess { line, value, reason, fault, prospects, ms }
    }

    /// What was found, unless the question was refused. The asker checks the line against its game.
    pub fn assessment(self) -> Option<Assessment> {
        match self {
            Self::Move { line, value } => {
                Some(Assessment { line: line.parse().ok(), value, ..Assessment::default() })
            }
            Self::Assess { line, value, reason, fault, prospects, ms } => {
                Some(Assessment { value, line: line.parse().ok(), reason, fault, prospects, ms })
            }
            Self::Refused => None,
        }
    }
}
