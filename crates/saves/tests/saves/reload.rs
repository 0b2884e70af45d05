//! One tab: reloads, other addresses, New game and the settings.

use play::Event;
use saves::{Entry, Storage};

use crate::browser::{Browser, EN, WHOLE_GAME, setup};

#[test]
fn a_game_comes_back_after_a_reload_on_any_page_and_also_when_finished() {
    let mut page = Browser::new(1).open("en/?mode=two&size=2x2");
    page.draw("A1B1");
    let mut page = page.load("en/print/", Entry::Reloaded);
    assert_eq!((page.lines().as_str(), page.tab.address().as_str()), ("A1B1", "mode=two&size=2x2"));
    page.draw(&WHOLE_GAME[5..]);
    assert_eq!(page.reload().lines(), WHOLE_GAME);
}

#[test]
fn another_address_offers_the_unfinished_game_until_a_new_one_starts() {
    let mut page = Browser::new(1).open("en/?mode=two");
    page.draw("A1B1");
    let mut page = page.load("en/?mode=two&size=3x3", Entry::Opened).reload();
    assert_eq!(page.tab.offer().unwrap().text(EN), "You have an unfinished game: 2 players · 5×5.");
    page.run(|tab| tab.answer(true));
    assert_eq!((page.lines().as_str(), page.tab.address().as_str()), ("A1B1", "mode=two"));
    page.arrive("en/?mode=two&size=3x3", Entry::Link);
    page.draw("C3D3");
    assert_eq!((page.tab.offer(), page.tab.games().len()), (None, 1));
    page.arrive("en/?mode=two&marks=1", Entry::History);
    assert_eq!((page.lines().as_str(), page.tab.game().setup().marks), ("A1B1", true));
}

#[test]
fn a_declined_game_is_still_listed_and_not_offered_again() {
    let browser = Browser::new(1);
    browser.open("en/?mode=two").draw("A1B1");
    browser.open("en/").run(|tab| tab.answer(false));
    let page = browser.open("en/");
    assert_eq!((page.tab.offer(), page.tab.games().len()), (None, 1));
}

#[test]
fn undo_takes_new_game_back_also_after_two_taps_and_a_reload() {
    let browser = Browser::new(1);
    let mut page = browser.open("en/?mode=two");
    page.draw("A1B1 B1C1");
    (0..2).for_each(|_| page.send(Event::NewGame));
    assert!(page.said.ends_with(EN.undo_brings_back()));
    assert_eq!(browser.open("en/?open=last").lines(), "");
    let mut page = page.reload();
    assert_eq!((page.lines().as_str(), page.tab.can_undo(), page.tab.offer()), ("", true, None));
    page.send(Event::Undo);
    assert_eq!([page.lines(), browser.open("en/?open=last").lines()], ["A1B1 B1C1"; 2]);
}

#[test]
fn choices_made_during_a_game_wait_for_the_next() {
    let mut page = Browser::new(1).open("en/?mode=two");
    page.draw("A1B1");
    page.run(|tab| tab.choose(setup("mode=two&size=3x3")));
    page.send(Event::Change(setup("mode=two&marks=1")));
    let mut page = page.reload();
    assert_eq!(page.tab.address(), "mode=two&marks=1");
    page.send(Event::NewGame);
    assert_eq!(page.tab.address(), "mode=two&size=3x3&marks=1");
    page.run(|tab| tab.choose(setup("size=4x4")));
    assert_eq!(page.tab.address(), "size=4x4");
}

#[test]
fn each_in_turn_remembers_whose_turn_it_is() {
    let mut page = Browser::new(1).open("en/?mode=two&first=alternate");
    page.draw("A1B1");
    page.send(Event::NewGame);
    assert_eq!(page.reload().tab.game().starter().index(), 1);
}

#[test]
fn back_after_a_change_of_language_keeps_the_game() {
    let mut page = Browser::new(1).open("it/?mode=two&size=3x3");
    page.draw("A1B1");
    page.arrive("en/?mode=two", Entry::History);
    assert_eq!(page.lines(), "A1B1");
}

#[test]
fn a_notice_lasts_until_the_player_acts() {
    let mut page = Browser::new(1).open("en/?mode=two&size=abc&id=7");
    assert!(page.tab.notices(EN).contains("size=abc"));
    page.draw("A1B1");
    assert_eq!(page.tab.notices(EN), "");
}

#[test]
fn ten_unfinished_games_are_kept_and_every_game_by_link() {
    let browser = Browser::new(1);
    browser.open("en/?mode=away").draw("A1B1");
    let mut page = browser.open("en/?mode=two");
    for line in setup("").size.lines().take(15) {
        page.send(Event::NewGame);
        page.send(Event::Draw(line));
    }
    let first_lines = page.tab.games().into_iter().map(|it| it.game.game().steps()[0].line());
    let mut expected: Vec<_> = setup("").size.lines().take(14).skip(4).map(Some).collect();
    expected.reverse();
    expected.push("A1B1".parse().ok());
    assert_eq!(first_lines.collect::<Vec<_>>(), expected);
}

#[test]
fn a_move_reads_no_other_game_and_changes_no_list() {
    let browser = Browser::new(1);
    browser.open("en/?mode=away").draw("A1B1");
    let mut page = browser.open("en/?mode=two");
    page.draw("A1B1");
    let revision = page.tab.revision();
    browser.local.with(|it| it.read_keys.clear());
    page.draw("B1C1");
    let read = browser.local.with(|it| it.read_keys.clone());
    assert_eq!(read.iter().filter(|key| key.contains(".games.")).count(), 1);
    assert_eq!(page.tab.revision(), revision);
}

#[test]
fn a_later_versions_settings_are_left_alone() {
    let browser = Browser::new(1);
    browser.local.put("pipopipette.settings", "v=2&size=3x3");
    let mut page = browser.open("en/?open=last");
    page.draw("A1B1");
    assert_eq!(page.tab.address(), "");
    assert_eq!(browser.local.get("pipopipette.settings").unwrap(), "v=2&size=3x3");
}
