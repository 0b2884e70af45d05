//! The board as Strings and Coins, with each run of two-sided boxes folded into one strand.
//! Strands end in joints, which are boxes with three or four free sides, or in the ground.

use super::{
    bits,
    grid::{GROUND, Grid},
    hash,
    strand::{Gift, LOOP, Strand},
};

/// The part of a graph that is cheaper to copy than to undo. A set has one bit for each strand or
/// joint. Only `strands` loses the bits of strands that are gone, so combine the others with it.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub key: u64,
    pub strands: u64,
    /// The strands of two boxes or more.
    pub two_or_more: u64,
    /// The strands of three boxes or more.
    pub long: u64,
    pub loops: u64,
    /// The strands that end in the ground.
    pub grounded: u64,
    /// The strands that end in no joint.
    pub independent: u64,
    pub joints: u64,
    /// The joints with four free sides.
    pub crossings: u64,
    pub boxes: i32,
    /// How many more cuts the game has, besides those that open loops. The order does not matter:
    /// each cut removes one strand more than it removes joints.
    pub cuts_to_come: i32,
    /// Whether the side to move wins at Nimstring, if that is known.
    pub control: Option<bool>,
}

impl State {
    /// The strands of two boxes or fewer.
    pub fn short(&self) -> u64 {
        self.strands & !self.long
    }

    /// Whether control is a good enough guide to the best cut to pay for finding it. With fewer than
    /// two and a half boxes for each cut to come, few long chains form, and control gains little.
    pub fn control_matters(&self) -> bool {
        2 * self.boxes >= 5 * self.cuts_to_come
    }

    /// The independent chains of one box, and those of two.
    pub fn short_chains(&self) -> [u64; 2] {
        let chains = self.short() & self.independent;
        [chains & !self.two_or_more, chains & self.two_or_more]
    }
}

/// What a merge of two strands overwrote in the graph's arrays.
#[derive(Clone, Copy)]
struct Overwritten {
    id: u8,
    strand: Strand,
    hash: u64,
    end: u8,
    at_end: u64,
}

#[derive(Clone)]
pub struct Graph {
    pub state: State,
    strands: [Strand; 64],
    hashes: [u64; 64],
    /// The strands at each joint, including some that are gone.
    at: [u64; 256],
}

impl Graph {
    /// The graph of a grid with no box on offer, and the lines along each strand.
    /// `None` beyond 64 strands, which is far more than any search could finish.
    pub fn new(grid: &Grid) -> Option<(Self, Vec<Vec<usize>>)> {
        let mut graph = Self {
            state: State::default(),
            strands: [Strand::default(); 64],
            hashes: [0; 64],
            at: [0; 256],
        };
        let mut paths: Vec<Vec<usize>> = Vec::new();
        let mut seen = [false; 144];
        // Walks begin at joints and the ground. The lines that remain after those belong to loops.
        let starts = grid.free_lines().flat_map(|line| grid.beside(line).map(|end| (end, line)));
        let (within_runs, at_ends): (Vec<_>, Vec<_>) =
            starts.partition(|&(end, _)| grid.degree(end) == 2);
        for (start, line) in at_ends.into_iter().chain(within_runs) {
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
        let state = &mut graph.state;
        for coin in grid.coins() {
            state.boxes += i32::from(grid.degree(coin) > 0);
            state.joints |= u64::from(grid.degree(coin) > 2) << coin;
            state.crossings |= u64::from(grid.degree(coin) > 3) << coin;
        }
        state.cuts_to_come =
            (state.strands & !state.loops).count_ones() as i32 - state.joints.count_ones() as i32;
        Some((graph, paths))
    }

    #[inline]
    pub fn strand(&self, id: usize) -> Strand {
        self.strands[id & 63]
    }

    #[inline]
    pub fn hash(&self, id: usize) -> u64 {
        self.hashes[id & 63]
    }

    /// The strands at a joint. The set is empty for the ground.
    #[inline]
    pub fn at(&self, joint: u8) -> u64 {
        self.at[usize::from(joint)] & self.state.strands
    }

    #[inline]
    pub fn is_crossing(&self, joint: u8) -> bool {
        self.state.crossings >> (joint & 63) & 1 == 1
    }

    /// The id of a strand that is equal to this one.
    pub fn find(&self, strand: Strand) -> Option<usize> {
        bits(self.state.strands).find(|&id| self.strand(id) == strand)
    }

    /// The strands with the fewest boxes, which a player cuts who does not look ahead.
    pub fn shortest_cuts(&self) -> u64 {
        let ids = || bits(self.state.strands);
        let fewest = ids().map(|id| self.strand(id).boxes).min();
        ids().filter(|&id| Some(self.strand(id).boxes) == fewest).fold(0, |set, id| set | 1 << id)
    }

    /// Removes equal independent short chains, two at a time. That leaves the value as it is,
    /// because whoever is given one can take it and give the other.
    #[inline]
    pub fn cancel_pairs(&mut self) {
        for mut chains in self.state.short_chains() {
            while chains & chains.wrapping_sub(1) != 0 {
                for id in bits(chains).take(2) {
                    self.state.boxes -= i32::from(self.remove(id).boxes);
                    chains ^= 1 << id;
                }
                self.state.cuts_to_come -= 2;
            }
        }
    }

    /// Cuts a strand of the graph that `owner` holds, runs `work`, and takes the cut back.
    #[inline(always)]
    pub fn after_cut<O: AsMut<Self>, T>(
        owner: &mut O,
        id: usize,
        work: impl FnOnce(&mut O, Gift) -> T,
    ) -> T {
        let graph = owner.as_mut();
        let (state, mut merges) = (graph.state, [None; 2]);
        let gift = graph.cut(id, &mut merges);
        let result = work(owner, gift);
        let graph = owner.as_mut();
        graph.state = state;
        graph.undo_merge(&merges[1]);
        graph.undo_merge(&merges[0]);
        result
    }

    /// Replaces two independent long chains by one that is four boxes shorter than both together,
    /// runs `work`, and puts them back.
    pub fn after_joining<O: AsMut<Self>, T>(
        owner: &mut O,
        [first, second]: [usize; 2],
        work: impl FnOnce(&mut O) -> T,
    ) -> T {
        let graph = owner.as_mut();
        let (state, strand, hash) = (graph.state, graph.strand(first), graph.hash(first));
        let boxes = graph.remove(first).boxes + graph.remove(second).boxes - 4;
        graph.add(first, Strand { boxes, ..strand });
        graph.state.boxes -= 4;
        graph.state.cuts_to_come -= 1;
        let result = work(owner);
        let graph = owner.as_mut();
        (graph.state, graph.strands[first], graph.hashes[first]) = (state, strand, hash);
        result
    }

    /// Cuts a strand, and removes the boxes that this gives away.
    #[inline(always)]
    fn cut(&mut self, id: usize, merges: &mut [Option<Overwritten>; 2]) -> Gift {
        let strand = self.remove(id);
        let [mut a, mut b] = strand.ends;
        let mut boxes = i32::from(strand.boxes);
        if a == b && a < GROUND && !self.is_crossing(a) {
            // The joint is left with one side, so the capture runs on along its last strand.
            let stem = self.remove(self.at(a).trailing_zeros() as usize);
            self.state.joints ^= 1 << a;
            boxes += 1 + i32::from(stem.boxes);
            (a, b) = (stem.far_end(a), GROUND);
        }
        self.loosen(a, &mut merges[0]);
        self.loosen(b, &mut merges[1]);
        self.state.boxes -= boxes;
        self.state.cuts_to_come -= i32::from(a != LOOP);
        // Every short cut from a position that is lost at Nimstring leaves one that is won.
        self.state.control = (self.state.control == Some(false) && boxes <= 2).then_some(true);
        Gift::new(boxes, a == LOOP)
    }

    /// Notes that `end` has lost a side. A joint that is left with two merges its strands.
    #[inline(always)]
    fn loosen(&mut self, end: u8, overwritten: &mut Option<Overwritten>) {
        if end >= GROUND {
            return;
        }
        if self.is_crossing(end) {
            self.state.crossings ^= 1 << end;
            return;
        }
        self.state.joints ^= 1 << end;
        let pair = self.at(end);
        let id = pair.trailing_zeros() as usize & 63;
        let first = self.remove(id);
        let (merged, far) = match bits(pair).nth(1) {
            None => (Strand::new(LOOP, LOOP, first.boxes + 1), LOOP),
            Some(other) => {
                let second = self.remove(other);
                let far = second.far_end(end);
                (Strand::new(first.far_end(end), far, first.boxes + second.boxes + 1), far)
            }
        };
        // The merged strand keeps the id of the first, which now also reaches the second's far end.
        let (hash, at_end) = (self.hashes[id], &mut self.at[usize::from(far)]);
        *overwritten =
            Some(Overwritten { id: id as u8, strand: first, hash, end: far, at_end: *at_end });
        *at_end |= u64::from(far < GROUND) << id;
        self.add(id, merged);
    }

    #[inline(always)]
    fn undo_merge(&mut self, overwritten: &Option<Overwritten>) {
        if let Some(old) = overwritten {
            self.strands[usize::from(old.id & 63)] = old.strand;
            self.hashes[usize::from(old.id & 63)] = old.hash;
            self.at[usize::from(old.end)] = old.at_end;
        }
    }

    #[inline(always)]
    fn add(&mut self, id: usize, strand: Strand) {
        let (state, hash) = (&mut self.state, hash::of(strand));
        self.strands[id & 63] = strand;
        self.hashes[id & 63] = hash;
        state.key = state.key.wrapping_add(hash::term(hash));
        state.strands |= 1 << id;
        state.two_or_more |= u64::from(strand.boxes >= 2) << id;
        state.long |= u64::from(strand.boxes >= 3) << id;
        state.loops |= u64::from(strand.ends[0] == LOOP) << id;
        state.grounded |= u64::from(strand.ends[1] == GROUND) << id;
        state.independent |= u64::from(strand.ends[0] >= GROUND) << id;
    }

    #[inline(always)]
    fn remove(&mut self, id: usize) -> Strand {
        self.state.strands ^= 1 << id;
        self.state.key = self.state.key.wrapping_sub(hash::term(self.hash(id)));
        self.strand(id)
    }
}
