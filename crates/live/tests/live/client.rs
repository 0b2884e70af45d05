//! The client's side of MQTT, against packets written by hand from the standard.

use fastrand::Rng;
use live::{Client, Contact, Effect, Event, Role};

use crate::support::{Browser, Room};

const ACCEPTED: &[u8] = &[0x20, 2, 0, 0];
const SUBSCRIBED: &[u8] = &[0x90, 3, 0, 1, 0];
const PING: &[u8] = &[0xc0, 0];

fn publish(payload: &[u8]) -> Vec<u8> {
    let length = 3 + payload.len();
    assert!((128..128 * 128).contains(&length));
    [&[0x30, (length % 128) as u8 + 128, (length / 128) as u8, 0, 1, b't'], payload].concat()
}

/// The first byte of each packet that is sent.
fn kinds(effects: &[Effect]) -> Vec<u8> {
    effects
        .iter()
        .filter_map(|it| if let Effect::Send(bytes) = it { Some(bytes[0]) } else { None })
        .collect()
}

/// A late arrival at a full table, who has not heard from it yet.
fn connected() -> (Room, Client) {
    let room = Room::new("", 2);
    let mut client = Client::new(room.reopened(&Browser::default()));
    assert_eq!(client.handle(Event::Tick), [Effect::Open]);
    assert_eq!(kinds(&client.handle(Event::Opened)), [0x10]);
    assert_eq!(kinds(&client.handle(Event::Received(ACCEPTED))), [0x82]);
    // Its greeting is not retained, and goes at most once.
    assert_eq!(kinds(&client.handle(Event::Received(SUBSCRIBED))), [0x30]);
    (room, client)
}

#[test]
fn packets_are_read_however_they_are_cut_and_an_oversized_one_is_passed_over() {
    for piece in [1, 7, 100_000] {
        let (room, mut client) = connected();
        let bytes = [publish(&[0x20; 9_000]), publish(room.heard.last().unwrap())].concat();
        for bytes in bytes.chunks(piece) {
            assert!(!client.handle(Event::Received(bytes)).contains(&Effect::Close));
        }
        assert_eq!(client.table.view().role, Role::Watcher);
    }
}

#[test]
fn a_socket_that_has_gone_quiet_is_tested_and_then_replaced() {
    let (room, mut client) = connected();
    let after = |client: &mut Client, ms| {
        room.world.pass(ms);
        client.handle(Event::Tick)
    };
    assert!(after(&mut client, 6_000).contains(&Effect::Send(PING.into())));
    client.handle(Event::Received(&[0xd0, 0]));
    assert!(after(&mut client, 9_000).contains(&Effect::Send(PING.into())));
    assert_eq!(after(&mut client, 9_000), [Effect::Close]);
    assert_eq!(after(&mut client, 3_000), [Effect::Open]);
    assert_eq!(client.table.view().contact, Contact::Lost);
}

#[test]
fn a_broker_that_refuses_is_tried_ever_more_rarely_but_at_once_on_waking() {
    let (room, mut client) = connected();
    let mut rests = Vec::new();
    for refusal in [&[0x20, 2, 0, 5][..], &[0x90, 3, 0, 1, 0x80], &[0xff, 0]].repeat(3) {
        assert_eq!(client.handle(Event::Received(refusal)), [Effect::Close]);
        let start = room.world.now();
        while client.handle(Event::Tick).is_empty() {
            room.world.pass(50);
        }
        rests.push(room.world.now() - start);
    }
    assert!(rests[..5].is_sorted() && rests[0] < 500 && (4_000..=5_000).contains(&rests[8]));
    client.handle(Event::Closed);
    assert_eq!(client.handle(Event::Wake), [Effect::Open]);
}

#[test]
fn no_bytes_from_the_broker_cause_a_panic_or_change_the_table() {
    let ((_, mut client), mut dice) = (connected(), Rng::with_seed(1));
    for _ in 0..100_000 {
        let length = dice.u8(..12);
        let body = (0..length).map(|_| [0, 1, 4, dice.u8(..)][dice.usize(..4)]).collect::<Vec<_>>();
        for event in [Event::Closed, Event::Wake, Event::Received(SUBSCRIBED)] {
            // Reconnecting would sign a greeting each time, which is far too slow.
            if !matches!(event, Event::Received(_)) || dice.u16(..500) == 0 {
                client.handle(event);
            }
        }
        client.handle(Event::Received(&[&[dice.u8(..), length][..], &body].concat()));
    }
    assert_eq!(client.table.view().role, Role::Arriving);
}
