//! The transposition table. It takes 16 MB unless more is asked for, and every search shares it, each with keys of its own.

use std::hint::{black_box, select_unpredictable};

const BUCKETS: usize = 1 << 20;
/// A short search is a good deal quicker in a table that fits the processor's cache, so only this
/// many buckets are used at first.
const FIRST_BUCKETS: usize = 1 << 16;
/// The buckets in use double once there have been this many puts for each of them.
const PUTS_PER_BUCKET: usize = 3;
const FIRST_PUTS: usize = PUTS_PER_BUCKET * FIRST_BUCKETS;
const DATA_BITS: u32 = 29;
const WORK_MASK: u64 = Entry::MOST_WORK as u64;
/// An average is stored in steps of one over this.
const AVERAGE_STEPS: f32 = 16384.0;

/// What is known about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub lower: i32,
    pub upper: i32,
    /// The move that last proved best. It is only a hint: an equivalent position may not have it.
    pub best: u8,
    /// What the entry cost, from 0 to [`Entry::MOST_WORK`]. The cheaper entry is replaced first.
    pub work: u8,
}

impl Entry {
    pub const MOST_WORK: u8 = 31;
    /// The entry of a position that is not in the table. It packs to zero.
    pub const UNKNOWN: Self = Self { lower: -127, upper: 127, best: u8::MAX, work: 0 };

    pub fn add_work(&mut self, nodes: u64) {
        self.work = self.work.max(((nodes | 1).ilog2() as u8).min(Self::MOST_WORK));
    }

    #[inline]
    fn pack(self) -> u64 {
        let (lower, upper) = ((self.lower + 127) as u8, (127 - self.upper) as u8);
        u32::from_le_bytes([lower, upper, !self.best, self.work]).into()
    }

    #[inline]
    fn unpack(word: u64) -> Self {
        let [lower, upper, best, work] = (word as u32).to_le_bytes();
        let (lower, upper) = (i32::from(lower) - 127, 127 - i32::from(upper));
        Self { lower, upper, best: !best, work: work & Self::MOST_WORK }
    }
}

/// A bucket has two words. From the top, each holds 35 bits of a key, 5 of work and 24 of data.
/// The low bits of the key choose the bucket.
pub struct TranspositionTable {
    /// The buckets in use. Their number is a power of two.
    buckets: Vec<[u64; 2]>,
    most_buckets: usize,
    puts: usize,
    puts_until_growth: usize,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self::larger(0)
    }

    /// A table that may double this many times more than usual.
    pub fn larger(doublings: u32) -> Self {
        // Growing within the capacity moves nothing, and a browser never gets freed memory back.
        let (buckets, most_buckets) = (Vec::with_capacity(BUCKETS), BUCKETS << doublings);
        let mut table = Self { buckets, most_buckets, puts: 0, puts_until_growth: 0 };
        table.clear();
        table
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.resize(FIRST_BUCKETS, [0; 2]);
        (self.puts, self.puts_until_growth) = (0, FIRST_PUTS);
    }

    /// Call this before a search. It lowers the work of old entries from time to time, so that
    /// costly entries of games long over do not fill the table.
    pub fn age(&mut self) {
        if self.puts > self.most_buckets {
            self.puts = 0;
            for word in self.buckets.as_flattened_mut() {
                *word -= work(*word).min(2) << 24;
            }
        }
    }

    /// The position's entry, or [`Entry::UNKNOWN`].
    #[inline]
    pub fn get(&self, key: u64) -> Entry {
        Entry::unpack(self.word(key))
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        self.put_word(key, entry.pack());
    }

    /// Reads the keys' buckets, so that the processor waits for all of them at once.
    #[inline]
    pub fn fetch(&self, keys: impl Iterator<Item = u64>) {
        black_box(keys.fold(0, |sum, key| sum ^ self.buckets[self.index(key)][0]));
    }

    /// An average over rolls, from -128 to 128.
    pub fn get_average(&self, key: u64) -> Option<f32> {
        let word = self.word(key);
        (word != 0).then(|| (word & 0x3f_ffff) as f32 / AVERAGE_STEPS - 128.0)
    }

    pub fn put_average(&mut self, key: u64, average: f32, depth: usize) {
        let steps = ((average + 128.0) * AVERAGE_STEPS + 0.5) as u64;
        self.put_word(key, steps.min(0x3f_ffff) | WORK_MASK.min(depth as u64) << 24);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & self.buckets.len().wrapping_sub(1)
    }

    /// The key's word, or zero.
    #[inline]
    fn word(&self, key: u64) -> u64 {
        let [first, second] = self.buckets[self.index(key)];
        let second = select_unpredictable(has_key(second, key), second, 0);
        select_unpredictable(has_key(first, key), first, second)
    }

    #[inline]
    fn put_word(&mut self, key: u64, data: u64) {
        let index = self.index(key);
        let bucket = &mut self.buckets[index];
        // The new word goes first. Of the other keys' words, the one that cost more is kept.
        let [first, second] = *bucket;
        let is_dearer =
            !has_key(first, key) & (has_key(second, key) | (work(first) >= work(second)));
        *bucket =
            [key >> DATA_BITS << DATA_BITS | data, select_unpredictable(is_dearer, first, second)];
        self.puts = self.puts.saturating_add(1);
        self.puts_until_growth -= 1;
        if self.puts_until_growth == 0 {
            self.grow();
        }
    }

    /// Doubles the buckets in use, if there are more. A word does not tell which half it belongs
    /// in, so it goes into both, and the idle copy is replaced like any other word.
    #[cold]
    fn grow(&mut self) {
        let in_use = self.buckets.len();
        self.puts_until_growth = PUTS_PER_BUCKET * in_use;
        if in_use < self.most_buckets {
            self.buckets.extend_from_within(..);
        }
    }
}

#[inline]
fn has_key(word: u64, key: u64) -> bool {
    word ^ key < 1 << DATA_BITS
}

#[inline]
fn work(word: u64) -> u64 {
    word >> 24 & WORK_MASK
}
