//! A room through time: its lobby, its rounds, and who is still there.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::{fmt, time::Duration};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

use super::guesses::Guesses;
use super::links::Links;
use super::roster::Roster;
use super::round::Round;
use crate::Replay;
use crate::net::address::Code;
use crate::net::limits::{MAX_BYTES_TO_CLIENT, TIME_TO_RETURN};
use crate::net::member::{Member, MemberId, Verdict};
use crate::net::message::{RoundNumber, ToClient, encode};
use crate::net::parting::Farewell;
use crate::net::plan::Plan;
use crate::twist::Game;

const ROUNDS_TO_WIN: u32 = 3;
/// How long the result of a round shows, and that of a match.
const SHOWN_FOR: [Duration; 2] = [Duration::from_secs(4), Duration::from_secs(8)];
/// A page in the background has no clock but the messages that it gets.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// After this long without a message, someone counts as away.
const SILENCE: Duration = Duration::from_millis(1500);
/// A seat is kept this much longer, for someone who is just on their way back.
const LAST_ATTEMPT: Duration = Duration::from_secs(3);
/// Someone who keeps asking gets no more snapshots than this.
const CATCH_UP_EVERY: Duration = Duration::from_secs(1);
/// How often the rules about time are looked at when no tick is due.
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// Runs a room: it lets people in, plays the only real game, and tells everyone what happens.
///
/// Tell it of each connection and message, let time pass, and send what it has for each [`Peer`](super::Peer).
/// A person at the host's machine joins as a [`Client`](crate::net::Client) like any other.
pub struct Host {
    pub(super) now: Duration,
    pub(super) plan: Plan,
    pub(super) random: ChaCha20Rng,
    pub(super) code: Code,
    pub(super) guesses: Guesses,
    pub(super) links: Links,
    pub(super) roster: Roster,
    /// Without one, everybody is in the lobby.
    pub(super) round: Option<Box<Round>>,
    pub(super) mends: u64,
    pub(super) is_closed: bool,
    rounds: RoundNumber,
    /// After a stop, how many wanted to play. Nothing starts by itself until that changes.
    stopped_with: Option<usize>,
    /// The message with the last replay.
    last_replay: Option<(RoundNumber, Arc<[u8]>)>,
    untaken_replay: Option<Replay>,
    next_heartbeat: Duration,
    /// When the clients last heard of a change among the members.
    announced_at: Duration,
}

impl Host {
    /// An empty lobby. Its code and all its seeds follow from `secret`, which must come from the
    /// system's randomness.
    pub fn new(plan: Plan, secret: [u8; 32]) -> Self {
        let mut random = ChaCha20Rng::from_seed(secret);
        Self {
            now: Duration::ZERO,
            plan,
            code: Code::from_random(random.next_u64()),
            random,
            guesses: Guesses::default(),
            links: Links::default(),
            roster: Roster::default(),
            round: None,
            mends: 0,
            is_closed: false,
            rounds: RoundNumber::default(),
            stopped_with: None,
            last_replay: None,
            untaken_replay: None,
            next_heartbeat: Duration::ZERO,
            announced_at: Duration::ZERO,
        }
    }

    /// What a newcomer must know.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The people and the bots, in the order of their arrival.
    pub fn members(&self) -> &[Member] {
        &self.roster.members
    }

    /// The round that is being played or has just ended.
    pub fn game(&self) -> Option<&Game> {
        Some(&self.round.as_ref()?.game)
    }

    /// How that round has ended.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.round.as_ref()?.verdict?.0)
    }

    /// How often a client's world has differed from the host's, and was mended by a snapshot.
    pub fn mends(&self) -> u64 {
        self.mends
    }

    /// The replay of the last round that has ended, once.
    pub fn take_replay(&mut self) -> Option<Replay> {
        self.untaken_replay.take()
    }

    /// Chooses another game. A match that is under way keeps its own.
    pub fn set_plan(&mut self, plan: Plan) {
        self.plan = plan;
        if self.round.is_none() {
            self.announce(&ToClient::Info(self.plan.info()));
            self.tidy();
        }
    }

    /// Leaves the lobby for the first round, if anybody wants to play.
    pub fn start(&mut self) {
        if self.round.is_none() && self.roster.players().next().is_some() {
            self.stopped_with = None;
            self.roster.members.iter_mut().for_each(|member| member.points = 0);
            self.begin_round(&self.plan.clone());
        }
    }

    /// Ends the match or the open field. Everybody gets the replay, and returns to the lobby.
    /// The room then starts by itself again only once its players have changed.
    pub fn stop(&mut self) {
        self.stopped_with = Some(self.roster.players().count());
        self.finish_round(true);
        self.return_to_lobby();
    }

    /// Puts a person out. The room gets a new code, since they know the old one.
    pub fn remove(&mut self, person: MemberId) {
        if self.roster.person(person).is_some() {
            self.code = Code::from_random(self.random.next_u64());
            self.see_off(person, Farewell::Removed);
            self.tidy();
        }
    }

    /// Ends any round, tells everybody, and lets nobody in any more.
    pub fn close(&mut self) {
        self.finish_round(true);
        let people = Vec::from_iter(self.roster.people.iter().map(|person| person.id));
        people.into_iter().for_each(|person| self.see_off(person, Farewell::Closed));
        (self.round, self.is_closed) = (None, true);
    }

    /// Lets time pass, and plays the ticks that are due. Call it before passing on what has arrived.
    pub fn advance(&mut self, elapsed: Duration) {
        self.now = self.now.saturating_add(elapsed);
        self.links.drop_idle(self.now);
        self.tidy();
        while let Some(round) = &mut self.round {
            match round.verdict {
                None if round.due <= self.now => {
                    let tick = round.step(&mut self.roster, &mut self.random, self.now);
                    let is_decided = round.is_decided(&self.roster);
                    self.announce(&tick);
                    if is_decided {
                        self.finish_round(false);
                    }
                }
                Some((verdict, until)) if until <= self.now => {
                    let plan = round.plan.clone();
                    match verdict.ends_match || self.roster.players().next().is_none() {
                        true => self.return_to_lobby(),
                        false => self.begin_round(&plan),
                    }
                }
                _ => break,
            }
        }
        if self.next_heartbeat <= self.now {
            self.next_heartbeat = self.now + HEARTBEAT;
            self.announce(&self.roster.pings());
        }
    }

    /// How long it may be left alone, if nothing arrives.
    pub fn next_wake(&self) -> Duration {
        let running = self.round.as_ref().filter(|round| round.verdict.is_none());
        running.map_or(LOOK_EVERY, |round| round.due.saturating_sub(self.now).min(LOOK_EVERY))
    }

    /// The plan that the clients are playing, or waiting for.
    pub(super) fn current_plan(&self) -> &Plan {
        self.round.as_ref().map_or(&self.plan, |round| &round.plan)
    }

    /// Brings the seats and the clients up to date with who is there.
    pub(super) fn tidy(&mut self) {
        self.notice_absence();
        match &self.round {
            None => _ = self.roster.seat_afresh(&self.plan),
            Some(round) if round.is_open() => _ = self.roster.seat(&round.plan),
            Some(_) => {}
        }
        // However fast someone changes their mind, the others hear of it only now and then.
        if self.now >= self.announced_at + LOOK_EVERY {
            self.announce_members();
        }
        self.catch_up();
        self.stopped_with.take_if(|count| *count != self.roster.players().count());
        let ready = self.roster.players().filter(|member| !member.is_away).count();
        let enough = self.plan.starts_with.filter(|_| self.stopped_with.is_none());
        if self.round.is_some() && self.roster.people.is_empty() {
            self.stop();
        } else if enough.is_some_and(|it| ready >= it.min(self.plan.most_players())) {
            self.start();
        }
    }

    pub(super) fn see_off(&mut self, person: MemberId, farewell: Farewell) {
        if let Some(peer) = self.links.peer_of(person) {
            self.links.close_with(peer, encode(&ToClient::Farewell(farewell)), self.now);
        }
        self.roster.remove(person);
    }

    fn notice_absence(&mut self) {
        let (now, mut gone) = (self.now, Vec::new());
        let people = self.roster.members.iter_mut().filter(|member| !member.is_bot);
        for (member, person) in people.zip(&mut self.roster.people) {
            let is_connected = self.links.peer_of(person.id).is_some();
            person.dropped = (!is_connected).then(|| person.dropped.unwrap_or(now));
            member.is_away = !is_connected || now >= person.last_heard + SILENCE;
            if person.dropped.is_some_and(|since| now > since + TIME_TO_RETURN + LAST_ATTEMPT) {
                gone.push(person.id);
            }
        }
        gone.into_iter().for_each(|person| self.roster.remove(person));
    }

    fn catch_up(&mut self) {
        let now = self.now;
        for person in self.roster.people.iter_mut().filter(|person| person.is_behind) {
            let Some(peer) = self.links.peer_of(person.id).filter(|_| person.next_catch_up <= now)
            else {
                continue;
            };
            (person.is_behind, person.next_catch_up) = (false, now + CATCH_UP_EVERY);
            let stage = self.round.as_ref().map_or(ToClient::Lobby, |round| round.snapshot());
            self.links.send(peer, encode(&stage));
            if let Some((has, (last, replay))) =
                person.has_replay_of.take().zip(self.last_replay.as_ref())
                && has != *last
            {
                self.links.send(peer, replay.clone());
            }
        }
    }

    fn announce(&mut self, message: &ToClient) {
        self.announce_members();
        self.links.send_to_members(encode(message));
    }

    fn announce_members(&mut self) {
        if let Some(changes) = self.roster.take_changes() {
            self.announced_at = self.now;
            self.links.send_to_members(encode(&changes));
        }
    }

    fn begin_round(&mut self, plan: &Plan) {
        self.rounds.0 += 1;
        let round = Round::new(self.rounds, plan, &mut self.roster, &mut self.random, self.now);
        self.announce(&round.snapshot());
        self.round = Some(Box::new(round));
    }

    fn finish_round(&mut self, is_stopped: bool) {
        let Some(round) = self.round.as_mut().filter(|round| round.verdict.is_none()) else {
            return;
        };
        let winner = round.winner().filter(|_| !is_stopped);
        let mut ends_match = is_stopped;
        if let Some(member) = winner.and_then(|id| self.roster.member(id))
            && !round.is_open()
        {
            member.points += 1;
            ends_match = member.points >= ROUNDS_TO_WIN;
        }
        let verdict = Verdict { winner, ends_match };
        round.verdict = Some((verdict, self.now + SHOWN_FOR[usize::from(ends_match)]));
        // A round that is stopped before its first tick must not replace the last replay.
        let is_worth_keeping = round.game.world().tick() > 0 || self.last_replay.is_none();
        let (number, replay) = (round.number, round.replay());
        self.announce(&ToClient::Verdict(verdict));
        if is_worth_keeping {
            let message: Arc<[u8]> =
                encode(&ToClient::Replay(number, replay.clone().into())).into();
            if (1..=MAX_BYTES_TO_CLIENT).contains(&message.len()) {
                self.links.send_to_members(message.clone());
                self.last_replay = Some((number, message));
            }
            self.untaken_replay = Some(replay);
        }
    }

    fn return_to_lobby(&mut self) {
        self.round = None;
        self.roster.seat_afresh(&self.plan);
        self.announce(&ToClient::Info(self.plan.info()));
        self.announce(&ToClient::Lobby);
    }
}

/// It leaves the secrets out.
impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host").field("members", &self.members()).finish_non_exhaustive()
    }
}
