//! Download PDF.

use locales::{Language, user_text};
use sheets::Job;

use crate::browser::{
    assets::{self, split},
    file::save_pdf,
};

type Writer = fn(&Job, Language, &[Vec<u8>; 2]) -> Option<pdf::File>;

/// Saves the job as a PDF, and gives what to tell the teacher.
pub async fn save(lang: Language, job: &Job) -> Option<String> {
    let [regular, bold] = pdf::FONTS.map(assets::bytes);
    let write = split!(pdf_writer: Writer = pdf::write)().await.ok()?;
    let file = write(job, lang, &[regular.await?, bold.await?])?;
    save_pdf(&file.name, &file.bytes).ok()?;
    let saved = lang.print_pdf_saved(&file.name);
    let lacking: Vec<String> = file.lacking.iter().map(char::to_string).collect();
    Some(match lacking.is_empty() {
        true => saved,
        false => {
            format!("{saved} {}", lang.print_pdf_lacking(user_text::isolate(&lacking.join(" "))))
        }
    })
}
