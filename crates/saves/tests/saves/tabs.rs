//! Two tabs of one browser.

use play::Event;
use saves::Tab;

use crate::browser::{Browser, WHOLE_GAME};

#[test]
fn a_game_finished_in_one_tab_leaves_anothers_alone() {
    let browser = Browser::new(1);
    browser.open("en/?mode=two&size=4x4").draw("A1B1 B1C1");
    browser.open("en/?mode=two&size=2x2").draw(WHOLE_GAME);
    let mut page = browser.open("en/?open=last");
    assert_eq!((page.lines().as_str(), page.tab.address().as_str()), ("", "mode=two&size=2x2"));
    page.run(|tab| tab.answer(true));
    assert_eq!((page.lines().as_str(), page.tab.games().len()), ("A1B1 B1C1", 0));
}

#[test]
fn every_tab_catches_up_and_a_move_on_an_old_board_is_dropped() {
    let browser = Browser::new(1);
    let mut first = browser.open("en/?mode=two");
    first.draw("A1B1");
    let mut second = browser.open("en/?open=last");
    second.draw("B1C1");
    first.draw("C1D1");
    assert_eq!(first.lines(), "A1B1 B1C1");
    first.send(Event::Undo);
    second.run(Tab::catch_up);
    assert_eq!(second.lines(), "A1B1");
}

#[test]
fn only_the_tab_last_used_moves_the_computer() {
    let browser = Browser::new(1);
    let mut first = browser.open("en/");
    first.draw("A1B1");
    let mut second = first.duplicate();
    (0..2).for_each(|_| first.reply());
    assert_eq!(first.lines(), "A1B1");
    assert_eq!([first.is_thinking(), second.is_thinking()], [false, true]);
    first.run(Tab::claim);
    second.run(Tab::catch_up);
    assert_eq!([first.is_thinking(), second.is_thinking()], [true, false]);
    let writes = || [&browser.local, &first.session].map(|it| it.with(|it| it.writes));
    let before = writes();
    assert_eq!((first.tab.claim(), writes()), (Vec::new(), before));
    assert!(second.reload().is_thinking());
}

#[test]
fn a_tab_with_another_game_stops_no_computer() {
    let browser = Browser::new(1);
    let mut first = browser.open("en/");
    first.draw("A1B1");
    browser.open("en/?size=3x3").draw("A1B1");
    first.run(Tab::catch_up);
    assert!(first.is_thinking());
}

#[test]
fn a_game_counts_once_and_not_again_after_clearing() {
    let browser = Browser::new(1);
    let mut first = browser.open("en/?size=2x2");
    first.draw("A1B1");
    first.duplicate().play_out();
    first.play_out();
    assert_eq!(first.results(), 1);
    first.tab.clear_record();
    assert_eq!(first.reload().results(), 0);
}

#[test]
fn an_offer_ends_when_another_tab_finishes_its_game() {
    let browser = Browser::new(1);
    let mut first = browser.open("en/?mode=two&size=2x2");
    first.draw("A1B1");
    let mut second = browser.open("en/");
    assert!(second.tab.offer().is_some());
    first.play_out();
    second.run(Tab::catch_up);
    assert_eq!(second.tab.offer(), None);
}
