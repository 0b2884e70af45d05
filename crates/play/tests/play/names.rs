use engine::Player;
use locales::Language;
use play::{Name, Sides};

use crate::table::EN;

fn two(names: [&str; 2]) -> Sides {
    Sides::Two(names.map(Name::new))
}

#[test]
fn initials_tell_the_players_apart() {
    let cases = [
        (["Anna", "Bartek"], ["A", "B"]),
        (["Anna", "adam"], ["An", "Ad"]),
        (["Anna", "ANTEK"], ["1", "2"]),
        (["Anna", "  "], ["1", "2"]),
        (["łucja", " Lena"], ["Ł", "L"]),
        (["<b>Ola</b>", "👩‍👩‍👧 Zoe"], ["<", "👩‍👩‍👧"]),
        (["A", "Anna"], ["A", "An"]),
    ];
    for (names, initials) in cases {
        assert_eq!(two(names).initials(EN), initials, "{names:?}");
    }
}

#[test]
fn you_and_the_computer_have_initials_in_each_language() {
    let initials = [Language::Polish, Language::Italian, EN]
        .map(|lang| Sides::YouAndComputer.initials(lang).concat());
    assert_eq!(initials, ["TK", "TC", "YC"]);
}

#[test]
fn a_name_has_fourteen_characters_as_a_person_counts_them() {
    assert!(!Name::is_too_long(&"👩‍👩‍👧".repeat(14)));
    assert!(Name::is_too_long(&"a".repeat(15)));
    assert_eq!(Name::new(&"👩‍👩‍👧".repeat(20)).as_str(), "👩‍👩‍👧".repeat(14));
}

#[test]
fn the_labels_always_differ() {
    let labels = |names| Player::BOTH.map(|player| two(names).label(EN, player));
    assert_eq!(labels(["Ola", "ola"]), ["Ola 1", "ola 2"]);
    assert_eq!(labels(["Ola", ""]), ["Ola", "Player 2"]);
}
