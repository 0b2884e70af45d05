//! The counting lesson: two questions about each of a run of generated positions.

use analysis::{ChainCount, Snapshot};
use engine::{Player, Size};
use locales::{Language, message};
use play::Seats;

use crate::{Achievement, Intent, Lesson, Scene, Tone};

/// The lesson is done after this many positions. More follow for whoever wants them.
const ROUNDS: usize = 3;
/// A round asks how many long chains there are, asks who must open one, and then concludes.
const STEPS: usize = 3;

#[derive(Clone, Debug)]
pub struct Counting {
    lesson: &'static Lesson,
    /// How many steps are done, counted over all rounds.
    pub step: usize,
    count: ChainCount,
    has_erred: bool,
}

impl Counting {
    pub fn new(lesson: &'static Lesson, step: usize) -> Self {
        let round = step / STEPS;
        let (width, height) = [(3, 3), (4, 3)].get(round).copied().unwrap_or((4, 4));
        let size = Size::new(width, height).unwrap_or_default();
        Self { lesson, step, count: ChainCount::generate(size, round as u64), has_erred: false }
    }

    pub fn lesson(&self) -> &'static Lesson {
        self.lesson
    }

    pub fn start(&self) -> Snapshot {
        Snapshot::new(self.count.position, [0, 0])
    }

    pub fn achievement(&self) -> Option<Achievement> {
        (self.step + 1 >= ROUNDS * STEPS).then_some(Achievement::Lesson(self.lesson.id))
    }

    /// Returns what to say, or why nothing was done.
    pub fn act(&mut self, lang: Language, intent: &Intent) -> Result<String, String> {
        let right = [self.count.long, self.count.opener().index()].get(self.step % STEPS).copied();
        match (intent, right) {
            (&Intent::Answer(answer), Some(right)) => {
                self.has_erred = answer != right;
                self.step += usize::from(!self.has_erred);
            }
            (Intent::NextStage, None) => *self = Self::new(self.lesson, self.step + 1),
            _ => return Err(lang.counting_use_buttons().into()),
        }
        let scene = self.scene(lang);
        Ok(explain::sentences([Some(scene.message), Some(scene.task)]))
    }

    pub fn scene(&self, lang: Language) -> Scene {
        let ChainCount { long, short, .. } = self.count;
        let mut scene = Scene::new(lang, &self.start().game().seated(), Seats::against_computer());
        scene.heading = self.lesson.heading(lang);
        scene.board_help = Some(lang.counting_board_help());
        let step = self.step % STEPS;
        if step > 0 || self.has_erred {
            explain::show_chains(&mut scene.picture);
            scene.tone = if self.has_erred { Tone::Bad } else { Tone::Good };
        }
        match step {
            0 => {
                scene.task = lang.lesson_counting_task().into();
                let answer = |count: usize| (count.to_string(), Intent::Answer(count));
                scene.choices = (1..=ChainCount::MOST_LONG).map(answer).collect();
                scene.say(if self.has_erred { lang.counting_count_again() } else { "" });
            }
            1 => {
                scene.task = lang.counting_who().into();
                let names = [lang.you(), lang.computer()].into_iter().enumerate();
                scene.choices = names.map(|(it, name)| (name.into(), Intent::Answer(it))).collect();
                scene.say(&match self.has_erred {
                    true => lang.counting_take_turns().into(),
                    false => message!(lang.counting_right(long, short)),
                });
            }
            _ => self.conclude(lang, &mut scene),
        }
        // The picture shows the lengths as a help with the questions, so the words give them too.
        if !scene.picture.chains.is_empty() && step + 1 < STEPS {
            let lengths = scene.picture.chains.iter().map(|it| it.boxes().len().to_string());
            scene.say(&lang.counting_lengths(lang.list(&lengths.collect::<Vec<_>>())));
        }
        scene
    }

    fn conclude(&self, lang: Language, scene: &mut Scene) {
        scene.say(&match self.count.opener() {
            Player::One => lang.counting_you_open(self.count.short),
            Player::Two => lang.counting_computer_opens(self.count.short),
        });
        let another = (lang.counting_another(), Intent::NextStage);
        if self.achievement().is_some() {
            scene.choices = vec![(another.0.into(), another.1)];
            scene.offer = Some(self.lesson.sequel(lang));
        } else {
            scene.offer = Some(another);
        }
    }
}
