use learn::{Intent, Mode, Study};
use links::{Link, Page};
use locales::Language::English;
use play::{Effect, Event, Name, Request, SharedGame};

use crate::page::*;

const POSITION: &str = "v=1&score=0-0&turn=1&extra=1&position=2x2:001011011001";
/// Two chains of three, in which each side takes every box that it can.
const GAME: &str = "size=3x2&moves=A1-B1,B1-C1,C1-D1,A2-B2,B2-C2,C2-D2,A3-B3,B3-C3,C3-D3,\
                    A1-A2,B1-B2,C1-C2,D1-D2,A2-A3,B2-B3,C2-C3,D2-D3";

fn open(link: &Link) -> Result<Study, String> {
    match link.page {
        Page::Review => Study::review(English, &link.query, None),
        _ => Ok(Study::position(&link.query)),
    }
}

fn review(query: &str) -> Result<Study, String> {
    Study::review(English, query, None)
}

/// Returns a new tab at this tab's link, which must show the same.
fn reload(tab: &Tab) -> Tab {
    let link = tab.study.link().unwrap();
    let reloaded = Tab::new(open(&link).unwrap());
    let mut scenes = [&reloaded, tab].map(Tab::scene);
    if tab.study.mode() == Mode::Practising {
        // The review's search waits during a retry, so the new tab's graph has no bars yet.
        scenes.iter_mut().flat_map(|it| &mut it.timeline).for_each(|it| it.graph.clear());
    }
    assert_eq!(scenes[0], scenes[1], "{}", link.query);
    assert_eq!(reloaded.study.link(), Some(link));
    reloaded
}

#[test]
fn a_reload_keeps_the_tried_lines_the_values_and_a_game_played_on() {
    let mut tab = Tab::new(Study::position(POSITION));
    assert_eq!(tab.study.link(), Some(Link::new(Page::Position, POSITION)));
    let draw = |line: &str| Intent::Game(Event::Draw(line.parse().unwrap()));
    let (undo, leave) = (Intent::Game(Event::Undo), Intent::Leave);
    for intent in [
        Intent::Practise,
        draw("A1-B1"),
        undo.clone(),
        leave.clone(),
        Intent::Explore,
        draw("A1-B1"),
        Intent::Values,
        Intent::Practise,
        leave.clone(),
        undo,
        leave,
    ] {
        tab.send(&intent);
        tab = reload(&tab);
    }
    assert_eq!(tab.study.mode(), Mode::Editing);
}

#[test]
fn a_reload_keeps_every_moment_of_a_review_with_its_variation_and_its_retry() {
    let (mut tab, mut retries) = (Tab::new(review(GAME).unwrap()), 0);
    for moment in 8..17 {
        tab.send(&Intent::Seek(moment));
        let at_moment = reload(&tab).scene();
        tab.draw("D2-D3");
        reload(&tab);
        tab.send(&Intent::Leave);
        if at_moment.offer.is_some() {
            retries += 1;
            tab.accept_offer();
            reload(&tab);
            tab.draw("D2-D3");
            tab = reload(&tab);
            tab.send(&Intent::Leave);
        }
        assert_eq!(tab.scene(), at_moment);
    }
    assert!(retries > 0);
}

#[test]
fn version_1_views_open_whole() {
    for row in include_str!("fixtures/views-v1.tsv").lines() {
        let [address, mode, position] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let study = open(&links::Route::read(address).link.unwrap()).unwrap();
        let scene = study.scene(English);
        assert_eq!(format!("{:?}", study.mode()), mode, "{address}");
        assert_eq!(scene.game.position().to_string(), position, "{address}");
        let view = address.split('?').nth(1).unwrap().split("&v=").next().unwrap();
        let view = view.split("&size=").next().unwrap();
        assert!(study.link().unwrap().query.starts_with(view), "{address}");
    }
}

#[test]
fn a_game_played_on_asks_only_about_its_present_position_after_a_reload() {
    let mut study = Study::position(&format!("played=A1-B1,A1-A2&{POSITION}"));
    let effects = study.act(English, &SHOW).unwrap();
    let Some(Effect::Ask(_, Request::Assess(asked))) = effects.last() else {
        panic!("{effects:?}")
    };
    assert_eq!(asked.start.position, study.scene(English).game.position());
}

#[test]
fn an_unreadable_value_is_named_with_the_lines_that_depend_on_it() {
    for (view, mode, named) in [
        ("moment=99&tried=D2-D3", Mode::Reviewing, &["moment=99", "tried=D2-D3"][..]),
        ("moment=3&from=4", Mode::Reviewing, &["from=4"]),
        ("moment=3&tried=A1-B1&played=", Mode::Reviewing, &["tried=A1-B1", "played="]),
        ("moment=0&played=A1-B1", Mode::Reviewing, &["played=A1-B1"]),
        ("moment=3&tried=D2-D3&played=x", Mode::Exploring, &["played=x"]),
        ("moment=12&goal=7&values=2&played=", Mode::Practising, &["goal=7", "values=2"]),
    ] {
        let mut tab = Tab::new(review(&format!("{view}&{GAME}")).unwrap());
        let message = tab.scene().message;
        assert!(named.iter().all(|part| message.contains(part)), "{message}");
        assert_eq!(tab.study.mode(), mode, "{view}");
        tab.send(&Intent::Chains(false));
        assert!(!tab.scene().message.contains('='));
    }
}

#[test]
fn a_later_view_or_one_without_its_subject_says_so_and_keeps_its_address() {
    for (query, start) in [
        (format!("view=2&tried=A1-B1&{POSITION}"), "This link comes from a newer version"),
        ("view=1&tried=A1-B1".into(), "This link is damaged or cut short"),
    ] {
        let tab = Tab::new(Study::position(&query));
        assert!(tab.scene().message.starts_with(start));
        assert_eq!((tab.study.mode(), tab.study.link()), (Mode::Editing, None));
    }
    let current = SharedGame::read(GAME).unwrap().ok().map(|it| (it.clone(), it.seats()));
    let refusal = Study::review(English, "view=1&moment=3", current).err();
    assert_eq!(refusal, Some(English.game_link_cut(0)));
}

#[test]
fn the_names_of_the_game_in_view_serve_only_its_own_review() {
    let query = format!("mode=two&{GAME}");
    let shared = SharedGame::read(&query).unwrap().unwrap();
    let mut seats = shared.seats();
    seats.names[0] = Name::new("Anna");
    let open = |query: &str| Study::review(English, query, Some((shared.clone(), seats.clone())));
    let study = open("").unwrap();
    assert_eq!(study.reviewed(), Some(&shared));
    assert_eq!(study.link(), Some(Link::new(Page::Review, shared.query())));
    assert_eq!(open(&shared.query()).unwrap().scene(English).seats, seats);
    assert_eq!(open("mode=two&moves=A1-B1").unwrap().scene(English).seats, shared.seats());
    assert_eq!(review("").err(), Some(English.review_no_game().into()));
}

#[test]
fn a_game_by_link_is_reviewed_only_when_it_is_over() {
    let unfinished = SharedGame::read("mode=away&moves=A1-B1").unwrap().unwrap();
    let refusal = Some(English.review_not_over().to_owned());
    assert_eq!(review(&unfinished.query()).err(), refusal);
    let current = Some((unfinished.clone(), unfinished.seats()));
    assert_eq!(Study::review(English, "", current).err(), refusal);
    assert!(review(&format!("mode=away&{GAME}")).is_ok());
}
