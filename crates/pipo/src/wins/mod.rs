//! `pipo wins`: how often a player throws a won game away.

mod count;
mod prove;

use clap::Subcommand;

use crate::Outcome;

#[derive(Subcommand)]
pub enum Command {
    /// Prints won positions, each with its safe lines left and every line that wins
    Prove(prove::Options),
    /// Asks a player for a line in each position of such a file, and counts those that lose
    Count(count::Options),
}

pub fn run(command: &Command) -> Outcome {
    match command {
        Command::Prove(options) => prove::run(options),
        Command::Count(options) => count::run(options),
    }
}
