use drawing::Cue;
use engine::{Level, Player};
use play::{Event, Reply};

use crate::table::{EN, Table, WHOLE_GAME, answer, any_setup, line, setup};

/// On 3×2, you have just opened the top row, and the computer is to move.
fn top_row_on_offer() -> Table {
    let mut table = Table::new("size=3x2");
    for (yours, its) in [("A1B1", "B1C1"), ("C1D1", "A2B2"), ("B2C2", "C2D2")] {
        table.draw(yours);
        table.computer_draws(its);
    }
    table.draw("A1A2");
    table
}

#[test]
fn the_computer_opens_only_after_start() {
    let mut table = Table::new("first=2&level=hard");
    table.draw("A1B1");
    assert_eq!((table.question, table.pause, table.game().steps().len()), (None, None, 0));
    table.send(Event::Start);
    assert_eq!(table.question.map(|(_, level)| level), Some(Level::Hard));
}

#[test]
fn the_computer_waits_for_both_its_pause_and_its_line() {
    for answer_first in [true, false] {
        let mut table = Table::new("");
        table.draw("A1B1");
        let answer = |table: &mut Table| table.answer(Some(line("C3C4")));
        let steps = if answer_first { [answer, Table::tick] } else { [Table::tick, answer] };
        steps[0](&mut table);
        assert_eq!(table.game().steps().len(), 1);
        steps[1](&mut table);
        assert_eq!(table.game().line_owner(line("C3C4")), Some(Player::Two));
    }
}

#[test]
fn a_run_of_captures_speeds_up() {
    let mut table = top_row_on_offer();
    let pauses = ["B1B2", "C1C2", "D1D2"].map(|capture| {
        let (_, ms) = table.pause.unwrap();
        table.computer_draws(capture);
        ms
    });
    assert!(pauses[0] > pauses[1] && pauses[1] > pauses[2], "{pauses:?}");
}

#[test]
fn nothing_is_drawn_in_the_computers_turn() {
    let mut table = Table::new("");
    table.draw("A1B1 B1C1");
    assert_eq!(table.game().steps().len(), 1);
    assert_eq!(table.heard(), "One moment: it is the computer’s turn.");
}

#[test]
fn undo_takes_back_the_computers_whole_run() {
    let mut table = top_row_on_offer();
    let mut before = table.game();
    before.undo();
    table.computer_draws("B1B2 C1C2 D1D2 A3B3");
    assert_eq!(table.score(), [0, 3]);
    table.send(Event::Undo);
    assert_eq!(table.game(), before);
    assert_eq!((table.score(), table.game().turn()), ([0, 0], Some(Player::One)));
}

#[test]
fn late_answers_and_pauses_are_dropped() {
    for interruption in [Event::Undo, Event::NewGame] {
        let mut table = Table::new("");
        table.draw("A1B1");
        let (stale, _) = table.question.unwrap();
        table.send(interruption);
        // The same position comes again, and still the old answer is not wanted.
        table.draw("A1B1");
        table.send(answer(stale, Some(line("C3C4"))));
        table.send(Event::Reply(Reply::Tick(stale)));
        table.tick();
        assert_eq!(table.game().steps().len(), 1);
    }
}

#[test]
fn a_failed_or_illegal_answer_becomes_a_quick_move_and_is_told_once() {
    let mut table = Table::new("");
    for (yours, answer) in
        [("A1B1", None), ("E6F6", Some(line("A1B1"))), ("A6B6", Some(line("H8I8")))]
    {
        table.draw(yours);
        table.answer(answer);
        table.tick();
        if table.question.is_some() {
            table.answer(answer);
        }
        assert!(table.heard().ends_with("Your turn."));
        assert!(table.controller.has_search_failed());
    }
    assert_eq!(table.said.iter().filter(|text| text.contains(EN.search_failed())).count(), 1);
}

#[test]
fn after_one_failure_the_real_opponent_is_asked_again() {
    let mut table = Table::new("level=master");
    table.draw("A1B1");
    table.answer(None);
    assert_eq!(table.question, None);
    table.tick();
    table.answer(Some(line("C3C4")));
    assert_eq!(table.game().line_owner(line("C3C4")), Some(Player::Two));
    assert_eq!(table.controller.level_played(), Level::Master);
    assert!(!table.said.concat().contains(EN.search_failed()));
}

#[test]
fn a_practice_without_its_worker_does_not_promise_the_computers_move() {
    let mut table = Table::around(play::Controller::practice(&Table::new("size=2x2").game(), None));
    table.answer(None);
    table.draw("A1B1");
    assert!(table.heard().ends_with(EN.computer_cannot_answer()), "{}", table.heard());
}

#[test]
fn a_game_out_of_sight_waits_and_then_goes_on() {
    let mut table = Table::new("");
    table.draw("A1B1");
    table.send(Event::Show(None));
    assert_eq!((table.question, table.pause), (None, None));
    table.send(Event::Show(Some(locales::Language::Polish)));
    table.computer_draws("C3C4");
    assert_eq!(table.heard(), "Komputer rysuje C3–C4. Twój ruch.");
}

#[test]
fn a_hint_says_what_the_worker_proved_and_no_more() {
    let mut table = Table::new("size=2x2");
    table.send(Event::Hint);
    let (ticket, _) = table.question.unwrap();
    let (line, reason) = (Some(line("A1B1")), Some(analysis::Reason::BestSafe));
    let found = analysis::Assessment { value: Some(2), line, reason, ..Default::default() };
    table.send(Event::Reply(Reply::Answer(ticket, Some(found))));
    assert!(table.heard().ends_with("gives a worse result. With best play you win 3–1."));

    let mut table = Table::new("size=2x2");
    table.send(Event::Hint);
    table.answer(None);
    assert!(table.heard().ends_with("It is safe: it gives no box a third side."));
}

#[test]
fn a_hint_is_hards_line_and_draws_nothing() {
    let mut table = Table::new("level=easy");
    table.send(Event::Hint);
    assert_eq!(table.question.map(|(_, level)| level), Some(Level::Hard));
    table.answer(Some(line("B2C2")));
    assert!(table.controller.picture(EN).shows(line("B2C2"), Cue::Hint));
    assert!(table.game().steps().is_empty() && !table.controller.is_started());
    table.draw("A1B1");
    assert!(!table.controller.picture(EN).shows(line("B2C2"), Cue::Hint));
}

#[test]
fn only_the_aids_change_once_the_game_has_started() {
    let mut table = Table::new("size=3x3");
    table.draw("A1B1");
    table.send(Event::Change(setup("size=4x4&mode=two&level=hard&extra=0&marks=1")));
    assert_eq!(table.controller.setup(), setup("size=3x3&marks=1"));
    table.send(Event::NewGame);
    table.send(Event::Change(setup("size=4x4")));
    assert_eq!(table.game().size().box_count(), 16);
}

#[test]
fn the_starter_alternates_after_started_games_only() {
    let mut table = Table::new("mode=two&first=alternate");
    let starters = [false, true, false, true].map(|is_played| {
        if is_played {
            table.draw("A1B1");
        }
        table.send(Event::NewGame);
        table.game().turn().unwrap()
    });
    assert_eq!(starters, [Player::One, Player::Two, Player::Two, Player::One]);
}

#[test]
fn two_players_undo_one_line_and_none_after_the_end() {
    let mut table = Table::new("mode=two&size=2x2");
    table.draw("A1B1 A1A2");
    table.send(Event::Undo);
    assert_eq!((table.game().steps().len(), table.game().turn()), (1, Some(Player::Two)));
    table.send(Event::NewGame);
    table.draw(WHOLE_GAME);
    table.send(Event::Undo);
    assert_eq!((table.score(), table.game().turn()), ([3, 1], None));
    assert!(table.controller.longest_runs(EN).ends_with(": Player 1 (2), Player 2 (1)."));
}

#[test]
fn a_line_that_wins_a_box_is_marked_only_if_it_loses_the_turn() {
    for (extra, is_marked) in [(1, false), (0, true)] {
        let mut table = Table::new(&format!("mode=two&size=3x2&marks=1&extra={extra}"));
        table.draw("A1B1 B1C1 A2B2 B2C2 A1A2");
        let picture = table.controller.picture(EN);
        assert_eq!(picture.shows(line("B1B2"), Cue::Gift), is_marked);
        assert!(picture.shows(line("C1C2"), Cue::Gift));
        assert!(!picture.shows(line("D1D2"), Cue::Gift));
    }
}

#[test]
fn whatever_is_pressed_every_game_ends_once_with_all_boxes_won() {
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut table = Table::seeded(any_setup(&mut random), seed);
        let lines: Vec<_> = table.game().size().lines().collect();
        for _ in 0..20_000 {
            match random.u8(..30) {
                _ if table.game().turn().is_none() => break,
                0 if random.bool() => table.send(Event::Undo),
                1 => table.send(Event::Hint),
                2 => table.send(Event::Pass),
                3 => table.send(Event::Roll),
                4..8 => table.send(Event::RollOn),
                8 => table.send(Event::Draw(lines[random.usize(..lines.len())])),
                _ => table.advance(),
            }
        }
        assert_eq!(table.score().iter().sum::<usize>(), table.game().size().box_count(), "{seed}");
        assert_eq!((table.finishes, table.question, table.pause), (1, None, None), "{seed}");
    }
}

#[test]
fn a_game_in_which_a_quick_line_stood_in_counts_as_one_against_medium() {
    for (level, fails, counted) in [
        ("master", "move", Level::Medium),
        ("master", "hint", Level::Master),
        ("easy", "move", Level::Easy),
    ] {
        let link = setup(&format!("size=2x2&level={level}"));
        let mut table = Table::seeded(link, 1);
        table.send(if fails == "hint" { Event::Hint } else { Event::Draw(line("A1B1")) });
        table.answer(None);
        if fails == "move" {
            table.tick();
            table.answer(None);
        }
        while table.game().turn().is_some() {
            table.advance();
        }
        let reloaded = table.controller.saved().replay().unwrap();
        assert_eq!(reloaded.stand_in_note(EN).is_some(), counted != link.level);
        assert_eq!(reloaded.played(0).unwrap().level, counted);
        assert!(reloaded.result_to_share(EN, "").contains(&play::words::level(EN, counted)));
        table.send(Event::NewGame);
        assert_eq!(table.controller.level_played(), link.level);
    }
}
