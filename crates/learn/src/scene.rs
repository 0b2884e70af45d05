use analysis::Snapshot;
use drawing::{Picture, Shape};
use engine::{Game, Seat};
use links::Link;
use locales::Language;
use play::{Event, Seats, words};

use crate::Lesson;

/// Something that a person asks for, or that the worker or a timer reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// What a game's controller takes too: a line, Undo, Hint, a reply.
    Game(Event),
    Chains(bool),
    NextStage,
    /// A number of chains, or the index of a player.
    Answer(usize),
    /// Stops the search, or takes it up again.
    Search(bool),
    /// Gives more time to what the search could not prove.
    ThinkLonger,
    /// Shows this moment of the review.
    Seek(usize),
    Step(isize),
    NextMistake,
    Edit(Snapshot),
    /// Shows the value of each line, or hides them again.
    Values,
    /// Begins to try lines from the position that was set up. In a review, drawing a line begins.
    Explore,
    /// Retries the mistake in view, or plays on from the board against the computer.
    Practise,
    /// Returns from a retry, from playing on, or from the lines that were tried.
    Leave,
    /// Opens another page. A study cannot do that, so its caller must.
    Go(Link),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// A line that the review leads with.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyMoment {
    pub moment: usize,
    pub title: String,
    /// Which line of the game it is.
    pub place: String,
    pub tone: Tone,
    pub picture: Picture,
}

/// Where a line leads if nobody makes a mistake after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub title: String,
    pub picture: Picture,
    pub text: String,
    pub tone: Tone,
}

/// Where a review stands in its game.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    /// Moment 0 is the start, and moment N follows the Nth line.
    pub moment: usize,
    pub last: usize,
    /// Whether anything can be proved about the game. If not, the graph has no bars.
    pub has_verdicts: bool,
    /// The shapes fill [`GRAPH_VIEW_BOX`](crate::GRAPH_VIEW_BOX).
    pub graph: Vec<Shape>,
}

/// All that a Learn page shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub heading: String,
    pub game: Game<Seat>,
    pub picture: Picture,
    pub seats: Seats,
    /// Whether a person may draw.
    pub active: bool,
    /// Replaces the board's usual instructions, where choosing a line does not simply draw it.
    pub board_help: Option<&'static str>,
    /// A few words under the two scores.
    pub status: String,
    /// What the page is for.
    pub task: String,
    /// What the teacher has to say just now.
    pub message: String,
    pub tone: Tone,
    /// The one thing to do next, as a button.
    pub offer: Option<(&'static str, Intent)>,
    /// The lesson that teaches what the message is about.
    pub lesson: Option<&'static Lesson>,
    /// The answers to a question, as buttons.
    pub choices: Vec<(String, Intent)>,
    /// Present whenever a review is open, also during its variations and retries.
    pub timeline: Option<Timeline>,
    pub key_moments: Vec<KeyMoment>,
    /// At a safe line that was a mistake, where it leads and where the better line leads.
    pub endings: Vec<Ending>,
    /// Says that the game was lost from its start, if it was.
    pub opening: String,
    /// Whether to offer a game against the computer with the other side beginning.
    pub other_side: bool,
    /// What the solver has done, for those who ask.
    pub details: Vec<String>,
    pub shows_values: bool,
    /// A line of small print.
    pub aside: String,
    /// What "Show the chains" has to say.
    pub chains: String,
    /// The label of the button that sends [`Intent::Leave`], if there is somewhere to return to.
    pub exit: Option<&'static str>,
    /// The intents that would do nothing just now, so that their buttons are disabled.
    pub disabled: Vec<Intent>,
}

impl Scene {
    pub(crate) fn new(lang: Language, game: &Game<Seat>, seats: Seats) -> Self {
        Self {
            game: game.clone(),
            heading: String::new(),
            // The teacher names lines by their dots.
            picture: Picture { coordinates: true, ..Picture::of_game(game, seats.initials(lang)) },
            status: words::status(lang, &seats, game),
            seats,
            active: false,
            board_help: None,
            timeline: None,
            task: String::new(),
            message: String::new(),
            tone: Tone::Plain,
            offer: None,
            lesson: None,
            choices: Vec::new(),
            key_moments: Vec::new(),
            endings: Vec::new(),
            opening: String::new(),
            other_side: false,
            details: Vec::new(),
            shows_values: false,
            aside: String::new(),
            chains: String::new(),
            exit: None,
            disabled: Vec::new(),
        }
    }

    pub(crate) fn disable_if(&mut self, is_disabled: bool, intent: Intent) {
        if is_disabled {
            self.disabled.push(intent);
        }
    }

    /// The status and the message, as a screen reader is told them.
    pub(crate) fn spoken(self) -> String {
        explain::sentences([Some(self.status + "."), Some(self.message)])
    }

    /// Adds a sentence to the message.
    pub(crate) fn say(&mut self, sentence: &str) {
        self.message = explain::sentences([Some(self.message.clone()), Some(sentence.to_owned())]);
    }
}
