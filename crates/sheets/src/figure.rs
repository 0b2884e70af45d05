//! The small pictures of rules, examples and tasks.

use drawing::{Cue, PITCH, Picture, Point, Shape};
use engine::{BoxId, Line, Position, Size};

use crate::{Layer, Rect, Sheet, paper::MM, sign::Sign};

/// The room around the outer dots' centres.
const RIM: i32 = 15;

/// A board, with what is written in its boxes.
#[derive(Clone)]
pub(crate) struct Figure {
    pub picture: Picture,
    marks: Vec<Shape>,
}

/// One of this crate's own positions, which its tests have read before.
pub(crate) fn position(text: &str) -> Position {
    let position = text.parse();
    debug_assert!(position.is_ok(), "{text} is no position");
    position.unwrap_or(Position::empty(Size::default()))
}

impl Figure {
    pub fn of(position: Position) -> Self {
        Self { picture: Picture::of_position(position), marks: Vec::new() }
    }

    /// Dashes show the lines that are to be drawn.
    pub fn dashed(mut self, lines: impl IntoIterator<Item = Line>) -> Self {
        self.picture.cues.extend(lines.into_iter().map(|line| (line, Cue::Hint)));
        self
    }

    pub fn signed(mut self, boxes: impl IntoIterator<Item = BoxId>, sign: Sign) -> Self {
        self.marks.extend(boxes.into_iter().map(|id| sign.shape(Point::of_box(id), 24)));
        self
    }

    pub fn written(mut self, id: BoxId, text: &str) -> Self {
        let size = if text.chars().count() > 2 { 42 } else { 56 };
        self.marks.push(Shape::text("mark", Point::of_box(id), text).with("font-size", Some(size)));
        self
    }

    /// How far apart the dots are when the figure is as large as `place` allows.
    pub fn pitch_in(&self, place: Rect) -> i32 {
        let fit = |room: i32, boxes: u8| (room - 2 * RIM) / i32::from(boxes);
        let size = self.picture.size();
        fit(place.width, size.width()).min(fit(place.height, size.height()))
    }
}

impl Sheet {
    /// Draws the figure in the middle of `place`, with its dots at most `most` apart.
    pub(crate) fn figure(&mut self, figure: &Figure, place: Rect, most: i32) {
        let size = figure.picture.size();
        let [across, down] = [size.width(), size.height()].map(i32::from);
        let pitch = figure.pitch_in(place).min(most).max(1);
        let Rect { x, y, .. } = place.centred(across * pitch, down * pitch);
        // A small figure needs heavier dots and lines than a grid does, to survive a photocopier.
        let capped = |share: i32, most: i32| share.min(most * PITCH / pitch);
        let mut shapes = figure.picture.shapes();
        shapes.retain(|shape| !shape.class.starts_with("box") && shape.class != "squares");
        shapes.extend_from_slice(&figure.marks);
        self.figures.push(Layer {
            origin: Point { x, y },
            scale: pitch,
            dot_width: capped(24, if self.large { 2 * RIM } else { 24 }),
            font_size: capped(60, if self.large { 10 * MM } else { 6 * MM }),
            shapes,
        });
    }
}
