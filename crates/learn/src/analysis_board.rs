//! The board behind both the review and the position editor. On it a person tries lines for every
//! side, and sees what each line is worth.

use analysis::{Assessment, Inquiry, LineValues, Snapshot};
use engine::{Game, Line, Seat, Step};
use locales::Language;
use play::{
    Controller, Effect, Event, Outbox, Seats,
    words::{self, Arithmetic},
};

use crate::{Intent, Mode, Scene, editor::Editor, endings::Endings, replay::Replay, values};

#[derive(Clone, Debug)]
pub struct AnalysisBoard {
    pub source: Source,
    pub variation: Option<Variation>,
    /// Once asked for, the values follow the board.
    pub wants_values: bool,
    values: Option<LineValues>,
    endings: Option<Endings>,
}

/// Where the board's position comes from.
#[derive(Clone, Debug)]
pub enum Source {
    Review(Box<Replay>),
    Editor(Editor),
}

/// The lines that are being tried.
#[derive(Clone, Debug)]
pub struct Variation {
    controller: Controller,
    /// How many lines of the reviewed game came before the variation.
    pub from: usize,
}

impl Variation {
    /// `None` if one of the lines cannot be drawn. With dice the roll decides, so none can be tried.
    pub fn new(start: &Game<Seat>, seats: Seats, lines: &[Line]) -> Option<Self> {
        let controller = Controller::variation(start, seats).after_lines(lines)?;
        start.numbers().is_none().then(|| Self { controller, from: start.steps().len() })
    }

    pub fn steps(&self) -> &[Step<Seat>] {
        &self.controller.game().steps()[self.from..]
    }
}

impl Default for AnalysisBoard {
    fn default() -> Self {
        Self::new(Source::Editor(Editor::default()))
    }
}

impl AnalysisBoard {
    pub fn new(source: Source) -> Self {
        Self { source, variation: None, wants_values: false, values: None, endings: None }
    }

    pub fn mode(&self) -> Mode {
        match self.source {
            _ if self.variation.is_some() => Mode::Exploring,
            Source::Review(_) => Mode::Reviewing,
            Source::Editor(_) => Mode::Editing,
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Source::Review(replay) = &self.source { Some(replay) } else { None }
    }

    pub fn editor(&self) -> Option<&Editor> {
        if let Source::Editor(editor) = &self.source { Some(editor) } else { None }
    }

    pub fn seats(&self) -> Seats {
        self.replay().map_or_else(Seats::against_computer, |replay| replay.seats.clone())
    }

    /// The game in which the next line would be tried.
    pub fn game(&self) -> Game<Seat> {
        match (&self.variation, &self.source) {
            (Some(variation), _) => variation.controller.game().clone(),
            (_, Source::Review(replay)) => replay.branching_point().clone(),
            (_, Source::Editor(editor)) => editor.start().game().seated(),
        }
    }

    /// The board's game as the solver takes it, if the solver can and a line is left.
    fn snapshot(&self) -> Option<Snapshot> {
        Snapshot::of_seats(&self.game()).filter(|it| !it.position.is_finished())
    }

    /// What to search next. The values and the endings come before the review, since somebody is
    /// waiting for them.
    pub fn inquiry(&self) -> Option<Inquiry> {
        let of_values = self.values.as_ref().and_then(LineValues::inquiry);
        let of_endings = || self.endings.as_ref()?.inquiry();
        of_values.or_else(of_endings).or_else(|| self.replay()?.review.inquiry())
    }

    /// Takes the worker's answer, and returns what to say.
    pub fn learn(&mut self, lang: Language, inquiry: &Inquiry, found: Assessment) -> String {
        let seats = self.seats();
        if let Some(values) = self.values.as_mut().filter(|it| it.inquiry().is_some()) {
            values.learn(inquiry, found);
            let is_done = values.inquiry().is_none();
            return if is_done { values::text(lang, values, &seats) } else { String::new() };
        }
        if let Some(endings) = self.endings.as_mut().filter(|it| it.inquiry().is_some()) {
            endings.learn(inquiry, found);
            return endings.spoken(lang, &seats);
        }
        let Source::Review(replay) = &mut self.source else { return String::new() };
        let said = replay.learn(lang, inquiry, found);
        self.follow_board();
        said
    }

    /// Returns what to say, or why nothing was done. A variation speaks through the outbox.
    pub fn act(
        &mut self,
        lang: Language,
        intent: &Intent,
        outbox: &mut Outbox,
    ) -> Result<String, String> {
        let said = match (intent, &mut self.source) {
            (Intent::Values, _) if self.wants_values => {
                self.wants_values = false;
                Some(lang.position_values_hidden().into())
            }
            // The values are this board's hint: they mark the best lines, and name them.
            (Intent::Values | Intent::Game(Event::Hint), _) => Some(self.show_values(lang)?),
            (Intent::ThinkLonger, _) => Some(self.think_longer(lang)?),
            (Intent::Explore, _) => {
                self.game().turn().ok_or(lang.refused_over())?;
                self.variation = Some(self.new_variation(lang)?);
                Some(lang.variation_task().into())
            }
            (Intent::Leave, _) => {
                self.variation = None;
                None
            }
            (Intent::Seek(_) | Intent::Step(_) | Intent::NextMistake, Source::Review(replay)) => {
                replay.act(lang, intent)?;
                self.variation = None;
                None
            }
            (_, Source::Editor(editor)) if self.variation.is_none() => {
                let before = editor.start();
                let said = editor.act(lang, intent)?;
                // Otherwise each line of a position that is being copied would start a search.
                self.wants_values &= editor.start() == before;
                Some(said)
            }
            (Intent::Game(event @ (Event::Draw(_) | Event::Undo)), _) => {
                self.vary(lang, event, outbox)?;
                Some(String::new())
            }
            _ => Some(String::new()),
        };
        self.settle();
        Ok(said.unwrap_or_else(|| self.describe(lang)))
    }

    /// Tells what is in view, for someone who has just come to it.
    pub fn describe(&self, lang: Language) -> String {
        let scene = self.scene(lang);
        let task = (self.mode() != Mode::Reviewing).then(|| scene.task.clone());
        explain::sentences([task, Some(scene.spoken())])
    }

    /// Keeps what the person has chosen: the search no longer moves the view, and the values are
    /// those of the board as it now stands.
    pub fn settle(&mut self) {
        if let Source::Review(replay) = &mut self.source {
            replay.is_settled = true;
        }
        self.follow_board();
    }

    pub fn follow_board(&mut self) {
        let start = self.snapshot().filter(|_| self.wants_values);
        if self.values.as_ref().map(LineValues::start) != start {
            self.values = start.map(LineValues::new);
        }
        let is_in_view = self.variation.is_none() && !self.wants_values;
        let replay = self.replay().filter(|it| it.is_settled && is_in_view);
        if self.endings.as_ref().map(|it| it.moment) != replay.map(|it| it.moment) {
            self.endings = replay.and_then(Endings::of);
        }
    }

    fn new_variation(&self, lang: Language) -> Result<Variation, String> {
        Variation::new(&self.game(), self.seats(), &[]).ok_or(lang.review_dice_no_lines().into())
    }

    /// Gives the event to the variation's controller. In a review, a line begins a variation.
    fn vary(&mut self, lang: Language, event: &Event, outbox: &mut Outbox) -> Result<(), String> {
        let mut variation = match &self.variation {
            Some(variation) => variation.clone(),
            None if *event == Event::Undo => return Err(lang.nothing_to_undo().into()),
            None => self.new_variation(lang)?,
        };
        variation.controller.refusal(lang, event).map_or(Ok(()), Err)?;
        if self.variation.is_none() {
            outbox.push(Effect::Say(lang.variation_task().into()));
        }
        // A controller speaks only in the language that it was last shown in. A variation has no
        // dice, and so needs no random numbers.
        for event in [Event::Show(Some(lang)), event.clone()] {
            variation
                .controller
                .handle(event, &mut || 0)
                .into_iter()
                .for_each(|it| outbox.push(it));
        }
        self.variation = Some(variation);
        Ok(())
    }

    fn show_values(&mut self, lang: Language) -> Result<String, String> {
        if let Some(replay) = self.replay().filter(|it| !it.review.has_verdicts()) {
            return Err(replay.summary(lang));
        }
        self.snapshot().ok_or(lang.refused_over())?;
        self.wants_values = true;
        let known = self.values.as_ref().map(|it| values::text(lang, it, &self.seats()));
        Ok(known.unwrap_or_else(|| lang.position_searching().into()))
    }

    fn can_think_longer(&self) -> bool {
        self.values.as_ref().is_some_and(LineValues::can_think_longer)
            || self.replay().is_some_and(|it| it.review.can_think_longer())
    }

    fn think_longer(&mut self, lang: Language) -> Result<String, String> {
        match (&mut self.values, &mut self.source) {
            (Some(values), _) if values.can_think_longer() => values.think_longer(),
            (_, Source::Review(it)) if it.review.can_think_longer() => it.review.think_longer(),
            (None, Source::Editor(_)) => return Err(lang.search_values_first().into()),
            _ => return Err(lang.search_complete().into()),
        }
        Ok(lang.search_longer().into())
    }

    /// The game to play against the computer, and its goal: a retry of the finding in view, or
    /// playing on from the board.
    pub fn offered_game(&self) -> Option<(Game, Option<usize>)> {
        match self.replay() {
            Some(replay) if self.variation.is_none() => replay.retry(),
            _ => Some((self.as_yours(&self.game())?, None)),
        }
    }

    /// The game with you as player one, if the computer can play it on. Where nobody is "you",
    /// you take the side to move.
    pub fn as_yours(&self, game: &Game<Seat>) -> Option<Game> {
        let mover = Snapshot::of_seats(game).and(game.turn())?;
        Some(game.seen_by(self.seats().you().unwrap_or(mover)))
    }

    /// The page's heading, and the label of the button that returns to the review or the editor.
    pub fn heading_and_exit(&self, lang: Language) -> (&'static str, &'static str) {
        match self.source {
            Source::Review(_) => (lang.review_title(), lang.retry_back()),
            Source::Editor(_) => (lang.position_title(), lang.position_edit()),
        }
    }

    pub fn scene(&self, lang: Language) -> Scene {
        let mut scene = match (&self.variation, &self.source) {
            (Some(variation), _) => self.variation_scene(lang, variation),
            (_, Source::Review(replay)) if self.values.is_some() => replay.scene_for_values(lang),
            (_, Source::Review(replay)) => replay.scene(lang),
            (_, Source::Editor(editor)) => editor.scene(lang),
        };
        scene.shows_values = self.wants_values;
        scene.endings.extend(self.endings.iter().flat_map(|it| it.shown(lang, &scene.seats)));
        if let Some(values) = &self.values {
            values::show(lang, values, &mut scene);
        }
        let is_over = self.snapshot().is_none();
        scene.disable_if(is_over && !self.wants_values, Intent::Values);
        for intent in [Intent::Practise, Intent::Explore, Intent::Game(Event::Hint)] {
            scene.disable_if(is_over, intent);
        }
        scene.disable_if(!self.can_think_longer(), Intent::ThinkLonger);
        scene
    }

    fn variation_scene(&self, lang: Language, variation: &Variation) -> Scene {
        let (controller, (heading, exit)) = (&variation.controller, self.heading_and_exit(lang));
        let mut scene = Scene::new(lang, controller.game(), controller.seats());
        (scene.heading, scene.exit) = (heading.into(), Some(exit));
        (scene.active, scene.task) = (controller.is_persons_turn(), lang.variation_task().into());
        let last = variation.steps().last().map_or(&[][..], std::slice::from_ref);
        scene.say(&words::steps(lang, &scene.seats, &scene.game, Arithmetic::Shown, last));
        scene.disable_if(!controller.can_undo(), Intent::Game(Event::Undo));
        scene
    }
}
