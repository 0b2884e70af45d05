use engine::Seat;
use play::{Broken, SharedGame};

use crate::table::{EN, Table, WHOLE_GAME, any_table, setup};

/// Each row is a link's query, a tab, and its steps.
const V1: &str = include_str!("fixtures/game-links-v1.txt");
const V2: &str = include_str!("fixtures/game-links-v2.txt");

fn steps(game: &engine::Game<Seat>) -> String {
    game.steps().iter().map(|step| step.action.to_string()).collect::<Vec<_>>().join(" ")
}

fn read(query: &str) -> Result<SharedGame, Broken> {
    SharedGame::read(query).expect("a game in the query")
}

#[test]
fn both_versions_open_whole_and_version_2_is_written() {
    assert_eq!([V1, V2].map(|rows| rows.lines().count()), [3, 3]);
    for (old, new) in V1.lines().zip(V2.lines()) {
        let [(old, _), (new, expected)] = [old, new].map(|row| row.split_once('\t').unwrap());
        let link = read(old).unwrap();
        assert_eq!((steps(&link.game).as_str(), link.query().as_str()), (expected, new));
        assert_eq!(read(new), Ok(link));
    }
}

#[test]
fn a_link_that_has_lost_a_key_is_damaged() {
    let mut table = Table::new("mode=away&size=4x5&extra=0");
    table.draw("A1B1");
    let query = table.controller.query_to_send().unwrap();
    assert!(read(&query).unwrap().is_unfinished_by_link());
    for lost in ["id=", "mode=", "size=", "extra="] {
        let rest: Vec<_> = query.split('&').filter(|part| !part.starts_with(lost)).collect();
        assert_eq!(read(&rest.join("&")), Err(Broken::Damaged), "{lost}");
    }
}

#[test]
fn any_game_comes_back_from_its_link_at_any_moment() {
    for seed in 0..60 {
        let mut table = Table::seeded(any_table(&mut fastrand::Rng::with_seed(seed)), seed);
        while table.controller.game().turn().is_some() {
            table.advance();
            let query = table.controller.shared().query();
            let link = read(&query).unwrap();
            assert_eq!(
                (&link.game, link.seats()),
                (table.controller.game(), table.controller.seats())
            );
            // Chat programs end a link at, or give a meaning to, nearly every other sign.
            assert!(
                query.bytes().all(|it| it.is_ascii_alphanumeric() || b"&=-,".contains(&it)),
                "{query}"
            );
        }
    }
}

#[test]
fn a_whole_game_on_8x8_leaves_room_for_a_long_address() {
    let mut table = Table::new("mode=two&players=4&size=8x8&first=4&extra=0");
    while table.controller.game().turn().is_some() {
        table.advance();
    }
    assert!(table.controller.shared().query().len() <= 400 - 80);
}

#[test]
fn a_link_that_is_cut_or_mistyped_is_never_another_game() {
    let mut table = Table::new("mode=two&size=2x2");
    table.draw(WHOLE_GAME);
    let query = table.controller.shared().query();
    let digits = query.rfind('-').unwrap() + 1;
    for end in query.find("game=").unwrap() + 6..query.len() {
        let after = end.saturating_sub(digits).min(12);
        assert_eq!(read(&query[..end]), Err(Broken::CutShort { after }));
    }
    for place in digits..query.len() {
        for digit in ('0'..='9').filter(|&digit| !query[place..].starts_with(digit)) {
            let typed = format!("{}{digit}{}", &query[..place], &query[place + 1..]);
            assert!(read(&typed).is_err(), "{typed}");
        }
    }
    assert_eq!(read(&query.replace("game=2", "game=3")), Err(Broken::Newer));
    assert_eq!(read(&format!("{}).", query.to_uppercase())), read(&query));
}

#[test]
fn the_plain_form_is_read_and_a_refusal_names_its_move() {
    let link = read("mode=two&size=2x2&moves=A1-B1,a1a2").unwrap();
    assert_eq!(
        (steps(&link.game).as_str(), link.setup),
        ("A1-B1 A1-A2", setup("mode=two&size=2x2"))
    );
    let refusal = read("size=2x2&moves=A1-B1,B1-A1").unwrap_err().text(EN);
    assert!(refusal.starts_with("Move 2, “A1–B1”"), "{refusal}");
}
