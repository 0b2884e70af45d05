//! Master's estimates of the moments just before a review's proofs, and the lines that they doubt.

use engine::Line;

use crate::{Assessment, Fallback, Inquiry, Snapshot};

/// The time for each moment.
const ESTIMATE_MS: u32 = 150;
/// Further from the proofs than this many moments, an estimate is little better than a guess.
pub(crate) const MOMENTS: usize = 8;
/// A line is doubted if it lowers its side's prospects by this many points of a hundred.
const LEAST_DROP: u8 = 50;

/// A line that probably turned the result, although nothing is proved about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// The line that Master prefers.
    pub better: Line,
    /// How far the prospects fell, which only serves to sort doubts.
    pub drop: u8,
}

/// The answers so far, by moment.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Estimates(Vec<Option<Assessment>>);

impl Estimates {
    pub fn new(moments: usize) -> Self {
        Self(vec![None; moments])
    }

    /// The latest moment before `first_proved` that is still to be estimated.
    pub fn next(&self, first_proved: usize) -> Option<usize> {
        (0..first_proved).rev().take(MOMENTS).find(|&moment| self.0[moment].is_none())
    }

    /// Master has no estimate without the extra turn.
    pub fn inquiry(start: Snapshot) -> Option<Inquiry> {
        start.extra_turn.then(|| Inquiry::new(start, ESTIMATE_MS, Fallback::Estimate))
    }

    pub fn learn(&mut self, moment: usize, answer: Assessment) {
        self.0[moment] = Some(answer);
    }

    /// The prospects of the side to move at this moment, out of a hundred.
    pub fn prospects(&self, moment: usize) -> Option<u8> {
        Some((*self.0.get(moment)?)?.prospects?.min(100))
    }

    /// The doubt about the line `played` at this moment, which left its side these prospects.
    pub fn doubt(&self, moment: usize, played: Line, prospects: u8) -> Option<Doubt> {
        let drop = self.prospects(moment)?.checked_sub(prospects)?;
        let better = self.0[moment]?.line.filter(|&line| line != played)?;
        (drop >= LEAST_DROP).then_some(Doubt { better, drop })
    }
}
