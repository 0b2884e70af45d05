//! The game that a ledger's statements add up to.

use engine::{Game, Seat};

use crate::{Ledger, Statement, Terms, Vote, line_code};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub round: u32,
    /// How many games the table has finished before this one.
    pub number: u32,
    pub game: Game<Seat>,
    pub ballot: Ballot,
}

/// What is being asked in the position at hand. A new line ends the question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ballot {
    None,
    /// Whoever drew the line after the first `kept` asks to take it back.
    Undo {
        kept: u8,
        agreed: Vec<Seat>,
    },
    UndoRefused,
    Rematch {
        agreed: Vec<Seat>,
    },
}

impl Standing {
    pub(crate) fn start(terms: Terms) -> Self {
        Self { round: 0, number: 0, game: terms.start(0), ballot: Ballot::None }
    }

    /// `None` if honest seats could not have made these statements.
    pub(crate) fn of(ledger: &Ledger, terms: Terms) -> Option<Self> {
        let statements = in_latest_round(ledger, terms)?;
        let longest = statements.iter().max_by_key(|it| it.lines.len())?;
        let game = terms.replay(longest.game, &longest.lines)?;
        let is_one_game = statements.iter().all(|it| {
            (it.round, it.game) == (longest.round, longest.game)
                && longest.lines.starts_with(&it.lines)
        });
        // A line that only another seat speaks of was drawn out of turn.
        let mut steps = game.steps().iter().enumerate();
        let is_owned =
            steps.all(|(place, step)| place < statements[step.player.index()].lines.len());
        let vote = |(seat, it): (Seat, &Statement)| {
            Some((seat, it.vote.filter(|_| it.lines.len() == longest.lines.len())?))
        };
        let votes: Vec<_> = terms.seating.seats().zip(&statements).filter_map(vote).collect();
        let (round, number, ballot) = (longest.round, longest.game, ballot(&game, &votes)?);
        (is_one_game && is_owned).then_some(Self { round, number, game, ballot })
    }

    /// Whether every line of `earlier` is still there, unless all have agreed to go on without it.
    pub(crate) fn follows(&self, earlier: &Self) -> bool {
        self.round > earlier.round
            || (self.round, self.number) == (earlier.round, earlier.number)
                && self.game.steps().starts_with(earlier.game.steps())
    }

    /// What a seat that has seen this would state, before it adds its line or its vote.
    pub fn statement(&self) -> Statement {
        let lines = self.game.steps().iter().filter_map(|step| step.line()).map(line_code);
        Statement { round: self.round, game: self.number, lines: lines.collect(), vote: None }
    }
}

/// Each seat's statement. Once all have agreed to an undo or a rematch, those that are still of the
/// old round count as the start of the new one. A seat that is already in the new one has agreed.
fn in_latest_round(ledger: &Ledger, terms: Terms) -> Option<Vec<Statement>> {
    let signed = ledger.statements.iter().take(terms.seat_count());
    let mut statements: Vec<Statement> =
        signed.map(|it| it.as_ref().map(|it| it.value.clone()).unwrap_or_default()).collect();
    let oldest = statements.iter().min_by_key(|it| it.round)?.clone();
    let is_unanimous = statements.iter().all(|it| it.round > oldest.round || *it == oldest);
    let (game, lines) = match oldest.vote.filter(|_| is_unanimous) {
        Some(Vote::Undo(kept)) => (oldest.game, oldest.lines.get(..kept.into())?.to_vec()),
        Some(Vote::Rematch) => (oldest.game.checked_add(1)?, Vec::new()),
        Some(Vote::AgainstUndo) | None => return Some(statements),
    };
    let start = Statement { round: oldest.round.checked_add(1)?, game, lines, vote: None };
    statements.iter_mut().filter(|it| **it == oldest).for_each(|it| it.clone_from(&start));
    Some(statements)
}

/// `None` if a vote has no place in this position.
fn ballot(game: &Game<Seat>, votes: &[(Seat, Vote)]) -> Option<Ballot> {
    let is_asked = |kept: u8| {
        let step = game.steps().get(usize::from(kept));
        step.is_some_and(|step| votes.contains(&(step.player, Vote::Undo(kept))))
    };
    let is_over = game.turn().is_none();
    let is_in_place = |&(_, vote): &(Seat, Vote)| match vote {
        Vote::Undo(kept) => !is_over && is_asked(kept),
        Vote::AgainstUndo => votes.iter().any(|it| matches!(it.1, Vote::Undo(_))),
        Vote::Rematch => is_over,
    };
    let agreed = votes.iter().map(|it| it.0).collect();
    votes.iter().all(is_in_place).then(|| match votes.first().map(|it| it.1) {
        None => Ballot::None,
        Some(Vote::Rematch) => Ballot::Rematch { agreed },
        Some(first @ Vote::Undo(kept)) if votes.iter().all(|it| it.1 == first) => {
            Ballot::Undo { kept, agreed }
        }
        // Two who ask at once for different lines have refused each other.
        Some(_) => Ballot::UndoRefused,
    })
}
