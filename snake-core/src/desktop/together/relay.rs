//! One WebSocket of a room: messages go to the host, and the host's come back.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::body::Bytes;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::sync::{Notify, Semaphore};
use tokio::time::sleep;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::shared::Shared;
use crate::net::{MAX_BYTES_TO_CLIENT, MAX_BYTES_TO_HOST, Outgoing};

/// How long a connection that is being closed may take to say goodbye, at least.
const LINGER: Duration = Duration::from_millis(500);
/// The pause after a message that the host's own limits do not count.
const THROTTLE: Duration = Duration::from_millis(20);

/// `goodbyes` has a permit for each connection that may linger. Any other is closed at once.
pub(super) async fn run(upgraded: Upgraded, from: IpAddr, shared: &Shared, goodbyes: &Semaphore) {
    let most = Some(MAX_BYTES_TO_HOST);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
    let config = config.read_buffer_size(1024).write_buffer_size(0);
    let config = config.max_write_buffer_size(2 * MAX_BYTES_TO_CLIENT);
    let socket =
        WebSocketStream::from_raw_socket(TokioIo::new(upgraded), Role::Server, Some(config));
    let (mut sink, mut stream) = socket.await.split();
    let (peer, writer) = (shared.act(|host| host.connect(from)), Arc::new(Notify::new()));
    shared.lock().writers.insert(peer, writer.clone());

    let reading = async {
        while let Some(Ok(message)) = stream.next().await {
            match message {
                Message::Close(_) => break,
                Message::Binary(_) | Message::Text(_) if shared.lock().host.is_open(peer) => {
                    shared.act(|host| host.receive(peer, &message.into_data()));
                }
                _ => sleep(THROTTLE).await,
            }
        }
        // A client that has closed waits for the answer to that.
        _ = stream.next().await;
    };
    // The reading goes on after a close: a socket that is dropped with unread bytes may lose its last message.
    let writing = async {
        loop {
            let outgoing = shared.lock().host.take_outgoing(peer);
            match outgoing {
                Some(Outgoing::Message(bytes)) => {
                    _ = sink.send(Message::Binary(Bytes::from_owner(bytes))).await;
                }
                Some(Outgoing::Close) => break,
                None => writer.notified().await,
            }
        }
        let Ok(_permit) = goodbyes.try_acquire() else { return };
        _ = sink.close().await;
        std::future::pending().await
    };
    let unwanted = async {
        while shared.lock().host.is_open(peer) {
            sleep(LINGER).await;
        }
        sleep(LINGER).await;
    };
    tokio::select! {
        () = reading => {}
        () = writing => {}
        () = unwanted => {}
    }
    shared.lock().writers.remove(&peer);
    shared.act(|host| host.disconnect(peer));
}
