//! The computer's levels.

mod declining;
mod hard;
mod master;
mod ponder;
mod simple;
mod style;

use fastrand::Rng;
pub use simple::quick_line;
use style::Style;

use crate::{
    Book, Game, Level, Limit, Line, Position, Rules, Solution, Solver,
    limit::Budget,
    search::{SearchResult, expectimax, lines, root::Root},
};

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The line to draw; `None` if no line is legal.
    pub line: Option<Line>,
    /// The position's value, if the search proved it.
    pub value: Option<i32>,
}

/// How Master judges a game. It is no proof.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The line that looks best.
    pub line: Line,
    /// The expected result for the side to move: 0 for a loss, 0.5 for a tie and 1 for a win.
    pub result: f32,
}

/// A player of every level. It keeps its [`Solver`], and so what it has learnt, between moves.
#[derive(Default)]
pub struct Computer {
    solver: Solver,
    book: Book,
}

impl Computer {
    /// A computer with an empty table.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives Master its opening book. Without one it searches those openings like any position.
    pub fn set_book(&mut self, book: Book) {
        self.book = book;
    }

    /// Chooses a line for the side to move; with dice, after the roll.
    /// The seed decides among equal lines.
    pub fn choose(&mut self, level: Level, game: &Game, seed: u64, limit: Limit) -> Choice {
        let rng = &mut Rng::with_seed(seed);
        let unproven = |line| Choice { line, value: None };
        let choice = match Style::of(level, game) {
            Style::Easy => Some(unproven(simple::easy(game, rng))),
            Style::Overlooking => Some(unproven(simple::overlooking(game, rng))),
            Style::Uncounting => Some(unproven(simple::uncounting(game, rng))),
            Style::Medium => None,
            Style::Declining => declining::line(&game.position()).map(|line| unproven(Some(line))),
            style @ (Style::NeverSacrificing | Style::Hard | Style::Master) => self
                .search(style, game, &mut Budget::start(limit), rng)
                .map(|SearchResult { line, value }| Choice { line, value }),
        };
        choice.unwrap_or_else(|| unproven(simple::medium(game, rng)))
    }

    /// Thinks ahead while it is the turn of the opponent of `level`, so that the next
    /// [`choose`](Self::choose) proves more in its time. Returns whether there is more to think about.
    ///
    /// Call it with a short limit again and again, until it returns `false` or the opponent has
    /// moved. Each call goes on where the last one stopped. It does nothing without the extra turn,
    /// with dice, or where the level would not search.
    pub fn ponder(&mut self, level: Level, game: &Game, limit: Limit) -> bool {
        let (table, budget) = (&mut self.solver.table, &mut Budget::start(limit));
        table.age();
        ponder::search_likely_positions(level, game, table, budget).is_err()
    }

    /// Judges a game by Master's learnt evaluation. `None` if the game is over, has dice or no extra
    /// turn, or has more than 36 boxes left.
    pub fn estimate(&mut self, game: &Game, limit: Limit) -> Option<Estimate> {
        let mover = game.turn().filter(|_| game.rules().extra_turn && game.numbers().is_none())?;
        let lead = game.score(mover) as i32 - game.score(mover.other()) as i32;
        let (table, budget) = (&mut self.solver.table, &mut Budget::start(limit));
        table.age();
        let mut root = Root::new(&game.position(), table, budget, &mut Rng::with_seed(0))?;
        let result = root.order_by_outlook(1 - lead)?.result;
        Some(Estimate { line: root.moves[0].line, result })
    }

    /// As [`Solver::solve`], with this computer's table.
    pub fn solve(&mut self, position: &Position, rules: Rules, limit: Limit) -> Solution {
        self.solver.solve(position, rules, limit)
    }

    /// `None` if the game is over, or the position too large to search.
    fn search(
        &mut self,
        style: Style,
        game: &Game,
        budget: &mut Budget,
        rng: &mut Rng,
    ) -> Option<SearchResult> {
        let (position, table, mover) = (&game.position(), &mut self.solver.table, game.turn()?);
        let lead = game.score(mover) as i32 - game.score(mover.other()) as i32;
        let is_master = style == Style::Master;
        table.age();
        if let Some(numbers) = game.numbers() {
            let line =
                expectimax::best_line(game, numbers, is_master.then_some(lead), table, budget, rng);
            return Some(SearchResult { line, value: None });
        }
        if !game.rules().extra_turn {
            return Some(lines::solve(position, is_master.then_some(1 - lead), table, budget, rng));
        }
        let safe_lines = position.safe_lines().count();
        let from_book = is_master.then(|| rng.choice(self.book.lines(position))).flatten();
        if from_book.is_some() && Book::has_best_lines(position.size()) {
            return Some(SearchResult { line: from_book, value: None });
        }
        let mut root = Root::new(position, table, budget, rng)?;
        if style == Style::NeverSacrificing && safe_lines > 0 {
            root.keep_only_free_moves()?;
            hard::choose(&mut root, 1 - lead, rng);
            return Some(SearchResult { value: None, ..root.result() });
        }
        if root.taken > 0 {
            // The line is a free capture, so only the value is in question.
            let _ = root.with_nodes(hard::CONFIRM_NODES, |root| root.solve(1 - lead));
        } else if is_master {
            master::choose(&mut root, safe_lines, 1 - lead, rng);
            // The book's line is sure not to lose, so only a line that is sure to win is better.
            if from_book.is_some() && root.moves[0].lower <= -lead {
                return Some(SearchResult { line: from_book, value: None });
            }
        } else {
            hard::choose(&mut root, 1 - lead, rng);
        }
        Some(root.result())
    }
}
