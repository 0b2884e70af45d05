//! The endgames of the challenge. Each is on 3×3, and only one idea wins it.

use analysis::{Decline, Snapshot};
use drawing::{Cue, Picture};
use engine::{Action, Game, Line, Player, Position, Seat, Size};
use links::{Link, Page};
use locales::Language;
use play::Seats;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    /// Leave the last two boxes of a chain.
    Chain,
    /// Leave the four boxes of a loop.
    Loop,
    /// Give a box or two away while a safe line is left.
    Sacrifice,
}

impl Round {
    pub const ALL: [Self; 3] = [Self::Chain, Self::Loop, Self::Sacrifice];

    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// What to do, for someone who has tried and lost, or must help a visitor.
    pub fn answer(self, lang: Language) -> &'static str {
        match self {
            Self::Chain => lang.challenge_chain_answer(),
            Self::Loop => lang.challenge_loop_answer(),
            Self::Sacrifice => lang.challenge_sacrifice_answer(),
        }
    }
}

/// By round: a position's bits, the line with which the computer then opens, and the deciding
/// line. Printed cards name an endgame by its place here, so none may move or change.
const ENDGAMES: [[(&str, &str, &str); Endgame::VARIANTS]; 3] = [
    [
        ("111111011111000010001000", "A1A2", "D1D2"),
        ("011001010101110011011010", "B4C4", "A1B1"),
        ("111011111111100010000000", "D3D4", "A3A4"),
        ("110100011111001101011000", "A2A3", "D3D4"),
        ("010100010101101110111010", "C1D1", "D3D4"),
        ("111011000000100011011111", "B4C4", "C4D4"),
        ("111111010101000010011010", "D1D2", "A1A2"),
        ("110011100010100101011011", "A2A3", "C1D1"),
    ],
    [
        ("111000011111010111011000", "C2C3", "C1C2"),
        ("110000110011101110111001", "A2B2", "B2C2"),
        ("011110000111100110111010", "B2B3", "B3B4"),
        ("111000011111010111011000", "B2C2", "C2D2"),
        ("111000110111101010110001", "B1B2", "B2B3"),
        ("111000011110010111011001", "C1C2", "C2C3"),
        ("111000110111101010110001", "B2C2", "A2B2"),
        ("011000011111110111011000", "C2D2", "B2C2"),
    ],
    [
        ("111010101111100101000000", "", "B3C3"),
        ("011110001111100101001000", "", "B3C3"),
        ("010011100010100110011011", "", "A2B2"),
        ("111110100011000100101001", "", "C3D3"),
        ("100010110111101100010001", "", "B2B3"),
        ("011100110011100100101001", "", "C2D2"),
        ("111101010111000001001001", "", "B2C2"),
        ("111011001111100001001000", "", "A3B3"),
    ],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endgame {
    pub round: Round,
    variant: usize,
}

impl Endgame {
    pub const VARIANTS: usize = 8;

    /// `variant` counts from 0, and goes round.
    pub fn new(round: Round, variant: usize) -> Self {
        Self { round, variant: variant % Self::VARIANTS }
    }

    pub fn all_of(round: Round) -> impl Iterator<Item = Self> {
        (0..Self::VARIANTS).map(move |variant| Self::new(round, variant))
    }

    /// The same variant of the next round.
    pub fn next(self) -> Option<Self> {
        Some(Self::new(*Round::ALL.get(self.round.number())?, self.variant))
    }

    /// The game with you, the first seat, to move.
    pub fn game(self) -> Game<Seat> {
        let (bits, opening, _) = self.row();
        let empty = || Position::empty(Size::default());
        let position = format!("3x3:{bits}").parse().unwrap_or_else(|_| empty());
        let opening = opening.parse().ok();
        let mover = if opening.is_some() { Player::Two } else { Player::One };
        let mut game = Snapshot { mover, ..Snapshot::new(position, [0, 0]) }.game().seated();
        opening.into_iter().for_each(|line| _ = game.play(Action::Draw(line)));
        game
    }

    /// Your winning turn: any captures, and then the deciding line.
    pub fn winning_turn(self) -> Vec<Line> {
        let Ok(key) = self.row().2.parse() else { return Vec::new() };
        let (mut position, mut lines) = (self.game().position(), Vec::new());
        while Decline::of(position, key).is_none()
            && let Some(line) = position.free_lines().find(|&line| position.closes(line) > 0)
        {
            position = position.with(line);
            lines.push(line);
        }
        lines.push(key);
        lines
    }

    pub fn picture(self, lang: Language) -> Picture {
        Picture::of_game(&self.game(), Seats::against_computer().initials(lang))
    }

    /// The boxes to take, and the deciding line in dashes.
    pub fn answer_picture(self, lang: Language) -> Picture {
        let (mut game, mut lines) = (self.game(), self.winning_turn());
        let cues = Vec::from_iter(lines.pop().map(|key| (key, Cue::Hint)));
        lines.into_iter().for_each(|line| _ = game.play(Action::Draw(line)));
        Picture { cues, ..Picture::of_game(&game, Seats::against_computer().initials(lang)) }
    }

    pub fn link(self) -> Link {
        let query = format!("round={}&variant={}", self.round.number(), self.variant + 1);
        Link::new(Page::Challenge, query)
    }

    /// The link that shows this endgame played both ways.
    pub fn answer_link(self) -> Link {
        Link::new(Page::Challenge, format!("view=answer&{}", self.link().query))
    }

    fn row(self) -> (&'static str, &'static str, &'static str) {
        ENDGAMES[self.round as usize][self.variant]
    }
}
