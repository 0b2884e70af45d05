//! What earlier releases left in storage.

use saves::{Entry, Storage};

use crate::browser::{Browser, EN, Memory, setup};

const V1: &str = include_str!("../../../play/tests/play/fixtures/saved-game-v1.json");
const V2: &str = include_str!("../../../play/tests/play/fixtures/saved-game-v2.json");
const BY_LINK: &str = include_str!("fixtures/game-by-link-v2.json");
const TAB: &str = include_str!("fixtures/tab-v1.json");
const ADDRESS: &str = "en/?mode=two&size=2x2&first=2&dice=sum";
const STEPS: &str = "3+4 B1C1 1+2 pass 4+4";
const GAME: &str = "pipopipette.game";

fn holding(entries: &[(&str, &str)]) -> Memory {
    let session = Memory::default();
    entries.iter().for_each(|(key, text)| session.put(key, text));
    session
}

#[test]
fn a_game_in_either_storage_or_both_becomes_one_game() {
    for (key, text) in [(GAME, V1), (GAME, V2), ("pipopipette.game.2", V2)] {
        for (in_local, in_session) in [(true, false), (false, true), (true, true)] {
            let (browser, session) = (Browser::new(1), Memory::default());
            let places = [(in_local, &browser.local), (in_session, &session)];
            places.iter().filter(|it| it.0).for_each(|it| it.1.put(key, text));
            let page = browser.load(session, ADDRESS, Entry::Reloaded);
            assert_eq!((page.lines().as_str(), page.tab.games().len()), (STEPS, 0));
            assert_eq!([browser.local.get(key), page.session.get(key)], [None, None]);
            assert_eq!(browser.open(ADDRESS).lines(), STEPS);
        }
    }
}

#[test]
fn a_game_stays_under_its_old_key_while_there_is_no_room() {
    let browser = Browser::new(1);
    browser.local.put(GAME, V2);
    browser.local.fill(0);
    assert_eq!(browser.open(ADDRESS).reload().lines(), STEPS);
    assert_eq!(browser.local.get(GAME).unwrap(), V2);
}

#[test]
fn a_game_that_was_set_aside_comes_back_by_undo() {
    let aside = V2.replace(r#""aside":false"#, r#""aside":true"#);
    let settings = format!("v=1&starter=2&{}", &ADDRESS[4..]);
    let session = holding(&[(GAME, &aside), ("pipopipette.settings", &settings)]);
    let mut page = Browser::new(1).load(session, ADDRESS, Entry::Reloaded);
    assert_eq!(page.lines(), "");
    page.send(play::Event::Undo);
    assert_eq!(page.lines(), STEPS);
}

#[test]
fn a_game_by_link_keeps_its_name_and_seat() {
    let browser = Browser::new(1);
    browser.local.put("pipopipette.away.0a1b2c3d", BY_LINK);
    let page = browser.load(holding(&[(GAME, BY_LINK)]), "en/?mode=away", Entry::Reloaded);
    assert!(page.address().starts_with("en/?id=0a1b2c3d&mode=away&game=2-2-"));
    assert!(page.address().ends_with("&seat=2&unsent=1"));
    assert_eq!(browser.local.keys(), ["pipopipette.games.0a1b2c3d"]);
}

#[test]
fn a_stand_keeps_its_organiser_and_its_visitors_game() {
    let game = V1.replace("dice=sum", "dice=sum&kiosk=1");
    let address = format!("{ADDRESS}&kiosk=1");
    let stand = address.replace("en/", "it/");
    let with_stand = holding(&[(GAME, &game), ("pipopipette.stand", &stand)]);
    for (session, entry, lang) in
        [(with_stand, Entry::Reloaded, "it"), (holding(&[(GAME, &game)]), Entry::Opened, "en")]
    {
        let browser = Browser::new(1);
        let page = browser.load(session, &address, entry);
        assert_eq!((page.lines().as_str(), page.tab.stand().unwrap().lang.code()), (STEPS, lang));
        assert_eq!(browser.local.keys(), ["pipopipette.stand"]);
    }
}

#[test]
fn a_damaged_game_is_mentioned_once_and_a_later_one_is_kept() {
    for (text, notices) in [
        ("{", [EN.saved_game_dropped(), ""]),
        (&V1.replace("B1-C1", "A3-B3"), [EN.saved_game_dropped(), ""]),
        (r#"{"version":9}"#, [EN.saved_game_newer(); 2]),
    ] {
        let browser = Browser::new(1);
        browser.local.put(GAME, text);
        let page = browser.load(holding(&[(GAME, text)]), "en/", Entry::Reloaded);
        assert_eq!([page.tab.notices(EN), page.reload().tab.notices(EN)], notices);
    }
}

#[test]
fn version_1_of_a_tabs_memory_opens_whole_and_is_what_is_written() {
    let browser = Browser::new(1);
    browser.local.fill(0);
    let page = browser.load(holding(&[("pipopipette.tab", TAB)]), "en/?mode=two", Entry::Reloaded);
    assert_eq!((page.lines().as_str(), page.tab.next_setup()), ("A1B1", setup("size=3x3")));
    assert_eq!(page.session.get("pipopipette.tab").unwrap(), TAB.trim());
}
