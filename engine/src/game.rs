use std::{error::Error, fmt};

use crate::{BoxId, Line, Numbers, Player, Position, Roll, Rules, Size};

/// Something that the side to move does. Written `A1-B1`, `3+4` (whatever the operation) or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Draws a line.
    Draw(Line),
    /// Rolls the dice, with this outcome.
    Roll(Roll),
    /// Passes, because the roll allows no line.
    Pass,
}

/// An action that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Who played it.
    pub player: Player,
    /// What they did.
    pub action: Action,
    /// How many boxes it won.
    pub boxes: usize,
}

impl Step {
    /// The line, if the step drew one.
    pub fn line(&self) -> Option<Line> {
        match self.action {
            Action::Draw(line) => Some(line),
            _ => None,
        }
    }
}

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalAction {
    /// Every line is drawn.
    GameOver,
    /// The line is not on this board.
    OffBoard,
    /// The line is drawn already.
    AlreadyDrawn,
    /// The dice must be rolled first.
    RollFirst,
    /// The dice are rolled already.
    AlreadyRolled,
    /// No box beside the line shows the roll's result.
    NotAllowed,
    /// The roll allows a line, so there is no passing.
    MustDraw,
    /// Only the dice variant has rolls and passes.
    NoDice,
}

impl fmt::Display for IllegalAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::OffBoard => "the line is off the board",
            Self::AlreadyDrawn => "the line is already drawn",
            Self::RollFirst => "the dice must be rolled first",
            Self::AlreadyRolled => "the dice are already rolled",
            Self::NotAllowed => "the roll does not allow the line",
            Self::MustDraw => "the roll allows a line",
            Self::NoDice => "the game has no dice",
        })
    }
}

impl Error for IllegalAction {}

/// A game with its history. Only legal actions change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    numbers: Option<Numbers>,
    position: Position,
    mover: Player,
    score: [usize; 2],
    steps: Vec<Step>,
}

impl Game {
    /// A game on a fresh board.
    pub fn new(size: Size, rules: Rules, starter: Player) -> Self {
        let position = if rules.border { Position::bordered(size) } else { Position::empty(size) };
        Self::from_position(position, rules, starter, [0, 0])
    }

    /// A game of the dice variant on a fresh board.
    pub fn with_dice(numbers: Numbers, rules: Rules, starter: Player) -> Self {
        let game = Self::new(numbers.size(), rules, starter);
        Self { numbers: Some(numbers), ..game }
    }

    /// A game taken up part-way, with the scores of players one and two, each capped at the
    /// board's boxes. The lines drawn and boxes closed so far have no owner.
    pub fn from_position(
        position: Position,
        rules: Rules,
        mover: Player,
        score: [usize; 2],
    ) -> Self {
        let score = score.map(|boxes| boxes.min(position.size().box_count()));
        Self { rules, numbers: None, position, mover, score, steps: Vec::new() }
    }

    /// The rule options.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The boxes' numbers, in the dice variant.
    pub fn numbers(&self) -> Option<&Numbers> {
        self.numbers.as_ref()
    }

    /// The lines drawn.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// The side to move, or `None` when the game is over.
    pub fn turn(&self) -> Option<Player> {
        (!self.position.is_finished()).then_some(self.mover)
    }

    /// How many boxes the player holds.
    pub fn score(&self, player: Player) -> usize {
        self.score[player.index()]
    }

    /// Who holds more than half of all boxes. At the end that is the winner; `None` is a draw.
    pub fn decided(&self) -> Option<Player> {
        let open = self.position.open_boxes();
        Player::BOTH.into_iter().find(|&p| self.score(p) > self.score(p.other()) + open)
    }

    /// All that was played, the oldest first.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The roll that waits for a line or a pass.
    pub fn roll(&self) -> Option<Roll> {
        match self.steps.last()?.action {
            Action::Roll(roll) => Some(roll),
            _ => None,
        }
    }

    /// Who drew the line: `None` if it is free, or was there from the start.
    pub fn line_owner(&self, line: Line) -> Option<Player> {
        self.steps.iter().find(|step| step.line() == Some(line)).map(|step| step.player)
    }

    /// Who won the box: `None` if it is open, or was closed from the start.
    pub fn box_owner(&self, id: BoxId) -> Option<Player> {
        if self.position.sides_drawn(id) < 4 {
            return None;
        }
        let sides = id.sides();
        let is_side = |step: &&Step| step.line().is_some_and(|line| sides.contains(&line));
        self.steps.iter().rfind(is_side).map(|step| step.player)
    }

    /// The lines that may be drawn now: with dice, none before the roll.
    pub fn legal_lines(&self) -> impl Iterator<Item = Line> {
        self.position.free_lines().filter(|&line| self.check_line(line).is_ok())
    }

    /// Whether the action could be played now.
    ///
    /// # Errors
    /// Says why it could not.
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        if self.position.is_finished() {
            return Err(IllegalAction::GameOver);
        }
        match action {
            Action::Draw(line) => self.check_line(line),
            _ if self.numbers.is_none() => Err(IllegalAction::NoDice),
            Action::Roll(_) if self.roll().is_some() => Err(IllegalAction::AlreadyRolled),
            Action::Pass if self.roll().is_none() => Err(IllegalAction::RollFirst),
            Action::Pass if self.legal_lines().next().is_some() => Err(IllegalAction::MustDraw),
            Action::Roll(_) | Action::Pass => Ok(()),
        }
    }

    /// Plays the action for the side to move.
    ///
    /// # Errors
    /// Says why the action is illegal, and leaves the game as it was.
    pub fn play(&mut self, action: Action) -> Result<Step, IllegalAction> {
        self.check(action)?;
        let mut step = Step { player: self.mover, action, boxes: 0 };
        if let Action::Draw(line) = action {
            step.boxes = self.position.closes(line);
            self.position = self.position.with(line);
            self.score[self.mover.index()] += step.boxes;
        }
        let goes_on = matches!(action, Action::Roll(_)) || step.boxes > 0 && self.rules.extra_turn;
        if !goes_on {
            self.mover = self.mover.other();
        }
        self.steps.push(step);
        Ok(step)
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) -> Option<Step> {
        let step = self.steps.pop()?;
        if let Some(line) = step.line() {
            self.position = self.position.without(line);
        }
        self.score[step.player.index()] -= step.boxes;
        self.mover = step.player;
        Some(step)
    }

    fn check_line(&self, line: Line) -> Result<(), IllegalAction> {
        if !self.size().contains(line) {
            return Err(IllegalAction::OffBoard);
        }
        if self.position.is_drawn(line) {
            return Err(IllegalAction::AlreadyDrawn);
        }
        let Some(numbers) = &self.numbers else { return Ok(()) };
        let result = self.roll().ok_or(IllegalAction::RollFirst)?.result(numbers.operation());
        let shows_result = self.size().boxes_beside(line).any(|id| numbers.get(id) == Some(result));
        if shows_result { Ok(()) } else { Err(IllegalAction::NotAllowed) }
    }
}
