//! Teaches a small network to play `classic`, with and without poison, on a batch's defaults.
//!
//! `cargo run --release -p snake-core --features files,rayon --example learn [REPLAY]`

mod learner;
#[cfg(test)]
mod tests;

use snake_core::Rules;
use snake_core::batch::Lineup;
use snake_core::twist::{Twists, built_in::Poison};

const UPDATES: u64 = 1000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let classic = learner::learn(Rules::classic(), Lineup::new(), UPDATES)?;
    println!("classic: {classic}");
    let poison = Lineup::new().twists(Twists::new().with(Poison::default()));
    println!("with poison: {}", learner::learn(Rules::classic(), poison, UPDATES)?);
    classic.save_best(&std::env::args().nth(1).unwrap_or("best-game.json".into()))
}
