//! What the broker, a watcher or a player could send, and the table must not believe.

use fastrand::Rng;
use live::{
    Ed25519, Kind, Ledger, MOST_BYTES, Message, Move, Presence, Role, Signer, Statement, Table,
    Vote, line_code,
};
use saves::Storage;

use crate::support::{Browser, Room, WHOLE_GAME, lines};

/// A device's own key, as its storage has it.
fn signer(room: &Room, device: usize) -> Ed25519 {
    let storage = &room.browsers[device].local;
    let entry = storage.get(&storage.keys()[0]).unwrap();
    let seed = hex::decode(entry.split(' ').nth(2).unwrap()).unwrap();
    Ed25519::from_seed(seed.try_into().unwrap()).unwrap()
}

fn latest_ledger(room: &Room) -> Ledger {
    let invitation = room.tables[0].invitation();
    let read = |bytes: &Vec<u8>| Message::read::<Ed25519>(&invitation.unseal(bytes)?, invitation);
    room.heard.iter().rev().filter_map(read).find(|it| it.kind == Kind::News).unwrap().ledger
}

/// A well-formed message that `device` signs.
fn sealed(room: &Room, device: usize, message: &Message) -> Vec<u8> {
    let invitation = room.tables[0].invitation();
    invitation.seal([7; 24], &message.signed(invitation, &signer(room, device)))
}

fn news(room: &Room, device: usize, ledger: Ledger) -> Vec<u8> {
    let sender = signer(room, device).key();
    sealed(room, device, &Message { kind: Kind::News, visit: [9; 8], sender, ledger })
}

/// A message from `device`, in which it signs `statement` for `seat`.
fn stating(room: &Room, device: usize, seat: usize, statement: Statement) -> Vec<u8> {
    let mut ledger = latest_ledger(room);
    ledger.state(seat, statement, room.tables[0].invitation(), &signer(room, device));
    news(room, device, ledger)
}

fn statement(lines: &str) -> Statement {
    let lines = lines.split_whitespace().map(|line| line_code(line.parse().unwrap())).collect();
    Statement { lines, ..Statement::default() }
}

#[track_caller]
fn assert_changes_nothing(room: &mut Room, message: Vec<u8>, what: &str) {
    let stored = |room: &Room| -> Vec<_> {
        room.browsers.iter().map(|it| it.local.entries.lock().unwrap().clone()).collect()
    };
    let before = (room.views(), stored(room));
    room.broadcast(message);
    assert_eq!((room.views(), stored(room)), before, "{what}");
}

/// Two players and a watcher. The second seat is to move.
fn after_three_lines() -> Room {
    let mut room = Room::new("size=2x2", 3);
    room.draw("A1B1 A1A2 B3C3");
    room
}

#[test]
fn a_statement_made_as_the_others_here_are_is_believed_when_it_is_legal() {
    let mut room = after_three_lines();
    room.broadcast(stating(&room, 1, 1, statement("A1B1 A1A2 B3C3 A2B2")));
    assert!(room.views().iter().all(|view| lines(view).len() == 4));
}

#[test]
fn a_player_cannot_break_the_rules() {
    let mut room = after_three_lines();
    let now = || statement("A1B1 A1A2 B3C3");
    for (seat, wrong, what) in [
        (0, statement("A1B1 A1A2 B3C3 A2B2"), "a line out of turn"),
        (1, statement("A1B1 A1A2 B3C3 A2B2 C1C2"), "a line and the other's reply"),
        (1, statement("A1B1 A1A2 B3C3 A1B1"), "a line that is drawn"),
        (1, statement("A1B1 A1A2 B3C3 C1D1"), "a line off the board"),
        (1, statement("A1B1 C1C2 B3C3 A2B2"), "a change to an earlier line"),
        (1, Statement { lines: [now().lines, vec![255]].concat(), ..now() }, "no line at all"),
        (1, Statement { round: 1, ..statement("A1B1") }, "an undo that nobody agreed to"),
        (1, Statement { round: u32::MAX, game: u32::MAX, ..now() }, "the last round"),
        (1, Statement { game: 1, ..statement("A1B1 A1A2 B3C3 A2B2") }, "a line of another game"),
        (1, Statement { vote: Some(Vote::Rematch), ..now() }, "a rematch before the end"),
        (1, Statement { vote: Some(Vote::Undo(0)), ..now() }, "an undo of the other's line"),
        (1, Statement { vote: Some(Vote::Undo(200)), ..now() }, "an undo of no line"),
        (1, Statement { vote: Some(Vote::AgainstUndo), ..now() }, "an answer to no question"),
    ] {
        let message = stating(&room, seat, seat, wrong);
        assert_changes_nothing(&mut room, message, what);
    }
    room.draw(WHOLE_GAME.strip_prefix("A1B1 A1A2 B3C3 ").unwrap());
    assert!(room.views().iter().all(|view| view.is_over()));
}

#[test]
fn nobody_can_speak_for_another_seat() {
    let mut room = after_three_lines();
    for (device, seat) in [(0, 1), (2, 1), (2, 2), (0, 3)] {
        let message = stating(&room, device, seat, statement("A1B1 A1A2 B3C3 A2B2"));
        assert_changes_nothing(&mut room, message, "a line signed with another key");
    }
    let (sender, ledger) = (signer(&room, 1).key(), Ledger::default());
    let gone = sealed(&room, 2, &Message { kind: Kind::Gone, visit: [9; 8], sender, ledger });
    assert_changes_nothing(&mut room, gone, "a farewell in another's name");
}

#[test]
fn only_the_host_gives_out_seats() {
    let mut room = Room::new("players=3", 2);
    let invitation = room.tables[0].invitation().clone();
    let mut ledger = latest_ledger(&room);
    ledger.add_seat([5; 32], &invitation, &signer(&room, 1));
    let message = news(&room, 1, ledger);
    assert_changes_nothing(&mut room, message, "a seat given by a guest");

    // A newcomer has seen nothing yet, and knows the host only from the invitation.
    let mut own_table = Ledger::default();
    own_table.add_seat(signer(&room, 1).key(), &invitation, &signer(&room, 1));
    let mut newcomer = room.reopened(&Browser::default());
    newcomer.receive(&news(&room, 1, own_table));
    assert_eq!(newcomer.view().presence, [Presence::Free; 3]);
}

#[test]
fn two_who_take_the_last_seat_at_once_end_as_a_player_and_a_watcher() {
    let mut room = Room::new("", 1);
    room.arrive(Browser::default());
    room.arrive(Browser::default());
    room.settle();
    let seats = room.views().iter().map(|it| it.you().map(|it| it.index())).collect::<Vec<_>>();
    assert_eq!(seats, [Some(0), Some(1), None]);
    assert_eq!(room.view(2).role, Role::Watcher);
}

#[test]
fn old_messages_change_nothing_even_after_an_undo() {
    let mut room = after_three_lines();
    room.play(0, Move::Undo);
    room.play(1, Move::Agree);
    for message in room.heard.clone().into_iter().rev() {
        assert_changes_nothing(&mut room, message, "an old message");
    }
}

#[test]
fn damaged_and_oversized_messages_change_nothing() {
    let (mut room, mut dice) = (after_three_lines(), Rng::with_seed(1));
    let sound = stating(&room, 1, 1, statement("A1B1 A1A2 B3C3 A2B2"));
    let invitation = room.tables[0].invitation().clone();
    let plain = invitation.unseal(&sound).unwrap();
    for place in (0..plain.len()).step_by(3) {
        let mut damage = |bytes: &[u8]| {
            let mut bytes = bytes.to_vec();
            bytes[place] ^= dice.u8(1..);
            bytes
        };
        let (outside, inside) = (damage(&sound), invitation.seal([1; 24], &damage(&plain)));
        let cut = [sound[..place].to_vec(), invitation.seal([2; 24], &plain[..place])];
        for message in [outside, inside].into_iter().chain(cut) {
            assert_changes_nothing(&mut room, message, &format!("damage at byte {place}"));
        }
    }
    let mut crowd = latest_ledger(&room);
    (0..MOST_BYTES / 32).for_each(|_| crowd.add_seat([5; 32], &invitation, &signer(&room, 0)));
    let oversized = news(&room, 0, crowd);
    assert_changes_nothing(&mut room, oversized, "an oversized message");
}

#[test]
fn the_broker_sees_neither_the_secret_nor_a_key_nor_two_messages_alike() {
    let room = after_three_lines();
    let invitation = room.tables[0].invitation();
    let code = invitation.query(play::Setup::default()).split_once("#1-").unwrap().1.to_owned();
    assert!(!invitation.topic().contains(&code[..8]));
    let secrets = [hex::decode(&code[..32]).unwrap(), signer(&room, 0).key().to_vec()];
    let all = room.heard.concat();
    assert!(secrets.iter().all(|secret| all.windows(8).all(|it| it != &secret[..8])));
    let nonces: std::collections::BTreeSet<_> = room.heard.iter().map(|it| &it[..24]).collect();
    assert_eq!(nonces.len(), room.heard.len());

    let other: Table = Table::open(invitation.terms, room.world.device(&Browser::default()));
    assert!(room.heard.iter().all(|message| other.invitation().unseal(message).is_none()));
}
