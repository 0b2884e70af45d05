//! What the board and the scoreboard are told to show.

use engine::Level;
use play::{
    cursor::Cursor,
    keys::{KeyReply, reply},
};

use crate::table::{EN, Table, WHOLE_GAME, line};

#[test]
fn the_board_is_told_the_free_lines_only_while_a_person_may_draw() {
    let mut table = Table::new("size=2x2");
    table.draw("A1B1");
    let game = &table.controller;
    let [waiting, playing] = [false, true].map(|it| game.shown(EN).board(game.picture(EN), it));
    assert_eq!((waiting.turn, waiting.allowed.len(), waiting.names.len()), ("2", 0, 12));
    assert_eq!(playing.allowed.len(), 11);
    assert!(!playing.allowed.contains(&line("A1B1")));
}

#[test]
fn the_scoreboard_lights_the_side_to_move_and_then_the_winner() {
    let mut table = Table::new("size=2x2&mode=two");
    table.draw("A1B1");
    assert_eq!(table.controller.shown(EN).score(None).spotlit, Some("2"));
    table.draw(&WHOLE_GAME[5..]);
    let score = table.controller.shown(EN).score(None);
    assert_eq!(score.spotlit, Some("1"));
    let sides: Vec<_> = score.sides.iter().map(|it| format!("{} {}", it.name, it.score)).collect();
    assert_eq!(sides, ["Player 1 3", "Player 2 1"]);
    let against = Table::new("").controller.shown(EN).score(Some(Level::Hard));
    assert_eq!(against.sides.iter().map(|it| &it.name).collect::<Vec<_>>(), ["You", "Hard"]);
}

#[test]
fn a_letter_finds_its_line_or_says_that_there_is_none() {
    let mut table = Table::new("size=2x2&mode=two");
    let press = |table: &Table, key| reply(&table.controller.shown(EN), key, Cursor::default());
    assert_eq!(press(&table, 'b'), Some(KeyReply::Say(EN.no_closing_line().into())));
    table.draw("A1B1 A1A2 A2B2");
    assert_eq!(press(&table, 'b'), Some(KeyReply::GoTo(line("B1B2"))));
    assert_eq!(press(&table, 'z'), None);
}
