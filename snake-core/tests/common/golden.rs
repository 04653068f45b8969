//! The games behind `data/golden.txt`. The check on wasm32 plays them too.

use snake_core::{Direction, Input, Preset, World};

pub(crate) const SEEDS: [u64; 2] = [0, u64::MAX];

pub(crate) fn checksum(preset: Preset, seed: u64) -> u64 {
    let mut world = World::new(preset.rules(), seed);
    (0..500).for_each(|_| _ = world.step(towards_food(&world)));
    world.checksum()
}

/// Every snake takes the clear move that brings it nearest to food.
pub(crate) fn towards_food(world: &World) -> Input {
    let best = |snake| {
        let distance = |&turn: &Direction| {
            let target = world.rules().neighbor(world.snake(snake).head(), turn).unwrap();
            world.food().map(|(food, _)| food.distance(target)).min()
        };
        Some((snake, world.clear_moves(snake).iter().min_by_key(distance)?))
    };
    world.living().filter_map(best).collect()
}
