//! The book's lines for 4×4, which is a tie under best play. The board is too large for a table of
//! every position, so the search proves of each line that it does not lose.

use std::collections::HashSet;

use engine::{Action, Book, Game, Player, Position, Rules, Size, Solver};

/// Master's side in the games that are walked.
const MASTER: Player = Player::One;

struct Walk<'a> {
    book: &'a mut Book,
    solver: Solver,
    /// The positions in which Master has been given a line, each with its lead there.
    seen: HashSet<(Position, i32)>,
}

/// Adds a line for every opening that Master can meet, from either side, while it follows the book.
/// Returns how many there are.
pub fn add(book: &mut Book) -> Result<usize, String> {
    let size = Size::new(4, 4).ok_or("there is no 4×4 board")?;
    let mut walk = Walk { book, solver: Solver::large(), seen: HashSet::new() };
    for starter in Player::BOTH {
        walk.visit(&mut Game::new(size, Rules::default(), starter))?;
    }
    Ok(walk.seen.len())
}

impl Walk<'_> {
    fn visit(&mut self, game: &mut Game) -> Result<(), String> {
        let position = game.position();
        let lead = game.score(MASTER) as i32 - game.score(MASTER.other()) as i32;
        let lines = if game.steps().len() > Book::DEPTH_ON_4X4 {
            Vec::new()
        } else if game.turn() != Some(MASTER) {
            position.free_lines().collect()
        } else if self.seen.insert((position.canonical(), lead)) {
            let line = self.solver.line_reaching(&position, -lead);
            let line = line.ok_or(format!("{position} is lost with a lead of {lead}"))?;
            // An entry holds no score, so it must serve the smallest lead that its position has.
            let is_smallest =
                (-1..lead).all(|less| !self.seen.contains(&(position.canonical(), less)));
            if is_smallest {
                self.book.insert(&position, line);
            }
            vec![line]
        } else {
            Vec::new()
        };
        for line in lines {
            game.play(Action::Draw(line)).map_err(|error| error.to_string())?;
            self.visit(game)?;
            game.undo();
        }
        Ok(())
    }
}
