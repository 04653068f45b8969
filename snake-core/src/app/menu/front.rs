//! The first page, and the help.

use alloc::{string::ToString, vec, vec::Vec};

use super::item::{Effect, Item, PageId, Sheet};
use super::{new_game, preferences};
use crate::app::context::Context;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::text::Text;
use crate::app::ways::{campaign, daily};

pub(super) fn front(context: &Context) -> Sheet {
    let language = context.language();
    let item = |text, effect| Item::new(language.text(text), effect);
    let open = |text, page, hint| item(text, Effect::Open(page)).hint(language.text(hint));
    let saved = match context.profile.saves.all() {
        // The row stays, so that no other ever moves.
        [] => item(Text::Continue, Effect::Unavailable),
        [(_, only)] => {
            let title = only.terms.title(only.replay.rules(), language);
            let scored =
                only.shown_score().map(|score| language.fill(Text::SavedHint, &[&title, &score]));
            let hint = scored.unwrap_or(title);
            item(Text::Continue, Effect::Continue(0)).hint(hint)
        }
        several => {
            let hint = language.fill(Text::SeveralSaved, &[&several.len()]);
            item(Text::Continue, Effect::Open(PageId::Saves)).hint(hint)
        }
    };
    let (records, date) = (&context.profile.records, context.options.date);
    let stars = [
        usize::from(campaign::all_stars(records)),
        campaign::STAGES.len() * usize::from(campaign::MOST_STARS),
    ];
    let today = daily::plan(date);
    let today = [
        today.terms.title(&today.rules, language),
        daily::target(date).to_string(),
        daily::streak(records, date).to_string(),
    ];
    let items = [
        saved,
        item(Text::Play, Effect::Play).hint(new_game::summary(context)),
        open(Text::NewGame, PageId::NewGame, Text::NewGameHint),
        item(Text::Campaign, Effect::Open(PageId::Campaign))
            .hint(language.fill(Text::CampaignHint, &[&stars[0], &stars[1]])),
        item(Text::Arcade, Effect::Arcade).hint(language.text(Text::ArcadeHint)),
        open(Text::Match, PageId::Match, Text::MatchHint),
        item(Text::Daily, Effect::Daily)
            .hint(language.fill(Text::DailyHint, &[&today[0], &today[1], &today[2]])),
        open(Text::Records, PageId::Records, Text::RecordsHint),
        open(Text::Settings, PageId::Settings, Text::SettingsHint),
        open(Text::Help, PageId::Help, Text::HelpHint),
        match context.is_in_browser() {
            true => item(Text::OpenReplay, Effect::ChooseReplay)
                .hint(language.text(Text::OpenReplayHint)),
            false => item(Text::Quit, Effect::Quit),
        },
    ];
    Sheet::new(Text::Title, items)
}

pub(super) fn help(context: &Context) -> Sheet {
    let text = [Text::HelpGoal, Text::HelpTurns, Text::HelpSaving].map(|text| context.text(text));
    let items = if context.is_by_touch { Vec::new() } else { legend(context) };
    Sheet { text: text.into(), ..Sheet::new(Text::Help, items) }
}

/// What each key does.
fn legend(context: &Context) -> Vec<Item> {
    let (language, keys) = (context.language(), context.keys());
    let row = |label| Item::new(label, Effect::Nothing);
    let [first, second] = [0, 1].map(|player| keys.steering_names(player, language));
    let vi = [Command::Left2, Command::Down2, Command::Up2, Command::Right2]
        .map(|command| keys.keys(command).get(1).map(Key::to_string));
    let sets = [Some(second), Some(first), vi.into_iter().collect()].into_iter().flatten();
    let mut items =
        vec![row(language.text(Text::Steer)).value(sets.collect::<Vec<_>>().join(", "))];
    let others = Command::ALL.into_iter().filter(|command| command.steering().is_none());
    let others = others.filter(|&command| preferences::is_offered(command, context));
    items.extend(others.map(|command| row(command.label(language)).value(keys.names(command))));
    for (text, key) in [(Text::Menu, Some(Key::Escape)), (Text::Quit, keys.quit_key())] {
        items.extend(key.map(|key| row(language.text(text)).value(key.to_string())));
    }
    items
}
