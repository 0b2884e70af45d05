//! `tables HOST:PORT COUNT` plays one game at each of so many tables at once, over a real broker and
//! with the page's own client. It prints how many microseconds each line took to reach the other
//! player, or `lost`. `tests/bench/live.bench.js` runs it.

use std::{
    env,
    io::ErrorKind,
    net::TcpStream,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant, SystemTime},
};

use fastrand::Rng;
use live::{Client, Effect, Event, Move, Table, Terms};
use saves::{Device, Refused, Storage};
use tungstenite::{ClientRequestBuilder, Error, WebSocket};

const TERMS: &str = "size=3x3";
/// A player thinks for this many milliseconds, which is some ten times quicker than a person.
const THINKING: std::ops::Range<u64> = 100..500;
const LONGEST_GAME: Duration = Duration::from_secs(90);

/// When each line of a table was drawn, and how long it took to arrive.
type Log = Mutex<Vec<(Instant, Option<Duration>)>>;

struct Forgetful;

impl Storage for Forgetful {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: &str) -> Result<(), Refused> {
        Ok(())
    }

    fn remove(&self, _: &str) {}

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}

fn device(seed: u64) -> Device {
    let (start, dice) = (Instant::now(), Mutex::new(Rng::with_seed(seed)));
    Device {
        local: Box::new(Forgetful),
        session: Box::new(Forgetful),
        now: Box::new(move || start.elapsed().as_millis() as u64),
        random_byte: Box::new(move || dice.lock().unwrap().u8(..)),
    }
}

struct Player<'a> {
    client: Client,
    socket: Option<WebSocket<TcpStream>>,
    broker: &'a str,
}

impl Player<'_> {
    fn handle(&mut self, event: Event) {
        for effect in self.client.handle(event) {
            match effect {
                Effect::Open => {
                    self.socket = self.open();
                    self.handle(if self.socket.is_some() { Event::Opened } else { Event::Closed });
                }
                Effect::Send(bytes) => _ = self.socket.as_mut().map(|it| it.send(bytes.into())),
                Effect::Close => self.socket = None,
            }
        }
    }

    fn open(&self) -> Option<WebSocket<TcpStream>> {
        let stream = TcpStream::connect(self.broker).ok()?;
        stream.set_nodelay(true).ok()?;
        let request = ClientRequestBuilder::new(format!("ws://{}/", self.broker).parse().ok()?);
        Some(tungstenite::client(request.with_sub_protocol("mqtt"), stream).ok()?.0)
    }

    fn listen(&mut self, longest: Duration) {
        let Some(socket) = &mut self.socket else {
            thread::sleep(longest);
            return self.handle(Event::Tick);
        };
        socket.get_ref().set_read_timeout(Some(longest)).unwrap();
        match socket.read() {
            Ok(message) => self.handle(Event::Received(&message.into_data())),
            Err(Error::Io(it))
                if matches!(it.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
            {
                self.handle(Event::Tick);
            }
            Err(_) => self.handle(Event::Closed),
        }
    }

    /// Nobody draws while anyone is `unseated`, so that all the tables play at the same time.
    fn play(mut self, log: &Log, unseated: &AtomicUsize, mut dice: Rng) {
        let (start, tick) = (Instant::now(), Duration::from_millis(250));
        let (mut seen, mut is_seated, mut due) = (0, false, None);
        self.handle(Event::Wake);
        while start.elapsed() < LONGEST_GAME {
            let (view, now) = (self.client.table.view(), Instant::now());
            let game = &view.standing.game;
            for (drawn, delay) in &mut log.lock().unwrap()[seen..game.steps().len()] {
                *delay = Some(now - *drawn);
            }
            seen = game.steps().len();
            if view.is_over() {
                return;
            }
            if view.is_full() && !std::mem::replace(&mut is_seated, true) {
                unseated.fetch_sub(1, Relaxed);
            }
            if view.may_draw() && unseated.load(Relaxed) == 0 {
                due.get_or_insert(now + Duration::from_millis(dice.u64(THINKING)));
            }
            if due.take_if(|due| *due <= now).is_some() {
                let line = dice.choice(game.legal_lines().collect::<Vec<_>>()).unwrap();
                log.lock().unwrap().push((now, None));
                seen += 1;
                self.client.table.play(Move::Draw(line)).unwrap();
                self.handle(Event::Tick);
            } else {
                self.listen(due.map_or(tick, |due| tick.min(due - now)));
            }
        }
    }
}

fn main() {
    let [broker, count] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        panic!("name the broker's host and port, and the number of tables");
    };
    let logs: Vec<Log> = (0..count.parse().unwrap()).map(|_| Log::default()).collect();
    let unseated = &AtomicUsize::new(2 * logs.len());
    // Every run has tables of its own, as it would have with people.
    let mut dice = Rng::with_seed(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64);
    thread::scope(|scope| {
        for log in &logs {
            let host = Table::open(Terms::of(Terms::read(TERMS).0), device(dice.u64(..)));
            let guest = Table::join(host.invitation().clone(), device(dice.u64(..)));
            for table in [host, guest] {
                let (player, dice) =
                    (Player { client: Client::new(table), socket: None, broker }, dice.fork());
                scope.spawn(move || player.play(log, unseated, dice));
            }
        }
    });
    for (_, delay) in logs.into_iter().flat_map(|log| log.into_inner().unwrap()) {
        println!("{}", delay.map_or("lost".to_owned(), |it| it.as_micros().to_string()));
    }
}
