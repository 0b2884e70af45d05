//! Differences, ten-sided dice and times tables.

use engine::{Action, Operation};
use play::{Event, Setup, SharedGame, record::Played, words};

use crate::table::*;

#[test]
fn links_name_the_dice_and_keep_the_rest_of_a_bad_one() {
    for (query, name) in [
        ("dice=difference", "difference"),
        ("dice=difference&faces=10", "difference-10"),
        ("dice=sum&faces=10", "sum-10"),
        ("dice=product&faces=10", "product-10"),
        ("dice=tables", "tables-2,3,4,5,6,7,8,9,10"),
        ("dice=tables&tables=6,7,8", "tables-6,7,8"),
    ] {
        assert_eq!((setup(query).dice, setup(query).query()), (name.parse().ok(), query.into()));
    }
    assert_eq!(setup("faces=10&dice=Tables&tables=8%2C+6,7,7."), setup("dice=tables&tables=6,7,8"));
    assert_eq!(
        Setup::read("dice=tables&tables=1,7"),
        (setup("dice=tables"), vec!["tables=1,7".into()])
    );
    assert_eq!(Setup::read("dice=sum&faces=8"), (setup("dice=sum"), vec!["faces=8".into()]));
}

#[test]
fn a_difference_begins_with_the_larger_number() {
    let roll = engine::Roll::new(2, 5).unwrap();
    assert_eq!(words::sum(roll, Operation::Difference), "5 − 2");
}

#[test]
fn nobody_passes_whatever_is_undone_and_undo_brings_the_same_roll() {
    for seed in 0..40 {
        let mut table = Table::seeded(setup("mode=two&size=2x2&dice=tables&workout=1"), seed);
        while table.game().turn().is_some() {
            table.send(Event::Roll);
            assert!(table.game().legal_lines().next().is_some() && !table.controller.can_pass());
            table.advance();
            if table.random.u8(..4) == 0 {
                let steps = table.game().steps().to_vec();
                (0..table.random.u8(1..4)).for_each(|_| table.send(Event::Undo));
                if table.random.bool() {
                    for step in &steps[table.game().steps().len()..] {
                        table.send(step.line().map_or(Event::Roll, Event::Draw));
                    }
                    assert_eq!(table.game().steps(), steps);
                }
            }
        }
        assert!(table.game().steps().iter().all(|step| step.action != Action::Pass));
    }
}

#[test]
fn a_saved_game_and_a_record_of_times_tables_open_whole() {
    let text = include_str!("fixtures/saved-tables-v1.json").trim();
    let link = setup("mode=two&size=2x2&dice=tables&tables=7,12");
    let controller = restored(text).unwrap();
    assert_eq!(controller.game().roll().map(|roll| roll.faces()), Some([12, 10]));
    assert!(restored(&text.replace("12/10", "12/9")).is_none());
    let entry = r#"{"version":1,"finished":1,"level":"easy","size":"2x2","extra":true,"border":false,"dice":"tables-7,12","score":[3,1]}"#;
    let played = Played::read(entry).unwrap();
    assert_eq!((played.dice, Played::read(&played.entry())), (link.dice, Some(played)));
}

#[test]
fn a_whole_game_with_any_dice_comes_back_from_its_link() {
    for (dice, seed) in
        ["difference", "product&faces=10", "tables&tables=2,11,12"].into_iter().zip(0..)
    {
        let setup = setup(&format!("mode=two&size=3x3&dice={dice}"));
        let mut table = Table::seeded(setup, seed);
        while table.game().turn().is_some() {
            table.advance();
        }
        let link = SharedGame { setup, game: table.controller.game().clone() };
        assert_eq!(SharedGame::read(&link.query()), Some(Ok(link)));
    }
}
