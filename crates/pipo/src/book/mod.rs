//! `pipo book`.

mod four_by_four;
mod openings;
mod values;

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use engine::{Book, Computer, Game, Level, Player, Rules, Size};
use fastrand::Rng;
use values::Values;

use crate::{Outcome, clock};

#[derive(Args)]
pub struct Options {
    /// Makes the book, and writes it to this file
    #[arg(long, required_unless_present = "check")]
    out: Option<PathBuf>,
    /// Plays this many games a board against random lines, and checks every line of Master's
    #[arg(long, value_name = "GAMES")]
    check: Option<u64>,
    /// Milliseconds for each line of the check
    #[arg(long, default_value_t = 500)]
    ms: u64,
    /// Only boards of up to this many boxes; 12 takes 4 GB of memory, and 16 adds 4x4 to the book
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u8).range(4..=16))]
    boxes: u8,
}

/// A computer that has the book which the site serves.
pub fn computer() -> Computer {
    let mut computer = Computer::new();
    let bytes = include_bytes!("../../../../public/master.book");
    computer.set_book(Book::from_bytes(bytes).unwrap_or_default());
    computer
}

pub fn run(options: &Options) -> Outcome {
    if let Some(path) = &options.out {
        // A bad path is reported before the long wait, and an old book lasts until the new is made.
        let file = fs::File::options().append(true).create(true).open(path);
        file.map_err(|error| format!("{}: {error}", path.display()))?;
    }
    let is_wanted = |size: &Size| {
        size.width() <= size.height() && size.box_count() <= options.boxes.min(12).into()
    };
    let (mut book, mut mistakes) = (Book::default(), 0);
    for values in Size::all().filter(is_wanted).map(Values::of) {
        let mut report = format!("{}: value {:+}", values.size(), values.value(0));
        let mut master = computer();
        if options.out.is_some() {
            report += &format!(", {} positions", openings::add(&values, &mut book));
            master.set_book(book.clone());
        }
        if let Some(games) = options.check {
            let verdicts: Vec<bool> =
                (0..games).flat_map(|seed| check(&values, &mut master, seed, options.ms)).collect();
            let wrong = verdicts.iter().filter(|&&is_best| !is_best).count();
            report += &format!(", {wrong} of Master's {} lines wrong", verdicts.len());
            mistakes += wrong;
        }
        writeln!(io::stdout(), "{report}")?;
    }
    if let Some(path) = &options.out {
        if options.boxes == 16 {
            writeln!(io::stdout(), "4x4: no loss, {} positions", four_by_four::add(&mut book)?)?;
        }
        fs::write(path, book.to_bytes()).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(if mistakes == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Plays a game, and tells of each of Master's lines whether it was a best one. The games take
/// turns at who starts, and at an opponent that draws any line, any careful one or any best one.
fn check(values: &Values, master: &mut Computer, seed: u64, ms: u64) -> Vec<bool> {
    let mut rng = Rng::with_seed(seed);
    let (mut drawn, mut is_ours, mut score) = (0, seed.is_multiple_of(2), [0, 0]);
    let mut verdicts = Vec::new();
    loop {
        let is_best = |line| values.line_value(drawn, line) == values.value(drawn);
        let line = if is_ours {
            let game =
                Game::from_position(values.position(drawn), Rules::default(), Player::One, score);
            let choice = master.choose(Level::Master, &game, rng.u64(..), clock::limit(ms));
            values.free(drawn).find(|&line| Some(values.line(line)) == choice.line)
        } else {
            values.free(drawn).max_by_key(|&line| {
                let is_liked = [true, !values.gives(drawn, line), is_best(line)];
                (is_liked[seed as usize % 3], rng.u32(..))
            })
        };
        let Some(line) = line else { return verdicts };
        verdicts.extend(is_ours.then(|| is_best(line)));
        let won = values.won(drawn, line);
        score[usize::from(!is_ours)] += won as usize;
        is_ours = is_ours == (won > 0);
        drawn |= 1 << line;
    }
}
