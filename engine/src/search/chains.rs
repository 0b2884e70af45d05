//! The exact search under the usual rules: null windows over whole strands.

use super::{
    bits,
    graph::{Gift, Graph, LOOP},
    grid::GROUND,
    table::{Entry, Table},
};
use crate::limit::{Budget, Spent};

pub struct ChainSearch<'a, 'b> {
    pub graph: Graph,
    pub table: &'a mut Table,
    pub budget: &'a mut Budget<'b>,
}

impl ChainSearch<'_, '_> {
    /// A bound on the value: a lower one if it is at least `goal`, otherwise an upper one.
    pub fn test(&mut self, goal: i32) -> Result<i32, Spent> {
        let state = self.graph.state;
        if goal <= -state.boxes {
            return Ok(-state.boxes);
        }
        if goal > state.boxes {
            return Ok(state.boxes);
        }
        let unknown = Entry { lower: -state.boxes, upper: state.boxes, best: 64, work: 0 };
        let mut entry = self.table.get(state.key).unwrap_or(unknown);
        if entry.lower >= goal {
            return Ok(entry.lower);
        }
        if entry.upper < goal {
            return Ok(entry.upper);
        }
        self.budget.spend(1)?;
        let start = self.budget.nodes();
        let mut moves = [0u16; 64];
        let mut count = 0;
        let mut shortest = [u16::MAX; 3];
        for id in bits(state.strands) {
            let strand = self.graph.strand(id);
            let rank = if id as u8 == entry.best { 0 } else { u16::from(strand.boxes) + 1 };
            if strand.ends[0] >= GROUND {
                let kind = usize::from(strand.boxes > 2) + usize::from(strand.ends[0] == LOOP);
                shortest[kind] = shortest[kind].min((u16::from(strand.boxes) + 1) << 6 | id as u16);
            } else {
                moves[count] = rank << 6 | id as u16;
                count += 1;
            }
        }
        for code in shortest.into_iter().filter(|&code| code != u16::MAX) {
            moves[count] = code;
            count += 1;
        }
        moves[..count].sort_unstable();
        let mut best = -state.boxes;
        for &code in &moves[..count] {
            best = best.max(self.test_cut(usize::from(code & 63), goal)?);
            if best >= goal {
                entry.best = code as u8 & 63;
                break;
            }
        }
        *(if best >= goal { &mut entry.lower } else { &mut entry.upper }) = best;
        entry.work = entry.work.max((self.budget.nodes() - start + 1).ilog2().min(31) as u8);
        self.table.put(state.key, entry);
        Ok(best)
    }

    /// As [`Self::test`], for the value of cutting one strand.
    pub fn test_cut(&mut self, id: usize, goal: i32) -> Result<i32, Spent> {
        let (gift, undo) = self.graph.cut(id);
        let bound = self.test_gift(gift, goal);
        self.graph.restore(&undo);
        bound
    }

    fn test_gift(&mut self, gift: Gift, goal: i32) -> Result<i32, Spent> {
        let Gift { boxes, decline } = gift;
        if decline == 0 {
            return Ok(-boxes - self.test(1 - goal - boxes)?);
        }
        if decline - boxes < goal {
            return Ok(decline - boxes);
        }
        let cost = boxes - 2 * decline;
        let declined = self.test(goal + cost)? - cost;
        if declined < goal {
            return Ok(declined);
        }
        Ok(declined.min(-boxes - self.test(1 - goal - boxes)?))
    }
}
