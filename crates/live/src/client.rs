//! Keeps a table connected to the relay, by a socket that someone else holds. Times are in
//! milliseconds.

use mqttbytes::v4::{ConnectReturnCode, Packet, SubscribeReasonCode};

use crate::{
    Table,
    packets::{self, Inbox},
};

/// How long the broker may take to let a device in, or to answer a ping.
const PATIENCE: u64 = 8_000;
/// A socket that dies in a tunnel says nothing, so a quiet one is tested this often.
const PING_PAUSE: u64 = 6_000;
/// The rest between tries doubles from the one to the other.
const SHORTEST_REST: u64 = 250;
const LONGEST_REST: u64 = 4_000;

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Opened,
    Received(&'a [u8]),
    Closed,
    /// Time has passed, or a move was made.
    Tick,
    /// The page is in sight again, or the network is back, so a try should not wait.
    Wake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Open a WebSocket to the relay.
    Open,
    Send(Vec<u8>),
    /// Close the socket, and report nothing more of it.
    Close,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Resting,
    Connecting,
    Listening,
    /// A ping has gone out, and nothing has come since.
    Doubting,
}

pub struct Client {
    pub table: Table,
    stage: Stage,
    /// When the stage ends by itself.
    until: u64,
    rest: u64,
    inbox: Inbox,
    effects: Vec<Effect>,
}

impl Client {
    /// The first event makes it connect.
    pub fn new(table: Table) -> Self {
        let (inbox, effects) = Default::default();
        Self { table, stage: Stage::Resting, until: 0, rest: SHORTEST_REST, inbox, effects }
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        match (event, self.stage) {
            (Event::Wake, Stage::Resting | Stage::Listening) => self.until = 0,
            (Event::Tick | Event::Wake, _) | (_, Stage::Resting) => {}
            (Event::Opened, _) => {
                // A new name for each connection tells the broker nothing about who is back.
                let (name, will) =
                    (hex::encode(self.table.random::<10>()), self.table.begin_visit());
                self.effects.push(Effect::Send(packets::connect(name, self.topic(), will)));
            }
            (Event::Received(bytes), _) => self.read(bytes),
            (Event::Closed, _) => self.hang_up(),
        }
        if self.table.now() >= self.until {
            self.end_stage();
        }
        if let Some(message) = self.table.outgoing() {
            self.effects.push(Effect::Send(packets::publish(self.topic(), message)));
        }
        std::mem::take(&mut self.effects)
    }

    fn end_stage(&mut self) {
        match self.stage {
            Stage::Resting => {
                self.effects.push(Effect::Open);
                self.enter(Stage::Connecting, PATIENCE);
            }
            Stage::Listening => {
                self.effects.push(Effect::Send(packets::ping()));
                self.enter(Stage::Doubting, PATIENCE);
            }
            Stage::Connecting | Stage::Doubting => self.hang_up(),
        }
    }

    fn read(&mut self, bytes: &[u8]) {
        self.inbox.add(bytes);
        while self.stage != Stage::Resting {
            match self.inbox.next() {
                Ok(Some(packet)) => self.hear(packet),
                Ok(None) => return,
                Err(_) => self.hang_up(),
            }
        }
    }

    fn hear(&mut self, packet: Packet) {
        let is_connecting = self.stage == Stage::Connecting;
        match packet {
            Packet::ConnAck(answer) if answer.code == ConnectReturnCode::Success => {
                self.effects.push(Effect::Send(packets::subscribe(self.topic())));
            }
            Packet::SubAck(answer)
                if !answer.return_codes.contains(&SubscribeReasonCode::Failure) =>
            {
                self.table.set_connected(true);
                self.enter(Stage::Listening, PING_PAUSE);
            }
            // A broker may deliver before it confirms the subscription. The greeting makes up for that.
            Packet::Publish(_) if is_connecting => {}
            Packet::Publish(publish) => {
                self.table.receive(&publish.payload);
                self.rest = SHORTEST_REST;
                // A watcher only listens, and its pings are what keeps the broker from hanging up.
                if self.stage == Stage::Doubting {
                    self.enter(Stage::Listening, PING_PAUSE);
                }
            }
            Packet::PingResp if !is_connecting => self.enter(Stage::Listening, PING_PAUSE),
            _ => self.hang_up(),
        }
    }

    fn hang_up(&mut self) {
        self.effects = vec![Effect::Close];
        self.inbox = Inbox::default();
        self.table.set_connected(false);
        // After a broker's restart, a whole class must not knock at the same moment.
        let [chance] = self.table.random();
        self.enter(Stage::Resting, self.rest + self.rest * u64::from(chance) / 1024);
        self.rest = LONGEST_REST.min(2 * self.rest);
    }

    fn enter(&mut self, stage: Stage, duration: u64) {
        (self.stage, self.until) = (stage, self.table.now() + duration);
    }

    fn topic(&self) -> String {
        self.table.invitation().topic()
    }
}
