//! A game against best play, with a teacher's comments: a lesson, a puzzle, a retry or playing on.

use analysis::{Outcome, Practice, Puzzle, declined_boxes};
use engine::{Game, Line, Position, Step};
use explain::{goal_text, grade_name};
use links::{Link, Page};
use locales::Language;
use play::{Controller, Effect, Event, words};

use crate::{
    Achievement, Bookmark, Intent, Lesson, OwnPuzzle, Scene, Tone, analysis_board::AnalysisBoard,
};

#[derive(Clone, Debug)]
pub enum Purpose {
    Lesson {
        lesson: &'static Lesson,
        stage: usize,
    },
    Puzzle {
        puzzle: Puzzle,
        next: Option<usize>,
        /// Today, if this is today's puzzle.
        day: Option<usize>,
    },
    Own(OwnPuzzle),
    /// A retry, or playing on from a position. The board waits here until the person returns.
    PlayOn(Box<AnalysisBoard>),
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub purpose: Purpose,
    pub controller: Controller,
    /// The comment that a screen reader heard last.
    spoken: String,
}

impl Exercise {
    pub fn new(purpose: Purpose, start: &Game, goal: Option<usize>) -> Self {
        Self { purpose, controller: Controller::practice(start, goal), spoken: String::new() }
    }

    pub fn lesson(lesson: &'static Lesson, stage: usize) -> Option<Self> {
        let start = lesson.stages.get(stage)?;
        Some(Self::new(Purpose::Lesson { lesson, stage }, &start.game(), Some(start.goal)))
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        let (subject, stage) = match &self.purpose {
            Purpose::Lesson { lesson, stage } => (Achievement::Lesson(lesson.id), *stage),
            Purpose::Puzzle { puzzle, .. } => (Achievement::Puzzle(puzzle.id), 0),
            Purpose::Own(puzzle) => (Achievement::OwnSolved(*puzzle), 0),
            Purpose::PlayOn(_) => return None,
        };
        let lines = self.controller.progress()?.lines().to_vec();
        Some(Bookmark { key: subject.key(), stage, lines })
    }

    /// This exercise as it stood at the bookmark. It must not have begun yet.
    pub fn resumed(&self, bookmark: &Bookmark) -> Option<Self> {
        let start = match self.purpose {
            Purpose::Lesson { lesson, .. } => Self::lesson(lesson, bookmark.stage)?,
            _ => self.clone(),
        };
        start.after_lines(&bookmark.lines)
    }

    /// Draws these lines for both sides without a word, unless one of them cannot be drawn.
    pub fn after_lines(self, lines: &[Line]) -> Option<Self> {
        Some(Self { controller: self.controller.after_lines(lines)?, ..self })
    }

    /// Passes the event on, and adds any new comment to what the controller says.
    pub fn handle(&mut self, lang: Language, event: Event) -> Vec<Effect> {
        let was_waiting = !self.controller.is_persons_turn();
        // A practice has no dice, and so needs no random numbers.
        let mut effects = self.controller.handle(event, &mut || 0);
        let is_waiting = self.controller.is_in_progress() && !self.controller.is_persons_turn();
        let mut texts = effects.iter().enumerate().filter(|it| matches!(it.1, Effect::Say(_)));
        // The last text says whose turn it is, so the comment goes before it.
        let last_text = texts.next_back().map(|(index, _)| index);
        let comment = self.commented_scene(lang).message;
        if !is_waiting && (comment != self.spoken || was_waiting && last_text.is_some()) {
            self.spoken.clone_from(&comment);
            let say = (!comment.is_empty()).then_some(Effect::Say(comment));
            let place = last_text.unwrap_or(effects.len());
            effects.splice(place..place, say);
        }
        effects
    }

    /// A lesson is played to its end, so that its score is seen.
    fn outcome(&self) -> Outcome {
        match (self.controller.progress().map_or(Outcome::Open, Practice::outcome), &self.purpose) {
            (Outcome::Reached, Purpose::Lesson { .. }) if self.controller.is_in_progress() => {
                Outcome::Open
            }
            (outcome, _) => outcome,
        }
    }

    pub fn achievement(&self) -> Option<Achievement> {
        match &self.purpose {
            _ if self.outcome() != Outcome::Reached => None,
            Purpose::Puzzle { puzzle, .. } => Some(Achievement::Puzzle(puzzle.id)),
            Purpose::Own(puzzle) => Some(Achievement::OwnSolved(*puzzle)),
            Purpose::Lesson { lesson, stage } if stage + 1 == lesson.stages.len() => {
                Some(Achievement::Lesson(lesson.id))
            }
            _ => None,
        }
    }

    pub fn scene(&self, lang: Language) -> Scene {
        let (controller, mut scene) = (&self.controller, self.commented_scene(lang));
        scene.picture.cues = controller.picture(lang).cues;
        scene.active = controller.is_persons_turn();
        (scene.heading, scene.task) = self.heading_and_task(lang);
        // An exercise may end before its game does, and then it is nobody's turn.
        match self.outcome() {
            _ if scene.active || controller.game().turn().is_none() => {}
            Outcome::Reached => scene.status = lang.status_reached().into(),
            Outcome::Missed => scene.status = lang.status_missed().into(),
            Outcome::Open => {}
        }
        scene.exit = match &self.purpose {
            Purpose::PlayOn(board) => Some(board.heading_and_exit(lang).1),
            _ => None,
        };
        let is_at_start = controller.progress().is_none_or(|it| it.lines_drawn() == 0);
        scene.disable_if(!controller.can_hint(), Intent::Game(Event::Hint));
        scene.disable_if(!controller.can_undo(), Intent::Game(Event::Undo));
        scene.disable_if(is_at_start, Intent::Game(Event::Rewind(0)));
        if let Some(hint) = controller.hint_text(lang) {
            (scene.message, scene.tone) = (hint, Tone::Plain);
        }
        scene
    }

    fn commented_scene(&self, lang: Language) -> Scene {
        let mut scene = Scene::new(lang, self.controller.game(), self.controller.seats());
        match self.controller.progress() {
            _ if self.outcome() == Outcome::Reached => self.praise(lang, &mut scene),
            Some(practice) => self.comment(lang, practice, &mut scene),
            None => {}
        }
        scene
    }

    fn heading_and_task(&self, lang: Language) -> (String, String) {
        let (goal, size) =
            (self.controller.progress().and_then(Practice::goal), self.controller.game().size());
        let goal = goal.map(|goal| goal_text(lang, goal, size.box_count())).unwrap_or_default();
        match &self.purpose {
            Purpose::Lesson { lesson, stage } => {
                (lesson.heading(lang), (lesson.stages[*stage].task)(lang).into())
            }
            Purpose::Puzzle { puzzle, day, .. } => {
                let name = match day {
                    Some(_) => lang.puzzle_of_the_day().into(),
                    None => lang.puzzle_numbered(puzzle.id),
                };
                (
                    format!("{name} · {}", grade_name(lang, puzzle.grade)),
                    format!("{goal} {}", lang.puzzle_task()),
                )
            }
            Purpose::Own(_) => {
                (lang.own_puzzle().into(), format!("{goal} {}", lang.own_puzzle_task()))
            }
            Purpose::PlayOn(board) if board.replay().is_some() => (
                lang.review_title().into(),
                explain::sentences([Some(goal), Some(lang.retry_task().into())]),
            ),
            Purpose::PlayOn(_) => (lang.position_title().into(), lang.play_on_task().into()),
        }
    }

    fn praise(&self, lang: Language, scene: &mut Scene) {
        scene.tone = Tone::Good;
        scene.offer = Some(match &self.purpose {
            Purpose::Lesson { lesson, stage } => {
                scene.say((lesson.stages[*stage].moral)(lang));
                match stage + 1 < lesson.stages.len() {
                    true => (lang.lesson_go_on(), Intent::NextStage),
                    false => lesson.sequel(lang),
                }
            }
            Purpose::Puzzle { puzzle, next, .. } => {
                scene.say(lang.puzzle_solved());
                self.name_key(lang, puzzle, scene);
                match next {
                    Some(id) => (lang.puzzle_next(), Intent::Go(Link::puzzle(id))),
                    None => (lang.learn_back(), Intent::Go(Page::Learn.into())),
                }
            }
            Purpose::Own(_) => {
                scene.say(lang.retry_done());
                (lang.learn_back(), Intent::Go(Page::Learn.into()))
            }
            Purpose::PlayOn(_) => {
                scene.say(lang.retry_done());
                (lang.retry_back(), Intent::Leave)
            }
        });
    }

    /// Names the deciding line, unless other captures came first, after which it may do something else.
    fn name_key(&self, lang: Language, puzzle: &Puzzle, scene: &mut Scene) {
        let steps = self.controller.game().steps();
        let (taken, rest) = steps.split_at(steps.iter().take_while(|step| step.boxes > 0).count());
        let position =
            taken.iter().filter_map(Step::line).fold(puzzle.start.position, Position::with);
        let is_key =
            |line: &_| position == puzzle.decision().position() && puzzle.answers.contains(line);
        if let Some(key) = rest.first().and_then(Step::line).filter(is_key) {
            scene.say(&lang.puzzle_key(words::line(key)));
            scene.say(&puzzle.reason(key).map(|it| explain::reason(lang, it)).unwrap_or_default());
        }
    }

    fn comment(&self, lang: Language, practice: &Practice, scene: &mut Scene) {
        // A lesson lets the board refute a wrong idea before it says anything.
        let is_lesson = matches!(self.purpose, Purpose::Lesson { .. });
        let is_missed = self.outcome() == Outcome::Missed;
        let try_again =
            |lines| Some((lang.practice_try_again(), Intent::Game(Event::Rewind(lines))));
        // While the latest line is being searched, the verdict on the one before it stands, so that
        // the words do not flicker.
        let mut latest = (1..=practice.lines_drawn()).rev().take(2);
        if let Some(slip) = practice.slip().filter(|_| is_missed || !is_lesson) {
            (scene.tone, scene.offer) = (Tone::Bad, try_again(slip.after));
            scene.picture.labels.push((slip.line, "?".into()));
            scene.say(&lang.practice_slip(words::line(slip.line)));
            scene.say(&explain::fault(lang, slip.fault));
            scene.say(if is_missed { "" } else { lang.practice_play_on() });
        } else if is_missed {
            (scene.tone, scene.offer) = (Tone::Bad, try_again(0));
            scene.say(lang.practice_missed());
        } else if let Some(boxes) = self.declined_boxes() {
            scene.say(&lang.practice_declined(boxes));
        } else if !is_lesson && latest.find_map(|lines| practice.is_on_course(lines)) == Some(true)
        {
            scene.say(lang.practice_on_course());
        }
    }

    /// The boxes that the computer has just left to you.
    fn declined_boxes(&self) -> Option<usize> {
        let mut before = self.controller.game().clone();
        let step = before.undo().filter(|step| !self.controller.seats().is_person(step.player))?;
        declined_boxes(before.position(), step.line()?).filter(|_| before.rules().extra_turn)
    }
}
