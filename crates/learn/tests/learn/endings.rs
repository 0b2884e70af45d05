use analysis::boxes_on_offer;
use engine::{Game, Player, Rules};
use learn::Intent;
use locales::Language::English;
use play::Seats;

use crate::{
    page::Tab,
    replay::review,
    support::{ORACLE_LINES, Oracle, after, careful, ends_with, line},
};

#[test]
fn a_wrong_safe_line_is_shown_with_both_proved_endings() {
    let mut checked = 0;
    for seed in 0..8 {
        let start = Game::new("4x2".parse().unwrap(), Rules::default(), Player::One);
        let game = careful(start.clone(), seed, |_| false);
        let (mut tab, mut before) =
            (Tab::new(review(&game, Seats::against_computer()).unwrap()), start);
        for (moment, step) in (1..).zip(game.steps()) {
            let said = tab.send(&Intent::Seek(moment)).join(" ");
            let scene = tab.scene();
            let is_wrong_safe_line = scene.message.contains(English.fault_wrong_safe_line());
            assert!(!is_wrong_safe_line || scene.endings.len() == 2);
            for ending in scene
                .endings
                .iter()
                .filter(|_| before.position().free_lines().count() <= ORACLE_LINES)
            {
                let tried = after(&before, line(ending.title.strip_prefix("After ").unwrap()));
                let (oracle, position) =
                    (Oracle::new(tried.position(), Rules::default()), ending.picture.position);
                let yours = ends_with(&tried, Player::One, oracle.value(tried.position()));
                assert!(
                    ending.text.ends_with(&format!("{yours}–{}.", 8 - yours)),
                    "{}",
                    ending.text
                );
                assert!(said.contains(&ending.text));
                // The picture lies on a way of best play, with the named player to move.
                let is_yours =
                    ending.text.contains("You must open") || ending.text.contains("You open");
                let margin = oracle.value(position) * if is_yours { 1 } else { -1 };
                let held = ending.picture.box_owners.iter().filter(|it| it.1.index() == 0).count();
                assert_eq!(held as i32 + (position.open_boxes() as i32 + margin) / 2, yours as i32);
                let is_forced =
                    position.free_lines().all(|it| boxes_on_offer(position.with(it)).len() >= 3);
                assert_eq!(ending.text.contains("must open"), is_forced && !position.is_finished());
                checked += 1;
            }
            before = after(&before, step.line().unwrap());
        }
    }
    assert!(checked >= 10, "{checked}");
}
