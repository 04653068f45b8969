//! The host's connections, each with its own queue and allowance.

use alloc::collections::{BTreeMap, VecDeque};
use alloc::{sync::Arc, vec::Vec};
use core::{net::IpAddr, time::Duration};

use crate::net::limits::{Allowance, MAX_BYTES_TO_CLIENT, MAX_BYTES_TO_HOST};
use crate::net::member::MemberId;

/// Of the connections that have not been let in. One more pushes the oldest out, so that idle ones
/// keep nobody from returning.
const MOST_STRANGERS: usize = 64;
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// How long a last message waits to be taken.
const LAST_CALL: Duration = Duration::from_secs(2);
const MOST_QUEUED: usize = 512;
const MOST_BYTES_QUEUED: usize = 2 * MAX_BYTES_TO_CLIENT;
/// A burst is what piles up during a stall.
const MESSAGES: Allowance = Allowance::new(60, 300);

/// Names one connection to a [`Host`](super::Host).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peer(u64);

/// What to do on a connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// Send this as one binary message.
    Message(Arc<[u8]>),
    /// Close it.
    Close,
}

struct Link {
    machine: IpAddr,
    member: Option<MemberId>,
    queue: VecDeque<Arc<[u8]>>,
    queued_bytes: usize,
    allowance: Allowance,
    /// When it is dropped, unless something is heard before.
    deadline: Duration,
    is_closing: bool,
}

#[derive(Default)]
pub(super) struct Links {
    links: BTreeMap<Peer, Link>,
    opened: u64,
}

impl Links {
    pub(super) fn open(&mut self, machine: IpAddr, now: Duration) -> Peer {
        let mut strangers = self.links.iter().filter(|(_, link)| link.member.is_none());
        if let Some((&oldest, _)) =
            strangers.next().filter(|_| strangers.count() + 1 >= MOST_STRANGERS)
        {
            self.drop(oldest);
        }
        self.opened += 1;
        let link = Link {
            machine,
            member: None,
            queue: VecDeque::new(),
            queued_bytes: 0,
            allowance: MESSAGES,
            deadline: now + LONGEST_SILENCE,
            is_closing: false,
        };
        self.links.insert(Peer(self.opened), link);
        Peer(self.opened)
    }

    pub(super) fn drop(&mut self, peer: Peer) {
        self.links.remove(&peer);
    }

    pub(super) fn drop_idle(&mut self, now: Duration) {
        self.links.retain(|_, link| now < link.deadline);
    }

    /// Whether a message of this length is to be read. One past the limits drops its connection.
    pub(super) fn hear(&mut self, peer: Peer, length: usize, now: Duration) -> bool {
        let Some(link) = self.links.get_mut(&peer).filter(|link| !link.is_closing) else {
            return false;
        };
        link.deadline = now + LONGEST_SILENCE;
        link.allowance.spend(1, now);
        let is_rude = length > MAX_BYTES_TO_HOST || link.allowance.is_overdrawn(now);
        if is_rude {
            self.drop(peer);
        }
        !is_rude
    }

    /// Gives `peer` to `member`, in place of any that they had.
    pub(super) fn admit(&mut self, peer: Peer, member: MemberId) {
        self.links.retain(|_, link| link.member != Some(member));
        self.links.entry(peer).and_modify(|link| link.member = Some(member));
    }

    pub(super) fn machine_of(&self, peer: Peer) -> Option<IpAddr> {
        Some(self.links.get(&peer)?.machine)
    }

    pub(super) fn member_on(&self, peer: Peer) -> Option<MemberId> {
        self.links.get(&peer)?.member
    }

    pub(super) fn peer_of(&self, member: MemberId) -> Option<Peer> {
        self.links.iter().find(|(_, link)| link.member == Some(member)).map(|(&peer, _)| peer)
    }

    /// A connection that cannot keep up is dropped. Its client returns, and gets a snapshot.
    pub(super) fn send(&mut self, peer: Peer, bytes: impl Into<Arc<[u8]>>) {
        if self.links.get_mut(&peer).is_some_and(|link| !link.push(bytes.into())) {
            self.drop(peer);
        }
    }

    pub(super) fn send_to_members(&mut self, bytes: impl Into<Arc<[u8]>>) {
        let bytes = bytes.into();
        self.links.retain(|_, link| link.member.is_none() || link.push(bytes.clone()));
    }

    pub(super) fn close_with(&mut self, peer: Peer, last: Vec<u8>, now: Duration) {
        self.send(peer, last);
        if let Some(link) = self.links.get_mut(&peer) {
            (link.member, link.is_closing, link.deadline) = (None, true, now + LAST_CALL);
        }
    }

    pub(super) fn is_open(&self, peer: Peer) -> bool {
        self.links.contains_key(&peer)
    }

    pub(super) fn has_outgoing(&self, peer: Peer) -> bool {
        self.links.get(&peer).is_none_or(|link| link.is_closing || !link.queue.is_empty())
    }

    pub(super) fn take(&mut self, peer: Peer) -> Option<Outgoing> {
        let Some(link) = self.links.get_mut(&peer) else { return Some(Outgoing::Close) };
        if let Some(bytes) = link.queue.pop_front() {
            link.queued_bytes -= bytes.len();
            return Some(Outgoing::Message(bytes));
        }
        link.is_closing.then(|| {
            self.drop(peer);
            Outgoing::Close
        })
    }
}

impl Link {
    /// Tells whether the queue is still within its limits.
    fn push(&mut self, bytes: Arc<[u8]>) -> bool {
        self.queued_bytes += bytes.len();
        self.queue.push_back(bytes);
        self.queue.len() <= MOST_QUEUED && self.queued_bytes <= MOST_BYTES_QUEUED
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened() -> (Links, Peer) {
        let mut links = Links::default();
        let peer = links.open([127, 0, 0, 1].into(), Duration::ZERO);
        (links, peer)
    }

    #[test]
    fn only_the_bytes_that_still_wait_count_against_a_queue() {
        let ((mut links, peer), longest) =
            (opened(), Arc::<[u8]>::from([0].repeat(MAX_BYTES_TO_CLIENT)));
        for _ in 0..3 {
            (0..2).for_each(|_| links.send(peer, Arc::clone(&longest)));
            assert!((0..2).all(|_| matches!(links.take(peer), Some(Outgoing::Message(_)))));
        }
        (0..3).for_each(|_| links.send(peer, Arc::clone(&longest)));
        assert!(!links.is_open(peer));
    }

    #[test]
    fn a_message_is_read_up_to_its_limit() {
        let is_read = |length| {
            let (mut links, peer) = opened();
            links.hear(peer, length, Duration::ZERO)
        };
        assert_eq!([256, 257, 999].map(is_read), [true, false, false]);
    }
}
