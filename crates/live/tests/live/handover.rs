//! Going on by link, and to the review.

use links::{Link, Page};
use locales::Language::English;
use play::{Event, Setup, SharedGame};
use saves::{Entry, Tab};

use crate::support::{Room, WHOLE_GAME, draw};

fn by_link(room: &Room, device: usize) -> Tab {
    let query = room.view(device).query_by_link(room.tables[0].invitation(), Setup::default());
    let link = Link::new(Page::Play, query.unwrap());
    Tab::open(room.world.device(&room.browsers[device]), English, Some(&link), Entry::Link)
}

fn send(from: &mut Tab, to: &mut Tab) {
    assert!(from.game().must_send());
    let link = Link::new(Page::Play, from.game().query_to_send().unwrap());
    from.send(Event::Sent);
    to.arrive(English, Some(&link), Entry::Link);
    assert_eq!((to.notices(English), to.game().game()), (String::new(), from.game().game()));
}

#[test]
fn a_game_goes_on_by_link_whoever_started_and_with_the_line_that_never_arrived() {
    for (first, starter) in [("1", 0), ("2", 1)] {
        let mut room = Room::new(&format!("size=3x3&border=1&first={first}"), 2);
        room.draw("B1B2 C3C4");
        assert!(!room.view(starter).may_go_on_by_link());
        room.tables.iter_mut().for_each(|table| table.set_connected(false));
        room.world.pass(3_000);
        room.play(starter, draw("C2D2"));
        assert!(room.views().iter().all(|view| view.may_go_on_by_link()));

        let (mut one, mut other) = (by_link(&room, starter), by_link(&room, 1 - starter));
        send(&mut one, &mut other);
        assert_eq!(other.game().game().steps().len(), 3);
        other.send(Event::Draw("A3B3".parse().unwrap()));
        send(&mut other, &mut one);
        assert!(one.game().is_persons_turn());
    }
}

#[test]
fn only_a_finished_game_has_a_review() {
    let mut room = Room::new("size=2x2&first=2", 3);
    room.draw(WHOLE_GAME.strip_suffix(" C2C3").unwrap());
    assert!(room.views().iter().all(|view| view.review_query().is_none()));
    room.draw("C2C3");
    let review = SharedGame::read(&room.view(2).review_query().unwrap()).unwrap().unwrap();
    assert_eq!(review.game, room.view(0).standing.game);
}
