//! The proved result after each line, as bars: up for the first side, down for the second. Where
//! nothing is proved the graph is empty.

use analysis::Review;
use drawing::{Point, Shape};

pub const GRAPH_VIEW_BOX: &str = "0 -60 600 120";
const WIDTH: i32 = 600;
/// The tallest bar, which leaves room for the mark of a mistake.
const REACH: i32 = 38;
/// The tallest bar stands for at least this lead, so that a close game does not look like a rout.
const LEAST_SCALE: i32 = 5;

/// Of the mistakes, only those at the moments in `marked` get a mark.
pub fn graph(review: &Review, shown: usize, marked: &[usize]) -> Vec<Shape> {
    let moments = review.lines() + 1;
    let left = |moment: usize| moment as i32 * WIDTH / moments as i32;
    let margin =
        |moment| review.outlook(moment).map(|[one, two]| (moment, one as i32 - two as i32));
    let margins: Vec<(usize, i32)> = (0..moments).filter_map(margin).collect();
    let scale = margins.iter().fold(LEAST_SCALE, |scale, it| scale.max(it.1.abs()));
    let (x, width) = (left(shown), left(shown + 1) - left(shown));
    let mut shapes = vec![
        Shape::path("graph-cursor", format!("M{x} -60h{width}v120h-{width}z")),
        Shape::path("graph-axis", format!("M0 0h{WIDTH}")),
    ];
    for (moment, margin) in margins {
        let (x, width) = (left(moment) + 1, left(moment + 1) - left(moment) - 2);
        let (y, height) = match margin {
            0 => (-3, 6),
            margin => (0, -margin * (REACH - 4) / scale - 4 * margin.signum()),
        };
        let side = (y == 0).then_some(if height < 0 { "1" } else { "2" });
        let bar = Shape::path("graph-proven", format!("M{x} {y}h{width}v{height}h-{width}z"));
        shapes.push(bar.with("data-side", side));
        if marked.contains(&moment) && review.mistake(moment).is_some() {
            let y = y + height + 12 * height.signum();
            shapes.push(Shape::text("graph-mistake", Point { x: x + width / 2, y }, "?"));
        }
    }
    shapes
}
