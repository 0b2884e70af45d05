//! The exact search under the usual rules. It cuts whole strands, and asks only whether the value
//! reaches a goal.
//!
//! Each test returns a bound on the value: a lower one if the value reaches the goal, and otherwise
//! an upper one. Like the value, every bound has the parity of the open boxes.

use std::hint::select_unpredictable;

use super::{
    bits, graph::Graph, nimstring::NimCut, order::History, strand::Gift, table::TranspositionTable,
};
use crate::limit::{Budget, OutOfBudget};

/// With fewer cuts to come, asking who has control costs more than the better order saves.
const CUTS_TO_ASK_CONTROL: i32 = 5;
/// With this many short strands the search below a cut is so large that it pays to look one move
/// further before choosing the order.
const SHORT_STRANDS_TO_LOOK_AHEAD: u32 = 22;

pub struct ChainSearch<'a, 'b> {
    pub graph: Graph,
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget<'b>,
    /// The cuts still to try, of every position on the current path.
    cuts: Vec<RankedCut>,
    pub history: History,
    /// Room for [`Graph::preview_keys`].
    keys: [u64; 64],
    /// The same as `cuts`, for Nimstring.
    pub nim_cuts: Vec<NimCut>,
}

/// A strand's id in the low six bits, and its rank above them. The lowest is tried first.
type RankedCut = u32;

impl AsMut<Graph> for ChainSearch<'_, '_> {
    fn as_mut(&mut self) -> &mut Graph {
        &mut self.graph
    }
}

impl<'a, 'b> ChainSearch<'a, 'b> {
    pub fn new(
        graph: Graph,
        table: &'a mut TranspositionTable,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        Self {
            graph,
            table,
            budget,
            cuts: Vec::new(),
            history: History::new(),
            keys: [0; 64],
            nim_cuts: Vec::new(),
        }
    }

    /// Tests the position. This may remove pairs of short chains, which `after_cut` brings back.
    pub fn test(&mut self, goal: i32) -> Result<i32, OutOfBudget> {
        self.graph.cancel_pairs();
        let (key, boxes) = (self.graph.state.key, self.graph.state.boxes);
        let goal = goal + ((goal ^ boxes) & 1);
        let mut entry = self.table.get(key);
        let (lower, upper) = (entry.lower.max(-boxes), entry.upper.min(boxes));
        if lower >= goal {
            return Ok(lower);
        }
        if upper < goal {
            return Ok(upper);
        }
        let start = self.budget.nodes();
        self.budget.spend(1)?;
        let bound = if let Some(bound) = self.test_without_surplus(goal)? {
            bound
        } else if let Some(ceiling) = self.controlled_ceiling(goal)? {
            ceiling
        } else {
            self.test_cuts(goal, &mut entry.best)?
        };
        (entry.lower, entry.upper) = if bound >= goal { (bound, upper) } else { (lower, bound) };
        entry.add_work(self.budget.nodes() - start);
        self.table.put(key, entry);
        Ok(bound)
    }

    /// Tests the move that gave `gift` and left the current position.
    #[inline]
    pub fn test_gift(&mut self, gift: Gift, goal: i32) -> Result<i32, OutOfBudget> {
        let Gift { boxes, decline } = gift;
        let taken = |search: &mut Self| {
            search.history.change_sides();
            let rest = search.test(1 - goal - boxes);
            search.history.change_sides();
            Ok(-boxes - rest?)
        };
        if decline == 0 {
            return taken(self);
        }
        let ceiling = gift.ceiling(self.graph.state.boxes + boxes);
        if ceiling < goal {
            return Ok(ceiling);
        }
        let cost = boxes - 2 * decline;
        let declined = |search: &mut Self| Ok(search.test(goal + cost)? - cost);
        // The opponent chooses, so the move must withstand both answers. The likelier goes first.
        let takes = self.mover_surely_has_control()?;
        let first = if takes { taken(self)? } else { declined(self)? };
        if first < goal {
            return Ok(first);
        }
        Ok(first.min(if takes { declined(self)? } else { taken(self)? }))
    }

    /// Cuts a strand, runs `work` on what is left, and takes the cut back.
    #[inline(always)]
    pub fn after_cut<T>(&mut self, id: usize, work: impl FnOnce(&mut Self, Gift) -> T) -> T {
        Graph::after_cut(self, id, work)
    }

    /// Runs `work` while the pairs of equal short chains are removed.
    pub fn without_pairs<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let state = self.graph.state;
        self.graph.cancel_pairs();
        let result = work(self);
        self.graph.state = state;
        result
    }

    /// An upper bound below the goal, if the opponent can hold the mover to one by keeping control.
    fn controlled_ceiling(&mut self, goal: i32) -> Result<Option<i32>, OutOfBudget> {
        if self.graph.state.control == Some(true) {
            return Ok(None);
        }
        let Some(ceiling) = self.graph.ceiling_below(goal) else { return Ok(None) };
        Ok((!self.wins_control()?).then_some(ceiling))
    }

    #[inline]
    fn mover_surely_has_control(&mut self) -> Result<bool, OutOfBudget> {
        Ok(self.graph.state.cuts_to_come >= CUTS_TO_ASK_CONTROL && self.wins_control()?)
    }

    /// Tests the position by its cuts. `best_cut` is tried first, and is set to the one that
    /// reaches the goal.
    fn test_cuts(&mut self, goal: i32, best_cut: &mut u8) -> Result<i32, OutOfBudget> {
        let (bound, open) = self.look_up_cuts(goal, best_cut);
        if open == 0 {
            return Ok(bound);
        }
        let first = self.cuts.len();
        let looks_ahead = self.graph.state.short().count_ones() >= SHORT_STRANDS_TO_LOOK_AHEAD;
        for id in bits(open) {
            let replies = if looks_ahead { self.rank_of_replies(id, goal) } else { 0 };
            let rank = if id as u8 == *best_cut { 0 } else { self.rank(id) + replies };
            self.cuts.push(rank << 6 | id as RankedCut);
        }
        let bound = self.search_cuts(first, goal, bound, best_cut);
        self.cuts.truncate(first);
        bound
    }

    /// Settles what it can without searching. Returns a bound that reaches the goal and no cuts, or
    /// else the best bound of the cuts that fail, and the set of those still open.
    #[inline]
    pub fn look_up_cuts(&mut self, goal: i32, best_cut: &mut u8) -> (i32, u64) {
        let Self { graph, table, keys, .. } = self;
        let (boxes, cuts) = (graph.state.boxes, graph.undominated_cuts());
        let (mut best, mut open) = (-boxes, cuts);
        let mut note_upper = |id: usize, upper: i32| {
            open ^= u64::from(upper < goal) << id;
            best = best.max(select_unpredictable(upper < goal, upper, best));
        };
        graph.preview_keys(keys);
        table.fetch(bits(cuts).map(|id| keys[id]));
        for id in bits(cuts & !graph.state.long) {
            let (given, rest) = (i32::from(graph.strand(id).boxes), table.get(keys[id]));
            if -given - rest.upper >= goal {
                *best_cut = id as u8;
                return (-given - rest.upper, 0);
            }
            note_upper(id, -given - rest.lower);
        }
        for id in bits(cuts & graph.state.long) {
            let gift = graph.strand(id).gift();
            let mut upper = gift.ceiling(boxes);
            if upper >= goal {
                let (rest, cost) = (table.get(keys[id]), gift.boxes - 2 * gift.decline);
                let lower = (-gift.boxes - rest.upper).min(rest.lower - cost);
                if lower >= goal {
                    *best_cut = id as u8;
                    return (lower, 0);
                }
                upper = (-gift.boxes - rest.lower).min(rest.upper - cost);
            }
            note_upper(id, upper);
        }
        (best, open)
    }

    /// Searches the cuts that are listed from `first` on. `best` bounds the others.
    fn search_cuts(
        &mut self,
        first: usize,
        goal: i32,
        mut best: i32,
        best_cut: &mut u8,
    ) -> Result<i32, OutOfBudget> {
        let listed = self.cuts.len();
        let has_control = listed - first > 1
            && self.graph.state.control_matters()
            && self.mover_surely_has_control()?;
        let (mut index, mut failed) = (first, 0);
        while index < self.cuts.len() {
            if index < listed {
                // Often the first cut will do, so the others are not sorted beforehand.
                let rest = &mut self.cuts[index..listed];
                let mut least = rest[0];
                for other in &mut rest[1..] {
                    (least, *other) = (least.min(*other), least.max(*other));
                }
                rest[0] = least;
            }
            let cut = self.cuts[index];
            let id = cut as u8 & 63;
            let may_wait = has_control && index < listed && id != *best_cut;
            index += 1;
            let bound = self.after_cut(id.into(), |search, gift| {
                if may_wait && (gift.decline > 0 || search.wins_control()?) {
                    return Ok(None);
                }
                search.test_gift(gift, goal).map(Some)
            })?;
            let Some(bound) = bound else {
                // Cuts that throw control away go to the back of the queue.
                self.cuts.push(cut);
                continue;
            };
            best = best.max(bound);
            if best >= goal {
                *best_cut = id;
                self.history.note(&self.graph, id.into(), failed);
                break;
            }
            failed |= 1 << id;
        }
        Ok(best)
    }
}
