//! Turns presses and releases of a pointer into lines.

use drawing::{PITCH, Point, dot_near, line_near};
use engine::{Dot, Line, Size};

/// A second tap this soon after the first, and near it, is the rest of a double tap.
pub const DOUBLE_TAP_MS: f64 = 400.0;
/// Near a dot the second tap could land on another line, and so draw for the other side.
const DOUBLE_TAP_REACH: i32 = PITCH / 2;

/// How far a finger may slip during a tap.
const SLIP: i32 = PITCH / 4;
/// A tap this near a dot means the dot, and not one of the lines that meet there.
const TAP_REACH: i32 = PITCH / 5;
/// How far from a dot a drag may start or end.
const DRAG_REACH: i32 = PITCH * 3 / 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct Gesture {
    /// The pointer that is down, and where it came down.
    pressed: Option<(i32, Point)>,
    last_tap: Option<(Point, f64)>,
    /// The dot that was tapped, and waits for a tap on its neighbour.
    pub chosen_dot: Option<Dot>,
}

impl Gesture {
    /// Whether a finger that comes down here may drag a line, and so must not scroll the page.
    pub fn may_drag(size: Size, at: Point) -> bool {
        dot_near(size, at, DRAG_REACH).is_some()
    }

    /// A second finger on the board makes a pinch, and then neither draws.
    pub fn press(&mut self, pointer: i32, at: Point) {
        let is_alone = self.pressed.is_none_or(|(pressed, _)| pressed == pointer);
        self.pressed = is_alone.then_some((pointer, at));
    }

    /// For a scroll, a pinch or an interruption.
    pub fn cancel(&mut self) {
        self.pressed = None;
    }

    /// The line that a release here would mean.
    pub fn aim(&self, size: Size, at: Point) -> Option<Line> {
        let from = self.pressed.map_or(at, |(_, from)| from);
        let [start, end] = [from, at].map(|point| dot_near(size, point, DRAG_REACH));
        let dragged = start.zip(end).and_then(|(start, end)| Line::between(start, end));
        let is_tap = from.is_within(SLIP, at);
        dragged.or_else(|| match dot_near(size, from, TAP_REACH) {
            Some(dot) => Line::between(self.chosen_dot?, dot).filter(|_| is_tap),
            None => {
                line_near(size, from).filter(|&line| is_tap || line_near(size, at) == Some(line))
            }
        })
    }

    /// The line that the gesture means, now that it has ended.
    pub fn release(&mut self, size: Size, pointer: i32, at: Point, ms: f64) -> Option<Line> {
        let (_, from) = self.pressed.filter(|&(pressed, _)| pressed == pointer)?;
        let (line, is_tap) = (self.aim(size, at), from.is_within(SLIP, at));
        let dot = dot_near(size, from, TAP_REACH).filter(|_| is_tap && line.is_none());
        self.pressed = None;
        if is_tap && (line.is_some() || dot.is_some()) {
            let repeats = |(place, time): (Point, f64)| {
                ms - time < DOUBLE_TAP_MS && place.is_within(DOUBLE_TAP_REACH, at)
            };
            if self.last_tap.is_some_and(repeats) && (line.is_some() || self.chosen_dot == dot) {
                return None;
            }
            self.last_tap = Some((at, ms));
        }
        // A later tap on the chosen dot lets go of it.
        self.chosen_dot = dot.filter(|_| self.chosen_dot != dot);
        line
    }

    /// The board has changed under the pointer by other means, so the next tap is a new one.
    pub fn forget_tap(&mut self) {
        self.last_tap = None;
    }
}
