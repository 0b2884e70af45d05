//! A WebSocket that carries MQTT.

use gloo_events::EventListener;
use js_sys::{ArrayBuffer, Uint8Array};
use live::Event;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};

/// Dropping it closes it, and nothing more is heard.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `None` if the browser refuses the address outright.
    pub fn open(address: &str, hear: impl Fn(Event) + Copy + 'static) -> Option<Self> {
        let socket = WebSocket::new_with_str(address, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let on_message = move |event: &web_sys::Event| {
            if let Some(bytes) =
                event.unchecked_ref::<MessageEvent>().data().dyn_ref::<ArrayBuffer>()
            {
                hear(Event::Received(&Uint8Array::new(bytes).to_vec()));
            }
        };
        let _listeners = [
            EventListener::new(&socket, "open", move |_| hear(Event::Opened)),
            EventListener::new(&socket, "message", on_message),
            // Every error is followed by this.
            EventListener::new(&socket, "close", move |_| hear(Event::Closed)),
        ];
        Some(Self { socket, _listeners })
    }

    /// A socket that can no longer send will soon say that it has closed.
    pub fn send(&self, bytes: &[u8]) {
        if self.socket.ready_state() == WebSocket::OPEN {
            let _ = self.socket.send_with_u8_array(bytes);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
