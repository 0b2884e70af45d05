//! A table as one device sees it, and what that device may do.

use engine::{Action, Line, Seat};

use crate::{Ballot, Contact, Presence, Standing, Statement, Terms, Vote, line_code};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableView {
    pub terms: Terms,
    pub role: Role,
    pub standing: Standing,
    /// By seat.
    pub presence: Vec<Presence>,
    pub contact: Contact,
    /// Whether storage holds the seat and the game.
    pub is_kept: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Has asked for a seat, and has no answer yet.
    Arriving,
    Player(Seat),
    Watcher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Draw(Line),
    /// Asks to take back your last line, and all that followed it.
    Undo,
    /// These two answer someone else's `Undo`.
    Agree,
    Refuse,
    Rematch,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Watching,
    SeatsAreFree,
    NotYourTurn,
    Illegal(Line),
    Over,
    NothingToUndo,
    /// The ballot is in the way, or is not the one that the move answers.
    Ballot,
    /// The move was meant for a board that another tab has changed since.
    Overtaken,
}

impl TableView {
    pub fn you(&self) -> Option<Seat> {
        if let Role::Player(seat) = self.role { Some(seat) } else { None }
    }

    pub fn is_full(&self) -> bool {
        !self.presence.contains(&Presence::Free)
    }

    pub fn is_over(&self) -> bool {
        self.standing.game.turn().is_none()
    }

    pub fn allows(&self, wanted: Move) -> bool {
        self.statement_for(wanted).is_ok()
    }

    /// Whether any free line would be drawn.
    pub fn may_draw(&self) -> bool {
        self.standing.game.legal_lines().next().is_some_and(|line| self.allows(Move::Draw(line)))
    }

    /// The seat that makes the move, and what it must sign for that.
    pub(crate) fn statement_for(&self, wanted: Move) -> Result<(Seat, Statement), Objection> {
        let you = match self.role {
            Role::Watcher => return Err(Objection::Watching),
            Role::Player(seat) if self.is_full() => seat,
            _ => return Err(Objection::SeatsAreFree),
        };
        let Standing { game, ballot, .. } = &self.standing;
        let has_agreed = matches!(
            ballot,
            Ballot::Undo { agreed, .. } | Ballot::Rematch { agreed } if agreed.contains(&you)
        );
        let mut statement = self.standing.statement();
        match (wanted, ballot) {
            (Move::Draw(_) | Move::Undo, _) if self.is_over() => return Err(Objection::Over),
            // The others may already have gone back, so whoever has agreed must wait for them.
            _ if has_agreed => return Err(Objection::Ballot),
            (Move::Draw(_), _) if game.turn() != Some(you) => return Err(Objection::NotYourTurn),
            (Move::Draw(line), _) => {
                game.check(Action::Draw(line)).map_err(|_| Objection::Illegal(line))?;
                statement.lines.push(line_code(line));
            }
            (Move::Undo, Ballot::None) => {
                let kept = game.steps().iter().rposition(|step| step.player == you);
                statement.vote = Some(Vote::Undo(kept.ok_or(Objection::NothingToUndo)? as u8));
            }
            (Move::Agree, &Ballot::Undo { kept, .. }) => statement.vote = Some(Vote::Undo(kept)),
            (Move::Refuse, Ballot::Undo { .. }) => statement.vote = Some(Vote::AgainstUndo),
            (Move::Rematch, _) if self.is_over() => statement.vote = Some(Vote::Rematch),
            _ => return Err(Objection::Ballot),
        }
        Ok((you, statement))
    }
}
