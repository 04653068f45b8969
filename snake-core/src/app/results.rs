//! Ending a game with its result: one that was played, or a saved one that cannot stay.

use alloc::string::String;

use crate::app::context::Context;
use crate::app::profile::player::Ending;
use crate::app::profile::progress::{Hands, Progress};
use crate::app::profile::record::{self, Record};
use crate::app::profile::saves::SavedGame;
use crate::app::recipe::seats::Person;
use crate::app::text::Text;

/// A record that has just been set.
pub(crate) struct Placed {
    /// Its place in its table, from 0.
    pub(crate) index: usize,
    pub(crate) record: Record,
    pub(crate) scorer: Person,
}

/// Enters a result under the name of whoever scored it. See [`Profile::end`](super::Profile::end).
pub(crate) fn keep(ending: Ending, number: Option<u64>, context: &mut Context) -> Option<Placed> {
    let (recipe, seats) = (&ending.progress.recipe, ending.progress.recipe.seats());
    let scorer = Person(record::scorer(recipe, ending.world).map_or(0, |it| seats.number(it)));
    let name = context.name_of(scorer, seats.people().count());
    let (index, record) = context.profile.end(ending, name, context.today, number)?;
    Some(Placed { index, record, scorer })
}

/// Ends the games in progress that are past the limit.
pub(crate) fn end_surplus_games(context: &mut Context) {
    while let Some(save) = context.profile.surplus_game() {
        end_saved_game(&save, Text::SaveEnded, context);
    }
}

/// Ends the games in progress that today's twists would play differently.
pub(crate) fn end_outdated_games(context: &mut Context) {
    while let Some(save) = context.profile.outdated_game() {
        end_saved_game(&save, Text::SaveOutdated, context);
    }
}

/// Its title, and how it stands.
pub(crate) fn describe(save: &SavedGame, context: &Context) -> String {
    let title = title(&save.progress, context);
    match &save.progress.tally {
        tally if !tally.is_empty() => context.fill(Text::SavedMatch, &[&title, tally]),
        _ if save.world.rules().is_constrictor() => title,
        _ => context.fill(Text::SavedHint, &[&title, &save.score()]),
    }
}

pub(crate) fn title(progress: &Progress, context: &Context) -> String {
    let title = progress.recipe.title(context.language());
    if progress.hands == Hands::Bot { context.fill(Text::ByAutopilot, &[&title]) } else { title }
}

fn end_saved_game(save: &SavedGame, why: Text, context: &mut Context) {
    context.tell(why, &[&describe(save, context)]);
    let SavedGame { progress, replay, world, .. } = save;
    keep(Ending { progress, replay, world, save: Some(save) }, None, context);
}
