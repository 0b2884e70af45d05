use drawing::Cue;
use learn::{Intent, Mode, Study};
use locales::Language::English;
use play::{Event, Seats};

use crate::{
    page::*,
    replay::{GREED, review, two_chains},
    support::line,
};

fn greedy_review() -> Tab {
    Tab::new(review(&two_chains(1, GREED), Seats::against_computer()).unwrap())
}

#[test]
fn a_line_replaces_the_mistake_is_played_on_for_both_sides_and_leaves_the_game_as_it_was() {
    let mut tab = greedy_review();
    let before = tab.scene();
    tab.draw("D1-D2");
    assert_eq!(tab.study.mode(), Mode::Exploring);
    assert!(tab.scene().game.position().is_free(line("C1-C2")));
    assert_eq!(tab.send(&Intent::Values)[1], "Best: C1–C2. With best play you win 4–2.");
    assert!(tab.draw("C1-C2")[0].starts_with("The computer draws C1–C2 and wins 2 boxes."));
    assert_eq!(tab.scene().picture.labels.len(), 4, "the values follow the board");
    tab.send(&Intent::Values);
    for _ in 0..2 {
        tab.send(&Intent::Game(Event::Undo));
    }
    assert!(tab.study.act(English, &Intent::Game(Event::Undo)).is_err());
    tab.send(&Intent::Leave);
    assert_eq!(tab.scene(), before);
}

#[test]
fn the_values_at_a_mistake_are_those_of_the_choice_that_was_made() {
    let mut tab = greedy_review();
    tab.send(&Intent::Values);
    let picture = tab.scene().picture;
    for (name, value) in [("C1-C2", "−1"), ("D1-D2", "+1")] {
        assert!(picture.labels.contains(&(line(name), value.to_owned())), "{name}");
    }
    assert!(picture.shows(line("D1-D2"), Cue::Hint));
    let editor = Study::position(&tab.study.position_link().unwrap().query);
    assert_eq!((editor.start().position, editor.start().score), (picture.position, [1, 0]));
}

#[test]
fn the_editor_leads_to_the_same_board() {
    let mut tab = Tab::new(Study::position("position=2x2:001011011001"));
    let before = tab.scene();
    tab.send(&Intent::Explore);
    tab.draw("A1-B1 A1-A2");
    assert_eq!(tab.scene().game.score(engine::Player::Two.into()), 1);
    tab.send(&Intent::Practise);
    tab.follow_hints();
    for mode in [Mode::Exploring, Mode::Editing] {
        tab.send(&Intent::Leave);
        assert_eq!(tab.study.mode(), mode);
    }
    assert_eq!(tab.scene(), before);
}

#[test]
fn thinking_longer_finds_the_values_that_were_missing() {
    let mut study = Study::position("position=2x2:001011011001");
    run_with(&mut study, &Intent::Values, |_, it| Some(analysis::Assessment { value: None, ..it }));
    assert!(study.scene(English).message.starts_with("6 lines have no value yet."));
    let said = run_with(&mut study, &Intent::ThinkLonger, |_, found| Some(found));
    assert_eq!(said[1], "Best: A1–B1 and A1–A2. With best play you win 3–1.");
}

#[test]
fn the_controller_tells_each_tried_line_and_takes_it_back_even_after_the_end() {
    let mut tab = Tab::new(Study::position("position=2x2:001011011001"));
    tab.send(&Intent::Explore);
    assert_eq!(tab.draw("A1-B1"), ["You draw A1–B1. Computer’s turn."]);
    let again = tab.study.act(English, &Intent::Game(Event::Draw(line("A1-B1"))));
    assert_eq!(again, Err("A1–B1 is already drawn.".into()));
    tab.draw("A1-A2 B1-C1 B2-C2 B2-B3 A2-A3");
    assert!(!tab.scene().active);
    assert!(tab.send(&Intent::Game(Event::Undo))[0].starts_with("A2–A3 is taken back"));
    assert!(tab.scene().active);
}
