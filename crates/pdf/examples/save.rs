//! Saves the sheets of each link's query as a PDF, to look at them without a browser:
//! `cargo run -p pdf --example save -- 'dice=tables&tables=7&lang=pl'`.

use std::{env, error::Error, fs, path::Path};

use analysis::Puzzle;
use locales::Language;
use sheets::{Job, Seed};

fn main() -> Result<(), Box<dyn Error>> {
    let public = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../public");
    let [regular, bold] = pdf::FONTS.map(|name| fs::read(public.join(name)));
    let (fonts, puzzles) = ([regular?, bold?], fs::read_to_string(public.join("puzzles.tsv"))?);
    for query in env::args().skip(1) {
        let (job, ignored) = Job::from_query(&query, Seed::new(1));
        ignored.iter().for_each(|part| eprintln!("{}", part.message(Language::English)));
        let site = "https://example.org/game/".to_owned();
        let job = Job { puzzle_bank: Puzzle::read_all(&puzzles).into(), site, ..job };
        let file = pdf::write(&job, Language::English, &fonts).ok_or("the fonts are damaged")?;
        fs::write(&file.name, &file.bytes)?;
        println!("{}", file.name);
    }
    Ok(())
}
