use engine::{Action, Game, IllegalAction, Line, Seat};
use locales::Language;
use play::{
    Broken, Name, Seats, Setup,
    move_list::{self, Fault},
    words::{self, Arithmetic},
};

use crate::table::{EN, any_table, line, setup};

fn lines(list: &str) -> Result<Vec<Line>, Broken> {
    let game = move_list::read(setup("size=3x3"), list)?;
    Ok(game.steps().iter().filter_map(|step| step.line()).collect())
}

fn played(setup: Setup, count: usize, random: &mut fastrand::Rng) -> Game<Seat> {
    let mut game = move_list::read_plain(setup, "").unwrap();
    for _ in 0..count {
        let free: Vec<Line> = game.legal_lines().collect();
        let Some(line) = random.choice(free) else { break };
        game.play(Action::Draw(line)).unwrap();
    }
    game
}

/// Finished and unfinished games, on every board and for every seating.
fn games() -> impl Iterator<Item = (Setup, Game<Seat>)> {
    let mut random = fastrand::Rng::with_seed(1);
    engine::Size::all().flat_map(|size| [size; 2]).map(move |size| {
        let setup = Setup { size, dice: None, ..any_table(&mut random) };
        (setup, played(setup, random.usize(4..2 * size.line_count()), &mut random))
    })
}

fn little_golem(line: Line) -> String {
    let (start, end) = (line.start(), line.end());
    format!("{}{}", char::from(b'a' + start.column() + end.column()), start.row() + end.row() + 1)
}

/// The items down the columns of a table.
fn in_columns(items: &[String], columns: usize, gap: &str) -> String {
    let height = items.len().div_ceil(columns);
    let row = |row| items.iter().skip(row).step_by(height).cloned().collect::<Vec<_>>().join(gap);
    (0..height).map(row).collect::<Vec<_>>().join("\n")
}

fn numbered(items: &[String], mark: &str) -> Vec<String> {
    (1..).zip(items).map(|(number, item)| format!("{number}{mark}{item}")).collect()
}

#[test]
fn a_list_is_read_however_it_is_written() {
    for list in [
        "A1-B1 B2-B3 C3-D3",
        "\u{feff}1. A1–B1\r\n2. B2–B3\r\n3. C3–D3\r\n",
        "1) a1b1, 2) b3 b2; 3) D3 - C3.",
        "a1b1b2b3c3d3",
        "a 1 b 1, then b 2 b 3 and c 3 d 3",
        "\u{200b}• A1\u{a0}B1\t• B2—B3 • C3‑D3",
        "Class 5B, 3x3 boxes (4 × 4 dots), 29.12.2026 10:30\nAnna vs Bob\nA1-B1\nB2-B3\nC3-D3\n0-0",
        "Our game: A1-B1, B2-B3, C3-D3",
        "```text\nA1-B1\rB2-B3\rC3-D3\n```",
        "A1-B1 (better: B2-C2 (or\nA1-A2))\nB2-B3 # not C1-C2\nC3-D3 // hmm\nWhat a game :(",
        "1. A1-B1!? a quiet start\n2. B2-B3 {2. C1-C2 loses} 3. C3-D3\n4.\n5.",
        "Player 1: A1-B1\nPlayer 2: B2-B3\nplayer 1 C3-D3",
        "C#: A1-B1\nBob: B2-B3\nC#: C3-D3",
        "P1: A1-B1 P2: B2-B3 P1: C3-D3",
        "A1-B1 Anna\nB2-B3 Bob\nC3-D3 Anna",
        "[10:30] R2D2: A1-B1\n[10:31] Bob: B2-B3\n[10:32] R2D2: C3-D3",
        "Move 1: A1-B1 Move 3: C3-D3\nMove 2: B2-B3",
        "(3) C3-D3 #2 B2-B3 1-A1-B1",
        "1\nA1-B1\n2\nB2-B3\n3\nC3-D3",
        "| # | Anna | Bob |\n|--:|---|---|\n| 1 | A1-B1 | B2-B3 |\n| 2 | C3-D3 | |",
        "no;from;to\n1;\"A1\";\"B1\"\n2;B2;B3\n3;C3;D3",
        "[\"A1-B1\", \"B2-B3\", \"C3-D3\"]",
        "1. A1-B1 B2-B3\n3. C3-D3",
        "1.b1 2.c4 3.f5 4.resign",
        "b1c4f5resign",
    ] {
        assert_eq!(lines(list), Ok(["A1B1", "B2B3", "C3D3"].map(line).to_vec()), "{list}");
    }
    assert_eq!(lines("Nothing here (but B2-C2)"), Ok(vec![]));
}

#[test]
fn a_refusal_names_the_first_thing_that_cannot_be_read() {
    for (list, words) in [
        ("a1b1 a2b2 g1h1", "Move 3, “G1–H1”, cannot be played. That line is off the board."),
        ("a1b1 a1c3 b1a1", "Move 2, “a1 c3”, cannot be played. Those dots are not neighbours."),
        ("B1-D1", "Move 1, “B1-D1”, cannot be played. Those dots are not neighbours."),
        ("B1 - D1", "Move 1, “B1”"),
        ("a1b1 b2", "Move 2, “b2”"),
        ("a1b1\nAl-A2\nb1c1", "Move 2, “Al-A2”"),
        ("a1b1\n1A-2A\nb1c1", "Move 2, “1A-2A”"),
        ("a1b1\nА1-В1\nb1c1", "Move 2, “А1-В1”"),
        ("1. a1b1\n2. żółw", "Move 2, “żółw”"),
        ("b1 d1 c3 a2", "Move 3, “c3”, cannot be played. In Little Golem’s notation"),
        ("b1 resign d1", "whether “resign” is"),
        ("1. a1b1 2. b1c1 4. c1d1", "no move with the number 3."),
        ("2. a1b1 3. b1c1", "no move with the number 1."),
        ("1. a1b1 2. b1c1 2. c1d1", "the number 2 more than once"),
        ("1. a1b1 2. b1c1 c2d2 3. c1d1", "under the number 2."),
        ("1. a1b1 2. b1c1 3. c1d1 c2d2", "under the number 3."),
        ("1. a1b1 3. b1c1\nc2d2\n2. c1d1", "whether “c2d2” is"),
        ("The B2-C2 opening\n1. a1b1", "whether “The B2-C2” is"),
        ("Best move: B2-C2\na1b1\nb1c1", "whether “Best B2-C2” is"),
        ("a1b1 better: B2-C2", "whether “better: B2-C2” is"),
        ("a1b1\nB2-C2 was better", "B2-C2” is a move or a comment"),
        ("a1b1 (B2-C2) b1c1", "whether “(B2-C2)” is"),
        ("a1b1 ~~B2-C2~~ b1c1", "whether “~~B2-C2~~” is"),
        ("1. a1b1 # good 2. b1c1", "whether “# good 2. b1c1” is"),
        ("a1b1 (good\nb1c1", "The bracket in “(good” is never closed."),
        ("Anna: a1b1\nAnna: b1c1", "Move 2, “Anna: b1c1”, cannot be played. It is another"),
        ("Anna: a1b1\nBob: b1c1\nbetter: c1d1", "Move 3, “better: c1d1”"),
        ("Anna Bob\na1b1 a1a2\na2b2 b1b2\nc3d3 c4d4", "Move 5, “c3d3”"),
        ("# Final (2x2)\na1b1", "This list is for a 2×2 board."),
    ] {
        let refusal = lines(list).map_err(|broken| broken.text(EN));
        assert!(refusal.as_ref().is_err_and(|it| it.contains(words)), "{list}: {refusal:?}");
    }
    let error = IllegalAction::AlreadyDrawn;
    let fault = Fault::Illegal { number: 2, line: line("A1B1"), error };
    assert_eq!(lines("a1b1 b1a1"), Err(Broken::List(fault)));
    assert_eq!(move_list::read(setup("dice=sum"), "a1b1"), Err(Broken::NeedsDice));
}

#[test]
fn games_come_back_from_every_style_in_both_notations() {
    for (setup, game) in games() {
        for write in [|line: Line| line.to_string(), little_golem] {
            let written = |steps: &[engine::Step<Seat>]| -> Vec<String> {
                steps.iter().filter_map(|step| step.line()).map(write).collect()
            };
            let moves = written(game.steps());
            let turns: Vec<String> = game.turns().map(|turn| written(turn).join(", ")).collect();
            let seats = game.seating().seats().count();
            let rounds: Vec<String> = turns.chunks(seats).map(|it| it.join(" | ")).collect();
            let pairs: Vec<String> = moves.chunks(seats).map(|it| it.join(" ")).collect();
            let names = ["Anna", "Łucja Nowak", "Jean-Luc", "Ola99"];
            let named = game.steps().iter().zip(&moves);
            let named: Vec<String> =
                named.map(|(step, it)| format!("{}: {it}", names[step.player.index()])).collect();
            for list in [
                moves.concat(),
                moves.join(" ") + " resign",
                moves.join(" (better: B2-C2)\r"),
                numbered(&moves, ".").join(" "),
                in_columns(&numbered(&moves, ". "), 2, "    "),
                in_columns(&numbered(&moves, ";"), 3, ";"),
                format!("# {}\n```\n{}\n```", setup.size, named.join("\r\n")),
                format!("No. | Who\n-|-\n{}", in_columns(&numbered(&named, " | "), 2, " | ")),
                in_columns(&numbered(&turns, ") "), 2, "\t"),
                format!("Anna Bob\n{}", numbered(&rounds, " | ").join("\n")),
                numbered(&pairs, ". ").join("\n"),
            ] {
                assert_eq!(move_list::read(setup, &list).as_ref(), Ok(&game), "{list}");
            }
        }
    }
}

#[test]
fn a_numbered_list_that_lost_a_move_is_refused() {
    let mut random = fastrand::Rng::with_seed(2);
    for (setup, game) in games() {
        let moves: Vec<String> = game.steps().iter().map(|it| it.action.to_string()).collect();
        let (mut moves, lost) = (numbered(&moves, ". "), random.usize(..moves.len() - 1));
        moves.remove(lost);
        let read = move_list::read(setup, &in_columns(&moves, 2, " "));
        assert_eq!(read, Err(Broken::List(Fault::MissingNumber(lost + 1))));
    }
}

#[test]
fn the_sites_own_list_pastes_back() {
    let names = [[""; 4], ["Anna", "anna", "7", "(Ola #1"], ["A1-B1", "b1", "שרה", "5x5 resign"]];
    for (setup, game) in games() {
        for (lang, names) in Language::ALL.into_iter().flat_map(|it| names.map(|names| (it, names)))
        {
            let seats = Seats { names: names.map(Name::new), ..setup.seats() };
            let turns = words::move_list(lang, &seats, &game, Arithmetic::Shown);
            for list in [turns.join("\n"), numbered(&turns, ". ").join("\r\n")] {
                assert_eq!(move_list::read(setup, &list).as_ref(), Ok(&game), "{list}");
            }
        }
    }
}

#[test]
fn the_sites_own_list_says_who_started() {
    for (query, seats) in [
        ("mode=computer", Seats::against_computer()),
        ("mode=two", setup("mode=two").seats()),
        ("mode=computer", Seats::far_apart(setup("first=2").starter())),
    ] {
        let game = played(setup("first=2"), 60, &mut fastrand::Rng::with_seed(3));
        for lang in Language::ALL {
            let list = words::move_list(lang, &seats, &game, Arithmetic::Shown).join("\n");
            let read = move_list::read(setup(query), &list).unwrap();
            // Against the computer you have the first seat, wherever you sat in the list's game.
            let side = usize::from(!seats.is_you(game.steps()[0].player));
            assert_eq!((read.steps()[0].player.index(), read.steps().len()), (side, 60), "{list}");
        }
    }
}

#[test]
fn the_longest_list_fits_and_a_longer_text_is_refused() {
    let setup = setup("mode=two&size=8x8");
    let game = played(setup, 144, &mut fastrand::Rng::with_seed(4));
    let name = Name::new(&"👩🏽‍❤️‍💋‍👨🏿".repeat(Name::LONGEST));
    let seats = Seats { names: [(); 4].map(|()| name.clone()), ..setup.seats() };
    for lang in Language::ALL {
        let list = words::move_list(lang, &seats, &game, Arithmetic::Shown).join("\r\n");
        assert!(list.chars().count() < move_list::LONGEST / 2);
        assert_eq!(move_list::read(setup, &list).as_ref(), Ok(&game));
    }
    let padded = |length: usize| format!("{}a1b1", " ".repeat(length - 4));
    assert_eq!(lines(&padded(move_list::LONGEST)), Ok(vec![line("A1B1")]));
    assert_eq!(lines(&padded(move_list::LONGEST + 1)), Err(Broken::List(Fault::TooLong)));
}

#[test]
fn no_jumble_of_signs_panics() {
    let pieces =
        "a1 b1 A1-B1 a2b2 z99 0 1. 2) 3 5x5 255 ( ) [ # // ~~ : - – | ż Ａ１ 👩 \n \t resign e";
    let pieces: Vec<&str> = pieces.split(' ').chain([" ", " draws ", "You draw ", "."]).collect();
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..5000 {
        let list: String =
            (0..random.usize(..12)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        assert!(
            lines(&list).map_or_else(|it| !it.text(EN).is_empty(), |it| it.len() < 12),
            "{list}"
        );
    }
}

#[test]
fn a_links_plain_list_takes_any_separator_but_no_word() {
    let read = |list| move_list::read_plain(setup("size=3x3"), list).map(|it| it.steps().len());
    for list in ["A1-B1,B2-B3", "a1b1b2b3", "1. a1 b1; 2. (B3–B2).", "\u{200b}A1B1_B2B3"] {
        assert_eq!(read(list), Ok(2), "{list}");
    }
    assert!(matches!(read("a1b1,żółw"), Err(Broken::List(Fault::Unreadable { number: 2, .. }))));
}
