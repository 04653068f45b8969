//! The games in progress: the row that continues one, their list, and deleting one.

use alloc::{string::String, string::ToString, sync::Arc, vec};

use super::screen::open;
use super::sheet::{Deed, Effect, Entry, Sheet};
use crate::app::context::Context;
use crate::app::keys::key::Key;
use crate::app::profile::saves::SavedGame;
use crate::app::results;
use crate::app::screen::{Opening, Route};
use crate::app::text::Text;

/// The row of the front page. With one game, also the button that deletes it.
pub(super) fn continue_row(context: &Context) -> (Entry, Option<(Text, Key, Option<Deed>)>) {
    let (label, mut saves) = (context.text(Text::Continue), context.profile.saved_games());
    match (saves.next(), saves.count()) {
        // The row stays, so that no other ever moves.
        (None, _) => (Entry::with(label, Effect::Unavailable), None),
        (Some(only), 0) => {
            let row = row(label, only).hint(results::describe(only, context));
            let delete = (Text::Delete, Key::Delete, row.extra.clone());
            (row, Some(delete))
        }
        (_, others) => {
            let hint = context.fill(Text::SeveralSaved, &[&(others + 1)]);
            (Entry::new(label, |context| open(context, list)).hint(hint), None)
        }
    }
}

fn list(context: &Context) -> Sheet {
    let entries = context.profile.saved_games().map(|save| {
        let standing = match &save.progress.tally {
            tally if !tally.is_empty() => tally.to_string(),
            _ if save.world.rules().is_constrictor() => "-".into(),
            _ => save.score().to_string(),
        };
        let row = row(results::title(&save.progress, context), save);
        row.value(standing)
            .value(save.replay.ticks().to_string())
            .hint(context.text(Text::SavesHint))
    });
    let sheet = Sheet::new(Text::Continue, entries);
    if sheet.entries.is_empty() {
        return Sheet { text: vec![context.text(Text::NoSaves)], ..sheet };
    }
    let columns = [Text::Mode, Text::Score, Text::Ticks].map(|text| context.text(text)).into();
    Sheet {
        columns,
        enter: Some(Text::Resume),
        extra: Some((Text::Delete, Key::Delete, None)),
        ..sheet
    }
}

fn row(label: String, save: &Arc<SavedGame>) -> Entry {
    let (continued, deleted) = (save.clone(), save.clone());
    Entry::new(label, move |_| Some(Opening::Saved(continued.clone()).into())).extra(
        move |context| {
            let save = deleted.clone();
            open(context, move |context| question(context, save.clone()))
        },
    )
}

fn question(context: &Context, save: Arc<SavedGame>) -> Sheet {
    let text = vec![results::describe(&save, context)];
    let delete = move |context: &mut Context| {
        context.profile.delete(&save);
        Some(Route::Back)
    };
    let answers = [
        Entry::new(context.text(Text::Cancel), |_| Some(Route::Back)),
        Entry::new(context.text(Text::Delete), delete),
    ];
    Sheet { text, ..Sheet::new(Text::AskDelete, answers) }
}
