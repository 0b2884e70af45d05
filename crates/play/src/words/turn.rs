//! What was played, and how the game stands.

use engine::{Action, Game, Mover, Operation, Roll, Seat, Seating, Step};
use locales::{Language, message};

use super::Arithmetic;
use crate::{Occupant, Seats, Who};

/// A longer run of captures is summarised: nobody can hold more lines in their head.
const LONGEST_LISTED_RUN: usize = 4;

type BySeat = [fn(Language) -> &'static str; 4];
const UNNAMED_TURN: BySeat =
    [Language::seat_1_turn, Language::seat_2_turn, Language::seat_3_turn, Language::seat_4_turn];
const UNNAMED_WINS: BySeat =
    [Language::seat_1_wins, Language::seat_2_wins, Language::seat_3_wins, Language::seat_4_wins];

/// A roll as a sum to do: `3 + 4`, `3 × 4`, `4 − 3`.
pub fn sum(roll: Roll, operation: Operation) -> String {
    let [first, second] = terms(roll, operation);
    format!("{first} {} {second}", operation.sign())
}

/// The faces in the order in which they are reckoned with: in a difference, the larger first.
pub fn terms(roll: Roll, operation: Operation) -> [u8; 2] {
    match roll.faces() {
        [first, second] if operation.sign() == '−' && first < second => [second, first],
        faces => faces,
    }
}

/// Tells steps of one player's turn. `arithmetic` applies to a roll that still waits for its line.
pub fn steps(
    lang: Language,
    seats: &Seats,
    game: &Game<Seat>,
    arithmetic: Arithmetic,
    steps: &[Step<Seat>],
) -> String {
    let Some(first) = steps.first() else { return String::new() };
    let announcer = Announcer { lang, who: seats.subject(lang, first.player).name() };
    let run_end = steps.iter().rposition(|step| step.boxes > 0).map_or(0, |last| last + 1);
    let captures = steps.iter().filter(|step| step.boxes > 0).count();
    let operation = game.numbers().map(|numbers| numbers.operation());
    // With dice a short run is told roll by roll.
    let told_together =
        if operation.is_none() || captures > LONGEST_LISTED_RUN { run_end } else { 0 };
    let (run, rest) = steps.split_at(told_together);
    let mut sentences: Vec<String> = announcer.run(run).into_iter().collect();
    for (index, step) in rest.iter().enumerate() {
        sentences.extend(match (step.action, operation) {
            (Action::Roll(roll), Some(operation)) => {
                let is_hidden = arithmetic == Arithmetic::Hidden && index + 1 == rest.len();
                Some(announcer.roll(roll, operation, is_hidden))
            }
            (Action::Draw(line), None) if !run.is_empty() => {
                Some(announcer.then_line(super::line(line)))
            }
            (Action::Draw(line), _) if step.boxes == 0 => Some(announcer.line(super::line(line))),
            (Action::Draw(_), _) => announcer.run(&[*step]),
            _ => Some(announcer.pass()),
        });
    }
    sentences.join(" ")
}

/// Speaks of `who`, or to "you" when there is none.
struct Announcer {
    lang: Language,
    who: Option<String>,
}

impl Announcer {
    fn line(&self, line: String) -> String {
        match &self.who {
            None => self.lang.you_draw(line),
            Some(who) => message!(self.lang.they_draw(line, who)),
        }
    }

    fn then_line(&self, line: String) -> String {
        match self.who {
            None => self.lang.you_then_draw(line),
            Some(_) => self.lang.they_then_draw(line),
        }
    }

    fn run(&self, steps: &[Step<Seat>]) -> Option<String> {
        let lines: Vec<String> = steps.iter().filter_map(Step::line).map(super::line).collect();
        let (first, last) = (lines.first()?, lines.last()?);
        let lines = if lines.len() > LONGEST_LISTED_RUN {
            message!(self.lang.run_of_lines(count = lines.len(), first, last))
        } else {
            self.lang.list(&lines)
        };
        let boxes = steps.iter().map(|step| step.boxes).sum();
        Some(match &self.who {
            None => message!(self.lang.you_take(boxes, lines)),
            Some(who) => message!(self.lang.they_take(boxes, lines, who)),
        })
    }

    fn roll(&self, roll: Roll, operation: Operation, is_hidden: bool) -> String {
        let (lang, [first, second]) = (self.lang, terms(roll, operation));
        let sum = match operation.sign() {
            '+' => message!(lang.spoken_sum(first, second)),
            '×' => message!(lang.spoken_product(first, second)),
            _ => message!(lang.spoken_difference(first, second)),
        };
        let sum = if is_hidden {
            sum
        } else {
            message!(lang.spoken_result(result = roll.result(operation), sum))
        };
        match &self.who {
            None => lang.you_roll(sum),
            Some(who) => message!(lang.they_roll(sum, who)),
        }
    }

    fn pass(&self) -> String {
        match &self.who {
            None => self.lang.you_pass().to_owned(),
            Some(who) => self.lang.they_pass(who),
        }
    }
}

/// Every turn with all its lines, since a list that is read at leisure needs no summary.
pub fn move_list(
    lang: Language,
    seats: &Seats,
    game: &Game<Seat>,
    arithmetic: Arithmetic,
) -> Vec<String> {
    let tell = |turn: &[Step<Seat>]| {
        let parts = turn.split_inclusive(|step| step.line().is_some());
        parts.map(|part| steps(lang, seats, game, arithmetic, part)).collect::<Vec<_>>().join(" ")
    };
    game.turns().map(tell).collect()
}

/// The latest turn that is over, or else the one in progress.
pub fn last_turn(
    lang: Language,
    seats: &Seats,
    game: &Game<Seat>,
    arithmetic: Arithmetic,
) -> String {
    let finished =
        game.turns().rev().find(|turn| turn.first().map(|step| step.player) != game.turn());
    match finished.or_else(|| game.turns().next_back()) {
        Some(turn) => steps(lang, seats, game, arithmetic, turn),
        None => lang.no_moves_yet().to_owned(),
    }
}

pub fn score(lang: Language, seats: &Seats, game: &Game<Seat>) -> String {
    lang.score(by_side(lang, seats, &|side| game.score(side)))
}

/// A number for each side, such as its score, with whose it is.
pub fn by_side(lang: Language, seats: &Seats, number: &dyn Fn(Seat) -> usize) -> String {
    if let Some(seat) = seats.you() {
        let (you, other) = (number(seat), number(seat.next()));
        return match seats.is_the_computer(seat.next()) {
            true => message!(lang.you_and_computer(you, computer = other)),
            false => message!(lang.you_and_friend(you, friend = other)),
        };
    }
    let entry = |side: Seat| {
        Some(message!(
            lang.side_number(name = seats.side(lang, side).name()?, number = number(side))
        ))
    };
    seats.seating.sides().filter_map(entry).collect::<Vec<_>>().join(", ")
}

/// Whose turn it is, or else the result, without a full stop.
pub fn status(lang: Language, seats: &Seats, game: &Game<Seat>) -> String {
    let is_far_away = |seat| seats.occupant(seat) == Occupant::FarAway;
    match (game.turn(), game.decided()) {
        (Some(seat), _) => match seats.who(lang, seat) {
            Who::You => lang.turn_yours().to_owned(),
            _ if seats.is_the_computer(seat) => lang.turn_computers().to_owned(),
            _ if is_far_away(seat) => lang.turn_far_away().to_owned(),
            _ if seats.is_unnamed(seat) => UNNAMED_TURN[seat.index()](lang).to_owned(),
            Who::Named(name) => lang.turn_players(name),
        },
        (None, Some(seat)) => match seats.side(lang, seat) {
            Who::You => lang.result_yours().to_owned(),
            Who::Named(names) if seats.seating == Seating::Teams => lang.result_team(names),
            _ if seats.is_the_computer(seat) => lang.result_computers().to_owned(),
            _ if is_far_away(seat) => lang.result_far_away().to_owned(),
            _ if seats.is_unnamed(seat) => UNNAMED_WINS[seat.index()](lang).to_owned(),
            Who::Named(name) => lang.result_players(name),
        },
        (None, None) if game.seating().sides().count() > 2 => {
            let best = game.seating().sides().map(|side| game.score(side)).max();
            let leaders = game.seating().sides().filter(|&side| Some(game.score(side)) == best);
            let names: Vec<String> = leaders.filter_map(|it| seats.side(lang, it).name()).collect();
            lang.result_shared(lang.list(&names))
        }
        (None, None) => lang.result_draw().to_owned(),
    }
}

/// That a game in progress is decided, if it is.
pub fn decided(lang: Language, seats: &Seats, game: &Game<Seat>) -> Option<String> {
    let leader = game.turn().and(game.decided())?;
    Some(match seats.side(lang, leader) {
        Who::You => lang.decided_yours().to_owned(),
        Who::Named(name) if seats.seating != Seating::Two => lang.decided_lead(name),
        _ if seats.is_the_computer(leader) => lang.decided_computers().to_owned(),
        Who::Named(name) => lang.decided_players(name),
    })
}
