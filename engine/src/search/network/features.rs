//! What the network is told about a graph and a goal.

use crate::search::{bits, graph::Graph, grid::GROUND, strand::LOOP};

/// Strands of this many boxes or more differ only in their surplus.
const LONGEST: u8 = 4;
/// Goals beyond these count as the nearest of them.
const GOALS: [i32; 2] = [-6, 7];

/// How many inputs describe a strand: its length, its shape and its surplus.
pub const STRAND_INPUTS: usize = LONGEST as usize + 1 + SHAPES + 1;
/// How many inputs describe the whole graph.
pub const GRAPH_INPUTS: usize = 30;

/// Where a strand lies. The network cannot see cycles by itself, and short ones may become loops.
#[derive(Clone, Copy)]
enum Shape {
    Chain,
    Loop,
    Grounded,
    Ring,
    OnCycleOfTwo,
    OnCycleOfThree,
    OnCycleOfFour,
    Inland,
}

const SHAPES: usize = Shape::Inland as usize + 1;

/// The index of an input that is not zero, and its value.
pub type Input = (usize, f32);

#[derive(Clone, Copy)]
pub struct StrandFeatures {
    pub id: u8,
    /// The joints at its ends, by their places in [`Features::is_crossing`].
    pub joints: [Option<u8>; 2],
    boxes: u8,
    shape: Shape,
}

impl StrandFeatures {
    #[inline]
    pub fn inputs(self) -> impl Iterator<Item = Input> {
        let length = self.boxes.min(LONGEST);
        let surplus = f32::from(self.boxes - length) / 4.0;
        let shape = usize::from(LONGEST) + 1 + self.shape as usize;
        let inputs = [(length.into(), 1.0), (shape, 1.0), (STRAND_INPUTS - 1, surplus)];
        inputs.into_iter().filter(|input| input.1 != 0.0)
    }
}

pub struct Features {
    pub strands: Vec<StrandFeatures>,
    /// For each joint, whether it has four free sides.
    pub is_crossing: Vec<bool>,
    pub inputs: [Input; 6],
    /// The long chain rule: 1 if the side to move gets control when no more long chains form.
    pub parity: usize,
}

impl Features {
    pub fn of(graph: &Graph, goal: i32) -> Self {
        let state = &graph.state;
        let neighbours = neighbours(graph);
        let place =
            |end: u8| (end < GROUND).then(|| (state.joints & ((1 << end) - 1)).count_ones() as u8);
        let describe = |id: usize| {
            let (strand, shape) = (graph.strand(id), shape(graph, id, &neighbours));
            StrandFeatures {
                id: id as u8,
                joints: strand.ends.map(place),
                boxes: strand.boxes,
                shape,
            }
        };
        let count = |set: u64| (set & state.strands & !state.loops).count_ones() as usize;
        let chains = count(state.long & state.independent);
        let parity = (state.cuts_to_come as usize + chains) % 2;
        let parities = parity + 2 * (count(state.long) % 2) + 4 * (count(!state.long) % 2);
        let goal = goal + ((goal ^ state.boxes) & 1);
        let inputs = [
            ((goal.clamp(GOALS[0], GOALS[1]) - GOALS[0]) as usize, 1.0),
            (14 + parities, 1.0),
            (22 + chains.min(4), 1.0),
            (27, state.boxes as f32 / 16.0),
            (28, state.cuts_to_come as f32 / 16.0),
            (29, goal as f32 / 4.0),
        ];
        Self {
            strands: bits(state.strands).map(describe).collect(),
            is_crossing: bits(state.joints).map(|joint| graph.is_crossing(joint as u8)).collect(),
            inputs,
            parity,
        }
    }
}

/// For each joint, the set of the other joints that are one strand away.
fn neighbours(graph: &Graph) -> [u64; 64] {
    let mut neighbours = [0; 64];
    for id in bits(graph.state.strands & !graph.state.grounded & !graph.state.independent) {
        let [a, b] = graph.strand(id).ends.map(usize::from);
        if a != b && b < GROUND.into() {
            neighbours[a] |= 1 << b;
            neighbours[b] |= 1 << a;
        }
    }
    neighbours
}

fn shape(graph: &Graph, id: usize, neighbours: &[u64; 64]) -> Shape {
    match graph.strand(id).ends {
        [LOOP, _] => Shape::Loop,
        [GROUND, _] => Shape::Chain,
        [_, GROUND] => Shape::Grounded,
        [a, b] if a == b => Shape::Ring,
        [a, b] if graph.at(a) & graph.at(b) != 1 << id => Shape::OnCycleOfTwo,
        [a, b] => {
            let near_a = neighbours[usize::from(a)] & !(1 << b);
            let near_b = neighbours[usize::from(b)] & !(1 << a);
            if near_a & near_b != 0 {
                Shape::OnCycleOfThree
            } else if bits(near_a).any(|joint| neighbours[joint] & near_b != 0) {
                Shape::OnCycleOfFour
            } else {
                Shape::Inland
            }
        }
    }
}
