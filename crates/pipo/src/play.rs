use clap::Args;
use engine::{Game, Level, Player, Position};
use fastrand::Rng;

use crate::{
    Outcome, TurnRule, book, clock, levels,
    requests::{or_sign, serve},
};

#[derive(Args)]
pub struct Options {
    /// easy, medium, hard or master, or a step of the ladder from step-1 to step-12
    #[arg(long, value_parser = levels::parse)]
    level: Level,
    /// Decides among equal lines
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    turn: TurnRule,
}

pub fn run(options: &Options) -> Outcome {
    let mut computer = book::computer();
    let mut rng = Rng::with_seed(options.seed);
    serve(|fields| {
        let [position, mine, other, ms, ..] = fields else {
            return Err("a request is POSITION MY_SCORE OTHER_SCORE MS".into());
        };
        let position: Position = position.parse()?;
        let score = [whole("MY_SCORE", mine)?, whole("OTHER_SCORE", other)?];
        let score = score.map(|boxes| usize::try_from(boxes).unwrap_or(usize::MAX));
        let game = Game::try_from_position(position, options.turn.rules(), Player::One, score)?;
        let limit = clock::limit(whole("MS", ms)?);
        Ok(or_sign(computer.choose(options.level, &game, rng.u64(..), limit).line, "-"))
    })
}

fn whole(name: &str, field: &str) -> Result<u64, String> {
    field.parse().map_err(|_| format!("{name} is a whole number from 0 up, not `{field}`"))
}
