//! What a teacher is told about each lesson.

use std::ops::Range;

use locales::Language;

use super::Lesson;

pub struct Plan {
    pub aim: &'static str,
    /// They take 45 minutes in all.
    pub steps: [Step; 6],
    pub mistakes: [&'static str; 3],
}

pub struct Step {
    pub minutes: usize,
    pub text: &'static str,
    /// The whiteboard's pictures whose questions are asked now, counted from zero.
    pub slides: Range<usize>,
}

impl Plan {
    pub fn of(lesson: Lesson, lang: Language) -> Self {
        let step = |minutes, text, slides| Step { minutes, text, slides };
        match lesson {
            Lesson::Game => Self {
                aim: lang.plan_game_aim(),
                steps: [
                    step(5, lang.plan_game_rules(), 0..2),
                    step(7, lang.plan_game_together(), 0..0),
                    step(11, lang.plan_game_pairs(), 0..0),
                    step(5, lang.plan_game_talk(), 2..4),
                    step(11, lang.plan_game_tasks(), 0..0),
                    step(6, lang.plan_game_end(), 4..6),
                ],
                mistakes: [lang.plan_game_owner(), lang.plan_game_again(), lang.plan_game_twice()],
            },
            Lesson::Arithmetic => Self {
                aim: lang.plan_dice_aim(),
                steps: [
                    step(3, lang.plan_dice_rules(), 0..1),
                    step(6, lang.plan_dice_together(), 0..0),
                    step(12, lang.plan_dice_pairs(), 0..0),
                    step(3, lang.plan_dice_talk(), 1..2),
                    step(14, lang.plan_dice_tasks(), 0..0),
                    step(7, lang.plan_dice_end(), 2..5),
                ],
                mistakes: [lang.plan_dice_whole(), lang.plan_dice_order(), lang.plan_dice_luck()],
            },
            Lesson::Chains => Self {
                aim: lang.plan_chains_aim(),
                steps: [
                    step(8, lang.plan_chains_count(), 0..1),
                    step(7, lang.plan_chains_gift(), 1..2),
                    step(11, lang.plan_chains_leave(), 2..4),
                    step(7, lang.plan_chains_together(), 0..0),
                    step(7, lang.plan_chains_pairs(), 0..0),
                    step(5, lang.plan_chains_end(), 4..5),
                ],
                mistakes: [
                    lang.plan_chains_bend(),
                    lang.plan_chains_middle(),
                    lang.plan_chains_last(),
                ],
            },
        }
    }
}
