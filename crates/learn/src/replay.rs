//! Stepping through a reviewed game.

use analysis::{Assessment, Finding, Inquiry, Reason, Review, Snapshot};
use drawing::{Cue, Picture};
use engine::{Action, Game, Mover, Seat};
use locales::{Language, message};
use play::{
    Seats, SharedGame,
    words::{self, Arithmetic},
};

use crate::{Intent, KeyMoment, Lesson, OwnPuzzle, Scene, Timeline, Tone, graph::graph, verdict};

/// A review with the moment that is in view.
#[derive(Clone, Debug)]
pub struct Replay {
    pub shared: SharedGame,
    pub review: Review,
    pub seats: Seats,
    pub moment: usize,
    /// Whether a moment has been chosen: by the person, by the link, or as the first key moment.
    /// After that the search leaves the view alone, so that no words change while they are read.
    pub is_settled: bool,
}

impl Replay {
    pub fn new(shared: SharedGame, seats: Seats) -> Self {
        let review = Review::new(&shared.game);
        let mut replay = Self { shared, moment: review.lines(), review, seats, is_settled: false };
        if !replay.review.has_verdicts() {
            replay.moment = 0;
            replay.settle();
        }
        replay
    }

    /// Takes the worker's answer, and returns what to say.
    pub fn learn(&mut self, lang: Language, inquiry: &Inquiry, found: Assessment) -> String {
        self.review.learn(inquiry, found);
        let is_done = self.review.inquiry().is_none();
        let has_moved = !self.is_settled && !self.review.is_first_look() && self.settle();
        let moment = has_moved.then(|| self.scene(lang).spoken());
        explain::sentences([is_done.then(|| self.summary(lang)), moment])
    }

    /// Shows what matters most so far, and tells whether there was anything.
    fn settle(&mut self) -> bool {
        let (review, is_person) = (&self.review, |seat| self.seats.is_person(seat));
        let is_done = review.inquiry().is_none();
        let first = review.key_moments(&is_person).first().copied();
        // A proof may yet overrule a fact or a doubt, so those are shown only when the search is done.
        let first = first.filter(|(_, it)| is_done || matches!(it, Finding::Mistake(_)));
        let otherwise = || match self.loser_from_start() {
            Some(_) => Some(0),
            None => review.good_move(&is_person).filter(|_| is_done).map(|it| it.0),
        };
        let Some(moment) = first.map(|it| it.0).or_else(otherwise) else { return false };
        (self.moment, self.is_settled) = (moment, true);
        true
    }

    /// Returns why nothing was done.
    pub fn act(&mut self, lang: Language, intent: &Intent) -> Result<(), String> {
        let moment = match *intent {
            Intent::Seek(moment) => moment,
            Intent::Step(lines) => self.moment.saturating_add_signed(lines),
            Intent::NextMistake => {
                let stops = self.stops();
                let later = stops.iter().find(|&&moment| moment > self.moment);
                *later.or(stops.first()).ok_or_else(|| self.summary(lang))?
            }
            _ => self.moment,
        };
        (self.moment, self.is_settled) = (moment.min(self.review.lines()), true);
        Ok(())
    }

    /// Where Next mistake stops: at the people's findings, or if they have none, at the computer's.
    fn stops(&self) -> Vec<usize> {
        let own = self.review.findings(&|seat| self.seats.is_person(seat));
        let findings = if own.is_empty() { self.review.findings(&|_| true) } else { own };
        findings.into_iter().map(|(moment, _)| moment).collect()
    }

    /// The game that other lines are tried in. At a finding they replace the line that is marked.
    pub fn branching_point(&self) -> &Game<Seat> {
        self.review.game(self.moment - usize::from(self.review.finding(self.moment).is_some()))
    }

    pub fn retry(&self) -> Option<(Game, Option<usize>)> {
        self.review.step(self.moment).filter(|step| self.seats.is_person(step.player))?;
        self.review.retry(self.moment)
    }

    pub fn own_puzzles(&self) -> Vec<OwnPuzzle> {
        let moments = self.review.key_moments(&|seat| self.seats.is_person(seat));
        let puzzle = |(moment, _)| {
            // Only a proved mistake has a goal.
            let (game, goal) = self.review.retry(moment)?;
            Some(OwnPuzzle { start: Snapshot::of(&game), goal: goal? })
        };
        // Until the first look is over, small mistakes stand in for the key moments.
        moments.into_iter().filter(|_| !self.review.is_first_look()).filter_map(puzzle).collect()
    }

    /// The person who could not have won against best play, even before the first line.
    fn loser_from_start(&self) -> Option<Seat> {
        let (score, start) = (self.review.outlook(0)?, self.review.game(0));
        let is_lost = |seat: &Seat| score[seat.side()] < score[seat.next().side()];
        let mut people = start.seating().seats().filter(|&seat| self.seats.is_person(seat));
        // Whoever won all the same needs no excuse.
        let has_won = |seat: &Seat| {
            let winner = self.review.game(self.review.lines()).decided();
            winner.is_some_and(|winner| winner.side() == seat.side())
        };
        people.find(|seat| is_lost(seat) && !has_won(seat))
    }

    pub fn timeline(&self) -> Timeline {
        let (review, moment) = (&self.review, self.moment);
        let graph = graph(review, moment, &self.stops());
        Timeline { moment, last: review.lines(), has_verdicts: review.has_verdicts(), graph }
    }

    /// What the review has found.
    pub fn summary(&self, lang: Language) -> String {
        let review = &self.review;
        let findings = review.findings(&|seat| self.seats.is_person(seat));
        let mistakes = findings.iter().filter(|it| matches!(it.1, Finding::Mistake(_))).count();
        match mistakes {
            _ if review.game(0).numbers().is_some() => lang.review_dice().into(),
            _ if !review.has_verdicts() => lang.review_many_sides().into(),
            _ if review.inquiry().is_some() => lang.review_searching().into(),
            0 if review.outlook(0).is_some() => lang.review_flawless().into(),
            0 if findings.iter().any(|it| matches!(it.1, Finding::Doubt(_))) => {
                lang.review_only_doubts().into()
            }
            0 => lang.review_none_found().into(),
            _ => lang.review_found(mistakes),
        }
    }

    /// How far the proofs reach, and where each box went from there.
    fn details(&self, lang: Language) -> Vec<String> {
        let (review, total) = (&self.review, self.review.lines() + 1);
        if !review.has_verdicts() {
            return Vec::new();
        }
        let mut details = vec![message!(lang.review_proved(proved = review.proved(), total))];
        let moment = total - review.proved();
        if let Some(score) = review.outlook(moment) {
            let by_side =
                |number: &dyn Fn(Seat) -> usize| words::by_side(lang, &self.seats, number);
            details.extend([
                message!(lang.review_account(moment, score = by_side(&|it| score[it.side()]))),
                lang.review_boxes_lost(by_side(&|it| review.boxes_lost(it))),
            ]);
        }
        let first = self.seats.seating.first();
        let [above, below] = [first, first.next()].map(|seat| self.seats.side(lang, seat).name());
        let above = above.map_or(lang.review_you_above().into(), |it| lang.review_above(it));
        let below = below.map_or(lang.review_you_below().into(), |it| lang.review_below(it));
        details.push(message!(lang.review_legend(above, below)));
        details
    }

    fn key_moments(&self, lang: Language) -> Vec<KeyMoment> {
        let (review, is_person) = (&self.review, |seat| self.seats.is_person(seat));
        let card = |moment, title, tone| KeyMoment {
            moment,
            title,
            tone,
            place: lang.review_line(moment),
            picture: self.picture(lang, moment),
        };
        let finding = |(moment, finding)| {
            let tone = if matches!(finding, Finding::Mistake(_)) { Tone::Bad } else { Tone::Plain };
            card(moment, verdict::title(lang, finding), tone)
        };
        let good = review.good_move(&is_person);
        let good = good.map(|(moment, _)| card(moment, lang.review_good().into(), Tone::Good));
        review.key_moments(&is_person).into_iter().map(finding).chain(good).collect()
    }

    fn picture(&self, lang: Language, moment: usize) -> Picture {
        let mut picture = Picture::of_game(self.review.game(moment), self.seats.initials(lang));
        let line = self.review.step(moment).and_then(|step| step.line());
        picture.cues = line.iter().map(|&line| (line, Cue::Last)).collect();
        picture.cues.extend(self.review.finding(moment).map(|it| (it.other_line(), Cue::Hint)));
        picture
    }

    /// Adds the parts of a review that stay on the page whatever the board shows.
    fn frame(&self, lang: Language, scene: &mut Scene) {
        scene.heading = lang.review_title().into();
        scene.status =
            message!(lang.review_moment(moment = self.moment, total = self.review.lines()));
        scene.task = self.summary(lang);
        scene.details = self.details(lang);
        if !self.review.is_first_look() {
            scene.key_moments = self.key_moments(lang);
        }
        if let Some(loser) = self.loser_from_start() {
            scene.opening = verdict::lost_from_start(lang, &self.seats, self.review.game(0), loser);
            scene.other_side = self.seats.is_you(loser) && self.seats.is_the_computer(loser.next());
        }
        scene.disable_if(self.moment == 0, Intent::Step(-1));
        scene.disable_if(self.moment == self.review.lines(), Intent::Step(1));
        scene.disable_if(self.stops().is_empty(), Intent::NextMistake);
    }

    pub fn scene(&self, lang: Language) -> Scene {
        let (review, moment) = (&self.review, self.moment);
        let game = review.game(moment);
        let mut scene = Scene::new(lang, game, self.seats.clone());
        self.frame(lang, &mut scene);
        scene.picture.cues = self.picture(lang, moment).cues;
        scene.active = game.numbers().is_none();
        scene.board_help = game.numbers().map(|_| lang.review_dice_board_help());
        // A line of a dice game is told with its roll.
        let steps = game.steps();
        let has_roll = matches!(steps, [.., roll, _] if matches!(roll.action, Action::Roll(_)));
        let told = &steps[steps.len().saturating_sub(1 + usize::from(has_roll))..];
        scene.say(&words::steps(lang, &self.seats, game, Arithmetic::Shown, told));
        scene.say(if moment == 0 { lang.review_start() } else { "" });
        let good = review.good_move(&|seat| self.seats.is_person(seat)).filter(|it| it.0 == moment);
        if let Some(finding) = review.finding(moment) {
            self.explain(lang, finding, &mut scene);
            return scene;
        }
        if let Some((_, reason)) = good {
            scene.tone = Tone::Good;
            scene.say(lang.review_praise());
            // The sentence before has already said that the line takes boxes.
            if !matches!(reason, Reason::Takes(_)) {
                scene.say(&explain::reason(lang, reason));
            }
        }
        if game.turn().is_none() {
            scene.say(&format!("{}.", words::status(lang, &self.seats, game)));
        } else if let Some(score) = review.outlook(moment) {
            scene.say(&verdict::best_play(lang, &self.seats, score));
        }
        scene
    }

    /// The scene under the values of the lines. At a finding they are the values of the choice
    /// that was made, so the line in view is taken back.
    pub fn scene_for_values(&self, lang: Language) -> Scene {
        if self.review.finding(self.moment).is_none() {
            return Scene { message: String::new(), tone: Tone::Plain, ..self.scene(lang) };
        }
        let mut scene = Scene::new(lang, self.branching_point(), self.seats.clone());
        self.frame(lang, &mut scene);
        scene.active = true;
        let line = self.review.step(self.moment).and_then(|step| step.line());
        scene.say(&line.map(|it| lang.review_before(words::line(it))).unwrap_or_default());
        scene
    }

    fn explain(&self, lang: Language, finding: Finding, scene: &mut Scene) {
        let Some(step) = self.review.step(self.moment) else { return };
        if let Finding::Mistake(_) = finding {
            scene.tone = Tone::Bad;
            scene.picture.labels.extend(step.line().map(|line| (line, "?".into())));
        }
        scene.say(&verdict::explanation(lang, finding));
        if self.seats.is_person(step.player) {
            scene.lesson = Lesson::about(finding, scene.game.rules());
            scene.offer = self.retry().map(|_| (lang.review_retry(), Intent::Practise));
        }
    }
}
