//! `broker ADDRESS` is an MQTT broker over WebSocket, for one room. It prints its address once it
//! listens, and ends when its input is closed.

mod door;

use std::{
    collections::HashMap,
    env, io,
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    process::ExitCode,
    thread,
    time::Duration,
};

use rumqttd::{Broker, Config, ConnectionSettings, RouterConfig, ServerSettings};

/// The longest message of the game fits, with its topic. A longer packet ends its connection.
const LONGEST_PACKET: usize = 2_048;
const MOST_DEVICES: usize = 1_000;
/// The broker holds up to two such pieces of each table's past messages, and never frees them.
const SEGMENT_BYTES: usize = 16 * 1_024;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("broker: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> io::Result<()> {
    let address: SocketAddr = (env::args().nth(1).and_then(|it| it.parse().ok()))
        .ok_or_else(|| io::Error::other("name an address and a port, such as 127.0.0.1:8180"))?;
    let listener = TcpListener::bind(address)?;
    let inner = start_on_loopback()?;
    println!("{}", listener.local_addr()?);
    thread::spawn(move || door::keep(&listener, inner));
    io::copy(&mut io::stdin(), &mut io::sink()).map(drop)
}

/// Starts rumqttd on a free port, and waits until it listens.
fn start_on_loopback() -> io::Result<SocketAddr> {
    let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
    let broker = thread::spawn(move || _ = Broker::new(config(address)).start());
    while TcpStream::connect(address).is_err() {
        if broker.is_finished() {
            return Err(io::Error::other("rumqttd did not start"));
        }
        thread::sleep(Duration::from_millis(5));
    }
    Ok(address)
}

fn config(listen: SocketAddr) -> Config {
    let connections = ConnectionSettings {
        connection_timeout_ms: 5_000,
        max_payload_size: LONGEST_PACKET,
        max_inflight_count: 100,
        auth: None,
        external_auth: None,
        dynamic_filters: false,
    };
    let name = "tables".to_owned();
    let server =
        ServerSettings { name, listen, tls: None, next_connection_delay_ms: 0, connections };
    let router = RouterConfig {
        max_connections: MOST_DEVICES,
        max_outgoing_packet_count: 200,
        max_segment_size: SEGMENT_BYTES,
        max_segment_count: 2,
        ..RouterConfig::default()
    };
    Config { router, ws: Some(HashMap::from([(server.name.clone(), server)])), ..Config::default() }
}
