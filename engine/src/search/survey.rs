//! What can be read off a graph without searching it.

use super::{bits, graph::Graph};

impl Graph {
    /// The strands worth cutting.
    ///
    /// A box more in a strand changes the value by one at most, as long as it does not decide
    /// whether a chain is long. So where two cuts leave the same graph but for such boxes, keeping
    /// them never costs more than giving them would, and only the smaller gift counts.
    #[inline]
    pub fn distinct_cuts(&self) -> u64 {
        let state = &self.state;
        let alone = state.strands & state.independent;
        let mut cuts = state.strands ^ alone;
        // That holds among the independent short chains, the long chains, and the loops.
        for kind in [!state.long, state.long & !state.loops, state.loops] {
            cuts |= self.shortest_of(alone & kind);
        }
        // It holds among a joint's strands to the ground, if the shortest is long or becomes so.
        for joint in bits(state.joints) {
            let all = self.at(joint as u8);
            let grounded = all & state.grounded;
            if grounded & grounded.wrapping_sub(1) == 0 {
                continue;
            }
            let shortest = self.shortest_of(grounded);
            let boxes = |set: u64| self.strand(set.trailing_zeros() as usize).boxes;
            for id in bits(grounded ^ shortest) {
                let joined = match self.is_crossing(joint as u8) {
                    true => 0,
                    false => 1 + boxes(all ^ shortest ^ 1 << id),
                };
                let is_no_better =
                    (boxes(shortest) + joined > 2) | (boxes(shortest) == self.strand(id).boxes);
                cuts ^= u64::from(is_no_better) << id;
            }
        }
        cuts
    }

    /// The set of one shortest strand; empty if `strands` is.
    #[inline]
    fn shortest_of(&self, strands: u64) -> u64 {
        let rank = |id| usize::from(self.strand(id).boxes) << 6 | id;
        bits(strands).map(rank).min().map_or(0, |rank| 1 << (rank & 63))
    }

    /// The strands with the fewest boxes: what a player cuts who does not look ahead.
    pub fn shortest_cuts(&self) -> u64 {
        let ids = || bits(self.state.strands);
        let fewest = ids().map(|id| self.strand(id).boxes).min();
        ids().filter(|&id| Some(self.strand(id).boxes) == fewest).fold(0, |set, id| set | 1 << id)
    }

    /// No more loops than this can ever be opened: those there are, and one for each joint of a
    /// set that meets every cycle, since loops share no joint.
    pub fn most_loops(&self) -> i32 {
        let (mut inland, mut closed) = (0u64, 0u64);
        for id in bits(self.state.strands) {
            let strand = self.strand(id);
            inland |= u64::from(strand.is_inland()) << id;
            closed |= u64::from(strand.ends[0] == strand.ends[1]) << id;
        }
        let (mut joints, mut loops) = (self.state.joints, self.state.loop_count());
        while inland != 0 {
            let before = inland;
            let mut busiest = (0, 0);
            for joint in bits(joints) {
                let here = self.at(joint as u8) & inland;
                if here & closed != 0 {
                    loops += 1;
                } else if here & here.wrapping_sub(1) != 0 {
                    busiest = busiest.max((here.count_ones(), joint as u8));
                    continue;
                }
                inland ^= here;
                joints ^= 1 << joint;
            }
            if inland == before {
                inland &= !self.at(busiest.1);
                loops += 1;
            }
        }
        loops
    }
}
