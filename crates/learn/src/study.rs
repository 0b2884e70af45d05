use analysis::{Inquiry, Snapshot, chains_matter};
use engine::Player;
use links::{Link, Page, complaint};
use locales::Language;
use play::{Effect, Event, Outbox, Reply, Request, SharedGame, words};

use crate::{
    Achievement, Bookmark, Intent, LinkError, OwnPuzzle, Scene, Tone,
    analysis_board::AnalysisBoard,
    board_link,
    counting::Counting,
    editor::Editor,
    exercise::{Exercise, Purpose},
    position_query,
    replay::Replay,
};

/// The state of a Learn page: a lesson, a puzzle, a review or a position.
#[derive(Clone, Debug, Default)]
pub struct Study {
    pub(crate) activity: Activity,
    pub(crate) chains: bool,
    /// Why the link could not be opened. It is shown until the person does something.
    pub(crate) link_error: Option<LinkError>,
    /// The parts of the link that could not be read, which are named for just as long.
    pub(crate) ignored: Vec<String>,
    /// The state of the analysis board's search. An exercise's controller runs its own search.
    pub(crate) search: SearchState,
    pub(crate) outbox: Outbox,
}

#[derive(Clone, Debug)]
pub(crate) enum Activity {
    Exercise(Box<Exercise>),
    Counting(Counting),
    Analysis(Box<AnalysisBoard>),
}

impl Default for Activity {
    fn default() -> Self {
        AnalysisBoard::default().into()
    }
}

impl From<Exercise> for Activity {
    fn from(exercise: Exercise) -> Self {
        Self::Exercise(Box::new(exercise))
    }
}

impl From<AnalysisBoard> for Activity {
    fn from(board: AnalysisBoard) -> Self {
        Self::Analysis(Box::new(board))
    }
}

/// What a person is doing, which decides the buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Practising,
    Counting,
    Reviewing,
    Editing,
    /// Trying lines for both sides.
    Exploring,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SearchState {
    #[default]
    Running,
    Stopped,
    Failed,
}

impl Study {
    pub fn mode(&self) -> Mode {
        match &self.activity {
            Activity::Exercise(_) => Mode::Practising,
            Activity::Counting(_) => Mode::Counting,
            Activity::Analysis(board) => board.mode(),
        }
    }

    fn exercise(&self) -> Option<&Exercise> {
        if let Activity::Exercise(exercise) = &self.activity { Some(exercise) } else { None }
    }

    /// The analysis board, be it in view or waiting behind an exercise.
    fn board(&self) -> Option<&AnalysisBoard> {
        match (&self.activity, self.exercise().map(|it| &it.purpose)) {
            (Activity::Analysis(board), _) | (_, Some(Purpose::PlayOn(board))) => Some(board),
            _ => None,
        }
    }

    /// The game whose review is open.
    pub fn reviewed(&self) -> Option<&SharedGame> {
        Some(&self.board()?.replay()?.shared)
    }

    /// The position that is being set up, or a blank one outside the editor.
    pub fn start(&self) -> Snapshot {
        self.board().and_then(AnalysisBoard::editor).unwrap_or(&Editor::default()).start()
    }

    /// The link that opens the analysis board's position in the editor.
    pub fn position_link(&self) -> Option<Link> {
        let position = Snapshot::of_seats(&self.board()?.game())?;
        Some(Link::new(Page::Position, position_query(&position)))
    }

    pub fn shows_chains(&self) -> bool {
        self.chains
    }

    pub fn achievement(&self) -> Option<Achievement> {
        match &self.activity {
            Activity::Counting(counting) => counting.achievement(),
            _ => self.exercise()?.achievement(),
        }
    }

    /// Today, once today's puzzle is solved.
    pub fn solved_day(&self) -> Option<usize> {
        let Purpose::Puzzle { day, .. } = self.exercise()?.purpose else { return None };
        self.achievement().and(day)
    }

    /// The key moments of the review in which a person made a proved mistake.
    pub fn own_puzzles(&self) -> Vec<OwnPuzzle> {
        self.board().and_then(AnalysisBoard::replay).map(Replay::own_puzzles).unwrap_or_default()
    }

    /// Where the lesson or puzzle stands.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let Activity::Counting(counting) = &self.activity else {
            return self.exercise()?.bookmark();
        };
        let key = Achievement::Lesson(counting.lesson().id).key();
        Some(Bookmark { key, stage: counting.step, lines: Vec::new() })
    }

    /// Goes on from the bookmark, if it is of this lesson or puzzle and can be played.
    pub fn resume(&mut self, bookmark: &Bookmark) {
        if self.bookmark().is_none_or(|own| own.key != bookmark.key) {
            return;
        }
        if let Activity::Counting(counting) = &mut self.activity {
            *counting = Counting::new(counting.lesson(), bookmark.stage);
        } else if let Some(resumed) = self.exercise().and_then(|it| it.resumed(bookmark)) {
            self.activity = resumed.into();
        }
    }

    /// The link to what is on the screen. It is `None` while the page says why its link could not
    /// be opened, so that the person can still mend that address or reload it.
    pub fn link(&self) -> Option<Link> {
        let link = match &self.activity {
            Activity::Counting(counting) => Link::lesson(counting.lesson().id),
            Activity::Analysis(board) => board_link::write(board, None),
            Activity::Exercise(exercise) => match &exercise.purpose {
                Purpose::Lesson { lesson, .. } => Link::lesson(lesson.id),
                Purpose::Puzzle { puzzle, .. } => Link::puzzle(puzzle.id),
                Purpose::Own(puzzle) => puzzle.link(),
                Purpose::PlayOn(board) => board_link::write(board, exercise.controller.progress()),
            },
        };
        self.link_error.is_none().then_some(link)
    }

    /// Whether the analysis board's search is running, while there is any left to do.
    pub fn is_searching(&self) -> Option<bool> {
        self.inquiry().map(|_| self.search == SearchState::Running)
    }

    fn inquiry(&self) -> Option<Inquiry> {
        if let Activity::Analysis(board) = &self.activity { board.inquiry() } else { None }
    }

    /// Send `Event::Show` first, which sets the search going.
    ///
    /// # Errors
    /// Says why nothing was done.
    pub fn act(&mut self, lang: Language, intent: &Intent) -> Result<Vec<Effect>, String> {
        let had_failed = self.has_failed();
        let said = self.carry_out(lang, intent)?;
        if !matches!(intent, Intent::Game(Event::Show(_) | Event::Reply(_))) {
            (self.link_error, self.ignored) = (None, Vec::new());
        }
        let said = if self.has_failed() && !had_failed { lang.study_failed().into() } else { said };
        if !said.is_empty() {
            self.outbox.push(Effect::Say(said));
        }
        let inquiry = self.inquiry().filter(|_| self.search == SearchState::Running);
        self.outbox.ask(inquiry.map(Request::Assess));
        Ok(self.outbox.take())
    }

    /// Returns what to say after any controller's own words, or why nothing was done.
    fn carry_out(&mut self, lang: Language, intent: &Intent) -> Result<String, String> {
        Ok(match (intent, &mut self.activity) {
            (Intent::Game(event), Activity::Exercise(exercise)) => {
                exercise.controller.refusal(lang, event).map_or(Ok(()), Err)?;
                self.pass_on(lang, event.clone());
                String::new()
            }
            (Intent::Game(Event::Show(_)), _) => String::new(),
            (&Intent::Game(Event::Reply(reply)), _) => self.hear(lang, reply),
            (&Intent::Search(on), _) => {
                self.search = if on { SearchState::Running } else { SearchState::Stopped };
                self.pass_on(lang, Event::AskAgain);
                if on { String::new() } else { lang.search_stopped().into() }
            }
            (&Intent::Chains(on), _) => {
                self.chains = on;
                let scene = self.scene(lang);
                // Where no advice is given, a screen reader must still hear what is outlined.
                let is_wordless = on && scene.chains.is_empty();
                if is_wordless { words::chains(lang, &scene.game) } else { scene.chains }
            }
            (_, Activity::Exercise(exercise)) => match (intent, exercise.purpose.clone()) {
                (Intent::Leave, Purpose::PlayOn(board)) => {
                    let said = board.describe(lang);
                    self.switch_to(lang, Activity::Analysis(board));
                    said
                }
                (Intent::NextStage, Purpose::Lesson { lesson, stage }) => {
                    let next = Exercise::lesson(lesson, stage + 1).ok_or(lang.refused_over())?;
                    self.switch_to(lang, next.into());
                    self.scene(lang).task
                }
                _ => String::new(),
            },
            (_, Activity::Counting(counting)) => counting.act(lang, intent)?,
            (Intent::Practise, Activity::Analysis(board)) => {
                let (game, goal) = board.offered_game().ok_or(lang.refused_over())?;
                board.settle();
                let exercise = Exercise::new(Purpose::PlayOn(board.clone()), &game, goal);
                self.switch_to(lang, exercise.into());
                let scene = self.scene(lang);
                format!("{} {}.", scene.task, scene.status)
            }
            (_, Activity::Analysis(board)) => {
                let said = board.act(lang, intent, &mut self.outbox)?;
                if matches!(
                    intent,
                    Intent::Values | Intent::ThinkLonger | Intent::Game(Event::Hint)
                ) {
                    self.search = SearchState::Running;
                }
                said
            }
        })
    }

    fn hear(&mut self, lang: Language, reply: Reply) -> String {
        match (self.outbox.answer(reply), &mut self.activity) {
            (Some((Request::Assess(asked), Some(found))), Activity::Analysis(board)) => {
                return board.learn(lang, &asked, found);
            }
            (Some(_), _) => self.search = SearchState::Failed,
            (None, _) => {}
        }
        String::new()
    }

    /// Gives the event to the exercise, if one is in view.
    fn pass_on(&mut self, lang: Language, event: Event) {
        if let Activity::Exercise(exercise) = &mut self.activity {
            exercise.handle(lang, event).into_iter().for_each(|effect| self.outbox.push(effect));
        }
    }

    /// Stops the search and the timer of the present activity, and starts those of the next.
    fn switch_to(&mut self, lang: Language, activity: Activity) {
        self.outbox.ask(None);
        self.pass_on(lang, Event::Show(None));
        (self.activity, self.search) = (activity, SearchState::Running);
        self.pass_on(lang, Event::Show(Some(lang)));
    }

    fn has_failed(&self) -> bool {
        let has_failed = self.search == SearchState::Failed && self.inquiry().is_some();
        self.exercise().map_or(has_failed, |it| it.controller.has_search_failed())
    }

    pub fn scene(&self, lang: Language) -> Scene {
        let mut scene = match &self.activity {
            Activity::Exercise(exercise) => exercise.scene(lang),
            Activity::Counting(counting) => counting.scene(lang),
            Activity::Analysis(board) => board.scene(lang),
        };
        scene.timeline = self.board().and_then(AnalysisBoard::replay).map(Replay::timeline);
        if self.chains {
            self.show_chains(lang, &mut scene);
        }
        if self.is_searching() == Some(false) {
            // This replaces the words that would say that the search is under way.
            match self.mode() {
                _ if scene.shows_values => scene.message = lang.search_stopped().into(),
                Mode::Reviewing => scene.task = lang.search_stopped().into(),
                _ => {}
            }
        }
        if self.has_failed() {
            (scene.message, scene.tone) = (lang.study_failed().into(), Tone::Bad);
            (scene.offer, scene.lesson) =
                (Some((lang.practice_try_again(), Intent::Search(true))), None);
        }
        if let Some(error) = self.link_error {
            scene.tone = Tone::Bad;
            scene.say(error.text(lang));
        }
        scene.say(&complaint(lang, &self.ignored).unwrap_or_default());
        scene
    }

    fn show_chains(&self, lang: Language, scene: &mut Scene) {
        let adviser = scene.seats.you().or(scene.game.turn());
        let game = scene.game.seen_by(adviser.unwrap_or(scene.game.seating().first()));
        if !chains_matter(&game) {
            scene.chains = lang.chains_no_theory().into();
            return;
        }
        explain::show_chains(&mut scene.picture);
        // Advice on parity would give away the lesson that teaches it, and confuse in the others.
        let is_lesson = self.mode() == Mode::Counting
            || self.exercise().is_some_and(|it| matches!(it.purpose, Purpose::Lesson { .. }));
        if !is_lesson && scene.game.seating().sides().count() == 2 {
            scene.chains = explain::chain_advice(lang, &game, Player::One).unwrap_or_default();
        }
    }
}
