//! The exact search under the usual rules: null windows over whole strands.
//!
//! Each test of a goal returns a bound on the value: a lower one if it reaches the goal,
//! otherwise an upper one.

use super::{bits, graph::Graph, preview::Previews, strand::Gift, table::Table};
use crate::limit::{Budget, Spent};

/// With fewer strands, asking who has control costs more than it saves in ordering.
const STRANDS_TO_ASK_CONTROL: u32 = 11;

pub struct ChainSearch<'a, 'b> {
    pub graph: Graph,
    pub table: &'a mut Table,
    pub budget: &'a mut Budget<'b>,
    /// The cuts still to try, of every position on the current path.
    cuts: Vec<Cut>,
    previews: Previews,
}

/// A strand's id in the low six bits, and above them its rank. The lowest is tried first.
type Cut = u16;

impl AsMut<Graph> for ChainSearch<'_, '_> {
    fn as_mut(&mut self) -> &mut Graph {
        &mut self.graph
    }
}

impl<'a, 'b> ChainSearch<'a, 'b> {
    pub fn new(graph: Graph, table: &'a mut Table, budget: &'a mut Budget<'b>) -> Self {
        Self { graph, table, budget, cuts: Vec::new(), previews: Previews::default() }
    }

    /// Tests the position. It may lose pairs of short chains, which `after_cut` brings back.
    pub fn test(&mut self, goal: i32) -> Result<i32, Spent> {
        self.graph.cancel_pairs();
        let (key, boxes) = (self.graph.state.key, self.graph.state.boxes);
        let mut entry = self.table.get_or_unknown(key, boxes);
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
        Graph::after_cut(self, id, look)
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
        let mut best = self.list_cuts(goal, best_cut);
        if best >= goal {
            return Ok(best);
        }
        let listed = self.cuts.len();
        let has_control = listed - first > 1 && self.mover_surely_has_control()?;
        let mut index = first;
        while index < self.cuts.len() {
            if index < listed {
                // Often the first will do, so the others are not sorted beforehand.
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
            best = best.max(self.after_cut(id.into(), |search, gift| {
                // Cuts that throw control away go to the back of the queue.
                if may_wait && (gift.decline > 0 || search.wins_control()?) {
                    search.cuts.push(cut);
                    return Ok(best);
                }
                search.test_gift(gift, goal)
            })?);
            if best >= goal {
                *best_cut = id;
                break;
            }
        }
        Ok(best)
    }

    /// Lists the cuts that may reach the goal, and returns the best bound of the others; or the
    /// bound of a cut that the table proves.
    fn list_cuts(&mut self, goal: i32, best_cut: &mut u8) -> i32 {
        let Self { graph, table, previews, .. } = self;
        let (boxes, mut cuts) = (graph.state.boxes, graph.distinct_cuts());
        let mut best = -boxes;
        for id in bits(cuts & graph.state.long) {
            let ceiling = graph.strand(id).ceiling();
            cuts ^= u64::from(ceiling < goal) << id;
            best = best.max(if ceiling < goal { ceiling } else { best });
        }
        graph.preview(previews);
        table.warm(bits(cuts).map(|id| previews.keys[id]));
        for id in bits(cuts) {
            let gift = graph.plain_gift(id);
            let (lower, upper) = gift.map_or((-boxes, boxes), |gift| {
                let rest = table.get_or_unknown(previews.keys[id], boxes - gift.boxes);
                gift.range(rest.lower, rest.upper)
            });
            if lower >= goal {
                *best_cut = id as u8;
                return lower;
            }
            if upper < goal {
                best = best.max(upper);
                continue;
            }
            // Small gifts first, and of those the cuts that make most progress.
            let cost = gift.map_or(600, |gift| 10 * gift.boxes.min(30) + 150 * gift.decline);
            let rank = 100 + cost - i32::from(previews.progress[id]);
            let rank = if id as u8 == *best_cut { 0 } else { rank as Cut };
            self.cuts.push(rank << 6 | id as Cut);
        }
        best
    }
}
