//! The first page, and the help.

use alloc::{boxed::Box, string::ToString, vec, vec::Vec};

use super::choices::{chosen, summary};
use super::screen::{self, Menu};
use super::sheet::{Effect, Entry, Sheet};
use super::{new_game, preferences, records, saves, together, ways};
use crate::app::context::Context;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::profile::earnings;
use crate::app::screen::{Opening, Route, Screen};
use crate::app::text::Text;
use crate::app::ways::{arcade, campaign, daily};

const AFTER_MATCH: usize = 6;

pub(crate) fn open(context: &Context) -> Box<dyn Screen> {
    Menu::boxed(context, front)
}

fn front(context: &Context) -> Sheet {
    let row = |label, hint, deed: fn(&mut Context) -> Option<Route>| {
        Entry::new(context.text(label), deed).hint(hint)
    };
    let page = |label, hint, sheet: fn(&Context) -> Sheet| {
        Entry::new(context.text(label), move |context| screen::open(context, sheet)).hint(hint)
    };
    let (today, stars) = (context.today, earnings::stars(&context.profile).iter().sum::<u8>());
    let (title, streak) =
        (daily::recipe(today).title(context.language()), earnings::streak(&context.profile, today));
    let daily_hint = context.fill(Text::DailyHint, &[&title, &daily::target(today), &streak]);
    let campaign_hint = context.fill(Text::CampaignHint, &[&stars, &campaign::ALL_STARS]);
    let (saved, extra) = saves::continue_row(context);
    let mut entries = vec![
        saved,
        row(Text::Play, summary(context), |context| {
            new_game::start(context).or_else(|| screen::open(context, new_game::sheet))
        }),
        page(Text::NewGame, context.text(Text::NewGameHint), new_game::sheet),
        page(Text::Campaign, campaign_hint, ways::stages),
        row(Text::Arcade, context.text(Text::ArcadeHint), |context| {
            Some(Opening::New(arcade::recipe(chosen(context).difficulty)).into())
        }),
        page(Text::Match, context.text(Text::MatchHint), ways::match_page),
        row(Text::Daily, daily_hint, super::daily::enter),
        page(Text::Records, context.text(Text::RecordsHint), records::overview),
        page(Text::Settings, context.text(Text::SettingsHint), preferences::settings),
        page(Text::Help, context.text(Text::HelpHint), help),
        match context.is_in_browser() {
            true => {
                row(Text::OpenReplay, context.text(Text::OpenReplayHint), preferences::choose_file)
            }
            false => Entry::new(context.text(Text::Quit), |_| Some(Route::Quit)),
        },
    ];
    if context.network.is_some() {
        let hint = if context.is_in_browser() { Text::JoinHint } else { Text::TogetherHint };
        entries.insert(AFTER_MATCH, page(Text::Together, context.text(hint), together::sheet));
    }
    Sheet { extra, ..Sheet::new(Text::Title, entries) }
}

fn help(context: &Context) -> Sheet {
    let text = [Text::HelpGoal, Text::HelpTurns, Text::HelpSaving].map(|text| context.text(text));
    let entries = if context.options.is_by_touch { Vec::new() } else { legend(context) };
    Sheet { text: text.into(), enter: None, ..Sheet::new(Text::Help, entries) }
}

/// What each key does.
fn legend(context: &Context) -> Vec<Entry> {
    let (language, keys) = (context.language(), context.keys());
    let row = |label| Entry::with(label, Effect::Usual);
    let [first, second] = keys.steering_names(language);
    let vi = [Command::Left2, Command::Down2, Command::Up2, Command::Right2]
        .map(|command| keys.keys(command).get(1).map(Key::to_string));
    let sets = [Some(second), Some(first), vi.into_iter().collect()].into_iter().flatten();
    let mut entries = vec![row(language.text(Text::Steer)).value(Vec::from_iter(sets).join(", "))];
    let others = preferences::offered_commands(context).into_iter();
    let others = others.filter(|command| command.steering().is_none());
    entries.extend(others.map(|command| row(command.label(language)).value(keys.names(command))));
    for (text, key) in [(Text::Menu, Some(Key::Escape)), (Text::Quit, keys.quit_key())] {
        entries.extend(key.map(|key| row(language.text(text)).value(key.to_string())));
    }
    entries
}
