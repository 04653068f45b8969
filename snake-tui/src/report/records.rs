use std::io::{self, Write};

use serde::Serialize;
use snake_core::app::{Date, Difficulty, Language, Message, Record, RecordTable};
use snake_core::desktop::{CommonArgs, Folder};
use snake_core::printable;
use unicode_width::UnicodeWidthStr;

#[derive(Serialize)]
struct Tables<'a> {
    tables: Vec<Table<'a>>,
}

#[derive(Serialize)]
struct Table<'a> {
    title: String,
    preset: Option<&'a str>,
    level: Option<&'a str>,
    difficulty: Difficulty,
    players: usize,
    daily: Option<Date>,
    /// The checksum of the rules.
    rules: String,
    twists: Vec<String>,
    records: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    score: u32,
    date: Date,
    ticks: u64,
    /// The time taken, in a table that goes by time.
    millis: Option<u128>,
    /// Whether today's twists still play its game.
    proved: bool,
    replay: String,
    #[serde(skip)]
    result: String,
}

pub(crate) fn records(common: &CommonArgs, json: bool, out: &mut impl Write) -> io::Result<()> {
    let mut profile = common.profile();
    let records = profile.records();
    super::problems::warn(common, &mut profile)?;
    // JSON is for programs, which should not get another title in another locale.
    let language = if json { Language::English } else { common.language() };
    let folder = common.folder();
    let tables =
        folder.iter().flat_map(|folder| records.iter().map(|own| table(own, folder, language)));
    let tables: Vec<Table> = tables.collect();
    if json {
        // JSON lets some control characters stand as they are, and a terminal would obey them.
        return writeln!(out, "{}", printable(&serde_json::to_string(&Tables { tables })?));
    }
    if tables.is_empty() {
        return writeln!(out, "{}", language.message(Message::NoRecords));
    }
    for table in tables {
        writeln!(out, "{}", printable(&table.title))?;
        let widest =
            table.records.iter().map(|entry| printable(entry.name).width()).max().unwrap_or(0);
        let results = table.records.iter().map(|entry| entry.result.chars().count());
        let columns = results.fold(6, usize::max);
        for (place, Entry { name, result, date, replay, .. }) in (1..).zip(table.records) {
            let (name, replay) = (printable(name), printable(&replay));
            writeln!(
                out,
                "{place:>4}. {result:>columns$}  {name}{}  {date}  {replay}",
                " ".repeat(widest - name.width())
            )?;
        }
    }
    Ok(())
}

fn table<'a>(table: &'a RecordTable, folder: &Folder, language: Language) -> Table<'a> {
    let entry = |record: &'a Record| Entry {
        name: record.name(),
        score: record.score(),
        date: record.date(),
        ticks: record.ticks(),
        millis: record.time().map(|time| time.as_millis()),
        proved: record.is_proved(),
        replay: folder.replay_of(record).display().to_string(),
        result: record.result() + if record.is_proved() { "" } else { "?" },
    };
    Table {
        title: table.title(language),
        preset: table.preset().map(|preset| preset.name()),
        level: table.level(),
        difficulty: table.difficulty(),
        players: table.players(),
        daily: table.daily(),
        rules: format!("{:016x}", table.rules().checksum()),
        twists: table.twists().map(|id| id.to_string()).collect(),
        records: table.records().iter().map(entry).collect(),
    }
}
