//! The network's shape. Each joint has a vector, and so has the whole graph. In each round a joint
//! hears from its neighbours along its strands, and the whole graph hears from every joint.
//!
//! The shape is written once, over [`Arithmetic`], so that play and training cannot disagree on it.

use super::features::{Features, GRAPH_INPUTS, Input, STRAND_INPUTS};

pub const WIDTH: usize = 32;
const ROUNDS: usize = 3;
/// Sums over all joints are scaled by this, to keep them about as large as the other terms.
const POOLING: f32 = 0.25;

pub type Vector = [f32; WIDTH];

// The weights are one list of rows, and each of these is the first row of a part.

const OF_GRAPH: usize = 0;
const OF_JOINT: usize = OF_GRAPH + GRAPH_INPUTS;
const OF_LINK: usize = OF_JOINT + 2;
const OF_INDEPENDENT: usize = OF_LINK + STRAND_INPUTS;
const OF_CUT: usize = OF_INDEPENDENT + STRAND_INPUTS;
/// The answers have one row for each parity, because parity turns a good shape into a bad one.
const POSITION_ANSWER: usize = OF_CUT + STRAND_INPUTS;
const CUT_ANSWER: usize = POSITION_ANSWER + 2;
/// From here on, every [`WIDTH`] rows are a square matrix.
pub const MATRICES: usize = CUT_ANSWER + 2;
const GRAPH_TO_POSITION: usize = MATRICES;
const GRAPH_TO_CUT: usize = GRAPH_TO_POSITION + WIDTH;
const JOINT_TO_CUT: usize = GRAPH_TO_CUT + WIDTH;
const OF_ROUNDS: usize = JOINT_TO_CUT + WIDTH;
const MATRICES_PER_ROUND: usize = 4;
pub const ROWS: usize = OF_ROUNDS + ROUNDS * MATRICES_PER_ROUND * WIDTH;

/// The operations that the network is made of. Rows and matrices are those of the weights.
pub trait Arithmetic {
    type Vector: Copy;
    type Number;

    fn zero(&mut self) -> Self::Vector;
    fn add_row(&mut self, sum: Self::Vector, row: usize, factor: f32) -> Self::Vector;
    fn add(&mut self, sum: Self::Vector, other: Self::Vector, factor: f32) -> Self::Vector;
    /// Turns the negative parts into zero.
    fn rectify(&mut self, vector: Self::Vector) -> Self::Vector;
    fn add_product(&mut self, sum: Self::Vector, matrix: usize, of: Self::Vector) -> Self::Vector;
    fn dot(&mut self, row: usize, vector: Self::Vector) -> Self::Number;
}

/// Returns the position's log odds, and hands those of each of the set `cuts` to `answer`.
pub fn run<A: Arithmetic>(
    math: &mut A,
    features: &Features,
    cuts: u64,
    mut answer: impl FnMut(usize, A::Number),
) -> A::Number {
    let zero = math.zero();
    let mut state = State::new(math, features);
    for round in 0..ROUNDS {
        state.pass_messages(math, OF_ROUNDS + round * MATRICES_PER_ROUND * WIDTH);
    }
    let State { whole, mut joints, .. } = state;
    for joint in &mut joints {
        *joint = math.add_product(zero, JOINT_TO_CUT, *joint);
    }
    let shared = math.add_product(zero, GRAPH_TO_CUT, whole);
    for strand in features.strands.iter().filter(|strand| cuts >> strand.id & 1 == 1) {
        let mut sum = add_inputs(math, shared, OF_CUT, strand.inputs());
        for joint in strand.joints.into_iter().flatten() {
            sum = math.add(sum, joints[usize::from(joint)], 1.0);
        }
        let hidden = math.rectify(sum);
        answer(strand.id.into(), math.dot(CUT_ANSWER + features.parity, hidden));
    }
    let sum = math.add_product(zero, GRAPH_TO_POSITION, whole);
    let hidden = math.rectify(sum);
    math.dot(POSITION_ANSWER + features.parity, hidden)
}

struct State<V> {
    whole: V,
    joints: Vec<V>,
    links: Vec<Link<V>>,
}

/// A strand as seen from a joint at one of its ends.
struct Link<V> {
    near: usize,
    /// `None` for the ground.
    far: Option<usize>,
    strand: V,
}

impl<V: Copy> State<V> {
    fn new(math: &mut impl Arithmetic<Vector = V>, features: &Features) -> Self {
        let zero = math.zero();
        let mut whole = add_inputs(math, zero, OF_GRAPH, features.inputs.into_iter());
        let start = |&is_crossing| math.add_row(zero, OF_JOINT + usize::from(is_crossing), 1.0);
        let mut joints: Vec<V> = features.is_crossing.iter().map(start).collect();
        let mut links = Vec::with_capacity(4 * joints.len());
        for strand in &features.strands {
            let [a, b] = strand.joints.map(|joint| joint.map(usize::from));
            if a.is_none() {
                whole = add_inputs(math, whole, OF_INDEPENDENT, strand.inputs());
                continue;
            }
            let strand = add_inputs(math, zero, OF_LINK, strand.inputs());
            for (near, far) in [(a, b), (b, a)] {
                let Some(near) = near else { continue };
                joints[near] = math.add(joints[near], strand, 0.5);
                links.push(Link { near, far, strand });
            }
        }
        Self { whole, joints, links }
    }

    fn pass_messages(&mut self, math: &mut impl Arithmetic<Vector = V>, first_row: usize) {
        let [to_neighbour, to_joint, from_joints, to_whole] =
            std::array::from_fn::<_, MATRICES_PER_ROUND, _>(|index| first_row + index * WIDTH);
        let zero = math.zero();
        let said: Vec<V> =
            self.joints.iter().map(|&joint| math.add_product(zero, to_neighbour, joint)).collect();
        let mut heard = vec![zero; said.len()];
        for link in &self.links {
            let mut sum = math.add(link.strand, self.joints[link.near], 1.0);
            if let Some(far) = link.far {
                sum = math.add(sum, said[far], 1.0);
            }
            let message = math.rectify(sum);
            heard[link.near] = math.add(heard[link.near], message, 0.5);
        }
        let mut pooled = zero;
        for (joint, heard) in self.joints.iter_mut().zip(heard) {
            let sum = math.add_product(self.whole, to_joint, heard);
            let change = math.rectify(sum);
            *joint = math.add(*joint, change, 1.0);
            pooled = math.add(pooled, change, POOLING);
        }
        let sum = math.add_product(self.whole, from_joints, pooled);
        let hidden = math.rectify(sum);
        self.whole = math.add_product(self.whole, to_whole, hidden);
    }
}

#[inline(always)]
fn add_inputs<A: Arithmetic>(
    math: &mut A,
    sum: A::Vector,
    first_row: usize,
    inputs: impl Iterator<Item = Input>,
) -> A::Vector {
    inputs.fold(sum, |sum, (index, value)| math.add_row(sum, first_row + index, value))
}

#[inline(always)]
pub fn add_scaled(sum: &mut Vector, other: &Vector, factor: f32) {
    for index in 0..WIDTH {
        sum[index] += factor * other[index];
    }
}
