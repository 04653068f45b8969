//! Teaches the network of `learn` to win Battlesnake duels, on a batch's defaults.
//!
//! `cargo run --release -p snake-core --features files,rayon --example learn_duel [REPLAY]`

#[path = "learn/learner/mod.rs"]
mod learner;

use snake_core::{Rules, SnakeId, batch::Lineup, bot::BotKind};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::battlesnake().to_builder().snakes(2).build()?;
    let against = |kind| learner::learn(rules.clone(), Lineup::new().bot(SnakeId::SECOND, kind));
    println!("against random: {}", against(BotKind::Random)?);
    let greedy = against(BotKind::Greedy)?;
    println!("against greedy: {greedy}");
    greedy.save_best(&std::env::args().nth(1).unwrap_or("best-duel.json".into()))
}
