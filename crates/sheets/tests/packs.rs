//! The lessons' packs, as paper. Their keys are proved in `src/lesson/proofs.rs`.

use drawing::Form;
use locales::Language;
use sheets::{Job, Lesson, Seed, Sheet, Slideshow, Tournament};

const SITE: &str = "https://example.org/game/";

fn pack(query: &str) -> Job {
    let (job, ignored) = Job::from_query(&format!("sheet=lesson&{query}"), Seed::new(1));
    assert_eq!(ignored, []);
    Job { site: SITE.to_owned(), ..job }
}

/// The texts outside the boards, joined by spaces.
fn words(sheet: &Sheet) -> String {
    let shapes = sheet.layers().next().unwrap().shapes.into_iter();
    let texts =
        shapes.filter_map(|it| if let Form::Text(_, text) = it.form { Some(text) } else { None });
    texts.collect::<Vec<_>>().join(" ")
}

fn pages(query: &str) -> Vec<String> {
    pack(query).sheets(Language::English).map(|sheet| words(&sheet)).collect()
}

#[test]
fn a_pack_takes_one_sheet_of_paper_for_the_teacher_and_one_for_each_pair() {
    for (lesson, pupils) in (1..=3).flat_map(|it| Tournament::ENTRANTS.map(move |n| (it, n))) {
        let paper = 1 + pupils / 2 + pupils % 2;
        assert_eq!(pack(&format!("lesson={lesson}&pupils={pupils}")).sheet_count(), 2 * paper);
    }
    assert_eq!(pack("pupils=23").sheet_count(), 2 * 13);
    assert!(
        pages("pupils=5")[0].contains("no partner") && !pages("pupils=4")[0].contains("no partner")
    );
}

#[test]
fn no_sheet_of_paper_mixes_the_teacher_the_pupils_and_the_spinners() {
    for lesson in 1..=3 {
        for options in ["", "large=1", "dice=tables", "dice=sum&faces=10&large=1", "spinners=1"] {
            let pages = pages(&format!("lesson={lesson}&pupils=13&{options}"));
            assert_eq!(pages.len() % 2, 0);
            assert!(pages[0].starts_with("For the teacher") && pages[1].starts_with("Answers"));
            let mut name_lines = 0;
            for paper in pages[2..].chunks(2) {
                assert!(paper.iter().all(|page| !page.contains("Answers") && !page.contains('→')));
                assert_eq!(paper[0].starts_with("No dice?"), paper[1].contains("stays empty"));
                assert!(!paper[1].contains("Name") && !paper[1].starts_with("No dice?"));
                name_lines += usize::from(paper[0].contains("Name"));
            }
            assert_eq!(name_lines, 7, "a sheet to begin with for each of seven pairs");
        }
    }
}

#[test]
fn the_two_versions_take_turns_look_alike_and_end_in_a_question() {
    for lesson in 1..=3 {
        let job = pack(&format!("lesson={lesson}&pupils=6"));
        let backs = [3, 5, 7].map(|index| job.sheet(index, Language::English));
        let [easier, harder, third] = backs.each_ref().map(|sheet| {
            let words = words(sheet);
            words[..words.find(" Pipopipette").unwrap()].to_owned()
        });
        assert!(easier != harder && easier == third);
        assert_eq!(backs[0].layers().count(), backs[1].layers().count());
        for words in [easier, harder] {
            assert!(words.ends_with('?') && words.contains("Example"), "{words}");
            assert!(!words.contains("Easier") && !words.contains("Harder"));
        }
    }
}

#[test]
fn every_page_holds_all_that_is_on_it_at_a_size_for_a_pencil() {
    let longest = "dice=tables&tables=2,3,4,5,6,7,8,9,10,11,12";
    for (lesson, lang) in (1..=3).flat_map(|lesson| Language::ALL.map(|lang| (lesson, lang))) {
        for options in ["", "large=1", longest, &format!("{longest}&large=1"), "dice=product"] {
            let job = pack(&format!("lesson={lesson}&pupils=5&{options}"));
            for (index, sheet) in job.sheets(lang).enumerate() {
                let place = format!("page {index} of {} in {lang:?}", job.query());
                assert!(sheet.room().height >= 0, "{place}");
                assert!(sheet.spacing().is_none_or(|it| it.tenths >= 100), "{place}");
                assert!(sheet.layers().skip(1).all(|board| board.scale >= 50), "{place}");
                let has_scores = words(&sheet).contains(lang.sheet_circles());
                assert_eq!(has_scores, !sheet.grids().is_empty(), "{place}");
            }
        }
    }
}

#[test]
fn the_teachers_sheet_has_the_whiteboards_address_and_questions() {
    for (lesson, lang) in (1..=3).zip(Language::ALL) {
        let job = pack(&format!("lesson={lesson}&dice=tables&tables=7"));
        let plan = words(&job.sheet(0, lang));
        let dice = if lesson == 2 { "&dice=tables&tables=7" } else { "" };
        assert!(
            plan.contains(&format!("{SITE}{}/whiteboard/?lesson={lesson}{dice} ", lang.code()))
        );
        for slide in job.slideshow().slides(lang) {
            assert!(plan.contains(&format!("{} → {}", slide.question, slide.answer)), "{plan}");
        }
    }
}

#[test]
fn a_slideshows_link_is_read_back_and_its_faults_are_named() {
    let query = "lesson=2&dice=difference&faces=10&step=5";
    let (Some(slideshow), ignored) = Slideshow::read(query) else { panic!("no slideshow") };
    assert_eq!((slideshow.link().query.as_str(), slideshow.shown, ignored.len()), (query, 4, 0));
    assert_eq!(slideshow.game().query, "mode=two&size=3x3&border=1&dice=difference&faces=10&big=1");
    assert_eq!(
        Slideshow::of(Lesson::Arithmetic).game().query,
        "mode=two&size=3x3&border=1&dice=sum&big=1"
    );
    for step in ["0", "7", "x"] {
        let expected = (Some(Slideshow::of(Lesson::Game)), vec![format!("step={step}")]);
        assert_eq!(Slideshow::read(&format!("lesson=1&step={step}")), expected);
    }
    assert_eq!(Slideshow::read("lesson=4"), (None, vec!["lesson=4".to_owned()]));
}

#[test]
fn the_stored_class_fills_in_only_a_link_that_leaves_it_open() {
    let stored = include_str!("fixtures/class-v1.txt").trim();
    assert_eq!(pack("pupils=23").class(), stored);
    let pupils = |stored: &str, query: &str| {
        let mut job = Job::from_query(query, Seed::new(1)).0;
        job.recall_class(stored, query);
        job.tournament.entrants()
    };
    let links = [
        "",
        "sheet=lesson",
        "sheet=lesson&pupils=9",
        "sheet=lesson&v=1&seed=3",
        "sheet=tournament",
    ];
    assert_eq!(links.map(|query| pupils(stored, query)), [23, 23, 9, 24, 24]);
    for damaged in ["", "23", "v=2&pupils=23", "v=1&pupils=900"] {
        assert_eq!(pupils(damaged, "sheet=lesson"), 24);
    }
}
