//! `pipo` as a user runs it.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use engine::{Book, Position};

const PIPO: &str = env!("CARGO_BIN_EXE_pipo");
const LAST_LINE: &str = "2x2:011111111111";

struct Run {
    status: i32,
    out: String,
    errors: String,
}

fn start(arguments: &str) -> Child {
    let mut command = Command::new(PIPO);
    command.args(shlex::split(arguments).unwrap());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn pipo(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Run { status: output.status.code().unwrap(), out, errors }
}

fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[test]
fn solve_takes_a_file_of_positions_as_it_is() {
    let rows = include_str!("../../../engine/tests/positions/late-no-extra-turn.tsv");
    let rows: Vec<&str> = rows.lines().take(10).collect();
    let run = pipo("solve --no-extra-turn", rows.join("\n"));
    assert_eq!((run.status, run.out.lines().count()), (0, 10));
    for (row, answer) in rows.iter().zip(run.out.lines()) {
        let (value, line) = answer.split_once(' ').unwrap();
        assert!(row.contains(&format!("\t{value}\t")) && row.contains(line), "{answer} for {row}");
    }
}

#[test]
fn solve_accepts_blank_lines_crlf_and_a_byte_order_mark() {
    let run = pipo("solve", format!("\u{feff}{LAST_LINE}\r\n\r\n  \n2x2:111111111111 more\r\n"));
    assert_eq!((run.status, run.out.as_str()), (0, "1 A1-B1\n0 -\n"));
}

#[test]
fn solve_gives_its_best_line_when_time_runs_out() {
    let run = pipo("solve --ms 0", format!("5x5:{}", "0".repeat(60)));
    let line = run.out.strip_prefix("? ").unwrap();
    assert!(line.parse::<engine::Line>().is_ok() && run.status == 0);
}

#[test]
fn a_bad_request_gets_an_error_and_later_ones_are_served() {
    let run = pipo("solve", [b"9x9:0\n2x2:01\n\xff\n", LAST_LINE.as_bytes()].concat());
    let answers = [
        "error: a size is WxH, each from 2 to 8",
        "error: the board has 12 lines, but 2 are given",
        "error: a position is WxH:BITS, with a 0 or 1 for each line",
        "1 A1-B1",
    ];
    assert_eq!((run.status, Vec::from_iter(run.out.lines())), (1, answers.into()));
    let requests = ["", "0 -1 5", "0 0 soon", "2 2 5", "2 1 5"].map(|r| format!("{LAST_LINE} {r}"));
    let run = pipo("play --level hard", requests.join("\n"));
    let answers = [
        "error: a request is POSITION MY_SCORE OTHER_SCORE MS",
        "error: OTHER_SCORE is a whole number from 0 up, not `-1`",
        "error: MS is a whole number from 0 up, not `soon`",
        "error: the scores add up to more than the 3 closed boxes",
        "A1-B1",
    ];
    assert_eq!((run.status, Vec::from_iter(run.out.lines())), (1, answers.into()));
}

#[test]
fn play_answers_before_the_next_request_comes() {
    let mut child = start("play --level master");
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (request, answer) in [(LAST_LINE, "A1-B1"), ("2x2:111111111111", "-")] {
        writeln!(child.stdin.as_ref().unwrap(), "{request} 0 0 10").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_seed_decides_among_equal_lines() {
    let requests = format!("5x5:{} 0 0 10\n", "0".repeat(60)).repeat(5);
    let lines = |seed| pipo(&format!("play --level medium --seed {seed}"), &requests).out;
    assert_eq!(lines(1), lines(1));
    assert_ne!(lines(1), lines(2));
}

#[test]
fn a_match_plays_each_opening_from_both_sides() {
    let run = pipo("match medium easy --games 4 --each", "");
    let rows: Vec<Vec<&str>> = run.out.lines().map(|row| row.split('\t').collect()).collect();
    let opening = |game: usize| &rows[game][2][..4 * "A1-B1 ".len()];
    assert_eq!([0, 1, 2, 3].map(|game| rows[game][0]), ["medium", "easy", "medium", "easy"]);
    assert!(opening(0) == opening(1) && opening(2) == opening(3) && opening(0) != opening(2));
    assert_eq!(
        rows[4],
        ["medium against easy on 5x5: +4 =0 -0, 100.0% (95% interval 51.0% to 100.0%)"]
    );
}

#[test]
fn every_step_of_the_ladder_is_a_level() {
    for step in 1..=12 {
        let run = pipo(&format!("play --level step-{step}"), format!("{LAST_LINE} 0 0 10"));
        assert_eq!(run.out, "A1-B1\n", "step {step}: {}", run.errors);
    }
    let first_game = |level| {
        let run = pipo(&format!("match {level} step-3 --games 2 --each"), "");
        run.out.lines().next().unwrap().replace(level, "")
    };
    assert_eq!(first_game("step-4"), first_game("medium"));
}

#[test]
fn a_match_takes_an_outside_command() {
    let outside = shlex::try_join([PIPO, "play", "--level", "medium"]).unwrap();
    let run = pipo(&format!("match {} easy --games 2", shlex::try_quote(&outside).unwrap()), "");
    assert!(run.out.contains(" against easy on 5x5: +2 =0 -0"), "{}{}", run.out, run.errors);
}

#[test]
fn a_match_with_dice_rolls_and_passes() {
    let run = pipo("match medium easy --games 2 --size 2x2 --dice product --border --each", "");
    assert!(run.status == 0 && run.out.contains(" pass "), "{}", run.out);
}

#[test]
fn bad_arguments_are_explained() {
    let wrong_game = shlex::try_join([PIPO, "solve"]).unwrap();
    let wrong_game = shlex::try_quote(&wrong_game).unwrap();
    for (arguments, explanation) in [
        ("play --level grandmaster", "a level is easy, medium, hard or master"),
        ("play --level step-13", "from step-1 to step-12"),
        ("match hard easy --games 3", "give an even number"),
        ("match hard easy --size 9x9", "each from 2 to 8"),
        ("match hard no-such-player", "`no-such-player` is not easy, medium, hard or master"),
        (&format!("match easy {wrong_game} --size 2x2"), "a line is two dots"),
        (&format!("match easy {wrong_game} --dice sum"), "cannot play with dice"),
        ("bench no-such-file", "no-such-file: "),
        ("book", "--out"),
        ("book --out no-such-folder/book", "no-such-folder/book: "),
        ("book --check 1 --boxes 17", "4..=16"),
        ("wins count no-such-file", "no-such-file: "),
        ("train --rounds 1 --games 1 --out no-such-folder/weights", "no-such-folder/weights: "),
    ] {
        let run = pipo(arguments, "");
        assert!(run.status != 0 && run.errors.contains(explanation), "{arguments}: {}", run.errors);
    }
}

#[test]
fn bench_counts_what_it_solves_of_the_positions_made() {
    let rows = pipo("positions --size 4x4 --safe 6 --count 3", "").out;
    for row in rows.lines() {
        let position: Position = row.strip_suffix("\t6").unwrap().parse().unwrap();
        assert!(position.safe_lines().count() <= 6 && position.open_boxes() == 16);
    }
    let path = scratch("positions.tsv");
    fs::write(&path, rows).unwrap();
    let bench = |nodes| pipo(&format!("bench {path:?} --nodes {nodes}"), "").out;
    assert!(bench(1_000_000).contains(" 3 of 3 ") && bench(0).contains(" 0 of 3 "));
}

#[test]
fn book_values_small_boards_and_checks_master_on_them() {
    let path = scratch("small.book");
    let run = pipo(&format!("book --boxes 6 --out {path:?} --check 6 --ms 60000"), "");
    let reports: Vec<&str> = run.out.lines().collect();
    assert!(reports[0].starts_with("2x2: value +2, 0 positions, 0 of Master's"), "{reports:?}");
    assert!(reports[1].starts_with("2x3: value -2, 0 positions, 0 of Master's"), "{reports:?}");
    assert!(Book::from_bytes(&fs::read(path).unwrap()).is_ok());
    let hurried = pipo("book --boxes 6 --check 6 --ms 0", "");
    assert_eq!((run.status, hurried.status), (0, 1), "the check notices mistakes");
}

#[test]
fn solve_without_a_limit_says_when_a_position_is_beyond_it() {
    let empty = format!("8x8:{}", "0".repeat(144));
    let run = pipo("solve", format!("{empty}\n{LAST_LINE}"));
    assert!(run.status == 0 && run.out.starts_with("? "));
    assert!(run.errors.contains("beyond the solver") && run.errors.lines().count() == 1);
    assert_eq!(pipo("solve --ms 0", empty).errors, "");
}

#[test]
fn puzzles_refuses_to_extend_a_table_with_a_repeated_number() {
    let row = include_str!("../../../public/puzzles.tsv").lines().nth(1).unwrap();
    let path = scratch("repeated.tsv");
    fs::write(&path, format!("{row}\n{row}\n")).unwrap();
    let run = pipo(&format!("puzzles --per-grade 0 --extend {path:?}"), "");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.errors.contains("two puzzles have the number 1"), "{}", run.errors);
}

#[test]
fn a_match_can_start_from_the_empty_board_with_a_time_for_each_side() {
    let echo = r#"sh -c 'while read position mine other ms; do echo $position/$ms; done'"#;
    let asked = pipo(&format!("match {echo:?} {echo:?} --size 2x2 --opening 0 --ms 7"), "");
    assert!(asked.errors.contains("`2x2:000000000000/7`"), "{}", asked.errors);
    let second = pipo(&format!("match medium {echo:?} --size 2x2 --ms 7 --second-ms 9"), "");
    assert!(second.errors.contains("/9`"), "{}", second.errors);
}

#[test]
fn wins_proves_every_winning_line_and_counts_those_thrown_away() {
    let rows = pipo("wins prove --safe 5 --count 5 --seed 3", "").out;
    assert_eq!(
        pipo("wins prove --safe 5 --count 5 --seed 3 --skip 4", "").out.lines().next(),
        rows.lines().last()
    );
    for row in rows.lines() {
        let [position, _, winning] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let position: Position = position.parse().unwrap();
        let after = position.free_lines().map(|line| format!("{}\n", position.with(line)));
        let values = pipo("solve", String::from_iter(after)).out;
        let wins = position.free_lines().zip(values.lines()).filter(|it| it.1.starts_with('-'));
        assert_eq!(winning, Vec::from_iter(wins.map(|it| it.0.to_string())).join(" "));
    }
    let path = scratch("wins.tsv");
    fs::write(&path, rows).unwrap();
    let count = |player| pipo(&format!("wins count {path:?} --ms 60000 --player {player}"), "").out;
    assert_eq!(count("master"), "master throws away 0 of 5 wins\n");
    assert_ne!(count("easy"), "easy throws away 0 of 5 wins\n");
}

#[test]
fn train_writes_the_same_weights_every_time() {
    let train = |name| {
        let run = pipo(&format!("train --rounds 2 --games 60 --out {:?}", scratch(name)), "");
        (run.out, fs::read(scratch(name)).unwrap())
    };
    let (report, weights) = train("first.bin");
    assert_eq!(train("second.bin"), (report.clone(), weights.clone()));
    assert_eq!(
        weights.len(),
        include_bytes!("../../../engine/src/search/network/weights.bin").len()
    );
    assert!(report.starts_with("round 1: ") && report.lines().count() == 2, "{report}");
}
