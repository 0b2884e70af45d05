use fastrand::Rng;

use crate::{
    Game, Limit, Line, Player, Position, Rules,
    limit::Budget,
    quick_line,
    search::{SearchResult, lines, root::Root, table::TranspositionTable},
};

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The best margin that the side to move can force over the open boxes;
    /// `None` if the search did not finish.
    pub value: Option<i32>,
    /// A line that reaches the value, or the best so far; `None` only if every line is drawn.
    pub line: Option<Line>,
    /// How many positions were searched.
    pub nodes: u64,
}

/// The exact solver. It holds a table of 16 MB, which makes related positions quicker to solve.
///
/// ```
/// use engine::{Limit, Position, Rules, Solver};
///
/// let board = Position::empty("2x2".parse()?);
/// let solution = Solver::new().solve(&board, Rules::default(), Limit::nodes(100_000));
/// assert_eq!(solution.value, Some(2));
/// # Ok::<(), engine::NotationError>(())
/// ```
pub struct Solver {
    pub(crate) table: TranspositionTable,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver with an empty table.
    pub fn new() -> Self {
        Self { table: TranspositionTable::new() }
    }

    /// A solver whose table may grow to 4 GB, for proofs that take minutes.
    #[cfg(feature = "training")]
    pub fn large() -> Self {
        Self { table: TranspositionTable::larger(8) }
    }

    /// Forgets what earlier searches found.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Searches for the position's value and a best line. Of the rules, only the extra turn counts.
    pub fn solve(&mut self, position: &Position, rules: Rules, limit: Limit) -> Solution {
        let budget = &mut Budget::start(limit);
        let (table, rng) = (&mut self.table, &mut Rng::with_seed(0));
        table.age();
        let SearchResult { line, value } = if !rules.extra_turn {
            lines::solve(position, None, table, budget, rng)
        } else if let Some(mut root) = Root::new(position, table, budget, rng) {
            root.prepare(rng);
            // The result has no value if the search did not finish.
            let _ = root.solve(0);
            root.result()
        } else {
            let game = Game::from_position(*position, rules, Player::One, [0, 0]);
            SearchResult { line: quick_line(&game, 0), value: position.is_finished().then_some(0) }
        };
        Solution { value, line, nodes: budget.nodes() }
    }

    /// A line that is worth `goal` or more under the usual rules, however long the proof takes;
    /// `None` if there is none. This is a good deal quicker than finding the value. Of such lines it
    /// prefers one that the table has proved already.
    ///
    /// # Panics
    /// If the game is over, or the position is too large to search.
    #[cfg(feature = "training")]
    pub fn line_reaching(&mut self, position: &Position, goal: i32) -> Option<Line> {
        let (budget, rng) = (&mut Budget::start(Limit::nodes(u64::MAX)), &mut Rng::with_seed(0));
        self.table.age();
        let mut root =
            Root::new(position, &mut self.table, budget, rng).expect("a position to search");
        root.order_simplest_first();
        let has_offer = position.free_lines().any(|line| position.closes(line) > 0);
        if !has_offer && root.search.without_pairs(|search| search.test(goal)).ok()? < goal {
            return None;
        }
        // The table now has the proof of some cut, so a short search of each finds that one.
        let mut indices = 0..root.moves.len();
        let is_known =
            |&index: &usize| root.with_nodes(2, |root| root.test(index, goal)) == Ok(true);
        let known = indices.find(is_known);
        let index = known.or_else(|| root.reach(goal).ok()?.then_some(0))?;
        Some(root.moves[index].line)
    }
}
