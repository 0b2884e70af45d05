//! A run of two-sided boxes as one weighted string, and what cutting it gives.

use std::hint::select_unpredictable;

use super::{grid::GROUND, scramble};

/// Both ends of a string that is closed on itself.
pub const LOOP: u8 = GROUND + 1;

static KEYS: [[u64; 256]; 3] = {
    let mut keys = [[0; 256]; 3];
    let mut index = 0;
    while index < 768 {
        keys[index / 256][index % 256] = scramble(index as u64) | (index / 512) as u64;
        index += 1;
    }
    keys
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Strand {
    /// Joints, [`GROUND`] or [`LOOP`], the lower first.
    pub ends: [u8; 2],
    /// Boxes along it, without the joints. A safe line has none.
    pub boxes: u8,
}

impl Strand {
    pub fn new(a: u8, b: u8, boxes: u8) -> Self {
        Self { ends: [a.min(b), a.max(b)], boxes }
    }

    /// Whether both ends are joints.
    pub fn is_inland(self) -> bool {
        self.ends[1] < GROUND
    }

    /// The most that opening a long strand can be worth: whichever way the rest goes, the opponent
    /// can take its better side and keep the boxes that he need not decline.
    pub fn ceiling(self) -> i32 {
        let decline = if self.ends[0] == LOOP { 4 } else { 2 };
        decline - i32::from(self.boxes)
    }

    /// Whether it is an independent chain of one or two boxes.
    pub fn is_spare(self) -> bool {
        self.ends[0] == GROUND && self.boxes <= 2
    }

    pub fn far_end(self, near: u8) -> u8 {
        self.ends[0] ^ self.ends[1] ^ near
    }

    pub fn join(self, other: Self, joint: u8) -> Self {
        Self::new(self.far_end(joint), other.far_end(joint), self.boxes + other.boxes + 1)
    }

    pub fn key(self) -> u64 {
        // Three small tables are quicker than scrambling. The product keeps sums of keys apart.
        let [a, b] = self.ends.map(usize::from);
        (KEYS[0][a] ^ KEYS[1][b]).wrapping_mul(KEYS[2][usize::from(self.boxes)]).rotate_left(24)
    }
}

/// What a cut gives the opponent.
#[derive(Clone, Copy)]
pub struct Gift {
    pub boxes: i32,
    /// How many of them he may decline, to make the giver move again: 0, 2 or 4.
    pub decline: i32,
}

impl Gift {
    /// A pair is opened by its middle line, which leaves nothing to decline.
    pub fn new(boxes: i32, is_loop: bool) -> Self {
        Self { boxes, decline: 2 * (i32::from(boxes > 2) + i32::from(is_loop)) }
    }

    /// The cut's value, if what is left has the value `rest`.
    pub fn value(self, rest: i32) -> i32 {
        match self.decline {
            0 => -self.boxes - rest,
            decline => decline - self.boxes - (rest + decline).abs(),
        }
    }

    /// Bounds on the cut's value, from bounds on what is left.
    pub fn range(self, lower: i32, upper: i32) -> (i32, i32) {
        let taken = (-self.boxes - upper, -self.boxes - lower);
        let keeps = 2 * self.decline - self.boxes;
        let most = taken.1.min(keeps + upper).min(self.decline - self.boxes);
        select_unpredictable(self.decline == 0, taken, (taken.0.min(keeps + lower), most))
    }
}
