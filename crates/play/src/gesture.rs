//! Turns presses and releases of a pointer into lines.

use drawing::{PITCH, Point, dot_near, line_near};
use engine::{Line, Size};

/// A second tap this soon and this near is the rest of a double tap. Near a dot it could land on
/// another line, and so draw for the other side.
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_REACH: i32 = PITCH / 2;

/// How far a finger may slip during a tap.
const SLIP: i32 = PITCH / 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Gesture {
    /// The pointer that is down, and where it came down.
    pressed: Option<(i32, Point)>,
    last_tap: Option<(Point, f64)>,
}

impl Gesture {
    pub fn press(&mut self, pointer: i32, at: Point) {
        self.pressed = Some((pointer, at));
    }

    /// For a scroll, a pinch or an interruption.
    pub fn cancel(&mut self) {
        self.pressed = None;
    }

    /// The line that a release here would mean.
    pub fn aim(&self, size: Size, at: Point) -> Option<Line> {
        let Some((_, from)) = self.pressed else { return line_near(size, at) };
        let dragged = || Line::between(dot_near(size, from)?, dot_near(size, at)?);
        let tapped = || {
            let line = line_near(size, from)?;
            (from.is_within(SLIP, at) || line_near(size, at) == Some(line)).then_some(line)
        };
        dragged().or_else(tapped)
    }

    /// The line that the gesture means, now that it has ended.
    pub fn release(&mut self, size: Size, pointer: i32, at: Point, ms: f64) -> Option<Line> {
        let (_, from) = self.pressed.filter(|&(pressed, _)| pressed == pointer)?;
        let line = self.aim(size, at);
        self.pressed = None;
        if from.is_within(SLIP, at) && line.is_some() {
            let repeats = |(place, time): (Point, f64)| {
                ms - time < DOUBLE_TAP_MS && place.is_within(DOUBLE_TAP_REACH, at)
            };
            if self.last_tap.is_some_and(repeats) {
                return None;
            }
            self.last_tap = Some((at, ms));
        }
        line
    }

    /// The board has changed under the pointer by other means, so the next tap is a new one.
    pub fn forget_tap(&mut self) {
        self.last_tap = None;
    }
}
