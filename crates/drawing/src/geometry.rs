//! Where things are in a drawing, and what a pointer is near.

use engine::{BoxId, Direction, Dot, Line, Size};

/// The distance between neighbouring dots. `A1` is at the origin.
pub const PITCH: i32 = 100;

/// How far from a line a pointer may be. This is less than half a box, so that a tap in the middle
/// of a box selects nothing.
const LINE_REACH: i32 = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn of_dot(dot: Dot) -> Self {
        Self { x: i32::from(dot.column()) * PITCH, y: i32::from(dot.row()) * PITCH }
    }

    /// The middle of the line.
    pub fn of_line(line: Line) -> Self {
        let (start, end) = (Self::of_dot(line.start()), Self::of_dot(line.end()));
        Self { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }
    }

    /// The middle of the box.
    pub fn of_box(id: BoxId) -> Self {
        Self::of_dot(id.corner()).moved(PITCH / 2, PITCH / 2)
    }

    #[must_use]
    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    /// Whether the two points are at most `distance` apart.
    pub fn is_within(self, distance: i32, other: Self) -> bool {
        let square = |a: i32, b: i32| (f64::from(a) - f64::from(b)).powi(2);
        square(self.x, other.x) + square(self.y, other.y) <= square(distance, 0)
    }
}

/// The part of the plane that a drawing shows: the dots and an equal margin all round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub margin: i32,
    pub width: i32,
    pub height: i32,
}

impl Frame {
    /// A margin with room for the dots alone.
    pub const TIGHT: i32 = 16;
    /// A margin with room for column letters and row numbers.
    pub const ROOMY: i32 = 44;

    pub fn new(size: Size, margin: i32) -> Self {
        let span = |boxes: u8| i32::from(boxes) * PITCH + 2 * margin;
        Self { margin, width: span(size.width()), height: span(size.height()) }
    }

    /// The value of SVG's `viewBox`.
    pub fn view_box(self) -> String {
        format!("{0} {0} {1} {2}", -self.margin, self.width, self.height)
    }
}

/// The line that a tap at this point means, drawn or not.
pub fn line_near(size: Size, point: Point) -> Option<Line> {
    let distance = |&line: &Line| {
        let middle = Point::of_line(line);
        let (x, y) = (point.x.abs_diff(middle.x), point.y.abs_diff(middle.y));
        let (along, aside) = if line.direction() == Direction::Across { (x, y) } else { (y, x) };
        // Near a dot several lines can be equally close, so the distance along each one from its
        // middle breaks the tie.
        (aside.max(along.saturating_sub(PITCH.unsigned_abs() / 2)), along)
    };
    size.lines().min_by_key(distance).filter(|line| distance(line).0 <= LINE_REACH.unsigned_abs())
}

/// The dot that is at most `reach` from this point.
pub fn dot_near(size: Size, point: Point, reach: i32) -> Option<Dot> {
    size.dots().find(|&dot| Point::of_dot(dot).is_within(reach, point))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_hit_from_nearby_and_the_middle_of_a_box_is_nothing() {
        for size in Size::all() {
            for line in size.lines() {
                for (right, down) in [(0, 0), (20, 20), (-20, 20), (0, -30), (30, 0)] {
                    assert_eq!(
                        line_near(size, Point::of_line(line).moved(right, down)),
                        Some(line)
                    );
                }
            }
            for id in size.boxes() {
                assert_eq!(line_near(size, Point::of_box(id).moved(10, -10)), None);
            }
            assert_eq!(line_near(size, Point { x: i32::MIN, y: i32::MAX }), None);
        }
    }
}
