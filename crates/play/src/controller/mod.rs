//! The flow of a game: events come in, and effects go out for the browser to carry out.

mod away;
mod computer;
mod ending;
mod person;
mod remark;
mod saved;
mod trick;
mod view;

use analysis::{Assessment, Practice};
pub use away::Arrival;
use away::Away;
use engine::{Action, Game, Line, Mover, Numbers, Roll, Seat};
use locales::Language;
use remark::Remark;
pub use saved::SavedGame;
pub(crate) use saved::start_game;
use trick::{Tricks, Watcher};

use crate::{Effect, First, Name, Outbox, Reply, Seats, Setup};

/// A source of uniformly random bytes.
type Entropy<'a> = &'a mut dyn FnMut() -> u8;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Draw(Line),
    Start,
    NewGame,
    /// A new game with another set-up.
    Begin(Setup),
    /// Goes back to this unfinished game, and keeps the present aids.
    Resume(Box<Controller>),
    /// Goes on from these moves, which were played elsewhere under the present set-up.
    Import(Game<Seat>),
    /// Shows this game instead, as storage or a link has it.
    Load(Box<Controller>),
    /// The turn has left for someone far away, and can no longer be taken back.
    Sent,
    Undo,
    /// Goes back to the position after this many lines of a practice.
    Rewind(usize),
    Hint,
    Roll,
    Pass,
    /// Tells the result of a roll that the players were left to work out.
    Reveal,
    /// Roll and pass until someone can play.
    RollOn,
    /// Once the game has started, only its aids change.
    Change(Setup),
    Rename(Seat, Name),
    /// Forgets the game and the names, and begins again with this set-up.
    StartAfresh(Setup),
    /// The game comes into sight in this language, or goes out of sight and waits.
    Show(Option<Language>),
    /// Gives the worker another try at a practice, which cannot go on without it.
    AskAgain,
    Reply(Reply),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Controller {
    setup: Setup,
    names: [Name; 4],
    starter: Seat,
    game: Game<Seat>,
    is_started: bool,
    /// In a lesson, puzzle or retry, the goal and what is proved about the way to it.
    practice: Option<Practice>,
    variation: Option<Variation>,
    /// Each seat's undone rolls, the next one last. Undo must not buy a new roll.
    undone_rolls: [Vec<Roll>; 4],
    this_position: ThisPosition,
    has_search_failed: bool,
    /// A quick line has stood in for the level's own in this game.
    had_stand_in: bool,
    /// Its first moves were pasted, so it stays out of the record.
    is_imported: bool,
    away: Option<Away>,
    tricks: Tricks,
    watcher: Watcher,
    shown_in: Option<Language>,
    outbox: Outbox,
}

/// Lines that a person tries for every side, on the analysis board.
#[derive(Clone, Debug, PartialEq)]
struct Variation {
    /// What the sides are called. Whoever sits there, the person moves for them.
    seats: Seats,
    /// How many of the game's steps came before the variation. Undo stops there.
    start: usize,
}

/// All that belongs to the position at hand, and is dropped with it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct ThisPosition {
    /// The worker's line: the computer's next one, or the hint.
    found: Option<Assessment>,
    wants_hint: bool,
    is_result_revealed: bool,
    /// The computer's pause is over.
    has_rested: bool,
    /// The worker has failed once to find the computer's line, and gets another try.
    is_second_try: bool,
    remark: Option<Remark>,
}

impl Controller {
    /// A game that has not started, and is not yet in sight.
    pub fn new(setup: Setup, entropy: Entropy) -> Self {
        Self::started_by(setup, setup.starter(), entropy)
    }

    pub fn started_by(setup: Setup, starter: Seat, entropy: Entropy) -> Self {
        let away = Away::begin(setup, entropy);
        Self { away, ..Self::with_game(setup, starter, fresh_game(setup, starter, entropy)) }
    }

    /// Playing on from `start` as player one against best play, perhaps for `goal` boxes in all.
    pub fn practice(start: &Game, goal: Option<usize>) -> Self {
        let setup = Setup { size: start.size(), rules: start.rules(), ..Setup::default() };
        let (practice, is_started) = (Some(Practice::new(start, goal)), true);
        Self { practice, is_started, ..Self::with_game(setup, setup.starter(), start.seated()) }
    }

    /// Trying lines for every side from `start`. Undo takes back one line at a time.
    pub fn variation(start: &Game<Seat>, seats: Seats) -> Self {
        let (size, rules) = (start.size(), start.rules());
        let setup = Setup { mode: crate::Mode::OneScreen, size, rules, ..Setup::default() };
        let variation = Some(Variation { seats, start: start.steps().len() });
        Self {
            variation,
            is_started: true,
            ..Self::with_game(setup, setup.starter(), start.clone())
        }
    }

    /// Draws these lines for both sides without a word, unless one of them cannot be drawn.
    pub fn after_lines(mut self, lines: &[Line]) -> Option<Self> {
        for &line in lines {
            self.game.check(Action::Draw(line)).ok()?;
            self.play(Action::Draw(line));
        }
        self.outbox.take();
        Some(self)
    }

    fn with_game(setup: Setup, starter: Seat, game: Game<Seat>) -> Self {
        Self {
            setup,
            names: Default::default(),
            starter,
            game,
            is_started: false,
            practice: None,
            variation: None,
            undone_rolls: Default::default(),
            this_position: ThisPosition::default(),
            has_search_failed: false,
            had_stand_in: false,
            is_imported: false,
            away: None,
            tricks: Tricks::default(),
            watcher: Watcher::default(),
            shown_in: None,
            outbox: Outbox::default(),
        }
    }

    pub fn handle(&mut self, event: Event, entropy: Entropy) -> Vec<Effect> {
        match self.objection(&event) {
            Some(objection) => self.remark(objection),
            None => self.apply(event, entropy),
        }
        self.drive_computer(entropy);
        self.outbox.take()
    }

    fn apply(&mut self, event: Event, entropy: Entropy) {
        match event {
            Event::Draw(line) => self.play_and_tell(Action::Draw(line)),
            Event::Pass => self.play_and_tell(Action::Pass),
            Event::Roll => {
                let roll = self.next_roll(entropy);
                self.play_and_tell(roll);
            }
            Event::Reveal => self.reveal(),
            Event::RollOn => self.roll_on(entropy),
            Event::Undo => self.undo(),
            Event::Resume(game) => self.resume(*game),
            Event::Rewind(lines) => self.rewind(lines),
            Event::Hint => self.ask_hint(),
            Event::Start => self.start(),
            Event::NewGame => self.begin(self.setup, entropy),
            Event::Begin(setup) => self.begin(setup.settled(), entropy),
            Event::Import(game) => {
                // A list may say who began.
                let starter = game.steps().first().map_or(self.setup.starter(), |it| it.player);
                self.reset(self.setup, starter, entropy);
                (self.game, self.is_started, self.is_imported) = (game, true, true);
                self.restate();
            }
            Event::Load(game) => {
                self.switch_to(*game);
                if !self.game.steps().is_empty() {
                    self.report(self.latest_turn().len());
                }
            }
            Event::Sent => self.away.iter_mut().for_each(|it| it.sent = self.game.steps().len()),
            Event::Change(setup) => self.change(setup.settled(), entropy),
            Event::Rename(seat, name) => self.names[seat.index()] = name,
            Event::StartAfresh(setup) => self.start_afresh(setup, entropy),
            Event::Show(lang) => self.shown_in = lang,
            Event::AskAgain => self.has_search_failed = false,
            Event::Reply(reply) => self.hear(reply, entropy),
        }
    }

    fn start(&mut self) {
        if self.awaits_start() {
            (self.is_started, self.this_position.remark) = (true, None);
            self.say(Self::turn_text);
        }
    }

    fn begin(&mut self, setup: Setup, entropy: Entropy) {
        let is_same_table =
            (setup.first, setup.seats().seating) == (self.setup.first, self.game.seating());
        let starter = match setup.first {
            First::Alternate if is_same_table && self.is_started => self.starter.next(),
            First::Alternate if is_same_table => self.starter,
            _ => setup.starter(),
        };
        self.reset(setup, starter, entropy);
        self.say(Self::new_game_text);
    }

    fn start_afresh(&mut self, setup: Setup, entropy: Entropy) {
        self.reset(setup, setup.starter(), entropy);
        self.names = Default::default();
        self.set_tricks_seen(0);
    }

    fn resume(&mut self, game: Self) {
        self.switch_to(Self { setup: game.setup.with_aids_of(self.setup), ..game });
        self.remark(Remark::Resumed);
        self.restate();
    }

    /// Plays another game in place of this one, with the same people and on the same screen.
    fn switch_to(&mut self, other: Self) {
        self.leave_position();
        let Self { names, watcher, shown_in, outbox, .. } = std::mem::replace(self, other);
        (self.names, self.watcher, self.shown_in, self.outbox) = (names, watcher, shown_in, outbox);
    }

    fn change(&mut self, wanted: Setup, entropy: Entropy) {
        if self.is_started || self.setup.is_same_game(wanted) {
            let had_chains = self.setup.chains;
            self.setup = self.setup.with_aids_of(wanted);
            if !had_chains && self.shows_chains() {
                self.say(|this, lang| this.chain_advice(lang, &this.game).unwrap_or_default());
            }
            return;
        }
        let is_same_table =
            (wanted.first, wanted.seats().seating) == (self.setup.first, self.game.seating());
        self.reset(wanted, if is_same_table { self.starter } else { wanted.starter() }, entropy);
    }

    fn reset(&mut self, setup: Setup, starter: Seat, entropy: Entropy) {
        self.switch_to(Self::started_by(setup, starter, entropy));
    }

    fn play(&mut self, action: Action) {
        let Ok(step) = self.game.play(action) else { return };
        self.leave_position();
        self.is_started = true;
        if let (Some(practice), Some(line)) = (&mut self.practice, step.line()) {
            practice.add(line, &self.game.seen_by(self.starter));
        }
        if self.game.turn().is_none() {
            self.outbox.push(Effect::Ended);
        }
    }

    fn play_and_tell(&mut self, action: Action) {
        self.play(action);
        self.report(1);
    }

    fn next_roll(&mut self, entropy: Entropy) -> Action {
        let possible = self.game.possible_rolls();
        let undone = self.game.turn().and_then(|seat| {
            // Other lines may have closed the last box with an undone roll's result. Then it waits.
            let undone = &mut self.undone_rolls[seat.index()];
            Some(undone.remove(undone.iter().rposition(|roll| possible.contains(roll))?))
        });
        undone.or_else(|| self.game.fair_roll(entropy)).map_or(Action::Pass, Action::Roll)
    }

    fn leave_position(&mut self) {
        self.this_position = ThisPosition::default();
        self.outbox.wait(None);
    }

    fn say(&mut self, text: impl FnOnce(&Self, Language) -> String) {
        if let Some(lang) = self.shown_in {
            self.outbox.push(Effect::Say(text(self, lang)));
        }
    }

    /// Shows the remark, and says it.
    fn remark(&mut self, remark: Remark) {
        self.this_position.remark = Some(remark);
        self.say(|this, lang| this.remark_text(lang, remark));
    }
}

fn fresh_game(setup: Setup, starter: Seat, entropy: Entropy) -> Game<Seat> {
    let Some(operation) = setup.dice else { return Game::new(setup.size, setup.rules, starter) };
    let numbers = Numbers::rolled(setup.size, operation, || operation.roll(&mut *entropy));
    Game::with_dice(numbers, setup.rules, starter)
}
