//! What the controller shows and says.

use engine::{Action, Game, Line, Mover, Player, Seat};
use explain::sentences;
use locales::{Language, message};

use super::{
    Controller, Event,
    view::{PASSES_BEFORE_OFFER, boxes_won},
};
use crate::{
    Mode, Occupant, Who,
    words::{self, Arithmetic},
};

/// Something to tell about the position at hand. It is put into words late, so that it follows a
/// change of language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Remark {
    Refused(Action),
    PressStart,
    Wait(Occupant),
    NoHints,
    NothingToSend,
    Resumed,
    Over,
    NothingToUndo,
    MustPass,
    Undone(Line),
    Hint,
    TooFewPasses,
    RolledOn(usize),
}

impl Remark {
    pub(super) fn names_line(self) -> bool {
        matches!(self, Self::Hint | Self::Undone(_) | Self::Refused(Action::Draw(_)))
    }
}

impl Controller {
    /// Whose turn it is, or who has won.
    pub fn status(&self, lang: Language) -> String {
        if self.awaits_start() {
            return lang.computer_opens().to_owned();
        }
        words::status(lang, &self.seats(), &self.game)
    }

    /// What has just happened or should happen next, and whether the game is decided.
    pub fn note(&self, lang: Language) -> String {
        let note = match self.this_position.remark {
            Some(remark) => Some(self.remark_text(lang, remark)),
            None if self.this_position.wants_hint => self.hint_text(lang),
            // The remark about the trick needs the room.
            None if self.tricks.told.is_some() => None,
            None if !self.is_started
                && !self.awaits_start()
                && self.chain_advice(lang, &self.game).is_some() =>
            {
                self.chain_advice(lang, &self.game)
            }
            None => Some(sentences([self.commentary(lang), self.chain_advice(lang, &self.game)])),
        };
        sentences([note, words::decided(lang, &self.seats(), &self.game)])
    }

    /// Whether the note only says how to draw a first line, which pictures can say better.
    pub fn has_only_rules_to_tell(&self, lang: Language) -> bool {
        !self.is_started && self.note(lang) == lang.begin_by_drawing()
    }

    /// Why the event would be refused, if it would.
    pub fn refusal(&self, lang: Language, event: &Event) -> Option<String> {
        self.objection(event).map(|remark| self.remark_text(lang, remark))
    }

    /// The hint with its reason, or that it is on its way, once it has been asked for.
    pub fn hint_text(&self, lang: Language) -> Option<String> {
        self.this_position.wants_hint.then(|| match self.hint() {
            Some(hint) => explain::hint(lang, &self.movers_game(), &hint),
            None => lang.finding_hint().to_owned(),
        })
    }

    /// Each side's most boxes in one turn.
    pub fn longest_runs(&self, lang: Language) -> String {
        let run = |side: Seat| {
            let own = self.game.turns().filter(|turn| turn[0].player.side() == side.side());
            own.map(boxes_won).max().unwrap_or(0)
        };
        lang.longest_runs(words::by_side(lang, &self.seats(), &run))
    }

    /// With more than two sides, each one's place and score. Equal scores share a place.
    pub fn places(&self, lang: Language) -> Vec<String> {
        let row = |(place, seat): (usize, Seat)| {
            let (name, boxes) =
                (self.seats().side(lang, seat).name()?, lang.boxes(self.game.score(seat)));
            Some(message!(lang.place(place, name, boxes)))
        };
        self.ranking().filter(|_| !self.has_two_sides()).filter_map(row).collect()
    }

    /// Each side with its place, the best first. A sort would add a kilobyte to the download.
    fn ranking(&self) -> impl Iterator<Item = (usize, Seat)> {
        let (game, sides) = (&self.game, || self.game.seating().sides());
        let place = move |seat| 1 + sides().filter(|&it| game.score(it) > game.score(seat)).count();
        (1..=4).flat_map(move |number| {
            sides().filter(move |&it| place(it) == number).map(move |it| (number, it))
        })
    }

    /// One line about a finished game, without names.
    pub fn result_to_share(&self, lang: Language, link: &str) -> String {
        let scores: Vec<usize> = self.ranking().map(|(_, side)| self.game.score(side)).collect();
        let (high, low, size) = (scores[0], scores[1], words::size(self.setup.size));
        let (seats, level) = (self.seats(), words::level(lang, self.level_played()));
        match self.game.decided() {
            _ if scores.len() > 2 => {
                let scores = scores.iter().map(usize::to_string).collect::<Vec<_>>();
                message!(lang.share_group(scores = lang.list(&scores), link, size))
            }
            _ if self.setup.mode != Mode::Computer => {
                message!(lang.share_two(high, link, low, size))
            }
            Some(seat) if seats.is_you(seat) => {
                message!(lang.share_win(high, level, link, low, size))
            }
            Some(_) => message!(lang.share_loss(high, level, link, low, size)),
            None => message!(lang.share_draw(high, level, link, low, size)),
        }
    }

    pub(super) fn remark_text(&self, lang: Language, remark: Remark) -> String {
        match remark {
            Remark::Refused(action) => words::refusal(lang, &self.game, self.arithmetic(), action),
            Remark::PressStart => lang.press_start().to_owned(),
            Remark::Wait(Occupant::FarAway) => lang.wait_for_far_away().to_owned(),
            Remark::Wait(_) => lang.wait_for_computer().to_owned(),
            Remark::NothingToSend => lang.nothing_to_send().to_owned(),
            Remark::Resumed => lang.game_resumed().to_owned(),
            Remark::NoHints => lang.no_hints_far_away().to_owned(),
            Remark::Over => lang.refused_over().to_owned(),
            Remark::NothingToUndo => lang.nothing_to_undo().to_owned(),
            Remark::MustPass => lang.must_pass().to_owned(),
            Remark::Undone(line) => lang.undone(words::line(line)),
            Remark::Hint => self.hint_text(lang).unwrap_or_default(),
            Remark::TooFewPasses => lang.roll_on_later(PASSES_BEFORE_OFFER),
            Remark::RolledOn(passes) => lang.rolled_on(passes),
        }
    }

    /// Tells the last `count` steps, which are one player's, and how they leave the game. What
    /// comes next is a text of its own, so that a lesson can put its comment before it.
    pub(super) fn report(&mut self, count: usize) {
        self.say(|this, lang| this.news(lang, count));
        self.say(Self::prompt);
    }

    /// Tells how the game stands after going back.
    pub(super) fn restate(&mut self) {
        self.say(|this, lang| words::score(lang, &this.seats(), &this.game));
        self.say(Self::turn_text);
        if self.game.roll().is_some() {
            self.report(1);
        }
    }

    fn news(&self, lang: Language, count: usize) -> String {
        let (game, seats, mut before) = (&self.game, self.seats(), self.game.clone());
        let steps = &game.steps()[game.steps().len().saturating_sub(count)..];
        steps.iter().for_each(|_| _ = before.undo());
        // A practice has a goal of its own.
        let is_news =
            before.decided().is_none() && self.practice.is_none() && self.variation.is_none();
        let advice = self.chain_advice(lang, game);
        sentences([
            Some(words::steps(lang, &seats, game, self.arithmetic(), steps)),
            (boxes_won(steps) > 0).then(|| words::score(lang, &seats, game)),
            words::decided(lang, &seats, game).filter(|_| is_news),
            advice.filter(|advice| self.chain_advice(lang, &before).as_ref() != Some(advice)),
        ])
    }

    fn prompt(&self, lang: Language) -> String {
        // No quick line stands in during a practice, so the computer's turn would never end.
        if self.practice.is_some() && self.has_search_failed && self.is_computer_due() {
            return lang.computer_cannot_answer().to_owned();
        }
        sentences([
            Some(self.advice_on_roll(lang).unwrap_or_else(|| self.turn_text(lang))),
            self.request_to_send(lang),
            (self.offers_roll_on() && self.needs_roll()).then(|| lang.roll_on_key().to_owned()),
        ])
    }

    fn request_to_send(&self, lang: Language) -> Option<String> {
        let text = if self.game.turn().is_some() { lang.now_send() } else { lang.send_last_turn() };
        self.must_send().then(|| text.to_owned())
    }

    pub(super) fn new_game_text(&self, lang: Language) -> String {
        let next =
            if self.awaits_start() { lang.press_start().into() } else { self.turn_text(lang) };
        format!("{}. {next}", lang.new_game())
    }

    pub(super) fn turn_text(&self, lang: Language) -> String {
        self.status(lang) + "."
    }

    /// What "Show the chains" says: to you, or between two people to the one who is to move.
    pub(super) fn chain_advice(&self, lang: Language, game: &Game<Seat>) -> Option<String> {
        // A class at the whiteboard counts the chains, and has not met the rule about their number.
        let mover = game.turn().filter(|_| self.shows_chains() && !self.setup.is_big())?;
        explain::chain_advice(lang, &game.seen_by(self.seats().you().unwrap_or(mover)), Player::One)
    }

    /// What a person can do with the roll that they have.
    fn advice_on_roll(&self, lang: Language) -> Option<String> {
        self.game.roll().filter(|_| self.is_persons_turn())?;
        Some(match (self.arithmetic(), self.game.legal_lines().count()) {
            (Arithmetic::Hidden, _) => lang.work_it_out().to_owned(),
            (_, 0) => lang.must_pass().to_owned(),
            (_, lines) => lang.lines_allowed(lines),
        })
    }

    fn commentary(&self, lang: Language) -> Option<String> {
        if self.awaits_start() {
            return Some(lang.press_start().to_owned());
        }
        if self.can_send() {
            let wait = self.game.turn().map(|_| lang.wait_for_far_away().to_owned());
            return self.request_to_send(lang).or(wait);
        }
        if !self.is_started {
            let first_step = match self.setup.mode {
                Mode::Away => lang.mode_away_about(),
                _ if self.needs_roll() => lang.begin_by_rolling(),
                _ => lang.begin_by_drawing(),
            };
            return Some(first_step.into());
        }
        if self.game.roll().is_some() {
            return self.advice_on_roll(lang);
        }
        let (turn, seats, mover) = (self.latest_turn(), self.seats(), self.game.turn()?);
        let (last, won) = (turn.last()?, boxes_won(turn));
        let boxes = (won > 0).then(|| match seats.subject(lang, last.player) {
            Who::You => lang.you_win_boxes(won),
            Who::Named(who) => message!(lang.they_win_boxes(count = won, who)),
        });
        let sequel = if last.action == Action::Pass {
            Some(words::steps(lang, &seats, &self.game, Arithmetic::Shown, &[*last]))
        } else {
            let again = if self.needs_roll() { lang.roll_again() } else { lang.draw_again() };
            (last.player == mover && self.is_persons_turn()).then(|| again.to_owned())
        };
        Some(sentences([boxes, sequel]))
    }
}
