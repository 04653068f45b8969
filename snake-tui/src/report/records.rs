use std::io::{self, Write};

use serde::Serialize;
use snake_core::app::{Date, Difficulty, Language, Message, Record, RecordTable, printable};
use snake_core::desktop::{CommonArgs, Folder};
use unicode_width::UnicodeWidthStr;

use crate::locale;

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
    replay: String,
    #[serde(skip)]
    result: String,
}

pub(crate) fn records(common: &CommonArgs, json: bool, out: &mut impl Write) -> io::Result<()> {
    let (profile, problems) = common.profile();
    problems.iter().try_for_each(|problem| writeln!(locale::stderr(), "warning: {problem}"))?;
    // JSON is for programs, which should not get another title in another locale.
    let language = if json { Language::English } else { common.language() };
    let folder = common.folder();
    let tables = folder
        .iter()
        .flat_map(|folder| profile.records().iter().map(|own| table(own, folder, language)));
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
        replay: folder.replay_of(record).display().to_string(),
        result: record.result(),
    };
    Table {
        title: table.title(language),
        preset: table.preset(),
        level: table.level(),
        difficulty: table.difficulty(),
        players: table.players(),
        daily: table.daily(),
        rules: format!("{:016x}", table.rules().checksum()),
        twists: table.twists().map(ToString::to_string).collect(),
        records: table.records().iter().map(entry).collect(),
    }
}
