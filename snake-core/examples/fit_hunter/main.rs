//! Fits the hunter's network to its own games, from nothing, and prints a new `weights.rs`.
//!
//! ```sh
//! cargo run --release -p snake-core --example fit_hunter -- 200 > weights.rs
//! mv weights.rs snake-core/src/bot/hunter/
//! ```
//!
//! The argument is the number of rounds; 200 take about 35 minutes. In each, the hunter plays every
//! official game with a small budget, and the network moves towards what its searches and the
//! results of those games say of each position.

extern crate alloc;

mod learner;
mod self_play;

/// The hunter's own search and measures, which the library keeps private.
#[expect(dead_code, reason = "a fit needs only a part of each")]
#[path = "../../src/bot/hunter"]
mod hunter {
    pub(crate) mod features;
    pub(crate) mod food_left;
    pub(crate) mod judge;
    pub(crate) mod network;
    pub(crate) mod ordering;
    pub(crate) mod search;
    pub(crate) mod searcher;
    pub(crate) mod table;
}

mod arc {
    pub(crate) use std::sync::Arc;
}

use std::collections::VecDeque;
use std::error::Error;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::rules;
use snake_core::{
    Cell, Direction, Directions, Health, Input, Position, Size, Snake, SnakeId, Status, World, bot,
    search,
};

use crate::hunter::network::Parts;
use crate::learner::{Learner, Sample};

const TICKS_A_ROUND: u64 = 30_000;
/// The latest positions that the network learns from.
const MEMORY: usize = 2_000_000;
/// How often a position is learnt from, on average.
const REUSE: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let rounds = std::env::args().nth(1).and_then(|rounds| rounds.parse::<u32>().ok());
    let rounds = rounds.ok_or("give the number of rounds, such as 200")?;
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let (mut learner, mut memory) = (Learner::new(&mut rng), VecDeque::<Sample>::new());
    for round in 0..rounds {
        let (parts, progress) = (learner.parts(), round as f32 / rounds as f32);
        let (mut samples, mut ticks, mut games) = (Vec::new(), 0, 0);
        while ticks < TICKS_A_ROUND {
            ticks += self_play::play(&parts, progress, &mut rng, &mut samples);
            games += 1;
        }
        let count = samples.len();
        memory.extend(samples);
        // Early games teach little, so the memory grows slowly.
        let kept = MEMORY.min(count + memory.len() * 9 / 10);
        memory.drain(..memory.len().saturating_sub(kept));
        let drawn = (0..REUSE * count).map(|_| memory[rng.random_range(0..memory.len())]);
        let loss = learner.learn(&mut Vec::from_iter(drawn), progress, &mut rng);
        eprintln!("round {round} of {rounds}: {} ticks a game, loss {loss:.4}", ticks / games);
    }
    print(&learner.parts());
    Ok(())
}

fn print(parts: &Parts) {
    println!("//! Written by the example `fit_hunter`.\n");
    println!("use super::network::Parts;\n");
    println!("#[rustfmt::skip]\npub(super) static WEIGHTS: Parts = [");
    for part in parts {
        println!("    [");
        part.iter().for_each(|row| println!("        {row:?},"));
        println!("    ],");
    }
    println!("];");
}
