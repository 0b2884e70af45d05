use engine::{Game, Line, Player};

use crate::{Assessment, Fallback, Fault, Inquiry, Snapshot, final_score};

/// The time for one proof when there is a goal. It is ample for every lesson and puzzle on a slow
/// phone.
const GOAL_MS: u32 = 5000;
/// Without a goal no verdict depends on the proof, so a quick answer matters more.
const FREE_MS: u32 = 400;

/// Judges player one's lines in a game against best play, perhaps for a number of boxes.
#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    goal: Option<usize>,
    /// Each position so far, from the start to the present one, and the lines between them.
    positions: Vec<Snapshot>,
    lines: Vec<Line>,
    /// What the search has found about each of `positions`, once it has.
    assessments: Vec<Option<Assessment>>,
}

/// The first line after which the goal was provably out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many lines of the practice came before it.
    pub after: usize,
    pub line: Line,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Open,
    /// The boxes are won.
    Reached,
    /// Too few boxes are left.
    Missed,
}

impl Practice {
    /// `goal` counts all your boxes at the end, also those won before.
    pub fn new(start: &Game, goal: Option<usize>) -> Self {
        Self { goal, positions: vec![Snapshot::of(start)], lines: vec![], assessments: vec![None] }
    }

    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The lines of both sides since the start.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn lines_drawn(&self) -> usize {
        self.lines.len()
    }

    /// Notes a line, and the game that it led to.
    pub fn add(&mut self, line: Line, game: &Game) {
        self.lines.push(line);
        self.positions.push(Snapshot::of(game));
        self.assessments.push(None);
    }

    /// Forgets the last line, and all that was proved about it.
    pub fn take_back(&mut self) {
        self.lines.pop();
        let lines = self.lines.len();
        self.positions.truncate(lines + 1);
        self.assessments.truncate(lines + 1);
        self.assessments.iter_mut().skip(lines).flatten().for_each(|known| known.fault = None);
    }

    /// What must be searched next. A player may draw before the search has answered, so this may
    /// be about an earlier position.
    pub fn inquiry(&self) -> Option<Inquiry> {
        let ms = if self.goal.is_some() { GOAL_MS } else { FREE_MS };
        let about = |&position: &Snapshot| Inquiry::new(position, ms, Fallback::Line);
        match self.unexplained_slip() {
            Some(after) => {
                let played = Some(self.lines[after]);
                Some(Inquiry { played, goal: self.goal, ..about(&self.positions[after]) })
            }
            None => self.unassessed().map(|lines| about(&self.positions[lines])),
        }
    }

    /// Takes the answer to [`Practice::inquiry`].
    pub fn learn(&mut self, assessment: Assessment) {
        if let Some(known) = self.unexplained_slip().and_then(|it| self.assessments[it].as_mut()) {
            known.fault = assessment.fault.or(Some(Fault::Other));
        } else if let Some(lines) = self.unassessed() {
            self.assessments[lines] = Some(assessment);
        }
    }

    /// The number of lines before the position that needs a search next. Earlier positions serve
    /// only to find a slip, so without a goal a long game from a link goes on at once.
    fn unassessed(&self) -> Option<usize> {
        let first = if self.goal.is_some() { 0 } else { self.lines_drawn() };
        (first..=self.lines_drawn()).find(|&lines| self.assessments[lines].is_none())
    }

    /// The present position's assessment, once it and the fault of any slip are known.
    pub fn assessment(&self) -> Option<Assessment> {
        self.assessments[self.lines_drawn()].filter(|_| self.inquiry().is_none())
    }

    pub fn outcome(&self) -> Outcome {
        let Snapshot { position, score: [boxes, _], .. } = self.positions[self.lines_drawn()];
        match self.goal {
            Some(goal) if boxes >= goal => Outcome::Reached,
            Some(goal) if boxes + position.open_boxes() < goal => Outcome::Missed,
            _ => Outcome::Open,
        }
    }

    /// Whether best play still reaches the goal after this many lines, if that is proven.
    pub fn is_on_course(&self, lines: usize) -> Option<bool> {
        let value = self.assessments.get(lines)?.as_ref()?.value?;
        Some(final_score(&self.positions[lines].game(), value)[Player::One.index()] >= self.goal?)
    }

    pub fn slip(&self) -> Option<Slip> {
        let after = self.lines_before_slip()?;
        Some(Slip { after, line: self.lines[after], fault: self.assessments[after]?.fault? })
    }

    fn unexplained_slip(&self) -> Option<usize> {
        self.lines_before_slip()
            .filter(|&after| self.assessments[after].is_some_and(|it| it.fault.is_none()))
    }

    fn lines_before_slip(&self) -> Option<usize> {
        (0..self.lines_drawn()).find(|&lines| {
            (self.is_on_course(lines), self.is_on_course(lines + 1)) == (Some(true), Some(false))
        })
    }
}
