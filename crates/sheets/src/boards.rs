//! A page of grids to play on.

use drawing::Picture;
use engine::{Operation, Position};
use locales::Language;

use crate::{Grid, Job, Orientation, Rect, Sheet, paper::MM, text};

/// Upright pages are easier to file, so a page is turned only for this gain, in percent.
const WORTH_TURNING: i32 = 15;

pub fn sheet(job: &Job, index: usize, lang: Language) -> Sheet {
    let pictures: Vec<Picture> = (0..job.grids.get()).map(|i| picture(job, index, i)).collect();
    let lay_out = |orientation| lay_out(Sheet::new(job, index, lang, orientation), job, &pictures);
    let pitch = |sheet: &Sheet| sheet.grids.first().map_or(0, |grid| grid.pitch);
    let upright = lay_out(Orientation::Portrait);
    let turned = job.sideways.then(|| lay_out(Orientation::Landscape));
    turned
        .filter(|turned| pitch(turned) * 100 >= pitch(&upright) * (100 + WORTH_TURNING))
        .unwrap_or(upright)
}

fn picture(job: &Job, page: usize, grid: usize) -> Picture {
    let blank = if job.rules.border { Position::bordered } else { Position::empty };
    Picture {
        numbers: job.dice.map(|by| job.seed.numbers(job.original(page), grid, job.size, by)),
        coordinates: job.coordinates,
        ..Picture::of_position(blank(job.size))
    }
}

fn lay_out(mut sheet: Sheet, job: &Job, pictures: &[Picture]) -> Sheet {
    if job.with_names {
        sheet.name_lines(&[&format!("{}: 1", sheet.lang.sheet_names()), "2"]);
    }
    if job.with_rules {
        sheet.items(&rules(job, sheet.lang));
    }
    let score = job.with_score.then(|| ScoreBox::new(&sheet));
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
        None => (lang.sheet_rule_draw(), lang.sheet_rule_draw_again()),
        Some(Operation::Product) => (lang.sheet_rule_product(), lang.sheet_rule_roll_again()),
        Some(_) => (lang.sheet_rule_sum(), lang.sheet_rule_roll_again()),
    };
    let after = if job.rules.extra_turn { again } else { lang.sheet_rule_no_extra() };
    let border = job.rules.border.then(|| format!("{} ", lang.sheet_rule_border()));
    let rules = [
        Some(format!("{}{start}", border.unwrap_or_default())),
        job.dice.map(|_| lang.sheet_rule_side().to_owned()),
        Some(format!("{} {after}", lang.sheet_rule_box())),
        job.dice.map(|_| lang.sheet_rule_stuck().to_owned()),
        Some(lang.sheet_rule_end().to_owned()),
    ];
    rules.into_iter().flatten().collect()
}

/// The word "Score", then a field for each player.
struct ScoreBox {
    height: i32,
    heading_width: i32,
    least_width: i32,
}

impl ScoreBox {
    const PADDING: i32 = MM;
    /// Room for two digits in a child's hand.
    const DIGITS: i32 = 9 * MM;

    fn new(sheet: &Sheet) -> Self {
        let (lang, size) = (sheet.lang, sheet.label_size());
        let heading_width = text::bold_width(lang.sheet_score(), size) + 2 * Self::PADDING;
        let field = text::width(&lang.player_numbered(1), size) + Self::PADDING + Self::DIGITS;
        Self { height: size * 3, heading_width, least_width: heading_width + 2 * field }
    }

    fn under(&self, grid: &Grid) -> Rect {
        let width = grid.bounds.width.clamp(self.least_width, self.least_width * 3 / 2);
        grid.caption.centred(width, self.height)
    }

    fn draw(&self, sheet: &mut Sheet, mut place: Rect) {
        let (lang, size) = (sheet.lang, sheet.label_size());
        sheet.write("start bold", place.cut_left(self.heading_width), size, lang.sheet_score());
        for player in 0..2 {
            let field = place.cell([2, 1], 0, player);
            sheet.shapes.push(field.outline("rule"));
            sheet.write(
                "start",
                field.inset(Self::PADDING),
                size,
                &lang.player_numbered(player + 1),
            );
        }
    }
}
