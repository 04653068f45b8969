//! What a host's messages may do to a client. None of them is trusted.

use super::link::{Client, Phase};
use super::round::Round;
use super::socket::SocketEvent;
use crate::World;
use crate::net::limits::{MAX_BYTES_TO_CLIENT, MAX_CELLS, MAX_TICKS, PROTOCOL_VERSION};
use crate::net::member::{Member, MemberId};
use crate::net::message::{Answer, MOST_MEMBERS, ToClient, ToHost, decode, split_version};
use crate::net::parting::Parting;
use crate::net::tick::Tick;

const MOST_NEWS: usize = 64;
/// What a snapshot or a replay costs of the host's allowance, since even a short one may be much work.
const HEAVY: u32 = 500;
/// Edits that visit this many cells cost as much as one more message.
const VISITS_PER_MESSAGE: u32 = 4_000;

impl Client {
    pub(super) fn handle(&mut self, event: SocketEvent) {
        match (event, self.phase) {
            (SocketEvent::Opened, Phase::Opening) => self.greet(),
            (SocketEvent::Message(bytes), Phase::Greeting | Phase::Talking) => {
                self.heard = self.now;
                if let Err(parting) = self.read(&bytes) {
                    self.part(parting);
                }
            }
            (SocketEvent::Closed(reason), Phase::Opening | Phase::Greeting | Phase::Talking) => {
                self.lose_connection(&reason[..reason.floor_char_boundary(200)]);
            }
            _ => {}
        }
    }

    fn read(&mut self, bytes: &[u8]) -> Result<(), Parting> {
        require(bytes.len() <= MAX_BYTES_TO_CLIENT)?;
        self.allowance.spend(1 + bytes.len() as u32 / 1024, self.now);
        require(!self.allowance.is_overdrawn(self.now))?;
        if self.phase == Phase::Greeting {
            return self.read_answer(bytes);
        }
        let message = decode(bytes).ok_or(Parting::Broken)?;
        self.revision += u64::from(!matches!(message, ToClient::Pong { .. }));
        match message {
            ToClient::Tick(tick) => self.confirm(&tick),
            ToClient::Pong { sent, heard } => self.lag.add(sent, heard, self.now),
            ToClient::Pings(pings) => {
                self.members.iter_mut().zip(pings.0).for_each(|(member, ping)| member.ping = ping)
            }
            ToClient::Members { changed, gone } => self.update_members(changed.0, &gone)?,
            ToClient::Info(info) => self.info = Some(info),
            ToClient::Lobby => self.round = None,
            ToClient::Snapshot(snapshot) => {
                self.weigh(&snapshot.world)?;
                self.round = Some(Round::new(*snapshot, self.round.take()));
            }
            ToClient::Verdict(verdict) => {
                let round = self.round.as_mut().filter(|round| !round.is_stale);
                round.into_iter().for_each(|round| round.verdict = Some(verdict));
            }
            ToClient::Replay(round, replay) => {
                self.weigh(replay.start())?;
                require(replay.ticks() <= MAX_TICKS + 1 && replay.verify().is_ok())?;
                self.replay = Some((round, *replay));
            }
            ToClient::Farewell(farewell) => return Err(farewell.into()),
        }
        Ok(())
    }

    fn read_answer(&mut self, bytes: &[u8]) -> Result<(), Parting> {
        match split_version(bytes).ok_or(Parting::Broken)? {
            (PROTOCOL_VERSION, body) => match decode(body).ok_or(Parting::Broken)? {
                Answer::Welcome { you, ticket } => {
                    (self.you, self.phase) = (Some((you, ticket)), Phase::Talking);
                    (self.expects_all_members, self.revision) = (true, self.revision + 1);
                    // The player may have thought again while there was no connection.
                    self.send(&ToHost::Play(self.wants_to_play));
                    Ok(())
                }
                Answer::Refused(farewell) => Err(farewell.into()),
            },
            (version, _) => Err(Parting::OtherVersion(version)),
        }
    }

    fn weigh(&mut self, world: &World) -> Result<(), Parting> {
        self.allowance.spend(HEAVY, self.now);
        require(world.rules().size().cell_count() <= MAX_CELLS && world.tick() <= MAX_TICKS + 1)
    }

    fn confirm(&mut self, tick: &Tick) {
        let own = self.snake();
        let Some(round) = self.round.as_mut().filter(|round| !round.is_stale) else { return };
        match round.confirm(tick, own) {
            Some((news, visits)) => {
                self.allowance.spend(visits / VISITS_PER_MESSAGE, self.now);
                self.news.extend(news);
                self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
            }
            None => {
                (round.is_stale, self.mends) = (true, self.mends + 1);
                self.send(&ToHost::Mend);
            }
        }
    }

    fn update_members(
        &mut self,
        changed: impl IntoIterator<Item = Member>,
        gone: &[MemberId],
    ) -> Result<(), Parting> {
        let is_whole = core::mem::take(&mut self.expects_all_members);
        self.members.retain(|member| !is_whole && !gone.contains(&member.id));
        for member in changed {
            match self.members.binary_search_by_key(&member.id, Member::id) {
                Ok(at) => self.members[at] = Member { ping: self.members[at].ping, ..member },
                Err(at) => self.members.insert(at, member),
            }
        }
        require(self.members.len() <= MOST_MEMBERS)
    }
}

fn require(holds: bool) -> Result<(), Parting> {
    if holds { Ok(()) } else { Err(Parting::Broken) }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::net::Socket;
    use crate::net::message::{RoundNumber, encode};
    use crate::{Edit, Input, Recorder, Replay, Rules, Size, SnakeId, Supply};

    struct Unplugged;

    impl Socket for Unplugged {
        fn open(&mut self, _: &str) {}
        fn send(&mut self, _: Vec<u8>) {}
        fn close(&mut self) {}
        fn poll(&mut self) -> Option<SocketEvent> {
            None
        }
    }

    fn joined() -> Client {
        let mut client = Client::new("host/00000000".parse().unwrap(), "", Unplugged);
        client.phase = Phase::Talking;
        client
    }

    fn calm(side: u16) -> Recorder {
        let rules = Rules::builder().size(Size::new(side, side)).wrap(true).supply(Supply::none());
        Recorder::new(rules.build().unwrap(), 0)
    }

    fn message(replay: Replay) -> Vec<u8> {
        encode(&ToClient::Replay(RoundNumber(1), replay.into()))
    }

    #[test]
    fn a_replay_is_taken_up_to_the_largest_field_and_the_longest_round() {
        let is_taken = |side, ticks, from_there| {
            let mut recorder = calm(side);
            (0..ticks).for_each(|_| _ = recorder.step(Input::default()));
            if from_there {
                recorder = Recorder::from_world(recorder.world().clone());
            }
            joined().read(&message(recorder.replay())).is_ok()
        };
        assert_eq!([256, 257].map(|side| is_taken(side, 0, false)), [true, false]);
        for from_there in [false, true] {
            let lengths = [MAX_TICKS + 1, MAX_TICKS + 2];
            assert_eq!(lengths.map(|ticks| is_taken(9, ticks, from_there)), [true, false]);
        }
    }

    #[test]
    fn a_replay_that_does_not_verify_is_refused() {
        let paid = |points| {
            let mut recorder = calm(9);
            recorder.apply(Edit::AddScore { snake: SnakeId::FIRST, points }).unwrap();
            message(recorder.replay())
        };
        // The first difference is in the checksum or in the edit, and the other stays as it was.
        let (mut bytes, other) = (paid(1), paid(2));
        let place = bytes.iter().zip(&other).position(|(one, other)| one != other).unwrap();
        bytes[place] = other[place];
        assert!(decode::<ToClient>(&bytes).is_some());
        assert_eq!(joined().read(&bytes), Err(Parting::Broken));
    }

    #[test]
    fn a_message_costs_one_and_each_kib_one_more() {
        let reads_allowed = |length| {
            let (mut client, bytes) = (joined(), [0xFF].repeat(length));
            let mut is_within = || {
                _ = client.read(&bytes);
                !client.allowance.is_overdrawn(client.now)
            };
            (0..30_000).take_while(|_| is_within()).count()
        };
        assert_eq!([1023, 1024, 3072].map(reads_allowed), [20_000, 10_000, 5_000]);
    }
}
