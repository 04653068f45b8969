//! The best games, each proved by its replay.

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::{cmp::Reverse, time::Duration};

use serde::{Deserialize, Serialize};

use super::loading::{LoadError, Version};
use crate::app::choices::date::Date;
use crate::app::choices::difficulty::Difficulty;
use crate::app::choices::terms::{Terms, Way};
use crate::app::choices::title::Audience;
use crate::app::text::Language;
use crate::app::view::stats::{clock, time_played};
use crate::app::ways::campaign;
use crate::file_text::Form;
use crate::twist::{Game, Ranking, Twists};
use crate::{Replay, Rules, SnakeId, Status, TwistId, World};

const TABLE_LENGTH: usize = 10;
/// Version 2 adds ways to play to the terms.
const NEWEST_VERSION: u32 = 2;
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
    /// Only where the table goes by time.
    time: Option<Duration>,
    /// Only in the campaign.
    pub(in crate::app) stars: u8,
}

/// The score that counts for a record: that of the better player.
pub(in crate::app) fn players_score(world: &World, terms: &Terms) -> u32 {
    let players = world.snakes().take(terms.players(world.rules()));
    players.map(|snake| snake.score()).max().unwrap_or(0)
}

impl Record {
    /// `None` if a game that ends with this `status` sets no record under its terms.
    pub(in crate::app) fn new(
        id: String,
        claim: Claim,
        replay: Replay,
        status: Status,
    ) -> Option<Self> {
        let terms = &claim.terms;
        let has_won =
            matches!(status, Status::Won(winner) if winner.index() < terms.players(replay.rules()));
        let counts = match terms.way {
            Some(Way::Match) => {
                terms.players(replay.rules()) == 1 && terms.match_winner() == Some(SnakeId::FIRST)
            }
            _ => terms.ranking == Ranking::Score || has_won,
        };
        counts.then_some(())?;
        let time = (terms.ranking == Ranking::Time).then(|| time_played(&replay, terms.difficulty));
        let stars =
            if let Some(Way::Stage(_)) = terms.way { campaign::stars_of(&replay) } else { 0 };
        Some(Self { id, claim, replay, time, stars })
    }

    /// Edits count only if the `known` twists themselves make them again.
    pub(in crate::app) fn verified(
        id: String,
        mut claim: Claim,
        replay: Replay,
        known: &Twists,
    ) -> Result<Self, LoadError> {
        let end = replay.verify().map_err(LoadError::damaged)?;
        if players_score(&end, &claim.terms) != claim.score {
            return Err(LoadError::damaged("its replay ends with another score"));
        } else if !replay.twists().is_empty() {
            Game::resume(&replay, known).map_err(LoadError::Twist)?;
        } else if replay.is_edited() {
            return Err(LoadError::damaged("its replay has edits that no twist made"));
        }
        claim.terms = claim.terms.with_twists(replay.twists().iter().cloned(), known);
        Self::new(id, claim, replay, end.status())
            .ok_or_else(|| LoadError::damaged("its game was not won"))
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
        self.replay.ticks()
    }

    /// The time that it took at the rules' own speed, if its table goes by time.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// What it is ranked by, as a table shows it: a score, a time, a tally of rounds, or the
    /// ticks survived under constrictor rules.
    pub fn result(&self) -> String {
        match (self.claim.terms.way, self.time) {
            (Some(Way::Match), _) => self.claim.terms.tally_text(),
            (Some(Way::Stage(_)), Some(time)) => {
                format!("{} {}", campaign::stars_text(self.stars), clock(time))
            }
            (_, Some(time)) => clock(time),
            (_, None) => self.ticks_survived().unwrap_or(self.score().into()).to_string(),
        }
    }

    /// Under constrictor rules there is nothing to score by but lasting.
    pub(in crate::app) fn ticks_survived(&self) -> Option<u64> {
        self.replay.rules().is_constrictor().then(|| self.ticks())
    }

    /// A score of 0 takes no place in a table that goes by score. One that is stored still loads.
    pub(in crate::app) fn is_worth_keeping(&self) -> bool {
        self.score() > 0
            || self.time.is_some()
            || self.ticks_survived().is_some()
            || self.claim.terms.way == Some(Way::Match)
    }

    /// The best comes first; among equals the earlier day, then the quicker game.
    fn rank(&self) -> impl Ord + use<> {
        let by_way = (Reverse(self.stars), self.claim.terms.rounds_lost(), self.time);
        (by_way, Reverse((self.ticks_survived(), self.score())), self.date(), self.ticks())
    }
}

/// The ten best games under one set of rules, twists, difficulty, level and number of players.
#[derive(Clone, Debug)]
pub struct RecordTable {
    rules: Rules,
    pub(in crate::app) terms: Terms,
    records: Vec<Record>,
    /// Its title for programs, to tell whether another table has the same.
    plain_title: String,
    has_namesake: bool,
}

impl RecordTable {
    /// A name for the kind of game, such as `classic, 30x20, hard`. In English, modes and twists are named as in flags.
    ///
    /// Where two tables would
    /// have the same, each ends in the first digits of its rules' checksum.
    pub fn title(&self, language: Language) -> String {
        self.title_for(if language == Language::English {
            Audience::Program
        } else {
            Audience::Player(language)
        })
    }

    pub(in crate::app) fn title_for(&self, audience: Audience) -> String {
        let title = self.terms.title_for(&self.rules, audience);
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

    /// The twists, in their order.
    pub fn twists(&self) -> impl ExactSizeIterator<Item = &TwistId> {
        self.terms.twists.iter().map(|(id, _)| id)
    }

    fn is_for(&self, rules: &Rules, terms: &Terms) -> bool {
        self.rules.checksum() == rules.checksum() && self.terms.shares_table_with(terms)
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

    pub(in crate::app) fn best(&self, rules: &Rules, terms: &Terms) -> Option<&Record> {
        self.0.iter().find(|table| table.is_for(rules, terms)).map(|table| &table.records[0])
    }

    /// The terms of the record that `replay` proves, if there is one.
    pub(in crate::app) fn terms_of(&self, replay: &Replay) -> Option<&Terms> {
        let mut records = self.0.iter().flat_map(|table| &table.records);
        records.find(|record| record.replay == *replay).map(|record| &record.claim.terms)
    }

    pub(in crate::app) fn find(&mut self, id: &str) -> Option<&mut Record> {
        self.0.iter_mut().flat_map(|table| &mut table.records).find(|record| record.id == id)
    }

    /// Returns its index. The table that was opened last is the likeliest to be looked for.
    fn open_table(&mut self, rules: Rules, terms: Terms) -> usize {
        let (plain_title, mut has_namesake) = (terms.title_for(&rules, Audience::Program), false);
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
