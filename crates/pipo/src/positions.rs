use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Args;
use engine::{Position, Size};
use fastrand::Rng;

use crate::Outcome;

#[derive(Args)]
pub struct Options {
    /// The board, in boxes
    #[arg(long, default_value_t)]
    size: Size,
    /// Lines are drawn until at most this many safe ones are left
    #[arg(long, default_value_t = 12)]
    safe: usize,
    /// How many positions
    #[arg(long, default_value_t = 20)]
    count: usize,
    /// Decides the lines
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Outcome {
    let mut rng = Rng::with_seed(options.seed);
    for _ in 0..options.count {
        let position = after_safe_lines(options.size, options.safe, &mut rng);
        writeln!(io::stdout(), "{position}\t{}", options.safe)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Draws random safe lines on the empty board until at most `safe_left` of them are left.
pub fn after_safe_lines(size: Size, safe_left: usize, rng: &mut Rng) -> Position {
    let mut position = Position::empty(size);
    loop {
        let safe: Vec<_> = position.safe_lines().collect();
        if safe.len() <= safe_left {
            return position;
        }
        position = position.with(safe[rng.usize(..safe.len())]);
    }
}
