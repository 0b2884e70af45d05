//! The exact search under the usual rules: null windows over whole strands.
//!
//! Each test of a goal returns a bound on the value: a lower one if it reaches the goal,
//! otherwise an upper one.

use super::{
    bits,
    graph::{Gift, Graph, Preview},
    table::{Entry, Table},
};
use crate::limit::{Budget, Spent};

/// With fewer strands, asking who has control costs more than it saves in ordering.
const STRANDS_TO_ASK_CONTROL: u32 = 14;

pub struct ChainSearch<'a, 'b> {
    pub graph: Graph,
    pub table: &'a mut Table,
    pub budget: &'a mut Budget<'b>,
    /// The cuts still to try, of every position on the current path.
    cuts: Vec<Cut>,
}

#[derive(Clone, Copy)]
struct Cut {
    key: u64,
    gift: Gift,
    id: u8,
    /// The lowest is tried first.
    rank: u16,
}

impl<'a, 'b> ChainSearch<'a, 'b> {
    pub fn new(graph: Graph, table: &'a mut Table, budget: &'a mut Budget<'b>) -> Self {
        Self { graph, table, budget, cuts: Vec::new() }
    }

    /// Tests the position.
    pub fn test(&mut self, goal: i32) -> Result<i32, Spent> {
        let state = self.graph.state;
        self.graph.cancel_pairs();
        let bound = self.test_reduced(goal);
        self.graph.state = state;
        bound
    }

    fn test_reduced(&mut self, goal: i32) -> Result<i32, Spent> {
        let (key, boxes) = (self.graph.state.key, self.graph.state.boxes);
        let mut entry = self.table.get(key).unwrap_or(Entry::unknown(boxes));
        if entry.lower >= goal {
            return Ok(entry.lower);
        }
        if entry.upper < goal {
            return Ok(entry.upper);
        }
        let start = self.budget.nodes();
        self.budget.spend(1)?;
        let bound = if let Some(ceiling) = self.ceiling_below(goal)? {
            ceiling
        } else {
            let first = self.cuts.len();
            let bound = self.test_cuts(first, goal, &mut entry.best);
            self.cuts.truncate(first);
            bound?
        };
        *(if bound >= goal { &mut entry.lower } else { &mut entry.upper }) = bound;
        entry.add_work(self.budget.nodes() - start);
        self.table.put(key, entry);
        Ok(bound)
    }

    /// Tests the move that gave `gift` and left the position.
    pub fn test_gift(&mut self, gift: Gift, goal: i32) -> Result<i32, Spent> {
        let Gift { boxes, decline } = gift;
        let taken = |search: &mut Self| Ok(-boxes - search.test(1 - goal - boxes)?);
        if decline == 0 {
            return taken(self);
        }
        // As `Strand::ceiling`, but the gift may run on beyond the strand.
        if decline - boxes < goal {
            return Ok(decline - boxes);
        }
        let cost = boxes - 2 * decline;
        let declined = |search: &mut Self| Ok(search.test(goal + cost)? - cost);
        // The opponent chooses, so the move must stand both answers. The likelier goes first.
        let takes = self.mover_surely_has_control()?;
        let first = if takes { taken(self)? } else { declined(self)? };
        if first < goal {
            return Ok(first);
        }
        Ok(first.min(if takes { declined(self)? } else { taken(self)? }))
    }

    /// Runs `look` on what a cut leaves.
    #[inline]
    pub fn after_cut<T>(&mut self, id: usize, look: impl FnOnce(&mut Self, Gift) -> T) -> T {
        let (gift, undo) = self.graph.cut(id);
        let result = look(self, gift);
        self.graph.restore(&undo);
        result
    }

    /// An upper bound that misses the goal, from the controlled value.
    ///
    /// An opponent who wins at Nimstring can simply keep control. That costs him at most 2 boxes
    /// (4 of margin) for each cut still to come, whether he declines or sacrifices, 4 boxes for
    /// each loop, and nothing in the last round.
    fn ceiling_below(&mut self, goal: i32) -> Result<Option<i32>, Spent> {
        let state = &self.graph.state;
        let without_loops = 4 * state.cuts_to_come() - 4 - state.boxes;
        if without_loops + 8 * state.loop_count() >= goal {
            return Ok(None);
        }
        let ceiling = without_loops + 8 * self.graph.most_loops();
        Ok((ceiling < goal && !self.wins_control()?).then_some(ceiling))
    }

    fn mover_surely_has_control(&mut self) -> Result<bool, Spent> {
        Ok(self.graph.state.strands.count_ones() >= STRANDS_TO_ASK_CONTROL
            && self.wins_control()?)
    }

    fn test_cuts(&mut self, first: usize, goal: i32, best_cut: &mut u8) -> Result<i32, Spent> {
        let mut best = self.list_cuts(*best_cut, goal);
        best = best.max(self.look_up_cuts(first, goal, best_cut));
        if best >= goal {
            return Ok(best);
        }
        self.cuts[first..].sort_unstable_by_key(|cut| cut.rank);
        let listed = self.cuts.len();
        let has_control = listed - first > 1 && self.mover_surely_has_control()?;
        let mut index = first;
        while let Some(&cut) = self.cuts.get(index) {
            let may_wait = has_control && index < listed && cut.id != *best_cut;
            index += 1;
            best = best.max(self.after_cut(cut.id.into(), |search, gift| {
                // Cuts that throw control away go to the back of the queue.
                if may_wait && (gift.decline > 0 || search.wins_control()?) {
                    search.cuts.push(cut);
                    return Ok(best);
                }
                search.test_gift(gift, goal)
            })?);
            if best >= goal {
                *best_cut = cut.id;
                break;
            }
        }
        Ok(best)
    }

    /// Lists the cuts that may reach the goal, and returns the best bound of the others.
    fn list_cuts(&mut self, best_cut: u8, goal: i32) -> i32 {
        let mut best = -self.graph.state.boxes;
        for id in bits(self.graph.distinct_cuts()) {
            let strand = self.graph.strand(id);
            if let Some(ceiling) = strand.ceiling().filter(|&ceiling| ceiling < goal) {
                best = best.max(ceiling);
                continue;
            }
            let Preview { key, gift, joins, shorts_lost } = self.graph.preview(id);
            // Small gifts first; then cuts that leave few moves, and so a small proof.
            let simpler = 5 * shorts_lost + 8 * joins + 8 * i32::from(strand.is_inland());
            let rank = 100 + 10 * gift.boxes + 150 * gift.decline - simpler;
            let rank = if id as u8 == best_cut { 0 } else { rank as u16 };
            self.cuts.push(Cut { key, gift, id: id as u8, rank });
        }
        best
    }

    /// Drops the cuts that the table refutes, and returns their best bound; or the bound of a cut
    /// that the table proves.
    fn look_up_cuts(&mut self, first: usize, goal: i32, best_cut: &mut u8) -> i32 {
        self.table.warm(self.cuts[first..].iter().map(|cut| cut.key));
        let boxes = self.graph.state.boxes;
        let (mut best, mut kept) = (-boxes, first);
        for index in first..self.cuts.len() {
            let cut = self.cuts[index];
            let rest = self.table.get(cut.key).unwrap_or(Entry::unknown(boxes - cut.gift.boxes));
            let (lower, upper) = cut.gift.range(rest.lower, rest.upper);
            if lower >= goal {
                *best_cut = cut.id;
                return lower;
            }
            self.cuts[kept] = cut;
            kept += usize::from(upper >= goal);
            best = best.max(if upper < goal { upper } else { best });
        }
        self.cuts.truncate(kept);
        best
    }
}
