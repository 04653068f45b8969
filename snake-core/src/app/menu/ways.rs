//! The pages of the campaign and of a match.

use alloc::{format, string::String};

use super::choices::chosen;
use super::sheet::{Effect, Entry, Sheet};
use super::{lists, new_game};
use crate::app::context::Context;
use crate::app::keys::bindings::KEY_SETS;
use crate::app::profile::earnings;
use crate::app::recipe::description::Recipe;
use crate::app::recipe::seats::Person;
use crate::app::screen::Opening;
use crate::app::text::Text;
use crate::app::ways::{campaign, matches};
use crate::printable;

/// A row that starts the game that `recipe` gives, and shows it beside the page.
fn game_row(
    label: String,
    recipe: impl Fn(&Context) -> Option<Recipe> + Copy + Send + Sync + 'static,
) -> Entry {
    Entry::new(label, move |context| Some(Opening::New(recipe(context)?).into())).sample(recipe)
}

pub(super) fn stages(context: &Context) -> Sheet {
    let (stars, reached) = (earnings::stars(&context.profile), earnings::reached(&context.profile));
    let language = context.language();
    let recipe =
        |index| move |context: &Context| campaign::recipe(index, chosen(context).difficulty);
    let entries = campaign::STAGES.iter().zip(stars).zip(0..).map(|((stage, stars), index)| {
        let label = format!("{:>2}. {}", index + 1, language.level_name(stage.level));
        if index > reached {
            return Entry::with(label, Effect::Unavailable).value(language.text(Text::Locked));
        }
        let row = game_row(label, recipe(index));
        Entry { stars: Some(campaign::stars(stars)), ..row }.hint(stage.summary(language))
    });
    let sheet = Sheet::new(Text::Campaign, entries.chain([new_game::difficulty_row(context)]));
    Sheet { current: Some(reached.into()), ..sheet.sample(recipe(reached)) }
}

/// A match takes its level and difficulty from the choices for a new game.
pub(super) fn match_page(context: &Context) -> Sheet {
    let recipe = |rivals| {
        move |context: &Context| {
            Some(matches::recipe(rivals, chosen(context).level.clone(), chosen(context).difficulty))
        }
    };
    let start = |label, rivals| game_row(label, recipe(rivals)).hint(context.text(Text::MatchHint));
    let name = |person: Person| {
        let label = context.fill(Text::PlayerNumber, &[&(person.0 + 1)]);
        let row = Entry::with(label, Effect::Rename(person));
        Entry { hint: context.way_to_steer(person), ..row }
            .value(printable(&context.name_of(person, KEY_SETS)))
    };
    let starts = [
        start(context.text(Text::AgainstFriend), 0),
        start(context.text(Text::AgainstRival), 1),
        start(context.fill(Text::AgainstRivals, &[&3]), 3),
        lists::level_row(context),
        new_game::difficulty_row(context),
    ];
    let names = (0..KEY_SETS).map(Person).map(name);
    Sheet::new(Text::Match, starts.into_iter().chain(names)).sample(recipe(0))
}
