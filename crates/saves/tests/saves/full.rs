//! Storage that is full or blocked.

use play::Event;
use saves::{Entry, Tab};

use crate::browser::{Browser, EN, Memory};

#[test]
fn a_refused_write_keeps_what_was_there_and_is_told_while_it_is_true() {
    let browser = Browser::new(1);
    let mut page = browser.open("en/?mode=two");
    page.draw("A1B1");
    browser.local.fill(0);
    page.draw("B1C1");
    let mut page = page.reload();
    page.tab.dismiss_file_prompt();
    assert_eq!(page.tab.file_prompt(EN), Some(EN.storage_refused()));
    assert_eq!([page.lines(), browser.open("en/?mode=two").lines()], ["A1B1 B1C1", "A1B1"]);
    browser.local.make_room();
    page.run(Tab::claim);
    assert_eq!(page.tab.file_prompt(EN), None);
    assert_eq!(browser.open("en/?mode=two").lines(), "A1B1 B1C1");
}

#[test]
fn two_copies_that_went_different_ways_are_both_kept_and_count_once() {
    let browser = Browser::new(1);
    let mut first = browser.open("en/?size=2x2");
    first.draw("A1B1");
    (0..2).for_each(|_| first.reply());
    browser.local.fill(0);
    first.draw("A3B3");
    browser.local.make_room();
    browser.open("en/?size=2x2").draw("B3C3");
    first.run(Tab::claim);
    assert_eq!(first.lines(), "A1B1 B1C1 B3C3");
    first.play_out();
    let other = first.tab.games().remove(0).id;
    first.run(|tab| tab.go_on(&other));
    assert_eq!(first.lines(), "A1B1 B1C1 A3B3");
    first.play_out();
    assert_eq!(first.results(), 1);
}

#[test]
fn without_any_storage_the_page_keeps_everything_and_its_file_has_it() {
    let (browser, session) = (Browser::new(1), Memory::default());
    [&browser.local, &session].iter().for_each(|storage| storage.fill(0));
    let mut page = browser.load(session, "en/?size=2x2", Entry::Opened);
    page.play_out();
    page.send(Event::NewGame);
    page.draw("A1B1");
    page.send(Event::NewGame);
    assert_eq!((page.results(), page.tab.games().len(), page.tab.cannot_keep()), (1, 1, true));
    let mut other = Browser::new(2).open("en/");
    assert_eq!(other.tab.load_file(EN, &page.tab.file()), EN.backup_loaded(2));
}

#[test]
fn a_game_by_link_does_not_roll_back_on_a_reload() {
    let browser = Browser::new(1);
    let mut page = browser.open("en/?mode=away");
    page.draw("A1B1");
    let mut friend = Browser::new(2).open(&page.send_turn());
    friend.draw("B1C1");
    [&browser.local, &page.session].iter().for_each(|storage| storage.fill(0));
    page = page.load(&friend.send_turn(), Entry::Opened);
    page.draw("C1D1");
    let page = page.reload();
    assert_eq!((page.lines().as_str(), page.tab.offer()), ("A1B1 B1C1 C1D1", None));
    assert!(page.tab.game().must_send());
}
