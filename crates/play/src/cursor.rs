//! The keyboard's place on the board.
//!
//! The lines form a grid: a row of lines across, then a row of lines down, and so on. Up and Down
//! go to the next of those rows and keep the column letter; Left and Right go along a row.

use engine::{Dot, Line, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Left,
    Right,
    Up,
    Down,
    RowStart,
    RowEnd,
    BoardStart,
    BoardEnd,
}

/// The column may lie past the end of a row of lines across, which is one shorter than the others.
/// That is how Down, Down from the right edge comes back to the right edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    row: u8,
    column: u8,
}

impl Cursor {
    pub fn on(line: Line) -> Self {
        Self { row: line.start().row() + line.end().row(), column: line.start().column() }
    }

    /// The line under the cursor, or the nearest one if the board has shrunk.
    pub fn line(self, size: Size) -> Option<Line> {
        let Self { row, column } = self.within(size);
        let end = Dot::new(column + 1 - row % 2, row.div_ceil(2))?;
        Line::between(Dot::new(column, row / 2)?, end)
    }

    /// The cursor stops at the edges.
    #[must_use]
    pub fn moved(self, size: Size, step: Move) -> Self {
        let Self { row, column } = self.within(size);
        let last_row = 2 * size.height();
        match step {
            Move::Up => Self { row: row.saturating_sub(1), ..self },
            Move::Down => Self { row: last_row.min(row + 1), ..self },
            Move::Left => Self { row, column: column.saturating_sub(1) },
            Move::Right => Self { row, column: column + 1 }.within(size),
            Move::RowStart => Self { row, column: 0 },
            Move::RowEnd => Self { row, column: size.width() }.within(size),
            Move::BoardStart => Self::default(),
            Move::BoardEnd => Self { row: last_row, column: size.width() }.within(size),
        }
    }

    /// The next wanted line in reading order, going round the board and back to this one.
    pub fn find(self, size: Size, wanted: impl Fn(Line) -> bool) -> Option<Line> {
        let (lines, current) = (rows(size).concat(), self.line(size));
        let after = lines.iter().position(|&line| Some(line) == current)? + 1;
        lines[after..].iter().chain(&lines[..after]).copied().find(|&line| wanted(line))
    }

    fn within(self, size: Size) -> Self {
        let row = self.row.min(2 * size.height());
        Self { row, column: self.column.min(size.width() - 1 + row % 2) }
    }
}

/// The board's lines, row by row of the grid.
pub fn rows(size: Size) -> Vec<Vec<Line>> {
    let row = |row: u8| size.lines().filter(|&line| Cursor::on(line).row == row).collect();
    (0..=2 * size.height()).map(row).collect()
}
