//! `pipo match`.

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use clap::{Args, ValueEnum};
use engine::{Action, Game, Numbers, Operation, Player, Roll, Size};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};

use crate::{Outcome, TurnRule, contestant::Contestant, tally::Tally};

#[derive(Args)]
pub struct Options {
    /// A level such as hard or step-5, or in quotes a command that answers as `pipo play` does. Its score is reported
    first: String,
    /// Its opponent
    second: String,
    /// The board, in boxes
    #[arg(long, default_value_t)]
    size: Size,
    /// An even number: each opening is played once from each side
    #[arg(long, default_value_t = 200, value_parser = even)]
    games: u32,
    /// Milliseconds for each line
    #[arg(long, default_value_t = 500)]
    ms: u64,
    /// Milliseconds for each line of the opponent [default: as --ms]
    #[arg(long)]
    second_ms: Option<u64>,
    /// How many random safe lines open each game; 0 starts from the empty board
    #[arg(long, value_name = "LINES", default_value_t = 4)]
    opening: usize,
    /// Decides the openings, the dice and the choice among equal lines
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    turn: TurnRule,
    /// The outer lines start drawn
    #[arg(long)]
    border: bool,
    /// The dice variant, for levels only
    #[arg(long)]
    dice: Option<Dice>,
    /// Prints each game: who started, the score when it was decided, and its actions
    #[arg(long)]
    each: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Dice {
    Sum,
    Product,
}

fn even(text: &str) -> Result<u32, &'static str> {
    text.parse()
        .ok()
        .filter(|games| *games > 0 && games % 2 == 0)
        .ok_or("give an even number from 2 up")
}

struct Side<'a> {
    name: &'a str,
    contestant: Contestant,
    ms: u64,
    total_ms: f64,
    longest_ms: f64,
}

pub fn run(options: &Options) -> Outcome {
    let start = |name, ms| {
        let contestant = Contestant::start(name)?;
        if options.dice.is_some() && matches!(contestant, Contestant::Outside(_)) {
            return Err("an outside command cannot play with dice: a request holds no roll".into());
        }
        Ok::<_, Box<dyn Error>>(Side { name, contestant, ms, total_ms: 0.0, longest_ms: 0.0 })
    };
    let second_ms = options.second_ms.unwrap_or(options.ms);
    let mut sides = [start(&options.first, options.ms)?, start(&options.second, second_ms)?];
    let style = ProgressStyle::with_template("{bar:20} {pos}/{len}, {eta} left: {msg}")?;
    let bar = ProgressBar::new(options.games.into()).with_style(style);
    let mut tally = Tally::default();
    let mut seeds = Rng::with_seed(options.seed);
    let mut out = io::stdout();
    for _ in 0..options.games / 2 {
        let chance = Rng::with_seed(seeds.u64(..));
        for starter in Player::BOTH {
            let game = play(options, &mut sides, starter, chance.clone(), seeds.fork())?;
            let [first, second] = Player::BOTH.map(|player| game.score(player));
            tally.add(first.cmp(&second));
            if options.each {
                let actions: Vec<_> = game.steps().iter().map(|s| s.action.to_string()).collect();
                let starter = sides[starter.index()].name;
                bar.suspend(|| {
                    writeln!(out, "{starter}\t{first}-{second}\t{}", actions.join(" "))
                })?;
            }
            bar.set_message(tally.to_string());
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    writeln!(out, "{} against {} on {}: {tally}", options.first, options.second, options.size)?;
    for Side { name, total_ms, longest_ms, .. } in &sides {
        let seconds = total_ms / 1000.0 / f64::from(options.games);
        writeln!(out, "{name} took {seconds:.2} s a game, and {longest_ms:.0} ms at most a line")?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Plays until the game is decided. Both games of a pair get the same `chance`,
/// and so the same opening, numbers and rolls.
fn play(
    options: &Options,
    sides: &mut [Side; 2],
    starter: Player,
    mut chance: Rng,
    mut seeds: Rng,
) -> Result<Game, Box<dyn Error>> {
    let roll = |chance: &mut Rng| Roll::from_bytes(|| chance.u8(..));
    let rules = options.turn.rules().with_border(options.border);
    let mut game = match options.dice {
        None => Game::new(options.size, rules, starter),
        Some(dice) => {
            let operation = match dice {
                Dice::Sum => Operation::Sum,
                Dice::Product => Operation::Product,
            };
            let numbers = Numbers::rolled(options.size, operation, || roll(&mut chance));
            Game::with_dice(numbers, rules, starter)
        }
    };
    let mut lines_drawn = 0;
    while let (Some(player), None) = (game.turn(), game.decided()) {
        if options.dice.is_some() {
            game.play(Action::Roll(roll(&mut chance)))?;
            if game.play(Action::Pass).is_ok() {
                continue;
            }
        }
        lines_drawn += 1;
        let position = game.position();
        let safe: Vec<_> = game.legal_lines().filter(|&line| position.is_safe(line)).collect();
        if lines_drawn <= options.opening && !safe.is_empty() {
            game.play(Action::Draw(safe[chance.usize(..safe.len())]))?;
            continue;
        }
        let side = &mut sides[player.index()];
        let start = side.contestant.now();
        let line = side.contestant.choose(&game, player, seeds.u64(..), side.ms);
        let ms = side.contestant.now() - start;
        side.total_ms += ms;
        side.longest_ms = side.longest_ms.max(ms);
        line.and_then(|line| {
            Ok(game.play(Action::Draw(line)).map_err(|e| format!("{line}: {e}"))?)
        })
        .map_err(|error| format!("`{}` failed at {position}: {error}", side.name))?;
    }
    Ok(game)
}
