//! Teaching Master's network from nothing. docs/engine.md has the command.
//!
//! In each round `label` plays quick games and labels their positions with the network's help, and
//! `fit` then teaches it those labels. The first games start near the end, where the exact search
//! labels everything, and later ones start ever earlier.

mod fit;
mod label;
mod tape;

use std::collections::VecDeque;

use fastrand::Rng;
use fit::Learner;
use label::Example;

use crate::{Size, Solver};

/// The games take these boards in turn. The usual board has the largest share.
const BOARDS: [[u8; 2]; 12] = [
    [5, 5],
    [4, 4],
    [5, 5],
    [6, 6],
    [5, 5],
    [5, 4],
    [5, 5],
    [6, 6],
    [5, 5],
    [6, 5],
    [7, 7],
    [8, 8],
];
/// The games of the first round start with this many safe lines at most, and each round adds one.
const FIRST_SAFE_LINES: usize = 10;
/// With more safe lines, the labels say little more than that the game is open.
const MOST_SAFE_LINES: usize = 40;
/// Older examples are dropped, because a weaker network labelled them.
const EXAMPLES_KEPT: usize = 500_000;
/// Labelling costs far more than learning, so each example is learnt from about this many times.
const USES_OF_AN_EXAMPLE: usize = 16;

/// A network that is being taught. The same calls give the same weights on every machine.
pub struct Training {
    learner: Learner,
    examples: VecDeque<Example>,
    solver: Solver,
    rounds: usize,
    rng: Rng,
}

/// What a round did.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Round {
    /// How many positions it labelled.
    pub examples: usize,
    /// The mean squared error of the network's chances for those, before it learnt from them.
    pub error: f32,
}

impl Training {
    /// Starts with random weights.
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let learner = Learner::new(&mut rng);
        Self { learner, examples: VecDeque::new(), solver: Solver::new(), rounds: 0, rng }
    }

    /// Plays and labels this many games, and learns from them and from those of earlier rounds.
    pub fn round(&mut self, games: usize) -> Round {
        let Self { learner, examples, solver, rounds, rng } = self;
        let safe_lines = MOST_SAFE_LINES.min(FIRST_SAFE_LINES + *rounds);
        let boards = BOARDS.iter().filter_map(|&[width, height]| Size::new(width, height));
        let play = |size| label::game(size, safe_lines, learner.network(), solver, rng);
        let new: Vec<Example> = boards.cycle().take(games).flat_map(play).collect();
        let round = Round { examples: new.len(), error: learner.error(&new) };
        examples.extend(new);
        examples.drain(..examples.len().saturating_sub(EXAMPLES_KEPT));
        for _ in 0..USES_OF_AN_EXAMPLE * round.examples / fit::BATCH {
            learner.learn(std::array::from_fn(|_| &examples[rng.usize(..examples.len())]));
        }
        *rounds += 1;
        round
    }

    /// The weights so far, as the file that the engine is built with.
    pub fn weights(&self) -> Vec<u8> {
        self.learner.network().to_bytes()
    }
}
