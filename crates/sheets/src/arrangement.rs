//! Where the grids go: the columns and rows that make them largest.

use drawing::{Frame, PITCH, Picture, Point, Shape};

use crate::{Rect, Sheet, paper::MM};

/// The gap between neighbouring grids, which has room for a dashed line to cut along.
pub(crate) const GAP: i32 = 8 * MM;
/// The room around the outer dots' centres. It is the radius of the largest dot, so none is cut
/// off.
const RIM: i32 = 2 * MM;
/// Between a grid and its caption.
const CAPTION_GAP: i32 = 4 * MM;
/// The least distance between the dots of neighbouring grids, in hundredths of a box. If it were
/// about one box, the two would look like one grid.
const APART: i32 = 140;

/// A board on a page.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub picture: Picture,
    /// The distance between neighbouring dots, across and down alike.
    pub pitch: i32,
    /// All of the drawing, with its coordinates.
    pub bounds: Rect,
    /// The room under the grid for a score box or some text. Its height is 0 if there is neither.
    pub caption: Rect,
}

impl Grid {
    /// Where dot `A1` is.
    pub(crate) fn origin(&self) -> Point {
        let inset = RIM + lead(&self.picture) * self.pitch / PITCH;
        Point { x: self.bounds.x + inset, y: self.bounds.y + inset }
    }

    /// The largest grid that fits the cell above a caption of this height, in the cell's middle.
    /// The cell is one of a table with this many columns and rows.
    fn fit(picture: &Picture, cell: Rect, [columns, rows]: [i32; 2], caption_height: i32) -> Self {
        let size = picture.size();
        let [across, down] =
            [size.width(), size.height()].map(|boxes| i32::from(boxes) * PITCH + lead(picture));
        let below = if caption_height > 0 { CAPTION_GAP + caption_height } else { 0 };
        let most = |room: i32, span: i32| (room - 2 * RIM) * PITCH / span;
        let apart = |count: i32, room: i32, boxes: u8| match count {
            1 => i32::MAX,
            _ => (room + GAP) * PITCH / (i32::from(boxes) * PITCH + APART),
        };
        let pitch = most(cell.width, across)
            .min(most(cell.height - below, down))
            .min(apart(columns, cell.width, size.width()))
            .min(apart(rows, cell.height, size.height()));
        let [width, height] = [across, down].map(|span| span * pitch / PITCH + 2 * RIM);
        let mut bounds = cell.centred(width, height + below);
        let under = bounds.cut_bottom(below).cut_bottom(caption_height);
        let caption = Rect { x: cell.x, width: cell.width, ..under };
        Self { picture: picture.clone(), pitch, bounds, caption }
    }
}

/// The room above and left of the dots, in the drawing's own units.
fn lead(picture: &Picture) -> i32 {
    if picture.coordinates { Frame::ROOMY } else { 0 }
}

impl Sheet {
    /// Divides the free room into `cells` equal cells, and puts one picture in each until none is
    /// left.
    /// `caption` gives the height of a caption of some width, or `None` if that is too narrow.
    pub(crate) fn arrange(
        &mut self,
        pictures: &[Picture],
        cells: usize,
        caption: &dyn Fn(i32) -> Option<i32>,
    ) {
        let (room, cells) = (self.free, cells as i32);
        let tables = (1..=cells).filter(|columns| cells % columns == 0).map(|c| [c, cells / c]);
        let fitted = tables.filter_map(|table| {
            let height = caption(room.cell(table, GAP, 0).width)?;
            let places = pictures.iter().zip(0..);
            let fit =
                |(picture, index)| Grid::fit(picture, room.cell(table, GAP, index), table, height);
            Some((table, places.map(fit).collect::<Vec<_>>()))
        });
        let best = fitted.max_by_key(|(_, grids)| grids.iter().map(|grid| grid.pitch).min());
        if let Some((table, grids)) = best {
            self.grids = grids;
            self.cutting_lines(room, table, GAP);
        }
    }

    /// Draws dashed lines to cut along, which also keep neighbouring grids from looking like one.
    pub(crate) fn cutting_lines(
        &mut self,
        room: Rect,
        table @ [columns, rows]: [i32; 2],
        gap: i32,
    ) {
        for column in 1..columns {
            let x = room.cell(table, gap, column).x - gap / 2;
            self.shapes.push(Shape::path("cut", format!("M{x} {}v{}", room.y, room.height)));
        }
        for row in 1..rows {
            let y = room.cell(table, gap, row * columns).y - gap / 2;
            self.shapes.push(Shape::path("cut", format!("M{} {y}h{}", room.x, room.width)));
        }
    }
}
