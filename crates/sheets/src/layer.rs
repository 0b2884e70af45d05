//! A sheet as plain shapes, from which both the SVG and the PDF are written.

use drawing::{PITCH, Point, Shape};

use crate::{Grid, Sheet};

/// Shapes that share an origin and a scale.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// On the sheet, in tenths of a millimetre.
    pub origin: Point,
    /// The length on paper of 100 of the layer's units, in tenths of a millimetre.
    pub scale: i32,
    /// The width of a dot, and the size of text without a size of its own.
    pub dot_width: i32,
    pub font_size: i32,
    pub shapes: Vec<Shape>,
}

impl Sheet {
    /// One layer for everything except the boards, then one for each figure and each grid.
    pub fn layers(&self) -> impl Iterator<Item = Layer> {
        let (origin, shapes) = (Point { x: 0, y: 0 }, self.shapes.clone());
        let page = Layer { origin, scale: 100, dot_width: 0, font_size: 0, shapes };
        [page]
            .into_iter()
            .chain(self.figures.clone())
            .chain(self.grids.iter().map(|grid| self.layer(grid)))
    }

    pub(crate) fn layer(&self, grid: &Grid) -> Layer {
        // Dots and figures grow with the boxes, but only so far: a child writes beside them.
        let capped = |share: i32, most: i32| share.min(most * PITCH / grid.pitch.max(1));
        let (dot_width, font_size) = match self.large {
            true => (capped(20, 40), capped(54, 160)),
            false => (capped(15, 30), capped(39, 100)),
        };
        // Three digits must leave room for the lines beside them.
        let is_wide =
            grid.picture.numbers.as_ref().is_some_and(|it| it.values().iter().any(|&n| n > 99));
        let font_size = if is_wide { font_size.min(42) } else { font_size };
        let (origin, scale, shapes) = (grid.origin(), grid.pitch, grid.picture.shapes());
        Layer { origin, scale, dot_width, font_size, shapes }
    }
}
