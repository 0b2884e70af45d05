//! The dice investigation: a table of results to fill in, a tally chart, and three questions.
//! The page of answers is the same page, filled in.

use drawing::Shape;
use engine::Operation;
use locales::{Language, message};

use crate::{Job, Orientation, Rect, Sheet, dice, lesson::Version, paper::MM, text};

/// Above and below the table and the chart.
const GAP: i32 = 2 * MM;

pub fn title(operation: Operation, lang: Language) -> &'static str {
    match operation.sign() {
        '+' => lang.sheet_sums_title(),
        '×' => lang.sheet_products_title(),
        _ => lang.sheet_differences_title(),
    }
}

pub fn table_task(operation: Operation, lang: Language) -> &'static str {
    match operation.sign() {
        '+' => lang.sheet_sums_task(),
        '×' => lang.sheet_products_task(),
        _ => lang.sheet_differences_task(),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    /// What the pupils' own tally shows.
    Observed,
    Commonest,
    Rarest,
    Parity,
    Why,
}

pub fn of_pack(version: Version) -> [Question; 3] {
    let second = if version == Version::Easier { Question::Commonest } else { Question::Parity };
    [Question::Observed, second, Question::Why]
}

/// The commonest results and the rarest, each with the number of rolls that give one of them.
pub fn extremes(operation: Operation) -> [(Vec<u8>, usize); 2] {
    let odds = dice::odds(operation);
    let all_ways = || odds.iter().map(|&(_, ways)| ways);
    [all_ways().max(), all_ways().min()].map(|ways| {
        let results = odds.iter().filter(|it| Some(it.1) == ways).map(|it| it.0);
        (results.collect(), ways.unwrap_or_default())
    })
}

impl Question {
    pub fn text(self, lang: Language) -> &'static str {
        match self {
            Self::Observed => lang.sheet_ask_observed(),
            Self::Commonest => lang.sheet_ask_likeliest(),
            Self::Rarest => lang.sheet_ask_rarest(),
            Self::Parity => lang.sheet_ask_parity(),
            Self::Why => lang.sheet_ask_why(),
        }
    }

    pub fn answer(self, operation: Operation, lang: Language) -> String {
        let (total, [commonest, rarest]) = (operation.rolls().count(), extremes(operation));
        let share = |(results, ways): (Vec<u8>, usize)| {
            let percent = lang.tenths((ways * 1000 + total / 2) / total);
            match &Vec::from_iter(results.iter().map(u8::to_string))[..] {
                [only] => message!(lang.sheet_answer_one(percent, result = only, total, ways)),
                all => {
                    message!(lang.sheet_answer_each(percent, results = lang.list(all), total, ways))
                }
            }
        };
        let even = operation.rolls().filter(|roll| roll.result(operation) % 2 == 0).count();
        match (self, total - even) {
            (Self::Observed, _) => lang.sheet_answer_observed().to_owned(),
            (Self::Commonest, _) => share(commonest),
            (Self::Rarest, _) => share(rarest),
            (Self::Parity, odd) if odd == even => message!(lang.sheet_answer_equal(even, odd)),
            (Self::Parity, odd) => message!(lang.sheet_answer_even(even, odd)),
            (Self::Why, _) => format!("{} {}", lang.sheet_answer_why(), share(commonest)),
        }
    }
}

pub fn sheet(job: &Job, solved: bool, lang: Language) -> Sheet {
    let operation = job.operation();
    let mut sheet = match solved {
        true => Sheet::answers(job, title(operation, lang), lang),
        false => Sheet::new(job, title(operation, lang), lang, Orientation::Portrait),
    };
    if job.with_names && !solved {
        sheet.name_line();
    }
    draw(&mut sheet, operation, [Question::Commonest, Question::Rarest, Question::Parity], solved);
    sheet
}

/// The table and the chart share the room that the words leave, so the page is first tried without
/// them. A row of the table gets a third more than a row of the chart.
pub fn draw(sheet: &mut Sheet, operation: Operation, questions: [Question; 3], solved: bool) {
    let table_shares = 4 * (i32::from(operation.faces()) + 1);
    let chart_shares = 3 * (dice::odds(operation).len().div_ceil(2) as i32 + 1);
    let mut trial = sheet.clone();
    lay_out(&mut trial, operation, questions, solved, [0, 0]);
    let share = trial.free.height / (table_shares + chart_shares);
    lay_out(sheet, operation, questions, solved, [table_shares * share, chart_shares * share]);
}

fn lay_out(
    sheet: &mut Sheet,
    operation: Operation,
    questions: [Question; 3],
    solved: bool,
    [table_height, chart_height]: [i32; 2],
) {
    let (lang, size) = (sheet.lang, sheet.text_size());
    sheet.task(1, table_task(operation, lang));
    if let Some(roll) = dice::example(operation).filter(|_| !solved) {
        example(sheet, &dice::equation(roll, operation));
    }
    let place = sheet.free.cut_top(table_height);
    table(sheet, place, operation, solved);
    sheet.free.cut_top(2 * GAP);
    match (solved, operation.faces()) {
        (true, _) => sheet.task(2, &lang.sheet_tally_answer(operation.rolls().count())),
        (false, 6) => sheet.task(2, lang.sheet_tally_task()),
        (false, _) => sheet.task(2, lang.sheet_tally_task_ten()),
    }
    if !solved {
        let beside = example(sheet, lang.sheet_tally_example());
        sheet.shapes.push(tally(beside, 7));
    }
    let place = sheet.free.cut_top(chart_height);
    chart(sheet, place, operation, solved);
    sheet.free.cut_top(2 * GAP);
    for (question, number) in questions.into_iter().zip(3..) {
        sheet.task(number, question.text(lang));
        if solved {
            let mut place = sheet.free;
            place.cut_left(sheet.indent());
            sheet.write_wrapped("start", &mut place, size, &question.answer(operation, lang));
            sheet.free.cut_top(place.y - sheet.free.y + GAP);
        } else {
            sheet.answer_line();
        }
    }
}

/// Writes an example of one line under a task, and gives the room that is left beside it.
fn example(sheet: &mut Sheet, words: &str) -> Rect {
    let (size, text) = (sheet.text_size(), format!("{}: {words}", sheet.lang.sheet_example()));
    let mut row = sheet.free.cut_top(text::leading(size));
    row.cut_left(sheet.indent());
    sheet.write("start", row.cut_left(text::width(&text, size)), size, &text);
    row
}

/// One die along the top, the other down the side. The example's square is always filled in.
pub fn table(sheet: &mut Sheet, place: Rect, operation: Operation, solved: bool) {
    let side = operation.faces() + 1;
    let place = place.centred((place.height * 3 / 2).max(i32::from(side) * 12 * MM), place.height);
    let cell =
        |column: u8, row: u8| place.cell([side.into(); 2], 0, i32::from(row * side + column));
    let size = (cell(0, 0).height / 2).max(sheet.label_size());
    sheet.write("middle bold", cell(0, 0), size * 3 / 2, &operation.sign().to_string());
    for face in 1..side {
        for cell in [cell(face, 0), cell(0, face)] {
            match operation.faces() {
                6 => dice::draw_die(sheet, cell, face),
                _ => sheet.write("middle bold", cell, size, &face.to_string()),
            }
        }
    }
    for roll in operation.rolls() {
        let [row, column] = roll.faces();
        sheet.shapes.push(cell(column, row).outline("rule"));
        if solved || Some(roll) == dice::example(operation) {
            sheet.write("middle", cell(column, row), size, &roll.result(operation).to_string());
        }
    }
}

/// Two halves side by side, each with a row of headings and a row a result.
pub fn chart(sheet: &mut Sheet, place: Rect, operation: Operation, solved: bool) {
    let odds = dice::odds(operation);
    let (lang, label, rows) = (sheet.lang, sheet.label_size(), odds.len().div_ceil(2));
    // A row of text is taller than its size, so the numbers of a low row must be smaller than it.
    let size = sheet.text_size().min(place.height / (rows as i32 + 1) * 5 / 6);
    let headings = [lang.sheet_tally_result(), lang.sheet_tally_marks(), lang.sheet_tally_total()];
    let narrow = text::bold_width(headings[0], label).max(12 * MM) + 2 * MM;
    for (odds, half) in odds.chunks(rows).zip(0..) {
        let half = place.cell([2, 1], 6 * MM, half);
        let cells = |row: i32| {
            let mut row = half.cell([1, rows as i32 + 1], 0, row);
            [row.cut_left(narrow), row.cut_left(row.width - narrow), row]
        };
        for (cell, heading) in cells(0).into_iter().zip(headings) {
            sheet.write("middle bold", cell, label, heading);
        }
        for (&(result, ways), row) in odds.iter().zip(1..) {
            let cells = cells(row);
            sheet.shapes.extend(cells.map(|cell| cell.outline("rule")));
            sheet.write("middle bold", cells[0], size, &result.to_string());
            if solved {
                sheet.shapes.push(tally(cells[1], ways));
                sheet.write("middle", cells[2], size, &ways.to_string());
            }
        }
    }
}

/// Every fifth mark crosses the four before it.
fn tally(cell: Rect, count: usize) -> Shape {
    const STEP: i32 = 15;
    let Rect { x, y, height, .. } = cell.centred(cell.width - 6 * MM, cell.height * 3 / 5);
    let marks = (0..count as i32).map(|mark| match x + (mark + mark / 5) * STEP {
        x if mark % 5 == 4 => format!("M{x} {y}l-{} {height}", 5 * STEP),
        x => format!("M{x} {y}v{height}"),
    });
    Shape::path("rule", marks.collect())
}
