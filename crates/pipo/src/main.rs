//! `pipo`: the engine on the command line.

mod bench;
mod book;
mod clock;
mod contest;
mod contestant;
mod levels;
mod play;
mod positions;
mod puzzles;
mod requests;
mod solve;
mod tally;
mod train;
mod wins;

use std::{error::Error, io, process::ExitCode};

use clap::{Args, Parser, Subcommand};
use engine::Rules;

type Outcome = Result<ExitCode, Box<dyn Error>>;

#[derive(Parser)]
#[command(version, about)]
struct Pipo {
    #[command(subcommand)]
    command: Command,
    /// Counts the thread's processor time instead of real time, for measuring on a busy machine
    #[arg(long, global = true)]
    cpu_time: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Reads one POSITION a line, and answers `VALUE LINE`, or `? LINE` when time ran out
    Solve(solve::Options),
    /// Reads `POSITION MY_SCORE OTHER_SCORE MS` a line, and answers with a line to draw
    Play(play::Options),
    /// Plays two levels or outside commands against each other
    Match(contest::Options),
    /// Times the solver on the benchmark positions, or on a file of others
    Bench(bench::Options),
    /// Makes Master's opening book, or checks its play, on the boards of up to 12 boxes
    Book(book::Options),
    /// Prints positions reached by random safe lines
    Positions(positions::Options),
    /// Finds and proves puzzles, and prints them as the rows of a table
    Puzzles(puzzles::Options),
    /// Counts the won positions that a player throws away, or proves a set of such positions
    #[command(subcommand)]
    Wins(wins::Command),
    /// Teaches the network that guides Master
    Train(train::Options),
}

#[derive(Args)]
struct TurnRule {
    /// The turn passes after every line, also one that wins a box
    #[arg(long)]
    no_extra_turn: bool,
}

impl TurnRule {
    fn rules(&self) -> Rules {
        Rules::default().with_extra_turn(!self.no_extra_turn)
    }
}

fn run(pipo: Pipo) -> Outcome {
    if pipo.cpu_time {
        clock::count_cpu_time().map_err(|error| format!("no processor time here: {error}"))?;
    }
    match pipo.command {
        Command::Solve(options) => solve::run(&options),
        Command::Play(options) => play::run(&options),
        Command::Match(options) => contest::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Positions(options) => positions::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Wins(command) => wins::run(&command),
        Command::Train(options) => train::run(&options),
    }
}

fn main() -> ExitCode {
    run(Pipo::parse()).unwrap_or_else(|error| {
        // A reader such as `head` that has seen enough is no fault.
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}
