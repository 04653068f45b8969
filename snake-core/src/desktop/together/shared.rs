//! The host, as the threads and the tasks of a room share it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::Notify;

use crate::net::{Host, Peer};

pub(super) struct Shared(Mutex<State>);

pub(super) struct State {
    pub(super) host: Host,
    /// For each connection, what wakes the task that writes to it.
    pub(super) writers: BTreeMap<Peer, Arc<Notify>>,
    /// How far the host's time has come.
    clock: Instant,
}

impl Shared {
    pub(super) fn new(host: Host) -> Self {
        Self(Mutex::new(State { host, writers: BTreeMap::new(), clock: Instant::now() }))
    }

    /// For whatever neither depends on the time nor gives anyone a message.
    pub(super) fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Brings the host up to now, lets `deed` act on it, and has its messages sent.
    pub(super) fn act<T>(&self, deed: impl FnOnce(&mut Host) -> T) -> T {
        let State { host, writers, clock } = &mut *self.lock();
        let before = std::mem::replace(clock, Instant::now());
        host.advance(*clock - before);
        let result = deed(host);
        let waiting = writers.iter().filter(|&(&peer, _)| host.has_outgoing(peer));
        waiting.for_each(|(_, writer)| writer.notify_one());
        result
    }
}
