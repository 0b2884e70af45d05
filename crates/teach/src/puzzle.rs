use std::fmt;

use drawing::{Cue, Picture};
use engine::{Action, Game, Line, Player};
use locales::Language;

use crate::{Practice, Reason, Start, goal_text, start::initials};

/// How hard a puzzle is: a band of [`Puzzle::depth`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Beginner,
    Apprentice,
    Expert,
    Champion,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Apprentice, Self::Expert, Self::Champion];

    /// From 1 to 4.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn name(self, lang: Language) -> &'static str {
        match self {
            Self::Beginner => lang.grade_beginner(),
            Self::Apprentice => lang.grade_apprentice(),
            Self::Expert => lang.grade_expert(),
            Self::Champion => lang.grade_champion(),
        }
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
    pub start: Start,
    /// Your boxes at the end, with those that you hold already.
    pub goal: usize,
    /// The lines that take boxes before the deciding line.
    pub takes: Vec<Line>,
    /// Every line that then still reaches the goal, a best one first. None takes a box.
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
        let start = Start::new(fields.next()?.parse().ok()?, [you, computer]);
        let mut lines = || -> Option<Vec<Line>> {
            fields.next()?.split_whitespace().map(|line| line.parse().ok()).collect()
        };
        let (takes, answers) = (lines()?, lines().filter(|answers| !answers.is_empty())?);
        Some(Self {
            id,
            grade: *Grade::ALL.get(grade.checked_sub(1)?)?,
            start,
            goal,
            takes,
            answers,
        })
    }

    /// The puzzle of a day, counted from 1 January 1970. The grades take turns.
    pub fn of_day(puzzles: &[Self], day: usize) -> Option<&Self> {
        let grade = Grade::ALL[day % Grade::ALL.len()];
        let of_grade = || puzzles.iter().filter(|puzzle| puzzle.grade == grade);
        of_grade().nth((day / Grade::ALL.len()).checked_rem(of_grade().count())?)
    }

    pub fn practice(&self) -> Practice {
        Practice::new(self.start.game(), Some(self.goal))
    }

    /// The game when the deciding line is due.
    pub fn decision(&self) -> Game {
        let mut game = self.start.game();
        for &line in &self.takes {
            let _ = game.play(Action::Draw(line));
        }
        game
    }

    pub fn reason(&self) -> Reason {
        self.answers.first().map_or(Reason::Other, |&line| Reason::of(&self.decision(), line))
    }

    /// How far one must look ahead from the deciding line: the turns left if nobody declines,
    /// plus the safe lines, plus 3 if the answer is a sacrifice.
    pub fn depth(&self) -> usize {
        let position = self.decision().position();
        let turns = (position.free_lines().count() + 1).saturating_sub(position.open_boxes());
        let surprise = if matches!(self.reason(), Reason::Sacrifices(_)) { 3 } else { 0 };
        turns + position.safe_lines().count() + surprise
    }

    pub fn picture(&self, lang: Language) -> Picture {
        Start::picture(&self.start.game(), initials(lang))
    }

    /// The boxes taken first, and every answer as a hint.
    pub fn answer_picture(&self, lang: Language) -> Picture {
        let cues = self.answers.iter().map(|&line| (line, Cue::Hint)).collect();
        Picture { cues, ..Start::picture(&self.decision(), initials(lang)) }
    }

    pub fn goal_text(&self, lang: Language) -> String {
        goal_text(lang, self.goal, self.start.position.size().box_count())
    }

    pub fn answer_text(&self, lang: Language) -> String {
        let names = self.answers.iter().map(|line| format!("{}–{}", line.start(), line.end()));
        let lines = names.reduce(|most, last| lang.puzzle_either(last, most)).unwrap_or_default();
        match self.decision().score(Player::One).saturating_sub(self.start.score[0]) {
            0 => lang.puzzle_answer(lines),
            boxes => lang.puzzle_answer_after(boxes, lines),
        }
    }

    pub fn reason_text(&self, lang: Language) -> String {
        self.answers.first().map(|&line| self.reason_text_of(lang, line)).unwrap_or_default()
    }

    /// Why one of the answers is right.
    pub fn reason_text_of(&self, lang: Language, answer: Line) -> String {
        match Reason::of(&self.decision(), answer) {
            Reason::Safe
                if self.decision().position().safe_lines().count() > self.answers.len() =>
            {
                lang.why_right_safe_line().into()
            }
            reason => reason.text(lang),
        }
    }
}

/// A row of `public/puzzles.tsv`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, goal, start: Start { position, score: [you, computer], .. }, .. } = self;
        let [takes, answers] = [&self.takes, &self.answers]
            .map(|lines| lines.iter().map(Line::to_string).collect::<Vec<_>>().join(" "));
        let grade = self.grade.number();
        write!(f, "{id}\t{grade}\t{you}\t{computer}\t{goal}\t{position}\t{takes}\t{answers}")
    }
}
