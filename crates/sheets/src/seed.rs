//! The seeded generator. Links rely on its output, so it is written out here and never changes:
//! different numbers need a new version beside this one.

use std::{array, fmt};

use engine::{Numbers, Operation, Size};

/// The number from which every random choice of a job follows, so that a link prints the same
/// sheets each time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(u32);

impl Seed {
    /// The generator's version, which links carry.
    pub const VERSION: &str = "1";

    pub fn new(value: u32) -> Self {
        Self(value)
    }

    /// Each grid has a stream of its own, so that more pages leave the earlier ones as they were.
    pub(crate) fn numbers(self, page: usize, grid: usize, size: Size, by: Operation) -> Numbers {
        let mut stream = self.stream(page as u16, grid as u16);
        Numbers::rolled(size, by, || by.roll(|| stream.next().to_be_bytes()[0]))
    }

    /// The numbers below `N`, in the order of this round's Fisher–Yates shuffle.
    pub(crate) fn shuffled<const N: usize>(self, round: usize) -> [usize; N] {
        let (mut stream, mut order) = (self.stream(round as u16, u16::MAX), array::from_fn(|i| i));
        for last in (1..N).rev() {
            order.swap(last, (stream.next() % (last as u64 + 1)) as usize);
        }
        order
    }

    fn stream(self, page: u16, grid: u16) -> Stream {
        let key = u64::from(self.0) << 32 | u64::from(page) << 16 | u64::from(grid);
        Stream(Stream(key).next())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// SplitMix64, by Steele, Lea and Flood.
struct Stream(u64);

impl Stream {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_splitmix64() {
        let mut stream = Stream(0);
        let start = [stream.next(), stream.next(), stream.next()];
        assert_eq!(start, [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4, 0x06c4_5d18_8009_454f]);
    }
}
