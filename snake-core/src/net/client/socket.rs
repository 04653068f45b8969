use alloc::{boxed::Box, string::String, vec::Vec};

/// A WebSocket as a [`Client`](super::Client) needs it. No method may wait.
pub trait Socket: Send {
    /// Begins a connection to a `ws://` or `wss://` URL, in place of any earlier one.
    fn open(&mut self, url: &str);

    /// Sends one binary message.
    fn send(&mut self, message: Vec<u8>);

    /// Closes the connection, once what was sent is on its way. Nothing more of it is reported.
    fn close(&mut self);

    /// The next thing that has happened on the connection.
    fn poll(&mut self) -> Option<SocketEvent>;
}

/// What happens on a [`Socket`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    /// It is ready for messages.
    Opened,
    /// A message has arrived. Refuse any longer than [`MAX_BYTES_TO_CLIENT`](crate::net::MAX_BYTES_TO_CLIENT).
    Message(Vec<u8>),
    /// It has closed, or has failed to open, for this reason, which may be empty.
    Closed(String),
}

impl Socket for Box<dyn Socket> {
    fn open(&mut self, url: &str) {
        (**self).open(url);
    }

    fn send(&mut self, message: Vec<u8>) {
        (**self).send(message);
    }

    fn close(&mut self) {
        (**self).close();
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        (**self).poll()
    }
}
