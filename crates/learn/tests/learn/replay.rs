use analysis::Assessment;
use drawing::Cue;
use engine::{Computer, Game, Player, Rules, Seat, Seating};
use learn::{Intent, Lesson, Mode, Study, Tone};
use locales::Language::English;
use play::{Effect, Seats, Setup, SharedGame};

use crate::{
    page::*,
    review::careless,
    support::{careful, played, reply},
};

pub fn two_chains(stage: usize, lines: &str) -> Game {
    played(Lesson::find("two-chains").unwrap().stages[stage].game(), lines)
}

pub fn review(game: &Game, seats: Seats) -> Result<Study, String> {
    review_seated(game.seated(), seats)
}

fn review_seated(game: Game<Seat>, seats: Seats) -> Result<Study, String> {
    Study::review(English, "", Some((SharedGame { setup: Setup::default(), game }, seats)))
}

pub const GREED: &str = "B1-B2 C1-C2 D1-D2 A2-A3 B2-B3 C2-C3 D2-D3";

#[test]
fn the_review_opens_at_your_mistake_and_comes_back_to_it_after_a_retry() {
    let mut tab = Tab::new(review(&two_chains(1, GREED), Seats::against_computer()).unwrap());
    let scene = tab.scene();
    assert_eq!(scene.status, "Line 3 of 8");
    assert_eq!(scene.task, "1 mistake cost boxes.");
    assert!(scene.message.starts_with("You draw C1–C2 and win 1 box. Wait!"));
    assert!(
        scene.message.ends_with(
            "In the end that costs 1 box, and turns a win into a tie. D1–D2 was better."
        )
    );
    let titles: Vec<_> = scene.key_moments.iter().map(|it| it.title.as_str()).collect();
    assert_eq!(
        (titles, scene.lesson),
        (vec!["1 box lost", "Good move"], Lesson::find("two-chains"))
    );
    let timeline = scene.timeline.as_ref().unwrap();
    assert_eq!((timeline.moment, timeline.last, timeline.has_verdicts), (3, 8, true));
    assert_eq!(scene.details[0], "Positions proved: 9 of 9.");
    assert!(scene.picture.shows("D1-D2".parse().unwrap(), Cue::Hint));

    tab.accept_offer();
    tab.draw("D1-D2");
    tab.follow_hints();
    assert_eq!((tab.scene().tone, tab.study.achievement()), (Tone::Good, None));
    assert_eq!(tab.scene().timeline, scene.timeline);
    assert_eq!(tab.accept_offer(), [format!("Line 3 of 8. {}", scene.message)]);
    assert_eq!((tab.study.mode(), tab.scene()), (Mode::Reviewing, scene));
}

#[test]
fn the_computers_mistake_is_shown_but_only_a_person_retries() {
    let game = two_chains(0, &format!("A1-A2 {GREED}"));
    for (sides, has_offer) in
        [(Seats::against_computer(), false), (Setup::read("mode=two").0.seats(), true)]
    {
        let mut tab = Tab::new(review(&game, sides).unwrap());
        tab.send(&Intent::Seek(0));
        tab.send(&Intent::NextMistake);
        let scene = tab.scene();
        assert_eq!((scene.status.as_str(), scene.offer.is_some()), ("Line 3 of 8", has_offer));
    }
}

#[test]
fn stepping_stops_at_both_ends() {
    let mut tab = Tab::new(review(&two_chains(1, GREED), Seats::against_computer()).unwrap());
    tab.send(&Intent::Seek(usize::MAX));
    assert!(tab.send(&Intent::Step(1))[0].starts_with("Line 8 of 8."));
    tab.send(&Intent::Seek(0));
    assert_eq!(
        tab.send(&Intent::Step(-1)),
        ["Line 0 of 8. The board before the first line. With best play you win 4–2."]
    );
}

#[test]
fn a_stopped_search_drops_its_answer_and_goes_on_where_it_was() {
    let mut study = review(&two_chains(1, GREED), Seats::against_computer()).unwrap();
    let asked = study.act(English, &SHOW).unwrap().remove(0);
    assert!(study.act(English, &Intent::Search(false)).unwrap().contains(&Effect::StopAsking));
    let late = Intent::Game(reply(&mut Computer::new(), &asked).unwrap());
    assert_eq!((study.act(English, &late), study.is_searching()), (Ok(vec![]), Some(false)));
    let again = study.act(English, &Intent::Search(true)).unwrap().pop();
    assert!(
        matches!((asked, again), (Effect::Ask(_, first), Some(Effect::Ask(_, second))) if first == second)
    );
}

#[test]
fn an_unfinished_game_has_a_review_once_a_line_is_drawn() {
    let seats = Seats::against_computer;
    assert_eq!(review(&two_chains(0, ""), seats()).err(), Some(English.review_no_game().into()));
    let tab = Tab::new(review(&two_chains(1, "B1-B2 C1-C2"), seats()).unwrap());
    assert_eq!((tab.scene().status.as_str(), tab.scene().tone), ("Line 3 of 3", Tone::Bad));
}

#[test]
fn before_the_proofs_reach_a_fact_is_told_and_not_called_a_mistake() {
    let game = two_chains(1, "A2-A3 B1-B2 C1-C2 D1-D2 B2-B3 C2-C3 D2-D3");
    let mut study = review(&game, Seats::against_computer()).unwrap();
    run_with(&mut study, &SHOW, |inquiry, found| {
        let is_easy = inquiry.start.position.free_lines().count() < 6;
        Some(Assessment { value: found.value.filter(|_| is_easy), ..found })
    });
    let scene = study.scene(English);
    assert_eq!(scene.message, "You draw A2–A3. A box was left: B1–B2 would have taken it.");
    assert_eq!(
        (scene.tone, scene.picture.labels, scene.task.as_str()),
        (Tone::Plain, vec![], English.review_none_found())
    );
    assert_eq!(scene.offer.unwrap().1, Intent::Practise);
    run_with(&mut study, &Intent::ThinkLonger, |_, found| Some(found));
    assert_eq!(study.scene(English).tone, Tone::Bad);
    assert!(study.act(English, &Intent::ThinkLonger).is_err());
}

#[test]
fn whoever_was_lost_from_the_start_is_told_so_and_offered_the_other_side() {
    for starter in Player::BOTH {
        let start = Game::new("2x2".parse().unwrap(), Rules::default(), starter);
        let mut games = (0..).map(|seed| careful(start.clone(), seed, |_| false));
        let lost = games.find(|game| game.decided() == Some(Player::Two)).unwrap();
        let scene = Tab::new(review(&lost, Seats::against_computer()).unwrap()).scene();
        // On 2×2 whoever begins wins.
        assert_eq!(scene.other_side, starter == Player::Two);
        assert_eq!(scene.opening.contains("whoever begins wins"), starter == Player::Two);
    }
}

#[test]
fn every_seating_keeps_its_seats_and_only_two_sides_get_verdicts() {
    for seating in [Seating::Teams, Seating::Three, Seating::Four] {
        let game =
            careless(Game::new("3x2".parse().unwrap(), Rules::default(), seating.first()), 1, 0);
        let seats = Seats { seating, ..Setup::read("mode=two").0.seats() };
        let mut tab = Tab::new(review_seated(game.clone(), seats).unwrap());
        let (scene, is_teams) = (tab.scene(), seating == Seating::Teams);
        assert_eq!((scene.tone == Tone::Bad, scene.offer.is_some()), (is_teams, is_teams));
        assert!(!scene.key_moments.is_empty());
        for moment in 0..=17 {
            tab.send(&Intent::Seek(moment));
            assert_eq!(tab.scene().game.steps(), &game.steps()[..moment]);
        }
        tab.send(&Intent::Seek(0));
        tab.draw("A1-B1 B1-C1");
        assert_eq!(tab.scene().game.turn(), seating.seats().nth(2));
        assert_eq!(tab.study.act(English, &Intent::Values).is_ok(), is_teams);
    }
}

#[test]
fn a_likely_mistake_is_said_to_be_an_estimate() {
    let start = Game::new("2x2".parse().unwrap(), Rules::default(), Player::One);
    let mut study = review(&played(start, "A1-B1"), Seats::against_computer()).unwrap();
    // Whoever is to move seems to be winning, so the one line has turned the game.
    run_with(&mut study, &SHOW, |_, _| {
        Some(Assessment {
            prospects: Some(90),
            line: "B2-C2".parse().ok(),
            ..Assessment::default()
        })
    });
    let scene = study.scene(English);
    assert_eq!(
        scene.message,
        "You draw A1–B1. That was probably a mistake, and B2–C2 looks better. \
         This is the computer’s estimate, not a proof."
    );
    assert_eq!((scene.tone, scene.task.as_str()), (Tone::Plain, English.review_only_doubts()));
    assert_eq!(scene.key_moments[0].title, "Likely mistake");
}
