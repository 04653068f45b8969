//! Connections coming and going, and what their messages may do.

use alloc::format;
use core::net::IpAddr;

use rand::Rng;

use super::links::{Outgoing, Peer};
use super::room::Host;
use crate::net::limits::PROTOCOL_VERSION;
use crate::net::member::MemberId;
use crate::net::message::{
    Answer, Hello, Ticket, ToClient, ToHost, decode, encode, split_version, with_version,
};
use crate::net::parting::Farewell;

impl Host {
    /// A connection has opened `from` a machine. It learns nothing until it has given the code.
    pub fn connect(&mut self, from: IpAddr) -> Peer {
        self.links.open(from, self.now)
    }

    /// A connection has closed. Its person keeps their place for 30 s.
    pub fn disconnect(&mut self, peer: Peer) {
        self.links.drop(peer);
        self.tidy();
    }

    /// A message has arrived. One that breaks the protocol or its limits costs its connection.
    pub fn receive(&mut self, peer: Peer, message: &[u8]) {
        if self.links.hear(peer, message.len(), self.now) {
            let understood = match self.links.member_on(peer) {
                Some(person) => decode(message).and_then(|it| self.obey(peer, person, it)),
                None => self.greet(peer, message),
            };
            if understood.is_none() {
                self.links.drop(peer);
            }
        }
        self.tidy();
    }

    /// The next thing to do on a connection. Take it only once the last message is on its way, so
    /// that the host sees who cannot keep up.
    pub fn take_outgoing(&mut self, peer: Peer) -> Option<Outgoing> {
        self.links.take(peer)
    }

    /// Whether [`take_outgoing`](Self::take_outgoing) has anything.
    pub fn has_outgoing(&self, peer: Peer) -> bool {
        self.links.has_outgoing(peer)
    }

    /// Whether the host still wants a connection. If not, close it, even in the middle of a message.
    pub fn is_open(&self, peer: Peer) -> bool {
        self.links.is_open(peer)
    }

    fn greet(&mut self, peer: Peer, message: &[u8]) -> Option<()> {
        let (version, body) = split_version(message)?;
        if version != PROTOCOL_VERSION {
            let words = format!(
                "this host speaks version {PROTOCOL_VERSION} of the protocol, and you speak version {version}"
            );
            self.links.close_with(peer, with_version(words.as_bytes()), self.now);
            return Some(());
        }
        match self.admit(decode(body)?, self.links.machine_of(peer)?) {
            Ok((you, ticket)) => {
                self.links.admit(peer, you);
                self.links.send(peer, with_version(&encode(&Answer::Welcome { you, ticket })));
                self.links.send(peer, encode(&ToClient::Info(self.current_plan().info())));
                self.links.send(peer, encode(&self.roster.announced()));
            }
            Err(farewell) => {
                let answer = with_version(&encode(&Answer::Refused(farewell)));
                self.links.close_with(peer, answer, self.now);
            }
        }
        Some(())
    }

    fn admit(&mut self, hello: Hello, from: IpAddr) -> Result<(MemberId, Ticket), Farewell> {
        let now = self.now;
        match hello {
            _ if self.is_closed => Err(Farewell::Closed),
            // A ticket has too many bits to guess, so a return never has to wait.
            Hello::Return { ticket, has_replay_of } => {
                let mut people = self.roster.people.iter_mut();
                let person = people.find(|it| it.ticket == ticket).ok_or(Farewell::Lost)?;
                (person.is_behind, person.last_heard) = (true, now);
                person.has_replay_of = Some(has_replay_of);
                Ok((person.id, ticket))
            }
            Hello::Join { code, name, wants_to_play } => {
                self.guesses.allow(from, now).then_some(()).ok_or(Farewell::Busy)?;
                (code == self.code).then_some(()).ok_or(Farewell::WrongCode)?;
                let mut ticket = Ticket([0; 16]);
                self.random.fill_bytes(&mut ticket.0);
                let id = self.roster.add_person((&name, wants_to_play), ticket, now);
                Ok((id.ok_or(Farewell::Full)?, ticket))
            }
        }
    }

    fn obey(&mut self, peer: Peer, id: MemberId, message: ToHost) -> Option<()> {
        let (now, person) = (self.now, self.roster.person(id)?);
        person.last_heard = now;
        let running = self.round.as_mut().filter(|round| round.verdict.is_none());
        match message {
            ToHost::Ping { sent, round_trip } => {
                self.roster.member(id)?.ping = round_trip;
                let heard = now.as_millis() as u64;
                self.links.send(peer, encode(&ToClient::Pong { sent, heard }));
            }
            ToHost::Turn { round: number, confirmed, turn } => {
                if let Some(round) = running.filter(|round| round.number == number) {
                    round.turn(id, confirmed, turn);
                }
            }
            ToHost::Play(wants_to_play) => self.roster.member(id)?.wants_to_play = wants_to_play,
            ToHost::Enter => running.into_iter().for_each(|round| round.enter(id, now)),
            ToHost::Mend => {
                self.mends += u64::from(!person.is_behind);
                person.is_behind = true;
            }
            ToHost::Leave => self.see_off(id, Farewell::Closed),
        }
        Some(())
    }
}
