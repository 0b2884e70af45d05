//! Mouse, touch and pen on the board, and clicks that come from none of them.

use drawing::Point;
use engine::Line;
use leptos::{
    ev::{MouseEvent, PointerEvent, TouchEvent},
    prelude::*,
};
use play::gesture::Gesture;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{Shared, frame};

/// A click this soon after a release belongs to it.
const CLICK_AFTER_RELEASE_MS: f64 = 1_000.0;

#[derive(Clone, Copy)]
pub struct Pointer {
    shared: Shared,
    gesture: StoredValue<Gesture>,
    released_at: StoredValue<Option<f64>>,
}

impl Pointer {
    pub fn new(shared: Shared) -> Self {
        let gesture = StoredValue::new(Gesture::default());
        let lines = Memo::new(move |_| shared.view.read().picture.line_owners.len());
        // After Undo or New game, a quick tap on the same line is meant.
        Effect::new(move |earlier: Option<usize>| {
            let steps = lines.get();
            if earlier.is_some_and(|earlier| steps < earlier) {
                gesture.update_value(Gesture::forget_tap);
            }
            gesture.write_value().chosen_dot = None;
            shared.chosen_dot.set(None);
            steps
        });
        Self { shared, gesture, released_at: StoredValue::new(None) }
    }

    pub fn press(self, event: &PointerEvent) {
        // A press in the computer's turn must not count later. The pointer need not be the primary
        // one, which may be a hand that holds the tablet.
        let is_plain = event.button() == 0 && !self.shared.view.read_untracked().allowed.is_empty();
        match self.point(event).filter(|_| is_plain) {
            Some(at) => self.gesture.update_value(|gesture| gesture.press(event.pointer_id(), at)),
            None => self.cancel(),
        }
    }

    pub fn hover(self, event: &PointerEvent) {
        let size = self.shared.size.get_untracked();
        let aimed = self.point(event).and_then(|at| self.gesture.get_value().aim(size, at));
        self.shared.aimed.set(aimed);
    }

    pub fn release(self, event: &PointerEvent) {
        let (size, ms) = (self.shared.size.get_untracked(), event.time_stamp());
        self.released_at.set_value(Some(ms));
        self.shared.aimed.set(None);
        let line = self
            .point(event)
            .and_then(|at| self.gesture.write_value().release(size, event.pointer_id(), at, ms));
        self.shared.chosen_dot.set(self.gesture.get_value().chosen_dot);
        let line = line.filter(|line| self.shared.view.read_untracked().allowed.contains(line));
        if let Some(line) = line {
            self.shared.on_line.run(line);
        }
    }

    /// Keeps a drag from a dot from scrolling the page. `touch-action` on the dots cannot do that,
    /// since a browser moves a touch to the nearest element that can be tapped, which is a line.
    pub fn touch(self, event: &TouchEvent) {
        let touches = event.target_touches();
        let finger = touches.get(0).filter(|_| touches.length() == 1 && event.cancelable());
        let at = finger.and_then(|finger| self.place(finger.client_x(), finger.client_y()));
        if at.is_some_and(|at| Gesture::may_drag(self.shared.size.get_untracked(), at)) {
            event.prevent_default();
        }
    }

    pub fn cancel(self) {
        self.gesture.update_value(Gesture::cancel);
        self.shared.aimed.set(None);
    }

    /// A screen reader, a switch or voice control clicks a cell without any pointer.
    pub fn click(self, event: &MouseEvent) {
        let released_at = self.released_at.write_value().take();
        let is_recent = |ms: f64| event.time_stamp() - ms < CLICK_AFTER_RELEASE_MS;
        if event.detail() > 0 && released_at.is_some_and(is_recent) {
            return;
        }
        if let Some(line) = line_of(event) {
            self.shared.on_line.run(line);
        }
    }

    /// Where the event is in the drawing. A pointer that a screen reader stands in for may have no
    /// place of its own; it is then on the middle of its cell.
    fn point(self, event: &MouseEvent) -> Option<Point> {
        if (event.client_x(), event.client_y()) == (0, 0) {
            return line_of(event).map(Point::of_line);
        }
        self.place(event.client_x(), event.client_y())
    }

    fn place(self, x: i32, y: i32) -> Option<Point> {
        let bounds = self.shared.element.get_untracked()?.get_bounding_client_rect();
        let frame = frame(self.shared.size.get_untracked());
        let scale = f64::from(frame.width) / bounds.width();
        let along = |client: i32, edge: f64| {
            ((f64::from(client) - edge) * scale - f64::from(frame.margin)) as i32
        };
        Some(Point { x: along(x, bounds.left()), y: along(y, bounds.top()) })
    }
}

fn line_of(event: &MouseEvent) -> Option<Line> {
    event.target()?.dyn_ref::<Element>()?.get_attribute("data-line")?.parse().ok()
}
