//! The transposition table: 16 MB, shared by every search, each with keys of its own.

const BUCKETS: usize = 1 << 19;
const DATA_BITS: u32 = 27;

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

pub struct Table {
    buckets: Box<[[u64; 4]; BUCKETS]>,
}

impl Table {
    pub fn new() -> Self {
        let buckets = vec![[0; 4]; BUCKETS].try_into();
        Self { buckets: buckets.unwrap_or_else(|_| unreachable!("the length is BUCKETS")) }
    }

    pub fn clear(&mut self) {
        self.buckets.fill([0; 4]);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let bucket = &self.buckets[key as usize % BUCKETS];
        let mut found = 0;
        for &word in bucket {
            found = if (word ^ key) >> DATA_BITS == 0 { word } else { found };
        }
        (found != 0).then(|| Entry::unpack(found))
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let bucket = &mut self.buckets[key as usize % BUCKETS];
        let worth = |word: u64| match word {
            _ if (word ^ key) >> DATA_BITS == 0 => 0,
            0 => 1,
            _ => 2 + (word & u64::from(Entry::MOST_WORK)),
        };
        let slot = (0..4).map(|slot| worth(bucket[slot]) << 2 | slot as u64).min().unwrap_or(0);
        bucket[slot as usize & 3] = key >> DATA_BITS << DATA_BITS | entry.pack();
    }
}
