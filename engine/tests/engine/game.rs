use engine::{Action, Game, IllegalAction, Numbers, Operation, Player, Roll, Rules};
use fastrand::Rng;
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn scores_add_up_and_undo_restores_every_state(size in sizes(), rule in 0..12usize, seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let mut game = new_game(size, every_rule().nth(rule).unwrap(), rng);
        let mut states = vec![game.clone()];
        while reach_a_line(&mut game, rng) {
            let before = game.clone();
            draw_at_random(&mut game, rng);
            let mover = before.turn().unwrap();
            let is_closed = |id: &engine::BoxId| id.sides().iter().all(|&s| game.position().is_drawn(s));
            let closed = size.boxes().filter(is_closed).count();
            prop_assert_eq!(game.score(mover) + game.score(mover.other()), closed);
            prop_assert_eq!(game.score(mover.other()), before.score(mover.other()));
            let goes_on = game.score(mover) > before.score(mover) && game.rules().extra_turn;
            let next = if goes_on { mover } else { mover.other() };
            prop_assert_eq!(game.turn(), (closed < size.box_count()).then_some(next));
            let leader = Player::BOTH.into_iter().find(|&p| 2 * game.score(p) > size.box_count());
            prop_assert_eq!(game.decided(), leader);
            states.push(before);
        }
        for player in Player::BOTH {
            let owned = size.boxes().filter(|&id| game.box_owner(id) == Some(player));
            prop_assert_eq!(owned.count(), game.score(player));
        }
        for state in states.iter().rev() {
            while game.steps().len() > state.steps().len() {
                game.undo();
            }
            prop_assert_eq!(&game, state);
        }
        prop_assert_eq!(game.undo(), None);
    }
}

fn assert_refused(game: &mut Game, action: &str, why: IllegalAction) {
    let before = game.clone();
    assert_eq!(game.play(action.parse().unwrap()), Err(why), "{action}");
    assert_eq!(*game, before);
}

#[test]
fn an_illegal_action_says_why_and_changes_nothing() {
    let game = &mut game_at(leaving("2x2", "A1-B1"));
    assert_refused(game, "C1-D1", IllegalAction::OffBoard);
    assert_refused(game, "B1-C1", IllegalAction::AlreadyDrawn);
    assert_refused(game, "pass", IllegalAction::NoDice);
    game.play("A1-B1".parse().unwrap()).unwrap();
    assert_refused(game, "A1-B1", IllegalAction::GameOver);
}

#[test]
fn a_roll_allows_the_sides_of_the_boxes_that_show_it() {
    let numbers = Numbers::new("2x2".parse().unwrap(), Operation::Sum, vec![7, 8, 8, 8]).unwrap();
    let game = &mut Game::with_dice(numbers, Rules::default(), Player::One);
    assert_refused(game, "A1-B1", IllegalAction::RollFirst);
    assert_refused(game, "pass", IllegalAction::RollFirst);
    game.play(Action::Roll(Roll::new(1, 1).unwrap())).unwrap();
    game.play(Action::Pass).unwrap();
    assert_eq!(game.turn(), Some(Player::Two));
    game.play(Action::Roll(Roll::new(3, 4).unwrap())).unwrap();
    assert_eq!(Vec::from_iter(game.legal_lines()), lines("A1-B1 A2-B2 A1-A2 B1-B2"));
    assert_refused(game, "B1-C1", IllegalAction::NotAllowed);
    assert_refused(game, "pass", IllegalAction::MustDraw);
    assert_refused(game, "4+4", IllegalAction::AlreadyRolled);
}

#[test]
fn a_score_beyond_the_closed_boxes_is_refused() {
    let (position, rules) = ("2x2:101000110000".parse().unwrap(), Rules::default());
    let checked = |score| Game::try_from_position(position, rules, Player::Two, score);
    for score in [[0, 0], [1, 0], [0, 1]] {
        assert_eq!(checked(score), Ok(Game::from_position(position, rules, Player::Two, score)));
    }
    for score in [[1, 1], [0, 5], [usize::MAX, 2]] {
        let reason = checked(score).unwrap_err().to_string();
        assert_eq!(reason, "the scores add up to more than the 1 closed boxes");
    }
}
