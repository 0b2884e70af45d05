use engine::{Level, Operation, Size};
use play::{First, Mode, Setup};

use crate::table::{any_setup, setup};

#[test]
fn every_key_has_its_lasting_meaning() {
    let query = "mode=two&level=master&size=8x2&first=alternate&extra=0&border=1&marks=1\
                 &dice=product&workout=1&kiosk=1&idle=300";
    let read = setup(query);
    assert_eq!(
        (read.mode, read.level, read.first),
        (Mode::OneScreen, Level::Master, First::Alternate)
    );
    assert_eq!((read.size, read.dice), (Size::new(8, 2).unwrap(), Some(Operation::Product)));
    assert!(!read.rules.extra_turn && read.rules.border && read.marks && read.work_out);
    assert_eq!((read.stand, read.idle_seconds, read.query().as_str()), (true, 300, query));
    assert_eq!(read.shared().query(), query.replace("&kiosk=1&idle=300", ""));
}

#[test]
fn the_defaults_are_left_out() {
    let all =
        "mode=computer&level=medium&size=5x5&first=1&extra=1&border=0&marks=0&dice=off&kiosk=0";
    assert_eq!(setup(all).query(), "");
}

#[test]
fn a_link_reads_back() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let written = any_setup(&mut random);
        assert_eq!(setup(&written.query()), written);
    }
}

#[test]
fn ordinary_retyping_works() {
    for query in [
        "level=Hard&size=4X3",
        "?LEVEL=hard&size=4×3",
        "level=hard&size=4%C3%973.",
        "size=4x3&level=hard)",
        "level=hard&amp;size=4x3",
        "size%3D4x3%26level%3Dhard",
        "size%253D4x3%2526level%253Dhard",
        "size=4x3%26level=hard",
        "size=4x3&#38;level=hard",
        "size=4x3&amp;amp;level=hard",
        "size=4x3&amp%3Blevel=hard",
        "level=hard&size=4x3?fbclid=7",
        "le%E2%80%8Bvel=%E2%80%8Ehard%C2%AD&size=4x3%EF%BB%BF",
        "level=hard&size=4x3&extra=yes&border=no&marks=false&dice=no",
        "utm_source=mail&level=hard&fbclid=%&size=4x3%20",
    ] {
        assert_eq!(setup(query).query(), "level=hard&size=4x3", "{query}");
    }
}

#[test]
fn an_unreadable_value_is_named_and_the_others_are_kept() {
    for bad in ["size=0x99", "size=abc", "size=9x9", "size=", "dice=7", "first=3", "idle=-1"] {
        let read = Setup::read(&format!("{bad}&level=easy"));
        assert_eq!(read, (setup("level=easy"), vec![bad.to_owned()]));
    }
    let (_, ignored) = Setup::read(&format!("size={}", "ż".repeat(10_000)));
    assert_eq!(ignored, [format!("size={}…", "ż".repeat(20))]);
}
