//! What a person does in their turn, and why they sometimes may not.

use engine::{Action, Roll};

use super::{Controller, Entropy, Event, Remark};
use crate::Occupant;

impl Controller {
    /// Why the event is refused, if it is.
    pub(super) fn objection(&self, event: &Event) -> Option<Remark> {
        let refused = |action| self.game.check(action).err().map(|_| Remark::Refused(action));
        let own_objection = match *event {
            Event::Draw(line) => refused(Action::Draw(line)),
            Event::Pass => refused(Action::Pass),
            Event::Roll if self.needs_roll() => None,
            // Any roll is refused now, for a reason that does not depend on its faces.
            Event::Roll => Roll::all().next().map(Action::Roll).and_then(refused),
            Event::RollOn if self.has_legal_line() => Some(Remark::Refused(Action::Pass)),
            Event::RollOn => (!self.offers_roll_on()).then_some(Remark::TooFewPasses),
            Event::Hint if self.away.is_some() => Some(Remark::NoHints),
            Event::Hint if self.needs_roll() => Some(Remark::Refused(Action::Pass)),
            Event::Hint => (!self.has_legal_line()).then_some(Remark::MustPass),
            Event::Sent if self.can_send() => return None,
            Event::Sent => return Some(Remark::NothingToSend),
            Event::Undo if self.can_undo() => return None,
            Event::Undo if self.game.turn().is_some() => return Some(Remark::NothingToUndo),
            Event::Undo => None,
            _ => return None,
        };
        match self.mover() {
            None => Some(Remark::Over),
            Some(Occupant::Person) => own_objection,
            Some(_) if self.awaits_start() => Some(Remark::PressStart),
            Some(occupant) => Some(Remark::Wait(occupant)),
        }
    }

    /// Plays the rolls and passes that the players would have played one by one.
    pub(super) fn roll_on(&mut self, entropy: Entropy) {
        let mut passes = 0;
        // Every open box shows a number that can be rolled, so this ends.
        while !self.has_legal_line() {
            let action = if self.needs_roll() { self.next_roll(entropy) } else { Action::Pass };
            passes += usize::from(action == Action::Pass);
            self.play(action);
        }
        self.remark(Remark::RolledOn(passes));
        self.report(1);
    }

    pub(super) fn undo(&mut self) {
        if let Some((kept, line)) = self.undo_point() {
            self.take_back(self.game.steps().len() - kept);
            self.remark(Remark::Undone(line));
            self.restate();
        }
    }

    pub(super) fn rewind(&mut self, lines: usize) {
        if let Some(practice) = &self.practice {
            self.take_back(practice.lines_drawn().saturating_sub(lines));
            self.say(|_, lang| lang.practice_taken_back().to_owned());
            self.restate();
        }
    }

    pub(super) fn reveal(&mut self) {
        if self.game.roll().is_some() {
            (self.this_position.is_result_revealed, self.this_position.remark) = (true, None);
            self.report(1);
        }
    }

    pub(super) fn ask_hint(&mut self) {
        self.this_position.wants_hint = true;
        if self.hint().is_some() {
            self.remark(Remark::Hint);
        }
    }

    fn take_back(&mut self, steps: usize) {
        self.leave_position();
        for step in std::iter::from_fn(|| self.game.undo()).take(steps) {
            match (step.action, &mut self.practice) {
                (Action::Roll(roll), _) => self.undone_rolls[step.player.index()].push(roll),
                (_, Some(practice)) => practice.take_back(),
                _ => {}
            }
        }
    }
}
