//! `pipo wins count`.

use std::{
    error::Error,
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use engine::{Game, Line, Player, Position, Rules};
use fastrand::Rng;

use crate::{Outcome, contestant::Contestant, requests::fields};

#[derive(Args)]
pub struct Options {
    /// Rows as `pipo wins prove` prints them
    file: PathBuf,
    /// A level, or in quotes a command that answers as `pipo play` does
    #[arg(long, default_value = "master")]
    player: String,
    /// Milliseconds for each line
    #[arg(long, default_value_t = 500)]
    ms: u64,
    /// Decides among equal lines
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Prints each position with the player's line, and whether that keeps the win
    #[arg(long)]
    each: bool,
}

pub fn run(options: &Options) -> Outcome {
    let path = options.file.display();
    let text = fs::read_to_string(&options.file).map_err(|error| format!("{path}: {error}"))?;
    let mut rows = Vec::new();
    for (number, row) in (1..).zip(text.lines().map(fields)).filter(|(_, row)| !row.is_empty()) {
        rows.push(read(&row).map_err(|error| format!("{path}: line {number}: {error}"))?);
    }
    let (mut seeds, mut thrown) = (Rng::with_seed(options.seed), 0);
    let mut out = io::stdout().lock();
    for (position, winning) in &rows {
        let game = Game::from_position(*position, Rules::default(), Player::One, [0, 0]);
        // A fresh player has an empty table, so no answer depends on the positions before it.
        let line = Contestant::start(&options.player)?
            .choose(&game, Player::One, seeds.u64(..), options.ms)
            .map_err(|error| format!("`{}` failed at {position}: {error}", options.player))?;
        let is_kept = winning.contains(&line);
        thrown += usize::from(!is_kept);
        if options.each {
            writeln!(out, "{position}\t{line}\t{}", if is_kept { "kept" } else { "thrown" })?;
        }
    }
    writeln!(out, "{} throws away {thrown} of {} wins", options.player, rows.len())?;
    Ok(ExitCode::SUCCESS)
}

fn read(row: &[&str]) -> Result<(Position, Vec<Line>), Box<dyn Error>> {
    let [position, _, winning @ ..] = row else { return Err(ROW.into()) };
    if winning.is_empty() {
        return Err(ROW.into());
    }
    Ok((position.parse()?, winning.iter().map(|line| line.parse()).collect::<Result<_, _>>()?))
}

const ROW: &str = "a row is POSITION SAFE_LINES and at least one winning line";
