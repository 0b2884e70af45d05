//! A page of grids to play on.

use drawing::Picture;
use engine::{Operation, Position};
use locales::Language;

use crate::{Grid, Job, Orientation, Rect, Sheet, paper::MM, text};

/// Upright pages are easier to file, so a page is turned only for this gain, in percent.
const WORTH_TURNING: i32 = 15;

/// If rules in large print would leave the dots closer than this, they are printed at the usual
/// size, so that the grids can still be played on.
const LEAST_PITCH: i32 = 3 * MM;

pub fn sheet(job: &Job, index: usize, lang: Language) -> Sheet {
    let pictures: Vec<Picture> = (0..job.grids.get()).map(|i| picture(job, index, i)).collect();
    let title = title(job, lang);
    let pitch = |sheet: &Sheet| sheet.grids.first().map_or(0, |grid| grid.pitch);
    let lay_out = |orientation, has_large_rules| {
        lay_out(Sheet::new(job, &title, lang, orientation), job, &pictures, has_large_rules)
    };
    let best = |has_large_rules| {
        let upright = lay_out(Orientation::Portrait, has_large_rules);
        let turned = job.sideways.then(|| lay_out(Orientation::Landscape, has_large_rules));
        turned
            .filter(|turned| pitch(turned) * 100 >= pitch(&upright) * (100 + WORTH_TURNING))
            .unwrap_or(upright)
    };
    let sheet = best(job.large);
    if job.large && pitch(&sheet) < LEAST_PITCH { best(false) } else { sheet }
}

pub fn title(job: &Job, lang: Language) -> String {
    match job.dice {
        None => lang.game_name().to_owned(),
        Some(dice) => format!("{} – {}", lang.game_name(), explain::arithmetic(lang, dice)),
    }
}

fn picture(job: &Job, page: usize, grid: usize) -> Picture {
    let blank = if job.rules.border { Position::bordered } else { Position::empty };
    Picture {
        numbers: job.dice.map(|by| job.seed.numbers(job.original(page), grid, job.size, by)),
        coordinates: job.coordinates,
        ..Picture::of_position(blank(job.size))
    }
}

fn lay_out(mut sheet: Sheet, job: &Job, pictures: &[Picture], has_large_rules: bool) -> Sheet {
    if job.with_names {
        let labels = [&format!("{}: 1", sheet.lang.sheet_names()), "2", "3", "4"];
        sheet.name_lines(&labels[..job.players.get()]);
    }
    if job.with_rules {
        sheet.large = has_large_rules;
        sheet.items(&rules(job, sheet.lang));
        sheet.large = job.large;
    }
    let score = job.with_score.then(|| ScoreBox::new(&sheet, job.players.get()));
    sheet.arrange(pictures, pictures.len(), &|width| match &score {
        Some(score) => (width >= score.least_width).then_some(score.height),
        None => Some(0),
    });
    if let Some(score) = score {
        let places: Vec<Rect> = sheet.grids.iter().map(|grid| score.under(grid)).collect();
        places.into_iter().for_each(|place| score.draw(&mut sheet, place));
    }
    sheet
}

fn rules(job: &Job, lang: Language) -> Vec<String> {
    let (start, again) = match job.dice {
        None => (lang.sheet_rule_draw().to_owned(), lang.sheet_rule_draw_again()),
        Some(dice) => (roll_rule(dice, lang), lang.sheet_rule_roll_again()),
    };
    let has_passes = job.dice.map(Operation::has_passes);
    let no_side = |passes| if passes { lang.sheet_rule_pass() } else { lang.sheet_rule_no_pass() };
    let after = if job.rules.extra_turn { again } else { lang.sheet_rule_no_extra() };
    let border = job.rules.border.then(|| format!("{} ", lang.sheet_rule_border()));
    let rules = [
        Some(format!("{}{start}", border.unwrap_or_default())),
        has_passes.map(|passes| format!("{} {}", lang.sheet_rule_side(), no_side(passes))),
        Some(format!("{} {after}", lang.sheet_rule_box())),
        (has_passes == Some(true)).then(|| lang.sheet_rule_stuck().to_owned()),
        Some(lang.sheet_rule_end().to_owned()),
    ];
    rules.into_iter().flatten().collect()
}

/// Which dice to roll, and what to do with their numbers.
fn roll_rule(dice: Operation, lang: Language) -> String {
    let roll = match dice {
        Operation::Tables(tables) => {
            match Vec::from_iter(tables.iter().map(|table| table.to_string())).as_slice() {
                [only] => return lang.sheet_rule_roll_table(only),
                several => lang.sheet_rule_roll_tables(lang.list(several)),
            }
        }
        _ if dice.faces() == 6 => lang.sheet_rule_roll_six().to_owned(),
        _ => lang.sheet_rule_roll_ten().to_owned(),
    };
    let reckon = match dice.sign() {
        '+' => lang.sheet_rule_sum(),
        '×' => lang.sheet_rule_product(),
        _ => lang.sheet_rule_difference(),
    };
    format!("{roll} {reckon}")
}

/// The word "Score", then a field for each player.
struct ScoreBox {
    labels: Vec<String>,
    height: i32,
    heading_width: i32,
    least_width: i32,
}

impl ScoreBox {
    const PADDING: i32 = MM;
    /// Room for two digits in a child's hand.
    const DIGITS: i32 = 9 * MM;

    fn new(sheet: &Sheet, players: usize) -> Self {
        let (lang, size) = (sheet.lang, sheet.label_size());
        let heading_width = text::bold_width(lang.sheet_score(), size) + 2 * Self::PADDING;
        // With three or four players a field has no room for a word, so it is labelled with the
        // player's number alone.
        let label = |number: usize| {
            if players == 2 { lang.player_numbered(number) } else { format!("{number}:") }
        };
        let field = text::width(&label(1), size) + Self::PADDING + Self::DIGITS;
        let least_width = heading_width + players as i32 * field;
        Self {
            labels: (1..=players).map(label).collect(),
            height: size * 3,
            heading_width,
            least_width,
        }
    }

    fn under(&self, grid: &Grid) -> Rect {
        let width = grid.bounds.width.clamp(self.least_width, self.least_width * 3 / 2);
        grid.caption.centred(width, self.height)
    }

    fn draw(&self, sheet: &mut Sheet, mut place: Rect) {
        let (lang, size) = (sheet.lang, sheet.label_size());
        sheet.write("start bold", place.cut_left(self.heading_width), size, lang.sheet_score());
        for (label, player) in self.labels.iter().zip(0..) {
            let field = place.cell([self.labels.len() as i32, 1], 0, player);
            sheet.shapes.push(field.outline("rule"));
            sheet.write("start", field.inset(Self::PADDING), size, label);
        }
    }
}
