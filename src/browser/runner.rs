//! Carries out a controller's effects: the one place where it meets the worker, timers and speech.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use play::{Effect, Reply, Request};
use worker::Question;

use super::{
    IS_STATIC, random,
    search::{self, PendingAnswer},
    speech::announce,
};

/// A player who has waited this long for the worker's files is told so.
const PATIENCE_MS: u32 = 2_500;

/// Holds the one question and the one pause that are under way. Dropping either cancels it.
#[derive(Clone, Copy)]
pub struct Runner {
    question: StoredValue<Option<(PendingAnswer, Timeout)>, LocalStorage>,
    pause: StoredValue<Option<Timeout>, LocalStorage>,
    /// Whether the question is being held up by a slow download of the worker.
    pub is_held_up: RwSignal<bool>,
}

impl Default for Runner {
    fn default() -> Self {
        let (question, pause) = (StoredValue::new_local(None), StoredValue::new_local(None));
        Self { question, pause, is_held_up: RwSignal::new(false) }
    }
}

impl Runner {
    /// `reply` later gets what comes of the effects.
    pub fn run(self, effects: Vec<Effect>, reply: impl Fn(Reply) + Copy + 'static) {
        let mut said = Vec::new();
        for effect in effects.into_iter().filter(|_| !IS_STATIC) {
            match effect {
                Effect::Ask(ticket, request) => {
                    let question = match &request {
                        Request::Move(game, level) => Question::line(game, *level, random::seed()),
                        Request::Assess(inquiry) => Question::assess(inquiry),
                    };
                    let answer = search::ask(question, move |answer| {
                        self.stop_asking();
                        reply(Reply::Answer(ticket, answer.and_then(worker::Answer::assessment)));
                    });
                    let warn = move || self.is_held_up.set(search::is_loading());
                    self.question.set_value(Some((answer, Timeout::new(PATIENCE_MS, warn))));
                }
                Effect::Wait(ticket, ms) => {
                    self.pause
                        .set_value(Some(Timeout::new(ms, move || reply(Reply::Tick(ticket)))));
                }
                Effect::StopAsking => self.stop_asking(),
                Effect::StopWaiting => self.pause.set_value(None),
                Effect::Say(text) => said.push(text),
                Effect::Ended => {}
            }
        }
        announce(&said.join(" "));
    }

    fn stop_asking(self) {
        self.question.set_value(None);
        self.is_held_up.maybe_update(std::mem::take);
    }
}
