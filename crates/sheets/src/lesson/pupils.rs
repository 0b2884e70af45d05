//! The sheet that each pair gets.

use drawing::Picture;
use engine::{Position, Rules, Seating, Size};
use locales::{Language, message};

use super::{Lesson, Version, exercise::Exercise};
use crate::{
    GridCount, Job, Orientation, Sheet, boards, dice, figure::Figure, investigation, paper::MM,
    text,
};

/// Under each part of a page.
const GAP: i32 = 5 * MM;
/// Between two tasks. It is more than a box, so that their boards cannot be taken for one.
const TASKS_APART: i32 = 18 * MM;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// A worked example, and three tasks like it.
    Tasks(Exercise),
    /// Two grids on which to try the trick.
    Play,
    /// The question that ends the sheet.
    Question,
}

enum Side {
    Boards,
    Investigation,
    Parts(&'static [Part]),
}

/// The sides of a pair's sheet. Large print may need two sheets, but never half of one.
fn sides(job: &Job) -> &'static [Side] {
    use {Exercise::*, Part::*, Side::*};
    match (job.lesson, job.large) {
        (Lesson::Game, false) => {
            &[Boards, Parts(&[Tasks(CloseBox), Tasks(SafeLine), Tasks(CountLines), Question])]
        }
        (Lesson::Game, true) => &[
            Boards,
            Boards,
            Parts(&[Tasks(CloseBox), Tasks(SafeLine)]),
            Parts(&[Tasks(CountLines), Question]),
        ],
        (Lesson::Arithmetic, _) => &[Boards, Investigation],
        (Lesson::Chains, false) => &[
            Parts(&[Tasks(CountChain), Tasks(SmallerGift)]),
            Parts(&[Tasks(LeaveTwo), Play, Question]),
        ],
        (Lesson::Chains, true) => &[
            Parts(&[Tasks(CountChain)]),
            Parts(&[Tasks(SmallerGift)]),
            Parts(&[Tasks(LeaveTwo)]),
            Parts(&[Play, Question]),
        ],
    }
}

pub fn side_count(job: &Job) -> usize {
    sides(job).len()
}

/// The lesson's parts, each with the number that the sheet gives it.
fn parts(job: &Job) -> impl Iterator<Item = (Part, usize)> {
    let of_side = |side: &Side| if let Side::Parts(parts) = *side { parts } else { &[] };
    sides(job).iter().flat_map(of_side).copied().zip(1..)
}

pub fn exercises(job: &Job) -> impl Iterator<Item = (Exercise, usize)> {
    parts(job).filter_map(|(part, number)| match part {
        Part::Tasks(exercise) => Some((exercise, number)),
        _ => None,
    })
}

/// The last question of lesson 1 or 3, with its number and its answer.
pub fn last_question(job: &Job, version: Version, lang: Language) -> (usize, [String; 2]) {
    let texts = match (job.lesson, version) {
        (Lesson::Chains, Version::Easier) => {
            [lang.pack_why_leave(), lang.pack_why_leave_answer()].map(str::to_owned)
        }
        (Lesson::Chains, Version::Harder) => {
            [lang.pack_when_take(), lang.pack_when_take_answer()].map(str::to_owned)
        }
        (_, Version::Easier) => lines_of_square(4, lang),
        (_, Version::Harder) => lines_of_square(5, lang),
    };
    (parts(job).count(), texts)
}

/// The question how many lines a square board has, and its answer.
pub fn lines_of_square(side: u8, lang: Language) -> [String; 2] {
    let size = Size::new(side, side).unwrap_or_default();
    let (rows, all) = (side + 1, size.line_count());
    let answer =
        message!(lang.pack_lines_answer(all = lang.lines(all), half = all / 2, rows, side));
    [lang.pack_lines_question(side.into()), answer]
}

/// One side of one pair's sheet. The versions take turns, pair by pair.
pub fn sheet(job: &Job, pair: usize, side: usize, lang: Language) -> Sheet {
    let version = Version::BOTH[pair % 2];
    let plain = Job { large: job.large, sideways: false, ..Job::new(job.seed) };
    let mut sheet = match sides(job)[side] {
        Side::Boards => {
            let dice = job.uses_dice().then(|| job.operation());
            let boards = Job {
                size: Size::new(3, 3).unwrap_or_default(),
                // With the border drawn, a game takes half as many rolls.
                rules: Rules::default().with_border(dice.is_some()),
                dice,
                grids: if job.large || dice.is_some() { GridCount::FOUR } else { GridCount::SIX },
                with_names: side == 0,
                ..plain
            };
            boards::sheet(&boards, pair, lang)
        }
        Side::Investigation => {
            let operation = dice::ordinary(job.operation());
            let title = investigation::title(operation, lang);
            let mut sheet = Sheet::new(&plain, title, lang, Orientation::Portrait);
            investigation::draw(&mut sheet, operation, investigation::of_pack(version), false);
            sheet
        }
        Side::Parts(parts) => {
            let title = match job.lesson {
                Lesson::Chains => lang.pack_chains_title(),
                _ => lang.pack_lines_title(),
            };
            let mut sheet = Sheet::new(&plain, title, lang, Orientation::Portrait);
            if side == 0 {
                sheet.players(Seating::Two);
            }
            fill(sheet, job, parts, version)
        }
    };
    sheet.mark(version.dots());
    sheet
}

/// The pictures share the room that the words leave, so the page is first tried without them.
fn fill(start: Sheet, job: &Job, shown: &[Part], version: Version) -> Sheet {
    // Large print has room to put the three tasks in two rows, unless two kinds share the page.
    let kinds = shown.iter().filter(|part| matches!(part, Part::Tasks(_))).count();
    let (table, most) = if job.large && kinds < 2 { ([2, 2], 80 * MM) } else { ([3, 1], 30 * MM) };
    let with_shares_of = |share: i32| {
        let mut sheet = start.clone();
        for (part, number) in parts(job).filter(|(part, _)| shown.contains(part)) {
            match part {
                Part::Tasks(exercise) => {
                    tasks(&mut sheet, exercise, number, version, table, 2 * share)
                }
                Part::Play => play(&mut sheet, number, 3 * share),
                Part::Question => question(&mut sheet, job, version),
            }
        }
        sheet
    };
    let shares = shown.iter().map(|part| match part {
        Part::Tasks(_) => 2,
        Part::Play => 3,
        Part::Question => 0,
    });
    let share = with_shares_of(0).free.height / shares.sum::<i32>().max(1);
    with_shares_of(share.min(most))
}

fn tasks(
    sheet: &mut Sheet,
    exercise: Exercise,
    number: usize,
    version: Version,
    table: [i32; 2],
    height: i32,
) {
    let (lang, size) = (sheet.lang, sheet.text_size());
    // Lesson 3 has fewer tasks on a page, and more to see in its examples.
    let is_about_chains =
        matches!(exercise, Exercise::CountChain | Exercise::SmallerGift | Exercise::LeaveTwo);
    sheet.example(
        &exercise.example(lang),
        if is_about_chains { 24 * MM } else { sheet.art_height() },
    );
    sheet.task(number, exercise.instruction(lang));
    let (blank, positions) = (exercise.blank(lang), exercise.tasks(version));
    let blank_height = blank.map_or(0, |_| size + 4 * MM);
    let room = sheet.free.cut_top(height + table[1] * blank_height);
    let cells = [0, 1, 2].map(|index| {
        let mut cell = room.cell(table, TASKS_APART, index);
        (cell.cut_bottom(blank_height), cell)
    });
    // One spacing for all three, so that a box is as large in one task as in the next.
    let pitches = positions.iter().map(|&it| Figure::of(it).pitch_in(cells[0].1));
    let pitch = pitches.min().unwrap_or_default();
    for (position, (under, cell)) in positions.into_iter().zip(cells) {
        sheet.figure(&exercise.question(position), cell, pitch);
        if let Some(label) = blank {
            let label_width = text::width(label, size) + 2 * MM;
            let mut place = under.centred(label_width + 15 * MM, under.height).cut_bottom(size);
            sheet.write("start", place.cut_left(label_width), size, label);
            sheet.shapes.push(place.underline());
        }
    }
    sheet.cutting_lines(room, table, TASKS_APART);
    sheet.free.cut_top(GAP);
}

fn play(sheet: &mut Sheet, number: usize, height: i32) {
    sheet.task(number, sheet.lang.pack_play_task());
    let board = Picture::of_position(Position::bordered(Size::new(4, 4).unwrap_or_default()));
    let mut rest = sheet.free;
    sheet.free = rest.cut_top(height);
    sheet.scored_grids(&[board.clone(), board], Seating::Two);
    rest.cut_top(GAP);
    sheet.free = rest;
}

fn question(sheet: &mut Sheet, job: &Job, version: Version) {
    let (number, [question, _]) = last_question(job, version, sheet.lang);
    sheet.task(number, &question);
    for _ in 0..if job.lesson == Lesson::Chains { 2 } else { 1 } {
        sheet.answer_line();
    }
}
