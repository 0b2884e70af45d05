//! Proves the keys of the packs. The oracle tries every line, and shares no code with the engine's
//! search or with the way in which the keys are worked out.

use std::collections::HashMap;

use drawing::Cue;
use engine::{Line, Operation, Position};
use locales::Language;

use super::{
    Lesson, Slideshow, Version,
    ending::{Decline, run, smallest_gift},
    exercise::Exercise,
    plan::Plan,
    slides,
};
use crate::figure::position;

/// The best margin that the side to move can force over the open boxes.
#[derive(Default)]
struct Oracle(HashMap<Vec<Line>, i32>);

impl Oracle {
    fn value(&mut self, position: Position) -> i32 {
        let free: Vec<Line> = position.free_lines().collect();
        if let Some(&value) = self.0.get(&free) {
            return value;
        }
        let value = free.iter().map(|&line| self.after(position, line)).max().unwrap_or(0);
        self.0.insert(free, value);
        value
    }

    /// The same once the side to move has chosen this line.
    fn after(&mut self, position: Position, line: Line) -> i32 {
        let next = position.with(line);
        match (position.open_boxes() - next.open_boxes()) as i32 {
            0 => -self.value(next),
            won => won + self.value(next),
        }
    }
}

fn positions(exercise: Exercise) -> Vec<Position> {
    let tasks = Version::BOTH.into_iter().flat_map(|version| exercise.tasks(version));
    tasks.chain([exercise.example_position()]).collect()
}

fn dashes(exercise: Exercise, position: Position) -> Vec<Line> {
    let cues = exercise.key(position, Language::English).figure.picture.cues;
    cues.into_iter().filter(|it| it.1 == Cue::Hint).map(|it| it.0).collect()
}

fn most_sides(position: Position) -> usize {
    position.size().boxes().map(|id| position.sides_drawn(id)).max().unwrap()
}

fn margin([you, other]: [usize; 2]) -> i32 {
    you as i32 - other as i32
}

#[test]
fn exactly_the_dashed_lines_close_a_box_or_are_safe() {
    for (exercise, sides) in [(Exercise::CloseBox, 4), (Exercise::SafeLine, 2)] {
        for position in positions(exercise) {
            let right = position.free_lines().filter(|&it| most_sides(position.with(it)) == sides);
            let right: Vec<Line> = right.collect();
            assert_eq!(dashes(exercise, position), right, "{position}");
            assert!(right.len() == 1 || exercise == Exercise::SafeLine && !right.is_empty());
        }
    }
}

#[test]
fn the_lines_of_a_full_board_are_counted() {
    for position in positions(Exercise::CountLines) {
        let (across, down) = (position.size().width(), position.size().height());
        let count = across * (down + 1) + down * (across + 1);
        assert_eq!(
            Exercise::CountLines.key(position, Language::English).words,
            format!("{count} lines")
        );
    }
}

#[test]
fn a_chain_is_as_long_as_the_longest_turn() {
    fn longest(position: Position) -> usize {
        let takes = position.free_lines().map(|line| position.with(line));
        let won = |next: Position| position.open_boxes() - next.open_boxes();
        takes.filter(|&next| won(next) > 0).map(|it| won(it) + longest(it)).max().unwrap_or(0)
    }
    for position in positions(Exercise::CountChain).into_iter().chain([position(slides::OPENED)]) {
        assert_eq!(run(position).len(), longest(position), "{position}");
        assert!((2..position.open_boxes()).contains(&longest(position)), "{position}");
    }
}

#[test]
fn every_best_line_opens_the_smallest_chain() {
    for position in positions(Exercise::SmallerGift).into_iter().chain([position(slides::GIFT)]) {
        let (mut oracle, gift) = (Oracle::default(), smallest_gift(position));
        let best = oracle.value(position);
        assert_eq!((most_sides(position), position.safe_lines().count()), (2, 0), "{position}");
        for line in position.free_lines().filter(|&line| oracle.after(position, line) == best) {
            assert!(gift.iter().any(|id| id.sides().contains(&line)), "{line} in {position}");
        }
    }
}

#[test]
fn leaving_two_is_the_one_best_turn_and_both_scores_are_those_of_best_play() {
    for start in positions(Exercise::LeaveTwo) {
        let (mut oracle, decline) = (Oracle::default(), Decline::of(start));
        assert_eq!(oracle.value(start), margin(decline.score), "{start}");
        assert_eq!(decline.score.iter().sum::<usize>(), start.open_boxes());
        assert_eq!(dashes(Exercise::LeaveTwo, start), decline.lines);
        let mut position = start;
        for &line in &decline.lines {
            let best = oracle.value(position);
            let right = position.free_lines().filter(|&it| oracle.after(position, it) == best);
            assert_eq!(Vec::from_iter(right), [line], "{start}");
            position = position.with(line);
        }
        let all_taken = run(start).into_iter().fold(start, |position, it| position.with(it.1));
        let greedy = run(start).len() as i32 + oracle.value(all_taken);
        assert_eq!(greedy, margin(decline.greedy_score), "{start}");
        assert!(greedy <= 0 && margin(decline.score) > 0, "{start}");
    }
}

#[test]
fn a_plan_takes_45_minutes_and_asks_each_pictures_question_once_in_order() {
    for lesson in Lesson::ALL {
        let steps = Plan::of(lesson, Language::English).steps;
        assert_eq!(steps.iter().map(|step| step.minutes).sum::<usize>(), 45);
        let asked: Vec<usize> = steps.into_iter().flat_map(|step| step.slides).collect();
        let tables = |list: &str| Operation::Tables(list.parse().unwrap());
        for dice in [Operation::Difference, Operation::TenSidedSum, tables("2"), tables("12")] {
            let count = Slideshow { dice, ..Slideshow::of(lesson) }.slides(Language::English).len();
            assert_eq!(asked, Vec::from_iter(0..count));
        }
    }
}
