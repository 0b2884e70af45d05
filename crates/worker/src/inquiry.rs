//! How teaching's one question, and its answer, travel.

use engine::Computer;
use teach::{Assessment, Fallback, Inquiry, Start, assess};

use crate::{Answer, Question, Situation};

impl Question {
    pub fn assess(inquiry: &Inquiry) -> Self {
        let situation = Situation::of(&inquiry.start.game());
        Self::Assess { situation, fallback: inquiry.fallback as u32, ms: inquiry.ms }
    }
}

impl Answer {
    /// The answer to this inquiry, unless it is something else or names a line that is not free.
    pub fn assessment(self, inquiry: &Inquiry) -> Option<Assessment> {
        let Self::Assess { line, value, estimate, ms } = self else { return None };
        let position = inquiry.start.position;
        let line = line.parse().ok().filter(|&line| position.is_free(line));
        (line.is_some() || position.is_finished()).then_some(Assessment {
            value,
            estimate,
            line,
            ms,
        })
    }
}

pub(crate) fn answer(
    computer: &mut Computer,
    situation: &Situation,
    fallback: u32,
    ms: u32,
    clock: &dyn Fn() -> f64,
) -> Option<Answer> {
    let mut fallbacks = [Fallback::Nothing, Fallback::Estimate, Fallback::Line].into_iter();
    let fallback = fallbacks.find(|&known| known as u32 == fallback)?;
    let inquiry = Inquiry { start: Start::of(&situation.game()?), ms, fallback };
    let Assessment { value, estimate, line, ms } = assess(computer, &inquiry, clock);
    let line = line.map(|line| line.to_string()).unwrap_or_default();
    Some(Answer::Assess { line, value, estimate, ms })
}
