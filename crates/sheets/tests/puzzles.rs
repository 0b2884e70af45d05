//! Pages of puzzles: which are dealt, that a link keeps them, and that each gets its answer.

use std::collections::BTreeSet;

use analysis::{Grade, Puzzle};
use explain::PuzzleDisplay;
use locales::{Language, message};
use sheets::{GridCount, Job, Seed};

fn job(query: &str) -> Job {
    let (job, ignored) = Job::from_query(&format!("sheet=puzzles&{query}"), Seed::new(1));
    assert_eq!(ignored, []);
    Job { puzzle_bank: Puzzle::read_all(include_str!("../../../public/puzzles.tsv")).into(), ..job }
}

/// The puzzles on the pages to hand out, page by page.
fn handed_out(job: &Job) -> Vec<Vec<&Puzzle>> {
    let puzzle = |position| job.puzzle_bank.iter().find(|p| p.start.position == position).unwrap();
    let page = |index| {
        let sheet = job.sheet(index, Language::English);
        sheet.grids().iter().map(|grid| puzzle(grid.picture.position)).collect()
    };
    (0..job.pages.get()).map(page).collect()
}

fn ids(query: &str) -> Vec<Vec<usize>> {
    handed_out(&job(query)).iter().map(|page| page.iter().map(|p| p.id).collect()).collect()
}

/// The words of a page, without their line breaks.
fn words(job: &Job, index: usize, lang: Language) -> String {
    let svg = job.sheet(index, lang).svg();
    let texts = svg.split("</text>").filter_map(|part| part.rsplit('>').next());
    texts.collect::<Vec<_>>().join(" ")
}

#[test]
fn links_of_version_1_give_their_puzzles() {
    let rows = include_str!("fixtures/puzzles-v1.tsv").lines().filter(|row| !row.starts_with('#'));
    for row in rows {
        let [link, page, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let job = job(link);
        let page = &handed_out(&job)[page.parse::<usize>().unwrap() - 1];
        let found = page.iter().map(|puzzle| format!("{}={}", puzzle.id, puzzle.start.position));
        assert_eq!(found.collect::<Vec<_>>().join(" "), expected, "{link}");
    }
}

#[test]
fn no_puzzle_comes_twice_until_the_grade_is_used_up() {
    for grade in Grade::ALL {
        let job = job(&format!("grade={}&grids=6&pages=5", grade.number()));
        let puzzles = handed_out(&job).concat();
        assert!(puzzles.iter().all(|puzzle| puzzle.grade == grade));
        assert_eq!(puzzles.iter().map(|puzzle| puzzle.id).collect::<BTreeSet<_>>().len(), 30);
        assert_eq!(job.repeats(Language::English), None);
    }
    assert!(job("grids=4&pages=8").repeats(Language::English).is_some());
    assert_eq!(ids("grids=4&pages=40")[..3], ids("grids=4&pages=3"));
    assert_eq!(ids("grids=4&pages=40&same=1"), vec![ids("grids=4").remove(0); 40]);
    assert_ne!(ids("grids=4&seed=2"), ids("grids=4"));
}

#[test]
fn each_answer_and_its_reason_is_on_the_last_pages_only() {
    for (grade, lang) in (0..=4).zip(Language::ALL.into_iter().cycle()) {
        let job = job(&format!("grade={grade}&grids=4&pages=9"));
        let pages: Vec<String> = (0..job.sheet_count()).map(|i| words(&job, i, lang)).collect();
        let (questions, answers) = (pages[..9].join(" "), pages[9..].join(" "));
        for puzzle in handed_out(&job).concat() {
            assert!(questions.contains(&message!(
                lang.sheet_puzzle(goal = puzzle.goal_text(lang), number = puzzle.id)
            )));
            let answer =
                message!(lang.sheet_puzzle(goal = puzzle.answer_text(lang), number = puzzle.id));
            let others = puzzle.other_ways_text(lang).unwrap_or_default();
            let explained = format!("{answer} {} {others}", puzzle.reason_text(lang));
            let explained = explained.split_whitespace().collect::<Vec<_>>().join(" ");
            assert_eq!(answers.matches(&explained).count(), 1, "{explained}");
            assert!(!questions.contains(&answer));
        }
    }
    assert_eq!(job("grade=2&grids=6&pages=40&same=1").sheet_count(), 41);
    assert_eq!(job("grids=6&pages=40&answers=0").sheet_count(), 40);
}

#[test]
fn every_puzzle_and_answer_has_room_on_its_page() {
    for (grade, lang) in (0..=4).flat_map(|grade| Language::ALL.map(|lang| (grade, lang))) {
        for (large, grids) in [0, 1].into_iter().flat_map(|l| GridCount::ALL.map(|g| (l, g.get())))
        {
            let pages = 30 / grids;
            let job = job(&format!("grade={grade}&large={large}&grids={grids}&pages={pages}"));
            let mut shown = 0;
            for sheet in (0..job.sheet_count()).map(|index| job.sheet(index, lang)) {
                for grid in sheet.grids() {
                    assert!(grid.pitch >= 50, "{} in {lang:?}: {}", job.query(), grid.pitch);
                    assert!(grid.caption.bottom() <= sheet.room().bottom());
                    shown += 1;
                }
            }
            assert_eq!(shown, 2 * pages * grids);
        }
    }
}

#[test]
fn a_page_says_so_until_the_puzzles_have_arrived() {
    let job = Job { puzzle_bank: [].into(), ..job("") };
    assert!(words(&job, 0, Language::English).contains("Waiting for the puzzles"));
}

#[test]
fn mixed_grades_take_turns_unnamed_and_each_gets_its_answers() {
    let job = job("grade=0,2,3&grids=4&pages=7");
    let alone = ["grade=0", "grade=2", "grade=3"].map(|it| ids(&format!("{it}&grids=4&pages=3")));
    let expected: Vec<_> = (0..7).map(|page| alone[page % 3][page / 3].clone()).collect();
    assert_eq!(ids("grade=0,2,3&grids=4&pages=7"), expected);
    let pages: Vec<_> = (0..job.sheet_count()).map(|i| words(&job, i, Language::English)).collect();
    let (questions, answers) = (pages[..7].join(" "), pages[7..].join(" "));
    for name in ["Warm-up", "Tricky", "Tough"] {
        assert!(answers.contains(name) && !questions.contains(name));
    }
    assert!(expected.concat().iter().all(|id| answers.matches(&format!("No. {id}.")).count() == 1));
    assert!(
        self::job("grade=0,1").repeats(Language::English).unwrap().contains("at least 2 pages")
    );
}
