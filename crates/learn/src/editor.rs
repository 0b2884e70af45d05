//! Setting up a position.

use analysis::Snapshot;
use engine::{Action, Line, Position, Size};
use locales::{Language, message};
use play::{
    Event, Seats,
    words::{self, Arithmetic},
};

use crate::{Intent, Scene};

#[derive(Clone, Debug)]
pub struct Editor {
    draft: Draft,
    /// The draft before each edit, for Undo.
    earlier: Vec<Draft>,
}

#[derive(Clone, Debug, PartialEq)]
struct Draft {
    start: Snapshot,
    /// Lines that a smaller board has no room for. They come back with a larger one.
    beyond: Vec<Line>,
    /// Your boxes as they were last stated. They come back when enough boxes are closed again.
    stated_score: usize,
}

impl Draft {
    fn change_to(&mut self, wanted: Snapshot) {
        let position = self.start.position;
        if wanted.position.size() != position.size() {
            self.beyond.extend(drawn_lines(position));
            let resized = self.beyond.iter().copied().fold(wanted.position, Position::with);
            self.beyond.retain(|&line| !resized.is_drawn(line));
            return self.set_lines(resized);
        }
        if wanted.position != position {
            (self.beyond, self.stated_score) = (Vec::new(), 0);
        } else if wanted.score != self.start.score {
            self.stated_score = wanted.score[0];
        }
        self.start = wanted;
        self.set_lines(wanted.position);
    }

    fn set_lines(&mut self, position: Position) {
        self.start.score[0] = self.stated_score;
        self.start = self.start.with_position(position);
    }
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(Snapshot::new(Position::empty(Size::default()), [0, 0]))
    }
}

impl Editor {
    pub fn new(start: Snapshot) -> Self {
        let draft = Draft { start, beyond: Vec::new(), stated_score: start.score[0] };
        Self { draft, earlier: Vec::new() }
    }

    pub fn start(&self) -> Snapshot {
        self.draft.start
    }

    /// Returns what to say, or why nothing was done.
    pub fn act(&mut self, lang: Language, intent: &Intent) -> Result<String, String> {
        let (draft, before) = (self.draft.clone(), self.start());
        let position = before.position;
        match *intent {
            Intent::Game(Event::Undo) => {
                self.draft = self.earlier.pop().ok_or(lang.nothing_to_undo())?;
                return Ok(format!("{} {}", lang.practice_taken_back(), self.news(lang, before)));
            }
            Intent::Game(Event::Draw(line)) if position.is_free(line) => {
                self.draft.set_lines(position.with(line));
            }
            Intent::Game(Event::Draw(line)) if position.is_drawn(line) => {
                self.draft.set_lines(position.without(line));
            }
            Intent::Game(Event::Draw(line)) => {
                let game = before.game().seated();
                return Err(words::refusal(lang, &game, Arithmetic::Shown, Action::Draw(line)));
            }
            Intent::Edit(wanted) => self.draft.change_to(wanted),
            _ => {}
        }
        if self.draft != draft {
            self.earlier.push(draft);
        }
        // The fields for the size, the score and the turn say their own new values.
        let now = self.start().position;
        let has_other_lines = now.size() == position.size() && now != position;
        Ok(if has_other_lines { self.news(lang, before) } else { String::new() })
    }

    /// Tells the one line that has changed since `before`, or else how the whole position stands.
    fn news(&self, lang: Language, before: Snapshot) -> String {
        let (now, scene) = (self.start(), self.scene(lang));
        let (size, score) = (now.position.size(), words::score(lang, &scene.seats, &scene.game));
        let is_changed =
            |&line: &Line| now.position.is_drawn(line) != before.position.is_drawn(line);
        let changed: Vec<Line> = size.lines().filter(is_changed).collect();
        let (&[line], true) = (&changed[..], size == before.position.size()) else {
            let (count, size) = (drawn_lines(now.position).count(), words::size(size));
            let board = message!(lang.position_drawn(count, size));
            return format!("{board} {score} {}.", scene.status);
        };
        let closed = now.closed_boxes().saturating_sub(before.closed_boxes());
        explain::sentences([
            Some(match now.position.is_drawn(line) {
                true => lang.you_draw(words::line(line)),
                false => lang.position_erased(words::line(line)),
            }),
            (closed > 0).then(|| lang.position_closes(closed)),
            (now.score != before.score).then_some(score),
        ])
    }

    pub fn scene(&self, lang: Language) -> Scene {
        let mut scene = Scene::new(lang, &self.start().game().seated(), Seats::against_computer());
        scene.active = true;
        scene.heading = lang.position_title().into();
        scene.task = lang.position_task().into();
        scene.board_help = Some(lang.position_board_help());
        scene.disable_if(self.earlier.is_empty(), Intent::Game(Event::Undo));
        scene
    }
}

fn drawn_lines(position: Position) -> impl Iterator<Item = Line> {
    position.size().lines().filter(move |&line| position.is_drawn(line))
}
