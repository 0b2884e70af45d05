//! The streak and the player's own puzzles.

use learn::{Achievement, Progress, Study};
use locales::Language::English;

use crate::{page::Tab, puzzles::puzzles};

fn stored() -> Progress {
    let rows = include_str!("fixtures/progress-v1-returning.tsv").lines().map(|row| {
        let (key, text) = row.split_once('\t').unwrap();
        (key.strip_prefix(Progress::PREFIX).unwrap().to_owned(), text.to_owned())
    });
    Progress(rows.collect())
}

#[test]
fn a_streak_counts_days_in_a_row_and_lasts_until_a_day_is_missed() {
    let streaks = [20815, 20816, 20817, 20818, 20819, 20820].map(|day| stored().streak(day));
    assert_eq!(streaks, [1, 1, 1, 2, 2, 0]);
}

#[test]
fn only_the_days_own_puzzle_counts_for_the_day() {
    for (query, expected) in [("", Some(7)), ("id=1", None)] {
        let study = Study::puzzle(English, query, &puzzles(), 7, &Progress::default()).unwrap();
        let mut tab = Tab::new(study);
        assert_eq!(tab.study.solved_day(), None);
        tab.follow_hints();
        assert!(tab.study.achievement().is_some());
        assert_eq!(tab.study.solved_day(), expected);
    }
}

#[test]
fn a_stored_own_puzzle_opens_from_its_link_and_leaves_the_list_when_solved() {
    let mut progress = stored();
    let [puzzle] = progress.own_puzzles()[..] else { panic!("not one open puzzle") };
    let mut tab = Tab::new(Study::puzzle(English, &puzzle.query(), &[], 0, &progress).unwrap());
    assert_eq!(tab.study.link(), Some(puzzle.link()));
    tab.follow_hints();
    assert_eq!(tab.study.achievement(), Some(Achievement::OwnSolved(puzzle)));
    progress.0.push((Achievement::OwnSolved(puzzle).key(), Progress::DONE.into()));
    assert_eq!(progress.own_puzzles(), []);
}

#[test]
fn a_review_gives_the_position_before_each_proved_mistake() {
    let moves =
        "A1B1,B1C1,C1D1,A2B2,B2C2,C2D2,A3B3,B3C3,C3D3,A1A2,B1B2,C1C2,D1D2,A2A3,B2B3,C2C3,D2D3";
    let tab = Tab::new(Study::review(English, &format!("size=3x2&moves={moves}"), None).unwrap());
    let greedy = "goal=4&v=1&score=1-0&turn=1&extra=1&position=3x2:11111111111000000";
    assert!(tab.study.own_puzzles().iter().any(|it| it.query() == greedy));
}

#[test]
fn a_damaged_own_puzzle_is_refused() {
    let position = "v=1&score=1-0&turn=1&extra=1&position=3x2:11111111111000000";
    for query in [
        "goal=4".into(),
        position.into(),
        format!("goal=7&{position}"),
        format!("goal=1&{position}"),
    ] {
        assert!(
            Study::puzzle(English, &query, &puzzles(), 0, &Progress::default()).is_err(),
            "{query}"
        );
    }
}
