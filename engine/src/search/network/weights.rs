//! The network's weights, and their file: a little-endian 16-bit integer for each, row by row.

use std::sync::LazyLock;

use super::layers::{ROWS, Vector, WIDTH};

/// The file counts in steps of one over this.
const STEPS: f32 = 512.0;

/// The weights of Master's learnt evaluation.
#[derive(Clone)]
pub struct Network {
    pub(in crate::search) rows: Vec<Vector>,
}

impl Network {
    /// The weights that Master plays with. A network of another shape does not compile with them.
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let bytes: &[u8; 2 * ROWS * WIDTH] = include_bytes!("weights.bin");
            let weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
            let weights: Vec<f32> = weights.map(|weight| f32::from(weight) / STEPS).collect();
            Network { rows: weights.as_chunks::<WIDTH>().0.to_vec() }
        });
        &NETWORK
    }

    #[cfg(feature = "training")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.as_flattened().iter();
        weights.flat_map(|weight| ((weight * STEPS).round() as i16).to_le_bytes()).collect()
    }
}
