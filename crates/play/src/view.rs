//! What the board, the scoreboard and the written game are told to show. The rules are applied
//! here, so that those components need none.

use drawing::{Picture, race, seat_name, side_name, svg};
use engine::{Game, Level, Line, Seat, Size};
use locales::Language;

use crate::{
    Occupant, Seats,
    words::{self, Arithmetic},
};

/// A game as the page shows it, be it a match, a lesson or a moment of a review.
pub struct Shown<'a> {
    pub lang: Language,
    pub game: &'a Game<Seat>,
    pub seats: Seats,
    pub arithmetic: Arithmetic,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub picture: Picture,
    /// The value of `data-turn`.
    pub turn: &'static str,
    /// What a screen reader calls each line.
    pub names: Vec<(Line, String)>,
    /// The lines that a pointer may ask for.
    pub allowed: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScoreView {
    pub sides: Vec<SideView>,
    /// The side that is to move, or has won.
    pub spotlit: Option<&'static str>,
    /// The bar that shows how near each side is to winning, as SVG.
    pub race: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SideView {
    /// The value of `data-side`.
    pub side: &'static str,
    pub name: String,
    pub initial: String,
    /// The opponent of the ladder, whose face is shown in place of the initial.
    pub level: Option<Level>,
    pub score: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenView {
    pub size: Size,
    pub moves: Vec<String>,
    pub boxes: Vec<String>,
}

impl Shown<'_> {
    /// While a person may draw, a pointer may ask for any free line: one that the roll does not
    /// allow is then refused with the reason.
    pub fn board(&self, picture: Picture, may_draw: bool) -> BoardView {
        let Self { lang, game, ref seats, arithmetic } = *self;
        let name = |line| (line, words::line_name(lang, seats, game, &picture, arithmetic, line));
        BoardView {
            turn: game.turn().map_or("over", seat_name),
            names: game.size().lines().map(name).collect(),
            allowed: game.position().free_lines().filter(|_| may_draw).collect(),
            picture,
        }
    }

    /// `opponent` is the computer's step of the ladder, where that is who you play.
    pub fn score(&self, opponent: Option<Level>) -> ScoreView {
        let Self { lang, game, ref seats, .. } = *self;
        let side = |(seat, initial): (Seat, String)| {
            let level = opponent.filter(|_| seats.occupant(seat) == Occupant::Computer);
            let name = level.map(|it| words::level(lang, it)).or(seats.side(lang, seat).name());
            let name = name.unwrap_or_else(|| lang.you().to_owned());
            SideView {
                side: side_name(seat),
                name,
                initial,
                level,
                score: game.score(seat).to_string(),
            }
        };
        ScoreView {
            sides: game.seating().sides().zip(seats.initials(lang)).map(side).collect(),
            spotlit: game.turn().or(game.decided()).map(side_name),
            race: svg::shapes(&race(game)),
        }
    }

    pub fn written(&self) -> WrittenView {
        let Self { lang, game, ref seats, arithmetic } = *self;
        WrittenView {
            size: game.size(),
            moves: words::move_list(lang, seats, game, arithmetic),
            boxes: game.size().boxes().map(|id| words::box_text(lang, seats, game, id)).collect(),
        }
    }
}

impl crate::Controller {
    pub fn shown(&self, lang: Language) -> Shown<'_> {
        Shown { lang, game: self.game(), seats: self.seats(), arithmetic: self.arithmetic() }
    }
}
