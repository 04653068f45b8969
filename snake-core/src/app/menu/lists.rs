//! The pages that list modes, levels and twists, and the rows that lead to them.

use alloc::{format, string::String, sync::Arc, vec::Vec};

use super::choices::{choose, chosen, misfit, with_mode};
use super::screen::open;
use super::sheet::{Effect, Entry, Sheet};
use crate::app::context::Context;
use crate::app::keys::action::Step;
use crate::app::recipe::description::Recipe;
use crate::app::screen::Route;
use crate::app::text::Text;
use crate::{Preset, Tag};

pub(super) fn mode_row(context: &Context) -> Entry {
    let now = chosen(context).mode().unwrap_or_default();
    let change = move |context: &mut Context, step: Step| {
        choose(context, |game| *game = with_mode(game, step.cycle(now, Preset::all().to_vec())))
    };
    let row = Entry::choice(context.text(Text::Mode), change);
    let row = row.value(context.text(Text::name_of(now))).hint(context.text(Text::about(now)));
    Entry { effect: Effect::Run(Arc::new(|context| open(context, modes))), ..row }
}

pub(super) fn level_row(context: &Context) -> Entry {
    let change = |context: &mut Context, step: Step| {
        let name = step.cycle(chosen(context).level_name().map(String::from), level_names(context));
        let game = with_level(context, name.as_deref());
        choose(context, |old| *old = game);
    };
    let row = Entry::choice(context.text(Text::Level), change).hint(level_hint(context));
    let row = row.value(level_label(context, chosen(context).level_name()));
    Entry { effect: Effect::Run(Arc::new(|context| open(context, levels))), ..row }
}

pub(super) fn twists_row(context: &Context) -> Entry {
    let (twists, language) = (&chosen(context).twists, context.language());
    let titles = Vec::from_iter(twists.ids().filter_map(|id| twists.title(id.tag())));
    let value = match &titles[..] {
        [] => language.text(Text::NoTwists),
        [only] => language.phrase(only),
        [first, others @ ..] => format!("{} +{}", language.phrase(first), others.len()),
    };
    let row = Entry::new(language.text(Text::Twists), |context| open(context, self::twists));
    row.value(value).hint(language.text(Text::TwistsHint))
}

/// A row that takes the game that `changed` gives, and goes back.
fn pick(
    label: String,
    changed: impl Fn(&Context) -> Recipe + Clone + Send + Sync + 'static,
) -> Entry {
    let sample = changed.clone();
    let take = move |context: &mut Context| {
        let game = changed(context);
        choose(context, |old| *old = game);
        Some(Route::Back)
    };
    Entry::new(label, take).sample(move |context| Some(sample(context)))
}

fn group_of(preset: Preset) -> Text {
    match preset {
        Preset::Curses | Preset::Turbo | Preset::Console | Preset::Orchard | Preset::Pastel => {
            Text::TutorialModes
        }
        Preset::Battlesnake | Preset::Constrictor | Preset::Royale | Preset::Snail => {
            Text::BattlesnakeModes
        }
        _ => Text::OurModes,
    }
}

fn modes(context: &Context) -> Sheet {
    let (mut entries, mut current) = (Vec::new(), None);
    for group in Preset::all().chunk_by(|&one, &next| group_of(one) == group_of(next)) {
        entries.push(Entry::with(context.text(group_of(group[0])), Effect::Heading));
        for &preset in group {
            current = current.or((chosen(context).mode() == Some(preset)).then_some(entries.len()));
            let label = format!("  {}", context.text(Text::name_of(preset)));
            let entry = pick(label, move |context| with_mode(chosen(context), preset));
            entries.push(entry.hint(context.text(Text::about(preset))));
        }
    }
    Sheet { current, ..Sheet::new(Text::Mode, entries) }
}

/// The empty field, then each level.
fn level_names(context: &Context) -> Vec<Option<String>> {
    [None].into_iter().chain(context.profile.level_names().into_iter().map(Some)).collect()
}

fn with_level(context: &Context, name: Option<&str>) -> Recipe {
    Recipe { level: name.and_then(|name| context.profile.level(name)), ..chosen(context).clone() }
}

fn level_label(context: &Context, name: Option<&str>) -> String {
    name.map_or_else(|| context.text(Text::NoLevel), |name| context.language().level_name(name))
}

/// A browser has no folder for a player's own levels, and takes them as files.
fn level_hint(context: &Context) -> String {
    context.text(if context.is_in_browser() { Text::BuiltInLevelHint } else { Text::LevelHint })
}

fn levels(context: &Context) -> Sheet {
    let names = level_names(context);
    let current = names.iter().position(|name| name.as_deref() == chosen(context).level_name());
    let entry = |name: Option<String>| {
        let label = level_label(context, name.as_deref());
        pick(label, move |context| with_level(context, name.as_deref())).hint(level_hint(context))
    };
    Sheet { current, ..Sheet::new(Text::Level, names.into_iter().map(entry)) }
}

fn twists(context: &Context) -> Sheet {
    let (language, offered) = (context.language(), context.profile.twists());
    let entries = offered.ids().map(|id| id.tag()).map(|tag| {
        let is_on = chosen(context).twists.title(tag).is_some();
        let [title, explanation] = [offered.title(tag), offered.explanation(tag)]
            .map(|words| language.phrase(&words.unwrap_or_default()));
        Entry::choice(title, move |context, _| toggle(context, tag))
            .value(context.text(if is_on { Text::On } else { Text::Off }))
            .hint(explanation)
    });
    let sheet = Sheet::new(Text::Twists, entries).sample(|context| Some(chosen(context).clone()));
    Sheet { misfit: misfit(context), enter: Some(Text::Change), ..sheet }
}

fn toggle(context: &mut Context, toggled: Tag) {
    let is_on = |tag| chosen(context).twists.title(tag).is_some() != (tag == toggled);
    let twists = context.profile.twists().only(is_on);
    choose(context, |game| game.twists = twists);
}
