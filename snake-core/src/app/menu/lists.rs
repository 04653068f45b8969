//! The pages that list modes, levels and twists.

use alloc::{collections::BTreeSet, string::String, vec, vec::Vec};

use super::item::{Effect, Item, Pick, Sheet};
use super::new_game;
use crate::app::choices::plan::Misfit;
use crate::app::context::Context;
use crate::app::text::Text;
use crate::{Preset, Tag};

fn group_of(preset: Preset) -> Text {
    match preset {
        Preset::Classic | Preset::Duel => Text::OurModes,
        Preset::Curses | Preset::Turbo | Preset::Console | Preset::Orchard | Preset::Pastel => {
            Text::TutorialModes
        }
        Preset::Battlesnake | Preset::Constrictor | Preset::Royale | Preset::Snail => {
            Text::BattlesnakeModes
        }
    }
}

/// A list that opens on the choice as it stands.
fn picking(heading: Text, items: Vec<Item>, context: &Context) -> Sheet {
    let now = new_game::picks(context);
    let current = items
        .iter()
        .position(|item| matches!(&item.effect, Effect::Pick(pick) if now.contains(pick)));
    Sheet { current, ..Sheet::new(heading, items) }
}

pub(super) fn modes(context: &Context) -> Sheet {
    let mut items = Vec::new();
    for group in Preset::all().chunk_by(|&one, &next| group_of(one) == group_of(next)) {
        items.push(Item::new(context.text(group_of(group[0])), Effect::Unavailable));
        items.extend(group.iter().map(|&preset| {
            let label = alloc::format!("  {}", context.text(Text::name_of(preset)));
            Item::new(label, Effect::Pick(Pick::Mode(preset)))
                .hint(context.text(Text::about(preset)))
        }));
    }
    picking(Text::Mode, items, context)
}

/// The open field, then each level.
pub(super) fn level_names(context: &Context) -> Vec<Option<String>> {
    // Of two levels with one name, the later is the player's own, which hides the other.
    let mut seen = BTreeSet::new();
    let names = context.profile.level_names().rev().filter(|name| seen.insert(name.to_lowercase()));
    let mut names: Vec<_> = names.map(Some).chain([None]).collect();
    names.reverse();
    names
}

pub(super) fn level_label(context: &Context, name: Option<&str>) -> String {
    name.map_or_else(|| context.text(Text::NoLevel), |name| context.language().level_name(name))
}

/// A browser has no folder for a player's own levels.
pub(super) fn level_hint(context: &Context) -> String {
    context.text(if context.is_in_browser() { Text::BuiltInLevelHint } else { Text::LevelHint })
}

pub(super) fn levels(context: &Context) -> Sheet {
    let item = |name: Option<String>| {
        let label = level_label(context, name.as_deref());
        Item::new(label, Effect::Pick(Pick::Level(name))).hint(level_hint(context))
    };
    picking(Text::Level, level_names(context).into_iter().map(item).collect(), context)
}

pub(super) fn twists(context: &Context) -> Sheet {
    let (language, offered) = (context.language(), context.profile.twists());
    let items = offered.ids().map(|id| id.tag()).map(|tag| {
        let is_on = context.profile.settings.game.twists.contains(&tag);
        let [title, explanation] = [offered.title(tag), offered.explanation(tag)]
            .map(|words| language.phrase(&words.unwrap_or_default()));
        Item::new(title, Effect::Toggle(tag))
            .value(context.text(if is_on { Text::On } else { Text::Off }))
            .hint(explanation)
    });
    let recipe = new_game::recipe(context);
    let refusal = recipe.twists.check(&recipe.base()).err();
    let text = refusal
        .map_or_else(Vec::new, |refusal| vec![Misfit::Twist(refusal).explain(offered, language)]);
    Sheet { text, ..Sheet::new(Text::Twists, items) }
}

pub(super) fn toggle(twists: &mut Vec<Tag>, tag: Tag) {
    match twists.contains(&tag) {
        true => twists.retain(|&other| other != tag),
        false => twists.push(tag),
    }
}
