//! Stands between the network and rumqttd, which admits nobody else while it waits for one device's
//! opening request. A tablet that fell asleep just then would shut out the whole class. So a
//! connection is passed on only once that request is whole.

use std::{
    io::{self, Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    thread,
    time::Duration,
};

const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_REQUEST: u64 = 16 * 1_024;

pub fn keep(listener: &TcpListener, broker: SocketAddr) {
    for device in listener.incoming() {
        let started = device.and_then(|it| thread::Builder::new().spawn(move || pass(&it, broker)));
        if started.is_err() {
            // The system is out of files or threads until someone leaves.
            thread::sleep(Duration::from_millis(100));
        }
    }
}

fn pass(device: &TcpStream, broker: SocketAddr) -> io::Result<()> {
    device.set_read_timeout(Some(PATIENCE))?;
    let request = opening_request(device)?;
    device.set_read_timeout(None)?;
    let broker = &TcpStream::connect(broker)?;
    (&*broker).write_all(&request)?;
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, || forward(broker, device))?;
        forward(device, broker);
        Ok(())
    })
}

fn opening_request(device: &TcpStream) -> io::Result<Vec<u8>> {
    let (mut device, mut request, mut piece) =
        (device.take(LONGEST_REQUEST), Vec::new(), [0; 1_024]);
    while !(request.starts_with(b"GET ") && request.ends_with(b"\r\n\r\n")) {
        match device.read(&mut piece)? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            count => request.extend(&piece[..count]),
        }
    }
    Ok(request)
}

/// However the one side ends, the other is closed, so that the broker tells the table.
fn forward(mut from: &TcpStream, mut to: &TcpStream) {
    let _ = to.set_nodelay(true);
    let _ = io::copy(&mut from, &mut to);
    let _ = to.shutdown(Shutdown::Both);
}
