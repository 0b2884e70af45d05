use analysis::{ChainCount, boxes_on_offer};
use engine::{Line, Player, Position};
use learn::{Achievement, Intent, Study, Tone};
use links::Link;
use locales::Language::English;

use crate::page::*;

/// Whether the side to move must be the first to draw a line that is not among `short`, if both
/// put that off in every way that they can.
fn must_open(position: Position, short: &[Line]) -> bool {
    short
        .iter()
        .filter(|&&line| position.is_free(line))
        .all(|&line| must_open(position.with(line), short) == (position.closes(line) > 0))
}

#[test]
fn both_answers_are_those_of_an_exhaustive_search() {
    let mut searched = 0;
    for seed in 0..150 {
        let size = ["3x3", "4x3", "4x4"][seed as usize % 3].parse().unwrap();
        let count = ChainCount::generate(size, seed);
        let position = count.position;
        let gift = |line| boxes_on_offer(position.with(line));
        let mut gifts: Vec<_> = position.free_lines().map(gift).collect();
        gifts.sort();
        gifts.dedup();
        let long = gifts.iter().filter(|boxes| boxes.len() >= 3).count();
        assert_eq!((count.long, count.short), (long, gifts.len() - long), "{position}");
        let short: Vec<Line> = position.free_lines().filter(|&it| gift(it).len() < 3).collect();
        if short.len() <= 10 {
            assert_eq!(must_open(position, &short), count.opener() == Player::One, "{position}");
            searched += 1;
        }
    }
    assert!(searched > 100);
}

/// Tries each answer in turn, until three boards are done.
pub fn count_three_boards(tab: &mut Tab) {
    for question in 0..6 {
        assert_eq!(tab.study.achievement(), None);
        if tab.scene().offer.is_some() {
            tab.accept_offer();
        }
        let is_right = tab.scene().choices.iter().any(|(_, answer)| {
            tab.send(answer);
            tab.scene().tone == Tone::Good
        });
        assert!(is_right, "{question}");
    }
}

#[test]
fn a_wrong_count_shows_the_chains_and_three_boards_finish_the_lesson() {
    let mut tab = Tab::new(Study::lesson(English, &Link::lesson("counting")).unwrap());
    assert_eq!(tab.scene().picture.chains, []);
    assert_eq!(tab.scene().board_help, Some(English.counting_board_help()));
    let said = tab.send(&Intent::Answer(4)).remove(0);
    assert!(said.starts_with("Not quite.") && said.contains("chains: 1, 5, 2 and 1."), "{said}");
    assert!(!tab.scene().picture.chains.is_empty());
    count_three_boards(&mut tab);
    assert_eq!(tab.study.achievement(), Some(Achievement::Lesson("counting")));

    let mut reloaded = Study::lesson(English, &Link::lesson("counting")).unwrap();
    reloaded.resume(&tab.study.bookmark().unwrap());
    assert_eq!(reloaded.scene(English), tab.scene());
}
