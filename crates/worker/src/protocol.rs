//! Messages are JSON text. Positions and lines travel in the engine's notation, and are parsed
//! again on arrival: neither side trusts the other.

use analysis::{Fault, Reason};
use engine::{Action, Game, Numbers, Operation, Player, Position, Rules};
use serde::{Deserialize, Serialize};

/// What the worker sends once, when it can take questions.
pub const READY: &str = "ready";
/// What the page sends to stop the worker from thinking ahead. It gets no answer.
pub const REST: &str = "rest";

/// A question or an answer, with the number that pairs them.
#[derive(Debug, Serialize, Deserialize)]
pub struct Envelope<T> {
    pub id: u32,
    pub body: T,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    /// Which line would this level draw?
    Move { situation: Situation, level: String, seed: u32, ms: u32 },
    /// What is this position worth? See [`analysis::Inquiry`].
    Assess {
        situation: Situation,
        fallback: u32,
        ms: u32,
        played: Option<String>,
        goal: Option<usize>,
    },
}

impl Question {
    /// The longest that the answer should take.
    pub fn ms(&self) -> u32 {
        match self {
            Self::Move { ms, .. } => *ms,
            Self::Assess { ms, .. } => *ms,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// `value` is the position's, when it is proven.
    Move { line: String, value: Option<i32> },
    /// See [`analysis::Assessment`]. `line` is empty when there is none.
    Assess {
        line: String,
        value: Option<i32>,
        reason: Option<Reason>,
        fault: Option<Fault>,
        prospects: Option<u8>,
        ms: u32,
    },
    /// The question made no sense.
    Refused,
}

/// A game as the side to move sees it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Situation {
    position: String,
    extra_turn: bool,
    /// The mover's boxes, then the other side's.
    score: [usize; 2],
    dice: Option<Dice>,
}

/// A game of the dice variant travels whole, since only play can lead to its positions.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Dice {
    operation: String,
    border: bool,
    numbers: Vec<u8>,
    actions: Vec<String>,
}

impl Situation {
    pub fn of(game: &Game) -> Self {
        let mover = game.turn().unwrap_or(Player::One);
        Self {
            position: game.position().to_string(),
            extra_turn: game.rules().extra_turn,
            score: [game.score(mover), game.score(mover.other())],
            dice: game.numbers().map(|numbers| Dice {
                operation: numbers.operation().to_string(),
                border: game.rules().border,
                numbers: numbers.values().to_vec(),
                actions: game.steps().iter().map(|step| step.action.to_string()).collect(),
            }),
        }
    }

    /// The game again, or `None` if it is not a legal one. The sides may be swapped.
    pub fn game(&self) -> Option<Game> {
        let position: Position = self.position.parse().ok()?;
        let rules = Rules::default().with_extra_turn(self.extra_turn);
        let Some(dice) = &self.dice else {
            return Game::try_from_position(position, rules, Player::One, self.score).ok();
        };
        let operation: Operation = dice.operation.parse().ok()?;
        let numbers = Numbers::new(position.size(), operation, dice.numbers.clone())?;
        let mut game = Game::with_dice(numbers, rules.with_border(dice.border), Player::One);
        for action in &dice.actions {
            game.play(action.parse::<Action>().ok()?).ok()?;
        }
        Some(game)
    }
}
