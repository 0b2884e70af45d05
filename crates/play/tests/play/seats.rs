//! Two to four seats, each taken by a person or the computer.

use engine::{Level, Seating, quick_line};
use play::{
    Event, Occupant,
    Occupant::{Computer, Person},
    Setup,
};

use crate::table::{Table, any_setup, setup};

fn seated(seating: Seating, occupants: [Occupant; 4]) -> Table {
    Table::seeded(Setup { seating, occupants, ..setup("mode=two&level=master") }, 1)
}

#[test]
fn undo_takes_back_a_persons_line_with_all_that_computers_did_after_it() {
    let mut table = seated(Seating::Four, [Person, Computer, Computer, Person]);
    table.draw("A1B1");
    assert_eq!(table.question.unwrap().1, Level::Medium);
    table.computer_draws("C3C4");
    assert_eq!(table.heard(), "Computer 2 draws C3–C4. Computer 3 to move.");
    table.computer_draws("E5F5");
    table.draw("A6B6");
    for (steps, mover) in [(3, 3), (0, 0)] {
        table.send(Event::Undo);
        let game = table.controller.game();
        assert_eq!((game.steps().len(), game.turn().unwrap().index()), (steps, mover));
    }
}

#[test]
fn a_team_is_a_side_that_every_level_can_play() {
    let mut table = seated(Seating::Teams, [Person, Computer, Person, Computer]);
    table.draw("A1B1");
    assert_eq!(table.question.unwrap().1, Level::Master);
}

#[test]
fn whoever_sits_where_the_game_ends_once_and_stays_out_of_the_record() {
    for seed in 0..100 {
        let mut random = fastrand::Rng::with_seed(seed);
        let seating =
            random.choice([Seating::Two, Seating::Three, Seating::Four, Seating::Teams]).unwrap();
        let occupants = [Person, random.choice([Person, Computer]).unwrap(), Computer, Person];
        let mut table = Table::seeded(
            Setup { seating, occupants, mode: play::Mode::OneScreen, ..any_setup(&mut random) },
            seed,
        );
        while table.game().turn().is_some() {
            match random.u8(..12) {
                0 if quick_line(&table.game(), 0).is_some() && random.bool() => {
                    table.send(Event::Undo)
                }
                1 => table.send(Event::Hint),
                _ => table.advance(),
            }
        }
        assert_eq!(table.score().iter().sum::<usize>(), table.game().size().box_count());
        assert_eq!((table.finishes, table.controller.played(0)), (1, None));
    }
}
