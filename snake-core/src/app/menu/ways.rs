//! The pages of the campaign and of a match.

use alloc::{format, string::String};

use super::item::{Effect, Item, Sheet};
use super::new_game;
use crate::app::choices::plan::{Misfit, Plan};
use crate::app::context::Context;
use crate::app::text::Text;
use crate::app::text::names::printable;
use crate::app::ways::{campaign, matches};

pub(super) fn stages(context: &Context) -> Sheet {
    let (records, language) = (&context.profile.records, context.language());
    let reached = campaign::reached(records);
    let items = campaign::STAGES.iter().zip(0..).map(|(stage, index)| {
        let label = format!("{:>2}. {}", index + 1, language.level_name(stage.level));
        if index > reached {
            return Item::new(label, Effect::Unavailable).value(language.text(Text::Locked));
        }
        let item = Item::new(label, Effect::Stage(index));
        item.value(campaign::stars_text(campaign::best_stars(records, index)))
            .hint(stage.summary(language))
    });
    let items = items.chain([new_game::difficulty_row(context)]);
    Sheet { current: Some(reached.into()), ..Sheet::new(Text::Campaign, items) }
}

pub(super) fn match_page(context: &Context) -> Sheet {
    let language = context.language();
    let start = |label: String, rivals| {
        Item::new(label, Effect::Match(rivals)).hint(language.text(Text::MatchHint))
    };
    let second = context.profile.settings.second_name.clone();
    let name = |(name, player): (Option<String>, usize)| {
        let label = language.fill(Text::PlayerNumber, &[&(player + 1)]);
        let name = name.as_deref().map_or_else(|| label.clone(), printable);
        Item::new(label, Effect::Rename(player)).value(name).hint(context.way_to_steer(player))
    };
    let starts = [
        start(language.text(Text::AgainstFriend), 0),
        start(language.text(Text::AgainstRival), 1),
        start(language.fill(Text::AgainstRivals, &[&3]), 3),
        new_game::level_row(context),
        new_game::difficulty_row(context),
    ];
    let names = [Some(context.player_name()), second].into_iter().zip(0..).map(name);
    Sheet::new(Text::Match, starts.into_iter().chain(names))
}

/// A match takes its level and difficulty from the choices for a new game.
pub(super) fn match_plan(context: &Context, rivals: u8) -> Result<Plan, Misfit> {
    let recipe = new_game::recipe(context);
    matches::plan(rivals, recipe.level, recipe.difficulty)
}
