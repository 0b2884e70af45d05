//! A page of grids to play on.

use drawing::Picture;
use engine::Position;
use locales::Language;

use crate::{Job, Orientation, Sheet, paper::MM, rules};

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
        sheet.players(job.seating);
    }
    if job.with_rules {
        sheet.large = has_large_rules;
        rules::draw(&mut sheet, job);
        sheet.large = job.large;
    }
    if job.with_score {
        sheet.scored_grids(pictures, job.seating);
    } else {
        sheet.arrange(pictures, pictures.len(), &|_| Some(0));
    }
    sheet
}
