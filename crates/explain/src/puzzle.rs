//! Puzzles in words and pictures.

use analysis::{Grade, Puzzle, Way};
use drawing::{Cue, Picture};
use engine::{Game, Line, Player};
use locales::{Language, message};

/// How a puzzle and its key are shown.
pub trait PuzzleDisplay {
    fn picture(&self, lang: Language) -> Picture;
    /// The boxes taken first, and every answer as a hint.
    fn answer_picture(&self, lang: Language) -> Picture;
    fn goal_text(&self, lang: Language) -> String;
    fn answer_text(&self, lang: Language) -> String;
    /// Lists every right answer that [`Self::answer_text`] leaves out.
    fn other_ways_text(&self, lang: Language) -> Option<String>;
    /// Why the first answer is right. If there are several answers, the text names that line, since
    /// the others may be right for other reasons.
    fn reason_text(&self, lang: Language) -> String;
}

impl PuzzleDisplay for Puzzle {
    fn picture(&self, lang: Language) -> Picture {
        picture(&self.start.game(), lang)
    }

    fn answer_picture(&self, lang: Language) -> Picture {
        let cues = self.answers.iter().map(|&line| (line, Cue::Hint)).collect();
        Picture { cues, ..picture(&self.decision(), lang) }
    }

    fn goal_text(&self, lang: Language) -> String {
        goal_text(lang, self.goal, self.start.position.size().box_count())
    }

    fn answer_text(&self, lang: Language) -> String {
        let lines = either(lang, &self.answers);
        match self.decision().score(Player::One).saturating_sub(self.start.score[0]) {
            0 => lang.puzzle_answer(lines),
            boxes => message!(lang.puzzle_answer_after(count = boxes, lines)),
        }
    }

    fn other_ways_text(&self, lang: Language) -> Option<String> {
        let way = |Way { takes, answers }: &Way| {
            let takes: Vec<String> = takes.iter().copied().map(crate::line).collect();
            match takes.is_empty() {
                true => lang.puzzle_way_at_once(either(lang, answers)),
                false => message!(
                    lang.puzzle_way_after(lines = either(lang, answers), takes = takes.join(" + "))
                ),
            }
        };
        let ways: Vec<String> = self.other_ways.iter().map(way).collect();
        (!ways.is_empty()).then(|| lang.puzzle_also(ways.join("; ")))
    }

    fn reason_text(&self, lang: Language) -> String {
        let first = self.answers.first().and_then(|&line| Some((line, self.reason(line)?)));
        let Some((line, reason)) = first else { return String::new() };
        let text = crate::reason(lang, reason);
        if self.answers.len() > 1 { format!("{}: {text}", crate::line(line)) } else { text }
    }
}

pub fn grade_name(lang: Language, grade: Grade) -> &'static str {
    match grade {
        Grade::WarmUp => lang.grade_warm_up(),
        Grade::Beginner => lang.grade_beginner(),
        Grade::Apprentice => lang.grade_apprentice(),
        Grade::Expert => lang.grade_expert(),
        Grade::Champion => lang.grade_champion(),
    }
}

fn picture(game: &Game, lang: Language) -> Picture {
    Picture::of_game(
        &game.seated(),
        vec![lang.you_initial().into(), lang.computer_initial().into()],
    )
}

/// What is asked of a player who must end with `goal` of a board's `boxes`.
pub fn goal_text(lang: Language, goal: usize, boxes: usize) -> String {
    if goal == boxes / 2 + 1 {
        lang.goal_win().into()
    } else if 2 * goal == boxes {
        lang.goal_draw().into()
    } else {
        lang.goal_boxes(goal)
    }
}

fn either(lang: Language, lines: &[Line]) -> String {
    let names = lines.iter().copied().map(crate::line);
    names.reduce(|most, last| message!(lang.puzzle_either(last, most))).unwrap_or_default()
}
