//! The trick: leaving the last boxes of a chain or a loop to the other side.

use engine::{BoxId, Chain, Line, Position};

use crate::{
    Fallback, Inquiry, Snapshot, boxes_on_offer,
    offer::{declined_boxes, take_all},
};

/// A proof must not hold up the computer's next line for long.
const PROOF_MS: u32 = 400;

/// A line that declines, under the usual rules. Taking the boxes and leaving them lead to the same
/// position, and differ only in who gets them and must then move. So one proof settles both.
#[derive(Clone, Debug, PartialEq)]
pub struct Decline {
    /// The boxes that are left: two of a chain or four of a loop, and any other pair on offer.
    pub boxes: Vec<BoxId>,
    /// The position once they are taken.
    pub rest: Position,
}

impl Decline {
    /// `None` also for the last boxes of the board, since whoever takes those has nothing to fear.
    pub fn of(position: Position, line: Line) -> Option<Self> {
        declined_boxes(position, line)?;
        let rest = take_all(position);
        (!rest.is_finished()).then(|| Self { boxes: boxes_on_offer(position), rest })
    }

    pub fn inquiry(&self) -> Inquiry {
        Inquiry::new(Snapshot::new(self.rest, [0, 0]), PROOF_MS, Fallback::Nothing)
    }

    /// How many more boxes best play brings after taking everything, and after declining.
    /// `value` is the answer to [`Decline::inquiry`].
    pub fn boxes_to_come(&self, value: i32) -> [usize; 2] {
        let open = self.rest.open_boxes();
        let movers = (open.saturating_add_signed(value as isize) / 2).min(open);
        [self.boxes.len() + movers, open - movers]
    }
}

/// What a line opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    LongChain,
    Loop,
    /// The player may choose which.
    Either,
}

impl Opened {
    /// What the side to move must open in a position with no box on offer. `None` if a safe line
    /// or a short chain is a way out.
    pub fn by_force(position: Position) -> Option<Self> {
        let chains = position.chains();
        if position.safe_lines().next().is_some() || chains.iter().any(|it| it.boxes().len() < 3) {
            return None;
        }
        match (chains.iter().any(Chain::is_long), chains.iter().any(Chain::is_loop)) {
            (true, true) => Some(Self::Either),
            (true, false) => Some(Self::LongChain),
            (false, true) => Some(Self::Loop),
            (false, false) => None,
        }
    }
}
