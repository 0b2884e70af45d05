//! The rules of a page of boards, as three pictures that follow the job's options.

use engine::{BoxId, Operation, Seating};
use locales::Language;

use crate::{
    Job, Sheet, dice,
    figure::{Figure, position},
    sign::Sign,
    strip::{Art, Panel},
};

const EMPTY: &str = "2x2:000000000000";
const THREE_SIDES: &str = "2x2:101000100000";
const FULL: &str = "2x2:111111111111";

pub(crate) fn draw(sheet: &mut Sheet, job: &Job) {
    let lang = sheet.lang;
    let boxes: Vec<BoxId> = position(EMPTY).size().boxes().collect();
    let [top, right, ..] = boxes[0].sides();
    let first_line = Figure::of(position(EMPTY)).dashed([top]);
    let closing = Figure::of(position(THREE_SIDES)).dashed([right]);
    let closing = Panel::new(closing.signed([boxes[0]], Sign::Circle), after_a_box(job, lang));
    let winner = if job.seating == Seating::Teams {
        lang.sheet_rule_end_team()
    } else {
        lang.sheet_rule_end()
    };
    let mut notes = Vec::from_iter(job.rules.border.then(|| lang.sheet_rule_border().to_owned()));
    notes.extend((job.seating == Seating::Teams).then(|| lang.sheet_rule_teams().to_owned()));
    let panels = match job.dice.and_then(|it| Some((it, dice::example(it)?))) {
        None => {
            let end = Figure::of(position(FULL)).signed(boxes[..3].iter().copied(), Sign::Circle);
            let end = Panel::new(end.signed([boxes[3]], Sign::Triangle), winner);
            [Panel::new(first_line, lang.sheet_rule_draw()), closing, end]
        }
        Some((operation, roll)) => {
            notes.extend(dice_notes(operation, lang));
            notes.push(winner.to_owned());
            let side = first_line.written(boxes[0], &roll.result(operation).to_string());
            let rolling =
                Panel { art: Art::Roll(roll, operation), words: rolling(operation, lang) };
            [rolling, Panel::new(side, lang.sheet_rule_side()), closing]
        }
    };
    sheet.rules(&panels, &notes.join(" "));
}

fn after_a_box(job: &Job, lang: Language) -> &'static str {
    match (job.rules.extra_turn, job.dice) {
        (false, _) => lang.sheet_rule_no_extra(),
        (true, None) => lang.sheet_rule_draw_again(),
        (true, Some(_)) => lang.sheet_rule_roll_again(),
    }
}

fn only_table(operation: Operation) -> Option<u8> {
    let Operation::Tables(tables) = operation else { return None };
    tables.iter().next().filter(|_| tables.iter().count() == 1)
}

/// What to roll, and what to do with the numbers.
fn rolling(operation: Operation, lang: Language) -> String {
    if let Some(table) = only_table(operation) {
        return lang.sheet_rule_roll_table(table);
    }
    let roll = if operation.faces() == 6 { lang.sheet_rule_roll() } else { lang.sheet_rule_spin() };
    let reckon = match operation.sign() {
        '+' => lang.sheet_rule_sum(),
        '×' => lang.sheet_rule_product(),
        _ => lang.sheet_rule_difference(),
    };
    format!("{roll} {reckon}")
}

/// Which dice these are, unless they are ordinary ones, and what to do when no box has the result.
fn dice_notes(operation: Operation, lang: Language) -> impl Iterator<Item = String> {
    let which = match operation {
        Operation::Tables(tables) if only_table(operation).is_none() => {
            let tables = Vec::from_iter(tables.iter().map(|table| table.to_string()));
            Some(lang.sheet_rule_tables(lang.list(&tables)))
        }
        _ => (operation.faces() != 6).then(|| lang.sheet_rule_ten().to_owned()),
    };
    let no_box =
        if operation.has_passes() { lang.sheet_rule_pass() } else { lang.sheet_rule_no_pass() };
    which.into_iter().chain([no_box.to_owned()])
}
