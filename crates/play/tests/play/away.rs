use play::{Arrival, Controller, Event, SharedGame};

use crate::table::{Table, restored};

fn send(table: &mut Table) -> String {
    assert!(table.controller.must_send());
    table.send(Event::Sent);
    table.controller.query_to_send().unwrap()
}

fn open(query: &str, known: Option<&Table>) -> (Table, Arrival) {
    let (id, link) = (Controller::id_in(query).unwrap(), SharedGame::read(query).unwrap().unwrap());
    // What is known has been through storage.
    let known = known.map(|Table { controller, .. }| {
        restored(&controller.save(controller.setup()).unwrap(), controller.setup()).unwrap()
    });
    let (game, arrival) = Controller::receive(id, link, known);
    (Table::around(game), arrival)
}

#[test]
fn a_whole_game_passes_by_links_alone() {
    for (seed, rules) in ["", "&extra=0", "&border=1"].into_iter().cycle().take(12).enumerate() {
        let (mut mover, mut waiter) = (Table::new(&format!("mode=away&size=3x3{rules}")), None);
        while mover.game().turn().is_some() {
            mover.random.seed(seed as u64);
            while mover.controller.is_persons_turn() {
                assert!(!mover.controller.can_send() && !mover.controller.can_hint());
                mover.advance();
            }
            let query = send(&mut mover);
            assert_eq!(open(&query, Some(&mover)).1, Arrival::Own);
            let (next, arrival) = open(&query, waiter.as_ref());
            assert_eq!((arrival, next.game()), (Arrival::Fits, mover.game()));
            assert!(!next.controller.can_undo());
            (mover, waiter) = (next, Some(mover));
        }
        assert_eq!(mover.controller.played(0), None);
    }
}

#[test]
fn only_your_own_unsent_turn_can_be_played_or_taken_back() {
    let mut table = Table::new("mode=away");
    table.draw("A1B1 B1C1");
    assert_eq!(table.game().steps().len(), 1);
    table.send(Event::Undo);
    table.draw("C1D1");
    let query = send(&mut table);
    let (mut table, _) = open(&query, Some(&table));
    table.send(Event::Undo);
    table.draw("A1B1");
    assert_eq!(table.controller.query_to_send(), Some(query));
}

#[test]
fn an_old_link_or_another_continuation_changes_nothing() {
    let mut first = Table::new("mode=away");
    first.draw("A1B1");
    let opening = send(&mut first);
    let [answer, other_answer] = ["C3D3", "C4D4"].map(|line| {
        let (mut second, _) = open(&opening, None);
        second.draw(line);
        send(&mut second)
    });
    let (first, _) = open(&answer, Some(&first));
    for (query, expected) in [(opening, Arrival::Old), (other_answer, Arrival::Differs)] {
        let (after, arrival) = open(&query, Some(&first));
        assert_eq!((arrival, after.game()), (expected, first.game()));
    }
}

#[test]
fn an_answer_leaves_your_aids_as_they_were() {
    let mut first = Table::new("mode=away&sound=1");
    first.draw("A1B1");
    let (mut second, _) = open(&send(&mut first), None);
    second.draw("C3D3");
    let (first, _) = open(&send(&mut second), Some(&first));
    assert_eq!([first, second].map(|it| it.controller.setup().sound), [true, false]);
}
