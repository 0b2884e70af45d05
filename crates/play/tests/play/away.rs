use play::{Arrival, Controller, Event, SharedGame};

use crate::table::{EN, Table};

fn send(table: &mut Table) -> String {
    assert!(table.controller.must_send());
    table.send(Event::Sent);
    table.controller.query_to_send().unwrap()
}

fn open(query: &str, known: Option<&Table>) -> (Table, Arrival) {
    let (id, link) = (SharedGame::id_in(query).unwrap(), SharedGame::read(query).unwrap().unwrap());
    let arrival = known.map_or(Arrival::Fits, |known| known.controller.arrival(&link));
    (Table::around(Controller::by_link(&id, link, None, 0)), arrival)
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
            let is_over = mover.game().turn().is_none();
            let request = if is_over { EN.send_last_turn() } else { EN.now_send() };
            assert!(
                mover.heard().ends_with(request) && mover.controller.note(EN).contains(request)
            );
            let query = send(&mut mover);
            assert_eq!(mover.controller.note(EN).contains(EN.wait_for_far_away()), !is_over);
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
    table.send(Event::Undo);
    table.draw("A1B1");
    assert_eq!(table.controller.query_to_send(), Some(query));
}

#[test]
fn an_old_link_and_another_continuation_are_told_apart() {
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
        assert_eq!(open(&query, Some(&first)).1, expected);
    }
}
