//! The teacher's sheet: the plan on its front, and the usual mistakes and the answers on its back.

use drawing::Shape;
use locales::{Language, message};
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Lesson, Slideshow, Version, exercise::Key, pack, plan::Plan, pupils};
use crate::{Job, Orientation, Rect, Sheet, dice, investigation, paper::MM, text};

/// Nearly 11 points. The teacher's sheet is never in large print, so that it stays one sheet.
const SIZE: i32 = 38;
const GAP: i32 = 2 * MM;
const CODE_WIDTH: i32 = 28 * MM;

fn page(job: &Job, title: String, lang: Language) -> Sheet {
    Sheet::titled(&Job::new(job.seed), Some(title), lang, Orientation::Portrait)
}

fn heading(sheet: &mut Sheet, place: &mut Rect, text: &str) {
    place.cut_top(GAP);
    sheet.write_wrapped("start bold", place, SIZE + 7, text);
}

fn bullet(sheet: &mut Sheet, place: &mut Rect, text: &str) {
    let mut body = *place;
    let mut margin = body.cut_left(SIZE);
    sheet.write_wrapped("start", &mut margin, SIZE, "•");
    sheet.write_wrapped("start", &mut body, SIZE, text);
    place.cut_top(body.y - place.y);
}

/// A question in bold, and under it the answer.
fn answered(sheet: &mut Sheet, place: &mut Rect, question: &str, answer: &str) {
    sheet.write_wrapped("start bold", place, SIZE, question);
    sheet.write_wrapped("start", place, SIZE, &format!("→ {answer}"));
}

pub fn plan(job: &Job, lang: Language) -> Sheet {
    let mut sheet = page(job, lang.plan_title(job.lesson.name(lang)), lang);
    let (plan, slideshow, mut free) = (Plan::of(job.lesson, lang), job.slideshow(), sheet.free);
    let mut beside = free;
    let mut column = beside.cut_left(free.width - CODE_WIDTH - 6 * MM);
    heading(&mut sheet, &mut column, lang.plan_aim());
    sheet.write_wrapped("start", &mut column, SIZE, plan.aim);
    heading(&mut sheet, &mut column, lang.plan_prepare());
    for text in preparations(job, lang) {
        bullet(&mut sheet, &mut column, &text);
    }
    let address = format!("{}{}", job.site, slideshow.link().path(lang));
    free.cut_top(column.y - free.y);
    free.cut_left(SIZE);
    // An address cannot be broken at a space, so a long one is made smaller.
    let size = SIZE.min(free.width * 100 / text::bold_width(&address, 100));
    sheet.write("start bold", free.cut_top(text::leading(SIZE)), size, &address);
    free = Rect { x: sheet.free.x, width: sheet.free.width, ..free };
    beside.cut_left(6 * MM);
    beside.cut_top(2 * GAP);
    sheet.shapes.extend(code(&address, beside.cut_top(CODE_WIDTH)));
    beside.cut_top(3 * MM);
    sheet.write_wrapped("middle", &mut beside, sheet.label_size(), lang.plan_code());
    heading(&mut sheet, &mut free, lang.plan_steps());
    steps(&mut sheet, &mut free, &plan, slideshow);
    sheet.free = free;
    sheet
}

fn preparations(job: &Job, lang: Language) -> Vec<String> {
    let (pupils, per_pair) = (job.tournament.entrants(), pupils::side_count(job) / 2);
    let sheets = pack::pairs(job) * per_pair;
    let printing = match per_pair {
        1 => message!(lang.plan_print(pupils, sheets)),
        _ => message!(lang.plan_print_large(pupils, sheets)),
    };
    let things = match (job.uses_dice(), job.has_spinners(), job.operation().faces()) {
        (false, ..) => lang.plan_pencils(),
        (true, true, 6) => lang.plan_spinners(),
        (true, true, _) => lang.plan_spinners_and_dice(),
        (true, false, 6) => lang.plan_dice(),
        (true, false, _) => lang.plan_other_dice(),
    };
    let others = [
        (pupils % 2 == 1).then(|| lang.plan_odd_pupil()),
        Some(lang.plan_versions()),
        Some(things),
        Some(lang.plan_whiteboard()),
    ];
    [printing].into_iter().chain(others.into_iter().flatten().map(str::to_owned)).collect()
}

/// The address as a QR code, unless it is too long for one. The page around it is its quiet zone.
fn code(address: &str, place: Rect) -> Option<Shape> {
    let code = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Medium).ok()?;
    let (count, side) = (code.size(), place.width / code.size());
    let Rect { x, y, .. } = place.centred(count * side, count * side);
    let dark = (0..count * count).map(|it| (it % count, it / count));
    let squares =
        dark.filter(|&(column, row)| code.get_module(column, row)).map(|(column, row)| {
            format!("M{} {}h{side}v{side}h-{side}z", x + column * side, y + row * side)
        });
    Some(Shape::path("solid", squares.collect()))
}

/// A row for each step: its minutes, what happens, and the whiteboard's questions.
fn steps(sheet: &mut Sheet, free: &mut Rect, plan: &Plan, slideshow: Slideshow) {
    let (lang, mut from) = (sheet.lang, 0);
    let slides = slideshow.slides(lang);
    for step in &plan.steps {
        sheet.shapes.push(free.cut_top(15).underline());
        free.cut_top(15);
        let (mut body, to) = (*free, from + step.minutes);
        let mut time = body.cut_left(24 * MM);
        sheet.write_wrapped("start bold", &mut time, SIZE, &lang.plan_minutes(step.minutes));
        let span = message!(lang.plan_span(from, to));
        sheet.write_wrapped("start", &mut time, sheet.label_size(), &span);
        sheet.write_wrapped("start", &mut body, SIZE, step.text);
        for (slide, number) in slides.iter().zip(1..).take(step.slides.end).skip(step.slides.start)
        {
            let question = message!(lang.plan_slide(number, question = slide.question));
            answered(sheet, &mut body, &question, &slide.answer);
        }
        free.cut_top(body.y.max(time.y) - free.y);
        from = to;
    }
}

pub fn answers(job: &Job, lang: Language) -> Sheet {
    let mut sheet = page(job, lang.sheet_answers_to(job.lesson.name(lang)), lang);
    let mut free = sheet.free;
    heading(&mut sheet, &mut free, lang.plan_mistakes());
    for text in Plan::of(job.lesson, lang).mistakes {
        bullet(&mut sheet, &mut free, text);
    }
    heading(&mut sheet, &mut free, lang.plan_answers());
    if job.lesson == Lesson::Arithmetic {
        dice_answers(&mut sheet, &mut free, job);
    } else {
        task_answers(&mut sheet, &mut free, job);
    }
    sheet.free = free;
    sheet
}

fn version_name(version: Version, lang: Language) -> &'static str {
    if version == Version::Easier { lang.plan_easier() } else { lang.plan_harder() }
}

/// The easier version's answers are on the left, and the harder one's on the right.
fn task_answers(sheet: &mut Sheet, free: &mut Rect, job: &Job) {
    let lang = sheet.lang;
    let halves = |row: Rect| Version::BOTH.map(|it| (it, row.cell([2, 1], 8 * MM, it as i32)));
    let legend = if job.lesson == Lesson::Game { lang.plan_dashes() } else { lang.plan_crosses() };
    sheet.write_wrapped("start", free, SIZE, legend);
    for (exercise, number) in pupils::exercises(job) {
        sheet.shapes.push(free.cut_top(GAP).underline());
        free.cut_top(GAP);
        let task = format!("{number}. {}", exercise.instruction(lang));
        sheet.write_wrapped("start bold", free, SIZE, &task);
        let row = free.cut_top(36 * MM);
        sheet.shapes.push(Shape::path(
            "rule",
            format!("M{} {}v{}", row.centre().x, row.y + GAP, row.height - GAP),
        ));
        for (version, mut half) in halves(row) {
            let name = version_name(version, lang);
            sheet.write("middle", half.cut_top(6 * MM), sheet.label_size(), name);
            for (position, index) in exercise.tasks(version).into_iter().zip(0..) {
                let (Key { figure, words }, mut cell) =
                    (exercise.key(position, lang), half.cell([3, 1], 6 * MM, index));
                if !words.is_empty() {
                    sheet.write("middle bold", cell.cut_bottom(5 * MM), SIZE - 3, &words);
                }
                sheet.figure(&figure, cell, 70);
            }
        }
    }
    sheet.shapes.push(free.cut_top(GAP).underline());
    free.cut_top(GAP);
    let mut bottom = free.y;
    for (version, mut half) in halves(*free) {
        let (number, [question, answer]) = pupils::last_question(job, version, lang);
        sheet.write(
            "middle",
            half.cut_top(6 * MM),
            sheet.label_size(),
            version_name(version, lang),
        );
        answered(sheet, &mut half, &format!("{number}. {question}"), &answer);
        bottom = bottom.max(half.y);
    }
    free.cut_top(bottom - free.y);
}

fn dice_answers(sheet: &mut Sheet, free: &mut Rect, job: &Job) {
    let (lang, operation) = (sheet.lang, dice::ordinary(job.operation()));
    let task = format!("1. {}", investigation::table_task(operation, lang));
    sheet.write_wrapped("start bold", free, SIZE, &task);
    investigation::table(sheet, free.cut_top(56 * MM), operation, true);
    free.cut_top(GAP);
    let task = format!("2. {}", lang.sheet_tally_answer(operation.rolls().count()));
    sheet.write_wrapped("start bold", free, SIZE, &task);
    investigation::chart(sheet, free.cut_top(50 * MM), operation, true);
    let [easier, harder] = Version::BOTH.map(investigation::of_pack);
    for (both, number) in easier.into_iter().zip(harder).zip(3..) {
        let asked = match both {
            (easier, harder) if easier == harder => vec![(easier, String::new())],
            (easier, harder) => Version::BOTH
                .map(|it| format!(" – {}", version_name(it, lang)))
                .into_iter()
                .zip([easier, harder])
                .map(|(version, question)| (question, version))
                .collect(),
        };
        for (question, version) in asked {
            free.cut_top(GAP);
            let heading = format!("{number}. {}{version}", question.text(lang));
            answered(sheet, free, &heading, &question.answer(operation, lang));
        }
    }
}
