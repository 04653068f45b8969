//! Clients round a host, each woken only when a real one would be.

use std::time::Duration;

use snake_core::net::{Client, Connection, Format, Parting, Plan, Round};
use snake_core::twist::Twists;
use snake_core::{Rules, Size, Supply};

use crate::wires::{Wire, Wires, ms};

pub(crate) struct Guest {
    pub(crate) client: Client,
    pub(crate) wire: Wire,
    clock: Duration,
    wake: Duration,
}

impl Guest {
    pub(crate) fn round(&self) -> &Round {
        self.client.round().expect("a round is on")
    }

    pub(crate) fn parting(&self) -> Option<Parting> {
        if let Connection::Ended(parting) = self.client.connection() { Some(parting) } else { None }
    }

    /// Brings its clock up to `now`, as a frontend does before it passes on a key.
    pub(crate) fn catch_up(&mut self, now: Duration) {
        self.client.advance(now - std::mem::replace(&mut self.clock, now));
        self.wake = self.client.next_wake().map_or(Duration::MAX, |wake| now + wake);
        self.wake = self.wake.min(self.wire.next_arrival().unwrap_or(Duration::MAX));
    }
}

pub(crate) struct Table {
    pub(crate) net: Wires,
    pub(crate) guests: Vec<Guest>,
}

/// A wrapped field without food, on which snakes that go straight live for ever.
pub(crate) fn calm_rules(snakes: usize) -> Rules {
    let rules = Rules::builder().size(Size::new(40, 30)).wrap(true).supply(Supply::none());
    rules.snakes(snakes).build().unwrap()
}

pub(crate) fn plan(rules: &Rules, twists: &str, format: Format) -> Plan {
    let twists = Twists::built_in().only(|tag| twists.split(' ').any(|it| it == tag.as_str()));
    Plan::new(rules, &twists, format).unwrap()
}

impl Table {
    pub(crate) fn new(plan: Plan, seed: u64) -> Self {
        Self { net: Wires::new(plan, seed), guests: Vec::new() }
    }

    /// A lobby with so many people in it, 40 ms away.
    pub(crate) fn with_people(plan: Plan, count: usize) -> Self {
        let mut table = Self::new(plan, 1);
        (0..count).for_each(|index| _ = table.join(&format!("p{index}"), ms(40), ms(0)));
        table.wait(ms(1000));
        table
    }

    pub(crate) fn join(&mut self, name: &str, round_trip: Duration, jitter: Duration) -> usize {
        let wire = self.net.wire(round_trip, jitter);
        self.seat(Client::new(self.net.address(), name, wire.clone()), wire)
    }

    pub(crate) fn seat(&mut self, client: Client, wire: Wire) -> usize {
        self.guests.push(Guest { client, wire, clock: self.net.now, wake: self.net.now });
        self.guests.len() - 1
    }

    /// Goes to the next thing that happens, but not past `limit`. Tells whether the host has run.
    pub(crate) fn step(&mut self, limit: Duration) -> bool {
        let wakes = self.guests.iter().map(|guest| guest.wake);
        let now = wakes.fold(self.net.next_event().min(limit), Duration::min).max(self.net.now);
        let has_run = self.net.go_to(now);
        for guest in &mut self.guests {
            if has_run && guest.parting().is_none() {
                guest.wake = guest.wake.min(guest.wire.next_arrival().unwrap_or(Duration::MAX));
            }
            if guest.wake <= now {
                guest.catch_up(now);
            }
        }
        has_run
    }

    pub(crate) fn wait(&mut self, time: Duration) {
        let end = self.net.now + time;
        self.net.run_host();
        self.guests.iter_mut().for_each(|guest| guest.catch_up(self.net.now));
        while self.net.now < end {
            self.step(end);
        }
        self.guests.iter_mut().for_each(|guest| guest.catch_up(end));
    }

    /// Returns how long it took.
    #[track_caller]
    pub(crate) fn until(&mut self, holds: impl Fn(&Self) -> bool) -> Duration {
        let start = self.net.now;
        self.wait(Duration::ZERO);
        while !holds(self) {
            assert!(self.net.now < start + ms(700_000), "it never came to that");
            self.step(Duration::MAX);
        }
        self.net.now - start
    }

    /// Starts, and waits out the countdown.
    pub(crate) fn play(&mut self) {
        self.net.host.start();
        self.wait(ms(3300));
    }

    pub(crate) fn tick(&self) -> u64 {
        self.net.host.game().map_or(0, |game| game.world().tick())
    }
}
