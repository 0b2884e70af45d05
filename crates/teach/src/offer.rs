//! The boxes that a player could take in one turn.

use engine::{Line, Position};

/// A line that closes a box, if there is one.
pub fn capture(position: Position) -> Option<Line> {
    position.free_lines().find(|&line| position.closes(line) > 0)
}

/// The position once every box on offer is taken.
pub fn take_all(mut position: Position) -> Position {
    while let Some(line) = capture(position) {
        position = position.with(line);
    }
    position
}

pub fn on_offer(position: Position) -> usize {
    position.open_boxes() - take_all(position).open_boxes()
}

/// How many boxes the other side could take after this line.
pub fn gift(position: Position, line: Line) -> usize {
    on_offer(position.with(line))
}

/// Whether the line leaves the last two boxes of a chain, or four of a loop, as pairs.
pub fn declines(position: Position, line: Line) -> bool {
    let after = position.with(line);
    let pairs = after.free_lines().filter(|&line| after.closes(line) == 2).count();
    position.closes(line) == 0
        && position.offers(line) > 0
        && pairs > 0
        && on_offer(position) == 2 * pairs
        && on_offer(after) == 2 * pairs
}

/// Whether the side to move, taking boxes, comes to a choice between the rest and control.
pub fn can_decline(position: Position) -> bool {
    let opens_next = |line| position.closes(line) == 1 && position.offers(line) == 1;
    position.free_lines().any(|line| {
        // Of three boxes between two open ends, the last two are a pair already.
        let after = position.with(line);
        opens_next(line)
            && !after.free_lines().any(|next| after.closes(next) == 2 && position.closes(next) < 2)
    })
}

/// Low for the lines that an untaught player thinks of first: take, else play safe, else give least.
pub fn oddness(position: Position, line: Line) -> usize {
    if position.closes(line) > 0 { 0 } else { 1 + gift(position, line) }
}
