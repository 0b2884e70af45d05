//! The signs that tell players apart on paper. A photocopy has no colours, and two children may
//! have the same initial.

use drawing::{Point, Shape};
use engine::{Mover, Seat};
use locales::Language;

use crate::paper::circle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Circle,
    Triangle,
    Cross,
    Diamond,
}

impl Sign {
    /// The two of a team share a sign.
    pub fn of(seat: Seat) -> Self {
        [Self::Circle, Self::Triangle, Self::Cross, Self::Diamond][seat.side()]
    }

    /// What the side with this sign is called.
    pub fn name(self, lang: Language) -> &'static str {
        match self {
            Self::Circle => lang.sheet_circles(),
            Self::Triangle => lang.sheet_triangles(),
            Self::Cross => lang.sheet_crosses(),
            Self::Diamond => lang.sheet_diamonds(),
        }
    }

    /// The sign, reaching `r` from its centre.
    pub fn shape(self, centre @ Point { x, y }: Point, r: i32) -> Shape {
        let (wide, top) = (2 * r, y - r);
        let path = match self {
            Self::Circle => circle(centre, r),
            Self::Triangle => format!("M{x} {top}l{r} {}h-{wide}z", wide * 9 / 10),
            Self::Cross => format!("M{} {top}l{wide} {wide}M{} {top}l-{wide} {wide}", x - r, x + r),
            Self::Diamond => format!("M{x} {top}l{r} {r}l-{r} {r}l-{r} -{r}z"),
        };
        Shape::path("sign", path).with("stroke-width", Some(r / 4))
    }
}
