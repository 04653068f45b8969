//! Whether a replay is of the stage, the daily challenge or the arcade game that it is said to be.

use super::{arcade, campaign, daily};
use crate::app::recipe::date::Date;
use crate::app::recipe::description::{Recipe, Way};
use crate::app::recipe::title::character;
use crate::twist::Twists;
use crate::{Replay, Rules};

/// Whether the game that `recipe` describes, on this `seed`, is one of the way that it claims.
pub(crate) fn is_genuine(recipe: &Recipe, seed: u64) -> bool {
    let real = match recipe.way {
        Way::Free => return true,
        Way::Match => {
            let (rules, duel) = (recipe.base(), Rules::duel());
            let is_duel = character(&rules) == character(&duel);
            return is_duel && rules.snake_count() > 1 && recipe.twists.is_empty();
        }
        Way::Arcade => Some(arcade::recipe(recipe.difficulty)),
        Way::Stage(index) => campaign::recipe(index, recipe.difficulty),
        Way::Daily(date) => (seed == daily::seed(date)).then(|| daily::recipe(date)),
    };
    real.is_some_and(|real| {
        // The first release's dailies had no twists.
        let is_early_daily = recipe.daily().is_some() && recipe.twists.is_empty();
        (is_early_daily || real.twists.ids().eq(recipe.twists.ids()))
            && (real.difficulty, real.seats()) == (recipe.difficulty, recipe.seats())
            && real.size() == recipe.size()
            && real.build().is_ok_and(|rules| rules == recipe.base())
    })
}

/// The recipe of a replay that comes without a record.
pub(crate) fn recipe_of(replay: &Replay, known: &Twists) -> Recipe {
    let recipe = Recipe::guess(replay, known);
    let daily = Date::from_days_since_1970(replay.seed()).filter(|_| !recipe.twists.is_empty());
    let stages = (0..campaign::STAGES.len() as u8).map(Way::Stage);
    let mut ways = daily.map(Way::Daily).into_iter().chain(stages).chain([Way::Arcade]);
    let claim =
        |way| Some(Recipe { way, ..recipe.clone() }).filter(|it| is_genuine(it, replay.seed()));
    ways.find_map(claim).unwrap_or(recipe)
}
