//! The tables of records: ten for each kind of game.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::cmp::Reverse;

use super::record::Record;
use crate::app::recipe::date::Date;
use crate::app::recipe::description::{Recipe, Way};
use crate::app::recipe::difficulty::Difficulty;
use crate::app::recipe::seats::Seats;
use crate::app::recipe::title::Audience;
use crate::app::text::{Language, Text};
use crate::replay::TwistId;
use crate::{Preset, Rules};

const TABLE_LENGTH: usize = 10;

/// What games have in common that share a table. Names do not count: a level that is renamed is
/// the same game, and one that is edited is not.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TableKey {
    pub(crate) way: Way,
    /// Whether it is for a daily challenge that was played on another day.
    pub(crate) is_late: bool,
    rules: u64,
    twists: Vec<TwistId>,
    difficulty: Difficulty,
    seats: Seats,
}

impl TableKey {
    /// For a recipe that is built.
    pub(crate) fn of(recipe: &Recipe, is_late: bool) -> Self {
        Self {
            way: recipe.way,
            is_late,
            rules: recipe.base().checksum(),
            twists: recipe.twists.ids().collect(),
            difficulty: recipe.difficulty,
            seats: recipe.seats(),
        }
    }
}

/// The ten best games under one set of rules, twists, difficulty, level and number of players.
#[derive(Clone, Debug)]
pub struct RecordTable {
    pub(crate) key: TableKey,
    pub(crate) recipe: Recipe,
    records: Vec<Record>,
    has_namesake: bool,
}

impl RecordTable {
    /// A name for the kind of game, such as `classic, 30x20, hard`. In English, modes and twists
    /// are named as in flags.
    ///
    /// Where two tables would have the same, each ends in the first digits of its rules' checksum.
    pub fn title(&self, language: Language) -> String {
        match language {
            Language::English => self.title_for(Audience::Program),
            _ => self.title_for(Audience::Player(language)),
        }
    }

    pub(crate) fn title_for(&self, audience: Audience) -> String {
        let mut title = self.recipe.title_for(audience);
        if self.key.is_late {
            title = audience.language().fill(Text::PlayedLater, &[&title]);
        }
        if self.has_namesake { format!("{title} #{:06x}", self.key.rules >> 40) } else { title }
    }

    /// The records, the best first. There is at least one.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.recipe.base()
    }

    /// The preset, unless the rules came from a file that names none.
    pub fn preset(&self) -> Option<Preset> {
        self.recipe.preset
    }

    /// The name of the level.
    pub fn level(&self) -> Option<&str> {
        self.recipe.level_name()
    }

    /// The difficulty.
    pub fn difficulty(&self) -> Difficulty {
        self.key.difficulty
    }

    /// The number of people who played.
    pub fn players(&self) -> usize {
        self.key.seats.people().count()
    }

    /// The day, if this is a table of a daily challenge.
    pub fn daily(&self) -> Option<Date> {
        self.recipe.daily()
    }

    /// The twists, in their order.
    pub fn twists(&self) -> impl ExactSizeIterator<Item = TwistId> {
        self.recipe.twists.ids()
    }
}

/// What came of offering a record to its table.
pub(super) struct Placing {
    /// Its place, from 0.
    pub(super) index: usize,
    pub(super) pushed_out: Option<String>,
}

#[derive(Default)]
pub(crate) struct Tables(BTreeMap<TableKey, RecordTable>);

impl Tables {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &RecordTable> {
        self.0.values()
    }

    /// The one with the latest record comes first.
    pub(super) fn listed(&self) -> Vec<RecordTable> {
        let titled = self.iter().map(|table| (table.title_for(Audience::Program), table.clone()));
        let mut titled = Vec::from_iter(titled);
        titled.sort_by(|(one, _), (other, _)| one.cmp(other));
        for namesakes in
            titled.chunk_by_mut(|one, other| one.0 == other.0).filter(|it| it.len() > 1)
        {
            namesakes.iter_mut().for_each(|(_, table)| table.has_namesake = true);
        }
        titled.sort_by_key(|(_, table)| Reverse(table.records.iter().map(Record::date).max()));
        titled.into_iter().map(|(_, table)| table).collect()
    }

    pub(crate) fn best(&self, key: &TableKey) -> Option<&Record> {
        self.0.get(key).map(|table| &table.records[0])
    }

    /// Every record, with the recipe of its table.
    pub(crate) fn records(&self) -> impl Iterator<Item = (&Recipe, &Record)> {
        self.iter().flat_map(|table| table.records.iter().map(|record| (&table.recipe, record)))
    }

    /// Adds `record`, unless its table is full of better ones.
    pub(super) fn offer(&mut self, recipe: Recipe, record: Record) -> Option<Placing> {
        let key = TableKey::of(&recipe, recipe.daily().is_some_and(|day| day != record.date()));
        let empty =
            RecordTable { key: key.clone(), recipe, records: Vec::new(), has_namesake: false };
        let records = &mut self.0.entry(key).or_insert(empty).records;
        let index = records.partition_point(|other| other.rank() <= record.rank());
        (index < TABLE_LENGTH).then(|| {
            records.insert(index, record);
            let pushed_out =
                (records.len() > TABLE_LENGTH).then(|| records.remove(TABLE_LENGTH).id);
            Placing { index, pushed_out }
        })
    }
}
