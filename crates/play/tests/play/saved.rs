use engine::{Player, Roll};
use play::{Event, Name, move_list};

use crate::table::{Table, any_table, line, restored, setup};

const V1: &str = include_str!("fixtures/saved-game-v1.json");
const V2: &str = include_str!("fixtures/saved-game-v2.json");
const V3: &str = include_str!("fixtures/saved-game-v3.json");

#[test]
fn every_version_opens_whole_and_version_3_is_written() {
    assert_eq!([restored(V1), restored(V2)], [restored(V3), restored(V3)]);
    let mut table = Table::around(restored(V1).unwrap());
    let mut saved = table.controller.saved();
    saved.changed = 1_798_000_000_000;
    assert_eq!(saved.text(), V3.trim());
    assert_eq!(table.game().numbers().unwrap().values(), [2, 7, 8, 12]);
    assert_eq!(table.game().line_owner(line("B1C1")), Some(Player::Two));
    table.draw("A3B3");
    table.send(Event::Roll);
    assert_eq!(table.game().roll(), Roll::new(6, 6));
}

#[test]
fn a_game_comes_back_from_any_moment_and_goes_on() {
    for seed in 0..60 {
        let link = any_table(&mut fastrand::Rng::with_seed(seed));
        let mut table = Table::seeded(link, seed);
        while table.game().turn().is_some() {
            table.advance();
            let restored = Table::around(restored(&table.controller.saved().text()).unwrap());
            assert_eq!(
                (restored.controller.game(), restored.finishes),
                (table.controller.game(), 0)
            );
            let is_computers = table.game().turn().is_some() && !table.controller.is_persons_turn();
            assert_eq!(restored.pause.is_some(), is_computers);
        }
    }
}

#[test]
fn names_are_not_saved() {
    let mut table = Table::new("mode=two");
    table.send(Event::Rename(Player::One.into(), Name::new("Lucia")));
    table.draw("A1B1");
    assert!(!table.controller.saved().text().contains("Lucia"));
}

#[test]
fn pasted_moves_keep_their_owners() {
    let link = setup("mode=two&first=alternate");
    let mut table = Table::new(&link.query());
    table.draw("A1B1");
    table.send(Event::NewGame);
    table.send(Event::Import(move_list::read(link, "A1B1 B1C1 C1D1").unwrap()));
    assert_eq!(table.controller.saved().replay().unwrap().game(), &table.game().seated());
}

#[test]
fn a_game_that_is_not_legal_is_dropped() {
    for (old, new) in [
        ("B1-C1", "A3-B3"),
        ("B1-C1", "H8-I8"),
        ("1+2", "3+4"),
        ("3+4", "7+0"),
        ("[2,7,8,12]", "[2,7,8]"),
        ("[2,7,8,12]", "[2,7,8,13]"),
        ("\"starter\":2", "\"starter\":0"),
        ("\"version\":1", "\"version\":4"),
        ("6+6", "pass"),
        ("}", ""),
    ] {
        assert_eq!(restored(&V1.replace(old, new)), None, "{new}");
    }
}
