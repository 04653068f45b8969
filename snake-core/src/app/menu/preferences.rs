//! The pages of the settings.

use alloc::{string::String, string::ToString, vec, vec::Vec};

use super::item::{Effect, Item, PageId, Sheet};
use crate::app::context::Context;
use crate::app::keys::action::Step;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::keys::keyboard::Keyboard;
use crate::app::skin::Skin;
use crate::app::sound::Audio;
use crate::app::text::names::printable;
use crate::app::text::{Language, Text};
use crate::twist::Cue;

pub(super) fn settings(context: &Context) -> Sheet {
    let item =
        |label, effect, hint| Item::new(context.text(label), effect).hint(context.text(hint));
    let or_automatic =
        |value: Option<String>| value.unwrap_or_else(|| context.text(Text::Automatic));
    let switch = |is_on| context.text(if is_on { Text::On } else { Text::Off });
    let (settings, mute_key) =
        (&context.profile.settings, context.keys().first_name(Command::Mute));
    let sound = |label, hint| {
        Item::new(context.text(label), Effect::Choose(|context, _| context.toggle_sound()))
            .value(switch(context.sound_is_on()))
            .hint(context.language().fill(hint, &[&mute_key]))
    };
    let for_sound = match context.audio {
        Some(Audio::Speaker) => vec![
            sound(Text::Sound, Text::SoundHint),
            item(Text::Volume, Effect::Choose(change_volume), Text::VolumeHint)
                .value(settings.volume.to_string()),
        ],
        Some(Audio::Bell) => vec![sound(Text::Bell, Text::BellHint)],
        None => Vec::new(),
    };
    let steering = context.keys().steering_names(0, context.language());
    let general = [
        item(Text::Name, Effect::Rename(0), Text::NameHint)
            .value(printable(&context.player_name())),
        item(Text::Language, Effect::Choose(change_language), Text::LanguageHint)
            .value(or_automatic(chosen_language(context).map(Language::own_name))),
        item(Text::Skin, Effect::Choose(change_skin), Text::SkinHint)
            .value(or_automatic(context.skin().map(|skin| skin.to_string()))),
        item(Text::Motion, Effect::Choose(change_motion), Text::MotionHint)
            .value(switch(settings.motion)),
        item(Text::Outlines, Effect::Choose(change_outlines), Text::OutlinesHint)
            .value(switch(settings.outlines)),
    ];
    let layout = item(Text::Keyboard, Effect::Choose(change_keyboard), Text::KeyboardHint)
        .value(context.keys().keyboard.to_string().to_uppercase())
        .hint(context.language().fill(Text::KeyboardHint, &[&steering]));
    let for_keys = (!context.is_in_browser()).then_some(layout).into_iter();
    let for_keys = for_keys.chain([item(Text::Keys, Effect::Open(PageId::Keys), Text::KeysHint)]);
    Sheet::new(Text::Settings, general.into_iter().chain(for_sound).chain(for_keys))
}

pub(super) fn keys(context: &Context) -> Sheet {
    let item = |command: Command| {
        let item = Item::new(command.label(context.language()), Effect::Rebind(command));
        item.value(context.keys().names(command)).hint(context.text(Text::RebindHint))
    };
    let reset = Item::new(context.text(Text::ResetKeys), Effect::ResetKeys);
    let commands = Command::ALL.into_iter().filter(|&command| is_offered(command, context));
    Sheet::new(Text::Keys, commands.map(item).chain([reset]))
}

/// A frontend without sound has no mute key.
pub(super) fn is_offered(command: Command, context: &Context) -> bool {
    command != Command::Mute || context.audio.is_some()
}

/// Puts `command` on `key`, and tells what became of any command that had the key.
pub(super) fn rebind(command: Command, key: Key, context: &mut Context) -> Option<String> {
    let loser = context.keys().command(key).filter(|&owner| owner != command);
    context.profile.settings.keys = context.keys().with_binding(command, key);
    let (language, keys) = (context.language(), context.keys());
    loser.map(|loser| {
        language.fill(Text::KeyTaken, &[&key, &loser.label(language), &keys.names(loser)])
    })
}

fn chosen_language(context: &Context) -> Option<Language> {
    context.options.language.or(context.profile.settings.language)
}

// A choice in the menu is the later word, so it ends that of a flag.
fn change_language(context: &mut Context, step: Step) {
    let languages = [None].into_iter().chain(Language::all().iter().copied().map(Some));
    context.profile.settings.language = step.cycle(chosen_language(context), languages);
    context.options.language = None;
}

fn change_skin(context: &mut Context, step: Step) {
    context.profile.settings.skin =
        step.cycle(context.skin(), [None].into_iter().chain(Skin::all().map(Some)));
    context.options.skin = None;
}

fn change_motion(context: &mut Context, _: Step) {
    context.profile.settings.motion ^= true;
}

fn change_outlines(context: &mut Context, _: Step) {
    context.profile.settings.outlines ^= true;
}

fn change_volume(context: &mut Context, step: Step) {
    context.profile.settings.volume = context.profile.settings.volume.stepped(step);
    context.cue([Cue::Meal]);
}

fn change_keyboard(context: &mut Context, step: Step) {
    let keyboard = step.cycle(context.keys().keyboard, Keyboard::ALL);
    context.profile.settings.keyboard = Some(keyboard).filter(|&it| it != Keyboard::default());
}
