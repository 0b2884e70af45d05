use engine::Line;

use crate::{Assessment, Fallback, Inquiry, Snapshot, assess::line_value, snapshot::final_score};

/// The time for the position itself, whose proof names a best line and speeds up the others.
const BEST_MS: u32 = 2000;
/// The time of a quick round over all lines, and of a second one over those still unknown.
const ROUNDS_MS: [u32; 2] = [1000, 3000];
/// Thinking longer doubles these times, up to this many times the usual.
const MOST_EFFORT: u32 = 8;

/// The value of each free line, as far as a few seconds prove it.
#[derive(Clone, Debug, PartialEq)]
pub struct LineValues {
    start: Snapshot,
    values: Vec<(Line, Option<i32>)>,
    /// The position's own assessment, which comes first.
    whole: Option<Assessment>,
    round: usize,
    /// The index in `values` of the line to search next.
    next: usize,
    /// What is left of this round's time.
    ms: u32,
    effort: u32,
}

impl LineValues {
    pub fn new(start: Snapshot) -> Self {
        let values = start.position.free_lines().map(|line| (line, None)).collect();
        Self { start, values, whole: None, round: 0, next: 0, ms: ROUNDS_MS[0], effort: 1 }
    }

    pub fn start(&self) -> Snapshot {
        self.start
    }

    /// Whether the search has run out of time with lines still unknown.
    pub fn can_think_longer(&self) -> bool {
        self.inquiry().is_none() && self.first_unknown(0) < self.values.len()
    }

    /// Keeps what is proved, and gives the rest more time.
    pub fn think_longer(&mut self) {
        self.effort = (2 * self.effort).min(MOST_EFFORT);
        self.whole = self.whole.filter(|whole| whole.value.is_some());
        (self.round, self.ms, self.next) = (1, self.effort * ROUNDS_MS[1], self.first_unknown(0));
    }

    /// Each free line, with the margin over the open boxes that it can force.
    pub fn values(&self) -> &[(Line, Option<i32>)] {
        &self.values
    }

    /// The value of a best line, if it is proven that no unknown line is better.
    pub fn best(&self) -> Option<i32> {
        let highest = || self.values.iter().try_fold(i32::MIN, |best, it| Some(best.max(it.1?)));
        self.whole?.value.or_else(highest)
    }

    /// The final scores of players one and two after a line of this value.
    pub fn final_score(&self, value: i32) -> [usize; 2] {
        final_score(&self.start.game(), value)
    }

    /// What must be searched next.
    pub fn inquiry(&self) -> Option<Inquiry> {
        let (line, _) = self.values.get(self.next)?;
        if self.whole.is_none() {
            return Some(Inquiry::new(self.start, self.effort * BEST_MS, Fallback::Nothing));
        }
        let unknown = self.values[self.next..].iter().filter(|(_, value)| value.is_none()).count();
        // Early proofs fill the table for the later ones, so they get a larger share.
        let ms = (self.ms / unknown.div_ceil(3).max(1) as u32).max(1);
        let start = self.start.with_position(self.start.position.with(*line));
        Some(Inquiry::new(start, ms, Fallback::Nothing))
    }

    /// Takes the answer to [`LineValues::inquiry`]. An answer to an earlier inquiry is dropped.
    pub fn learn(&mut self, inquiry: &Inquiry, assessment: Assessment) {
        if self.inquiry().as_ref() != Some(inquiry) {
            return;
        }
        if self.whole.is_none() {
            for (line, value) in &mut self.values {
                *value = value.or(assessment.value.filter(|_| assessment.line == Some(*line)));
            }
            (self.whole, self.next) = (Some(assessment), self.first_unknown(0));
            return;
        }
        let (line, value) = &mut self.values[self.next];
        *value = assessment.value.map(|rest| line_value(&self.start, *line, rest));
        self.ms = self.ms.saturating_sub(assessment.ms);
        self.next = self.first_unknown(self.next + 1);
        if let (None, Some(&ms)) = (self.values.get(self.next), ROUNDS_MS.get(self.round + 1)) {
            (self.round, self.ms, self.next) = (self.round + 1, ms, self.first_unknown(0));
        }
    }

    fn first_unknown(&self, from: usize) -> usize {
        (from..self.values.len()).find(|&i| self.values[i].1.is_none()).unwrap_or(self.values.len())
    }
}
