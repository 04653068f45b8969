//! The pages of the settings.

use alloc::string::{String, ToString};

use super::item::{Effect, Item, PageId, Sheet};
use crate::app::context::Context;
use crate::app::keys::action::Step;
use crate::app::keys::bindings::Command;
use crate::app::keys::keyboard::Keyboard;
use crate::app::skin::Skin;
use crate::app::text::names::printable;
use crate::app::text::{Language, Text};

pub(super) fn settings(context: &Context) -> Sheet {
    let item =
        |label, effect, hint| Item::new(context.text(label), effect).hint(context.text(hint));
    let or_automatic =
        |value: Option<String>| value.unwrap_or_else(|| context.text(Text::Automatic));
    let motion = if context.profile.settings.motion { Text::On } else { Text::Off };
    let steering = context.keys().steering_names(0, context.language());
    let items = [
        item(Text::Name, Effect::Rename(0), Text::NameHint)
            .value(printable(&context.player_name())),
        item(Text::Language, Effect::Choose(change_language), Text::LanguageHint)
            .value(or_automatic(chosen_language(context).map(Language::own_name))),
        item(Text::Skin, Effect::Choose(change_skin), Text::SkinHint)
            .value(or_automatic(context.skin().map(|skin| skin.to_string()))),
        item(Text::Motion, Effect::Choose(change_motion), Text::MotionHint)
            .value(context.text(motion)),
        item(Text::Keyboard, Effect::Choose(change_keyboard), Text::KeyboardHint)
            .value(context.keys().keyboard.to_string().to_uppercase())
            .hint(context.language().fill(Text::KeyboardHint, &[&steering])),
        item(Text::Keys, Effect::Open(PageId::Keys), Text::KeysHint),
    ];
    Sheet::new(Text::Settings, items)
}

pub(super) fn keys(context: &Context) -> Sheet {
    let item = |command: Command| {
        let item = Item::new(command.label(context.language()), Effect::Rebind(command));
        item.value(context.keys().names(command)).hint(context.text(Text::RebindHint))
    };
    let reset = Item::new(context.text(Text::ResetKeys), Effect::ResetKeys);
    Sheet::new(Text::Keys, Command::ALL.map(item).into_iter().chain([reset]))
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

fn change_keyboard(context: &mut Context, step: Step) {
    let keyboard = step.cycle(context.keys().keyboard, Keyboard::ALL);
    context.profile.settings.keyboard = Some(keyboard).filter(|&it| it != Keyboard::default());
}
