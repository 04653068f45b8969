//! Batches and arenas.

mod arena;
mod edits;
mod episodes;
mod naive;
mod stepping;
mod views;

use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use snake_core::batch::Outputs;

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// For each agent, an action that its mask allows if there is any, so that games last.
fn allowed_actions(out: &Outputs, rng: &mut ChaCha8Rng) -> Vec<usize> {
    let mut choose = |mask: &[bool]| {
        let allowed = Vec::from_iter((0..mask.len()).filter(|&action| mask[action]));
        allowed.get(rng.random_range(0..allowed.len().max(1))).copied().unwrap_or(0)
    };
    (0..out.rewards().len()).map(|agent| choose(out.mask(agent))).collect()
}
