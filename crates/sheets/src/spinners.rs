//! A page of spinners to cut out, which stand in for dice. A paper clip is the pointer.

use std::f32::consts::TAU;

use drawing::{Point, Shape};
use engine::Operation;
use locales::Language;

use crate::{
    Job, Orientation, Rect, Sheet,
    arrangement::GAP,
    paper::{MM, circle},
};

/// The cards of a page, across and down. Each holds a spinner for either die.
const CARDS: [i32; 2] = [3, 2];

/// How many pages of spinners it takes to make this many cards, if the job has any.
pub fn page_count(job: &Job, cards: usize) -> usize {
    if job.has_spinners() { cards.div_ceil((CARDS[0] * CARDS[1]) as usize) } else { 0 }
}

pub fn sheet(job: &Job, dice: Operation, lang: Language) -> Sheet {
    let title = lang.sheet_spinners_title().to_owned();
    let mut sheet = Sheet::titled(job, Some(title), lang, Orientation::Portrait);
    sheet.paragraph(lang.sheet_spinners_task());
    sheet.cutting_lines(sheet.free, CARDS, GAP);
    let second: Vec<u8> = (1..=dice.faces()).collect();
    let first = match dice {
        Operation::Tables(tables) => tables.iter().collect(),
        _ => second.clone(),
    };
    // With a single times table the first number is always the same, so it needs no spinner.
    let spinners = if first.len() > 1 { &[first, second][..] } else { &[second] };
    for index in 0..CARDS[0] * CARDS[1] {
        let card = sheet.free.cell(CARDS, GAP, index);
        for (numbers, row) in spinners.iter().zip(0..) {
            spinner(&mut sheet, card.cell([1, spinners.len() as i32], 2 * MM, row), numbers);
        }
    }
    sheet
}

/// A circle with an equal sector for each number.
fn spinner(sheet: &mut Sheet, place: Rect, numbers: &[u8]) {
    let (centre @ Point { x, y }, r) = (place.centre(), place.width.min(place.height) / 2);
    let at = |half_sectors: usize, distance: i32| {
        let (right, up) = (TAU * half_sectors as f32 / (2 * numbers.len()) as f32).sin_cos();
        centre.moved((right * distance as f32) as i32, (-up * distance as f32) as i32)
    };
    let mut path = circle(centre, r);
    for (index, number) in numbers.iter().enumerate() {
        let (edge, middle) = (at(2 * index, r), at(2 * index + 1, r * 3 / 4));
        path += &format!("M{x} {y}L{} {}", edge.x, edge.y);
        let place = Rect { x: middle.x, y: middle.y, width: 0, height: 0 };
        sheet.write("middle bold", place, r / 4, &number.to_string());
    }
    sheet.shapes.push(Shape::path("rule", path));
    sheet
        .shapes
        .push(Shape::path("pips", format!("M{x} {y}h0")).with("stroke-width", Some(2 * MM)));
}
