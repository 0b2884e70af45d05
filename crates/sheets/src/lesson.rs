//! The packs of the three lessons that the page for teachers describes.

use analysis::Grade;
use engine::{Rules, Size};
use locales::Language;

use crate::{Grades, GridCount, Job, Kind, PageCount, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Game,
    Arithmetic,
    Chains,
}

impl Lesson {
    pub const ALL: [Self; 3] = [Self::Game, Self::Arithmetic, Self::Chains];

    pub fn name(self, lang: Language) -> &'static str {
        match self {
            Self::Game => lang.print_lesson_game(),
            Self::Arithmetic => lang.print_lesson_arithmetic(),
            Self::Chains => lang.print_lesson_chains(),
        }
    }
}

/// The jobs of a pack, in the order in which the lesson uses them.
pub fn pack(job: &Job) -> Vec<Job> {
    let pupils = job.tournament.entrants();
    let for_pairs = Job {
        pages: PageCount::clamped(pupils.div_ceil(2)),
        puzzle_bank: job.puzzle_bank.clone(),
        large: job.large,
        sideways: false,
        ..Job::new(job.seed)
    };
    let boards = |side, grids| Job {
        size: Size::new(side, side).unwrap_or_default(),
        grids,
        coordinates: true,
        ..for_pairs.clone()
    };
    match job.lesson {
        Lesson::Game => vec![
            boards(3, if job.large { GridCount::FOUR } else { GridCount::SIX }),
            Job {
                kind: Kind::Tournament,
                tournament: Tournament::new(pupils, 3),
                ..for_pairs.clone()
            },
            // The tournament's three rounds need three grids for each pair.
            boards(3, GridCount::FOUR),
        ],
        Lesson::Arithmetic => {
            let dice = Some(job.operation());
            // With the border drawn, a game takes half as many rolls.
            let rules = Rules::default().with_border(true);
            // If the lesson's own dice have too many results for a tally chart, the class studies
            // ordinary dice.
            let studied =
                Job { kind: Kind::Investigation, dice, spinners: Some(false), ..for_pairs.clone() };
            vec![Job { dice, rules, spinners: job.spinners, ..boards(3, GridCount::FOUR) }, studied]
        }
        Lesson::Chains => {
            let grades = Grades::new([Grade::WarmUp, Grade::Beginner].map(Grade::number));
            let puzzles = Job {
                kind: Kind::Puzzles,
                grades: grades.unwrap_or(for_pairs.grades),
                grids: GridCount::FOUR,
                pages: PageCount::clamped(pupils),
                same: true,
                ..for_pairs.clone()
            };
            vec![puzzles, boards(4, GridCount::FOUR)]
        }
    }
}
