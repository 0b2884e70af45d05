//! What components read.

use analysis::{Assessment, Practice};
use drawing::{Cue, Picture};
use engine::{Action, Game, Level, Line, Roll, Seat, Step};
use locales::Language;

use super::{Controller, Remark};
use crate::{Mode, Occupant, Seats, Setup, record::Played, words::Arithmetic};

/// So many passes in a row, and the game offers to roll until someone can play.
pub(super) const PASSES_BEFORE_OFFER: usize = 3;

impl Controller {
    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn game(&self) -> &Game<Seat> {
        &self.game
    }

    pub fn seats(&self) -> Seats {
        if let Some(variation) = &self.variation {
            return variation.seats.clone();
        }
        let seats = self.away.as_ref().map_or(self.setup.seats(), |it| Seats::far_apart(it.yours));
        Seats { names: self.names.clone(), ..seats }
    }

    /// In a lesson, puzzle or retry, how the way to the goal is going.
    pub fn progress(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    /// The level that the game counts as against. A quick line that stands in is Medium's.
    pub fn level_played(&self) -> Level {
        if self.had_stand_in { self.setup.level.min(Level::Medium) } else { self.setup.level }
    }

    /// The entry for the record, if this game belongs there. `finished` is the time.
    pub fn played(&self, finished: u64) -> Option<Played> {
        let (Setup { mode: Mode::Computer, size, rules, dice, .. }, None) =
            (self.setup, &self.practice)
        else {
            return None;
        };
        let yours = self.game.score(self.seats().you().filter(|_| !self.is_imported)?);
        let (level, computers) = (self.level_played(), size.box_count() - yours);
        Some(Played {
            finished,
            level,
            size,
            rules,
            dice,
            yours,
            computers,
            game: self.shared().query(),
        })
    }

    /// From the start until New game, the set-up is locked.
    pub fn is_started(&self) -> bool {
        self.is_started
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_started && self.game.turn().is_some()
    }

    /// The computer opens, once somebody presses Start.
    pub fn awaits_start(&self) -> bool {
        !self.is_started && self.mover() == Some(Occupant::Computer)
    }

    pub fn is_persons_turn(&self) -> bool {
        self.mover() == Some(Occupant::Person)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    pub fn starter(&self) -> Seat {
        self.starter
    }

    pub fn can_hint(&self) -> bool {
        self.is_persons_turn() && !self.needs_roll() && self.away.is_none()
    }

    pub fn can_roll(&self) -> bool {
        self.is_persons_turn() && self.needs_roll()
    }

    /// Whether anyone ever passes in this game.
    pub fn has_passes(&self) -> bool {
        self.setup.dice.is_some_and(|dice| dice.has_passes())
    }

    /// While the result is hidden, the button must not give away whether a line is allowed.
    pub fn can_pass(&self) -> bool {
        let is_hidden = self.arithmetic() == Arithmetic::Hidden;
        self.is_persons_turn()
            && self.has_passes()
            && self.game.roll().is_some()
            && (is_hidden || !self.has_legal_line())
    }

    pub fn offers_roll_on(&self) -> bool {
        let since_line = self.game.steps().iter().rev().take_while(|step| step.line().is_none());
        let passes = since_line.filter(|step| step.action == Action::Pass).count();
        passes >= PASSES_BEFORE_OFFER && (self.can_roll() || self.can_pass())
    }

    /// The worker's last answer failed. In a match a quick line stood in for it.
    pub fn has_search_failed(&self) -> bool {
        self.has_search_failed
    }

    /// The computer does its own sums in sight. On a whiteboard the class always does its own.
    pub fn arithmetic(&self) -> Arithmetic {
        let is_hidden = (self.setup.work_out || self.setup.is_big())
            && self.is_persons_turn()
            && !self.this_position.is_result_revealed;
        if is_hidden { Arithmetic::Hidden } else { Arithmetic::Shown }
    }

    /// The latest roll: its place in the game, who rolled it, and the dice.
    pub fn latest_roll(&self) -> Option<(usize, Seat, Roll)> {
        self.game.steps().iter().enumerate().rev().find_map(|(index, step)| match step.action {
            Action::Roll(roll) => Some((index, step.player, roll)),
            _ => None,
        })
    }

    pub fn picture(&self, lang: Language) -> Picture {
        let (game, position) = (&self.game, self.game.position());
        let mut picture = Picture::of_game(game, self.seats().initials(lang));
        picture.coordinates =
            self.setup.coordinates || self.this_position.remark.is_some_and(Remark::names_line);
        if game.turn().is_none() {
            picture.cues.clear();
        }
        if self.setup.marks {
            let keeps_turn = |line| game.rules().extra_turn && position.closes(line) > 0;
            let is_gift = |&line: &Line| position.offers(line) > 0 && !keeps_turn(line);
            picture
                .cues
                .extend(position.free_lines().filter(is_gift).map(|line| (line, Cue::Gift)));
        }
        if let (Some(roll), Some(numbers), Arithmetic::Shown) =
            (game.roll(), game.numbers(), self.arithmetic())
        {
            let result = Some(roll.result(numbers.operation()));
            picture.lit = game.size().boxes().filter(|&id| numbers.get(id) == result).collect();
            picture.cues.extend(game.legal_lines().map(|line| (line, Cue::Allowed)));
        }
        picture.coins = self.setup.coins;
        (picture.offered, picture.chains) =
            (self.tricks.offered.clone(), self.tricks.chains.clone());
        if self.shows_chains() {
            explain::show_chains(&mut picture);
        }
        picture.cues.extend(self.hint().and_then(|hint| hint.line).map(|line| (line, Cue::Hint)));
        picture
    }

    /// Whether chain theory holds for these sides under the rules in force.
    pub fn chains_matter(&self) -> bool {
        self.has_two_sides() && analysis::chains_matter(&self.movers_game())
    }

    pub(super) fn shows_chains(&self) -> bool {
        self.setup.chains && self.chains_matter()
    }

    pub(super) fn has_two_sides(&self) -> bool {
        self.game.seating().sides().count() == 2
    }

    /// Who is to move, until the game is over.
    pub(super) fn mover(&self) -> Option<Occupant> {
        let occupant = self.seats().occupant(self.game.turn()?);
        Some(if self.variation.is_some() { Occupant::Person } else { occupant })
    }

    /// The game with the side to move as player one, as the worker takes it.
    pub(super) fn movers_game(&self) -> Game {
        self.game.seen_by(self.game.turn().unwrap_or(self.starter))
    }

    pub(super) fn hint(&self) -> Option<Assessment> {
        self.found().filter(|_| self.this_position.wants_hint)
    }

    pub(super) fn needs_roll(&self) -> bool {
        self.game.numbers().is_some() && self.game.roll().is_none()
    }

    pub(super) fn has_legal_line(&self) -> bool {
        self.game.legal_lines().next().is_some()
    }

    /// The steps of whoever acted last.
    pub(super) fn latest_turn(&self) -> &[Step<Seat>] {
        self.game.turns().next_back().unwrap_or_default()
    }

    /// How many steps Undo keeps, and the line that it takes back: a person's last one. It reaches
    /// neither before the start of a practice nor into a turn that was sent. Only a practice or a
    /// variation can be taken back once it is over, since those enter no record.
    pub(super) fn undo_point(&self) -> Option<(usize, Line)> {
        let (steps, seats) = (self.game.steps(), self.seats());
        if let Some(variation) = &self.variation {
            let last = steps.len().checked_sub(1).filter(|&last| last >= variation.start)?;
            return Some((last, steps[last].line()?));
        }
        let sent = self.away.as_ref().map_or(0, |away| away.sent);
        let reach = match &self.practice {
            Some(practice) => practice.lines_drawn(),
            None => self.game.turn().map(|_| steps.len().saturating_sub(sent))?,
        };
        (steps.iter().enumerate().rev().take(reach))
            .filter(|(_, step)| seats.is_person(step.player))
            .find_map(|(index, step)| Some((index, step.line()?)))
    }
}

pub(super) fn boxes_won(steps: &[Step<Seat>]) -> usize {
    steps.iter().map(|step| step.boxes).sum()
}
