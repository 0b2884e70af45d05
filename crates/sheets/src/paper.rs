//! The paper. Every length in this crate is in tenths of a millimetre.

use drawing::{Point, Shape};

pub const MM: i32 = 10;

/// A4's width and US Letter's height, so that one sheet fits both papers at its true size.
const SHORT_SIDE: i32 = 210 * MM;
const LONG_SIDE: i32 = 279 * MM;
/// Office printers cannot print up to the edge, but they all come closer to it than this.
const MARGIN: i32 = 10 * MM;

/// The paper of a PDF. A sheet lies in the middle of either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// Its width and height, in tenths of a millimetre.
    pub fn size(self, orientation: Orientation) -> [i32; 2] {
        let [short, long] = if self == Self::A4 { [2100, 2970] } else { [2159, 2794] };
        if orientation == Orientation::Portrait { [short, long] } else { [long, short] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Portrait,
    Landscape,
}

impl Orientation {
    pub fn paper(self) -> Rect {
        match self {
            Self::Portrait => Rect { x: 0, y: 0, width: SHORT_SIDE, height: LONG_SIDE },
            Self::Landscape => Rect { x: 0, y: 0, width: LONG_SIDE, height: SHORT_SIDE },
        }
    }

    /// What lies inside the margins.
    pub fn printable(self) -> Rect {
        self.paper().inset(MARGIN)
    }
}

/// A part of the page, in tenths of a millimetre from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) fn centre(self) -> Point {
        Point { x: self.x + self.width / 2, y: self.y + self.height / 2 }
    }

    pub(crate) fn inset(self, by: i32) -> Self {
        self.centred(self.width - 2 * by, self.height - 2 * by)
    }

    /// A rectangle of this size with the same centre.
    pub(crate) fn centred(self, width: i32, height: i32) -> Self {
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Self { x, y, width, height }
    }

    /// Cuts a strip off the top, and returns it.
    pub(crate) fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self { height, ..*self };
        (self.y, self.height) = (self.y + height, self.height - height);
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: i32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub(crate) fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self { width, ..*self };
        (self.x, self.width) = (self.x + width, self.width - width);
        strip
    }

    /// One of the equal cells of a table, counted row by row, with `gap` between neighbours.
    pub(crate) fn cell(self, [columns, rows]: [i32; 2], gap: i32, index: i32) -> Self {
        let (across, down) = ((self.width + gap) / columns, (self.height + gap) / rows);
        let (x, y) = (self.x + index % columns * across, self.y + index / columns * down);
        Self { x, y, width: across - gap, height: down - gap }
    }

    pub(crate) fn outline(self, class: &'static str) -> Shape {
        let Self { x, y, width, height } = self;
        Shape::path(class, format!("M{x} {y}h{width}v{height}h-{width}z"))
    }

    /// An outline with round corners, which cannot be taken for a box of the game.
    pub(crate) fn rounded(self) -> Shape {
        let Self { x, y, width, height } = self.inset(2 * MM);
        let corners =
            ["11 0 20 9 20 20", "0 11 -9 20 -20 20", "-11 0 -20 -9 -20 -20", "0 -11 9 -20 20 -20"];
        let sides = [("h", width), ("v", height), ("h", -width), ("v", -height)];
        let mut path = format!("M{x} {}", y - 2 * MM);
        for ((way, length), corner) in sides.into_iter().zip(corners) {
            path += &format!("{way}{length}c{corner}");
        }
        Shape::path("rule", path)
    }

    /// The lower edge, as a line to write on.
    pub(crate) fn underline(self) -> Shape {
        Shape::path("rule", format!("M{} {}h{}", self.x, self.bottom(), self.width))
    }
}

/// The path of a circle.
pub(crate) fn circle(Point { x, y }: Point, r: i32) -> String {
    // Four cubic curves whose handles have this length make a circle.
    let k = r * 5523 / 10_000;
    let quarters = [[k, 0, r, r - k, r, r], [0, k, k - r, r, -r, r]];
    let mut path = format!("M{x} {}c", y - r);
    for sign in [1, -1] {
        path.extend(quarters.as_flattened().iter().map(|length| format!(" {}", sign * length)));
    }
    path
}
