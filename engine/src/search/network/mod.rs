//! A small graph network that estimates the chance of reaching a goal, for a position and for each
//! of its cuts. It sees only strands and joints, so it serves every board and all of its images.
//!
//! `features` describes a graph, `layers` is the network's shape, and `weights` holds what it has
//! learnt. Its estimates only guide a search, and never decide a value.

pub mod features;
pub mod layers;
pub mod weights;

use features::Features;
use layers::{Arithmetic, Vector, WIDTH};
pub use weights::Network;

use super::graph::Graph;

/// An estimate takes about as long as the exact search takes for this many nodes.
pub const NODES_PER_ESTIMATE: u64 = 40;

/// The natural logarithms of the odds that the side to move reaches the goal.
pub struct Odds {
    pub position: f32,
    /// By strand id. Only the cuts that were asked about are set.
    pub cuts: [f32; 64],
}

impl Network {
    /// The odds for the graph, and for the set `cuts`.
    pub(in crate::search) fn estimate(&self, graph: &Graph, goal: i32, cuts: u64) -> Odds {
        let mut odds = Odds { position: 0.0, cuts: [0.0; 64] };
        let features = Features::of(graph, goal);
        odds.position =
            layers::run(&mut &*self, &features, cuts, |id, log_odds| odds.cuts[id] = log_odds);
        odds
    }
}

impl Arithmetic for &Network {
    type Vector = Vector;
    type Number = f32;

    #[inline(always)]
    fn zero(&mut self) -> Vector {
        [0.0; WIDTH]
    }

    #[inline(always)]
    fn add_row(&mut self, mut sum: Vector, row: usize, factor: f32) -> Vector {
        layers::add_scaled(&mut sum, &self.rows[row], factor);
        sum
    }

    #[inline(always)]
    fn add(&mut self, mut sum: Vector, other: Vector, factor: f32) -> Vector {
        layers::add_scaled(&mut sum, &other, factor);
        sum
    }

    #[inline(always)]
    fn rectify(&mut self, mut vector: Vector) -> Vector {
        for x in &mut vector {
            *x = if *x > 0.0 { *x } else { 0.0 };
        }
        vector
    }

    #[inline(always)]
    fn add_product(&mut self, mut sum: Vector, matrix: usize, vector: Vector) -> Vector {
        for (row, &factor) in self.rows[matrix..matrix + WIDTH].iter().zip(&vector) {
            layers::add_scaled(&mut sum, row, factor);
        }
        sum
    }

    #[inline(always)]
    fn dot(&mut self, row: usize, vector: Vector) -> f32 {
        self.rows[row].iter().zip(vector).map(|(a, b)| a * b).sum()
    }
}

/// Close to e to the power `x`. The standard function rounds differently from one system to the
/// next, and a search that is limited by nodes must give the same answer on all of them.
pub fn exponential(x: f32) -> f32 {
    (0..10).fold(1.0 + x.clamp(-30.0, 30.0) / 1024.0, |power, _| power * power)
}

/// The chance, from 0 to 1, that goes with the logarithm of its odds.
pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + exponential(-log_odds))
}
