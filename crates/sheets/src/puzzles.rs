//! Pages of puzzles, each of one grade, and pages with their answers.

use analysis::{Grade, Puzzle};
use drawing::{Cue, Picture};
use explain::PuzzleDisplay;
use locales::{Language, message};

use crate::{Job, Orientation, Sheet, lesson::exercise::Exercise, paper::MM, strip::Panel, text};

/// Sheets use only this many puzzles of each grade, from the start of the bank, so that adding
/// puzzles never changes what a released link prints.
pub const POOL: usize = 30;

/// Narrower captions would be a word or two a line.
const LEAST_CAPTION: i32 = 55 * MM;

/// A page's grade, and the places of its puzzles in that grade's pool, in order. The grades take
/// turns. Each is dealt from a shuffled pool, which is shuffled again when it cannot fill a page.
fn hand(job: &Job, page: usize) -> (Grade, Vec<usize>) {
    let (grades, count) = (job.grades.list(), job.grids.get());
    let (grade, page) = (grades[page % grades.len()], job.original(page / grades.len()));
    let hands = POOL / count;
    let shuffled: [usize; POOL] = job.seed.shuffled(page / hands);
    let hand = &shuffled[page % hands * count..][..count];
    (grade, (0..POOL).filter(|place| hand.contains(place)).collect())
}

/// The grade and the places of each page of answers. Each puzzle that was dealt has one answer.
pub fn answer_pages(job: &Job) -> Vec<(Grade, Vec<usize>)> {
    let hands: Vec<_> = (0..job.pages.get()).map(|page| hand(job, page)).collect();
    let mut pages = Vec::new();
    for grade in job.grades.list() {
        let is_dealt = |place: &usize| hands.iter().any(|it| it.0 == grade && it.1.contains(place));
        let dealt: Vec<usize> = (0..POOL).filter(is_dealt).collect();
        pages.extend(dealt.chunks(answers_a_page(job, grade)).map(|it| (grade, it.to_vec())));
    }
    pages
}

/// The puzzles of grade 1 have many right answers, whose lists need room.
fn answers_a_page(job: &Job, grade: Grade) -> usize {
    match (job.large, grade) {
        (true, Grade::Beginner) => 2,
        (true, _) | (_, Grade::Beginner) => 4,
        _ => 6,
    }
}

/// Pupils with pages of different grades must not see which is the easy one.
pub fn title(job: &Job, lang: Language) -> String {
    match job.grades.list()[..] {
        [only] => title_with_grade(only, lang),
        _ => lang.sheet_puzzles_title().to_owned(),
    }
}

fn title_with_grade(grade: Grade, lang: Language) -> String {
    format!("{} – {}", lang.sheet_puzzles_title(), explain::grade_name(lang, grade))
}

/// Shows how a puzzle of this grade is solved, and says what to do.
fn introduce(sheet: &mut Sheet, grade: Grade) {
    let (lang, height) = (sheet.lang, sheet.art_height());
    let panel = |exercise: Exercise, words| {
        Panel::new(exercise.key(exercise.example_position(), lang).figure, words)
    };
    if grade == Grade::WarmUp {
        sheet.example(
            &[
                panel(Exercise::CloseBox, lang.sheet_warm_up_take()),
                panel(Exercise::SafeLine, lang.sheet_warm_up_safe()),
                panel(Exercise::SmallerGift, lang.sheet_warm_up_gift()),
            ],
            height,
        );
        sheet.paragraph(lang.sheet_warm_up_task());
    } else {
        sheet.example(&Exercise::LeaveTwo.example(lang), height);
        sheet.paragraph(lang.sheet_puzzles_task());
    }
}

/// The page at `index`. The pages to hand out come first, and the pages of answers follow them.
pub fn sheet(job: &Job, index: usize, lang: Language) -> Sheet {
    let answers = index.checked_sub(job.pages.get());
    let key = answers.and_then(|page| answer_pages(job).into_iter().nth(page));
    let (grade, places) = key.unwrap_or_else(|| hand(job, index));
    let (mut sheet, cells) = match answers {
        None => (Sheet::new(job, &title(job, lang), lang, Orientation::Portrait), job.grids.get()),
        Some(_) => {
            (Sheet::answers(job, &title_with_grade(grade, lang), lang), answers_a_page(job, grade))
        }
    };
    if job.grades.is_mixed() {
        sheet.mark(grade.number() + 1);
    }
    let pool = || job.puzzle_bank.iter().filter(|puzzle| puzzle.grade == grade);
    let puzzles: Option<Vec<&Puzzle>> = places.iter().map(|&place| pool().nth(place)).collect();
    let Some(puzzles) = puzzles else {
        sheet.write("middle", sheet.free, sheet.text_size(), lang.sheet_puzzles_waiting());
        return sheet;
    };
    if answers.is_some() {
        sheet.paragraph(lang.sheet_puzzles_key());
    } else {
        if job.with_names {
            sheet.name_line();
        }
        if job.with_rules {
            introduce(&mut sheet, grade);
        }
    }
    let figure = if answers.is_some() { answer } else { question };
    let (pictures, captions): (Vec<_>, Vec<_>) =
        puzzles.into_iter().map(|puzzle| figure(puzzle, lang)).unzip();
    place(&mut sheet, &pictures, &captions, cells);
    sheet
}

/// A bold text, and a plain one under it.
type Caption = [String; 2];

fn question(puzzle: &Puzzle, lang: Language) -> (Picture, Caption) {
    let picture = on_paper(puzzle.picture(lang), lang);
    let ([you, other], you_initial) = (puzzle.start.score, lang.you_initial());
    let other_initial = lang.sheet_opponent_initial();
    let score = match you + other {
        0 => String::new(),
        _ => message!(lang.sheet_puzzle_score(other, other_initial, you, you_initial)),
    };
    (
        picture,
        [message!(lang.sheet_puzzle(goal = puzzle.goal_text(lang), number = puzzle.id)), score],
    )
}

fn answer(puzzle: &Puzzle, lang: Language) -> (Picture, Caption) {
    let heading = message!(lang.sheet_puzzle(goal = puzzle.answer_text(lang), number = puzzle.id));
    let others = puzzle.other_ways_text(lang).unwrap_or_default();
    let text = format!("{} {others}", puzzle.reason_text(lang)).trim().to_owned();
    (on_paper(puzzle.answer_picture(lang), lang), [heading, text])
}

/// On paper the opponent is no computer, and the answers name lines by their dots.
fn on_paper(picture: Picture, lang: Language) -> Picture {
    let initials = [lang.you_initial(), lang.sheet_opponent_initial()].map(str::to_owned).into();
    let mut picture = Picture { initials, coordinates: true, ..picture };
    picture.cues.retain(|&(_, cue)| cue == Cue::Hint);
    picture
}

fn place(sheet: &mut Sheet, pictures: &[Picture], captions: &[Caption], cells: usize) {
    let size = sheet.text_size();
    let lines = |[bold, plain]: &Caption, width: i32| {
        [text::bold_wrap(bold, size, width), text::wrap(plain, size, width)]
    };
    sheet.arrange(pictures, cells, &|width| {
        let most = captions.iter().map(|caption| lines(caption, width).concat().len()).max()?;
        (width >= LEAST_CAPTION).then_some(most as i32 * text::leading(size))
    });
    for (index, caption) in captions.iter().enumerate() {
        let Some(mut place) = sheet.grids.get(index).map(|grid| grid.caption) else { return };
        let [bold, plain] = lines(caption, place.width);
        sheet.write_lines("middle bold", &mut place, size, &bold);
        sheet.write_lines("middle", &mut place, size, &plain);
    }
}
