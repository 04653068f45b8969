//! The first page, and the help.

use alloc::{string::ToString, vec, vec::Vec};

use super::item::{Effect, Item, PageId, Sheet};
use super::new_game;
use crate::app::choices::recipe::daily_level;
use crate::app::context::Context;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::text::Text;

pub(super) fn front(context: &Context) -> Sheet {
    let language = context.language();
    let item = |text, effect| Item::new(language.text(text), effect);
    let open = |text, page, hint| item(text, Effect::Open(page)).hint(language.text(hint));
    let saved = match context.profile.saves.all() {
        [] => None,
        [(_, only)] => {
            let title = only.terms.title(only.replay.rules(), language);
            let hint = language.fill(Text::SavedHint, &[&title, &only.score]);
            Some(item(Text::Continue, Effect::Continue(0)).hint(hint))
        }
        several => {
            let hint = language.fill(Text::SeveralSaved, &[&several.len()]);
            Some(item(Text::Continue, Effect::Open(PageId::Saves)).hint(hint))
        }
    };
    let (date, level) = (context.options.date, daily_level(context.options.date));
    let level = level.as_ref().and_then(|level| level.name()).unwrap_or_default();
    let items = [
        item(Text::Play, Effect::Play).hint(new_game::summary(context)),
        open(Text::NewGame, PageId::NewGame, Text::NewGameHint),
        item(Text::Daily, Effect::Daily).hint(language.fill(Text::DailyHint, &[&date, &level])),
        open(Text::Records, PageId::Records, Text::RecordsHint),
        open(Text::Settings, PageId::Settings, Text::SettingsHint),
        open(Text::Help, PageId::Help, Text::HelpHint),
        item(Text::Quit, Effect::Quit),
    ];
    Sheet::new(Text::Title, saved.into_iter().chain(items))
}

pub(super) fn help(context: &Context) -> Sheet {
    let (language, keys) = (context.language(), context.keys());
    let row = |label| Item::new(label, Effect::Nothing);
    let [first, second] = [0, 1].map(|player| keys.steering_names(player, language));
    let vi = [Command::Left2, Command::Down2, Command::Up2, Command::Right2]
        .map(|command| keys.keys(command).get(1).map(Key::to_string));
    let sets = [Some(second), Some(first), vi.into_iter().collect()].into_iter().flatten();
    let mut items =
        vec![row(language.text(Text::Steer)).value(sets.collect::<Vec<_>>().join(", "))];
    let others = Command::ALL.into_iter().filter(|command| command.steering().is_none());
    items.extend(others.map(|command| row(command.label(language)).value(keys.names(command))));
    for (text, key) in [(Text::Menu, Key::Escape.to_string()), (Text::Quit, keys.quit_key_name())] {
        items.push(row(language.text(text)).value(key));
    }
    let text = [Text::HelpGoal, Text::HelpTurns, Text::HelpSaving].map(|text| language.text(text));
    Sheet { text: text.into(), ..Sheet::new(Text::Help, items) }
}
