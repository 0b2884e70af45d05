//! Each remark about the trick is checked against a table of every way to finish the game.

#[path = "../../../analysis/tests/analysis/support.rs"]
#[expect(dead_code, reason = "the helpers are shared with other crates' tests")]
mod oracle;

use engine::{Computer, Game, Level, Limit, Line, Mover, Position, Seat, quick_line};
use oracle::{Oracle, assess_by};
use play::{Controller, Effect, Event, Occupant, Reply, Request, SharedGame};

use crate::table::{EN, Table, line, restored, setup};

/// On 3×2, two chains of three. The second seat has opened the upper one.
const OPENED: &str = "A1B1 B1C1 C1D1 A2B2 B2C2 C2D2 A3B3 B3C3 C3D3 A1A2";

/// A controller whose questions go to the real search.
struct Match<'a> {
    controller: Controller,
    computer: &'a mut Computer,
    random: fastrand::Rng,
    due: Vec<Effect>,
    said: String,
    pauses: Vec<u32>,
}

impl<'a> Match<'a> {
    fn new(computer: &'a mut Computer, query: &str, lines: &str, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let lines: Vec<Line> = lines.split_whitespace().map(line).collect();
        let controller =
            Controller::new(setup(query), &mut || random.u8(..)).after_lines(&lines).unwrap();
        let mut new =
            Self { controller, computer, random, due: vec![], said: String::new(), pauses: vec![] };
        new.due = new.controller.watch_tricks();
        new.send(Event::Show(Some(EN)));
        new.send(Event::Start);
        new
    }

    fn send(&mut self, event: Event) {
        self.due.extend(self.controller.handle(event, &mut || self.random.u8(..)));
        // The worker answers before a pause ends.
        while let Some(place) = self.due.iter().position(|it| !matches!(it, Effect::Wait(..))) {
            let reply = match self.due.remove(place) {
                Effect::Ask(ticket, Request::Assess(it)) => {
                    Reply::Answer(ticket, Some(assess_by(self.computer, &it, 0.0)))
                }
                Effect::Ask(ticket, Request::Move(game, level)) => {
                    let line = self
                        .computer
                        .choose(level, &game, self.random.u64(..), Limit::nodes(3_000))
                        .line;
                    Reply::Answer(ticket, Some(analysis::Assessment { line, ..Default::default() }))
                }
                Effect::Say(text) => {
                    self.said += &text;
                    continue;
                }
                _ => continue,
            };
            self.due
                .extend(self.controller.handle(Event::Reply(reply), &mut || self.random.u8(..)));
        }
    }

    /// Ends the computer's pause, and tells whether there was one.
    fn tick(&mut self) -> bool {
        let Some(Effect::Wait(ticket, ms)) = std::mem::take(&mut self.due).pop() else {
            return false;
        };
        self.pauses.push(ms);
        self.send(Event::Reply(Reply::Tick(ticket)));
        true
    }

    fn draw(&mut self, lines: &str) {
        lines.split(' ').for_each(|text| self.send(Event::Draw(line(text))));
    }

    /// One step. A person plays as Medium, but often leaves the last boxes, wisely or not.
    fn advance(&mut self) {
        if self.tick() {
            return;
        }
        let game = self.controller.game();
        let (game, position) = (game.seen_by(game.turn().unwrap()), game.position());
        let leaving = game
            .legal_lines()
            .find(|&it| leaves_pairs(position, it))
            .filter(|_| self.random.u8(..4) > 0);
        match leaving.or(quick_line(&game, self.random.u64(..))) {
            Some(line) => self.send(Event::Draw(line)),
            None if self.controller.can_roll() => self.send(Event::Roll),
            None => self.send(Event::Pass),
        }
    }

    fn remark(&self) -> Option<String> {
        self.controller.trick_remark(EN).map(|it| it.1)
    }
}

fn take_all(position: Position) -> Position {
    let capture = position.free_lines().find(|&it| position.closes(it) > 0);
    capture.map_or(position, |line| take_all(position.with(line)))
}

fn leaves_pairs(position: Position, line: Line) -> bool {
    let after = position.with(line);
    let has_pair = after.free_lines().any(|it| after.closes(it) == 2);
    position.closes(line) == 0 && take_all(position) != position && has_pair
}

/// Whether the line, which takes nothing, does better than taking every box on offer, and whether
/// it also does better than any other capture.
fn pays(position: Position, line: Line) -> [bool; 2] {
    let rest = take_all(position);
    if position.closes(line) > 0 || rest == position {
        return [false; 2];
    }
    let oracle = Oracle::new(position, Default::default());
    let taking = (position.open_boxes() - rest.open_boxes()) as i32 + oracle.value(rest);
    let mut captures = position.free_lines().filter(|&it| position.closes(it) > 0);
    let value = -oracle.value(position.with(line));
    [
        value > taking,
        captures.all(|it| value > position.closes(it) as i32 + oracle.value(position.with(it))),
    ]
}

/// The oracle takes too long beyond this.
const ORACLE_LINES: usize = 17;

#[test]
fn every_remark_is_true_and_no_paying_decline_is_missed() {
    let (computer, mut counts) = (&mut Computer::new(), [0; 4]);
    for seed in 0..300 {
        let size = ["3x3", "4x3", "4x2"][seed as usize % 3];
        let players = [
            "level=hard",
            "step=5",
            "level=easy",
            "mode=two",
            "mode=two&teams=1",
            "step=7&first=2",
            "mode=two&border=1",
        ][seed as usize % 7];
        let mut play = Match::new(computer, &format!("size={size}&{players}"), "", seed);
        let (mut paying_sides, mut is_all_checked) = (Vec::new(), true);
        while let Some(seat) = play.controller.game().turn() {
            let before = play.controller.game().position();
            play.controller.set_tricks_seen(0);
            play.advance();
            let drawn = play.controller.game().steps().last().unwrap().line().unwrap();
            if before.closes(drawn) > 0 {
                continue;
            }
            if before.free_lines().count() > ORACLE_LINES {
                is_all_checked &= take_all(before) == before;
                continue;
            }
            let remark = play.controller.trick_remark(EN).filter(|it| it.0 == seat).map(|it| it.1);
            let [beats_taking_all, beats_every_capture] = pays(before, drawn);
            let is_paying = beats_taking_all && remark.is_some();
            let means_it = play.controller.seats().occupant(seat) == Occupant::Computer
                && play.controller.setup().level > Level::Medium;
            assert!(remark.is_some() || !beats_every_capture, "missed: {before} {drawn}");
            assert!(remark.is_none() || is_paying || means_it, "false praise: {before} {drawn}");
            paying_sides.extend(is_paying.then(|| seat.side()));
            counts[usize::from(is_paying) + usize::from(is_paying && means_it)] +=
                usize::from(leaves_pairs(before, drawn));
            if let Some(remark) = remark {
                assert!(
                    std::mem::take(&mut play.said).contains(&remark),
                    "seed {seed}: not spoken"
                );
                check_claims(&play.controller, &remark);
            }
        }
        let has_paid =
            play.controller.game().decided().is_some_and(|it| paying_sides.contains(&it.side()));
        let link = play.controller.trick_link();
        assert!(link.is_some() == has_paid || !is_all_checked && !has_paid, "seed {seed}");
        if let Some(link) = link {
            let (at, game) = link.query.strip_prefix("at=").unwrap().split_once('&').unwrap();
            let (winner, position, line) =
                moment(SharedGame::read(game).unwrap().unwrap().game, at.parse().unwrap());
            assert_eq!(Some(winner.side()), play.controller.game().decided().map(Mover::side));
            assert!(
                position.free_lines().count() > ORACLE_LINES || pays(position, line)[0],
                "seed {seed}"
            );
            counts[3] += 1;
        }
    }
    // Declines that do not pay, a person's that do, the computer's that do, and endings with one.
    assert!(counts.iter().all(|&count| count >= 20), "{counts:?}");
}

fn moment(mut game: Game<Seat>, number: usize) -> (Seat, Position, Line) {
    let step = game.steps()[number - 1];
    while game.steps().len() >= number {
        game.undo();
    }
    (step.player, game.position(), step.line().unwrap())
}

/// Tries every line that the other side could draw once it has taken the boxes.
fn check_claims(controller: &Controller, remark: &str) {
    let (position, picture) = (controller.game().position(), controller.picture(EN));
    let rest = take_all(position);
    let left = position.open_boxes() - rest.open_boxes();
    assert!(remark.contains(&format!(" {left} boxes")) && !rest.is_finished(), "{remark}");
    assert_eq!(picture.offered.len(), left);
    assert!(picture.offered.iter().all(|&id| position.sides_drawn(id) == 3));
    let gives = |line| rest.open_boxes() - take_all(rest.with(line)).open_boxes();
    let is_forced = remark.contains("must open");
    assert!(!is_forced || rest.free_lines().all(|line| gives(line) >= 3), "{position}: {remark}");
    // No line that the player could choose is left out, so none is picked for them.
    let is_lit =
        |line| picture.chains.iter().flat_map(|it| it.boxes()).any(|id| id.sides().contains(&line));
    assert!(rest.free_lines().all(|line| is_lit(line) == is_forced));
    for (word, is_loop) in [("loop", true), ("long chain", false)] {
        assert_eq!(remark.contains(word), picture.chains.iter().any(|it| it.is_loop() == is_loop));
    }
}

#[test]
fn nothing_is_said_where_the_trick_is_not_true() {
    let computer = &mut Computer::new();
    for rules in [
        "extra=0&level=hard",
        "extra=0&mode=two",
        "dice=difference&mode=two",
        "mode=two&players=3",
        "mode=two&players=4&computers=2",
    ] {
        let mut declines = 0;
        for seed in 0..20 {
            let mut play = Match::new(computer, &format!("size=3x3&{rules}"), "", seed);
            while play.controller.game().turn().is_some() {
                let before = play.controller.game().position();
                play.advance();
                let drawn = play.controller.game().steps().last().unwrap().line();
                declines += usize::from(drawn.is_some_and(|it| leaves_pairs(before, it)));
                assert_eq!(
                    (play.remark(), play.controller.picture(EN).offered),
                    (None, vec![]),
                    "{rules}"
                );
            }
            assert!(play.controller.trick_link().is_none() && !play.said.contains("trick"));
        }
        assert!(declines > 0, "{rules}");
    }
}

#[test]
fn the_computer_pauses_says_so_and_is_brief_after_three_times() {
    let computer = &mut Computer::new();
    for (seen, text, pause) in [
        (2, "I’m leaving these 2 boxes for you. But then you must open a long chain…", 1_300),
        (3, "I’m leaving these 2 boxes for you.", 700),
    ] {
        let mut play = Match::new(computer, "size=3x2&level=hard&first=2", OPENED, 1);
        play.controller.set_tricks_seen(seen);
        play.tick();
        assert_eq!(play.remark().unwrap(), text);
        play.tick();
        assert_eq!((play.remark().unwrap().as_str(), play.pauses[1]), (text, pause));
        assert_eq!((play.said.matches(text).count(), play.controller.tricks_seen()), (1, 3));
        play.draw("C1C2");
        assert_eq!(play.remark().unwrap(), text);
        play.draw("A2A3");
        assert_eq!(play.remark(), None);
    }
}

#[test]
fn a_persons_trick_goes_with_undo_and_comes_back_after_a_reload() {
    let computer = &mut Computer::new();
    let mut play = Match::new(computer, "size=3x2", OPENED, 1);
    play.draw("B1B2 D1D2");
    let text = "That’s the trick! You leave 2 boxes. Whoever takes them must open a long chain.";
    assert_eq!(play.remark().unwrap(), text);
    let saved = play.controller.saved().text();
    play.send(Event::Undo);
    assert_eq!(play.remark(), None);
    play.send(Event::Load(Box::new(restored(&saved).unwrap())));
    assert_eq!(play.remark().unwrap(), text);
}

#[test]
fn switched_off_it_is_silent_but_the_ending_still_offers_it() {
    let computer = &mut Computer::new();
    let mut play = Match::new(computer, "size=3x2&mode=two&trick=0", OPENED, 1);
    play.draw("B1B2 D1D2");
    assert_eq!((play.remark(), play.said.contains("trick")), (None, false));
    play.draw("C1C2 A2A3 B2B3 C2C3 D2D3");
    assert!(play.controller.trick_link().unwrap().query.starts_with("at=12&"));
}

#[test]
fn a_game_by_link_asks_the_worker_nothing_and_says_nothing() {
    let lines: Vec<Line> = OPENED.split(' ').map(line).collect();
    let mut table = Table::around(
        Controller::new(setup("mode=away&size=3x2"), &mut || 7).after_lines(&lines).unwrap(),
    );
    table.controller.watch_tricks();
    table.draw("B1B2 D1D2");
    assert_eq!(table.score(), [1, 0]);
    assert_eq!((table.question, table.controller.trick_remark(EN)), (None, None));
}
