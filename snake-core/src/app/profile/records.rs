//! The best games, each proved by its replay.

use alloc::{format, string::String, vec::Vec};
use core::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::app::choices::date::Date;
use crate::app::choices::difficulty::Difficulty;
use crate::app::choices::terms::Terms;
use crate::app::profile::loading::{LoadError, Version};
use crate::app::text::Language;
use crate::file_text::Form;
use crate::replay::Replay;
use crate::rules::Rules;
use crate::world::World;

const TABLE_LENGTH: usize = 10;
const NEWEST_VERSION: u32 = 1;
pub(in crate::app) const CLAIM: Form = Form { newest: NEWEST_VERSION, parts: &[], strangers: &[] };

/// The part of a record that its replay does not hold.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::app) struct Claim {
    pub(in crate::app) format_version: Version<NEWEST_VERSION>,
    pub(in crate::app) name: String,
    pub(in crate::app) date: Date,
    pub(in crate::app) score: u32,
    pub(in crate::app) terms: Terms,
}

/// A game that earned a place in a [`RecordTable`].
#[derive(Clone, Debug)]
pub struct Record {
    pub(in crate::app) id: String,
    pub(in crate::app) claim: Claim,
    pub(in crate::app) replay: Replay,
    pub(in crate::app) ticks: u64,
}

/// The score that counts for a record: that of the better player.
pub(in crate::app) fn players_score(world: &World, terms: &Terms) -> u32 {
    let players = world.snakes().take(terms.players(world.rules()));
    players.map(|snake| snake.score()).max().unwrap_or(0)
}

impl Record {
    pub(in crate::app) fn verified(
        id: String,
        claim: Claim,
        replay: Replay,
    ) -> Result<Self, LoadError> {
        let end = replay.verify().map_err(LoadError::damaged)?;
        if players_score(&end, &claim.terms) != claim.score {
            return Err(LoadError::damaged("its replay ends with another score"));
        }
        Ok(Self { id, claim, replay, ticks: end.tick() })
    }

    /// A name that no other record has, fit for a file.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The player's name, as they typed it.
    pub fn name(&self) -> &str {
        &self.claim.name
    }

    /// The day on which the game ended.
    pub fn date(&self) -> Date {
        self.claim.date
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.claim.score
    }

    /// How long the game lasted.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The best score comes first; among equals the earlier day, then the quicker game.
    fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.score()), self.date(), self.ticks)
    }
}

/// The ten best games under one set of rules, difficulty, level and number of players.
#[derive(Clone, Debug)]
pub struct RecordTable {
    rules: Rules,
    terms: Terms,
    records: Vec<Record>,
    /// Its title in English, to tell whether another table has the same.
    plain_title: String,
    has_namesake: bool,
}

impl RecordTable {
    /// A name for the kind of game, such as `classic, 30x20, hard`. Where two tables would
    /// have the same, each ends in the first digits of its rules' checksum.
    pub fn title(&self, language: Language) -> String {
        let title = self.terms.title(&self.rules, language);
        if self.has_namesake {
            format!("{title} #{:06x}", self.rules.checksum() >> 40)
        } else {
            title
        }
    }

    /// The records, the best first. There is at least one.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The name of the preset, unless the rules came from a file that names none.
    pub fn preset(&self) -> Option<&str> {
        self.terms.preset.as_deref()
    }

    /// The name of the level.
    pub fn level(&self) -> Option<&str> {
        self.terms.level.as_deref()
    }

    /// The difficulty.
    pub fn difficulty(&self) -> Difficulty {
        self.terms.difficulty
    }

    /// The number of people who played.
    pub fn players(&self) -> usize {
        self.terms.players(&self.rules)
    }

    /// The day, if this is the table of a daily challenge.
    pub fn daily(&self) -> Option<Date> {
        self.terms.daily
    }

    // Names do not count: a level that is renamed is the same game, and one that is edited is not.
    fn is_for(&self, rules: &Rules, terms: &Terms) -> bool {
        let key = |terms: &Terms| (terms.difficulty, terms.players, terms.daily);
        self.rules.checksum() == rules.checksum() && key(&self.terms) == key(terms)
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::app) struct Records(Vec<RecordTable>);

/// What came of offering a record to its table.
pub(in crate::app) struct Placing {
    /// Its place, from 0.
    pub(in crate::app) index: usize,
    pub(in crate::app) pushed_out: Option<Record>,
}

impl Records {
    pub(in crate::app) fn tables(&self) -> &[RecordTable] {
        &self.0
    }

    pub(in crate::app) fn best(&self, rules: &Rules, terms: &Terms) -> Option<u32> {
        self.0.iter().find(|table| table.is_for(rules, terms)).map(|table| table.records[0].score())
    }

    /// Returns its index. The table that was opened last is the likeliest to be looked for.
    fn open_table(&mut self, rules: Rules, terms: Terms) -> usize {
        let (plain_title, mut has_namesake) = (terms.title(&rules, Language::English), false);
        for namesake in self.0.iter_mut().filter(|table| table.plain_title == plain_title) {
            (namesake.has_namesake, has_namesake) = (true, true);
        }
        self.0.insert(
            0,
            RecordTable { rules, terms, records: Vec::new(), plain_title, has_namesake },
        );
        0
    }

    /// Adds `record`, unless its table is full of better ones.
    pub(in crate::app) fn offer(&mut self, record: Record) -> Option<Placing> {
        let (rules, terms) = (record.replay.rules(), &record.claim.terms);
        let known = self.0.iter().position(|table| table.is_for(rules, terms));
        let table = known.unwrap_or_else(|| self.open_table(rules.clone(), terms.clone()));
        let records = &mut self.0[table].records;
        let index = records.partition_point(|other| other.rank() <= record.rank());
        (index < TABLE_LENGTH).then(|| {
            records.insert(index, record);
            let pushed_out = (records.len() > TABLE_LENGTH).then(|| records.remove(TABLE_LENGTH));
            Placing { index, pushed_out }
        })
    }
}
