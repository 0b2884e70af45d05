//! `pipo wins prove`.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Args;
use engine::{Position, Size, Solver};
use fastrand::Rng;

use crate::{Outcome, positions::after_safe_lines};

/// The positions take turns at having this many safe lines more than the fewest, and all between.
const SPREAD: usize = 4;

#[derive(Args)]
pub struct Options {
    /// The positions have from this many safe lines to four more, in turn
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u8).range(1..=30))]
    safe: u8,
    /// How many positions the whole set has
    #[arg(long, default_value_t = 200)]
    count: usize,
    /// Leaves out the first positions, so that the rest can be added to a file that has those
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Decides the positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Outcome {
    let (mut solver, mut seeds) = (Solver::large(), Rng::with_seed(options.seed));
    let rngs = (0..options.count).map(|index| (index, seeds.fork()));
    // `skip` would jump over the items without forking, and so change the later positions.
    for (index, mut rng) in rngs.filter(|(index, _)| *index >= options.skip) {
        let safe = usize::from(options.safe) + index % (SPREAD + 1);
        let position = won_position(safe, &mut solver, &mut rng);
        let mut winning = Vec::new();
        // No box has three sides, so every line passes the turn with the score still level.
        for line in position.free_lines() {
            if solver.line_reaching(&position.with(line), 0).is_none() {
                winning.push(line.to_string());
            }
        }
        writeln!(io::stdout(), "{position}\t{safe}\t{}", winning.join(" "))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn won_position(safe: usize, solver: &mut Solver, rng: &mut Rng) -> Position {
    loop {
        let position = after_safe_lines(Size::default(), safe, rng);
        if position.safe_lines().count() == safe {
            solver.clear();
            // There is no limit, because dropping the slow positions would make the set easier.
            if solver.line_reaching(&position, 1).is_some() {
                return position;
            }
        }
    }
}
