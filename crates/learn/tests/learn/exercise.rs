use learn::{Achievement, Bookmark, Intent, Lesson, Progress, Study, Tone};
use links::{Link, Page};
use locales::Language::English;
use play::Event;

use crate::{counting::count_three_boards, page::*, puzzles::puzzles};

fn lesson(query: &str) -> Result<Study, String> {
    Study::lesson(English, &Link::new(Page::Lesson, query))
}

fn your_trick() -> Tab {
    let mut tab = Tab::new(lesson("id=two-chains").unwrap());
    tab.follow_hints();
    assert_eq!(tab.study.achievement(), None);
    tab.accept_offer();
    tab
}

#[test]
fn hints_finish_every_lesson_and_each_leads_to_the_next() {
    let mut place = Link::from(Page::Lesson);
    for lesson in Lesson::ALL {
        let mut tab = Tab::new(Study::lesson(English, &place).unwrap());
        for stage in lesson.stages {
            assert_eq!(tab.scene().task, (stage.task)(English));
            tab.follow_hints();
            assert_eq!(tab.scene().message, (stage.moral)(English));
            match tab.scene().offer.unwrap().1 {
                Intent::Go(link) => place = link,
                intent => _ = tab.send(&intent),
            }
        }
        if lesson.stages.is_empty() {
            count_three_boards(&mut tab);
            let Some((_, Intent::Go(link))) = tab.scene().offer else { panic!("no way on") };
            place = link;
        }
        assert_eq!(tab.study.achievement(), Some(Achievement::Lesson(lesson.id)));
    }
    assert_eq!(place, Link::puzzle(1));
}

#[test]
fn a_lesson_refutes_greed_on_the_board_before_it_explains() {
    let mut tab = your_trick();
    tab.draw("B1-B2 C1-C2 D1-D2");
    assert_eq!(tab.scene().message, "");
    let said = tab.draw("A2-A3");
    assert_eq!(said.len(), 2, "one message holds the computer's whole turn: {said:?}");
    assert!(said[1].contains("you 3, computer 3. C1–C2 was the mistake. Wait!"), "{said:?}");
    assert_eq!(tab.study.achievement(), None);

    assert_eq!(tab.accept_offer(), ["Taken back. Score: you 1, computer 0. Your turn."]);
    tab.draw("D1-D2");
    tab.follow_hints();
    assert_eq!(tab.study.achievement(), Some(Achievement::Lesson("two-chains")));
}

#[test]
fn a_hint_gives_its_reason_and_the_proven_score() {
    let mut tab = your_trick();
    tab.draw("B1-B2");
    assert_eq!(
        tab.send(&Intent::Game(Event::Hint)),
        ["Hint: D1–D2. It leaves the last 2 boxes to keep control: whoever takes them must move \
          again. With best play you win 4–2."]
    );
}

#[test]
fn a_version_1_bookmark_brings_the_lesson_back_and_any_other_changes_nothing() {
    let row = include_str!("fixtures/bookmark-v1.tsv").trim();
    let text = row.strip_prefix(Bookmark::KEY).unwrap().trim();
    let resumed = |text: &str| {
        let mut study = lesson("id=two-chains").unwrap();
        Bookmark::read(text).inspect(|bookmark| study.resume(bookmark));
        study
    };
    assert_eq!(resumed(text).bookmark().unwrap().to_string(), text);
    let mut tab = your_trick();
    tab.draw("B1-B2 D1-D2");
    assert_eq!(Tab::new(resumed(text)).scene(), tab.scene());
    for (from, to) in
        [("1 l", "2 l"), ("two-chains", "pair"), (" 1 ", " 7 "), ("D1-D2", "B1-B2"), ("D2", "")]
    {
        assert_eq!(
            resumed(&text.replace(from, to)).scene(English),
            resumed("").scene(English),
            "{to}"
        );
    }
}

#[test]
fn your_own_line_is_spoken_before_any_search_has_answered() {
    let puzzle = Study::puzzle(English, "id=1", &puzzles(), 0, &Progress::default());
    for mut study in [lesson("id=two-chains").unwrap(), puzzle.unwrap()] {
        run(&mut study, &SHOW, &mut |_| None);
        let line = study.scene(English).game.legal_lines().next().unwrap();
        let said = run(&mut study, &Intent::Game(Event::Draw(line)), &mut |_| None);
        assert!(said[0].starts_with("You draw"), "{said:?}");
    }
}

#[test]
fn a_refused_line_changes_nothing() {
    let mut tab = your_trick();
    let before = tab.scene();
    for (line, reason) in [("A1-B1", "A1–B1 is already drawn."), ("H7-H8", "That is off the board")]
    {
        let refusal =
            tab.study.act(English, &Intent::Game(Event::Draw(line.parse().unwrap()))).unwrap_err();
        assert!(refusal.starts_with(reason), "{refusal}");
    }
    assert_eq!(tab.scene(), before);
}

#[test]
fn a_puzzle_names_a_slip_at_once_and_its_key_at_the_end() {
    let mut tab =
        Tab::new(Study::puzzle(English, "id=1", &puzzles(), 1, &Progress::default()).unwrap());
    assert_eq!(tab.scene().heading, "Puzzle 1 · First steps");
    tab.draw("B1-B2 C1-C2");
    assert!(tab.scene().message.starts_with("C1–C2 was the mistake."), "{}", tab.scene().message);
    tab.accept_offer();
    tab.draw("C1-D1");
    tab.follow_hints();
    assert!(tab.scene().message.starts_with("Solved! The key was C1–D1."));
    assert_eq!(tab.study.achievement(), Some(Achievement::Puzzle(1)));
    assert_eq!(tab.scene().offer.unwrap().1, Intent::Go(Link::puzzle(2)));
}

#[test]
fn links_are_forgiven_or_refused_and_the_days_puzzle_has_a_lasting_one() {
    let puzzle = |query| {
        Study::puzzle(English, query, &puzzles(), 5, &Progress::default()).map(|it| it.link())
    };
    assert_eq!(puzzle("ID=17)."), Ok(Some(Link::puzzle(17))));
    assert_eq!(puzzle("utm_source=x"), Ok(Some(Link::puzzle(32))));
    for query in ["id=0", "id=9999", "id=", "id=-1", "id=seven"] {
        let reason = puzzle(query).unwrap_err();
        assert!(
            reason.starts_with("There is no such puzzle") && reason.ends_with(query),
            "{reason}"
        );
    }
    assert!(lesson("id=nothing").unwrap_err().starts_with("There is no such lesson"));
}

#[test]
fn the_days_puzzle_is_the_same_on_another_day_and_keeps_its_name_on_its_own() {
    let open = |query: &str, day| {
        Study::puzzle(English, query, &puzzles(), day, &Progress::default()).unwrap()
    };
    let daily = open("", 5);
    let [reloaded, abroad] =
        [5, 6].map(|day| open(&daily.link().unwrap().query, day).scene(English));
    assert_eq!(reloaded, daily.scene(English));
    assert_eq!(reloaded.heading, "Puzzle of the day · Tricky");
    assert_eq!((abroad.heading.as_str(), abroad.game), ("Puzzle 32 · Tricky", reloaded.game));
}

#[test]
fn taking_either_box_of_the_loop_is_told_that_all_four_had_to_be_left() {
    for capture in ["A2-B2", "B2-C2"] {
        let mut tab = Tab::new(lesson("id=loop-and-chain").unwrap());
        tab.follow_hints();
        tab.accept_offer();
        tab.draw(capture);
        tab.follow_hints();
        let message = tab.scene().message;
        assert!(message.contains("was the mistake. Wait! All 4 boxes had to be left"), "{message}");
    }
}

#[test]
fn a_lesson_says_the_chains_that_it_outlines() {
    let said = Tab::new(lesson("id=two-chains").unwrap()).send(&Intent::Chains(true));
    assert!(said[0].contains("Chain of 3, from A1 to C1."), "{said:?}");
}

#[test]
fn a_failed_search_is_said_and_can_be_tried_again() {
    let mut study = lesson("").unwrap();
    assert_eq!(run_with(&mut study, &SHOW, |_, _| None), [English.study_failed()]);
    let scene = study.scene(English);
    assert_eq!(scene.tone, Tone::Bad);
    run_with(&mut study, &scene.offer.unwrap().1, |_, found| Some(found));
    let said = run_with(&mut study, &Intent::Game(Event::Hint), |_, _| None);
    assert!(said[0].starts_with("Hint: A1–B1."), "{said:?}");
}

#[test]
fn no_advice_gives_the_long_chain_rule_away() {
    let scene = Tab::new(lesson("id=long-chain-rule").unwrap()).scene();
    assert_eq!((scene.chains.as_str(), scene.picture.chains.len()), ("", 2));
}
