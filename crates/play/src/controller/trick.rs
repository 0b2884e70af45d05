//! Points the trick out as it happens: somebody leaves boxes, so that the other side must move.
//!
//! The first line has no need of this, so it must stay out of the first download. The rest of the
//! controller therefore only reads the fields of [`Tricks`], and calls a function that a part of
//! the page hands it through [`Controller::watch_tricks`].

use analysis::{Decline, Inquiry, Opened};
use engine::{BoxId, Chain, Level, Mover, Seat};
use links::{Link, Page};
use locales::Language;

use super::Controller;
use crate::{Effect, Occupant, words};

/// How long the computer waits, so that the sentence can be read.
const BEAT_MS: u32 = 1_300;
const BRIEF_BEAT_MS: u32 = 700;
/// Once the trick has been pointed out so many times, a few words are enough.
const TOLD_IN_FULL: u8 = 3;

/// The declines of one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tricks {
    found: Vec<Trick>,
    /// How many of the game's steps have been looked through.
    scanned: usize,
    /// The step of the decline in view, and whether few words are said about it.
    pub told: Option<(usize, bool)>,
    /// The boxes that it leaves, and every chain that may have to be opened next.
    pub offered: Vec<BoxId>,
    pub chains: Vec<Chain>,
    /// The proof that is wanted, and the worker's answer: the value, if it was proved.
    pub inquiry: Option<Inquiry>,
    pub answer: Option<Option<i32>>,
}

/// What lasts from one game to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Watcher {
    look: Option<fn(&mut Controller)>,
    seen: u8,
}

impl PartialEq for Watcher {
    fn eq(&self, other: &Self) -> bool {
        (self.look.is_some(), self.seen) == (other.look.is_some(), other.seen)
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Trick {
    /// The declining line's place among the game's steps.
    step: usize,
    seat: Seat,
    /// The boxes that the seat's side held.
    held: usize,
    decline: Decline,
    has_been_searched: bool,
    /// The side's final score after taking everything and after declining. Both are 0 until that
    /// is proved.
    scores: [usize; 2],
}

impl Trick {
    fn new(step: usize, seat: Seat, held: usize, decline: Decline) -> Self {
        Self { step, seat, held, decline, has_been_searched: false, scores: [0; 2] }
    }

    fn pays(&self) -> bool {
        self.scores[1] > self.scores[0]
    }
}

impl Controller {
    /// From now on, declines are noticed, proved and pointed out, in this game and the next ones.
    pub fn watch_tricks(&mut self) -> Vec<Effect> {
        self.watcher.look = Some(Self::update_tricks);
        self.update_tricks();
        self.set_going();
        self.outbox.take()
    }

    /// How often the trick has been pointed out at this screen, in this game and earlier ones.
    pub fn tricks_seen(&self) -> u8 {
        self.watcher.seen
    }

    pub fn set_tricks_seen(&mut self, count: u8) {
        self.watcher.seen = count.min(TOLD_IN_FULL);
    }

    /// Whose decline is in view, and what there is to say about it.
    pub fn trick_remark(&self, lang: Language) -> Option<(Seat, String)> {
        let ((_, is_brief), seats) = (self.tricks.told?, self.seats());
        let Trick { seat, decline, .. } = self.trick_in_view()?;
        let leaves = words::decline(lang, &seats, seat, &decline);
        let sequel = (!is_brief).then(|| words::after_decline(lang, &seats, seat, &decline));
        Some((seat, explain::sentences([Some(leaves), sequel])))
    }

    /// After a game whose winner declined, where taking everything is proved worse: the page that
    /// replays that moment. A decline that turned the result comes first, and then the latest.
    pub fn trick_link(&self) -> Option<Link> {
        let winner = self.game.decided().filter(|_| self.game.turn().is_none())?;
        let wins = |boxes: usize| 2 * boxes > self.setup.size.box_count();
        let has_paid = |it: &&Trick| it.seat.side() == winner.side() && it.pays();
        let paying = self.tricks.found.iter().filter(has_paid);
        let best = paying.max_by_key(|it| it.scores.map(wins) == [false, true])?;
        Some(Link::new(Page::Challenge, format!("at={}&{}", best.step + 1, self.shared().query())))
    }

    /// Call whenever the game or what the worker has found may have changed.
    pub(super) fn look_for_tricks(&mut self) {
        if let Some(look) = self.watcher.look {
            look(self);
        }
    }

    fn update_tricks(&mut self) {
        self.learn_answer();
        self.find_tricks();
        // Nothing is searched while someone far away is playing.
        let may_search = self.is_at_one_screen() || self.game.turn().is_none();
        let unproved = self.tricks.found.iter().rfind(|it| may_search && !it.has_been_searched);
        self.tricks.inquiry = unproved.map(|it| it.decline.inquiry());
        (self.tricks.offered, self.tricks.chains) = Default::default();
        let Some(Trick { step, decline, .. }) = self.trick_in_view() else {
            self.tricks.told = None;
            return;
        };
        let is_unopened = decline.rest.free_lines().all(|line| self.game.position().is_free(line));
        if is_unopened && Opened::by_force(decline.rest).is_some() {
            self.tricks.chains = decline.rest.chains();
        }
        self.tricks.offered = decline.boxes;
        if self.tricks.told.is_none_or(|told| told.0 != step) {
            self.tell_trick(step);
        }
    }

    /// Says the remark, and begins the computer's pause anew.
    fn tell_trick(&mut self, step: usize) {
        let is_brief = self.tricks_seen() >= TOLD_IN_FULL;
        self.tricks.told = Some((step, is_brief));
        self.set_tricks_seen(self.tricks_seen() + 1);
        self.say(|this, lang| this.trick_remark(lang).map(|it| it.1).unwrap_or_default());
        if self.is_computer_due() {
            self.this_position.has_rested = false;
            self.outbox.wait(None);
            self.outbox.wait(Some(if is_brief { BRIEF_BEAT_MS } else { BEAT_MS }));
        }
    }

    fn learn_answer(&mut self) {
        let asked = self.tricks.found.iter_mut().rfind(|it| !it.has_been_searched);
        if let (Some(value), Some(trick)) = (self.tricks.answer.take(), asked) {
            let scores = |value| trick.decline.boxes_to_come(value).map(|it| trick.held + it);
            trick.scores = value.map(scores).unwrap_or_default();
            trick.has_been_searched = true;
        }
    }

    /// Brings the list up to date with the game, after a line, Undo or a reload.
    fn find_tricks(&mut self) {
        let (steps, scanned) = (self.game.steps().len(), self.tricks.scanned);
        self.tricks.found.retain(|trick| trick.step < steps);
        self.tricks.scanned = steps;
        if scanned >= steps || !self.chains_matter() {
            return;
        }
        let (mut game, place) = (self.game.clone(), self.tricks.found.len());
        for step in (scanned..steps).rev() {
            let Some(played) = game.undo() else { return };
            if let Some(decline) = played.line().and_then(|it| Decline::of(game.position(), it)) {
                let trick = Trick::new(step, played.player, game.score(played.player), decline);
                self.tricks.found.insert(place, trick);
            }
        }
    }

    /// A decline is in view from the computer's pause before it, until it has been answered. A
    /// person's stays until their side draws again, since the computer answers too quickly.
    fn trick_in_view(&self) -> Option<Trick> {
        let mover = self.game.turn().filter(|_| self.setup.trick && self.is_at_one_screen())?;
        let steps = self.game.steps();
        let due = self.this_position.found.and_then(|it| it.line);
        let due = due.filter(|_| self.means_it(mover) && self.chains_matter());
        if let Some(decline) = due.and_then(|line| Decline::of(self.game.position(), line)) {
            return Some(Trick::new(steps.len(), mover, self.game.score(mover), decline));
        }
        let trick = self.tricks.found.last().filter(|it| it.pays() || self.means_it(it.seat))?;
        let is_own = |seat: Seat| seat.side() == trick.seat.side();
        let is_over = steps.get(trick.step + 1..)?.iter().any(|step| is_own(step.player))
            || is_own(mover) && !self.seats().is_person(trick.seat);
        (!is_over).then(|| trick.clone())
    }

    /// Whether the seat declines on purpose. Anyone else may have slipped, and needs a proof.
    fn means_it(&self, seat: Seat) -> bool {
        self.seats().occupant(seat) == Occupant::Computer && self.setup.level > Level::Medium
    }

    fn is_at_one_screen(&self) -> bool {
        !self.seats().occupants.contains(&Occupant::FarAway)
    }
}
