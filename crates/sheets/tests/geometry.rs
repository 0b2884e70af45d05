//! Where the grids land, for all 49 boards with each count.

use engine::Size;
use locales::Language;
use sheets::{GridCount, Job, Orientation, Rect, Seed};

fn job(query: &str) -> Job {
    Job::from_query(query, Seed::new(1)).0
}

fn contains(outer: Rect, inner: Rect) -> bool {
    outer.x <= inner.x
        && outer.y <= inner.y
        && inner.right() <= outer.right()
        && inner.bottom() <= outer.bottom()
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

fn every_board_and_count(query: &str) -> impl Iterator<Item = Job> {
    let job = job(query);
    let choices = Size::all().flat_map(|size| GridCount::ALL.map(|grids| (size, grids)));
    choices.map(move |(size, grids)| Job { size, grids, ..job.clone() })
}

#[test]
fn grids_are_inside_the_margins_and_apart() {
    let fullest = "dice=product&border=1&extra=0&coordinates=1&large=1";
    let barest = "heading=0&names=0&score=0&rules=0";
    let crowded = "dice=tables&tables=2,3,4,5,6,7,8,9,10,11,12&players=4&border=1&large=1";
    for query in [
        "",
        "sideways=0",
        "dice=sum&coordinates=1",
        "players=3",
        "teams=1&large=1",
        fullest,
        crowded,
        barest,
    ] {
        for (job, lang) in every_board_and_count(query).zip(Language::ALL.into_iter().cycle()) {
            let sheet = job.sheet(0, lang);
            // 10 mm inside both A4 (210 × 297 mm) and US Letter (215.9 × 279.4 mm).
            let (width, height) = match sheet.orientation() {
                Orientation::Portrait => (1900, 2594),
                Orientation::Landscape => (2594, 1900),
            };
            assert!(contains(Rect { x: 100, y: 100, width, height }, sheet.room()), "{job:?}");
            assert_eq!(sheet.grids().len(), job.grids.get(), "{job:?}");
            let parts: Vec<Rect> =
                sheet.grids().iter().flat_map(|g| [g.bounds, g.caption]).collect();
            for (index, &part) in parts.iter().enumerate() {
                assert!(contains(sheet.room(), part), "{job:?}");
                assert!(parts[..index].iter().all(|&other| !overlap(part, other)), "{job:?}");
            }
            for grid in sheet.grids() {
                assert!(grid.pitch >= 20 && grid.pitch == sheet.grids()[0].pitch, "{job:?}");
                assert!(grid.bounds.width > grid.pitch * i32::from(job.size.width()));
                assert!(grid.bounds.height > grid.pitch * i32::from(job.size.height()));
            }
        }
    }
}

#[test]
fn no_arrangement_has_larger_boxes() {
    for job in every_board_and_count("score=0&sideways=0") {
        let sheet = job.sheet(0, Language::English);
        let (room, count) = (sheet.room(), job.grids.get() as i32);
        // Each grid has a rim of 2 mm for its dots, and neighbours are 8 mm apart. Their dots are
        // also 1.4 boxes apart.
        let fits_along = |pitch: i32, count: i32, boxes: u8, room: i32| {
            let (stride, span) = ((room + 80) / count, pitch * i32::from(boxes));
            span + 120 <= stride && (count == 1 || 10 * span + 14 * pitch <= 10 * stride)
        };
        let fits = |pitch: i32, columns: i32, rows: i32| {
            fits_along(pitch, columns, job.size.width(), room.width)
                && fits_along(pitch, rows, job.size.height(), room.height)
        };
        let fits = |pitch| (1..=count).any(|c| count % c == 0 && fits(pitch, c, count / c));
        let pitch = sheet.grids()[0].pitch;
        assert!(fits(pitch) && !fits(pitch + 1), "{job:?}");
    }
}

#[test]
fn wide_boards_are_stacked_and_tall_ones_stand_in_a_row() {
    let grids = |query| job(query).sheet(0, Language::English).grids().to_vec();
    let (wide, tall) = (grids("size=8x2&grids=4&score=0"), grids("size=2x8&grids=4"));
    assert!(wide.iter().all(|grid| grid.bounds.x == wide[0].bounds.x));
    assert!(tall.iter().all(|grid| grid.bounds.y == tall[0].bounds.y));
}

#[test]
fn the_page_is_turned_only_when_that_pays() {
    let orientation = |query| job(query).sheet(0, Language::English).orientation();
    assert_eq!(orientation("size=8x2"), Orientation::Landscape);
    assert_eq!(orientation("grids=2"), Orientation::Landscape);
    for query in ["size=8x2&sideways=0", "size=2x8", "grids=1", "grids=4", "grids=6"] {
        assert_eq!(orientation(query), Orientation::Portrait, "{query}");
    }
}

#[test]
fn close_dots_are_called_cramped() {
    let spacing = |query| job(query).spacing(Language::English).unwrap();
    assert_eq!(spacing("rules=0").tenths, (1900 - 40) / 5);
    assert!(!spacing("grids=6").is_cramped());
    assert!(spacing("size=8x8&grids=6").is_cramped());
    assert!(spacing("grids=6&large=1").is_cramped());
    assert_eq!(job("sheet=dice").spacing(Language::English), None);
}
