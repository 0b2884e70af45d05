//! Turns, consent, who is there, and what is said about them.

use live::{Ballot, MOST_BYTES, Move, Objection, Presence, Table};
use locales::Language::English;

use crate::support::{Room, WHOLE_GAME, connect, draw, lines};

/// What `device` is told of a move by `mover`.
fn news(room: &mut Room, device: usize, mover: usize, wanted: Move) -> String {
    let before = room.view(device);
    room.play(mover, wanted);
    room.view(device).news(English, &before)
}

#[test]
fn a_move_that_cannot_be_made_has_its_reason() {
    assert_eq!(Room::new("", 1).tables[0].play(draw("A1B1")), Err(Objection::SeatsAreFree));
    let mut room = Room::new("size=2x2", 3);
    room.draw("A1B1");
    for (device, wanted, objection) in [
        (0, draw("A1A2"), Objection::NotYourTurn),
        (1, draw("A1B1"), Objection::Illegal("A1B1".parse().unwrap())),
        (1, Move::Undo, Objection::NothingToUndo),
        (1, Move::Agree, Objection::Ballot),
        (1, Move::Rematch, Objection::Ballot),
        (2, draw("A1A2"), Objection::Watching),
    ] {
        assert_eq!(room.tables[device].play(wanted), Err(objection));
    }
}

#[test]
fn an_undo_needs_everyone_and_takes_back_what_followed() {
    let mut room = Room::new("players=3", 4);
    room.draw("A1B1 A1A2");
    assert_eq!(
        news(&mut room, 1, 0, Move::Undo),
        "Player 1 would like to take back A1–B1. Is that all right?"
    );
    room.play(2, Move::Agree);
    assert_eq!(room.tables[2].play(draw("C1C2")), Err(Objection::Ballot));
    assert!(room.views().iter().all(|view| lines(view).len() == 2));
    assert!(news(&mut room, 3, 1, Move::Agree).starts_with("A1–B1 is taken back"));
    assert!(room.views().iter().all(|view| lines(view).is_empty()));
    assert!(room.view(0).may_draw());
}

#[test]
fn a_refusal_or_a_new_line_ends_the_question() {
    let mut room = Room::new("", 2);
    room.draw("A1B1");
    room.play(0, Move::Undo);
    assert_eq!(news(&mut room, 0, 1, Move::Refuse), English.live_undo_refused());
    assert_eq!(room.tables[0].play(Move::Undo), Err(Objection::Ballot));
    room.draw("A1A2 C1C2");
    room.play(0, Move::Undo);
    room.draw("D1D2");
    assert!(
        room.views().iter().all(|it| it.standing.ballot == Ballot::None && lines(it).len() == 4)
    );
}

#[test]
fn a_rematch_is_one_move_each_and_may_change_the_starter() {
    let mut room = Room::new("size=2x2&first=alternate", 3);
    room.draw(WHOLE_GAME);
    let results = room.views().iter().map(|view| view.status(English)).collect::<Vec<_>>();
    assert_eq!(results, ["You win", "Your friend wins", "Player 1 wins"]);
    assert_eq!(room.tables[0].play(Move::Undo), Err(Objection::Over));
    assert_eq!(news(&mut room, 1, 0, Move::Rematch), "Your friend would like to play again.");
    assert_eq!(news(&mut room, 1, 1, Move::Rematch), "New game. Your turn.");
    assert!(room.views().iter().all(|view| lines(view).is_empty()));
}

#[test]
fn a_guest_is_told_the_game_and_each_line() {
    let mut room = Room::new("size=3x4&extra=0", 2);
    assert_eq!(
        room.view(1).greeting(English),
        "Welcome to the table! The board is 3×4. A box gives no extra turn. Your friend starts."
    );
    assert_eq!(news(&mut room, 1, 0, draw("A1B1")), "Your friend draws A1–B1. Your turn.");
}

/// How the host sees the guest after this much time, in which nothing is delivered.
fn guest_after(room: &mut Room, ms: u64) -> Presence {
    room.world.pass(ms);
    room.tables[0].outgoing();
    room.view(0).presence[1]
}

#[test]
fn a_seat_drops_out_by_its_will_or_by_silence_but_not_by_a_reload() {
    let mut room = Room::new("", 2);
    let old_will = room.wills[1].clone();
    room.broadcast(old_will.clone());
    assert_eq!(guest_after(&mut room, 1_000), Presence::Here);
    assert_eq!(guest_after(&mut room, 2_000), Presence::Away);
    assert!(room.view(0).note(English).contains("dropped out"));

    room.tables[1] = room.reopened(&room.browsers[1]);
    connect(&mut room.tables[1]);
    room.settle();
    room.broadcast(old_will);
    assert_eq!(guest_after(&mut room, 10_000), Presence::Here);
    assert_eq!(guest_after(&mut room, 10_000), Presence::Away);
}

#[test]
fn players_speak_every_few_seconds_and_watchers_never() {
    let mut room = Room::new("", 3);
    room.world.pass(5_000);
    let spoke: Vec<_> = room.tables.iter_mut().map(|it| Table::outgoing(it).is_some()).collect();
    assert_eq!(spoke, [true, true, false]);
}

#[test]
fn the_longest_message_is_within_the_limit() {
    let mut room = Room::new("size=8x8&players=4", 4);
    for line in room.view(0).terms.size.lines() {
        room.draw(&line.to_string());
    }
    (0..4).for_each(|device| room.play(device, Move::Rematch));
    let longest = room.heard.iter().map(Vec::len).max().unwrap();
    assert!(longest == 1_218 && longest <= MOST_BYTES, "{longest}");
}
