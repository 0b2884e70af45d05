//! What was played, and how the game stands.

use drawing::turns;
use engine::{Action, Game, Operation, Player, Roll, Step};
use locales::Language;

use super::Arithmetic;
use crate::Sides;

/// A longer run of captures is summarised: nobody can hold more lines in their head.
const LONGEST_LISTED_RUN: usize = 4;

/// A roll as a sum to do: `3 + 4`, `3 × 4`.
pub fn sum(roll: Roll, operation: Operation) -> String {
    let [first, second] = roll.faces();
    format!("{first} {} {second}", if operation == Operation::Sum { '+' } else { '×' })
}

/// Tells steps of one player's turn. `arithmetic` applies to a roll that still waits for its line.
pub fn steps(
    lang: Language,
    sides: &Sides,
    game: &Game,
    arithmetic: Arithmetic,
    steps: &[Step],
) -> String {
    let Some(first) = steps.first() else { return String::new() };
    let who = (!sides.is_you(first.player)).then(|| sides.subject(lang, first.player));
    let teller = Teller { lang, who };
    let run_end = steps.iter().rposition(|step| step.boxes > 0).map_or(0, |last| last + 1);
    let captures = steps.iter().filter(|step| step.boxes > 0).count();
    let operation = game.numbers().map(|numbers| numbers.operation());
    // With dice a short run is told roll by roll.
    let told_together =
        if operation.is_none() || captures > LONGEST_LISTED_RUN { run_end } else { 0 };
    let (run, rest) = steps.split_at(told_together);
    let mut sentences: Vec<String> = teller.run(run).into_iter().collect();
    for (index, step) in rest.iter().enumerate() {
        sentences.extend(match (step.action, operation) {
            (Action::Roll(roll), Some(operation)) => {
                let is_hidden = arithmetic == Arithmetic::Hidden && index + 1 == rest.len();
                Some(teller.roll(roll, operation, is_hidden))
            }
            (Action::Draw(line), None) if !run.is_empty() => {
                Some(teller.then_line(super::line(line)))
            }
            (Action::Draw(line), _) if step.boxes == 0 => Some(teller.line(super::line(line))),
            (Action::Draw(_), _) => teller.run(&[*step]),
            _ => Some(teller.pass()),
        });
    }
    sentences.join(" ")
}

/// Speaks of `who`, or to "you" when there is none.
struct Teller {
    lang: Language,
    who: Option<String>,
}

impl Teller {
    fn line(&self, line: String) -> String {
        match &self.who {
            None => self.lang.you_draw(line),
            Some(who) => self.lang.they_draw(line, who),
        }
    }

    fn then_line(&self, line: String) -> String {
        match self.who {
            None => self.lang.you_then_draw(line),
            Some(_) => self.lang.they_then_draw(line),
        }
    }

    fn run(&self, steps: &[Step]) -> Option<String> {
        let lines: Vec<String> = steps.iter().filter_map(Step::line).map(super::line).collect();
        let (first, last) = (lines.first()?, lines.last()?);
        let lines = if lines.len() > LONGEST_LISTED_RUN {
            self.lang.run_of_lines(lines.len(), first, last)
        } else {
            self.lang.list(&lines)
        };
        let boxes = steps.iter().map(|step| step.boxes).sum();
        Some(match &self.who {
            None => self.lang.you_take(boxes, lines),
            Some(who) => self.lang.they_take(boxes, lines, who),
        })
    }

    fn roll(&self, roll: Roll, operation: Operation, is_hidden: bool) -> String {
        let (lang, [first, second]) = (self.lang, roll.faces());
        let sum = match operation {
            Operation::Sum => lang.spoken_sum(first, second),
            _ => lang.spoken_product(first, second),
        };
        let sum = if is_hidden { sum } else { lang.spoken_result(roll.result(operation), sum) };
        match &self.who {
            None => lang.you_roll(sum),
            Some(who) => lang.they_roll(sum, who),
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
    sides: &Sides,
    game: &Game,
    arithmetic: Arithmetic,
) -> Vec<String> {
    let tell = |turn: &[Step]| {
        let parts = turn.split_inclusive(|step| step.line().is_some());
        parts.map(|part| steps(lang, sides, game, arithmetic, part)).collect::<Vec<_>>().join(" ")
    };
    turns(game.steps()).map(tell).collect()
}

/// The latest turn that is over, or else the one in progress.
pub fn last_turn(lang: Language, sides: &Sides, game: &Game, arithmetic: Arithmetic) -> String {
    let finished =
        turns(game.steps()).rev().find(|turn| turn.first().map(|step| step.player) != game.turn());
    match finished.or_else(|| turns(game.steps()).next_back()) {
        Some(turn) => steps(lang, sides, game, arithmetic, turn),
        None => lang.no_moves_yet().to_owned(),
    }
}

pub fn score(lang: Language, sides: &Sides, game: &Game) -> String {
    let [one, two] = Player::BOTH.map(|player| game.score(player));
    if *sides == Sides::YouAndComputer {
        return lang.score_against_computer(two, one);
    }
    let [first, second] = Player::BOTH.map(|player| sides.label(lang, player));
    lang.score_of_two(first, one, second, two)
}

/// Whose turn it is, without a full stop; `None` at the end.
pub fn whose_turn(lang: Language, sides: &Sides, game: &Game) -> Option<String> {
    Some(match game.turn()? {
        player if sides.is_you(player) => lang.turn_yours().to_owned(),
        player if sides.is_computer(player) => lang.turn_computers().to_owned(),
        player => lang.turn_players(sides.label(lang, player)),
    })
}

/// That a game in progress is decided, if it is.
pub fn decided(lang: Language, sides: &Sides, game: &Game) -> Option<String> {
    let leader = game.turn().and(game.decided())?;
    Some(match sides {
        Sides::Two(_) => lang.decided_players(sides.label(lang, leader)),
        _ if sides.is_you(leader) => lang.decided_yours().to_owned(),
        _ => lang.decided_computers().to_owned(),
    })
}

/// Who has won a finished game, without a full stop.
pub fn result(lang: Language, sides: &Sides, game: &Game) -> String {
    match game.decided() {
        None => lang.result_draw().to_owned(),
        Some(player) if sides.is_you(player) => lang.result_yours().to_owned(),
        Some(player) if sides.is_computer(player) => lang.result_computers().to_owned(),
        Some(player) => lang.result_players(sides.label(lang, player)),
    }
}
