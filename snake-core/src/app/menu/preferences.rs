//! The pages of the settings.

use alloc::{format, string::String, string::ToString, vec::Vec};

use super::choices::chosen;
use super::screen::open;
use super::sheet::{Effect, Entry, Sheet};
use crate::app::context::Context;
use crate::app::keys::action::Step;
use crate::app::keys::bindings::Command;
use crate::app::keys::keyboard::Keyboard;
use crate::app::options::Audio;
use crate::app::recipe::seats::Person;
use crate::app::request::HostRequest;
use crate::app::screen::Route;
use crate::app::skin::Skin;
use crate::app::text::{Language, Text};
use crate::printable;
use crate::twist::Cue;

pub(super) fn settings(context: &Context) -> Sheet {
    let (settings, audio) = (context.profile.settings(), context.options.audio);
    let choice = |label, value: String, hint, change: fn(&mut Context, Step)| {
        Some(Entry::choice(context.text(label), change).value(value).hint(context.text(hint)))
    };
    let row = |label, hint, deed: fn(&mut Context) -> Option<Route>| {
        Some(Entry::new(context.text(label), deed).hint(context.text(hint)))
    };
    let or_automatic = |it: Option<String>| it.unwrap_or_else(|| context.text(Text::Automatic));
    let switch = |is_on| context.text(if is_on { Text::On } else { Text::Off });
    let sound = |label, hint| {
        let hint = context.fill(hint, &[&context.keys().first_name(Command::Mute)]);
        let row = Entry::choice(context.text(label), |context, _| context.toggle_sound());
        row.value(switch(context.sound_is_on())).hint(hint)
    };
    let name = Entry::with(context.text(Text::Name), Effect::Rename(Person(0)));
    let language = or_automatic(chosen_language(context).map(Language::own_name));
    let skin = or_automatic(context.skin().map(|skin| context.text(skin.title())));
    let keyboard = context.keys().keyboard.to_string().to_uppercase();
    let [steering, _] = context.keys().steering_names(context.language());
    let entries = [
        Some(
            name.value(printable(&context.name_of(Person(0), 1)))
                .hint(context.text(Text::NameHint)),
        ),
        choice(Text::Language, language, Text::LanguageHint, change_language),
        choice(Text::Skin, skin, Text::SkinHint, change_skin),
        choice(Text::Motion, switch(!settings.is_still), Text::MotionHint, |context, _| {
            context.profile.change_settings(|settings| settings.is_still ^= true)
        }),
        choice(Text::Outlines, switch(settings.outlines), Text::OutlinesHint, |context, _| {
            context.profile.change_settings(|settings| settings.outlines ^= true)
        }),
        audio.map(|audio| match audio {
            Audio::Speaker => sound(Text::Sound, Text::SoundHint),
            Audio::Bell => sound(Text::Bell, Text::BellHint),
        }),
        choice(Text::Volume, settings.volume.to_string(), Text::VolumeHint, change_volume)
            .filter(|_| audio == Some(Audio::Speaker)),
        row(Text::BackUp, Text::BackUpHint, back_up).filter(|_| context.is_in_browser()),
        row(Text::Restore, Text::RestoreHint, choose_file).filter(|_| context.is_in_browser()),
        choice(Text::Keyboard, keyboard, Text::KeyboardHint, change_keyboard)
            .map(|row| row.hint(context.fill(Text::KeyboardHint, &[&steering])))
            .filter(|_| !context.is_in_browser()),
        row(Text::Keys, Text::KeysHint, |context| open(context, keys))
            .filter(|_| !context.options.is_by_touch),
    ];
    Sheet::new(Text::Settings, entries.into_iter().flatten()).sample(|it| Some(chosen(it).clone()))
}

/// A frontend without sound has no mute key.
pub(super) fn offered_commands(context: &Context) -> Vec<Command> {
    let has_sound = context.options.audio.is_some();
    Command::ALL.into_iter().filter(|&command| command != Command::Mute || has_sound).collect()
}

pub(super) fn choose_file(context: &mut Context) -> Option<Route> {
    context.requests.push_back(HostRequest::ChooseFile);
    None
}

fn keys(context: &Context) -> Sheet {
    let entry = |command: Command| {
        let row = Entry::with(command.label(context.language()), Effect::Rebind(command));
        row.value(context.keys().names(command)).hint(context.text(Text::RebindHint))
    };
    let reset = Entry::new(context.text(Text::ResetKeys), |context| {
        let has_own_keys = !context.profile.settings().keys.is_empty();
        has_own_keys.then(|| open(context, reset_question))?
    });
    Sheet::new(Text::Keys, offered_commands(context).into_iter().map(entry).chain([reset]))
}

fn reset_question(context: &Context) -> Sheet {
    let reset = Entry::new(context.text(Text::ResetKeys), |context| {
        context.profile.change_settings(|settings| settings.keys.clear());
        Some(Route::Back)
    });
    let cancel = Entry::new(context.text(Text::Cancel), |_| Some(Route::Back));
    Sheet::new(Text::AskResetKeys, [cancel, reset])
}

fn back_up(context: &mut Context) -> Option<Route> {
    let (name, text) = (format!("snake-backup-{}.json", context.today), context.profile.backup());
    context.requests.push_back(HostRequest::Download { name, text });
    None
}

fn chosen_language(context: &Context) -> Option<Language> {
    context.options.language.or(context.profile.language())
}

// A choice in the menu is the later word, so it ends that of a flag.
fn change_language(context: &mut Context, step: Step) {
    let languages = [None].into_iter().chain(Language::all().iter().copied().map(Some));
    let language = step.cycle(chosen_language(context), languages);
    context.profile.change_settings(|settings| settings.language = language);
    context.options.language = None;
}

fn change_skin(context: &mut Context, step: Step) {
    let skin = step.cycle(context.skin(), [None].into_iter().chain(Skin::all().map(Some)));
    context.profile.change_settings(|settings| settings.skin = skin);
    context.options.skin = None;
}

fn change_volume(context: &mut Context, step: Step) {
    context.profile.change_settings(|settings| settings.volume = settings.volume.stepped(step));
    context.cue([Cue::Meal]);
}

fn change_keyboard(context: &mut Context, step: Step) {
    let keyboard = Some(step.cycle(context.keys().keyboard, Keyboard::ALL));
    let keyboard = keyboard.filter(|&it| it != context.options.keyboard);
    context.profile.change_settings(|settings| settings.keyboard = keyboard);
}
