//! What cuts would do, found without making them.

use std::hint::select_unpredictable;

use super::{
    bits,
    graph::Graph,
    grid::GROUND,
    strand::{Gift, LOOP, Strand},
};

/// What each strand's cut would do, by the strand's id.
pub struct Previews {
    /// The key of what is left. Where a cut closes a loop or folds both ends of a second strand,
    /// it is the key of no graph, which only costs a look in the table.
    pub keys: [u64; 64],
    /// Higher for cuts that leave fewer joints and short strands, and so a smaller proof.
    pub progress: [i8; 64],
}

impl Default for Previews {
    fn default() -> Self {
        Self { keys: [0; 64], progress: [0; 64] }
    }
}

impl Graph {
    /// Most cuts are only looked up in the table, so all are worked out at once, joint by joint.
    #[inline]
    pub fn preview(&self, previews: &mut Previews) {
        let state = &self.state;
        let is_short = |strand: Strand| i8::from(strand.boxes <= 2);
        for id in bits(state.strands) {
            let strand = self.strand(id);
            previews.keys[id] = state.key.wrapping_sub(self.key(id));
            previews.progress[id] = 5 * is_short(strand) + 8 * i8::from(strand.is_inland());
        }
        // By its boxes, whether an independent chain finds a twin, and cancels out with it.
        let twins = state.spare.map(|spare| u64::from(spare & state.strands != 0));
        let twins = twins[0] << 1 | twins[1] << 2;
        for joint in bits(state.joints & !state.crossings) {
            let x = self.at(joint as u8);
            let y = x & x.wrapping_sub(1);
            let z = y & y.wrapping_sub(1);
            if z == 0 {
                continue;
            }
            let [x, y, z] = [x, y, z].map(|set| set.trailing_zeros() as usize & 63);
            for [cut, a, b] in [[x, y, z], [y, x, z], [z, x, y]] {
                let (first, second) = (self.strand(a), self.strand(b));
                let joined = first.join(second, joint as u8);
                let cancels = (joined.ends[0] == GROUND) & (twins >> (joined.boxes & 63) & 1 == 1);
                let whole =
                    select_unpredictable(cancels, joined.key().wrapping_neg(), joined.key());
                let parts = self.key(a).wrapping_add(self.key(b));
                previews.keys[cut] = previews.keys[cut].wrapping_add(whole).wrapping_sub(parts);
                previews.progress[cut] +=
                    8 + 5 * (is_short(first) + is_short(second) - is_short(joined));
            }
        }
    }

    /// What a cut gives, if the capture ends with the strand.
    #[inline]
    pub fn plain_gift(&self, id: usize) -> Option<Gift> {
        let Strand { ends: [a, b], boxes } = self.strand(id);
        (a != b || a >= GROUND).then(|| Gift::new(boxes.into(), a == LOOP))
    }
}
