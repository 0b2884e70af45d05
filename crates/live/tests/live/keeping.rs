//! What a device stores of a table.

use std::sync::atomic::Ordering::Relaxed;

use live::{Objection, Role, Table};
use saves::Storage;

use crate::support::{Browser, Room, connect, draw, lines, terms};

#[test]
fn a_line_drawn_without_a_connection_outlives_a_reload_and_then_arrives() {
    let mut room = Room::new("", 2);
    room.tables[0].set_connected(false);
    room.play(0, draw("A1B1"));
    assert!(lines(&room.view(1)).is_empty());
    room.tables[0] = room.reopened(&room.browsers[0]);
    connect(&mut room.tables[0]);
    room.settle();
    assert_eq!(lines(&room.view(1)), ["A1-B1"]);
}

#[test]
fn two_tabs_with_one_seat_cannot_draw_different_lines() {
    let mut room = Room::new("", 2);
    let mut second = room.reopened(&room.browsers[0]);
    room.tables[0].play(draw("A1B1")).unwrap();
    assert_eq!(second.play(draw("A1A2")), Err(Objection::Overtaken));
    assert_eq!(lines(&second.view()), ["A1-B1"]);
}

#[test]
fn full_storage_is_reported_and_the_tab_keeps_the_game() {
    let mut room = Room::new("", 2);
    room.browsers[0].local.is_full.store(true, Relaxed);
    room.tables[0].play(draw("A1B1")).unwrap();
    let reloaded = room.reopened(&room.browsers[0]).view();
    assert!(!room.view(0).is_kept && !reloaded.is_kept);
    assert_eq!((reloaded.role, lines(&reloaded)), (room.view(0).role, vec!["A1-B1".to_owned()]));
}

#[test]
fn a_damaged_entry_is_replaced_and_a_newer_one_is_left_alone() {
    let room = Room::new("", 1);
    let key = room.browsers[0].local.keys().remove(0);
    for (text, is_left) in [("1 5 zz", false), ("", false), ("2 anything", true)] {
        let browser = Browser::default();
        browser.local.set(&key, text).unwrap();
        assert_eq!(room.reopened(&browser).view().role, Role::Arriving);
        assert_eq!(browser.local.get(&key).unwrap() == text, is_left, "{text}");
    }
}

#[test]
fn only_the_latest_tables_are_kept() {
    let room = Room::new("", 1);
    let storage = &room.browsers[0].local;
    let first = storage.keys().remove(0);
    storage.set("pipopipette.settings", "v=1").unwrap();
    for count in 2..=21 {
        room.world.pass(1);
        let _: Table = Table::open(terms(""), room.world.device(&room.browsers[0]));
        assert_eq!(storage.get(&first).is_some(), count <= 20);
    }
    assert_eq!(storage.keys().len(), 21);
}
