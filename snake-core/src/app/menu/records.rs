//! The pages of the records.

use alloc::{boxed::Box, format, string::String, string::ToString, vec, vec::Vec};

use super::screen::open;
use super::sheet::{Entry, Sheet};
use crate::app::context::Context;
use crate::app::keys::key::Key;
use crate::app::profile::record::Record;
use crate::app::profile::tables::{RecordTable, TableKey};
use crate::app::recipe::description::Recipe;
use crate::app::recipe::title::Audience;
use crate::app::screen::{Ghost, Opening, Route};
use crate::app::text::Text;
use crate::app::watch::viewer::Viewer;
use crate::{Replay, printable};

/// The best of each table.
pub(super) fn overview(context: &Context) -> Sheet {
    let entry = |table: RecordTable| {
        let (title, key) =
            (table.title_for(Audience::Player(context.language())), table.key.clone());
        let row = Entry::new(title.clone(), move |context| {
            let (title, key) = (title.clone(), key.clone());
            open(context, move |context| self::table(context, &key, &title))
        });
        with_figures(row, &table.records()[0], context)
    };
    let sheet = Sheet::new(Text::Records, context.profile.listed_tables().into_iter().map(entry));
    if sheet.entries.is_empty() {
        return Sheet { text: vec![context.text(Text::NoRecords)], ..sheet };
    }
    let columns = [Text::Mode, Text::Best, Text::Name, Text::Date].map(|text| context.text(text));
    Sheet { columns: columns.into(), ..sheet }
}

fn table(context: &Context, key: &TableKey, title: &str) -> Sheet {
    let Some(table) = context.profile.tables().iter().find(|table| table.key == *key) else {
        return Sheet {
            text: vec![context.text(Text::NoRecords)],
            ..Sheet::new(Text::Records, [])
        };
    };
    let entry = |(record, place): (&Record, usize)| {
        let [watched, raced] = [(); 2].map(|()| (table.recipe.clone(), record.clone()));
        let row = Entry::new(format!("{place}."), move |context| watch(&watched, context));
        let hint = if record.is_proved() { Text::WatchHint } else { Text::OutdatedHint };
        let row = row.extra(move |context| race(&raced, context)).hint(context.text(hint));
        with_figures(row, record, context)
    };
    let figure = match &table.records()[0] {
        best if best.time().is_some() => Text::Time,
        best if best.ticks_survived().is_some() => Text::Survived,
        _ => Text::Score,
    };
    let columns = [figure, Text::Name, Text::Date].map(|text| context.text(text));
    Sheet {
        text: vec![title.into()],
        columns: Vec::from_iter([String::from("#")].into_iter().chain(columns)),
        enter: Some(Text::Replay),
        extra: Some((Text::Race, Key::Char('r'), None)),
        ..Sheet::new(Text::Records, table.records().iter().zip(1..).map(entry))
    }
}

fn watch((recipe, record): &(Recipe, Record), context: &mut Context) -> Option<Route> {
    Some(Route::Open(Box::new(Viewer::new(replay(record, context)?, recipe.clone()))))
}

fn race((recipe, record): &(Recipe, Record), context: &mut Context) -> Option<Route> {
    let replay = replay(record, context)?;
    let record = Some((record.id().into(), record.name().into()));
    Some(Opening::Race(recipe.clone(), Ghost { replay, record }).into())
}

/// Its replay, or a notice of why there is none.
fn replay(record: &Record, context: &mut Context) -> Option<Replay> {
    let (replay, language) = (context.profile.replay(record.id()), context.language());
    replay.map_err(|problem| context.notices.add(&problem.notice(language))).ok()
}

fn with_figures(row: Entry, record: &Record, context: &Context) -> Entry {
    let result = match record.is_proved() {
        true => record.shown_result(),
        false => context.fill(Text::Outdated, &[&record.shown_result()]),
    };
    row.value(result).value(printable(record.name())).value(record.date().to_string())
}
