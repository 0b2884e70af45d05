//! The link of an analysis board: the view, and then the game or position that it is a view of.
//! The format is in `docs/learning.md`.

use analysis::{Practice, Snapshot};
use engine::{Line, Step};
use links::{Link, Page, Query, QueryWriter};

use crate::{
    LinkError,
    analysis_board::{AnalysisBoard, Source, Variation},
    exercise::{Exercise, Purpose},
    position_query,
    study::Activity,
};

const VERSION: usize = 1;

/// `played` is the game against the computer that was begun from the board, if one is in view.
pub fn write(board: &AnalysisBoard, played: Option<&Practice>) -> Link {
    let mut view = QueryWriter::default();
    // Until a moment is chosen, the link leaves the search free to choose one.
    let moment = board.replay().filter(|it| it.is_settled).map(|it| it.moment);
    moment.inspect(|moment| view.add("moment", moment));
    if let Some(variation) = &board.variation {
        if moment.is_some_and(|moment| moment != variation.from) {
            view.add("from", &variation.from);
        }
        view.add("tried", &list(variation.steps().iter().filter_map(Step::line)));
    }
    if board.wants_values {
        view.add("values", &1);
    }
    if let Some(practice) = played {
        practice.goal().inspect(|goal| view.add("goal", goal));
        view.add("played", &list(practice.lines().iter().copied()));
    }
    let (page, subject) = match &board.source {
        Source::Review(replay) => (Page::Review, replay.shared.query()),
        Source::Editor(editor) => (Page::Position, position_query(&editor.start())),
    };
    // The game or position stays last, because that is how a link cut short is noticed.
    let view = view.finish();
    Link::new(
        page,
        if view.is_empty() { subject } else { format!("view={VERSION}&{view}&{subject}") },
    )
}

/// Brings the board to the query's view. The query notes each value that cannot be read, and with
/// it any lines that would follow from that value, since they belong to another position.
pub fn read(mut board: AnalysisBoard, query: &mut Query) -> Result<Activity, LinkError> {
    let number = |text: &str| text.parse::<usize>().ok();
    if query.read("view", |text| number(text).filter(|&it| it > 0)) > Some(VERSION) {
        return Err(LinkError::Newer);
    }
    // Where tried lines begin, and where played ones do if none were tried.
    let (mut branch, mut retried) = (board.game(), Some(board.game()));
    let faults = query.ignored().len();
    if let Source::Review(replay) = &mut board.source {
        let last = replay.review.lines();
        if let Some(moment) = query.read("moment", |text| number(text).filter(|&it| it <= last)) {
            (replay.moment, replay.is_settled) = (moment, true);
        }
        let from = query.read("from", |text| number(text).filter(|&it| it <= replay.moment));
        branch = replay.review.game(from.unwrap_or(replay.moment)).clone();
        retried = replay.moment.checked_sub(1).map(|it| replay.review.game(it).clone());
    }
    let is_whole = query.ignored().len() == faults;
    board.variation = query.read("tried", |text| {
        Variation::new(&branch, board.seats(), &lines(text).filter(|_| is_whole)?)
    });
    let start = if board.variation.is_some() { Some(board.game()) } else { retried };
    let start =
        start.and_then(|it| board.as_yours(&it)).filter(|_| query.ignored().len() == faults);

    let is_solvable = Snapshot::of_seats(&branch).is_some();
    board.wants_values = query.switch("values").is_some_and(|on| on && is_solvable);
    board.follow_board();
    if board.variation.is_some() || query.text("played").is_some() {
        board.settle();
    }

    // Only a retry has a goal.
    let most = if board.replay().is_some() { branch.size().box_count() } else { 0 };
    let goal = query.read("goal", |text| number(text).filter(|it| (1..=most).contains(it)));
    let exercise = query.read("played", |text| {
        let fresh = Exercise::new(Purpose::PlayOn(Box::new(board.clone())), &start?, goal);
        fresh.after_lines(&lines(text)?)
    });
    Ok(exercise.map_or_else(|| board.into(), Activity::from))
}

fn list(lines: impl Iterator<Item = Line>) -> String {
    lines.map(|line| line.to_string()).collect::<Vec<_>>().join(",")
}

fn lines(text: &str) -> Option<Vec<Line>> {
    text.split_terminator(',').map(|line| line.parse().ok()).collect()
}
