//! A lesson's pack, for printing on both sides: the teacher's sheet, a sheet for each pair, and any
//! spinners. Each takes an even number of pages, so no sheet of paper holds parts of two.

use locales::Language;

use super::{pupils, teacher};
use crate::{Job, Orientation, Sheet, spinners};

const TEACHERS_PAGES: usize = 2;

/// A pupil without a partner gets a sheet too.
pub fn pairs(job: &Job) -> usize {
    job.tournament.entrants().div_ceil(2)
}

fn pupils_pages(job: &Job) -> usize {
    pairs(job) * pupils::side_count(job)
}

pub fn page_count(job: &Job) -> usize {
    TEACHERS_PAGES + pupils_pages(job) + 2 * spinners::page_count(job, pairs(job))
}

pub fn sheet(job: &Job, index: usize, lang: Language) -> Sheet {
    let Some(index) = index.checked_sub(TEACHERS_PAGES) else {
        return if index == 0 { teacher::plan(job, lang) } else { teacher::answers(job, lang) };
    };
    let sides = pupils::side_count(job);
    match index.checked_sub(pupils_pages(job)) {
        None => pupils::sheet(job, index / sides, index % sides, lang),
        Some(index) if index % 2 == 0 => spinners::sheet(job, job.operation(), lang),
        // Spinners are cut out, so nothing else may be on their back.
        Some(_) => {
            let mut back = Sheet::titled(job, None, lang, Orientation::Portrait);
            back.write("middle", back.free, back.label_size(), lang.pack_empty_side());
            back
        }
    }
}
