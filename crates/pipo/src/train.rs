//! `pipo train`.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use engine::training::{Round, Training};

use crate::Outcome;

#[derive(Args)]
pub struct Options {
    /// The file of weights, which is written again after each round
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many times it plays and then learns
    #[arg(long, default_value_t = 100)]
    rounds: u32,
    /// The games of each round
    #[arg(long, default_value_t = 480)]
    games: u16,
    /// Decides the first weights and the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Outcome {
    let mut training = Training::new(options.seed);
    for round in 1..=options.rounds {
        let Round { examples, error, .. } = training.round(options.games.into());
        fs::write(&options.out, training.weights())
            .map_err(|error| format!("{}: {error}", options.out.display()))?;
        writeln!(
            io::stdout(),
            "round {round}: {examples} positions, mean squared error {error:.4}"
        )?;
    }
    Ok(ExitCode::SUCCESS)
}
