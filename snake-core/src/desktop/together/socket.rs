//! A client's WebSocket, on a thread of its own so that the screen never waits.

use std::string::{String, ToString};
use std::sync::Arc;
use std::sync::mpsc::{self as blocking, RecvTimeoutError};
use std::time::Duration;
use std::{fmt, thread, vec::Vec};

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::net::{MAX_BYTES_TO_CLIENT, Socket, SocketEvent};

/// Beyond these, the host has to wait.
const MOST_UNREAD: usize = 16;
/// Beyond these, the host does not read, and further messages are dropped.
const MOST_UNSENT: usize = 512;
/// How long a last message may take to leave.
const LAST_CALL: Duration = Duration::from_millis(500);

type Wake = Arc<dyn Fn() + Send + Sync>;

/// A [`Socket`] for a [`Client`](crate::net::Client), with `ws://` and `wss://`.
pub struct WebSocket {
    wake: Wake,
    line: Option<Line>,
    /// It is disconnected once the last connection's thread has ended.
    ended: Option<blocking::Receiver<()>>,
}

struct Line {
    outgoing: Sender<Vec<u8>>,
    incoming: Receiver<SocketEvent>,
}

impl WebSocket {
    /// A socket that is not open yet. Another thread calls `wake` whenever there is something to poll.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), line: None, ended: None }
    }
}

impl Socket for WebSocket {
    fn open(&mut self, url: &str) {
        let ((outgoing, unsent), (unread, incoming)) =
            (mpsc::channel(MOST_UNSENT), mpsc::channel(MOST_UNREAD));
        let (running, ended) = blocking::channel::<()>();
        let (url, inbox) = (String::from(url), Inbox { unread, wake: self.wake.clone() });
        (self.line, self.ended) = (Some(Line { outgoing, incoming }), Some(ended));
        thread::spawn(move || {
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    runtime.block_on(run(&url, unsent, &inbox));
                    // A lookup of a name cannot be stopped, and is not waited for.
                    runtime.shutdown_background();
                }
                Err(error) => _ = inbox.unread.try_send(SocketEvent::Closed(error.to_string())),
            }
            drop(running);
        });
    }

    fn send(&mut self, message: Vec<u8>) {
        if let Some(line) = &self.line {
            _ = line.outgoing.try_send(message);
        }
    }

    fn close(&mut self) {
        self.line = None;
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        self.line.as_mut()?.incoming.try_recv().ok()
    }
}

/// It waits a moment for its last message to leave, since the program may be about to end.
impl Drop for WebSocket {
    fn drop(&mut self) {
        self.close();
        let _: Option<Result<(), RecvTimeoutError>> =
            self.ended.take().map(|ended| ended.recv_timeout(LAST_CALL));
    }
}

impl fmt::Debug for WebSocket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WebSocket").field("is_open", &self.line.is_some()).finish_non_exhaustive()
    }
}

struct Inbox {
    unread: Sender<SocketEvent>,
    wake: Wake,
}

impl Inbox {
    async fn tell(&self, event: SocketEvent) {
        if self.unread.send(event).await.is_ok() {
            (self.wake)();
        }
    }
}

async fn run(url: &str, unsent: Receiver<Vec<u8>>, inbox: &Inbox) {
    let unwanted = async {
        inbox.unread.closed().await;
        tokio::time::sleep(LAST_CALL).await;
    };
    tokio::select! {
        ending = talk(url, unsent, inbox) => {
            let reason = ending.err().map(|error| match error {
                Error::Io(error) => error.to_string(),
                other => other.to_string(),
            });
            inbox.tell(SocketEvent::Closed(reason.unwrap_or_default())).await;
        }
        () = unwanted => {}
    }
}

async fn talk(url: &str, mut unsent: Receiver<Vec<u8>>, inbox: &Inbox) -> Result<(), Error> {
    let most = Some(MAX_BYTES_TO_CLIENT);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
    let config = config.write_buffer_size(0).max_write_buffer_size(1 << 16);
    let (socket, _) = tokio_tungstenite::connect_async_with_config(url, Some(config), true).await?;
    let (mut sink, mut stream) = socket.split();
    inbox.tell(SocketEvent::Opened).await;
    let reading = async {
        while let Some(message) = stream.next().await {
            if let message @ (Message::Binary(_) | Message::Text(_)) = message? {
                inbox.tell(SocketEvent::Message(message.into_data().into())).await;
            }
        }
        Ok(())
    };
    // What the host has sent last is still to be read after a write has failed.
    let writing = async {
        while let Some(message) = unsent.recv().await {
            _ = sink.send(Message::binary(message)).await;
        }
        _ = sink.close().await;
        std::future::pending().await
    };
    tokio::select! {
        ending = reading => ending,
        never = writing => never,
    }
}
