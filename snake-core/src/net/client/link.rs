//! A client, and how it keeps its connection.

use alloc::{boxed::Box, collections::VecDeque, vec::Vec};
use core::{fmt, time::Duration};

use super::lag::Lag;
use super::round::{News, Round};
use super::socket::Socket;
use crate::net::address::Address;
use crate::net::info::Info;
use crate::net::limits::{Allowance, TIME_TO_RETURN};
use crate::net::member::{Member, MemberId};
use crate::net::message::{Hello, RoundNumber, Ticket, ToHost, encode, with_version};
use crate::net::parting::Parting;
use crate::net::words::Name;
use crate::{Direction, Replay, SnakeId};

/// The time between pings: while the lag is hardly known, and from then on.
const PING_EVERY: [Duration; 2] = [Duration::from_millis(60), Duration::from_millis(250)];
/// A connection that is silent for so long is given up.
const LONGEST_SILENCE: Duration = Duration::from_secs(4);
const TIME_TO_JOIN: Duration = Duration::from_secs(10);
/// An attempt to return gets this long, and four round trips.
const TIME_TO_TRY: Duration = Duration::from_millis(1500);
const RETRY_EVERY: Duration = Duration::from_millis(500);
/// What a host may send, where a message counts as one, and as one more for each KiB.
const FROM_HOST: Allowance = Allowance::new(3_000, 20_000);

/// How a [`Client`] stands with its host.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Connection {
    /// It has not been let in yet.
    Joining,
    /// It is in the room.
    Joined,
    /// Its connection has dropped, and it tries to return for this much longer.
    Returning(Duration),
    /// It is out for good.
    Ended(Parting),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// No socket is open, and the next attempt is at this time.
    Resting(Duration),
    Opening,
    Greeting,
    Talking,
}

/// One person in a room. It follows the host, shows their own turns at once, and returns by itself
/// when its connection drops.
///
/// Let time pass with [`advance`](Self::advance), draw or search the [`round`](Self::round), and
/// [`steer`](Self::steer). Dropping it leaves the room.
pub struct Client {
    pub(super) socket: Box<dyn Socket>,
    pub(super) phase: Phase,
    pub(super) parting: Option<Parting>,
    pub(super) now: Duration,
    /// When the socket was opened, or last brought a message.
    pub(super) heard: Duration,
    /// Since when it has been trying to get in.
    pub(super) outside_since: Duration,
    pub(super) allowance: Allowance,
    pub(super) lag: Lag,
    pub(super) you: Option<(MemberId, Ticket)>,
    pub(super) members: Vec<Member>,
    /// Whether the next list of members is the whole of it.
    pub(super) expects_all_members: bool,
    pub(super) info: Option<Info>,
    pub(super) round: Option<Round>,
    pub(super) replay: Option<(RoundNumber, Replay)>,
    pub(super) news: VecDeque<News>,
    pub(super) mends: u64,
    pub(super) revision: u64,
    pub(super) wants_to_play: bool,
    address: Address,
    name: Name,
    next_ping: Duration,
    turns_made: u32,
}

impl Client {
    /// Begins to join the room at `address` under this name, which is cut to 64 bytes.
    pub fn new(address: Address, name: &str, socket: impl Socket + 'static) -> Self {
        let mut client = Self {
            socket: Box::new(socket),
            phase: Phase::Resting(Duration::ZERO),
            parting: None,
            now: Duration::ZERO,
            heard: Duration::ZERO,
            outside_since: Duration::ZERO,
            allowance: FROM_HOST,
            lag: Lag::default(),
            you: None,
            members: Vec::new(),
            expects_all_members: false,
            info: None,
            round: None,
            replay: None,
            news: VecDeque::new(),
            mends: 0,
            revision: 0,
            wants_to_play: true,
            address,
            name: Name::new(name),
            next_ping: Duration::ZERO,
            turns_made: 0,
        };
        client.keep_connection();
        client
    }

    /// How it stands with the host.
    pub fn connection(&self) -> Connection {
        match (&self.parting, self.phase, self.you) {
            (Some(parting), ..) => Connection::Ended(parting.clone()),
            (_, Phase::Talking, _) => Connection::Joined,
            (.., None) => Connection::Joining,
            _ => Connection::Returning(self.time_left()),
        }
    }

    /// What the room plays, once it is known.
    pub fn info(&self) -> Option<&Info> {
        self.info.as_ref()
    }

    /// The people and the bots, in the order of their arrival.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The person that it stands for.
    pub fn you(&self) -> Option<&Member> {
        let (id, _) = self.you?;
        self.members.iter().find(|member| member.id == id)
    }

    /// Their seat, if the round has it.
    pub fn snake(&self) -> Option<SnakeId> {
        let seats = self.round.as_ref()?.confirmed().snake_count();
        self.you()?.snake.filter(|snake| snake.index() < seats)
    }

    /// The round that is being played or has just ended. There is none in the lobby.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// The replay of the last round that has ended, as the host recorded it. It has been verified.
    pub fn replay(&self) -> Option<&Replay> {
        Some(&self.replay.as_ref()?.1)
    }

    /// For someone who leaves in the middle of a round: a replay of what they have seen of it since
    /// they last connected. Its seed is still secret, so its food is placed by edits.
    pub fn unfinished_replay(&self) -> Option<Replay> {
        let has_whole = |round: &Round| self.replay.as_ref().is_some_and(|it| it.0 == round.number);
        let seen = self.round.as_ref().filter(|round| !has_whole(round))?.witnessed()?;
        let named = self.members.iter().filter(|member| !member.name().is_empty());
        let names = named.filter_map(|it| Some((Replay::name_label(it.snake?), it.name())));
        (seen.ticks() > 0).then(|| seen.with_labels(names))
    }

    /// The next thing that the host has confirmed. Only the latest are kept for you.
    pub fn take_news(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    /// How often its world has differed from the host's, so that it asked for a snapshot.
    pub fn mends(&self) -> u64 {
        self.mends
    }

    /// A number that stays the same for as long as nothing but the time changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Turns the snake on the tick after the shown one, or after the turns that are queued. Tells
    /// whether that does anything: going straight on and turning back do not.
    pub fn steer(&mut self, to: Direction) -> bool {
        let (own, number) = (self.snake(), self.turns_made.wrapping_add(1));
        let Some((round, own)) = self.round.as_mut().zip(own) else { return false };
        let Some(turn) = round.steer(own, to, number) else { return false };
        let message =
            ToHost::Turn { round: round.number, confirmed: round.confirmed().tick(), turn };
        self.turns_made = number;
        self.send(&message);
        true
    }

    /// Asks for a seat, or gives it up to watch. In a match that counts from the next round.
    pub fn set_playing(&mut self, wants_to_play: bool) {
        self.wants_to_play = wants_to_play;
        self.send(&ToHost::Play(wants_to_play));
    }

    /// Asks for a new snake on an open field.
    pub fn enter(&mut self) {
        self.send(&ToHost::Enter);
    }

    /// Leaves the room for good.
    pub fn leave(&mut self) {
        self.send(&ToHost::Leave);
        self.part(Parting::Left);
    }

    /// Lets time pass, and reads what has arrived. Call it before you steer.
    pub fn advance(&mut self, elapsed: Duration) {
        self.now = self.now.saturating_add(elapsed);
        while let Some(event) = self.parting.is_none().then(|| self.socket.poll()).flatten() {
            self.handle(event);
        }
        self.keep_connection();
        let own = self.snake().filter(|_| self.parting.is_none());
        if self.round.as_mut().is_some_and(|it| it.show(own, &self.lag, (self.now, elapsed))) {
            self.revision += 1;
        }
    }

    /// How long it may be left alone, if nothing arrives. `None` once it has ended.
    pub fn next_wake(&self) -> Option<Duration> {
        let next = match self.phase {
            _ if self.parting.is_some() => return None,
            Phase::Talking => self.next_ping.saturating_sub(self.now),
            Phase::Resting(until) => until.saturating_sub(self.now),
            Phase::Opening | Phase::Greeting => RETRY_EVERY,
        };
        Some(self.round.as_ref().and_then(Round::time_to_tick).map_or(next, |tick| tick.min(next)))
    }

    pub(super) fn send(&mut self, message: &ToHost) {
        if self.phase == Phase::Talking && self.parting.is_none() {
            self.socket.send(encode(message));
        }
    }

    pub(super) fn greet(&mut self) {
        let has_replay_of = self.replay.as_ref().map(|it| it.0).unwrap_or_default();
        let hello = match self.you {
            Some((_, ticket)) => Hello::Return { ticket, has_replay_of },
            None => Hello::Join {
                code: self.address.code(),
                name: self.name.clone(),
                wants_to_play: self.wants_to_play,
            },
        };
        self.phase = Phase::Greeting;
        self.socket.send(with_version(&encode(&hello)));
    }

    pub(super) fn part(&mut self, parting: Parting) {
        if self.parting.is_none() {
            self.socket.close();
            (self.parting, self.revision) = (Some(parting), self.revision + 1);
        }
    }

    /// Gives the connection up. Someone who has been in tries to return.
    pub(super) fn lose_connection(&mut self, reason: &str) {
        if self.you.is_none() {
            return self.part(Parting::Unreachable(crate::printable(reason)));
        }
        self.socket.close();
        let was_in = self.phase == Phase::Talking;
        if was_in {
            self.outside_since = self.now;
            self.round.iter_mut().for_each(|round| round.is_stale = true);
        }
        self.phase = Phase::Resting(self.heard.saturating_add(RETRY_EVERY));
        self.revision += 1;
    }

    fn time_left(&self) -> Duration {
        let allowed = if self.you.is_some() { TIME_TO_RETURN } else { TIME_TO_JOIN };
        allowed.saturating_sub(self.now - self.outside_since)
    }

    fn keep_connection(&mut self) {
        let (silence, lag) = (self.now - self.heard, self.lag.round_trip().unwrap_or_default());
        let has_failed = self.you.is_some() && silence > TIME_TO_TRY + 4 * lag;
        match self.phase {
            _ if self.parting.is_some() => {}
            Phase::Talking if silence > LONGEST_SILENCE + lag => self.lose_connection(""),
            Phase::Talking if self.next_ping <= self.now => {
                let pause = PING_EVERY[usize::from(!self.lag.is_rough())];
                let round_trip = self.lag.round_trip().unwrap_or_default().as_millis();
                let round_trip = round_trip.try_into().unwrap_or(u16::MAX);
                self.next_ping = self.now.saturating_add(pause);
                self.send(&ToHost::Ping { sent: self.now.as_millis() as u64, round_trip });
            }
            Phase::Talking => {}
            _ if self.you.is_none() && self.time_left().is_zero() => self.lose_connection(""),
            // The last attempt begins when the time is up, so that all of it counts.
            Phase::Resting(_) if self.heard >= self.outside_since + TIME_TO_RETURN => {
                self.part(Parting::Lost)
            }
            Phase::Resting(until) if until <= self.now => {
                (self.phase, self.heard) = (Phase::Opening, self.now);
                self.socket.open(&self.address.socket_url());
                self.revision += 1;
            }
            Phase::Opening | Phase::Greeting if has_failed => self.lose_connection(""),
            _ => {}
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.leave();
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client")
            .field("connection", &self.connection())
            .field("members", &self.members)
            .finish_non_exhaustive()
    }
}
