use engine::{Level, Operation};
use play::{
    SharedGame,
    record::{Played, Record, Tally},
};

const V1: &str = include_str!("fixtures/record-v1.jsonl");
const V2: &str = include_str!("fixtures/record-v2.jsonl");

fn first_entry() -> &'static str {
    V1.lines().next().unwrap()
}

#[test]
fn version_1_opens_whole() {
    let record = Record::read(V1.lines());
    assert_eq!((record.damaged, record.newer), (0, 0));
    let rows: Vec<String> = (record.table().iter())
        .map(|(level, size, t)| format!("{level} {size} {} {} {}", t.wins, t.draws, t.losses))
        .collect();
    assert_eq!(rows, ["easy 3x2 0 1 0", "medium 4x4 1 0 0", "hard 5x5 1 0 1"]);
    assert_eq!(record.total(), Tally { wins: 2, draws: 1, losses: 1 });
    assert_eq!(
        record.biggest_win().map(|game| (game.level, game.yours)),
        Some((Level::Medium, 12))
    );
    let latest = &record.recent()[0];
    assert_eq!((latest.finished, latest.dice), (1_798_000_300_000, Some(Operation::Product)));
    assert!(latest.rules.border && !latest.rules.extra_turn);
}

#[test]
fn version_2_holds_the_moves_and_is_what_is_written() {
    let played = Played::read(V2).unwrap();
    assert_eq!(played.entry(), V2.trim());
    assert_eq!(SharedGame::read(&played.game).unwrap().unwrap().game.steps().len(), 12);
}

#[test]
fn wins_of_both_versions_tick_their_steps() {
    let record = Record::read(V1.lines().chain(V2.lines()));
    let beaten = Level::LADDER.iter().filter(|&&level| record.has_beaten(level));
    assert_eq!(beaten.map(|level| level.step()).collect::<Vec<_>>(), [4, 5, 9]);
}

#[test]
fn only_the_last_ten_are_listed_but_all_count() {
    let (mut record, game) = (Record::default(), Played::read(first_entry()).unwrap());
    (0..25).for_each(|finished| record.add(Played { finished, ..game.clone() }));
    let listed: Vec<u64> = record.recent().iter().map(|game| game.finished).collect();
    assert_eq!(listed, (15..25).rev().collect::<Vec<_>>());
    assert_eq!((record.total().losses, record.biggest_win()), (25, None));
}

#[test]
fn damaged_and_newer_entries_are_counted_and_the_rest_is_shown() {
    let edits = [
        ("}", ""),
        ("[9,16]", "[9,17]"),
        ("[9,16]", "[18446744073709551615,26]"),
        ("5x5", "0x99"),
        ("hard", "expert"),
        ("1798000000000", "9999999999999999999"),
        ("\"version\":1", "\"version\":3"),
    ];
    let edited = edits.map(|(old, new)| first_entry().replace(old, new));
    let record = Record::read(edited.iter().map(String::as_str).chain(["", first_entry()]));
    assert_eq!((record.damaged, record.newer, record.recent().len()), (7, 1, 1));
}
