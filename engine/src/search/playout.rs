//! An estimate by chain counting and control, for when the search cannot finish.

use fastrand::Rng;

use super::{bits, chains::ChainSearch};

/// The value if both sides always cut a shortest strand, and decline exactly when that pays.
pub fn playout(search: &mut ChainSearch, rng: &mut Rng) -> i32 {
    let graph = &search.graph;
    let rank = |&id: &usize| u32::from(graph.strand(id).boxes) << 16 | u32::from(rng.u16(..));
    let Some(id) = bits(graph.state.strands).min_by_key(rank) else { return 0 };
    search.after_cut(id, |search, gift| gift.value(playout(search, rng)))
}
