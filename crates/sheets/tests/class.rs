//! Sheets for a whole class: tournaments and spinners.

use std::collections::HashSet;

use analysis::Puzzle;
use drawing::Form;
use locales::Language;
use sheets::{Job, Seed, Sheet, Tournament};

fn job(query: &str) -> Job {
    let (job, ignored) = Job::from_query(query, Seed::new(1));
    assert_eq!(ignored, []);
    Job { puzzle_bank: Puzzle::read_all(include_str!("../../../public/puzzles.tsv")).into(), ..job }
}

/// The texts outside the grids, each with how far down the page it is.
fn texts(sheet: &Sheet) -> Vec<(i32, String)> {
    let shapes = sheet.layers().next().unwrap().shapes.into_iter();
    shapes
        .filter_map(|it| if let Form::Text(at, text) = it.form { Some((at.y, text)) } else { None })
        .collect()
}

#[test]
fn everyone_meets_everyone_once_and_starts_about_every_other_game() {
    for entrants in Tournament::ENTRANTS {
        let tournament = Tournament::new(entrants, usize::MAX);
        let (mut met, mut byes, mut starts) =
            (HashSet::new(), HashSet::new(), vec![0_i32; entrants + 1]);
        for round in (0..tournament.rounds()).map(|index| tournament.round(index)) {
            let mut present = Vec::from_iter(round.games.concat().into_iter().chain(round.bye));
            present.sort_unstable();
            assert_eq!(present, Vec::from_iter(1..=entrants));
            assert!(round.bye.is_none_or(|entrant| entrants % 2 == 1 && byes.insert(entrant)));
            for [first, second] in round.games {
                assert!(met.insert([first.min(second), first.max(second)]));
                (starts[first], starts[second]) = (starts[first] + 1, starts[second] - 1);
            }
            assert!(starts.iter().all(|surplus| surplus.abs() <= 2), "{entrants}: {starts:?}");
        }
        assert_eq!(met.len(), entrants * (entrants - 1) / 2);
    }
}

#[test]
fn every_round_is_printed_once_and_nothing_runs_into_the_list_or_the_footer() {
    for (pupils, lang) in Tournament::ENTRANTS.flat_map(|count| Language::ALL.map(|it| (count, it)))
    {
        for options in ["large=0", "large=1", "rules=0"] {
            let rounds = Tournament::new(pupils, 31).rounds().max(4).min(pupils - 1);
            let job = job(&format!("sheet=tournament&pupils={pupils}&rounds={rounds}&{options}"));
            let (mut all, heading) = (Vec::new(), |round| lang.sheet_round(round));
            for sheet in job.sheets(lang) {
                let mut texts = texts(&sheet);
                texts.truncate(texts.len() - 2);
                assert!(texts.iter().all(|(y, _)| *y < sheet.room().bottom()), "{}", job.query());
                assert!(texts.len() > 1, "an empty page in {}", job.query());
                let list = texts.iter().find(|(_, text)| text == lang.sheet_name());
                assert!(
                    list.is_none_or(|(y, _)| *y > sheet.room().y - 10),
                    "{lang:?} {}",
                    job.query()
                );
                all.extend(texts.into_iter().map(|(_, text)| text));
            }
            // A few rounds also head the columns of the list.
            let expected = if rounds > if job.large { 3 } else { 5 } { 1 } else { 2 };
            assert!(
                (1..=rounds)
                    .all(|it| all.iter().filter(|text| **text == heading(it)).count() == expected)
            );
        }
    }
}

#[test]
fn dice_that_a_class_may_lack_come_with_spinners() {
    let counts = [
        "dice=sum&pages=7",
        "dice=sum&pages=7&spinners=1",
        "dice=sum&faces=10&pages=6",
        "dice=tables&spinners=0",
        "spinners=1",
        "sheet=dice&dice=difference&faces=10",
    ];
    assert_eq!(counts.map(|query| job(query).sheet_count()), [7, 9, 7, 1, 1, 3]);
    let page = texts(&job("dice=tables&tables=7,12").sheet(1, Language::English));
    let times = |number: u8| page.iter().filter(|(_, text)| *text == number.to_string()).count();
    assert_eq!([1, 7, 10, 11, 12].map(times), [6, 12, 6, 0, 6]);
}
