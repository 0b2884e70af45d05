use engine::Player;
use locales::Language;
use play::{Event, Name, words};

use crate::table::{EN, Table, WHOLE_GAME, line};

fn name(table: &Table, text: &str) -> String {
    let game = &table.controller;
    let (sides, picture) = (game.seats(), game.picture(EN));
    words::line_name(EN, &sides, game.game(), &picture, game.arithmetic(), line(text))
}

#[test]
fn a_line_is_named_by_its_dots_its_state_and_what_it_would_do() {
    let mut table = Table::new("size=3x2&border=1&marks=1");
    table.draw("B1B2");
    table.computer_draws("A2B2 C2D2");
    let names = ["A1B1", "B1B2", "C2D2", "C1C2", "B2C2"].map(|text| name(&table, text));
    let expected = [
        "A1–B1, border",
        "B1–B2, drawn by you",
        "C2–D2, drawn by the computer, last turn",
        "C1–C2, free, closes 1 box",
        "B2–C2, free, gives a box away",
    ];
    assert_eq!(names, expected);
}

#[test]
fn with_dice_a_line_has_its_numbers_and_whether_it_is_allowed() {
    let mut table = Table::with_dice("");
    table.roll([3, 4]);
    assert_eq!(name(&table, "B1B2"), "B1–B2, free, numbers 2 and 7, allowed");
    assert_eq!(name(&table, "A3B3"), "A3–B3, free, number 8, not allowed");
}

#[test]
fn the_computers_whole_turn_is_one_message_and_a_long_run_is_summarised() {
    let mut table = Table::new("size=6x2&border=1&first=2");
    table.send(Event::Start);
    table.said.clear();
    table.computer_draws("B2C2");
    for (yours, its) in [("C2D2", "D2E2"), ("E2F2", "F2G2")] {
        table.draw(yours);
        table.computer_draws(its);
    }
    table.draw("A2B2");
    table.computer_draws("B1B2 C1C2 D1D2 E1E2 F1F2 B2B3 C2C3");
    assert_eq!(table.said.len(), 6);
    table.computer_draws("D2D3 E2E3 F2F3");
    let told = "The computer draws 10 lines from B1–B2 to F2–F3 and wins 12 boxes. \
                Score: you 0, computer 12. The computer wins.";
    assert_eq!(table.said[6..], [told]);
}

#[test]
fn decided_is_said_once_and_play_goes_on() {
    let mut table = Table::new("mode=two&size=3x2&border=1");
    table.send(Event::Rename(Player::One.into(), Name::new("Ola")));
    table.draw("B2C2 A2B2 B1B2 B2B3 C1C2");
    assert_eq!(table.score(), [3, 0]);
    table.draw("C2C3");
    assert!(table.heard().contains("The game is decided: Ola holds more than half"));
    assert!(table.controller.note(EN).contains("decided") && table.game().turn().is_some());
    table.draw("C2D2");
    assert_eq!(table.said.iter().filter(|text| text.contains("decided")).count(), 1);
    assert!(table.heard().ends_with("Score: Ola (6), Player 2 (0). Ola wins."));
}

#[test]
fn the_chains_are_counted_measured_and_placed() {
    let mut table = Table::new("mode=two&size=3x3");
    table.draw("A1B1 B1C1 C1D1 A2B2 B2C2 C2D2 A2A3 A3A4 A4B4 B4C4 C2C3 C3C4");
    let told = "1 long chain, 1 short chain, 1 loop. Loop of 4, through A2. \
                Chain of 3, from A1 to C1. Single box at C2. 2 safe lines are left.";
    assert_eq!(words::chains(EN, table.controller.game()), told);
}

#[test]
fn a_shared_result_has_the_score_and_the_link_and_no_names() {
    let mut table = Table::new("mode=two&size=2x2");
    table.send(Event::Rename(Player::One.into(), Name::new("Ola")));
    table.draw(WHOLE_GAME);
    for lang in Language::ALL {
        let text = table.controller.result_to_share(lang, "LINK");
        assert!(text.contains("3–1") || text.contains("3:1"), "{text}");
        assert!(text.ends_with(" LINK") && !text.contains("Ola") && !text.contains('\n'), "{text}");
    }
}
