//! The root of a search under the usual rules: a position's moves, and what is proven about each.

use fastrand::Rng;

use super::{
    SearchResult, chains::ChainSearch, graph::Graph, grid::Grid, offer::Offer, playout::playout,
    strand::Gift, table::TranspositionTable,
};
use crate::{
    Line, Position,
    limit::{Budget, OutOfBudget},
};

/// A bound that no value reaches.
const INFINITY: i32 = 99;
/// Control only orders the moves for an exact search, so most of the time is left for that search.
const SHARE_FOR_CONTROL: f64 = 0.3;
const PLAYOUTS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveKind {
    /// Cuts a strand.
    Cut(usize),
    /// Takes the last boxes on offer, of which there are this many, and moves again.
    Take(i32),
    /// Leaves those boxes to the opponent.
    Decline(i32),
}

#[derive(Clone, Copy)]
pub struct Move {
    pub kind: MoveKind,
    pub line: Line,
    /// Proven bounds on its value.
    pub lower: i32,
    pub upper: i32,
    /// Whether it wins at Nimstring, if that is known.
    pub control: Option<bool>,
}

pub struct Root<'a, 'b> {
    pub search: ChainSearch<'a, 'b>,
    /// The best move so far comes first. There is at least one.
    pub moves: Vec<Move>,
    /// Boxes that every move takes first, at no cost. The moves' values count them.
    pub taken: i32,
}

impl<'a, 'b> Root<'a, 'b> {
    /// `None` if the game is over, or the position has too many strands to search.
    pub fn new(
        position: &Position,
        table: &'a mut TranspositionTable,
        budget: &'a mut Budget<'b>,
        rng: &mut Rng,
    ) -> Option<Self> {
        let mut grid = Grid::new(position);
        let offer = Offer::take(&mut grid);
        let (graph, paths) = Graph::new(&grid)?;
        let kinds = match (offer.decline, offer.capture) {
            (Some(last), _) => {
                vec![
                    (MoveKind::Take(last.boxes), last.take),
                    (MoveKind::Decline(last.boxes), last.leave),
                ]
            }
            (None, Some(line)) => vec![(MoveKind::Take(0), line)],
            (None, None) => {
                // A pair is given by its middle line. In other strands all lines are equal.
                let mut line = |path: &[usize]| {
                    path[if path.len() == 3 { 1 } else { rng.usize(..path.len()) }]
                };
                paths.iter().enumerate().map(|(id, path)| (MoveKind::Cut(id), line(path))).collect()
            }
        };
        let to_move = |(kind, line)| {
            let line = grid.line(offer.capture.unwrap_or(line));
            Move { kind, line, lower: -INFINITY, upper: INFINITY, control: None }
        };
        let moves: Vec<Move> = kinds.into_iter().map(to_move).collect();
        let search = ChainSearch::new(graph, table, budget);
        (!moves.is_empty()).then_some(Self { search, moves, taken: offer.boxes })
    }

    /// The best line so far, and the value if it is proven.
    pub fn result(&self) -> SearchResult {
        let best = self.moves[0];
        let is_proven = self.moves.iter().all(|other| other.upper <= best.lower);
        SearchResult { line: Some(best.line), value: is_proven.then_some(best.lower) }
    }

    /// Drops the moves that give a box away. `None` if that leaves no choice to make.
    pub fn keep_only_free_moves(&mut self) -> Option<()> {
        let graph = &self.search.graph;
        self.moves
            .retain(|each| matches!(each.kind, MoveKind::Cut(id) if graph.strand(id).boxes == 0));
        (!self.moves.is_empty()).then_some(())
    }

    /// Orders the moves by their gifts and by control, so that the first is sound without a search.
    pub fn prepare(&mut self, rng: &mut Rng) {
        self.order_by_playouts(rng);
        self.order_simplest_first();
        let _ = self.with_share(SHARE_FOR_CONTROL, |root| root.seek_control(1));
    }

    /// Orders the moves by their gifts, then by playouts.
    pub fn order_by_playouts(&mut self, rng: &mut Rng) {
        let mut moves = std::mem::take(&mut self.moves);
        rng.shuffle(&mut moves);
        moves.sort_by_cached_key(|each| -self.estimate(each.kind, rng));
        self.moves = moves;
    }

    /// Orders the moves by their gifts, and then by how small a search they leave.
    pub fn order_simplest_first(&mut self) {
        let graph = &self.search.graph;
        self.moves.sort_by_key(|each| match each.kind {
            MoveKind::Cut(id) => (i32::from(graph.strand(id).boxes), graph.rank(id)),
            MoveKind::Take(_) => (0, 0),
            MoveKind::Decline(boxes) => (boxes, 0),
        });
    }

    /// Looks for moves that win control, until it has `enough`, and puts them first.
    pub fn seek_control(&mut self, enough: usize) -> Result<(), OutOfBudget> {
        let mut found = 0;
        let outcome = (0..self.moves.len()).try_for_each(|index| {
            if found < enough {
                let control = self.wins_control(self.moves[index].kind)?;
                self.moves[index].control = Some(control);
                found += usize::from(control);
            }
            Ok(())
        });
        // A move that may win control beats one that does not, if it gives no more away.
        let quiet = self.search.graph.shortest_cuts();
        self.moves.sort_by_key(|each| match (each.control, each.kind) {
            (Some(true), _) => 0,
            (None, MoveKind::Cut(id)) if quiet >> id & 1 == 1 => 1,
            _ => 2,
        });
        outcome
    }

    pub fn wins_control(&mut self, kind: MoveKind) -> Result<bool, OutOfBudget> {
        match kind {
            MoveKind::Cut(id) => self
                .search
                .after_cut(id, |search, gift| Ok(gift.decline == 0 && !search.wins_control()?)),
            MoveKind::Take(_) => self.search.wins_control(),
            MoveKind::Decline(_) => Ok(!self.search.wins_control()?),
        }
    }

    /// Whether a move is worth `goal` or more.
    pub fn test(&mut self, index: usize, goal: i32) -> Result<bool, OutOfBudget> {
        let Move { kind, lower, upper, .. } = self.moves[index];
        if lower >= goal || upper < goal {
            return Ok(lower >= goal);
        }
        let (search, rest) = (&mut self.search, goal - self.taken);
        let bound = self.taken
            + match kind {
                MoveKind::Cut(id) => {
                    search.after_cut(id, |search, gift| search.test_gift(gift, rest))?
                }
                MoveKind::Take(boxes) => boxes + search.test(rest - boxes)?,
                MoveKind::Decline(boxes) => search.test_gift(Gift { boxes, decline: 0 }, rest)?,
            };
        let tested = &mut self.moves[index];
        *(if bound >= goal { &mut tested.lower } else { &mut tested.upper }) = bound;
        Ok(bound >= goal)
    }

    /// Whether some move is worth `goal` or more. It then comes first.
    pub fn reach(&mut self, goal: i32) -> Result<bool, OutOfBudget> {
        for index in 0..self.moves.len() {
            let reached = self.test(index, goal);
            // If time runs out, a move that may reach the goal beats those that cannot, unless one of
            // them is proven to come close.
            if reached.unwrap_or(self.moves[0].lower == -INFINITY) {
                self.moves[..=index].rotate_right(1);
            }
            if reached? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Finds the value, starting with the question whether it reaches `goal`.
    pub fn solve(&mut self, mut goal: i32) -> Result<i32, OutOfBudget> {
        loop {
            goal = if self.reach(goal)? {
                self.moves[0].lower + 1
            } else {
                self.moves.iter().map(|each| each.upper).max().unwrap_or(goal)
            };
            if let Some(value) = self.result().value {
                return Ok(value);
            }
        }
    }

    /// Puts a random one of the moves worth `value` first.
    pub fn pick_at_random(&mut self, value: i32, rng: &mut Rng) -> Result<(), OutOfBudget> {
        let mut indices: Vec<usize> = (0..self.moves.len()).collect();
        rng.shuffle(&mut indices);
        for index in indices {
            if self.test(index, value)? {
                self.moves.swap(0, index);
                break;
            }
        }
        Ok(())
    }

    /// Runs `work` on a share, from 0 to 1, of the budget that is left.
    pub fn with_share<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.within(share, u64::MAX, work)
    }

    /// Runs `work` on about this many nodes at most.
    pub fn with_nodes<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.within(1.0, nodes, work)
    }

    fn within<T>(&mut self, share: f64, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.search.budget.narrow(share, nodes);
        let result = work(self);
        self.search.budget.widen(whole);
        result
    }

    /// A score for ordering the moves: the sum of a few playouts, with a heavy penalty for a gift.
    fn estimate(&mut self, kind: MoveKind, rng: &mut Rng) -> i32 {
        let search = &mut self.search;
        let sample = |_| match kind {
            // Who gets control is mostly luck in a playout, so a gift must not hide in it.
            MoveKind::Take(_) => 0,
            MoveKind::Decline(boxes) => -boxes,
            MoveKind::Cut(id) => search
                .after_cut(id, |search, gift| gift.value(playout(search, rng)) - 64 * gift.boxes),
        };
        (0..PLAYOUTS).map(sample).sum()
    }
}
