//! The moment that the challenge's page is about: one of its endgames, or a decline in a real game.

use analysis::{Decline, Snapshot, chains_matter};
use engine::{Game, Line, Seat, Step};
use links::Query;
use locales::Language;
use play::{Seats, SharedGame};

use super::{Endgame, Round};

#[derive(Clone, Debug)]
pub struct Subject {
    pub source: Source,
    /// The game at the start of the turn in which the choice is made.
    pub start: Game<Seat>,
    pub chooser: Seat,
    /// The lines of that turn when the trick is played.
    pub turn: Vec<Line>,
    pub seats: Seats,
}

#[derive(Clone, Debug)]
pub enum Source {
    Endgame(Endgame),
    /// A finished game, and the number of the line that declined.
    Game(Box<SharedGame>, usize),
}

impl Subject {
    /// The moment of the query's game, or else its endgame, which by default is the first round's
    /// `variant`. `current` is the game in view, whose seats have names that no link holds.
    pub fn read(
        lang: Language,
        text: &str,
        query: &mut Query,
        current: (SharedGame, Seats),
        variant: usize,
    ) -> Result<Self, String> {
        let number =
            |most: usize| move |word: &str| word.parse().ok().filter(|it| (1..=most).contains(it));
        let Some(linked) = SharedGame::read(text) else {
            // The game comes last in its link, so a moment without a game has lost its end.
            if query.text("at").is_some() {
                return Err(play::Broken::CutShort { after: 0 }.text(lang));
            }
            let round = query.read("round", number(Round::ALL.len())).unwrap_or(1);
            let variant =
                query.read("variant", number(Endgame::VARIANTS)).map_or(variant, |it| it - 1);
            return Ok(Self::of_endgame(Endgame::new(Round::ALL[round - 1], variant)));
        };
        let shared = linked.map_err(|broken| broken.text(lang))?;
        let seats = if shared.query() == current.0.query() { current.1 } else { shared.seats() };
        let at = query.read("at", number(shared.game.steps().len()));
        at.and_then(|at| Self::of_game(shared, seats, at)).ok_or(lang.trick_not_in_link().into())
    }

    pub fn of_endgame(endgame: Endgame) -> Self {
        let (start, seats) = (endgame.game(), Seats::against_computer());
        let (chooser, turn) = (seats.seating.first(), endgame.winning_turn());
        Self { source: Source::Endgame(endgame), start, chooser, turn, seats }
    }

    /// Best play is shown only for a finished game, so that it helps nobody who is still playing.
    fn of_game(shared: SharedGame, seats: Seats, at: usize) -> Option<Self> {
        let mut start = shared.game.clone();
        Snapshot::of_seats(&start)
            .filter(|it| it.position.is_finished() && chains_matter(&it.game()))?;
        (at..start.steps().len()).for_each(|_| _ = start.undo());
        let last_turn = start.turns().next_back()?;
        let (chooser, turn) =
            (last_turn[0].player, Vec::from_iter(last_turn.iter().filter_map(Step::line)));
        turn.iter().for_each(|_| _ = start.undo());
        let subject =
            Self { source: Source::Game(Box::new(shared), at), start, chooser, turn, seats };
        subject.decline().map(|_| subject)
    }

    /// `None` if the turn is a sacrifice.
    pub fn decline(&self) -> Option<Decline> {
        let (&key, captures) = self.turn.split_last()?;
        Decline::of(captures.iter().fold(self.start.position(), |it, &line| it.with(line)), key)
    }

    pub fn endgame(&self) -> Option<Endgame> {
        if let Source::Endgame(endgame) = self.source { Some(endgame) } else { None }
    }

    pub fn query(&self) -> String {
        match &self.source {
            Source::Endgame(endgame) => endgame.link().query,
            Source::Game(shared, at) => format!("at={at}&{}", shared.query()),
        }
    }
}
