//! A game, line by line: what each line provably cost, and facts and estimates where no proof reaches.

use std::cmp::{Ordering, Reverse};

use engine::{Game, Line, Mover, Seat, Step};

use crate::{
    Assessment, Doubt, Fact, Fallback, Fault, Inquiry, Reason, Snapshot, estimates::Estimates,
    offer::oddness, snapshot::final_score,
};

/// The first look proves the easy end of the game, so that there is soon something to show. It
/// stops when one proof takes longer than `QUICK_PROOF_MS`, or all of them longer than
/// `FIRST_LOOK_MS`.
const QUICK_PROOF_MS: u32 = 250;
const FIRST_LOOK_MS: u32 = 500;
/// The time for all proofs together.
const PROOFS_MS: u32 = 5000;
/// The time for one proof after the first look.
const PROOF_MS: u32 = 2000;
/// Thinking longer doubles the time, up to this many times the usual.
const MOST_EFFORT: u32 = 8;
const KEY_MOMENTS: usize = 3;

/// A game, finished or not. Moment 0 is the start, and moment N follows the Nth line.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The game at each moment.
    games: Vec<Game<Seat>>,
    /// What the board shows against the line that led to each moment.
    facts: Vec<Option<Fact>>,
    /// The last moment comes first. The search goes backwards, since each proof speeds up the next.
    proofs: Vec<Assessment>,
    estimates: Estimates,
    is_first_look: bool,
    effort: u32,
    ms_left: u32,
}

/// A line after which its side provably ends with fewer boxes than it could have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The boxes that best play would have ended with, and how many of them the line loses.
    pub best: usize,
    pub cost: usize,
    /// A best line, and why it is good.
    pub better: Line,
    pub reason: Option<Reason>,
    pub fault: Fault,
    /// The side's result before and after; `Greater` is a win.
    pub was: Ordering,
    pub became: Ordering,
}

/// What the review holds against a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Mistake(Mistake),
    /// Nothing is proved about the line.
    Fact(Fact),
    /// Nothing is proved about the line, and the board shows nothing against it.
    Doubt(Doubt),
}

impl Finding {
    /// The line to show beside the one that was drawn.
    pub fn other_line(self) -> Line {
        match self {
            Self::Mistake(mistake) => mistake.better,
            Self::Fact(fact) => fact.other,
            Self::Doubt(doubt) => doubt.better,
        }
    }

    fn turns_result(self) -> bool {
        matches!(self, Self::Mistake(it) if it.became < it.was)
    }

    /// Every proved cost outweighs every doubt, and every doubt outweighs every fact.
    fn weight(self) -> (usize, bool, usize) {
        match self {
            Self::Mistake(mistake) => (mistake.cost, self.turns_result(), 0),
            Self::Doubt(doubt) => (0, true, doubt.drop.into()),
            Self::Fact(fact) => (0, false, fact.boxes),
        }
    }
}

impl Review {
    pub fn new(game: &Game<Seat>) -> Self {
        let (mut earlier, mut games, mut facts) = (game.clone(), Vec::new(), Vec::new());
        while let Some(step) = earlier.steps().last() {
            let later = step.line().map(|line| (line, earlier.clone()));
            earlier.undo();
            if let Some((line, later)) = later {
                games.push(later);
                facts.push(Fact::of(&earlier, line));
            }
        }
        games.push(earlier);
        facts.push(None);
        games.reverse();
        facts.reverse();
        let (proofs, estimates) = (Vec::new(), Estimates::new(games.len()));
        Self { games, facts, proofs, estimates, is_first_look: true, effort: 1, ms_left: PROOFS_MS }
    }

    /// How many lines were drawn, which is also the last moment.
    pub fn lines(&self) -> usize {
        self.games.len() - 1
    }

    /// The game at a moment, or at its end for any later one.
    pub fn game(&self, moment: usize) -> &Game<Seat> {
        &self.games[moment.min(self.lines())]
    }

    /// The step that led to a moment.
    pub fn step(&self, moment: usize) -> Option<Step<Seat>> {
        self.games.get(moment)?.steps().last().copied()
    }

    /// Nothing can be proved about a game with dice, or with more than two sides.
    pub fn has_verdicts(&self) -> bool {
        Snapshot::of_seats(&self.games[0]).is_some()
    }

    /// How many moments are proved. They are the last ones.
    pub fn proved(&self) -> usize {
        self.proofs.len()
    }

    /// Whether the search is still at its quick proofs. Until they end, the costliest mistake
    /// keeps changing.
    pub fn is_first_look(&self) -> bool {
        self.is_first_look && self.inquiry().is_some()
    }

    fn next_to_estimate(&self) -> Option<usize> {
        self.estimates.next(self.games.len() - self.proved()).filter(|_| self.ms_left == 0)
    }

    /// What must be searched next. The estimates come when the time for proofs is over.
    pub fn inquiry(&self) -> Option<Inquiry> {
        if let Some(moment) = self.next_to_estimate() {
            return Estimates::inquiry(Snapshot::of_seats(self.game(moment))?);
        }
        let moment = self.lines().checked_sub(self.proved()).filter(|_| self.ms_left > 0)?;
        let ms = match (self.is_first_look, self.effort) {
            (true, _) => QUICK_PROOF_MS,
            (_, 1) => self.ms_left.min(PROOF_MS),
            _ => self.ms_left,
        };
        let inquiry = Inquiry::new(Snapshot::of_seats(self.game(moment))?, ms, Fallback::Silence);
        Some(Inquiry { played: self.step(moment + 1).and_then(|it| it.line()), ..inquiry })
    }

    /// Takes the answer to [`Review::inquiry`]. An answer to an earlier inquiry is dropped.
    pub fn learn(&mut self, inquiry: &Inquiry, assessment: Assessment) {
        if self.inquiry().as_ref() != Some(inquiry) {
            return;
        }
        if let Some(moment) = self.next_to_estimate() {
            return self.estimates.learn(moment, assessment);
        }
        self.ms_left = self.ms_left.saturating_sub(assessment.ms);
        match assessment.value {
            Some(_) => self.proofs.push(assessment),
            // Earlier positions are harder still, so the search gives up.
            None if !self.is_first_look => self.ms_left = 0,
            None => {}
        }
        self.is_first_look &=
            assessment.value.is_some() && self.ms_left > PROOFS_MS - FIRST_LOOK_MS;
    }

    /// Whether the search has run out of time before it reached the start.
    pub fn can_think_longer(&self) -> bool {
        self.ms_left == 0 && self.proved() <= self.lines() && self.inquiry().is_none()
    }

    pub fn think_longer(&mut self) {
        self.effort = (2 * self.effort).min(MOST_EFFORT);
        self.ms_left = self.effort * PROOFS_MS;
    }

    fn proof(&self, moment: usize) -> Option<&Assessment> {
        self.proofs.get(self.lines().checked_sub(moment)?)
    }

    /// The final score of each side if nobody makes a mistake from this moment on, if it is proved.
    pub fn outlook(&self, moment: usize) -> Option<[usize; 2]> {
        let value = self.proof(moment)?.value?;
        Some(final_score(&Snapshot::of_seats(self.game(moment))?.game(), value))
    }

    /// The best final score of the side that drew this moment's line, before the line and after.
    fn best_scores(&self, moment: usize) -> Option<[usize; 2]> {
        let side = self.step(moment)?.player.side();
        Some([self.outlook(moment - 1)?[side], self.outlook(moment)?[side]])
    }

    /// The mistake in the line that led to this moment. It needs a proof on both sides of the line.
    pub fn mistake(&self, moment: usize) -> Option<Mistake> {
        let [best, left] = self.best_scores(moment).filter(|[best, left]| left < best)?;
        let result = |boxes: usize| (2 * boxes).cmp(&self.games[0].size().box_count());
        let Assessment { line, reason, fault, .. } = *self.proof(moment - 1)?;
        let (cost, was, became) = (best - left, result(best), result(left));
        let fault = fault.unwrap_or_default();
        Some(Mistake { best, cost, better: line?, reason, fault, was, became })
    }

    /// How this side stands at a moment, out of a hundred: by the proof, or else by the estimate.
    fn prospects(&self, moment: usize, side: usize) -> Option<u8> {
        if let Some(score) = self.outlook(moment) {
            return Some((50 + 50 * score[side].cmp(&score[1 - side]) as i8) as u8);
        }
        let of_mover = self.estimates.prospects(moment)?;
        Some(if self.game(moment).turn()?.side() == side { of_mover } else { 100 - of_mover })
    }

    fn doubt(&self, moment: usize) -> Option<Doubt> {
        let step = self.step(moment)?;
        self.estimates.doubt(moment - 1, step.line()?, self.prospects(moment, step.player.side())?)
    }

    /// A proof, where there is one, overrules the facts: a third side can be the best line.
    pub fn finding(&self, moment: usize) -> Option<Finding> {
        match self.best_scores(moment) {
            Some(_) => self.mistake(moment).map(Finding::Mistake),
            None => {
                let fact = self.facts.get(moment)?.map(Finding::Fact);
                fact.or_else(|| self.doubt(moment).map(Finding::Doubt))
            }
        }
    }

    /// The findings about the lines of these seats, each with its moment, in the order of play.
    pub fn findings(&self, is_wanted: &dyn Fn(Seat) -> bool) -> Vec<(usize, Finding)> {
        let found = |moment| Some((moment, self.finding(moment)?));
        self.moments_of(is_wanted).filter_map(found).collect()
    }

    /// The three costliest findings, the costliest first. A line that turned the result is among
    /// them however little it cost. Of equals the later comes first, since it is easier to see.
    pub fn key_moments(&self, is_wanted: &dyn Fn(Seat) -> bool) -> Vec<(usize, Finding)> {
        let mut findings = self.findings(is_wanted);
        findings.sort_by_key(|&(moment, finding)| Reverse((finding.weight(), moment)));
        let turning = findings.iter().position(|(_, finding)| finding.turns_result());
        if let Some(index) = turning.filter(|&index| index >= KEY_MOMENTS) {
            findings.swap(KEY_MOMENTS - 1, index);
        }
        findings.truncate(KEY_MOMENTS);
        findings
    }

    /// The line of these seats that most deserves praise, with its moment. It is proved that no
    /// line was better, and there was a line of another kind to choose.
    pub fn good_move(&self, is_wanted: &dyn Fn(Seat) -> bool) -> Option<(usize, Reason)> {
        let praise = |moment: usize| {
            let [best, left] = self.best_scores(moment)?;
            let (proof, line) = (self.proof(moment - 1)?, self.step(moment)?.line()?);
            let reason = proof.reason.filter(|_| best == left && proof.line == Some(line))?;
            Some((merit(reason)?, moment, reason))
        };
        let had_choice = |&(merit, moment, _): &(usize, usize, Reason)| {
            let position = self.game(moment - 1).position();
            let mut kinds = position.free_lines().map(|line| oddness(position, line));
            let first = kinds.next();
            merit >= PROVED_MERIT || kinds.any(|kind| Some(kind) != first)
        };
        let mut praised: Vec<_> = self.moments_of(is_wanted).filter_map(praise).collect();
        praised.sort_by_key(|&(merit, moment, _)| (Reverse(merit), moment));
        praised.into_iter().find(had_choice).map(|(_, moment, reason)| (moment, reason))
    }

    /// The boxes that the seat's side has provably lost by its mistakes.
    pub fn boxes_lost(&self, seat: Seat) -> usize {
        let is_of_side = |it: Seat| it.side() == seat.side();
        self.moments_of(&is_of_side).filter_map(|moment| Some(self.mistake(moment)?.cost)).sum()
    }

    /// The game before this moment's line, with whoever drew it as player one. After a mistake
    /// there is a goal too: the result that was thrown away, or else the boxes that were to be had.
    pub fn retry(&self, moment: usize) -> Option<(Game, Option<usize>)> {
        let finding = self.finding(moment).filter(|_| self.has_verdicts())?;
        let game = self.game(moment - 1).seen_by(self.step(moment)?.player);
        let goal = match finding {
            Finding::Mistake(mistake) if finding.turns_result() => {
                Some(game.size().box_count() / 2 + usize::from(mistake.was.is_gt()))
            }
            Finding::Mistake(mistake) => Some(mistake.best),
            Finding::Fact(_) | Finding::Doubt(_) => None,
        };
        Some((game, goal))
    }

    fn moments_of(&self, is_wanted: &dyn Fn(Seat) -> bool) -> impl Iterator<Item = usize> {
        (1..=self.lines()).filter(move |&it| self.step(it).is_some_and(|it| is_wanted(it.player)))
    }
}

/// From this merit up, a reason itself proves that other lines were worse.
const PROVED_MERIT: usize = 4;

fn merit(reason: Reason) -> Option<usize> {
    match reason {
        Reason::Declines(_) | Reason::Sacrifices(_) => Some(PROVED_MERIT + 2),
        Reason::Pair | Reason::OpensLoop => Some(PROVED_MERIT + 1),
        Reason::BestSafe => Some(PROVED_MERIT),
        Reason::Fewest(_) => Some(3),
        Reason::Takes(_) => Some(2),
        Reason::Safe => Some(1),
        Reason::Forced => None,
    }
}
