//! The searches. A value is the margin over the open boxes, for the side to move.
//!
//! Under the usual rules, `root` turns a position into a `graph` of strands, `chains` searches it
//! exactly, and `nimstring` tells who can get control. Where no proof ends, `outlook` ranks the moves
//! by a `tree` search over a `network`. Without the extra turn `lines` searches, and with dice
//! `expectimax`. All of them share one transposition `table`.

mod ceiling;
mod chains;
mod dominance;
pub(crate) mod expectimax;
mod graph;
pub(crate) mod grid;
mod hash;
pub(crate) mod lines;
mod network;
mod nimstring;
pub(crate) mod offer;
mod order;
pub(crate) mod outlook;
mod playout;
mod preview;
mod region;
pub(crate) mod root;
mod strand;
mod surplus;
pub(crate) mod table;
#[cfg(feature = "training")]
pub mod training;
pub(crate) mod traps;
mod tree;

use std::num::NonZero;

use crate::Line;

/// The best line so far, and the position's value if it is proven.
#[derive(Clone, Copy)]
pub(crate) struct SearchResult {
    pub line: Option<Line>,
    pub value: Option<i32>,
}

/// The indices of the set bits, the lowest first.
#[inline]
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = NonZero::new(set)?.trailing_zeros() as usize;
        set &= set - 1;
        Some(index)
    })
}

/// The indices of the lowest `N` set bits, if the set has that many.
#[inline(always)]
fn members<const N: usize>(set: u64) -> Option<[usize; N]> {
    let (mut indices, mut rest) = ([0; N], bits(set));
    for index in &mut indices {
        *index = rest.next()?;
    }
    Some(indices)
}

/// Scrambles a small number into a table key (the finaliser of SplitMix64).
#[inline]
const fn scramble(seed: u64) -> u64 {
    let mut x = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
