//! The games in progress. The newest has a slot that every host knows, and the others one each.

use alloc::{format, string::String, vec::Vec};
use core::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::app::choices::terms::Terms;
use crate::app::profile::loading::{self, LoadError, Version};
use crate::app::profile::records::players_score;
use crate::app::profile::request::{Request, Slot};
use crate::digest::Digest;
use crate::file_text::{Form, REPLAY};
use crate::replay::Replay;
use crate::twist::{Game, Twists};

const MOST_KEPT: usize = 10;
/// Version 2 adds `by_bot` and `speed`, and ways to play to the terms.
const NEWEST_VERSION: u32 = 2;
const FORM: Form = Form { newest: NEWEST_VERSION, parts: &[("replay", &REPLAY)], strangers: &[] };

/// Who has steered a game so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Hands {
    /// People alone, from the start. Only such a game sets a record.
    People,
    /// A bot alone, from the start.
    Bot,
    /// A person with help.
    Mixed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::app) struct SavedGame {
    format_version: Version<NEWEST_VERSION>,
    pub(in crate::app) terms: Terms,
    ranked: bool,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    by_bot: bool,
    /// The speed that the player had chosen, from 0, where the replay does not tell it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::app) speed: Option<usize>,
    pub(in crate::app) score: u32,
    pub(in crate::app) replay: Replay,
}

impl SavedGame {
    pub(in crate::app) fn new(
        terms: Terms,
        hands: Hands,
        speed: Option<usize>,
        score: u32,
        replay: Replay,
    ) -> Self {
        let (ranked, by_bot) = (hands == Hands::People, hands == Hands::Bot);
        let format_version = Version(if by_bot || speed.is_some() { 2 } else { terms.version() });
        Self { format_version, terms, ranked, by_bot, speed, score, replay }
    }

    fn from_json(text: &str, known: &Twists) -> Result<Self, LoadError> {
        let mut saved: Self = loading::from_json(text, &FORM)?;
        let world = saved.replay.verify().map_err(LoadError::damaged)?;
        if world.is_over() {
            return Err(LoadError::damaged("the game in it has ended"));
        }
        if !saved.replay.twists().is_empty() {
            Game::resume(&saved.replay, known).map_err(LoadError::Twist)?;
        }
        saved.terms = saved.terms.with_twists(saved.replay.twists().iter().cloned(), known);
        Ok(Self { score: players_score(&world, &saved.terms), ..saved })
    }

    /// The score, under rules where it means something.
    pub(in crate::app) fn shown_score(&self) -> Option<u32> {
        (!self.replay.rules().is_constrictor()).then_some(self.score)
    }

    pub(in crate::app) fn hands(&self) -> Hands {
        match (self.ranked, self.by_bot) {
            (true, _) => Hands::People,
            (false, true) => Hands::Bot,
            (false, false) => Hands::Mixed,
        }
    }
}

/// Each change returns its requests in an order that loses no game, wherever a host stops.
#[derive(Clone, Debug, Default)]
pub(in crate::app) struct Saves(Vec<(Slot, SavedGame)>);

impl Saves {
    pub(in crate::app) fn load(
        &mut self,
        slot: Slot,
        text: &str,
        known: &Twists,
    ) -> Result<(), LoadError> {
        let game = SavedGame::from_json(text, known)?;
        self.take(&slot);
        self.0.push((slot, game));
        self.0.sort_by_key(|(slot, _)| match slot {
            Slot::OlderGame(id) => Some(Reverse((serial(id), id.clone()))),
            _ => None,
        });
        Ok(())
    }

    /// The games with their slots, the newest first.
    pub(in crate::app) fn all(&self) -> &[(Slot, SavedGame)] {
        &self.0
    }

    /// Makes `game` the newest, in place of its earlier state in the slot `earlier`.
    pub(in crate::app) fn store(&mut self, game: SavedGame, earlier: Option<Slot>) -> Vec<Request> {
        let mut requests = Vec::new();
        earlier.as_ref().map(|slot| self.take(slot));
        if let Some(displaced) = self.take(&Slot::SavedGame) {
            let text = loading::to_json(&displaced);
            let ids = self.0.iter().map(|(slot, _)| slot).chain(&earlier).filter_map(older_id);
            let slot = Slot::OlderGame(next_id(ids, &text));
            self.0.insert(0, (slot.clone(), displaced));
            requests.push(Request::Store(slot, text));
        }
        requests.push(Request::Store(Slot::SavedGame, loading::to_json(&game)));
        requests.extend(earlier.filter(|slot| *slot != Slot::SavedGame).map(Request::Remove));
        self.0.insert(0, (Slot::SavedGame, game));
        requests
    }

    /// Drops the game in `slot`. If that was the newest, the next takes its place.
    pub(in crate::app) fn remove(&mut self, slot: Slot) -> Vec<Request> {
        self.take(&slot);
        match self.0.first().cloned() {
            Some((older, next)) if slot == Slot::SavedGame => self.store(next, Some(older)),
            _ => Vec::from([Request::Remove(slot)]),
        }
    }

    /// The game that has to end because there are too many: a bot's before any person's.
    pub(in crate::app) fn surplus(&self) -> Option<&(Slot, SavedGame)> {
        let oldest_bots = self.0.iter().rfind(|(_, game)| game.hands() == Hands::Bot);
        oldest_bots.or(self.0.last()).filter(|_| self.0.len() > MOST_KEPT)
    }

    fn take(&mut self, slot: &Slot) -> Option<SavedGame> {
        let index = self.0.iter().position(|(own, _)| own == slot)?;
        Some(self.0.remove(index).1)
    }
}

/// The id of a game that is newer than all of `ids`. Two runs that move the same game agree on it.
pub(in crate::app) fn next_id<'id>(ids: impl Iterator<Item = &'id str>, text: &str) -> String {
    let last = ids.map(serial).max().unwrap_or(0);
    format!("{}-{}", last.saturating_add(1), fingerprint(text))
}

pub(in crate::app) fn fingerprint(text: &str) -> String {
    let mut digest = Digest::new();
    text.bytes().for_each(|byte| digest.add(byte));
    format!("{:016x}", digest.finish())
}

fn serial(id: &str) -> u64 {
    id.split('-').next().and_then(|digits| digits.parse().ok()).unwrap_or(0)
}

fn older_id(slot: &Slot) -> Option<&str> {
    if let Slot::OlderGame(id) = slot { Some(id) } else { None }
}
