//! A table in words and pictures, for the page and for screen readers.

use engine::{Action, Mover, Seat, Seating, Step};
use explain::sentences;
use locales::{Language, message};
use play::{
    Controller, Event, Seats, Setup, Who,
    view::{BoardView, ScoreView, Shown},
    words::{self, Arithmetic},
};

use crate::{Ballot, Contact, Objection, Presence, Role, TableView};

/// Of the turns that a device has missed, it tells the last few.
const MOST_TURNS_TOLD: usize = 4;

/// A seat in the list of who is there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatRow {
    /// The value of `data-side`.
    pub side: &'static str,
    pub name: String,
    pub presence: Presence,
    pub text: &'static str,
}

impl TableView {
    /// Between two, the players are you and your friend. Otherwise they have numbers.
    fn seats(&self) -> Seats {
        let you = self.you().filter(|_| self.terms.seating == Seating::Two);
        you.map_or_else(|| self.terms.with_aids_of(Setup::default()).seats(), Seats::far_apart)
    }

    pub fn shown(&self, lang: Language) -> Shown<'_> {
        Shown {
            lang,
            game: &self.standing.game,
            seats: self.seats(),
            arithmetic: Arithmetic::Shown,
        }
    }

    /// The same game as one at this screen, for what the two have in common.
    pub fn at_one_screen(&self, aids: Setup) -> Controller {
        let mut game = Controller::variation(&self.standing.game, self.seats());
        game.handle(Event::Change(self.terms.with_aids_of(aids)), &mut || 0);
        game
    }

    pub fn board(&self, lang: Language, aids: Setup) -> BoardView {
        let mut picture = self.at_one_screen(aids).picture(lang);
        // The question names a line by its dots.
        picture.coordinates |= matches!(self.standing.ballot, Ballot::Undo { .. });
        self.shown(lang).board(picture, self.may_draw())
    }

    pub fn score(&self, lang: Language) -> ScoreView {
        let mut score = self.shown(lang).score(None);
        let own = self.you().filter(|_| self.terms.seating != Seating::Teams);
        if let Some(side) = own.and_then(|you| score.sides.get_mut(you.side())) {
            side.name = lang.you().to_owned();
        }
        score.spotlit = score.spotlit.filter(|_| self.is_full());
        score
    }

    /// Whose turn it is, or who has won, without a full stop.
    pub fn status(&self, lang: Language) -> String {
        let game = &self.standing.game;
        let is_alone = self.terms.seating != Seating::Teams;
        match self.you() {
            _ if self.role == Role::Arriving => lang.live_arriving().to_owned(),
            _ if !self.is_full() => {
                lang.live_waiting(self.presence.iter().filter(|&&it| it == Presence::Free).count())
            }
            Some(you) if game.turn() == Some(you) => lang.turn_yours().to_owned(),
            Some(_) if is_alone && self.is_won() => lang.result_yours().to_owned(),
            _ => words::status(lang, &self.seats(), game),
        }
    }

    pub fn is_won(&self) -> bool {
        let winner = self.standing.game.decided().filter(|_| self.is_over());
        winner.zip(self.you()).is_some_and(|(winner, you)| winner.side() == you.side())
    }

    pub fn seat_rows(&self, lang: Language) -> Vec<SeatRow> {
        let row = |(seat, &presence): (Seat, &Presence)| SeatRow {
            side: drawing::side_name(seat),
            name: match self.seats().who(lang, seat) {
                Who::You => lang.you().to_owned(),
                Who::Named(name) if self.you() == Some(seat) => lang.live_name_yours(name),
                Who::Named(name) => name,
            },
            presence,
            text: match presence {
                Presence::Free => lang.live_seat_free(),
                Presence::Unknown => lang.live_seat_unknown(),
                Presence::Here => lang.live_seat_here(),
                Presence::Away => lang.live_seat_away(),
            },
        };
        self.terms.seating.seats().zip(&self.presence).map(row).collect()
    }

    /// Tells a newcomer their place, the board, any unusual rule, and who starts.
    pub fn greeting(&self, lang: Language) -> String {
        let (terms, game) = (self.terms, &self.standing.game);
        let place = match self.role {
            Role::Arriving => lang.live_invited().to_owned(),
            Role::Watcher => lang.live_watching().to_owned(),
            Role::Player(_) if terms.seating == Seating::Two => lang.live_welcome().to_owned(),
            Role::Player(you) => lang.live_seated(self.name(lang, you)),
        };
        let starter = game.turn().filter(|_| game.steps().is_empty());
        sentences([
            Some(place),
            Some(lang.live_board(words::size(terms.size))),
            (terms.seating == Seating::Teams).then(|| lang.teams_about().to_owned()),
            (!terms.rules.extra_turn).then(|| lang.live_no_extra_turn().to_owned()),
            starter.map(|seat| match self.you() {
                Some(you) if you == seat => lang.live_you_start().to_owned(),
                _ => lang.live_they_start(self.name(lang, seat)),
            }),
        ])
    }

    /// The one thing that most needs saying under the board.
    pub fn note(&self, lang: Language) -> String {
        let (game, seats) = (&self.standing.game, self.seats());
        let is_new = game.steps().is_empty() || self.role == Role::Watcher && !self.is_over();
        let last = game.steps().last().filter(|step| step.boxes > 0 && !self.is_over());
        let won = last.map(|step| match seats.subject(lang, step.player) {
            Who::You => lang.you_win_boxes(step.boxes),
            Who::Named(who) => message!(lang.they_win_boxes(count = step.boxes, who)),
        });
        let again = last.filter(|step| Some(step.player) == self.you() && self.may_draw());
        let usual = || match is_new {
            true => self.greeting(lang),
            false => sentences([
                won,
                again.map(|_| lang.draw_again().to_owned()),
                words::decided(lang, &seats, game),
            ]),
        };
        self.trouble(lang).or_else(|| self.question(lang)).unwrap_or_else(usual)
    }

    /// What holds the game up, unless someone waits for your answer.
    fn trouble(&self, lang: Language) -> Option<String> {
        let mut seats = self.terms.seating.seats().zip(&self.presence);
        match (self.contact, self.role) {
            _ if self.allows(crate::Move::Agree) => None,
            (Contact::Lost, _) if self.is_full() => Some(lang.live_lost().to_owned()),
            (Contact::Lost, _) => Some(lang.live_unreachable().to_owned()),
            (_, Role::Arriving) => {
                Some(sentences([self.greeting(lang), lang.live_host_needed().to_owned()].map(Some)))
            }
            _ => {
                let (seat, _) = seats.find(|it| *it.1 == Presence::Away)?;
                Some(lang.live_dropped_out(self.name(lang, seat)))
            }
        }
    }

    fn question(&self, lang: Language) -> Option<String> {
        let has_agreed = |agreed: &[Seat]| self.you().is_some_and(|you| agreed.contains(&you));
        Some(match &self.standing.ballot {
            Ballot::None => return None,
            Ballot::UndoRefused => lang.live_undo_refused().to_owned(),
            Ballot::Undo { agreed, .. } if has_agreed(agreed) => {
                lang.live_undo_waiting().to_owned()
            }
            Ballot::Undo { kept, .. } => {
                let step = self.standing.game.steps().get(usize::from(*kept))?;
                let (who, line) = (self.name(lang, step.player), words::line(step.line()?));
                let ask = self.you().map(|_| lang.live_undo_question().to_owned());
                sentences([Some(message!(lang.live_undo_asked(line, who))), ask])
            }
            Ballot::Rematch { agreed } if has_agreed(agreed) => {
                lang.live_rematch_waiting().to_owned()
            }
            Ballot::Rematch { agreed } => {
                lang.live_rematch_asked(self.name(lang, *agreed.first()?))
            }
        })
    }

    pub fn objection_text(&self, lang: Language, objection: Objection) -> String {
        match objection {
            Objection::Watching => lang.live_watching().to_owned(),
            Objection::SeatsAreFree => lang.live_not_started().to_owned(),
            Objection::NotYourTurn => lang.live_not_your_turn().to_owned(),
            Objection::Illegal(line) => {
                words::refusal(lang, &self.standing.game, Arithmetic::Shown, Action::Draw(line))
            }
            Objection::Over => lang.refused_over().to_owned(),
            Objection::NothingToUndo => lang.nothing_to_undo().to_owned(),
            Objection::Ballot | Objection::Overtaken => {
                self.question(lang).unwrap_or_else(|| self.status(lang) + ".")
            }
        }
    }

    /// What a screen reader is told of all that has changed since `before`.
    pub fn news(&self, lang: Language, before: &Self) -> String {
        let contact = match (before.contact, self.contact) {
            (Contact::Lost, Contact::Connected) => Some(lang.live_reconnected().to_owned()),
            (Contact::Connecting | Contact::Connected, Contact::Lost) => self.trouble(lang),
            _ => None,
        };
        if before.role != self.role {
            return sentences([contact, Some(self.introduction(lang))]);
        }
        let seats = self.terms.seating.seats().zip(before.presence.iter().zip(&self.presence));
        let comings = seats.map(|(seat, change)| match change {
            (Presence::Free | Presence::Away, Presence::Here) => {
                Some(lang.live_is_here(self.name(lang, seat)))
            }
            (Presence::Here | Presence::Unknown, Presence::Away) => {
                Some(lang.live_dropped_out(self.name(lang, seat)))
            }
            _ => None,
        });
        let play = self.play_since(lang, before);
        let status = (!play.is_empty() || self.is_full() != before.is_full())
            .then(|| self.status(lang) + ".");
        let question = self.question(lang).filter(|it| Some(it) != before.question(lang).as_ref());
        sentences([contact].into_iter().chain(comings).chain([Some(play), status, question]))
    }

    /// What a screen reader is told on coming to the table.
    pub fn introduction(&self, lang: Language) -> String {
        let game = &self.standing.game;
        let score = (!game.steps().is_empty()).then(|| words::score(lang, &self.seats(), game));
        sentences([
            Some(self.greeting(lang)),
            score,
            Some(self.status(lang) + "."),
            self.question(lang),
        ])
    }

    /// The rematch, the undo and the lines that have come since `before`.
    fn play_since(&self, lang: Language, before: &Self) -> String {
        let (game, earlier, seats) = (&self.standing.game, &before.standing.game, self.seats());
        let is_same_game = self.standing.number == before.standing.number;
        let earlier_steps = if is_same_game { earlier.steps() } else { &[] };
        let shared = game.steps().iter().zip(earlier_steps).take_while(|(a, b)| a == b).count();
        let undone = earlier_steps.get(shared).and_then(Step::line);
        let added = &game.steps()[shared..];
        let turns: Vec<_> = added.chunk_by(|a, b| a.player == b.player).collect();
        let told = turns[turns.len().saturating_sub(MOST_TURNS_TOLD)..].iter();
        let told = told.map(|turn| Some(words::steps(lang, &seats, game, Arithmetic::Shown, turn)));
        let has_scored = undone.is_some() || added.iter().any(|step| step.boxes > 0);
        let is_newly_decided = earlier.decided().is_none() && has_scored;
        sentences([
            (!is_same_game).then(|| format!("{}.", lang.new_game())),
            undone.map(|line| lang.undone(words::line(line))),
            Some(sentences(told)),
            has_scored.then(|| words::score(lang, &seats, game)),
            words::decided(lang, &seats, game).filter(|_| is_newly_decided),
        ])
    }

    fn name(&self, lang: Language, seat: Seat) -> String {
        self.seats().who(lang, seat).name().unwrap_or_else(|| lang.you().to_owned())
    }
}
