use engine::Computer;
use learn::{Intent, Scene, Study};
use locales::Language::English;
use play::{Effect, Event};

use crate::support::{line, reply};

/// Stands in for a browser's tab, with its page and its worker.
pub struct Tab {
    pub study: Study,
    computer: Computer,
}

pub const SHOW: Intent = Intent::Game(Event::Show(Some(English)));

impl Tab {
    pub fn new(study: Study) -> Self {
        let mut tab = Self { study, computer: Computer::new() };
        tab.send(&SHOW);
        tab
    }

    pub fn scene(&self) -> Scene {
        self.study.scene(English)
    }

    /// Returns each message that is spoken until all is quiet again.
    pub fn send(&mut self, intent: &Intent) -> Vec<String> {
        run(&mut self.study, intent, &mut |effect| reply(&mut self.computer, effect))
    }

    pub fn draw(&mut self, lines: &str) -> Vec<String> {
        let intents = lines.split_whitespace().map(|text| Intent::Game(Event::Draw(line(text))));
        intents.flat_map(|intent| self.send(&intent)).collect()
    }

    pub fn accept_offer(&mut self) -> Vec<String> {
        self.send(&self.scene().offer.unwrap().1)
    }

    /// Draws each hint until the game ends.
    pub fn follow_hints(&mut self) {
        while self.scene().active {
            self.send(&Intent::Game(Event::Hint));
            let cues = self.scene().picture.cues;
            let hint = cues.iter().find(|cue| cue.1 == drawing::Cue::Hint).unwrap().0;
            self.send(&Intent::Game(Event::Draw(hint)));
        }
    }
}

/// Carries out the intent's effects, and those of their replies. Returns the spoken messages.
pub fn run(
    study: &mut Study,
    intent: &Intent,
    reply: &mut dyn FnMut(&Effect) -> Option<Event>,
) -> Vec<String> {
    let (mut due, mut said) = (vec![intent.clone()], Vec::new());
    while !due.is_empty() {
        let effects = study.act(English, &due.remove(0)).unwrap();
        let texts = effects
            .iter()
            .map(|it| if let Effect::Say(text) = it { Some(text.clone()) } else { None });
        said.extend(Some(explain::sentences(texts)).filter(|text| !text.is_empty()));
        due.extend(effects.iter().filter_map(&mut *reply).map(Intent::Game));
    }
    said
}

/// Like [`run`], with a worker whose findings `change` alters.
pub fn run_with(
    study: &mut Study,
    intent: &Intent,
    change: impl Fn(&analysis::Inquiry, analysis::Assessment) -> Option<analysis::Assessment>,
) -> Vec<String> {
    let computer = &mut Computer::new();
    run(study, intent, &mut |effect| {
        let Effect::Ask(ticket, play::Request::Assess(inquiry)) = effect else { return None };
        let found = change(inquiry, analysis::assess(computer, inquiry, &|| 0.0));
        Some(Event::Reply(play::Reply::Answer(*ticket, found)))
    })
}
