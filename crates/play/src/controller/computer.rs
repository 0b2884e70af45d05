//! The computer's turn, at a pace that a child can follow, and the worker's answers.

use analysis::{Assessment, Inquiry, Reason};
use engine::{Action, Level, quick_line};

use super::{Controller, Entropy, Remark};
use crate::{Occupant, Reply, Request};

/// The pause before the computer's first line or roll.
const PAUSE_MS: u32 = 600;
/// Time to read its dice.
const DICE_PAUSE_MS: u32 = 1_300;
/// A run of captures speeds up by this much a line, down to the shortest pause.
const SPEED_UP_MS: u32 = 70;
const SHORTEST_PAUSE_MS: u32 = 140;

impl Controller {
    /// After every event: lets the computer act if it is ready, and sets going what it then needs.
    pub(super) fn drive_computer(&mut self, entropy: Entropy) {
        self.look_for_tricks();
        let line = self.found().and_then(|found| found.line);
        if self.is_computer_due()
            && self.this_position.has_rested
            && (line.is_some() || !self.has_legal_line())
        {
            let action = match line {
                Some(line) => Action::Draw(line),
                None if self.needs_roll() => self.next_roll(entropy),
                None => Action::Pass,
            };
            let seat = self.game.turn();
            self.play(action);
            // One message holds the computer's whole turn.
            if self.game.turn() != seat {
                self.report(self.latest_turn().len());
            }
            self.look_for_tricks();
        }
        self.set_going();
    }

    /// Starts the pause and the question that are now wanted, and stops any others.
    pub(super) fn set_going(&mut self) {
        self.outbox
            .wait((self.is_computer_due() && !self.this_position.has_rested).then(|| self.pause()));
        self.outbox.ask(self.request());
    }

    pub(super) fn hear(&mut self, reply: Reply, entropy: Entropy) {
        self.this_position.has_rested |= self.outbox.ends_pause(reply);
        let Some((request, found)) = self.outbox.answer(reply) else { return };
        if self.tricks.inquiry.map(Request::Assess) == Some(request) {
            self.tricks.answer = Some(found.and_then(|it| it.value));
            return;
        }
        if found.is_none() && !self.has_search_failed && self.practice.is_none() {
            // One quick line lowers the level of the whole game, so the worker is asked again first.
            if self.is_computer_due() && !self.this_position.is_second_try {
                (self.this_position.is_second_try, self.this_position.has_rested) = (true, false);
                return;
            }
            self.say(|_, lang| lang.search_failed().to_owned());
        }
        self.has_search_failed = found.is_none();
        if let Some(practice) = &mut self.practice {
            found.into_iter().for_each(|found| practice.learn(found));
        } else {
            let game = self.movers_game();
            let line = found.map_or_else(|| quick_line(&game, entropy().into()), |it| it.line);
            let found = found.unwrap_or_default();
            let reason = found.reason.or_else(|| Reason::evident(&game, line?));
            // With dice, or among more than two sides, no value holds for the rest of the game.
            let value = found.value.filter(|_| game.numbers().is_none() && self.has_two_sides());
            self.this_position.found = Some(Assessment { line, reason, value, ..found });
            self.had_stand_in |= self.has_search_failed && !self.this_position.wants_hint;
        }
        if self.hint().is_some() {
            self.remark(Remark::Hint);
        }
    }

    /// What the worker has found for the position at hand.
    pub(super) fn found(&self) -> Option<Assessment> {
        self.practice.as_ref().map_or(self.this_position.found, |practice| practice.assessment())
    }

    pub(super) fn is_computer_due(&self) -> bool {
        self.is_started && self.mover() == Some(Occupant::Computer) && self.shown_in.is_some()
    }

    fn request(&self) -> Option<Request> {
        self.shown_in?;
        if let Some(practice) = &self.practice {
            return practice.inquiry().filter(|_| !self.has_search_failed).map(Request::Assess);
        }
        if let Some(inquiry) = self.tricks.inquiry.filter(|_| !self.this_position.wants_hint) {
            return Some(Request::Assess(inquiry));
        }
        let is_wanted =
            self.this_position.wants_hint || self.is_computer_due() && self.has_legal_line();
        // The second try comes after a pause, in which a network may recover.
        let is_early = self.this_position.is_second_try && !self.this_position.has_rested;
        if !is_wanted || is_early || self.this_position.found.is_some() {
            return None;
        }
        let game = self.movers_game();
        let level = if self.this_position.wants_hint { Level::Hard } else { self.setup.level };
        Some(match Inquiry::hint(&game) {
            // Chain theory and the search are for two sides.
            _ if !self.has_two_sides() => Request::Move(game, level.min(Level::Medium)),
            Some(inquiry) if self.this_position.wants_hint => Request::Assess(inquiry),
            _ => Request::Move(game, level),
        })
    }

    fn pause(&self) -> u32 {
        if self.game.roll().is_some() {
            return DICE_PAUSE_MS;
        }
        let is_running = self.latest_turn().first().map(|step| step.player) == self.game.turn();
        let run = if is_running { self.latest_turn().len() as u32 } else { 0 };
        PAUSE_MS.saturating_sub(run * SPEED_UP_MS).max(SHORTEST_PAUSE_MS)
    }
}
