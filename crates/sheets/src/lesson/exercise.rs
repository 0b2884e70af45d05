//! The kinds of task on the pupils' sheets: each has a worked example, one instruction, three
//! positions in either version, and a key that is worked out from the position.

use engine::{Position, Size};
use locales::{Language, message};

use super::{
    Version,
    ending::{Decline, TWO_CHAINS, run, smallest_gift},
};
use crate::{
    figure::{Figure, position},
    sign::Sign,
    strip::Panel,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    CloseBox,
    SafeLine,
    CountLines,
    CountChain,
    SmallerGift,
    LeaveTwo,
}

/// The answer to a task, as a picture and in a word or two. Either may say all.
pub struct Key {
    pub figure: Figure,
    pub words: String,
}

pub fn full_board(size: Size) -> Position {
    size.lines().fold(Position::empty(size), Position::with)
}

impl Exercise {
    /// The example's position, then the three easier tasks and the three harder ones.
    #[rustfmt::skip]
    fn written(self) -> [&'static str; 7] {
        match self {
            Self::CloseBox => [
                "2x2:101000100001",
                "2x2:010110110000", "3x2:01101101100000100", "3x3:001010101010000111001000",
                "3x3:001000110101011010111001", "4x3:1001111000011110000100110110010", "4x3:1111000000001101010111111101010",
            ],
            Self::SafeLine => [
                "2x2:111000001010",
                "2x2:110100000101", "3x2:00100000111010110", "3x3:000101010101011010001001",
                "3x3:011010101100100101010001", "3x3:101110000000000110111111", "4x3:0110011110110101100011000010100",
            ],
            Self::CountLines => ["2x2", "3x2", "4x2", "3x3", "3x3", "4x3", "4x4"],
            Self::CountChain => [
                "3x2:11111010010010011",
                "4x2:1111111111111000000000", "3x2:10101000111011101", "3x3:111110100110100100110011",
                "3x3:111000110101110110110010", "4x3:1110100101101111101010101010001", "4x3:1100000000001110101111111111011",
            ],
            Self::SmallerGift => [
                "2x2:111000001011",
                "3x2:10001111110101000", "3x2:10101010101010101", "4x2:1111011110011000010100",
                "3x3:101011000110010011011011", "3x3:000000011001111111011100", "4x3:0101101011011011101010010100100",
            ],
            Self::LeaveTwo => [
                TWO_CHAINS,
                "4x2:1111111111111000000000", "3x3:101010001011110111011100", "4x2:1110011100111000111001",
                "3x3:110100110111101100110001", "4x3:1101100001101111101100101110001", "4x3:1001011010010111101011010110101",
            ],
        }
    }

    /// A size alone stands for a full board.
    fn position(self, index: usize) -> Position {
        let text = self.written()[index];
        text.parse().map_or_else(|_| position(text), full_board)
    }

    pub fn example_position(self) -> Position {
        self.position(0)
    }

    pub fn tasks(self, version: Version) -> [Position; 3] {
        [1, 2, 3].map(|place| self.position(3 * version as usize + place))
    }

    pub fn instruction(self, lang: Language) -> &'static str {
        match self {
            Self::CloseBox => lang.pack_close_task(),
            Self::SafeLine => lang.pack_safe_task(),
            Self::CountLines => lang.pack_lines_task(),
            Self::CountChain => lang.pack_chain_task(),
            Self::SmallerGift => lang.pack_gift_task(),
            Self::LeaveTwo => lang.pack_leave_task(),
        }
    }

    /// What stands before the line for an answer that is a number.
    pub fn blank(self, lang: Language) -> Option<&'static str> {
        match self {
            Self::CountLines => Some(lang.pack_lines_blank()),
            Self::CountChain => Some(lang.pack_chain_blank()),
            _ => None,
        }
    }

    /// The task as the pupils see it. A chain that has been opened has a 1 in its first box.
    pub fn question(self, position: Position) -> Figure {
        match (self, run(position).first()) {
            (Self::CountChain, Some(&(first, _))) => Figure::of(position).written(first, "1"),
            _ => Figure::of(position),
        }
    }

    pub fn key(self, position: Position, lang: Language) -> Key {
        let (figure, mut words) = (Figure::of(position), String::new());
        let figure = match self {
            Self::CloseBox => {
                figure.dashed(position.free_lines().filter(|&it| position.closes(it) > 0))
            }
            Self::SafeLine => figure.dashed(position.safe_lines()),
            Self::CountLines => {
                words = lang.lines(position.size().line_count());
                figure
            }
            Self::CountChain => {
                words = lang.boxes(run(position).len());
                let boxes = run(position).into_iter().zip(1_u8..);
                boxes
                    .fold(figure, |figure, ((id, _), count)| figure.written(id, &count.to_string()))
            }
            Self::SmallerGift => {
                words = lang.boxes(smallest_gift(position).len());
                figure.signed(smallest_gift(position), Sign::Cross)
            }
            Self::LeaveTwo => {
                let Decline { lines, left, score: [you, other], .. } = Decline::of(position);
                words = message!(lang.pack_leave_key(other, you));
                figure.dashed(lines).signed(left, Sign::Cross)
            }
        };
        Key { figure, words }
    }

    pub fn example(self, lang: Language) -> Vec<Panel> {
        let position = self.example_position();
        let words = match self {
            Self::CloseBox => lang.pack_close_example(),
            Self::SafeLine => lang.pack_safe_example(),
            Self::CountLines => lang.pack_lines_example(),
            Self::CountChain => lang.pack_chain_example(),
            Self::SmallerGift => lang.pack_gift_example(),
            Self::LeaveTwo => return leaving_two(position, lang),
        };
        vec![Panel::new(self.key(position, lang).figure, words)]
    }
}

fn leaving_two(start: Position, lang: Language) -> Vec<Panel> {
    let Decline { taken, left, mut lines, score: [you, other], .. } = Decline::of(start);
    let far_end = lines.pop();
    let after_taking = lines.iter().copied().fold(start, Position::with);
    let yours = |figure: Figure, boxes: &[_]| {
        boxes.iter().fold(figure, |figure, &id| figure.written(id, lang.sheet_you()))
    };
    let in_the_end = Vec::from_iter(start.size().boxes().filter(|id| !left.contains(id)));
    let figures = [
        yours(Figure::of(start).dashed(lines), &taken),
        yours(Figure::of(after_taking).dashed(far_end), &taken).signed(left.clone(), Sign::Cross),
        yours(Figure::of(full_board(start.size())), &in_the_end).signed(left, Sign::Cross),
    ];
    let words = [
        lang.pack_leave_first().to_owned(),
        lang.pack_leave_then().to_owned(),
        message!(lang.pack_leave_last(other, you)),
    ];
    figures.into_iter().zip(words).map(|(figure, words)| Panel::new(figure, words)).collect()
}
