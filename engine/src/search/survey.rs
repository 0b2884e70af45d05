//! What can be read off a graph without searching it.

use super::{
    bits,
    graph::{Graph, LOOP},
    grid::GROUND,
};

impl Graph {
    /// The strands worth cutting.
    ///
    /// Of identical strands one stands for all. Of the independent short chains, long chains and
    /// loops, only the shortest of each kind counts: a box more in a chain changes the value by
    /// one at most, so keeping the longer never costs more than giving it would.
    #[inline]
    pub fn distinct_cuts(&self) -> u64 {
        let mut cuts = 0;
        let mut shortest = [(u8::MAX, 0); 3];
        for id in bits(self.state.strands) {
            let strand = self.strand(id);
            let near = strand.ends[0];
            if near >= GROUND {
                let kind = usize::from(strand.boxes > 2) + usize::from(near == LOOP);
                shortest[kind] = shortest[kind].min((strand.boxes, 1u64 << id));
            } else if bits(self.at(near) & cuts).all(|other| self.strand(other) != strand) {
                cuts |= 1 << id;
            }
        }
        shortest.into_iter().fold(cuts, |cuts, (_, bit)| cuts | bit)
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
