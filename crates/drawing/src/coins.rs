//! The same position as strings and coins: each open box is a coin, and each free line a string
//! that ties it to its neighbour or to the edge.

use engine::Position;

use crate::{
    Point, Shape,
    picture::{spot, stroke},
};

/// A group for each line and each box, which is empty once the string is cut or the coin is won.
/// A string lies along its line until `style/coins.css` turns it across, so that it is seen to turn.
pub(crate) fn coins(position: Position) -> Vec<Vec<Shape>> {
    let mut groups = Vec::new();
    for line in position.size().lines() {
        let string = Shape::path("string", stroke(line));
        groups.push(if position.is_free(line) { vec![string] } else { Vec::new() });
    }
    for id in position.size().boxes() {
        let coin = |class| Shape::path(class, spot(Point::of_box(id)));
        let is_open = position.sides_drawn(id) < 4;
        groups.push(if is_open { vec![coin("coin-edge"), coin("coin")] } else { Vec::new() });
    }
    groups
}
