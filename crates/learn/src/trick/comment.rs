//! What the challenge's page says and offers.

use analysis::{Decline, boxes_on_offer};
use drawing::Picture;
use engine::{Line, Position};
use links::{Link, Page};
use locales::{Language, message};
use play::{Event, Who, words};

use super::{Challenge, Press, Round, both_ways::result, challenge::View, subject::Source};
use crate::Tone;

#[derive(Clone, Debug, PartialEq)]
pub struct Comment {
    pub text: String,
    pub tone: Tone,
    /// The one thing to do next: a label, the button's `data-action`, and what it does.
    pub offer: Option<(&'static str, &'static str, Press)>,
}

impl Comment {
    fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), tone: Tone::Plain, offer: None }
    }
}

impl Challenge {
    pub fn heading(&self, lang: Language) -> String {
        match self.subject.endgame() {
            Some(endgame) => message!(
                lang.challenge_round(number = endgame.round.number(), total = Round::ALL.len())
            ),
            None => lang.trick_title().to_owned(),
        }
    }

    /// Whether the person has just done the trick to the computer.
    pub fn is_done(&self) -> bool {
        let is_same = |(position, line)| {
            Decline::of(position, line).map(|it| it.rest)
                == self.subject.decline().map(|it| it.rest)
        };
        self.is_playing()
            && match self.subject.source {
                Source::Endgame(_) => self.controller.is_won(),
                Source::Game(..) => self.turn_endings().first().copied().is_some_and(is_same),
            }
    }

    /// Whether a try has begun and has no verdict yet.
    pub fn is_under_way(&self, lang: Language) -> bool {
        self.is_playing() && self.controller.can_undo() && self.comment(lang).offer.is_none()
    }

    /// The board being played, with the boxes that you have left marked.
    pub fn picture(&self, lang: Language) -> Picture {
        let offered = self.latest_decline().map(|it| it.boxes).unwrap_or_default();
        let position = self.controller.game().position();
        // Someone who has never played must see which box the task is about.
        let is_first = self.view == View::FirstTry && position == self.subject.start.position();
        let lit = position.size().boxes().filter(|&id| is_first && position.sides_drawn(id) == 3);
        Picture { offered, lit: lit.collect(), ..self.controller.picture(lang) }
    }

    pub fn comment(&self, lang: Language) -> Comment {
        if !self.is_playing() {
            return self.comment_on_ways(lang);
        }
        if self.controller.has_search_failed() {
            return failure(lang, Press::Game(Event::AskAgain));
        }
        match self.subject.endgame() {
            Some(endgame) if self.controller.game().turn().is_none() => self.verdict(lang, endgame),
            Some(endgame) => Comment::plain(self.decline_text(lang).unwrap_or_else(|| {
                match (self.view, endgame.round) {
                    (View::LaterTry, round) if self.turn_endings().is_empty() => round.answer(lang),
                    _ if !self.turn_endings().is_empty() => lang.challenge_play_on(),
                    (_, Round::Chain) => lang.challenge_chain_task(),
                    (_, Round::Loop) => lang.challenge_loop_task(),
                    (_, Round::Sacrifice) => lang.challenge_sacrifice_task(),
                }
                .to_owned()
            })),
            None => self.comment_on_own_trick(lang),
        }
    }

    fn verdict(&self, lang: Language, endgame: super::Endgame) -> Comment {
        let result = result(lang, &self.controller.seats(), self.controller.game());
        if self.is_done() {
            let moral = match endgame.round {
                Round::Chain => lang.challenge_chain_moral(),
                Round::Loop => lang.challenge_loop_moral(),
                Round::Sacrifice => lang.challenge_sacrifice_moral(),
            };
            let offer = match endgame.next() {
                Some(next) => (lang.challenge_next(), "challenge", Press::Go(next.link())),
                None => (lang.maths_title(), "why", Press::Go(Page::Why.into())),
            };
            return Comment {
                text: format!("{result} {moral}"),
                tone: Tone::Good,
                offer: Some(offer),
            };
        }
        let has_taken_all = endgame.round != Round::Sacrifice
            && self.turn_endings().first().is_some_and(|it| boxes_on_offer(it.0).is_empty());
        let reason = if has_taken_all { lang.challenge_took_all() } else { lang.challenge_lost() };
        let offer = Some((lang.challenge_see_why(), "show-trick", Press::SeeWhy));
        Comment { text: format!("{result} {reason}"), tone: Tone::Bad, offer }
    }

    /// In the moment of a real game, making the same choice is enough, and playing on is free.
    fn comment_on_own_trick(&self, lang: Language) -> Comment {
        let (game, seats) = (self.controller.game(), self.controller.seats());
        let ending = game.turn().is_none().then(|| result(lang, &seats, game));
        if self.turn_endings().is_empty() {
            let count = self.subject.decline().map_or(0, |it| it.boxes.len());
            return Comment::plain(lang.trick_your_turn(count));
        }
        if !self.is_done() {
            let text = explain::sentences([ending, Some(lang.trick_not_yet().to_owned())]);
            return Comment { text, tone: Tone::Bad, offer: Some(try_again(lang)) };
        }
        let text =
            ending.or(self.decline_text(lang)).unwrap_or(lang.challenge_play_on().to_owned());
        let Source::Game(shared, _) = &self.subject.source else { return Comment::plain(text) };
        let why = Press::Go(Link::new(Page::Why, shared.query()));
        Comment { text, tone: Tone::Good, offer: Some((lang.maths_title(), "why", why)) }
    }

    fn comment_on_ways(&self, lang: Language) -> Comment {
        let (subject, both_ways) = (&self.subject, self.both_ways.as_ref());
        let Some([plain, trick]) = both_ways.and_then(|it| it.scores(subject)) else {
            return match both_ways.and_then(|it| it.inquiry()) {
                Some(_) => Comment::plain(lang.way_thinking()),
                None => failure(lang, Press::SeeWhy),
            };
        };
        let gain = trick.saturating_sub(plain);
        let text = match subject.seats.subject(lang, subject.chooser) {
            _ if gain == 0 => lang.way_no_gain().to_owned(),
            Who::You => lang.way_you_gain(gain),
            Who::Named(who) => message!(lang.way_they_gain(count = gain, who)),
        };
        Comment { offer: Some((lang.way_try(), "try", Press::Try)), ..Comment::plain(text) }
    }

    /// The lines with which you ended your turns, each with the position before it.
    fn turn_endings(&self) -> Vec<(Position, Line)> {
        let (seats, mut position) = (self.controller.seats(), self.subject.start.position());
        let mut endings = Vec::new();
        for step in &self.controller.game().steps()[self.subject.start.steps().len()..] {
            let Some(line) = step.line() else { continue };
            if step.boxes == 0 && seats.is_you(step.player) {
                endings.push((position, line));
            }
            position = position.with(line);
        }
        endings
    }

    /// Your decline, until you draw again.
    fn latest_decline(&self) -> Option<Decline> {
        let (seats, steps) = (self.controller.seats(), self.controller.game().steps());
        let latest = steps.iter().rfind(|step| seats.is_you(step.player))?.line();
        let (position, line) = self.turn_endings().pop().filter(|it| Some(it.1) == latest)?;
        Decline::of(position, line)
    }

    fn decline_text(&self, lang: Language) -> Option<String> {
        let (seats, decline) = (self.controller.seats(), self.latest_decline()?);
        let words = [words::decline, words::after_decline];
        Some(words.map(|say| say(lang, &seats, seats.seating.first(), &decline)).join(" "))
    }
}

fn try_again(lang: Language) -> (&'static str, &'static str, Press) {
    (lang.practice_try_again(), "try", Press::Try)
}

fn failure(lang: Language, retry: Press) -> Comment {
    let offer = Some((lang.practice_try_again(), "retry", retry));
    Comment { text: lang.study_failed().to_owned(), tone: Tone::Bad, offer }
}
