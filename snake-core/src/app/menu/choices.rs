//! The choices for a new game. They are settings, so they are remembered.

use alloc::string::String;

use super::screen::MOST_CELLS_TRIED;
use crate::Preset;
use crate::app::context::Context;
use crate::app::recipe::description::Recipe;
use crate::app::text::Text;

pub(super) fn chosen(context: &Context) -> &Recipe {
    &context.profile.settings().game
}

pub(super) fn choose(context: &mut Context, change: impl FnOnce(&mut Recipe)) {
    context.profile.change_settings(|settings| change(&mut settings.game));
}

/// A mode comes with its own field, food and number of snakes.
pub(super) fn with_mode(old: &Recipe, preset: Preset) -> Recipe {
    let old = old.clone();
    match old.preset == Some(preset) {
        true => old,
        false => Recipe {
            level: old.level,
            difficulty: old.difficulty,
            twists: old.twists,
            ..preset.into()
        },
    }
}

/// Why the choices come to no game, if that can be told at once.
pub(super) fn misfit(context: &Context) -> Option<String> {
    let recipe = Some(chosen(context)).filter(|it| it.size().cell_count() <= MOST_CELLS_TRIED)?;
    Some(recipe.explain(&recipe.build().err()?, context.language()))
}

/// The game that the choices come to, or why they come to none.
pub(super) fn summary(context: &Context) -> String {
    misfit(context).unwrap_or_else(|| {
        let about = context.text(Text::about(chosen(context).mode().unwrap_or_default()));
        context.fill(Text::PlayHint, &[&chosen(context).title(context.language()), &about])
    })
}
