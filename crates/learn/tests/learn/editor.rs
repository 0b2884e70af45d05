use analysis::{Assessment, Snapshot};
use engine::Position;
use learn::{Intent, Mode, Study, Tone};
use locales::Language::English;
use play::Event;

use crate::page::*;

/// A chain of three and a single box.
const LINK: &str = "v=1&score=0-0&turn=1&extra=1&position=2x2:001011011001";

#[test]
fn each_line_gets_its_value_and_an_edit_takes_the_values_away() {
    let mut tab = Tab::new(Study::position(LINK));
    let said = tab.send(&Intent::Values);
    assert_eq!(said[1], "Best: A1–B1 and A1–A2. With best play you win 3–1.");
    let labels = tab.scene().picture.labels.into_iter().map(|label| label.1);
    assert_eq!(labels.collect::<Vec<_>>(), ["+2", "−2", "−2", "+2", "−2", "−2"]);
    assert_eq!(tab.draw("A2-B2"), ["You rub out A2–B2."]);
    assert_eq!(tab.scene().picture.labels, []);
}

#[test]
fn playing_on_leaves_the_position_as_it_was_set_up() {
    let mut tab = Tab::new(Study::position(&LINK.replace("turn=1", "turn=2")));
    let link = tab.study.link();
    tab.send(&Intent::Practise);
    tab.follow_hints();
    assert_eq!(engine::Player::BOTH.map(|player| tab.scene().game.score(player.into())), [1, 3]);
    tab.send(&Intent::Leave);
    assert_eq!((tab.study.mode(), tab.study.link()), (Mode::Editing, link));
}

#[test]
fn a_smaller_board_loses_no_line() {
    let mut tab = Tab::new(Study::position(""));
    tab.draw("A1-B1 E6-F6");
    let start = tab.study.start();
    for size in ["2x2", "5x5"] {
        let position = Position::empty(size.parse().unwrap());
        tab.send(&Intent::Edit(Snapshot { position, ..tab.study.start() }));
    }
    assert_eq!(tab.study.start(), start);
}

#[test]
fn a_damaged_link_is_named_until_the_first_edit() {
    let mut tab = Tab::new(Study::position(&LINK[..LINK.len() - 1]));
    assert!(tab.scene().message.starts_with("This link is damaged"));
    tab.draw("A1-B1");
    assert_eq!(tab.scene().tone, Tone::Plain);
}

#[test]
fn chains_claim_nothing_without_the_extra_turn() {
    let mut tab = Tab::new(Study::position(LINK));
    assert!(tab.send(&Intent::Chains(true))[0].starts_with("Long chains: 1. Loops: 0."));
    assert_eq!(tab.scene().picture.chains.len(), 2);
    tab.send(&Intent::Edit(Snapshot { extra_turn: false, ..tab.study.start() }));
    assert_eq!(tab.scene().picture.chains, []);
    assert_eq!(
        tab.scene().chains,
        "Chains matter only for two sides, with the extra turn and no dice."
    );
}

#[test]
fn a_line_is_called_the_best_only_when_no_unknown_one_can_be_better() {
    for (provable, words) in [(6, "Best: A1–"), (5, "1 line has no value")] {
        let mut study = Study::position(LINK);
        let said = run_with(&mut study, &Intent::Values, |inquiry, found| {
            let position = inquiry.start.position;
            let is_hard = position.free_lines().count() > provable
                || position.is_drawn("B2-B3".parse().unwrap());
            Some(Assessment { value: found.value.filter(|_| !is_hard), ..found })
        });
        let message = &said[1];
        assert!(message.starts_with(words) && message.contains("1 line has no"), "{message}");
    }
}

#[test]
fn edits_that_cancel_out_leave_every_score_as_it_was() {
    let position: Position = "4x4:1111010111100111111110011100011001101111".parse().unwrap();
    for yours in 0..=4 {
        let mut tab =
            Tab::new(Study::position(&format!("score={yours}-{}&position={position}", 4 - yours)));
        let start = tab.study.start();
        for line in position.size().lines() {
            tab.draw(&format!("{line} {line}"));
            assert_eq!(tab.study.start(), start, "{line}");
        }
        for size in ["2x2", "8x8", "4x4"] {
            let position = Position::empty(size.parse().unwrap());
            tab.send(&Intent::Edit(Snapshot { position, ..tab.study.start() }));
        }
        assert_eq!((tab.study.start(), start.score), (start, [yours, 4 - yours]));
    }
}

#[test]
fn a_closed_box_is_said_and_undo_takes_back_each_edit() {
    let mut tab = Tab::new(Study::position("position=2x2:101000100000"));
    let (first, undo) = (tab.scene(), Intent::Game(Event::Undo));
    assert!(first.disabled.contains(&undo));
    let closing = "You draw B1–B2. That closes 1 box. Score: you 0, computer 1.";
    assert_eq!(tab.draw("B1-B2"), [closing]);
    let position = Position::empty("2x2".parse().unwrap());
    assert_eq!(
        tab.send(&Intent::Edit(Snapshot { position, ..tab.study.start() })),
        ["Board 2×2. Lines drawn: 0. Score: you 0, computer 0. Your turn."]
    );
    assert_eq!(
        tab.send(&undo),
        ["Taken back. Board 2×2. Lines drawn: 4. Score: you 0, computer 1. Your turn."]
    );
    assert_eq!(tab.send(&undo), ["Taken back. You rub out B1–B2. Score: you 0, computer 0."]);
    assert_eq!(tab.scene(), first);
    assert_eq!(tab.study.act(English, &undo), Err("There is nothing to undo.".into()));
}

#[test]
fn a_hint_names_the_best_lines_each_time() {
    let mut tab = Tab::new(Study::position(LINK));
    for _ in 0..2 {
        let said = tab.send(&Intent::Game(Event::Hint));
        assert_eq!(said.last().unwrap(), "Best: A1–B1 and A1–A2. With best play you win 3–1.");
        assert!(tab.scene().picture.shows("A1-B1".parse().unwrap(), drawing::Cue::Hint));
    }
}
