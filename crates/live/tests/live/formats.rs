//! Invitations, messages and stored tables of version 1, as they were first released.

use links::{Page, Route};
use live::{Invitation, Role, Table, Terms, Unreadable};
use play::Setup;
use saves::Storage;

use crate::support::{Browser, Room, World, lines, terms};

const FIXTURE: &str = include_str!("fixtures/table-1.txt");

fn fixture(name: &str) -> &'static str {
    FIXTURE.lines().find_map(|row| row.strip_prefix(name)?.strip_prefix(": ")).unwrap()
}

/// Reads an address as the page does.
fn read(address: &str) -> Result<Invitation, Unreadable> {
    let link = Route::read(address).link.unwrap().or_table(address);
    assert_eq!(link.page, Page::Live);
    let (query, code) = link.query.split_once('#').unwrap();
    Invitation::read(code, terms(query))
}

#[test]
fn a_released_invitation_message_and_entry_still_open() {
    let (invitation, world) = (read(fixture("address")).unwrap(), World::new(2));
    assert_eq!(invitation.topic(), fixture("topic"));
    let mut watcher: Table = Table::join(invitation.clone(), world.device(&Browser::default()));
    watcher.receive(&hex::decode(fixture("message")).unwrap());

    let browser = Browser::default();
    browser.local.set(fixture("key"), fixture("entry")).unwrap();
    let player: Table = Table::join(invitation, world.device(&browser));
    assert_eq!(watcher.view().role, Role::Watcher);
    assert_eq!(player.view().you().unwrap().index(), 1);
    for view in [watcher.view(), player.view()] {
        assert_eq!(lines(&view), ["A1-B1", "A1-A2", "C3-D3"]);
    }
}

#[test]
fn an_invitation_outlives_what_other_programs_do_to_it() {
    let address = fixture("address");
    for mangled in [
        format!("{address})."),
        format!("{address}?utm_source=chat"),
        address.to_uppercase(),
        address.replace('&', "&amp;"),
        address.replace('&', "&#38;"),
        address.replace('#', "&marks=1&tracker=7#"),
    ] {
        assert_eq!(read(&mangled), read(address), "{mangled}");
    }
}

#[test]
fn a_damaged_invitation_is_noticed() {
    let address = fixture("address");
    let start = address.find('#').unwrap() + 2;
    for end in start..address.len() {
        assert_eq!(read(&address[..end]), Err(Unreadable::Damaged), "cut at {end}");
        let mut mistyped = address.to_owned();
        mistyped.replace_range(end..=end, if address[end..].starts_with('0') { "1" } else { "0" });
        assert_eq!(read(&mistyped), Err(Unreadable::Damaged), "{mistyped}");
    }
    assert_eq!(read(&address.replace("&size=3x2", "")), Err(Unreadable::Damaged));
    assert_eq!(read(&address.replace("#1-", "#2-")), Err(Unreadable::Newer));
}

#[test]
fn every_board_and_rule_is_in_the_invitation_but_no_aid() {
    for size in engine::Size::all() {
        let query = format!("size={size}&teams=1&first=4&extra=0&border=1&marks=1");
        let invitation = Room::new(&query, 1).tables[0].invitation().clone();
        let written = invitation.query(Setup::default());
        assert_eq!(read(&format!("?{written}")), Ok(invitation));
        assert!(!written.contains("marks"));
    }
}

#[test]
fn dice_and_computers_are_named_as_ignored_and_a_stand_has_no_table() {
    let (setup, ignored) = Terms::read("mode=live&dice=sum&computers=2&chains=1&size=9x9");
    assert_eq!(ignored, ["size=9x9", "dice=sum", "computers=2"]);
    assert!(setup.dice.is_none() && !setup.has_computer() && !setup.chains);
    for address in ["en/?mode=live&kiosk=1", "en/?mode=away", "en/print/?mode=live"] {
        assert_ne!(Route::read(address).link.unwrap().or_table(address).page, Page::Live);
    }
}
