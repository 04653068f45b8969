//! What time and messages do to a room, whichever screen is showing.

use alloc::vec::Vec;
use core::time::Duration;

use super::party::Party;
use crate::app::context::Context;
use crate::app::keys::late::LateKeys;
use crate::app::recipe::seats::{Seat, Seats};
use crate::app::request::HostRequest;
use crate::app::sound;
use crate::app::view::board::Traces;
use crate::net::News;
use crate::twist::Cue;
use crate::{Event, SnakeId};

impl Context {
    /// Tells whether there is something new to show.
    pub(crate) fn advance_party(&mut self, elapsed: Duration) -> bool {
        let Some(party) = &mut self.party else { return false };
        let before = (party.client.revision(), party.count);
        party.client.advance(elapsed);
        let mut cues = party.follow_board();
        cues.extend(party.hear_news(self.now));
        party.notice_entry();
        cues.extend(party.count_down());
        cues.extend(party.hear_verdict());
        if let Some(replay) = party.client.replay()
            && party.reported.replace(replay.checksum()) != Some(replay.checksum())
        {
            self.requests.push_back(HostRequest::Played(replay.clone().into()));
        }
        let has_changed = before != (party.client.revision(), party.count);
        self.cue(cues);
        has_changed
    }

    /// The round that the player is in, and its number.
    pub(crate) fn round_together(&self) -> Option<u32> {
        Some(self.party.as_ref()?.round()?.number())
    }

    pub(super) fn leave_party(&mut self) {
        let replay = self.party.take().and_then(Party::end);
        self.requests.extend(replay.map(|replay| HostRequest::Played(replay.into())));
    }
}

impl Party {
    /// How long until it changes by itself.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        let left = self.round().and_then(|round| round.countdown()).filter(|it| !it.is_zero());
        let next_count = left.map(|left| Duration::from_nanos(left.subsec_nanos().into()));
        self.client.next_wake().into_iter().chain(next_count.filter(|it| !it.is_zero())).min()
    }

    /// Meals sound as they show. A death waits for the host's word.
    fn follow_board(&mut self) -> Vec<Cue> {
        let (own, Some(round)) = (self.client.snake(), self.client.round()) else {
            (self.traced, self.shows_lobby) = (None, false);
            return Vec::new();
        };
        let (world, now) = (round.world(), (round.number(), round.world().tick()));
        match self.traced.replace(now) {
            Some(before) if before == now => return Vec::new(),
            Some((number, tick)) if number == now.0 => {
                self.traces.move_back(tick.saturating_sub(now.1))
            }
            _ => {
                (self.traces, self.death) = (Traces::default(), None);
                (self.has_set_off, self.has_heard_verdict, self.shows_lobby) =
                    (false, false, false);
            }
        }
        self.traces.observe(world);
        let has_moved = |event| matches!(event, Event::Moved { snake, .. } if Some(snake) == own);
        if world.events().any(has_moved) && round.confirmed().living().any(|it| Some(it) == own) {
            (self.has_set_off, self.death) = (true, None);
        }
        let seat = |snake| if Some(snake) == own { Seat::Person } else { Seat::Bot };
        let seats: Seats = SnakeId::all().take(world.rules().snake_count()).map(seat).collect();
        let mut cues = sound::of_tick(world, &seats, &[]);
        cues.retain(|&cue| cue != Cue::Death && round.verdict().is_none());
        cues
    }

    fn hear_news(&mut self, now: Duration) -> Vec<Cue> {
        let mut cues = Vec::new();
        while let Some(news) = self.client.take_news() {
            if let News::Cue(cue) = news {
                cues.push(cue);
            } else if let News::Died { snake, death, explanation, .. } = news {
                let tick = self.traced.map_or(0, |(_, tick)| tick);
                self.traces.add_crash(snake, tick, death.cell());
                if Some(snake) == self.client.snake() {
                    (self.death, self.has_set_off) = (Some((death, explanation)), false);
                    self.late_keys = LateKeys::after_crash(now);
                    cues.push(Cue::Death);
                }
            }
        }
        cues
    }

    /// Forgets the last death when a new snake enters an open field, so that no banner tells of it.
    fn notice_entry(&mut self) {
        let is_off_field = self.can_enter();
        if core::mem::replace(&mut self.was_off_field, is_off_field) && self.is_steering() {
            (self.death, self.has_set_off) = (None, false);
        }
    }

    fn count_down(&mut self) -> Option<Cue> {
        let left = self.round().and_then(|round| round.countdown());
        let count = left.map(|left| left.as_millis().div_ceil(1000).clamp(1, 3) as u32);
        let is_running = self.round().is_some_and(|round| round.verdict().is_none());
        match (core::mem::replace(&mut self.count, count), count) {
            (Some(_), None) => is_running.then_some(Cue::Go),
            (before, _) => (before != count).then_some(Cue::Countdown),
        }
    }

    fn hear_verdict(&mut self) -> Option<Cue> {
        let verdict = self.round()?.verdict()?;
        let is_new = !core::mem::replace(&mut self.has_heard_verdict, true);
        (is_new && verdict.winner == Some(self.client.you()?.id())).then_some(Cue::Victory)
    }
}
