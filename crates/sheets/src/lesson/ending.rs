//! What lesson 3 teaches about an ending that is all chains. `proofs.rs` checks each answer by
//! trying every line.

use engine::{BoxId, Line, Position};

/// Two chains of three boxes, of which the upper one has been opened at its left.
pub const TWO_CHAINS: &str = "3x2:11111111110000000";

/// The boxes that can be taken one after another, each with the line that takes it.
pub fn run(mut position: Position) -> Vec<(BoxId, Line)> {
    let next = || {
        let id = position.size().boxes().find(|&id| position.sides_drawn(id) == 3)?;
        let line = id.sides().into_iter().find(|&side| position.is_free(side))?;
        position = position.with(line);
        Some((id, line))
    };
    std::iter::from_fn(next).collect()
}

/// The boxes of the shortest chain.
pub fn smallest_gift(position: Position) -> Vec<BoxId> {
    let chains = position.chains().into_iter().map(|chain| chain.boxes().to_vec());
    chains.min_by_key(Vec::len).unwrap_or_default()
}

/// Taking an opened chain but for its last two boxes, when one other long chain is left.
pub struct Decline {
    pub taken: Vec<BoxId>,
    pub left: Vec<BoxId>,
    /// The lines that take boxes, and then the one at the chain's far end.
    pub lines: Vec<Line>,
    /// Your boxes and the opponent's at the end of the game.
    pub score: [usize; 2],
    /// The same if you take the whole chain.
    pub greedy_score: [usize; 2],
}

impl Decline {
    pub fn of(position: Position) -> Self {
        let (mut taken, mut lines): (Vec<_>, Vec<_>) = run(position).into_iter().unzip();
        let (length, all) = (taken.len(), position.open_boxes());
        let left = taken.split_off(length.saturating_sub(2));
        // The line between the last two boxes stays free.
        let far_end = lines.pop();
        lines.truncate(taken.len());
        lines.extend(far_end);
        let score = [all - left.len(), left.len()];
        Self { taken, left, lines, score, greedy_score: [length, all - length] }
    }
}
