//! What each address opens. An error is the sentence that says why there is nothing to open.

use analysis::Puzzle;
use links::{Link, Query, complaint};
use locales::Language;
use play::{Broken, Seats, SharedGame};

use crate::{
    Achievement, Lesson, OwnPuzzle, Progress, Study,
    analysis_board::{AnalysisBoard, Source},
    board_link,
    counting::Counting,
    editor::Editor,
    exercise::{Exercise, Purpose},
    read_position_link,
    replay::Replay,
    study::Activity,
};

impl Study {
    /// The lesson that the link names, by its folder or by `id`, or else the first.
    pub fn lesson(lang: Language, link: &Link) -> Result<Self, String> {
        let mut query = Query::new(&link.query);
        let lesson = match query.text("id") {
            _ if !link.lesson.is_empty() => Lesson::find(&link.lesson),
            Some(_) => query.read("id", Lesson::find),
            None => Lesson::ALL.first(),
        };
        let lesson = lesson.ok_or_else(|| unknown(lang, lang.lesson_unknown(), &query))?;
        let activity = match Exercise::lesson(lesson, 0) {
            Some(exercise) => exercise.into(),
            None => Activity::Counting(Counting::new(lesson, 0)),
        };
        Ok(Self { activity, chains: lesson.shows_chains, ..Self::default() })
    }

    /// The puzzle that the query names or holds, or else that of the day.
    pub fn puzzle(
        lang: Language,
        query: &str,
        puzzles: &[Puzzle],
        day: usize,
        progress: &Progress,
    ) -> Result<Self, String> {
        let mut query = Query::new(query);
        if let Some(own) = OwnPuzzle::read(&mut query) {
            let own = own.map_err(|_| lang.puzzle_unknown())?;
            let exercise = Exercise::new(Purpose::Own(own), &own.start.game(), Some(own.goal));
            return Ok(Self { activity: exercise.into(), ..Self::default() });
        }
        let daily = Puzzle::of_day(puzzles, day);
        let puzzle = match query.text("id") {
            Some(_) => query.read("id", |id| puzzles.iter().find(|it| id.parse() == Ok(it.id))),
            None => daily,
        };
        let puzzle = puzzle.ok_or_else(|| unknown(lang, lang.puzzle_unknown(), &query))?;
        let ids = puzzles.iter().map(|other| other.id);
        let mut unsolved = ids.filter(|&id| !progress.has(Achievement::Puzzle(id)));
        let next = unsolved.clone().find(|&id| id > puzzle.id);
        let next = next.or_else(|| unsolved.find(|&id| id != puzzle.id));
        // The address always gives the puzzle's number, so only the date tells which is the day's.
        let day = (daily == Some(puzzle)).then_some(day);
        let purpose = Purpose::Puzzle { puzzle: puzzle.clone(), next, day };
        let exercise = Exercise::new(purpose, &puzzle.start.game(), Some(puzzle.goal));
        Ok(Self { activity: exercise.into(), ..Self::default() })
    }

    /// The review of the query's game, or else of `current`, the game in view. No link holds the
    /// players' names, so the seats of `current` also serve when the query gives that same game.
    pub fn review(
        lang: Language,
        query: &str,
        current: Option<(SharedGame, Seats)>,
    ) -> Result<Self, String> {
        let linked = SharedGame::read(query).transpose().map_err(|broken| broken.text(lang))?;
        let query = Query::new(query);
        let (shared, seats) = match (linked, current) {
            (Some(linked), Some(current)) if linked.query() == current.0.query() => current,
            (Some(linked), _) => (linked.clone(), linked.seats()),
            // The game comes after the view, so a view without a game has lost its end.
            _ if query.text("view").is_some() => {
                return Err(Broken::CutShort { after: 0 }.text(lang));
            }
            (None, current) => current.ok_or(lang.review_no_game())?,
        };
        if shared.game.steps().iter().all(|step| step.line().is_none()) {
            return Err(lang.review_no_game().into());
        }
        // The values of the lines would be an unfair help against the player who is far away.
        if shared.setup.mode == play::Mode::Away && shared.game.turn().is_some() {
            return Err(lang.review_not_over().into());
        }
        Ok(Self::analysing(Source::Review(Box::new(Replay::new(shared, seats))), query))
    }

    /// The position of a link, or else a blank board.
    pub fn position(query: &str) -> Self {
        let mut query = Query::new(query);
        match read_position_link(&mut query).transpose() {
            Ok(start) => {
                Self::analysing(Source::Editor(start.map(Editor::new).unwrap_or_default()), query)
            }
            Err(error) => Self {
                link_error: Some(error),
                ignored: query.ignored().to_vec(),
                ..Self::default()
            },
        }
    }

    fn analysing(source: Source, mut query: Query) -> Self {
        let board = AnalysisBoard::new(source);
        let (activity, link_error) = match board_link::read(board.clone(), &mut query) {
            Ok(activity) => (activity, None),
            Err(error) => (board.into(), Some(error)),
        };
        Self { activity, link_error, ignored: query.ignored().to_vec(), ..Self::default() }
    }
}

fn unknown(lang: Language, sentence: &str, query: &Query) -> String {
    explain::sentences([Some(sentence.to_owned()), complaint(lang, query.ignored())])
}
