use engine::{Player, Seating};
use locales::Language;
use play::{Name, Occupant, Seats};

use crate::table::EN;

fn seated(seating: Seating, names: &[&str]) -> Seats {
    let names = std::array::from_fn(|seat| Name::new(names.get(seat).unwrap_or(&"")));
    Seats { seating, occupants: [Occupant::Person; 4], names }
}

fn two(names: [&str; 2]) -> Seats {
    seated(Seating::Two, &names)
}

#[test]
fn among_more_players_only_names_that_clash_get_longer_initials() {
    assert_eq!(seated(Seating::Three, &["Anna", "Antek", "Bartek"]).initials(EN), ["1", "2", "B"]);
    assert_eq!(
        seated(Seating::Four, &["Anna", "Ola", "Adam"]).initials(EN),
        ["An", "O", "Ad", "4"]
    );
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
        .map(|lang| Seats::against_computer().initials(lang).concat());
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
    let labels =
        |names| Player::BOTH.map(|player| two(names).who(EN, player.into()).name().unwrap());
    assert_eq!(labels(["Ola", "ola"]), ["Ola 1", "ola 2"]);
    assert_eq!(labels(["Ola", ""]), ["Ola", "Player 2"]);
}
