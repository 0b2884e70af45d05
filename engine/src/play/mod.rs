//! The computer's levels.

mod simple;

use fastrand::Rng;
pub use simple::quick_line;

use crate::{
    Game, Level, Limit, Line, Position, Rules, Solution, Solver,
    limit::Budget,
    search::{lines, root},
};

/// Hard searches once no more safe lines than this are left.
const HARD_SAFE_LINES: usize = 12;

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The line to draw; `None` if no line is legal.
    pub line: Option<Line>,
    /// The position's value, if the search proved it.
    pub value: Option<i32>,
}

/// A player of every level. It keeps its [`Solver`], and so what it has learnt, between moves.
#[derive(Default)]
pub struct Computer {
    solver: Solver,
}

impl Computer {
    /// A computer with an empty table.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses a line for the side to move; with dice, after the roll.
    /// The seed decides among equal lines.
    pub fn choose(&mut self, level: Level, game: &Game, seed: u64, limit: Limit) -> Choice {
        let budget = &mut Budget::start(limit);
        let rng = &mut Rng::with_seed(seed);
        let (position, table) = (&game.position(), &mut self.solver.table);
        let (line, value) = match level {
            Level::Easy => (simple::easy(game, rng), None),
            Level::Medium => (simple::medium(game, rng), None),
            _ if game.numbers().is_some() => (simple::medium(game, rng), None),
            _ if !game.rules().extra_turn => lines::solve(position, table, budget, rng),
            _ if position.safe_lines().count() > HARD_SAFE_LINES => {
                (simple::medium(game, rng), None)
            }
            _ => root::solve(position, table, budget, rng),
        };
        Choice { line, value }
    }

    /// As [`Solver::solve`], with this computer's table.
    pub fn solve(&mut self, position: &Position, rules: Rules, limit: Limit) -> Solution {
        self.solver.solve(position, rules, limit)
    }
}
