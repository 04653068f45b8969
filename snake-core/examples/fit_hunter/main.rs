//! Fits the hunter's networks to its own games, from nothing, and prints a new `weights.rs`.
//!
//! ```sh
//! cargo run --release -p snake-core --example fit_hunter -- 200 > weights.rs
//! mv weights.rs snake-core/src/bot/hunter/
//! ```
//!
//! The argument is the number of rounds. In each, the hunter plays with a small budget, and the
//! networks move towards what its searches and the results of those games say of each position.

extern crate alloc;

mod learner;
mod self_play;

/// The hunter's own search and measures, which the library keeps private.
#[path = "../../src/bot/hunter"]
mod hunter {
    pub(crate) mod features;
    pub(crate) mod network;
    pub(crate) mod ordering;
    pub(crate) mod search;
}

use std::collections::VecDeque;
use std::error::Error;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use snake_core::rules;
use snake_core::{
    Cell, Direction, Directions, Health, Input, Position, Size, Snake, SnakeId, Status, World, bot,
    search,
};

use crate::hunter::network::Networks;
use crate::learner::{Learner, Sample};

const TICKS_A_ROUND: u64 = 12_000;
/// The latest positions that each network learns from.
const MEMORY: usize = 500_000;
/// How often a position is learnt from, on average.
const REUSE: usize = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let rounds = std::env::args().nth(1).and_then(|rounds| rounds.parse::<u32>().ok());
    let rounds = rounds.ok_or("give the number of rounds, such as 200")?;
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut learners = [(); 2].map(|()| Learner::new(&mut rng));
    let mut memories = [(); 2].map(|()| VecDeque::<Sample>::new());
    for round in 0..rounds {
        let networks = learners.each_ref().map(Learner::network);
        let progress = round as f32 / rounds as f32;
        let (mut samples, mut ticks, mut games) = ([Vec::new(), Vec::new()], 0, 0);
        while ticks < TICKS_A_ROUND {
            ticks += self_play::play(&networks, progress, &mut rng, &mut samples);
            games += 1;
        }
        eprint!("round {round} of {rounds}: {} ticks a game", ticks / games);
        for ((learner, memory), samples) in learners.iter_mut().zip(&mut memories).zip(samples) {
            let count = samples.len();
            memory.extend(samples);
            // Early games teach little, so the memory grows slowly.
            let kept = MEMORY.min(count + memory.len() * 9 / 10);
            memory.drain(..memory.len().saturating_sub(kept));
            eprint!(", loss {:.4}", learner.learn(memory, REUSE * count, progress, &mut rng));
        }
        eprintln!();
    }
    print(&learners.each_ref().map(Learner::network));
    Ok(())
}

fn print(networks: &Networks) {
    println!("//! Written by the example `fit_hunter`.\n");
    println!("use super::network::{{Network, Networks}};\n");
    println!("#[rustfmt::skip]\npub(super) static NETWORKS: Networks = [");
    for network in networks {
        println!("    Network {{\n        inputs: [");
        network.inputs.iter().for_each(|row| println!("            {row:?},"));
        println!("        ],\n        biases: {:?},", network.biases);
        println!("        outputs: {:?},", network.outputs);
        println!("        offset: {},\n    }},", network.offset);
    }
    println!("];");
}
