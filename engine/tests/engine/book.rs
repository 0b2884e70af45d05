use engine::{Action, Book, Computer, Game, Level, Limit, Player, Position, Rules};
use fastrand::Rng;

use crate::support::*;

const BOOK: &[u8] = include_bytes!("../../../public/master.book");

#[test]
fn an_entry_serves_every_image_of_its_position() {
    let with = |size: &str, line| Position::empty(size.parse().unwrap()).with(lines(line)[0]);
    let mut book = Book::default();
    book.insert(&with("2x3", "A1-B1"), lines("B1-B2")[0]);
    let book = Book::from_bytes(&book.to_bytes()).unwrap();
    assert_eq!(book.lines(&with("2x3", "B4-C4")), lines("B3-B4"));
    assert_eq!(book.lines(&with("3x2", "A1-A2")), lines("A2-B2"));
    assert_eq!(book.lines(&with("2x3", "A1-A2")), []);
    assert_eq!(book.lines(&with("8x8", "A1-B1")), []);
}

#[test]
fn a_damaged_book_is_refused() {
    assert_eq!(Book::from_bytes(BOOK).unwrap().to_bytes(), BOOK);
    let mut changed = BOOK.to_vec();
    changed[1000] ^= 1;
    for bytes in [&changed, &BOOK[..BOOK.len() - 1], b"<!doctype html>", b""] {
        assert!(Book::from_bytes(bytes).is_err());
    }
}

#[test]
fn the_book_is_within_its_limit_even_uncompressed() {
    assert!(BOOK.len() <= 1_400_000);
}

/// Plays a game from the empty board, and returns Master's margin.
fn margin(master: &mut Computer, size: &str, starter: Player, other: Level, seed: u64) -> i32 {
    let rng = &mut Rng::with_seed(seed);
    let mut game = Game::new(size.parse().unwrap(), Rules::default(), starter);
    while let Some(player) = game.turn() {
        let line = match (player, other) {
            (Player::One, _) => {
                master.choose(Level::Master, &game, rng.u64(..), Limit::nodes(400_000))
            }
            _ => master.choose(other, &game, rng.u64(..), Limit::nodes(50_000)),
        };
        game.play(Action::Draw(line.line.unwrap())).unwrap();
    }
    game.score(Player::One) as i32 - game.score(Player::Two) as i32
}

#[test]
fn master_gets_the_value_of_every_board_up_to_twelve_boxes_from_both_sides() {
    let mut master = Computer::new();
    master.set_book(Book::from_bytes(BOOK).unwrap());
    let values = [
        ("2x2", 2),
        ("3x2", -2),
        ("2x4", 2),
        ("5x2", -2),
        ("2x6", 2),
        ("6x2", 2),
        ("3x3", -3),
        ("3x4", 0),
        ("4x3", 0),
    ];
    for (size, value) in values {
        for (seed, &other) in (0..).zip(Level::ALL) {
            assert!(margin(&mut master, size, Player::One, other, seed) >= value, "{size}");
            assert!(margin(&mut master, size, Player::Two, other, seed) >= -value, "{size}");
        }
    }
}

#[test]
fn a_book_of_the_first_release_still_opens() {
    let bytes = include_bytes!("../positions/release-1.book");
    let (book, empty) = (Book::from_bytes(bytes).unwrap(), Position::empty("2x5".parse().unwrap()));
    assert_eq!(book.to_bytes(), bytes);
    assert_eq!(book.lines(&empty), Book::from_bytes(BOOK).unwrap().lines(&empty));
    assert_ne!(book.lines(&empty), []);
}

#[test]
fn on_4x4_the_book_answers_every_opening_and_loses_none() {
    let (book, mut master) = (Book::from_bytes(BOOK).unwrap(), Computer::new());
    master.set_book(book.clone());
    for seed in 0..24 {
        let rng = &mut Rng::with_seed(seed);
        let mut game =
            Game::new("4x4".parse().unwrap(), Rules::default(), Player::BOTH[seed as usize % 2]);
        while Book::may_serve(&game) || game.turn() == Some(Player::Two) {
            if game.turn() == Some(Player::Two) {
                draw_at_random(&mut game, rng);
                continue;
            }
            let line = master.choose(Level::Master, &game, seed, Limit::nodes(100)).line.unwrap();
            assert!(book.lines(&game.position()).contains(&line), "{}", game.position());
            game.play(Action::Draw(line)).unwrap();
        }
        let result = master.estimate(&game, unlimited()).unwrap().result;
        assert!(result >= 0.5, "{}", game.position());
    }
}
