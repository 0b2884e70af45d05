use analysis::Snapshot;
use engine::Player;
use learn::{Achievement, LinkError, Progress};

const LINK: &str = include_str!("fixtures/position-v1.txt");

fn open(query: &str) -> Option<Result<Snapshot, LinkError>> {
    learn::read_position_link(&mut links::Query::new(query))
}

#[test]
fn a_version_1_link_opens_whole() {
    let start = open(LINK.trim()).unwrap().unwrap();
    let position = "2x2:101000110000".parse().unwrap();
    assert_eq!(start, Snapshot { position, score: [1, 0], mover: Player::Two, extra_turn: false });
    assert_eq!(format!("?{}", learn::position_query(&start)), LINK.trim());
    for retyped in [
        format!("{}).", LINK.trim()),
        LINK.to_uppercase(),
        LINK.replace("extra=0", "extra=false"),
        LINK.trim().replace(':', "%3A").replace("2x2", "2×2") + "&utm_source=x",
    ] {
        assert_eq!(open(&retyped), Some(Ok(start)), "{retyped}");
    }
}

#[test]
fn a_damaged_link_is_refused() {
    let link = LINK.trim();
    for end in 2..link.len() {
        assert_eq!(open(&link[..end]), Some(Err(LinkError::Damaged)), "{end}");
    }
    for (from, to, error) in [
        ("v=1", "v=2", LinkError::Newer),
        ("1-0", "1-1", LinkError::Score),
        ("1-0", "18446744073709551615-2", LinkError::Score),
        ("turn=2", "turn=3", LinkError::Damaged),
        ("2x2", "9x9", LinkError::Damaged),
    ] {
        assert_eq!(open(&link.replace(from, to)), Some(Err(error)));
    }
    assert_eq!(open("?fbclid=1"), None);
}

#[test]
fn version_1_progress_is_read_and_a_later_entry_is_noticed() {
    let rows = include_str!("fixtures/progress-v1.tsv").lines().map(|row| {
        let (key, text) = row.split_once('\t').unwrap();
        (key.strip_prefix(Progress::PREFIX).unwrap().to_owned(), text.to_owned())
    });
    let mut progress = Progress(rows.collect());
    assert!(
        progress.has(Achievement::Lesson("two-chains")) && progress.has(Achievement::Puzzle(17))
    );
    assert!(!progress.has(Achievement::Puzzle(3)) && !progress.has_unreadable());
    progress.0.push(("puzzle.5".into(), "2:{\"stars\":3}".into()));
    assert!(progress.has_unreadable() && !progress.has(Achievement::Puzzle(5)));
}

#[test]
fn a_puzzle_whose_score_is_not_its_closed_boxes_is_left_out() {
    let row = |score| format!("1\t1\t{score}\t3\t2x2:101000110000\t\tB1-C1");
    let counts = ["1\t0", "0\t0", "1\t1"].map(|it| analysis::Puzzle::read_all(&row(it)).len());
    assert_eq!(counts, [1, 0, 0]);
}
