//! The pages of the records, and of the games in progress.

use alloc::{format, string::ToString, vec, vec::Vec};

use super::item::{Effect, Item, PageId, Sheet};
use crate::app::choices::plan::Plan;
use crate::app::choices::terms::Terms;
use crate::app::choices::title::Audience;
use crate::app::context::{Context, Route};
use crate::app::profile::records::{Record, RecordTable};
use crate::app::profile::saves::Hands;
use crate::app::text::Text;
use crate::app::text::names::printable;

/// The best of each table.
pub(super) fn overview(context: &Context) -> Sheet {
    let item = |(index, table): (usize, &RecordTable)| {
        let item = Item::new(
            table.title_for(Audience::Player(context.language())),
            Effect::Open(PageId::Table(index)),
        );
        with_figures(item, &table.records()[0])
    };
    let sheet = Sheet::new(Text::Records, context.profile.records().iter().enumerate().map(item));
    if sheet.items.is_empty() {
        return Sheet { text: vec![context.text(Text::NoRecords)], ..sheet };
    }
    Sheet {
        columns: [Text::Mode, Text::Best, Text::Name, Text::Date]
            .map(|text| context.text(text))
            .into(),
        ..sheet
    }
}

pub(super) fn table(context: &Context, index: usize) -> Sheet {
    let table = &context.profile.records()[index];
    let item = |(place, record)| {
        let item = Item::new(format!("{}.", place + 1), Effect::Watch { table: index, place });
        with_figures(item, record).hint(context.text(Text::WatchHint))
    };
    let figure = match &table.records()[0] {
        best if best.time().is_some() => Text::Time,
        best if best.ticks_survived().is_some() => Text::Survived,
        _ => Text::Score,
    };
    let mut columns = Vec::from([figure, Text::Name, Text::Date].map(|text| context.text(text)));
    columns.insert(0, "#".into());
    let items = table.records().iter().enumerate().map(item);
    Sheet {
        text: vec![table.title_for(Audience::Player(context.language()))],
        columns,
        ..Sheet::new(Text::Records, items)
    }
}

/// A game on the seed of a record, beside its ghost.
pub(super) fn race(context: &Context, table: usize, place: usize) -> Route {
    let record = &context.profile.records()[table].records()[place];
    let terms = Terms { ghost: Some(record.id.clone()), ..record.claim.terms.outside_a_match() };
    let plan = Plan::like(&record.replay, terms, &context.profile.known_twists());
    Route::play(Plan { ghost: Some(record.replay.clone()), ..plan })
}

pub(super) fn saves(context: &Context) -> Sheet {
    let items = context.profile.saves.all().iter().enumerate().map(|(index, (_, game))| {
        let mut title = game.terms.title(game.replay.rules(), context.language());
        if game.hands() == Hands::Bot {
            title = context.language().fill(Text::ByAutopilot, &[&title]);
        }
        let item = Item::new(title, Effect::Continue(index)).hint(context.text(Text::SavesHint));
        let score = game.shown_score().map_or("-".into(), |score| score.to_string());
        item.value(score).value(game.replay.ticks().to_string())
    });
    let columns = [Text::Mode, Text::Score, Text::Ticks].map(|text| context.text(text)).into();
    Sheet { columns, ..Sheet::new(Text::Continue, items) }
}

fn with_figures(item: Item, record: &Record) -> Item {
    item.value(record.result()).value(printable(record.name())).value(record.date().to_string())
}
