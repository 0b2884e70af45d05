use std::fmt;

use engine::{Action, Game, Line};

use crate::{Reason, Snapshot};

/// How hard a puzzle is. Above the warm-ups, it is a band of [`Puzzle::depth`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Solved by taking what is there, else playing safe, else giving the fewest boxes.
    WarmUp,
    Beginner,
    Apprentice,
    Expert,
    Champion,
}

impl Grade {
    pub const ALL: [Self; 5] =
        [Self::WarmUp, Self::Beginner, Self::Apprentice, Self::Expert, Self::Champion];

    /// The grades that take turns as the puzzle of the day.
    pub const DAILY: [Self; 4] = [Self::Beginner, Self::Apprentice, Self::Expert, Self::Champion];

    /// From 0 to 4.
    pub fn number(self) -> usize {
        self as usize
    }

    pub fn of_depth(depth: usize) -> Self {
        match depth {
            ..=5 => Self::Beginner,
            6..=10 => Self::Apprentice,
            11..=16 => Self::Expert,
            _ => Self::Champion,
        }
    }
}

/// A position in which you, player one, are to move and can force the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The number in its link.
    pub id: usize,
    pub grade: Grade,
    pub start: Snapshot,
    /// Your boxes at the end, with those that you hold already.
    pub goal: usize,
    /// The lines that take boxes before the deciding line.
    pub takes: Vec<Line>,
    /// Every line that then still reaches the goal, a best one first. None takes a box.
    pub answers: Vec<Line>,
    /// Every other first turn that reaches the goal: those that take other boxes first.
    pub other_ways: Vec<Way>,
}

/// Right ways to play a puzzle's first turn: these captures, and then any one of the answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub takes: Vec<Line>,
    pub answers: Vec<Line>,
}

impl Puzzle {
    /// The rows of `public/puzzles.tsv`. Any other text gives none.
    pub fn read_all(text: &str) -> Vec<Self> {
        text.lines().filter_map(Self::read).collect()
    }

    fn read(row: &str) -> Option<Self> {
        let mut fields = row.split('\t');
        let mut number = || fields.next()?.parse::<usize>().ok();
        let (id, grade, you, computer, goal) =
            (number()?, number()?, number()?, number()?, number()?);
        let start = Snapshot::new(fields.next()?.parse().ok()?, [you, computer]).checked()?;
        let grade = *Grade::ALL.get(grade)?;
        let lines = |text: &str| -> Option<Vec<Line>> {
            text.split_whitespace().map(|line| line.parse().ok()).collect()
        };
        let way = |takes, answers| {
            let answers = lines(answers).filter(|answers| !answers.is_empty())?;
            Some(Way { takes: lines(takes)?, answers })
        };
        let Way { takes, answers } = way(fields.next()?, fields.next()?)?;
        let others = fields.next().unwrap_or_default().split_terminator(';');
        let other_ways = others.map(|text| text.split_once('>').and_then(|(a, b)| way(a, b)));
        let other_ways = other_ways.collect::<Option<_>>()?;
        Some(Self { id, grade, start, goal, takes, answers, other_ways })
    }

    /// The puzzle of a day, counted from 1 January 1970. The grades take turns.
    pub fn of_day(puzzles: &[Self], day: usize) -> Option<&Self> {
        let grade = Grade::DAILY[day % Grade::DAILY.len()];
        let of_grade = || puzzles.iter().filter(|puzzle| puzzle.grade == grade);
        of_grade().nth((day / Grade::DAILY.len()).checked_rem(of_grade().count())?)
    }

    /// The game when the deciding line is due.
    pub fn decision(&self) -> Game {
        let mut game = self.start.game();
        for &line in &self.takes {
            let _ = game.play(Action::Draw(line));
        }
        game
    }

    /// Why one of the answers is right. The list of answers is the proof, so this needs no search.
    pub fn reason(&self, answer: Line) -> Option<Reason> {
        Reason::prove(&self.decision(), answer, &mut |line| Some(self.answers.contains(&line)))
    }

    /// The idea that the first answer seems to follow.
    pub(crate) fn idea(&self) -> Option<Reason> {
        Reason::apparent(&self.decision(), *self.answers.first()?)
    }

    /// How far one must look ahead from the deciding line: the turns left if nobody declines,
    /// plus the safe lines, plus 3 if the answer is a sacrifice.
    pub fn depth(&self) -> usize {
        let position = self.decision().position();
        let turns = (position.free_lines().count() + 1).saturating_sub(position.open_boxes());
        let surprise = if matches!(self.idea(), Some(Reason::Sacrifices(_))) { 3 } else { 0 };
        turns + position.safe_lines().count() + surprise
    }
}

/// A row of `public/puzzles.tsv`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, goal, start: Snapshot { position, score: [you, computer], .. }, .. } = self;
        let names =
            |lines: &[Line]| lines.iter().map(Line::to_string).collect::<Vec<_>>().join(" ");
        let (grade, takes, answers) =
            (self.grade.number(), names(&self.takes), names(&self.answers));
        write!(f, "{id}\t{grade}\t{you}\t{computer}\t{goal}\t{position}\t{takes}\t{answers}")?;
        self.other_ways.iter().enumerate().try_for_each(|(index, way)| {
            let separator = if index == 0 { '\t' } else { ';' };
            write!(f, "{separator}{}>{}", names(&way.takes), names(&way.answers))
        })
    }
}
