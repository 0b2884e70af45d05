//! Dice on paper: their faces, the roll that examples use, and the odds of their results.

use drawing::{Point, Shape};
use engine::{Operation, Roll};

use crate::{Rect, Sheet, paper::MM};

/// The roll of every example: 5 and 3, or the nearest to it that the times tables allow.
pub(crate) fn example(operation: Operation) -> Option<Roll> {
    let with_three = operation.rolls().filter(|roll| roll.faces()[1] == 3);
    with_three.min_by_key(|roll| roll.faces()[0].abs_diff(5))
}

/// Such as `5 + 3 = 8`. The first face of an [`example`] is the larger in a difference.
pub(crate) fn equation(roll: Roll, operation: Operation) -> String {
    let [first, second] = roll.faces();
    format!("{first} {} {second} = {}", operation.sign(), roll.result(operation))
}

/// Two ordinary dice that are reckoned with in the same way.
pub(crate) fn ordinary(operation: Operation) -> Operation {
    match operation.sign() {
        '+' => Operation::Sum,
        '×' => Operation::Product,
        _ => Operation::Difference,
    }
}

/// Each possible result, the lowest first, and in how many of the rolls it comes up.
pub(crate) fn odds(operation: Operation) -> Vec<(u8, usize)> {
    (0..=36).map(|result| (result, operation.ways(result))).filter(|&(_, ways)| ways > 0).collect()
}

/// The two dice, above their equation.
pub(crate) fn draw_roll(sheet: &mut Sheet, mut place: Rect, roll: Roll, operation: Operation) {
    let size = sheet.text_size();
    sheet.write("middle bold", place.cut_bottom(size + MM), size, &equation(roll, operation));
    for (face, column) in roll.faces().into_iter().zip(0..) {
        let cell = place.centred(2 * place.height, place.height).cell([2, 1], 0, column);
        if operation.faces() == 6 {
            draw_die(sheet, cell, face);
        } else {
            sheet.shapes.push(cell.inset(MM).outline("die"));
            sheet.write("middle bold", cell, size, &face.to_string());
        }
    }
}

pub(crate) fn draw_die(sheet: &mut Sheet, cell: Rect, face: u8) {
    let side = cell.height * 4 / 5;
    // Pips come in opposite pairs, with one in the middle of an odd face.
    let pairs = [(1, -1), (1, 1), (1, 0)].into_iter().take(usize::from(face / 2));
    let pips = pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((face % 2 == 1).then_some((0, 0)));
    let step = side * 27 / 100;
    let pips = pips.map(|(x, y)| cell.centre().moved(x * step, y * step));
    let path = pips.map(|Point { x, y }| format!("M{x} {y}h0")).collect();
    sheet.shapes.push(cell.centred(side, side).outline("die"));
    sheet.shapes.push(Shape::path("pips", path).with("stroke-width", Some(side / 5)));
}
