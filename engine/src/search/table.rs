//! The transposition table: 16 MB, shared by every search, each with keys of its own.

use std::hint::select_unpredictable;

const BUCKETS: usize = 1 << 19;
/// A short search is a good deal quicker in a table that fits the processor's cache.
const YOUNG_BUCKETS: usize = 1 << 13;
const DATA_BITS: u32 = 27;
const WORK: u64 = Entry::MOST_WORK as u64;
const AVERAGE_STEPS: f32 = 16384.0;

/// What is known about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub lower: i32,
    pub upper: i32,
    /// The move that last proved best. Only a hint: it may not exist in an equivalent position.
    pub best: u8,
    /// From 0 to [`Entry::MOST_WORK`]. The entry that cost least is replaced first.
    pub work: u8,
}

impl Entry {
    pub const MOST_WORK: u8 = 31;

    /// All that is known before any search, with this many boxes open.
    pub fn unknown(boxes: i32) -> Self {
        Self { lower: -boxes, upper: boxes, best: u8::MAX, work: 0 }
    }

    pub fn add_work(&mut self, nodes: u64) {
        self.work = self.work.max(((nodes + 1).ilog2() as u8).min(Self::MOST_WORK));
    }

    /// Seven bits hold 128 of the 129 margins, so each bound gives up its strongest.
    fn pack(self) -> u64 {
        let lower = (self.lower.clamp(-64, 63) + 64) as u64;
        let upper = (self.upper.clamp(-63, 64) + 63) as u64;
        u64::from(self.work) | u64::from(self.best) << 5 | lower << 13 | upper << 20
    }

    fn unpack(word: u64) -> Self {
        Self {
            work: word as u8 & Self::MOST_WORK,
            best: (word >> 5) as u8,
            lower: (word >> 13 & 127) as i32 - 64,
            upper: (word >> 20 & 127) as i32 - 63,
        }
    }
}

/// Each word holds the top of a key, then 22 bits of data, then the work.
pub struct Table {
    buckets: Box<[[u64; 4]; BUCKETS]>,
    puts: usize,
    /// One less than the buckets in use.
    mask: usize,
    /// While only the first buckets are in use: the keys put, to move their words later.
    young_keys: Vec<u64>,
}

impl Table {
    pub fn new() -> Self {
        let buckets = vec![[0; 4]; BUCKETS].try_into();
        let buckets = buckets.unwrap_or_else(|_| unreachable!("the length is BUCKETS"));
        Self { buckets, puts: 0, mask: YOUNG_BUCKETS - 1, young_keys: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.buckets[..=self.mask].fill([0; 4]);
        (self.puts, self.mask) = (0, YOUNG_BUCKETS - 1);
        self.young_keys.clear();
    }

    /// Call before a search: keeps costly entries of games long over from filling the table.
    pub fn age(&mut self) {
        if self.puts > 2 * BUCKETS {
            self.puts = 0;
            for word in self.buckets.as_flattened_mut() {
                *word -= (*word & WORK).min(2);
            }
        }
    }

    /// Reads the keys' buckets side by side, so that they wait for memory once and not in turn.
    #[inline]
    pub fn warm(&self, keys: impl Iterator<Item = u64>) {
        std::hint::black_box(keys.fold(0, |sum, key| sum ^ self.bucket(key)[0]));
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.word(key).map(Entry::unpack)
    }

    /// The entry, or all that is known before any search with this many boxes open.
    #[inline]
    pub fn get_or_unknown(&self, key: u64, boxes: i32) -> Entry {
        let word = self.word(key).unwrap_or(0);
        Entry::unpack(select_unpredictable(word == 0, Entry::unknown(boxes).pack(), word))
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        self.put_word(key, entry.pack());
    }

    /// An average over rolls, from -128 to 128.
    pub fn get_average(&self, key: u64) -> Option<f32> {
        self.word(key).map(|word| (word >> 5 & 0x3f_ffff) as f32 / AVERAGE_STEPS - 128.0)
    }

    pub fn put_average(&mut self, key: u64, average: f32, depth: usize) {
        let steps = ((average + 128.0) * AVERAGE_STEPS + 0.5) as u64;
        self.put_word(key, steps.min(0x3f_ffff) << 5 | WORK.min(depth as u64));
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[u64; 4] {
        &self.buckets[(key as usize & self.mask) % BUCKETS]
    }

    #[inline]
    fn word(&self, key: u64) -> Option<u64> {
        let pick =
            |found, &word: &u64| select_unpredictable((word ^ key) >> DATA_BITS == 0, word, found);
        Some(self.bucket(key).iter().fold(0, pick)).filter(|&word| word != 0)
    }

    #[inline]
    fn put_word(&mut self, key: u64, data: u64) {
        let bucket = &mut self.buckets[(key as usize & self.mask) % BUCKETS];
        // The key's own word goes first, then an empty one, then the cheapest.
        let worth = |word: u64| {
            let other = 1 + u64::from(word != 0) + (word & WORK);
            select_unpredictable((word ^ key) >> DATA_BITS == 0, 0, other)
        };
        let slot = (0..4).map(|slot| worth(bucket[slot]) << 2 | slot as u64).min().unwrap_or(0);
        bucket[slot as usize & 3] = key >> DATA_BITS << DATA_BITS | data;
        self.puts = self.puts.saturating_add(1);
        if self.mask < BUCKETS - 1 {
            self.young_keys.push(key);
            if self.young_keys.len() == 3 * YOUNG_BUCKETS {
                self.grow();
            }
        }
    }

    #[cold]
    fn grow(&mut self) {
        let keys = self.young_keys.iter();
        let words: Vec<_> = keys.filter_map(|&key| Some((key, self.word(key)?))).collect();
        self.clear();
        self.mask = BUCKETS - 1;
        for (key, word) in words {
            self.put_word(key, word % (1 << DATA_BITS));
        }
    }
}
