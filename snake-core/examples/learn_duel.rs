//! Teaches the network of `learn` to win duels, on a batch's defaults.
//!
//! `cargo run --release -p snake-core --features files,rayon --example learn_duel [REPLAY]`

#[path = "learn/learner/mod.rs"]
mod learner;

use snake_core::{Rules, SnakeId, batch::Lineup, bot::BotKind};

/// Cornering a rival takes longer to learn than eating.
const UPDATES: u64 = 10_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let battlesnake = Rules::battlesnake().to_builder().snakes(2).build()?;
    let duel =
        |rules, kind| learner::learn(rules, Lineup::new().bot(SnakeId::SECOND, kind), UPDATES);
    println!("duel against random: {}", duel(Rules::duel(), BotKind::Random)?);
    println!("battlesnake against random: {}", duel(battlesnake.clone(), BotKind::Random)?);
    let greedy = duel(battlesnake, BotKind::Greedy)?;
    println!("battlesnake against greedy: {greedy}");
    greedy.save_best(&std::env::args().nth(1).unwrap_or("best-duel.json".into()))
}
