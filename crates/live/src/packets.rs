//! The few packets of MQTT 3.1.1 that a table needs. All go at most once, and none is retained:
//! the table itself makes up for what is lost.

use bytes::{Buf, BytesMut};
use mqttbytes::{
    Error, QoS,
    v4::{self, Connect, LastWill, PingReq, Publish, Subscribe},
};

use crate::MOST_BYTES;

/// A hidden tab may get to speak only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 90;
/// A message, with room for its topic.
const LONGEST_PACKET: usize = MOST_BYTES + 128;

/// The broker sends `will` on the topic when the connection ends.
pub fn connect(client: String, topic: String, will: Vec<u8>) -> Vec<u8> {
    let last_will = Some(LastWill::new(topic, will, QoS::AtMostOnce, false));
    let packet = Connect { keep_alive: KEEP_ALIVE_SECONDS, last_will, ..Connect::new(client) };
    written(|bytes| packet.write(bytes))
}

pub fn subscribe(topic: String) -> Vec<u8> {
    written(|bytes| Subscribe { pkid: 1, ..Subscribe::new(topic, QoS::AtMostOnce) }.write(bytes))
}

pub fn publish(topic: String, message: Vec<u8>) -> Vec<u8> {
    written(|bytes| Publish::new(topic, QoS::AtMostOnce, message).write(bytes))
}

pub fn ping() -> Vec<u8> {
    written(|bytes| PingReq.write(bytes))
}

fn written(write: impl FnOnce(&mut BytesMut) -> Result<usize, Error>) -> Vec<u8> {
    let mut bytes = BytesMut::new();
    // Only a packet of 256 MB can be refused.
    let _ = write(&mut bytes);
    bytes.to_vec()
}

/// Cuts what a socket brings into packets. One frame may hold several, or a part of one.
#[derive(Default)]
pub struct Inbox {
    bytes: BytesMut,
    /// How much of an oversized packet is still to come.
    unwanted: usize,
}

impl Inbox {
    pub fn add(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// The next whole packet, if there is one. An error means that the broker does not speak MQTT.
    pub fn next(&mut self) -> Result<Option<v4::Packet>, Error> {
        loop {
            let passed = self.unwanted.min(self.bytes.len());
            self.bytes.advance(passed);
            self.unwanted -= passed;
            match v4::read(&mut self.bytes, LONGEST_PACKET) {
                Err(Error::InsufficientBytes(_)) => return Ok(None),
                // Hanging up would let one retained message keep everyone from the table for good.
                Err(Error::PayloadSizeLimitExceeded(length)) => {
                    // The header is the packet's type, and a length whose last byte is below 128.
                    let longer = self.bytes.iter().skip(1).take_while(|&&it| it >= 128).count();
                    self.unwanted = 2 + longer + length;
                }
                packet => return packet.map(Some),
            }
        }
    }
}
