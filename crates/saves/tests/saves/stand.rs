use links::Route;
use locales::Language::{English, Italian};
use play::Event;
use saves::{Entry, FirstScreen, Stand, Storage};

use crate::browser::{Browser, EN, Page, setup};

const STAND: &str = "it/?mode=two&size=2x2&kiosk=1";

fn stand_of(page: &Page) -> Option<String> {
    page.tab.stand().map(|it| format!("{}/?{}", it.lang.code(), it.setup.query()))
}

#[test]
fn neither_back_nor_a_reload_ends_or_changes_a_stand() {
    for earlier in ["en/", "en/print/", "en/?kiosk=1", "nowhere/at/all"] {
        let mut cached = Browser::new(1).open(earlier);
        let mut page = cached.load(STAND, Entry::Opened);
        page.draw("A1B1");
        cached.run(saves::Tab::claim);
        let Route { link, .. } = Route::read(earlier);
        cached.run(|tab| tab.arrive(English, link.as_ref(), Entry::History));
        let loaded = [Entry::History, Entry::Reloaded].map(|entry| page.load(earlier, entry));
        for page in loaded.iter().chain([&cached]) {
            assert_eq!((stand_of(page).unwrap().as_str(), page.lines().as_str()), (STAND, "A1B1"));
            let (lang, target) = page.tab.detour(English, link.as_ref()).unwrap();
            assert_eq!(target.path(lang), STAND);
            assert_eq!(page.tab.detour(lang, Some(&target)), None);
        }
    }
}

#[test]
fn a_new_stand_link_replaces_the_stand_and_drops_the_visitors_game() {
    for address in ["en/?mode=two&size=2x2&kiosk=1", "it/?size=3x3&kiosk=1"] {
        let mut page = Browser::new(1).open(STAND);
        page.draw("A1B1");
        let loaded = page.duplicate().load(address, Entry::Opened);
        page.arrive(address, Entry::Link);
        for page in [loaded, page] {
            assert_eq!((stand_of(&page).unwrap().as_str(), page.lines().as_str()), (address, ""));
            assert_eq!((page.tab.offer(), page.tab.can_undo()), (None, false));
        }
    }
}

#[test]
fn visitors_leave_only_their_results_and_never_see_the_owners_game() {
    let browser = Browser::new(1);
    let mut page = browser.open("en/?size=2x2");
    page.draw("A1B1");
    let owners = browser.local.with(|it| it.entries.clone());
    let mut page = page.load("en/?size=2x2&kiosk=1", Entry::Opened);
    assert_eq!((page.lines().as_str(), page.tab.offer(), page.tab.games()), ("", None, vec![]));
    page.send(Event::Begin(setup("size=2x2&level=easy")));
    page.play_out();
    page.tab.add_progress("lesson.two-chains".into());
    assert_eq!((page.tab.address().as_str(), page.tab.file_prompt(EN)), ("size=2x2&kiosk=1", None));
    assert_eq!((page.results(), page.tab.visitors().recent().len()), (0, 1));
    page.run(saves::Tab::next_visitor);
    assert_eq!((page.tab.game().setup(), page.lines().as_str()), (setup("size=2x2&kiosk=1"), ""));
    page.tab.drop_visitors_before(u64::MAX);
    assert_eq!(page.load("en/?size=2x2", Entry::Opened).lines(), "A1B1");
    let keys: Vec<_> = owners.into_keys().collect();
    assert_eq!(browser.local.keys(), keys);
}

#[test]
fn the_organiser_switches_it_on_and_off_and_the_installed_app_follows() {
    let browser = Browser::new(1);
    let mut page = browser.open("en/");
    page.run(|tab| tab.set_stand(Some(Stand::new(Italian, setup("mode=two")))));
    page.draw("A1B1");
    page.tab.set_idle_seconds(0);
    assert_eq!(page.reload().lines(), "A1B1");
    let installed = browser.open("en/?open=installed");
    assert_eq!(stand_of(&installed).unwrap(), "it/?mode=two&kiosk=1&idle=0");
    page.run(|tab| tab.set_stand(None));
    assert_eq!((page.tab.address().as_str(), page.lines().as_str()), ("mode=two", ""));
    assert_eq!(browser.open("en/?open=installed").tab.stand(), None);
}

#[test]
fn a_stand_has_lessons_and_the_review_of_a_finished_game() {
    let mut page = Browser::new(1).open(STAND);
    let stays = |page: &Page, address| {
        page.tab.detour(Italian, Route::read(address).link.as_ref()).is_none()
    };
    assert!(stays(&page, "it/learn/lesson/?id=two-chains") && !stays(&page, "it/learn/review/"));
    page.play_out();
    assert!(stays(&page, "it/learn/review/"));
}

#[test]
fn every_visitor_begins_at_the_organisers_first_screen() {
    let address = "it/?size=2x2&kiosk=1&start=choice&organiser=Liceo+%3Cb%3E+%26+C.";
    let browser = Browser::new(1);
    let mut page = browser.open(address);
    assert_eq!(page.tab.stand().unwrap().organiser_shown(), "Liceo <b> & C.");
    assert_eq!(format!("it/?{}", page.tab.address()), address);
    assert_eq!(page.tab.stand_screen(), FirstScreen::Choice);
    page.tab.choose_game();
    page.draw("A1B1");
    let mut page = page.reload();
    assert_eq!((page.tab.stand_screen(), page.lines().as_str()), (FirstScreen::Game, "A1B1"));
    page.run(saves::Tab::next_visitor);
    assert_eq!(page.tab.stand_screen(), FirstScreen::Choice);
    assert_eq!(browser.open("en/?open=installed").tab.stand(), page.tab.stand());
}

#[test]
fn a_released_or_damaged_link_opens_on_the_game() {
    assert_eq!(Browser::new(1).open(STAND).tab.stand_screen(), FirstScreen::Game);
    let page = Browser::new(1).open(&format!("{STAND}&start=cake&organiser={}", "x".repeat(999)));
    assert_eq!(page.tab.stand_screen(), FirstScreen::Game);
    assert!(page.tab.notices(EN).contains("start=cake"));
    assert_eq!(page.tab.stand().unwrap().organiser_shown(), "x".repeat(60));
}
