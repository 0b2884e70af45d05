//! The page's side of the search worker: one worker, one question at a time, in the order asked.
//!
//! A worker that dies, hangs or talks nonsense is replaced, and the question is asked once more.
//! Files that did not arrive are sent for again with each question.

use std::{cell::RefCell, collections::VecDeque, mem};

use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, Worker};
use worker::{Answer, Envelope, Question, READY, REST};

use super::assets::{self, split};

/// Enough for a slow device to compile the worker, once its files are here.
const START_MS: u32 = 15_000;
/// How long past its own limit a search may run before it counts as hung.
const GRACE_MS: u32 = 5_000;
/// A cancelled search up to this long is left to finish, which keeps the solver's table.
const SHORT_MS: u32 = 600;

/// So many failed downloads in a row, and a move no longer waits for the next one.
const MOST_FAILED_LOADS: u32 = 2;

/// Gets `None` when no worker could answer.
type Reply = Box<dyn FnOnce(Option<Answer>)>;

/// A question that was asked. Dropping it cancels the question: the reply never comes.
#[must_use]
pub struct PendingAnswer(u32);

/// `reply` is called later, never from inside this call.
pub fn ask(question: Question, reply: impl FnOnce(Option<Answer>) + 'static) -> PendingAnswer {
    let reply: Reply = Box::new(reply);
    QUEUE.with_borrow_mut(|queue| queue.add(question, reply))
}

/// Loads the worker before it is needed.
pub fn warm_up() {
    QUEUE.with_borrow_mut(Queue::load_worker);
}

/// Whether the worker's files are still on their way.
pub fn is_loading() -> bool {
    QUEUE.with_borrow(|queue| queue.is_loading)
}

/// In a hidden tab the worker must not think on the player's time.
pub fn rest_if_hidden() {
    QUEUE.with_borrow(|queue| queue.worker.iter().for_each(Connection::rest_if_hidden));
}

impl Drop for PendingAnswer {
    fn drop(&mut self) {
        // Dropped outside the borrow: a reply may own other searches.
        let _reply = QUEUE.with_borrow_mut(|queue| queue.cancel(self.0));
    }
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

#[derive(Default)]
struct Queue {
    last_id: u32,
    jobs: VecDeque<Job>,
    worker: Option<Connection>,
    is_loading: bool,
    failed_loads: u32,
    watchdog: Option<Timeout>,
}

struct Job {
    id: u32,
    question: Question,
    /// `None` once cancelled.
    reply: Option<Reply>,
    is_sent: bool,
    has_failed: bool,
}

impl Queue {
    fn add(&mut self, question: Question, reply: Reply) -> PendingAnswer {
        self.last_id = self.last_id.wrapping_add(1);
        let id = self.last_id;
        self.jobs.push_back(Job {
            id,
            question,
            reply: Some(reply),
            is_sent: false,
            has_failed: false,
        });
        if self.jobs.len() == 1 {
            self.advance();
        }
        PendingAnswer(id)
    }

    fn cancel(&mut self, id: u32) -> Option<Reply> {
        let index = self.jobs.iter().position(|job| job.id == id)?;
        let job = &mut self.jobs[index];
        let reply = job.reply.take();
        if job.is_sent && job.question.ms() <= SHORT_MS {
            return reply;
        }
        if job.is_sent {
            self.worker = None;
        }
        self.jobs.remove(index);
        if index == 0 {
            self.advance();
        }
        reply
    }

    fn load_worker(&mut self) {
        if self.worker.is_some() || mem::replace(&mut self.is_loading, true) {
            return;
        }
        spawn_local(async {
            let worker = Connection::open().await;
            let has_failed = worker.is_none();
            QUEUE.with_borrow_mut(|queue| {
                (queue.worker, queue.is_loading) = (worker, false);
                queue.failed_loads = if has_failed { queue.failed_loads + 1 } else { 0 };
            });
            if has_failed { hear(None) } else { QUEUE.with_borrow_mut(Queue::advance) }
        });
    }

    /// Sends the first question if the worker is ready for it, and sets the watchdog.
    fn advance(&mut self) {
        self.watchdog = None;
        if self.jobs.is_empty() {
            return;
        }
        self.load_worker();
        let Some(job) = self.jobs.front_mut() else { return };
        let patience = match &self.worker {
            Some(connection) if connection.is_ready => {
                job.is_sent = connection.send(job);
                connection.rest_if_hidden();
                if job.is_sent { job.question.ms().saturating_add(GRACE_MS) } else { 0 }
            }
            Some(_) => START_MS,
            // A game keeps its pace while a network that keeps failing is tried again.
            None if self.failed_loads >= MOST_FAILED_LOADS
                && matches!(job.question, Question::Move { .. }) =>
            {
                job.question.ms()
            }
            // The download has its own time limit.
            None => return,
        };
        self.watchdog = Some(Timeout::new(patience, || hear(None)));
    }

    /// Takes a message from the worker, or `None` for a failure. Returns a reply that is now due.
    fn hear(&mut self, message: Option<&str>) -> Option<(Reply, Option<Answer>)> {
        if let Some(connection) = self.worker.as_mut().filter(|_| message == Some(READY)) {
            connection.is_ready = true;
            return None;
        }
        let envelope =
            message.zip(self.worker.as_ref()).and_then(|(text, it)| (it.json.read)(text));
        let asked = self.jobs.front().map(|job| job.id);
        let answer = envelope.filter(|envelope| Some(envelope.id) == asked).map(|e| e.body);
        if answer.is_none() {
            let had_worker = self.worker.take().is_some();
            let job = self.jobs.front_mut()?;
            if had_worker && !job.has_failed && job.reply.is_some() {
                (job.has_failed, job.is_sent) = (true, false);
                return None;
            }
        }
        Some((self.jobs.pop_front()?.reply?, answer))
    }
}

fn hear(message: Option<&str>) {
    let due = QUEUE.with_borrow_mut(|queue| {
        let due = queue.hear(message);
        queue.advance();
        due
    });
    if let Some((reply, answer)) = due {
        reply(answer);
    }
}

/// Writes a question and reads an answer. This code is fetched with the worker, and not before.
struct Json {
    write: fn(&Envelope<&Question>) -> Option<String>,
    read: fn(&str) -> Option<Envelope<Answer>>,
}

/// A worker, which ends when this is dropped.
struct Connection {
    worker: Worker,
    json: Json,
    is_ready: bool,
    _listener: Closure<dyn FnMut(Event)>,
}

impl Connection {
    /// `None` if one of its files cannot be had just now.
    async fn open() -> Option<Self> {
        let load_json = split!(search: Json = Json {
            write: |question| serde_json::to_string(question).ok(),
            read: |text| serde_json::from_str(text).ok(),
        });
        let json = load_json().await.ok()?;
        let worker = assets::worker().await?;
        let listener = Closure::<dyn FnMut(Event)>::new(|event: Event| {
            // An error is dealt with here, so the browser need not report it too.
            event.prevent_default();
            hear(event.dyn_ref::<MessageEvent>().and_then(|e| e.data().as_string()).as_deref());
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { worker, json, is_ready: false, _listener: listener })
    }

    fn rest_if_hidden(&self) {
        if self.is_ready && leptos::prelude::document().hidden() {
            let _ = self.worker.post_message(&REST.into());
        }
    }

    fn send(&self, job: &Job) -> bool {
        (self.json.write)(&Envelope { id: job.id, body: &job.question })
            .is_some_and(|text| self.worker.post_message(&text.into()).is_ok())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
