use engine::{Computer, Limit};

use crate::{Answer, Envelope, Question};

/// Answers questions. It lives as long as the worker, so the solver's table lasts between moves.
#[derive(Default)]
pub struct Thinker {
    computer: Computer,
}

impl Thinker {
    /// The reply to a message, or `None` if it cannot be read. The clock is in milliseconds.
    pub fn reply(&mut self, message: &str, clock: &dyn Fn() -> f64) -> Option<String> {
        let Envelope { id, body } = serde_json::from_str(message).ok()?;
        let body = self.answer(body, clock).unwrap_or(Answer::Refused);
        serde_json::to_string(&Envelope { id, body }).ok()
    }

    fn answer(&mut self, question: Question, clock: &dyn Fn() -> f64) -> Option<Answer> {
        match question {
            Question::Assess { situation, fallback, ms } => {
                crate::inquiry::answer(&mut self.computer, &situation, fallback, ms, clock)
            }
            Question::Move { situation, level, seed, ms } => {
                let (level, game) = (level.parse().ok()?, situation.game()?);
                let limit = Limit::time(ms.into(), clock);
                let choice = self.computer.choose(level, &game, seed.into(), limit);
                Some(Answer::Move { line: choice.line?.to_string(), value: choice.value })
            }
        }
    }
}
