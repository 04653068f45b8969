//! The built-in twists, each against its rule, and all of them in blends.

extern crate alloc;

// Compiled once more from outside the crate, where `crate::` leads to public items alone.
#[allow(unreachable_pub, unused_imports, dead_code, reason = "only that it compiles matters")]
#[path = "../../src/twist/built_in/mod.rs"]
mod on_the_public_api;

mod blends;
mod each;
mod promises;
mod puzzles;
mod revisions;

use snake_core::bot::{BotKind, Budget, Crew};
use snake_core::twist::{Game, Twists};
use snake_core::*;
use snake_core::{rules::Ending, setup::SnakeSetup};

const FIRST: SnakeId = SnakeId::FIRST;

/// The built-in twists with these names.
fn twists(names: &str) -> Twists {
    let twists = Twists::built_in().only(|tag| names.split(' ').any(|name| name == tag.as_str()));
    assert_eq!(twists.ids().len(), names.split(' ').count());
    twists
}

fn classic(names: &str, seed: u64) -> Game {
    Game::new(Rules::classic(), seed, &twists(names)).unwrap()
}

/// Lets `bot` play every snake of the rules, and shows `watch` the game after each tick.
fn play(game: &mut Game, bot: BotKind, ticks: u64, mut watch: impl FnMut(&Game)) {
    let mut crew = Crew::new().with_budget(Budget::new(8000));
    let snakes = game.world().snakes().take(game.world().rules().snake_count());
    snakes.for_each(|snake| crew.seat(snake.id(), bot.build(0)));
    while !game.world().is_over() && game.world().tick() < ticks {
        game.step(crew.steer_game(game, Input::default()));
        watch(game);
    }
}

fn edits(game: &Game) -> Vec<Edit> {
    let edit = |event| if let Event::Edited { edit, .. } = event { Some(edit) } else { None };
    game.world().events().filter_map(edit).collect()
}

/// What the first snake has just eaten: `Some(None)` is ordinary food.
fn meal(game: &Game) -> Option<Option<Item>> {
    game.world().events().find_map(|event| match event {
        Event::Ate { snake: FIRST, item, .. } => Some(item),
        _ => None,
    })
}
