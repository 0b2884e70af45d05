use play::Event;
use saves::{Entry, Storage, Tab};

use crate::browser::{Browser, EN, Page, WHOLE_GAME};

/// A game after its first turn, and the link that was sent.
fn opening(browser: &Browser, query: &str) -> (Page, String) {
    let mut page = browser.open(&format!("en/?mode=away{query}"));
    page.draw("A1B1");
    let link = page.send_turn();
    (page, link)
}

fn answer(browser: &Browser, link: &str, line: &str) -> String {
    let mut page = browser.open(link);
    page.draw(line);
    page.send_turn()
}

#[test]
fn a_whole_game_passes_by_links_and_stays_listed_until_it_is_removed() {
    let browsers = [Browser::new(1), Browser::new(2)];
    let (mut page, mut side) = (browsers[0].open("en/?mode=away&size=2x2"), 0);
    for line in WHOLE_GAME.split(' ') {
        page.draw(line);
        if page.tab.game().must_send() {
            side = 1 - side;
            page = browsers[side].open(&page.send_turn());
            assert_eq!((page.tab.notices(EN).as_str(), page.tab.offer()), ("", None));
        }
    }
    assert_eq!(page.lines(), WHOLE_GAME);
    let id = page.tab.listed().unwrap().id;
    assert_eq!(browsers[1 - side].open("en/").tab.games()[0].id, id);
    page.run(|tab| tab.forget(&id));
    assert_eq!((page.lines().as_str(), page.tab.games(), page.tab.listed()), ("", vec![], None));
}

#[test]
fn a_link_that_brings_nothing_is_pointed_out_for_as_long_as_that_is_true() {
    let browser = Browser::new(1);
    let (_, first) = opening(&browser, "&sound=1");
    let mut waiting = browser.open(&first);
    assert_eq!(waiting.tab.notices(EN), EN.arrival_own());
    browser.open(&answer(&Browser::new(2), &first, "B1C1"));
    waiting.run(Tab::catch_up);
    assert_eq!((waiting.tab.notices(EN).as_str(), waiting.tab.game().setup().sound), ("", true));
    let other = answer(&Browser::new(3), &first, "C1D1");
    for (link, notice) in [(first, EN.arrival_old()), (other, EN.arrival_differs())] {
        let page = browser.open(&link);
        assert_eq!([page.tab.notices(EN), page.lines()], [notice, "A1B1 B1C1"]);
    }
}

#[test]
fn lines_drawn_on_another_device_are_shown_and_asked_about() {
    let [phone, friend, laptop] = [1, 2, 3].map(Browser::new);
    let (_, mut link) = opening(&phone, "");
    for (browser, line) in [(&friend, "B1C1"), (&laptop, "C1D1"), (&friend, "D1E1")] {
        link = answer(browser, &link, line);
    }
    for (yes, expected) in [(false, "A1B1"), (true, "A1B1 B1C1 C1D1 D1E1")] {
        let mut page = phone.open(&link).reload();
        assert!(page.tab.offer().unwrap().text(EN).contains(": C1–D1."));
        page.draw("E1F1");
        assert_eq!(page.lines(), "A1B1 B1C1 C1D1 D1E1");
        assert_eq!(phone.open("en/").tab.games()[0].game.game().steps().len(), 1);
        page.run(|tab| tab.answer(yes));
        assert_eq!([page.lines(), page.reload().lines()], [expected; 2]);
    }
}

#[test]
fn your_own_address_gives_the_game_and_your_seat_in_any_browser() {
    let (_, link) = opening(&Browser::new(1), "&size=3x3");
    assert!(!link.contains("seat"));
    let mut page = Browser::new(2).open(&link);
    let acts: [fn(&mut Page); 3] = [|_| {}, |it| it.draw("B1C1"), |it| it.send(Event::Sent)];
    for act in acts {
        act(&mut page);
        for other in [Browser::new(3).open(&page.address()), page.reload()] {
            assert_eq!(other.tab.game().saved(), page.tab.game().saved());
            assert_eq!(other.tab.notices(EN), "");
        }
    }
}

#[test]
fn a_link_that_has_lost_a_key_opens_the_right_game_or_is_called_damaged() {
    let (_, link) = opening(&Browser::new(1), "&extra=0");
    let released = "en/?id=0a1b2c3d&mode=away&size=2x2&game=1-12-0541320220007b";
    let without = |link: &str, key: &str| {
        let parts: Vec<_> = link[4..].split('&').filter(|part| !part.starts_with(key)).collect();
        Browser::new(2).open(&format!("en/?{}", parts.join("&")))
    };
    for (link, lines) in [(link.as_str(), "A1B1"), (released, WHOLE_GAME)] {
        assert_eq!([without(link, "none").lines(), without(link, "mode").lines()], [lines; 2]);
        for key in ["id", "game"] {
            assert_eq!(without(link, key).tab.notices(EN), EN.game_link_damaged(), "{key}");
        }
    }
    assert_eq!(without(&link, "extra").tab.notices(EN), EN.game_link_damaged());
}

#[test]
fn a_later_versions_game_is_never_overwritten() {
    let browser = Browser::new(1);
    let (mut page, link) = opening(&browser, "");
    let key = format!("pipopipette.games.{}", page.tab.listed().unwrap().id);
    browser.local.put(&key, r#"{"version":4}"#);
    let answer = answer(&Browser::new(2), &link, "B1C1");
    page.draw("C1D1");
    for page in [browser.open(&answer), page] {
        assert_eq!(page.tab.notices(EN), EN.saved_game_newer());
    }
    assert_eq!(browser.local.get(&key).unwrap(), r#"{"version":4}"#);
}

#[test]
fn an_address_without_a_game_begins_another() {
    let (page, _) = opening(&Browser::new(1), "");
    let page = page.load("en/?mode=away", Entry::Opened);
    assert_eq!((page.lines().as_str(), page.tab.games().len()), ("", 1));
}
