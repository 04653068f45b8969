//! A host and its connections on a virtual clock. Each keeps its order, as TCP does.
#![allow(dead_code, reason = "each test uses a part")]

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::net::{Address, Host, Outgoing, Peer, Plan, Socket, SocketEvent};

pub(crate) const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

pub(crate) fn machine(number: u8) -> IpAddr {
    [10, 0, 0, number].into()
}

type Tamper = Box<dyn FnMut(&mut Vec<u8>) -> bool + Send>;

enum Packet {
    Open,
    Message(Vec<u8>),
    Close,
}

/// The way between one client and the host.
pub(crate) struct Line {
    pub(crate) machine: IpAddr,
    /// One way, with up to `jitter` more or less.
    pub(crate) delay: Duration,
    pub(crate) jitter: Duration,
    /// Nothing arrives before then, and the host's queue waits.
    pub(crate) stalled_until: Duration,
    /// Before then, whatever is sent is lost.
    pub(crate) dead_until: Duration,
    /// It may change or drop each message of the host.
    pub(crate) tamper: Option<Tamper>,
    /// The host's messages, since someone last cleared this.
    pub(crate) overheard: Vec<Vec<u8>>,
    pub(crate) sent: Vec<Vec<u8>>,
    pub(crate) peer: Option<Peer>,
    now: Duration,
    is_open: bool,
    up: VecDeque<(Duration, Packet)>,
    down: VecDeque<(Duration, SocketEvent)>,
    random: ChaCha8Rng,
}

#[derive(Clone)]
pub(crate) struct Wire(Arc<Mutex<Line>>);

impl Wire {
    pub(crate) fn line(&self) -> MutexGuard<'_, Line> {
        self.0.lock().unwrap()
    }

    /// When the next thing reaches the client.
    pub(crate) fn next_arrival(&self) -> Option<Duration> {
        let line = self.line();
        Some(line.down.front()?.0.max(line.stalled_until))
    }

    /// Breaks the connection for so long. Unless it `is_silent`, both ends are told.
    pub(crate) fn cut(&self, length: Duration, is_silent: bool) {
        let line = &mut *self.line();
        line.up.clear();
        line.down.clear();
        if is_silent {
            line.peer = None;
        } else {
            line.send_up(Packet::Close);
            line.send_down(SocketEvent::Closed("reset".into()));
        }
        (line.dead_until, line.is_open) = (line.now + length, false);
    }
}

impl Line {
    fn arrival(&mut self, after: Option<Duration>) -> Duration {
        let extra = self.random.random_range(0..=2 * self.jitter.as_millis() as u64);
        (self.now + (self.delay + ms(extra)).saturating_sub(self.jitter))
            .max(after.unwrap_or_default())
    }

    fn send_up(&mut self, packet: Packet) {
        let time = self.arrival(self.up.back().map(|it| it.0));
        if self.now >= self.dead_until {
            self.up.push_back((time, packet));
        }
    }

    fn send_down(&mut self, event: SocketEvent) {
        let time = self.arrival(self.down.back().map(|it| it.0));
        self.down.push_back((time, event));
    }
}

impl Socket for Wire {
    fn open(&mut self, _: &str) {
        self.close();
        self.line().send_up(Packet::Open);
    }

    fn send(&mut self, message: Vec<u8>) {
        let mut line = self.line();
        line.sent.push(message.clone());
        line.send_up(Packet::Message(message));
    }

    fn close(&mut self) {
        let mut line = self.line();
        line.down.clear();
        line.is_open = false;
        line.send_up(Packet::Close);
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        let line = &mut *self.line();
        let is_due = |(time, _): &mut (Duration, _)| line.now >= (*time).max(line.stalled_until);
        Some(line.down.pop_front_if(is_due)?.1)
    }
}

pub(crate) struct Wires {
    pub(crate) host: Host,
    pub(crate) now: Duration,
    wires: Vec<Wire>,
    /// How far the host's own clock has come, and when it wants to go on.
    host_time: Duration,
    host_wake: Duration,
    seed: u64,
}

impl Wires {
    pub(crate) fn new(plan: Plan, seed: u64) -> Self {
        let mut host = Host::new(plan, ChaCha8Rng::seed_from_u64(seed).random());
        // The clocks of host and client never agree.
        host.advance(ms(seed % 100_000));
        let zero = Duration::ZERO;
        Self { host, now: zero, wires: Vec::new(), host_time: zero, host_wake: zero, seed }
    }

    pub(crate) fn address(&self) -> Address {
        Address::new(([127, 0, 0, 1], 1).into(), self.host.code())
    }

    pub(crate) fn wire(&mut self, round_trip: Duration, jitter: Duration) -> Wire {
        let wire = Wire(Arc::new(Mutex::new(Line {
            machine: machine(1),
            delay: round_trip / 2,
            jitter,
            stalled_until: Duration::ZERO,
            dead_until: Duration::ZERO,
            tamper: None,
            overheard: Vec::new(),
            sent: Vec::new(),
            peer: None,
            now: self.now,
            is_open: false,
            up: VecDeque::new(),
            down: VecDeque::new(),
            random: ChaCha8Rng::seed_from_u64(self.seed << 8 | self.wires.len() as u64),
        })));
        self.wires.push(wire.clone());
        wire
    }

    /// When the host has next something to do.
    pub(crate) fn next_event(&self) -> Duration {
        let next = |wire: &Wire| {
            let line = wire.line();
            let stall_end = Some(line.stalled_until).filter(|&end| end > self.now);
            stall_end.or(line.up.front().map(|it| it.0))
        };
        self.wires.iter().filter_map(next).fold(self.host_wake, Duration::min)
    }

    /// Moves the clock, and lets the host do what is due. Tells whether it has run.
    pub(crate) fn go_to(&mut self, time: Duration) -> bool {
        let is_due = self.next_event() <= time;
        self.now = time;
        self.wires.iter().for_each(|wire| wire.line().now = time);
        if is_due {
            self.run_host();
        }
        is_due
    }

    pub(crate) fn run_host(&mut self) {
        let (host, now) = (&mut self.host, self.now);
        host.advance(now - std::mem::replace(&mut self.host_time, now));
        let lines = || self.wires.iter().map(Wire::line).filter(|line| line.stalled_until <= now);
        for mut line in lines() {
            while let Some((_, packet)) = line.up.pop_front_if(|(time, _)| *time <= now) {
                match (packet, line.peer) {
                    (Packet::Open, _) => {
                        (line.peer, line.is_open) = (Some(host.connect(line.machine)), true);
                        line.send_down(SocketEvent::Opened);
                    }
                    (Packet::Message(bytes), Some(peer)) => host.receive(peer, &bytes),
                    (Packet::Close, Some(peer)) => {
                        host.disconnect(peer);
                        line.peer = None;
                    }
                    _ => {}
                }
            }
        }
        for mut line in lines() {
            while let Some(outgoing) = line.peer.and_then(|peer| host.take_outgoing(peer)) {
                let event = match outgoing {
                    Outgoing::Message(bytes) => {
                        let mut bytes = bytes.to_vec();
                        line.overheard.push(bytes.clone());
                        let is_kept = line.tamper.as_mut().is_none_or(|it| it(&mut bytes));
                        is_kept.then_some(SocketEvent::Message(bytes))
                    }
                    Outgoing::Close => line.peer.take().map(|_| SocketEvent::Closed(String::new())),
                };
                event.filter(|_| line.is_open).into_iter().for_each(|it| line.send_down(it));
            }
        }
        self.host_wake = now + host.next_wake();
    }
}
