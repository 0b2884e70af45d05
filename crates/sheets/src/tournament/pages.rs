//! A tournament on paper: the list of names and points, then a block for each round.

use std::ops::Range;

use locales::Language;

use crate::{Job, Orientation, Rect, Sheet, paper::MM, text};

/// The height that a page has under its title. The pages are counted without laying them out, so
/// this height and that of the rules are fixed, and allow for the longest language.
const ROOM: i32 = 236 * MM;
const GAP: i32 = 6 * MM;
/// Rounds side by side.
const COLUMNS: usize = 3;

struct Layout {
    rules_height: i32,
    list_row: i32,
    list_height: i32,
    /// The height of a round's heading, and of each of its games.
    round_row: i32,
    round_height: i32,
}

impl Layout {
    fn of(job: &Job) -> Self {
        let entrants = job.tournament.entrants() as i32;
        let (rules, round_row) = if job.large { (54 * MM, 11 * MM) } else { (32 * MM, 9 * MM) };
        let rules_height = if job.with_rules { rules } else { 0 };
        let list_row = ((ROOM - rules_height) / (entrants + 1)).min(10 * MM);
        let (list_height, round_height) =
            (list_row * (entrants + 1), round_row * ((entrants + 1) / 2 + 1));
        Self { rules_height, list_row, list_height, round_row, round_height }
    }

    /// The rounds that a page has room for.
    fn rounds(&self, page: usize) -> Range<usize> {
        let fit = |room: i32| (room / (self.round_height + GAP)) as usize * COLUMNS;
        let (first, later) = (fit(ROOM - self.rules_height - self.list_height), fit(ROOM + GAP));
        if page == 0 { 0..first } else { first + (page - 1) * later..first + page * later }
    }
}

pub fn count(job: &Job) -> usize {
    let layout = Layout::of(job);
    1 + (1..).take_while(|&page| layout.rounds(page).start < job.tournament.rounds()).count()
}

pub fn sheet(job: &Job, index: usize, lang: Language) -> Sheet {
    let mut sheet = Sheet::new(job, lang.sheet_tournament_title(), lang, Orientation::Portrait);
    let (layout, mut free) = (Layout::of(job), sheet.free);
    if index == 0 {
        if job.with_rules {
            let bye = job.tournament.round(0).bye.map_or("", |_| lang.sheet_tournament_bye_rule());
            sheet.paragraph(&format!("{} {bye}", lang.sheet_tournament_rules()));
            example(&mut sheet, layout.round_row);
        }
        free.cut_top(layout.rules_height);
        list(&mut sheet, free.cut_top(layout.list_height), job, layout.list_row);
        free.cut_top(GAP);
    }
    let rounds = layout.rounds(index).take_while(|&round| round < job.tournament.rounds());
    for row in Vec::from_iter(rounds).chunks(COLUMNS) {
        let strip = free.cut_top(layout.round_height);
        for (&round, column) in row.iter().zip(0..) {
            let place = strip.cell([COLUMNS as i32, 1], GAP, column);
            block(&mut sheet, place, job, round, layout.round_row);
        }
        free.cut_top(GAP);
    }
    sheet
}

/// One game of a round, filled in.
fn example(sheet: &mut Sheet, row_height: i32) {
    sheet.framed(|sheet, inside| {
        let (lang, mut words) = (sheet.lang, *inside);
        let row = words.cut_left(50 * MM).cut_top(row_height);
        game(sheet, row, [1, 2]);
        for (column, boxes) in [(1, "5"), (2, "4")] {
            sheet.write("middle", row.cell([4, 1], 0, column), sheet.text_size(), boxes);
        }
        let text = format!("{}: {}", lang.sheet_example(), lang.sheet_tournament_example());
        sheet.write_wrapped("start", &mut words, sheet.text_size(), &text);
        inside.cut_top((words.y - inside.y).max(row_height));
    });
}

/// A game has its two entrants' numbers, and between them a square for each one's score.
fn game(sheet: &mut Sheet, row: Rect, [first, second]: [usize; 2]) {
    let (size, cell) = (sheet.text_size(), |column| row.cell([4, 1], 0, column));
    sheet.write("middle bold", cell(0), size, &first.to_string());
    sheet.shapes.extend([1, 2].map(|column| cell(column).inset(MM).outline("rule")));
    sheet.write("middle bold", cell(3), size, &second.to_string());
}

/// A row for each entrant, with the points of each round if so many columns fit.
fn list(sheet: &mut Sheet, mut place: Rect, job: &Job, row_height: i32) {
    const MOST_COLUMNS: usize = 10;
    let (lang, rounds) = (sheet.lang, job.tournament.rounds());
    let (label, size) = (sheet.label_size(), sheet.text_size().min(row_height * 4 / 5));
    let column = |heading: String| {
        let width = text::bold_width(&heading, label) + 2 * MM;
        (heading, width.max(9 * MM))
    };
    let mut columns = vec![(String::new(), 10 * MM), (lang.sheet_name().to_owned(), 0)];
    match rounds {
        _ if rounds <= if job.large { 3 } else { 5 } => {
            columns.extend((1..=rounds).map(|round| column(lang.sheet_round(round))))
        }
        ..=MOST_COLUMNS => columns.extend((1..=rounds).map(|round| column(round.to_string()))),
        _ => columns.push((lang.sheet_tournament_points().to_owned(), 90 * MM)),
    }
    columns.extend(
        [lang.sheet_tally_total(), lang.sheet_tournament_place()].map(|it| column(it.into())),
    );
    columns[1].1 = place.width - columns.iter().map(|column| column.1).sum::<i32>();
    for entrant in 0..=job.tournament.entrants() {
        let mut row = place.cut_top(row_height);
        for (index, (heading, width)) in columns.iter().enumerate() {
            let cell = row.cut_left(*width);
            match (entrant, index) {
                (0, 0) => {}
                (0, _) => sheet.write("middle bold", cell, label, heading),
                (_, 0) => sheet.write("middle bold", cell, size, &entrant.to_string()),
                _ => {}
            }
            sheet.shapes.extend((entrant > 0).then(|| cell.outline("rule")));
        }
    }
}

/// Draws one round.
fn block(sheet: &mut Sheet, mut place: Rect, job: &Job, index: usize, row_height: i32) {
    let (lang, size, round) = (sheet.lang, sheet.text_size(), job.tournament.round(index));
    sheet.write("middle bold", place.cut_top(row_height), size, &lang.sheet_round(index + 1));
    sheet.shapes.push(place.outline("rule"));
    for entrants in round.games {
        game(sheet, place.cut_top(row_height), entrants);
    }
    if let Some(entrant) = round.bye {
        sheet.write("middle", place, size, &lang.sheet_tournament_bye(entrant));
    }
}
