use engine::{Dot, Line, Position, Size};

/// One text for a position and all its turned and mirrored copies.
pub fn canonical(position: Position) -> String {
    (0..8)
        .filter_map(|way| copy(position, way))
        .map(|copy| copy.to_string())
        .min()
        .unwrap_or_default()
}

/// The bits of `way` mirror left to right, mirror top to bottom, and swap rows with columns.
fn copy(position: Position, way: u8) -> Option<Position> {
    let (width, height) = (position.size().width(), position.size().height());
    let swap = |column, row| if way & 4 == 0 { (column, row) } else { (row, column) };
    let moved = |dot: Dot| {
        let column = if way & 1 == 0 { dot.column() } else { width - dot.column() };
        let row = if way & 2 == 0 { dot.row() } else { height - dot.row() };
        let (column, row) = swap(column, row);
        Dot::new(column, row)
    };
    let (columns, rows) = swap(width, height);
    let mut drawn = position.size().lines().filter(|&line| position.is_drawn(line));
    drawn.try_fold(Position::empty(Size::new(columns, rows)?), |copy, line| {
        Some(copy.with(Line::between(moved(line.start())?, moved(line.end())?)?))
    })
}
