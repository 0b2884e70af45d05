use engine::{Action, Game, Rules, Size};
use learn::trick::{Part, Turns};
use locales::Language::English;
use play::{Setup, SharedGame};

use crate::challenge::no_game;

fn random_game(setup: Setup, random: &mut fastrand::Rng) -> SharedGame {
    let mut game = Game::new(setup.size, setup.rules, setup.starter());
    while let Some(line) = random.choice(Vec::from_iter(game.legal_lines())) {
        game.play(Action::Draw(line)).unwrap();
    }
    SharedGame { setup, game }
}

#[test]
fn the_turns_of_any_game_are_its_dots_and_double_crosses() {
    let random = &mut fastrand::Rng::with_seed(1);
    let games = Size::all()
        .chain(Size::all())
        .map(|size| random_game(Setup { size, ..Setup::default() }, random));
    for shared in games {
        let mut turns = Turns::open(English, &shared.query(), no_game());
        let changes = shared.game.steps().windows(2).filter(|it| it[0].player != it[1].player);
        let (count, crosses) = (changes.count() + 1, turns.double_crosses().len());
        assert_eq!(
            (turns.game(), turns.turns(), turns.picture().labels.len()),
            (&shared.game, count, count)
        );
        assert_eq!(count, turns.dots() + crosses);
        turns.part = Part::Proof;
        assert!(turns.text(English)[2].ends_with(&format!(
            "= {}. The last turn ends with a box, which makes one more: {count}.",
            count - 1
        )));
        assert_eq!(turns.picture().cues.len(), shared.setup.size.box_count());
        assert_eq!(Turns::open(English, &turns.link().query, no_game()), turns);
    }
}

#[test]
fn each_example_has_a_double_cross() {
    let mut turns = Turns::example(0);
    for _ in 0..30 {
        assert!(turns.turns() > turns.dots());
        assert_eq!(turns.turns(), turns.dots() + turns.double_crosses().len());
        turns.take_another();
    }
    assert_eq!(turns, Turns::example(0));
}

#[test]
fn an_example_stands_in_for_a_game_that_breaks_the_equation() {
    let random = &mut fastrand::Rng::with_seed(2);
    for rules in ["extra=0", "border=1", "mode=two&players=3"] {
        let shared = random_game(Setup::read(rules).0, random);
        let turns = Turns::open(English, "", (shared.clone(), shared.seats()));
        assert_eq!(
            (turns.game().rules(), turns.notice.as_str()),
            (Rules::default(), English.maths_other_rules())
        );
    }
    assert_eq!(Turns::open(English, "", no_game()), Turns::example(0));
    let damaged = Turns::open(English, "part=9&example=0&game=2-60-abc", no_game());
    assert!(
        damaged.notice.contains("damaged") && damaged.notice.contains("part=9"),
        "{}",
        damaged.notice
    );
}
