//! The browser's WebSocket, with which the page joins a room.

use snake_core::app::Network;
use snake_core::net::{MAX_BYTES_TO_CLIENT, Socket, SocketEvent};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./socket.js")]
extern "C" {
    fn open(url: &str, most_bytes: usize);
    fn send(message: Vec<u8>);
    fn close();
    #[wasm_bindgen(js_name = takeChange)]
    fn take_change() -> Option<bool>;
    #[wasm_bindgen(js_name = takeMessage)]
    fn take_message() -> Option<Vec<u8>>;
}

/// A page has one at a time.
pub(crate) struct PageSocket;

impl Network for PageSocket {
    fn socket(&mut self) -> Box<dyn Socket> {
        Box::new(Self)
    }
}

impl Socket for PageSocket {
    fn open(&mut self, url: &str) {
        open(url, MAX_BYTES_TO_CLIENT);
    }

    fn send(&mut self, message: Vec<u8>) {
        send(message);
    }

    fn close(&mut self) {
        close();
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        // A browser tells no page why a connection has failed.
        let change = |is_open| match is_open {
            true => SocketEvent::Opened,
            false => SocketEvent::Closed(String::new()),
        };
        take_message().map(SocketEvent::Message).or_else(|| take_change().map(change))
    }
}
