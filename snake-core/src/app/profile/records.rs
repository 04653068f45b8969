//! Which stored records count. Each is checked once, and a summary of it is kept, so that a start
//! reads no replay.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{format, string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use super::changes::{Change, RecordTexts};
use super::layouts::{self, Claim};
use super::names::{hash, id_in, record_name, replay_name};
use super::problem::Fault;
use super::record::{Facts, Record};
use super::store::Store;
use super::tables::Tables;
use crate::app::recipe::description::Recipe;
use crate::replay::TwistId;
use crate::twist::Twists;
use crate::{Replay, Rules};

const SUMMARIES: &str = "checked.json";
/// Raise it whenever a check changes. Summaries of any other version are made again.
const SUMMARIES_VERSION: u32 = 3;
/// Playing a replay takes about so many times as long as hashing its text.
const CHECK_PER_HASH: usize = 16;

/// What the storage said of a record's two texts, if it can tell.
type Stamps = Option<[u64; 2]>;

#[derive(Serialize, Deserialize)]
struct Summary {
    stamps: Stamps,
    hashes: [u64; 2],
    claim: Claim,
    /// The checksum of its rules.
    rules: u64,
    twists: Vec<TwistId>,
    /// The revisions of the twists that it was checked with.
    revisions: Vec<Option<u32>>,
    facts: Option<Facts>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Summaries {
    format_version: u32,
    rules: BTreeMap<u64, Rules>,
    records: BTreeMap<String, Summary>,
}

#[derive(Default)]
pub(super) struct Records {
    pub(super) tables: Tables,
    summaries: Summaries,
    are_summaries_stored: bool,
    /// The records that this run has judged, each with whether it counts.
    judged: BTreeMap<String, (Stamps, bool)>,
    unchecked: BTreeSet<String>,
}

impl Records {
    pub(super) fn open(store: &Store) -> Self {
        let text = store.read(SUMMARIES).ok().flatten().unwrap_or_default();
        let stored = serde_json::from_str(&text).ok();
        let stored = stored.filter(|it: &Summaries| it.format_version == SUMMARIES_VERSION);
        Self {
            summaries: stored.unwrap_or_default(),
            are_summaries_stored: true,
            ..Self::default()
        }
    }

    /// Takes in which records are stored now. It reads none of them.
    pub(super) fn scan(&mut self, names: &BTreeSet<String>, store: &mut Store, known: &Twists) {
        let before = core::mem::take(&mut self.judged);
        self.unchecked.clear();
        for id in names.iter().filter_map(|name| id_in("records", name)) {
            let stamps = stamps(id, store);
            let is_summed_up = stamps.is_some()
                && self.summaries.records.get(id).is_some_and(|it| it.stamps == stamps)
                && self.recipe(id, known).is_some();
            match before.get(id) {
                _ if is_summed_up => _ = self.judged.insert(id.into(), (stamps, true)),
                // Without stamps, only a look tells whether one that did not count has been mended.
                Some(&(old, counts))
                    if old == stamps
                        && (stamps.is_some() || counts && names.contains(&replay_name(id))) =>
                {
                    self.judged.insert(id.into(), (old, counts));
                }
                _ => _ = self.unchecked.insert(id.into()),
            }
        }
        self.fill_tables(known);
    }

    pub(super) fn has_unchecked(&self) -> bool {
        !self.unchecked.is_empty()
    }

    /// Checks new and changed records, until about this many bytes of replay have been played.
    pub(super) fn check(&mut self, mut bytes: usize, store: &mut Store, known: &Twists) {
        while bytes > 0
            && let Some(id) = self.unchecked.pop_first()
        {
            let (stamps, mut cost) = (stamps(&id, store), 1000);
            let checked = self.sum_up(&id, stamps, &mut cost, store, known);
            bytes = bytes.saturating_sub(cost);
            if !matches!(checked, Ok(false) | Err(Fault::NoReplay)) {
                self.judged.insert(id.clone(), (stamps, checked.is_ok()));
            }
            match checked {
                Ok(true) => self.enter(&id, known),
                Ok(false) => {}
                Err(fault) => store.complain(&record_name(&id), fault),
            }
        }
    }

    /// Enters a game that has just ended into its table, and stores it in place of its `save`.
    /// Gives its place there, from 0.
    pub(super) fn add(
        &mut self,
        (recipe, record, replay): (&Recipe, Record, &Replay),
        save: Option<String>,
        store: &mut Store,
    ) -> Option<usize> {
        let Record { id, claim, facts } = record.clone();
        let is_new = !self.judged.contains_key(&id);
        let Some(placing) = is_new.then(|| self.tables.offer(recipe.clone(), record)).flatten()
        else {
            store.change(Change::End { record: None, save, pushed_out: None });
            return None;
        };
        let texts = [layouts::to_json(&claim), layouts::to_json(replay)];
        let hashes = texts.each_ref().map(|text| hash(text));
        let [claim_text, replay] = texts;
        let record = Some(RecordTexts { id: id.clone(), claim: claim_text, replay });
        placing.pushed_out.iter().for_each(|id| _ = self.judged.remove(id));
        store.change(Change::End { record, save, pushed_out: placing.pushed_out });
        let stamps = stamps(&id, store);
        self.remember(&id, stamps, hashes, claim, recipe, Some(facts));
        self.judged.insert(id, (stamps, true));
        self.store_summaries(store);
        Some(placing.index)
    }

    /// Puts another name on a record.
    pub(super) fn sign(&mut self, id: &str, name: String, store: &mut Store, known: &Twists) {
        let Some(summary) = self.summaries.records.get_mut(id) else { return };
        summary.claim.name = name;
        let text = layouts::to_json(&summary.claim);
        summary.hashes[0] = hash(&text);
        store.change(Change::Write { name: record_name(id), text });
        (summary.stamps, self.are_summaries_stored) = (stamps(id, store), false);
        self.judged.insert(id.into(), (summary.stamps, true));
        self.store_summaries(store);
        self.fill_tables(known);
    }

    pub(super) fn store_summaries(&mut self, store: &mut Store) {
        if core::mem::replace(&mut self.are_summaries_stored, true) {
            return;
        }
        let Summaries { format_version, rules, records } = &mut self.summaries;
        records.retain(|id, _| self.judged.contains_key(id) || self.unchecked.contains(id));
        let mut used = BTreeSet::new();
        used.extend(records.values().map(|summary| summary.rules));
        rules.retain(|checksum, _| used.contains(checksum));
        *format_version = SUMMARIES_VERSION;
        store.write_if_possible(SUMMARIES, &layouts::to_json(&self.summaries));
    }

    /// Makes sure of a summary that is true of the texts as they are. Tells whether there are any.
    fn sum_up(
        &mut self,
        id: &str,
        stamps: Stamps,
        cost: &mut usize,
        store: &Store,
        known: &Twists,
    ) -> Result<bool, Fault> {
        // In this order, a record that another run is dropping just now does not seem to lack it.
        let replay = store.read(&replay_name(id));
        let Some(claim_text) = store.read(&record_name(id))? else { return Ok(false) };
        let claim = Claim::from_json(&claim_text)?;
        let replay = replay?.ok_or(Fault::NoReplay)?;
        let hashes = [&claim_text, &replay].map(|text| hash(text));
        *cost += replay.len() / CHECK_PER_HASH;
        if self.recipe(id, known).is_some()
            && let Some(summary) = self.summaries.records.get_mut(id)
            && summary.hashes == hashes
        {
            self.are_summaries_stored &= core::mem::replace(&mut summary.stamps, stamps) == stamps;
            return Ok(true);
        }
        *cost += replay.len();
        // A replay may be half copied, so no record is ever set aside for a fault in it.
        let replay = Replay::from_json(&replay).map_err(|error| match Fault::of_file(error) {
            Fault::Damaged(reason) => Fault::Unusable(format!("in its replay, {reason}")),
            other => other,
        })?;
        *cost += replay.ticks() as usize / 4;
        let (recipe, facts) = Facts::check(&claim, &replay, known)?;
        self.remember(id, stamps, hashes, claim, &recipe, facts);
        Ok(true)
    }

    fn remember(
        &mut self,
        id: &str,
        stamps: Stamps,
        hashes: [u64; 2],
        claim: Claim,
        recipe: &Recipe,
        facts: Option<Facts>,
    ) {
        let (rules, twists) = (recipe.base().checksum(), Vec::from_iter(recipe.twists.ids()));
        let revisions = twists.iter().map(|id| recipe.twists.revision(id.tag())).collect();
        self.summaries.rules.entry(rules).or_insert_with(|| recipe.base());
        let summary = Summary { stamps, hashes, claim, rules, twists, revisions, facts };
        self.summaries.records.insert(id.into(), summary);
        self.are_summaries_stored = false;
    }

    /// The recipe in the summary of a record, if it was checked with the twists as they are today.
    fn recipe(&self, id: &str, known: &Twists) -> Option<Recipe> {
        let Summary { claim, rules, twists, revisions, .. } = self.summaries.records.get(id)?;
        let today = twists.iter().map(|id| known.revision(id.tag()));
        (today.eq(revisions.iter().copied()) && known.matching(twists).is_ok()).then_some(())?;
        Some(claim.terms.recipe(self.summaries.rules.get(rules)?, twists, known))
    }

    fn enter(&mut self, id: &str, known: &Twists) {
        if let Some(recipe) = self.recipe(id, known)
            && let Summary { claim, facts: Some(facts), .. } = &self.summaries.records[id]
        {
            let record = Record { id: id.into(), claim: claim.clone(), facts: facts.clone() };
            self.tables.offer(recipe, record);
        }
    }

    fn fill_tables(&mut self, known: &Twists) {
        self.tables = Tables::default();
        let counted = self.judged.iter().filter(|(_, (_, counts))| *counts);
        Vec::from_iter(counted.map(|(id, _)| id.clone()))
            .iter()
            .for_each(|id| self.enter(id, known));
    }
}

fn stamps(id: &str, store: &Store) -> Stamps {
    Some([store.stamp(&record_name(id))?, store.stamp(&replay_name(id))?])
}
