//! Strings and coins, with each run of two-sided boxes folded into one weighted string.
//! What remains are joints (boxes with three or four free sides) and the ground.

use std::hint::select_unpredictable;

use super::{
    bits,
    grid::{GROUND, Grid},
    scramble,
};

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
    fn new(a: u8, b: u8, boxes: u8) -> Self {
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
    fn is_spare(self) -> bool {
        self.ends[0] == GROUND && self.boxes <= 2
    }

    fn far_end(self, near: u8) -> u8 {
        self.ends[0] ^ self.ends[1] ^ near
    }

    fn join(self, other: Self, joint: u8) -> Self {
        Self::new(self.far_end(joint), other.far_end(joint), self.boxes + other.boxes + 1)
    }

    fn key(self) -> u64 {
        // Three small tables are quicker than scrambling. The product keeps sums of keys apart.
        let [a, b] = self.ends.map(usize::from);
        (KEYS[0][a] ^ KEYS[1][b]).wrapping_mul(KEYS[2][usize::from(self.boxes)]).rotate_left(24)
    }
}

/// The part of a graph that is cheaper to copy than to undo. Sets hold one bit a strand or joint.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub key: u64,
    pub strands: u64,
    /// Strands of three boxes or more. This set and the next four also hold strands that are gone.
    pub long: u64,
    pub loops: u64,
    /// Strands that end in the ground.
    pub grounded: u64,
    /// Independent chains of one box, and of two.
    pub spare: [u64; 2],
    /// Strands that end in no joint.
    pub independent: u64,
    pub joints: u64,
    /// Joints with four free sides.
    pub crossings: u64,
    pub boxes: i32,
}

impl State {
    /// The strands of two boxes or fewer.
    pub fn short(&self) -> u64 {
        self.strands & !self.long
    }

    pub fn loop_count(&self) -> i32 {
        (self.strands & self.loops).count_ones() as i32
    }

    /// How many more cuts the game has, in whatever order, besides those that open loops:
    /// each takes one strand more than it takes joints.
    pub fn cuts_to_come(&self) -> i32 {
        (self.strands & !self.loops).count_ones() as i32 - self.joints.count_ones() as i32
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
    fn new(boxes: i32, is_loop: bool) -> Self {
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

/// What [`Graph::restore`] needs to take back a cut.
struct Undo {
    state: State,
    joins: [Join; 2],
    join_count: usize,
}

#[derive(Clone, Copy, Default)]
struct Join {
    id: u8,
    strand: Strand,
    end: u8,
    at_end: u64,
    key: u64,
}

#[derive(Clone)]
pub struct Graph {
    pub state: State,
    strands: [Strand; 64],
    keys: [u64; 64],
    /// The strands at each joint, among others that are gone.
    at: [u64; 128],
}

impl Graph {
    /// The graph of a grid with no box on offer, and the lines along each strand.
    /// `None` beyond 64 strands, which is far more than any search could finish.
    pub fn new(grid: &Grid) -> Option<(Self, Vec<Vec<usize>>)> {
        let mut graph = Self {
            state: State::default(),
            strands: [Strand::default(); 64],
            keys: [0; 64],
            at: [0; 128],
        };
        let mut paths: Vec<Vec<usize>> = Vec::new();
        let mut seen = [false; 144];
        let from_ends = grid.free_lines().flat_map(|line| grid.beside(line).map(|end| (end, line)));
        let (on_runs, from_ends): (Vec<_>, Vec<_>) =
            from_ends.partition(|&(end, _)| grid.degree(end) == 2);
        for (start, line) in from_ends.into_iter().chain(on_runs) {
            if seen[line] {
                continue;
            }
            let (lines, end) = grid.walk(start, line);
            let strand = match grid.degree(start) {
                2 => Strand::new(LOOP, LOOP, lines.len() as u8),
                _ => Strand::new(start, end, lines.len() as u8 - 1),
            };
            let id = paths.len();
            if id == 64 {
                return None;
            }
            graph.add(id, strand);
            for end in strand.ends {
                graph.at[usize::from(end)] |= u64::from(end < GROUND) << id;
            }
            lines.iter().for_each(|&line| seen[line] = true);
            paths.push(lines);
        }
        for coin in grid.coins() {
            graph.state.boxes += i32::from(grid.degree(coin) > 0);
            graph.state.joints |= u64::from(grid.degree(coin) > 2) << coin;
            graph.state.crossings |= u64::from(grid.degree(coin) > 3) << coin;
        }
        Some((graph, paths))
    }

    #[inline]
    pub fn strand(&self, id: usize) -> Strand {
        self.strands[id & 63]
    }

    /// The strands at a joint; none at the ground.
    #[inline]
    pub fn at(&self, joint: u8) -> u64 {
        self.at[usize::from(joint & 127)] & self.state.strands
    }

    #[inline]
    pub fn is_crossing(&self, joint: u8) -> bool {
        self.state.crossings >> (joint & 63) & 1 == 1
    }

    /// Takes away equal independent short chains, two at a time. They leave the value as it is:
    /// whoever is given one takes it and gives the other.
    #[inline]
    pub fn cancel_pairs(&mut self) {
        for spare in self.state.spare {
            let mut spare = spare & self.state.strands;
            while spare & spare.wrapping_sub(1) != 0 {
                for id in bits(spare).take(2) {
                    self.state.boxes -= i32::from(self.remove(id).boxes);
                    spare ^= 1 << id;
                }
            }
        }
    }

    /// Most cuts are only looked up in the table, so all are worked out at once, joint by joint.
    #[inline]
    pub fn preview(&self, previews: &mut Previews) {
        let state = &self.state;
        let is_short = |strand: Strand| i8::from(strand.boxes <= 2);
        for id in bits(state.strands) {
            let strand = self.strand(id);
            previews.keys[id] = state.key.wrapping_sub(self.keys[id]);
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
                let parts = self.keys[a].wrapping_add(self.keys[b]);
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

    /// Cuts a strand, and takes away the boxes that this gives.
    #[inline]
    fn cut(&mut self, id: usize, undo: &mut Undo) -> Gift {
        let strand = self.remove(id);
        let [a, b] = strand.ends;
        let mut boxes = i32::from(strand.boxes);
        if a == b && a < GROUND && !self.is_crossing(a) {
            // The joint is left with one side, so the capture runs on along its last strand.
            let stem = self.remove(self.at(a).trailing_zeros() as usize);
            self.state.joints ^= 1 << a;
            boxes += 1 + i32::from(stem.boxes);
            self.loosen(stem.far_end(a), undo);
        } else {
            self.loosen(a, undo);
            self.loosen(b, undo);
        }
        self.state.boxes -= boxes;
        Gift::new(boxes, a == LOOP)
    }

    /// Runs `look` on what a cut leaves of the graph that `owner` holds.
    #[inline]
    pub fn after_cut<O: AsMut<Self>, T>(
        owner: &mut O,
        id: usize,
        look: impl FnOnce(&mut O, Gift) -> T,
    ) -> T {
        let graph = owner.as_mut();
        let mut undo = Undo { state: graph.state, joins: [Join::default(); 2], join_count: 0 };
        let gift = graph.cut(id, &mut undo);
        let result = look(owner, gift);
        owner.as_mut().restore(&undo);
        result
    }

    #[inline]
    fn restore(&mut self, undo: &Undo) {
        self.state = undo.state;
        for join in undo.joins[..undo.join_count].iter().rev() {
            self.strands[usize::from(join.id & 63)] = join.strand;
            self.keys[usize::from(join.id & 63)] = join.key;
            self.at[usize::from(join.end)] = join.at_end;
        }
    }

    /// Notes that `end` has lost a side. A joint left with two becomes part of a strand.
    #[inline(always)]
    fn loosen(&mut self, end: u8, undo: &mut Undo) {
        if end >= GROUND {
            return;
        }
        if self.is_crossing(end) {
            self.state.crossings ^= 1 << end;
            return;
        }
        self.state.joints ^= 1 << end;
        let pair = self.at(end);
        let id = pair.trailing_zeros() as usize;
        let first = self.remove(id);
        let joined = match bits(pair).nth(1) {
            None => Strand::new(LOOP, LOOP, first.boxes + 1),
            Some(other) => first.join(self.remove(other), end),
        };
        let far = joined.far_end(if joined.ends[0] == LOOP { LOOP } else { first.far_end(end) });
        let at_end = &mut self.at[usize::from(far)];
        undo.joins[undo.join_count & 1] = Join {
            id: id as u8,
            strand: first,
            end: far,
            at_end: *at_end,
            key: self.keys[id & 63],
        };
        undo.join_count += 1;
        *at_end |= u64::from(far < GROUND) << id;
        self.add(id, joined);
    }

    #[inline]
    fn add(&mut self, id: usize, strand: Strand) {
        self.strands[id & 63] = strand;
        self.state.strands |= 1 << id;
        self.state.loops |= u64::from(strand.ends[0] == LOOP) << id;
        self.state.grounded |= u64::from(strand.ends[1] == GROUND) << id;
        self.state.independent |= u64::from(strand.ends[0] >= GROUND) << id;
        self.state.long |= u64::from(strand.boxes > 2) << id;
        self.state.spare[usize::from(strand.boxes == 2)] |= u64::from(strand.is_spare()) << id;
        self.keys[id & 63] = strand.key();
        self.state.key = self.state.key.wrapping_add(self.keys[id & 63]);
    }

    #[inline]
    fn remove(&mut self, id: usize) -> Strand {
        let strand = self.strand(id);
        self.state.strands ^= 1 << id;
        self.state.key = self.state.key.wrapping_sub(self.keys[id & 63]);
        strand
    }
}
