//! Links: what was written is read, today and later.

use analysis::Grade;
use engine::{Operation, Rules, Seating, Size};
use locales::Language;
use sheets::{GridCount, Job, Kind, PageCount, Seed, Title};

const FRESH: u32 = 99;

fn read(query: &str) -> (Job, Vec<String>) {
    let (job, ignored) = Job::from_query(query, Seed::new(FRESH));
    (job, ignored.iter().map(|ignored| ignored.message(Language::English)).collect())
}

#[test]
fn a_version_1_link_with_every_key_is_read_and_written() {
    let link = "sheet=dice&size=8x2&dice=product&grade=3&grids=6&pages=40\
        &title=Klasa+3b%3A+%C5%82%C3%B3d%C5%BA+%26+co.&lang=pl&extra=0&border=1&same=1&heading=0\
        &names=0&score=0&rules=0&answers=0&coordinates=1&large=1&sideways=0&v=1&seed=4294967295";
    let job = Job {
        kind: Kind::Investigation,
        size: Size::new(8, 2).unwrap(),
        rules: Rules::default().with_extra_turn(false).with_border(true),
        dice: Some(Operation::Product),
        grades: Grade::Expert.into(),
        puzzle_bank: [].into(),
        grids: GridCount::ALL[3],
        pages: PageCount::MAX,
        same: true,
        title: Title::read("Klasa 3b: łódź & co.").0,
        with_title: false,
        with_names: false,
        with_score: false,
        with_rules: false,
        with_answers: false,
        coordinates: true,
        large: true,
        sideways: false,
        language: Some(Language::Polish),
        ..Job::new(Seed::new(u32::MAX))
    };
    assert_eq!(job.query(), link);
    assert_eq!(read(link), (job, vec![]));
}

#[test]
fn what_a_version_1_link_leaves_out_keeps_its_meaning() {
    let spelled_out = "sheet=boards&size=5x5&extra=1&border=0&dice=off&grids=1&pages=1&same=0\
        &grade=1&title=&heading=1&names=1&score=1&rules=1&answers=1&coordinates=0&large=0&sideways=1";
    assert_eq!(read(spelled_out), (Job::new(Seed::new(FRESH)), vec![]));
    assert_eq!(Job::new(Seed::new(5)).query(), "v=1&seed=5");
}

#[test]
fn retyped_links_are_understood() {
    let expected = read("size=4x3&dice=sum&lang=it&v=1&seed=12");
    for link in [
        "?Size=4X3&DICE=Sum&lang=IT&v=1&seed=12.",
        "size=4×3&dice=sum&lang=it&seed=12)",
        "size=4x3&dice=sum&utm_source=mail&lang=it&v=1&seed=12&",
    ] {
        assert_eq!(read(link), expected, "{link}");
    }
}

#[test]
fn an_unreadable_value_is_named_and_the_others_are_kept() {
    for (pair, advice) in [
        ("pages=41", "from 1 to 40"),
        ("pages=0", "from 1 to 40"),
        ("grids=3", "1, 2, 4 or 6"),
        ("size=9x9", ""),
        ("grade=5", ""),
        ("grade=0,,1", ""),
        ("players=5", ""),
        ("teams=2", ""),
        ("pupils=33", "4 to 32"),
        ("rounds=24", "met everyone"),
        ("tables=13", ""),
        ("lesson=4", ""),
        ("large=huge", ""),
        ("lang=zz", ""),
        ("seed=4294967296", "may differ"),
        ("v=2", "may differ"),
    ] {
        let (job, messages) = read(&format!("{pair}&dice=sum"));
        assert_eq!(job, read("dice=sum").0);
        assert_eq!(messages.len(), 1, "{pair}");
        assert!(messages[0].contains(pair) && messages[0].contains(advice), "{messages:?}");
    }
}

#[test]
fn a_long_title_is_cut_with_a_message() {
    let (job, messages) = read(&format!("title={}", "x".repeat(61)));
    assert_eq!(job.title.as_str(), "x".repeat(60));
    assert_eq!(messages, ["The title is too long: only its first 60 characters are printed."]);
}

#[test]
fn the_keys_for_a_class_are_read_and_written() {
    let link = "sheet=lesson&dice=tables&tables=6,7,8&spinners=0&players=4&grade=0,2&lesson=2\
        &pupils=31&rounds=31&paper=letter&v=1&seed=3";
    let (job, messages) = read(link);
    assert_eq!((job.query().as_str(), messages.len()), (link, 0));
    assert_eq!(
        (job.seating, job.tournament.rounds(), job.has_spinners()),
        (Seating::Four, 31, false)
    );
    assert_eq!(job.grades.list(), [Grade::WarmUp, Grade::Apprentice]);
}

#[test]
fn only_four_players_make_teams() {
    assert_eq!(read("teams=1").0.query(), "players=4&teams=1&v=1&seed=99");
    let (job, messages) = read("players=3&teams=1");
    assert_eq!((job.seating, messages.len()), (Seating::Three, 1));
}
