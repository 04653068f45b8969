//! Batches.

mod caches;
mod defaults;
mod edits;
mod episodes;
mod histories;
mod lineups;
mod naive;
mod stepping;
mod symmetries;
mod views;

use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use snake_core::batch::{Mask, Outputs};
use snake_core::{Direction, SnakeId, World};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// For each agent, an action that its mask allows, so that games last.
fn allowed_actions(out: &Outputs, rng: &mut ChaCha8Rng) -> Vec<usize> {
    let mut choose = |mask: &[bool]| {
        let allowed = Vec::from_iter((0..mask.len()).filter(|&action| mask[action]));
        allowed[rng.random_range(0..allowed.len())]
    };
    (0..out.rewards().len()).map(|agent| choose(out.mask(agent))).collect()
}

/// The mask for actions that go these ways, as the docs describe it.
fn naive_mask(mask: Mask, world: &World, snake: SnakeId, ways: &[Direction]) -> Vec<bool> {
    let sets = [world.clear_moves(snake), world.safe_moves(snake)];
    let mut masks = sets
        .map(|moves| Vec::from_iter(ways.iter().map(|&way| moves.contains(way))))
        .into_iter()
        .skip((mask == Mask::Safe).into());
    masks.find(|mask| mask.contains(&true)).unwrap_or(vec![true; ways.len()])
}
