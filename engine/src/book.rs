use std::{collections::BTreeMap, error::Error, fmt};

use crate::{Game, Line, Position, Size, symmetry::Image};

const HEADER: &[u8] = b"pipo book 1\n";
/// Boards of up to this many lines have a best line for every opening.
const SMALL_BOARD_LINES: usize = 32;
/// The lines of 4×4, which is the largest board that a book can hold.
const MOST_LINES: usize = 40;

/// Lines for openings under the usual rules: best ones on boards of up to 32 lines, and on 4×4
/// ones that do not lose. An entry serves every turned and mirrored image of its position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// By board and set of drawn lines, each in its least image: the index of the line to draw.
    lines: BTreeMap<(Size, u64), u8>,
}

/// The bytes are no book, or a damaged one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookError;

impl fmt::Display for BookError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the book is damaged, or of another version")
    }
}

impl Error for BookError {}

impl Book {
    /// On 4×4 the book has the positions with up to this many lines drawn. After that the search
    /// finds a line that does not lose.
    pub const DEPTH_ON_4X4: usize = 8;

    /// Whether a book may hold this game's position: one under the usual rules on a small board, or
    /// early on 4×4.
    pub fn may_serve(game: &Game) -> bool {
        let (size, free) = (game.size(), game.position().free_lines().count());
        let is_early_on_4x4 =
            size.line_count() == MOST_LINES && free + Self::DEPTH_ON_4X4 >= MOST_LINES;
        (Self::has_best_lines(size) || is_early_on_4x4)
            && game.rules().extra_turn
            && game.numbers().is_none()
    }

    pub(crate) fn has_best_lines(size: Size) -> bool {
        size.line_count() <= SMALL_BOARD_LINES
    }

    /// Notes the line for the position, unless the line is not free or the board too large.
    pub fn insert(&mut self, position: &Position, line: Line) {
        if let Some((key, images)) = least_images(position).filter(|_| position.is_free(line)) {
            self.lines.extend(images[0].index(position.size(), line).map(|index| (key, index)));
        }
    }

    /// The position's line, once for each symmetry of the position. Empty outside the book.
    pub fn lines(&self, position: &Position) -> Vec<Line> {
        let Some((key, images)) = least_images(position) else { return Vec::new() };
        let Some(&index) = self.lines.get(&key) else { return Vec::new() };
        let original = |image: &Image| {
            position.free_lines().find(|&line| image.index(position.size(), line) == Some(index))
        };
        images.iter().filter_map(original).collect()
    }

    /// The book as a file; docs/engine.md has the format.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        let entries: Vec<_> = self.lines.iter().collect();
        for board in entries.chunk_by(|a, b| a.0.0 == b.0.0) {
            let size = board[0].0.0;
            bytes.extend([size.width(), size.height()]);
            write_number(&mut bytes, board.len() as u64);
            let mut last = 0;
            for &(&(_, drawn), &line) in board {
                write_number(&mut bytes, drawn - last);
                bytes.push(line);
                last = drawn;
            }
        }
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// Reads what [`Book::to_bytes`] wrote.
    ///
    /// # Errors
    /// If the bytes are anything else.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        Self::read(bytes).ok_or(BookError)
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let (body, _) = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum)?;
        let bytes = &mut body.strip_prefix(HEADER)?.iter().copied();
        let mut entries = Vec::new();
        while let Some(width) = bytes.next() {
            let size = Size::new(width, bytes.next()?)?;
            let mut drawn = 0u64;
            for _ in 0..read_number(bytes)? {
                drawn = drawn.checked_add(read_number(bytes)?)?;
                entries.push(((size, drawn), bytes.next()?));
            }
        }
        Some(Self { lines: entries.into_iter().collect() })
    }
}

/// The position's key, and the images that give it.
fn least_images(position: &Position) -> Option<((Size, u64), Vec<Image>)> {
    let size = Some(position.size()).filter(|size| size.line_count() <= MOST_LINES)?;
    let key = |image: Image| {
        let mut drawn = size.lines().filter(|&line| position.is_drawn(line));
        let set = drawn.try_fold(0, |set, line| Some(set | 1 << image.index(size, line)?));
        image.size(size).zip(set)
    };
    let least = Image::all().filter_map(key).min()?;
    Some((least, Image::all().filter(|&image| key(image) == Some(least)).collect()))
}

/// Seven bits a byte, the lowest first; the top bit says that more follow.
fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 128 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_number(bytes: &mut impl Iterator<Item = u8>) -> Option<u64> {
    let mut number = 0;
    for shift in (0..MOST_LINES).step_by(7) {
        let byte = bytes.next()?;
        number |= u64::from(byte & 127) << shift;
        if byte < 128 {
            return Some(number);
        }
    }
    None
}

/// FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let step = |sum: u32, &byte: &u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, step).to_le_bytes()
}
