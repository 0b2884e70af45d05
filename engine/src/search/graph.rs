//! Strings and coins, with each run of two-sided boxes folded into one weighted string.
//! What remains are joints (boxes with three or four free sides) and the ground.

use super::{
    bits,
    grid::{GROUND, Grid},
    strand::{Gift, LOOP, Strand},
};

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

    #[inline]
    pub fn key(&self, id: usize) -> u64 {
        self.keys[id & 63]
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
