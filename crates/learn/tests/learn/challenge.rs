use engine::{Computer, Game, Line, Player, Rules};
use learn::{
    Tone,
    trick::{Challenge, Endgame, Press, Round, idle_show},
};
use locales::Language::English;
use play::{Controller, Effect, Event, Reply, Seats, Setup, SharedGame};

use crate::support::{Oracle, after, ends_with, line, reply};

pub fn no_game() -> (SharedGame, Seats) {
    (Controller::new(Setup::default(), &mut || 0).shared(), Seats::against_computer())
}

struct Page<'a> {
    challenge: Challenge,
    computer: &'a mut Computer,
    said: String,
}

impl<'a> Page<'a> {
    fn open(computer: &'a mut Computer, query: &str) -> Self {
        let challenge = Challenge::open(English, query, no_game(), 0).unwrap();
        let mut page = Self { challenge, computer, said: String::new() };
        page.press(&Press::Game(Event::Show(Some(English))));
        page
    }

    fn press(&mut self, press: &Press) {
        for effect in self.challenge.press(English, press) {
            if let Effect::Say(text) = &effect {
                self.said += text;
            }
            reply(self.computer, &effect).into_iter().for_each(|it| self.press(&Press::Game(it)));
        }
    }

    fn accept(&mut self) {
        self.press(&self.challenge.comment(English).offer.unwrap().2);
    }

    fn game(&self) -> Game {
        self.challenge.controller().game().seen_by(Player::One.into())
    }

    fn draw(&mut self, line: Line) {
        self.press(&Press::Game(Event::Draw(line)));
    }

    fn finish(&mut self, choose: impl Fn(&Game) -> Line) {
        while self.game().turn().is_some() {
            self.draw(choose(&self.game()));
        }
    }

    fn captions(&self) -> Vec<Vec<String>> {
        let ways = self.challenge.ways(English).into_iter();
        ways.map(|way| way.panels.into_iter().map(|it| it.caption).collect()).collect()
    }
}

fn endgames() -> impl Iterator<Item = Endgame> {
    Round::ALL.into_iter().flat_map(Endgame::all_of)
}

fn yours(oracle: &Oracle, game: &Game) -> usize {
    ends_with(game, Player::One, oracle.value(game.position()))
}

#[test]
fn each_endgame_is_won_by_its_idea_and_by_nothing_else() {
    let mut boards = Vec::new();
    for endgame in endgames() {
        let mut game = endgame.game().seen_by(Player::One.into());
        assert!(!boards.contains(&game.position()), "{endgame:?} is there twice");
        boards.push(game.position());
        assert_eq!((game.turn(), game.position().open_boxes()), (Some(Player::One), 9));
        let (oracle, turn) =
            (Oracle::new(game.position(), Rules::default()), endgame.winning_turn());
        for &key in &turn {
            let position = game.position();
            let wins: Vec<Line> = position
                .free_lines()
                .filter(|&it| yours(&oracle, &after(&game, it)) >= 5)
                .collect();
            match endgame.round {
                // Either side of the single box gives it away.
                Round::Sacrifice => {
                    assert!(wins.contains(&key) && position.safe_lines().count() == 1);
                    let gives_one =
                        |&it: &Line| analysis::boxes_on_offer(position.with(it)).len() == 1;
                    assert!(wins.iter().all(gives_one), "{endgame:?}");
                }
                // Where the choice is made, every capture loses.
                _ if position.closes(key) == 0 => assert_eq!(wins, [key], "{endgame:?}"),
                _ => assert!(wins.contains(&key), "{endgame:?}"),
            }
            game = after(&game, key);
        }
        let left = analysis::boxes_on_offer(game.position()).len();
        assert_eq!(left, [2, 4, 1][endgame.round.number() - 1]);
    }
}

#[test]
fn a_visitor_tries_loses_sees_why_tries_again_and_wins() {
    let computer = &mut Computer::new();
    for endgame in endgames() {
        let oracle = Oracle::new(endgame.game().position(), Rules::default());
        let mut page = Page::open(computer, &endgame.link().query);
        page.press(&Press::Game(Event::Hint));
        assert_eq!(page.challenge.picture(English).cues, endgame.picture(English).cues);
        assert!(
            ["leave", "give", "trick"].iter().all(|word| !page.said.to_lowercase().contains(word))
        );
        page.finish(|game| engine::quick_line(game, 1).unwrap());
        assert_eq!(
            (page.challenge.comment(English).tone, page.challenge.is_done()),
            (Tone::Bad, false)
        );

        page.accept();
        assert_eq!(page.challenge.link(), endgame.answer_link());
        for (way, is_trick) in page.challenge.ways(English).iter().zip([false, true]) {
            let [choice, opening, end] = &way.panels[..] else { panic!("{endgame:?}: {way:?}") };
            let [chosen, last] = [choice, end].map(|panel| panel.frames.last().unwrap());
            // After the trick it is the computer's move, and after a capture yours.
            let margin = oracle.value(chosen.picture.position)
                * if is_trick || chosen.score[0] == 0 { -1 } else { 1 };
            assert_eq!(
                last.score[0] as i32 - last.score[1] as i32,
                chosen.score[0] as i32 + margin
            );
            assert_eq!((way.is_better, last.score[0] >= 5), (is_trick, is_trick));
            let opener = if is_trick { "The computer" } else { "You" };
            assert!(
                opening.caption.starts_with(&format!("{opener} must open a long chain.")),
                "{endgame:?}"
            );
            assert!(way.panels.iter().all(|panel| page.said.contains(&panel.caption)));
        }

        page.accept();
        assert_eq!(page.challenge.comment(English).text, endgame.round.answer(English));
        page.finish(|game| {
            game.legal_lines().max_by_key(|&it| yours(&oracle, &after(game, it))).unwrap()
        });
        let comment = page.challenge.comment(English);
        assert!(page.challenge.is_done() && comment.text.starts_with("You win"), "{comment:?}");
        let next = endgame.next().map_or(links::Page::Why.into(), Endgame::link);
        assert_eq!(comment.offer.unwrap().2, Press::Go(next));
    }
}

const DECLINED: &str = "size=3x2&first=2&moves=A1B1,B1C1,C1D1,A2B2,B2C2,C2D2,A3B3,B3C3,C3D3,A1A2,B1B2,D1D2,C1C2,A2A3,B2B3,C2C3,D2D3";

#[test]
fn a_games_trick_is_shown_both_ways_and_then_the_sides_swap() {
    let computer = &mut Computer::new();
    let mut page = Page::open(computer, &format!("at=12&{DECLINED}"));
    let captions = page.captions();
    assert_eq!(
        captions[0][1..],
        ["The computer must open a long chain. To open it is to give it away!", "It’s a tie 3–3."]
    );
    assert_eq!(
        captions[1][1..],
        ["You must open a long chain. To open it is to give it away!", "The computer wins 4–2."]
    );
    assert!(page.challenge.comment(English).text.ends_with("ends with 1 box more!"));
    page.accept();
    ["B1B2", "C1C2", "D1D2", "A2A3"].into_iter().for_each(|it| page.draw(line(it)));
    assert_eq!(page.challenge.comment(English).tone, Tone::Bad);
    page.accept();
    ["B1B2", "D1D2"].into_iter().for_each(|it| page.draw(line(it)));
    assert!(page.challenge.is_done() && page.said.contains("That’s the trick! You leave 2 boxes."));

    let (link, comment, game) =
        (page.challenge.link(), page.challenge.comment(English), page.game());
    let reloaded = Page::open(computer, &link.query);
    assert_eq!((reloaded.challenge.comment(English), reloaded.game()), (comment, game));
}

#[test]
fn a_link_without_a_trick_says_so_and_unreadable_parts_are_named() {
    let unfinished = DECLINED.replace(",D2D3", "");
    let refused = [
        "at=12".into(),
        format!("at=12&{unfinished}"),
        format!("at=12&extra=0&{DECLINED}"),
        DECLINED.into(),
    ];
    let wrong_lines = (0..20).filter(|&at| at != 12).map(|at| format!("at={at}&{DECLINED}"));
    for query in refused.into_iter().chain(wrong_lines) {
        assert!(Challenge::open(English, &query, no_game(), 0).is_err(), "{query}");
    }
    let opened =
        Challenge::open(English, "round=4&variant=0&view=x&played=A1B1", no_game(), 8).unwrap();
    assert_eq!(opened.link(), Endgame::new(Round::Chain, 0).link());
    assert!(
        ["round=4", "variant=0", "view=x", "played="]
            .iter()
            .all(|it| opened.complaint(English).contains(it))
    );
}

#[test]
fn a_worker_that_fails_is_reported_and_can_be_asked_again() {
    let mut challenge = Challenge::open(English, "view=answer", no_game(), 0).unwrap();
    let mut due = challenge.press(English, &Press::Game(Event::Show(Some(English))));
    while let Some(effect) = due.pop() {
        if let Effect::Ask(ticket, _) = effect {
            due.extend(
                challenge.press(English, &Press::Game(Event::Reply(Reply::Answer(ticket, None)))),
            );
        }
    }
    assert_eq!(challenge.comment(English).text, English.study_failed());
    let mut page = Page { challenge, computer: &mut Computer::new(), said: String::new() };
    page.accept();
    assert_eq!(page.captions()[1][2], "You win 7–2.");
}

#[test]
fn the_idle_show_loses_and_asks_and_never_leaves_a_box() {
    for variant in 0..Endgame::VARIANTS {
        let slides = idle_show(English, variant);
        let [.., end, question] = &slides[..] else { panic!("too few slides") };
        assert!(end.caption.starts_with("The computer wins") && question.caption.ends_with('?'));
        assert_eq!(question.picture.position, slides[0].picture.position);
        for slide in &slides[..slides.len() - 3] {
            let position = slide.picture.position;
            assert!(position.free_lines().all(|it| position.closes(it) < 2));
        }
    }
}
