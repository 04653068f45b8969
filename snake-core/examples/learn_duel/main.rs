//! Teaches a small network to win Battlesnake duels against `greedy`, and writes a replay of a win.
//!
//! `cargo run --release -p snake-core --features files,rayon --example learn_duel [REPLAY]`

mod features;
mod network;
mod training;

use std::{error::Error, num::NonZeroU64};

use snake_core::batch::{Arena, Config, Lineup, Mask, Rewards, Turn};
use snake_core::bot::BotKind;
use snake_core::{Rules, SnakeId, Status};

use self::network::Network;

const TRAINING_SEED: u64 = 1;
const TEST_SEED: u64 = 2;
const TEST_GAMES: usize = 400;
const WON: Status = Status::Won(SnakeId::FIRST);

/// Plays one game in each world, always with the likeliest move, and leaves them as they ended.
fn test(network: &Network, arena: &mut Arena<Turn>) -> Result<(), Box<dyn Error>> {
    let mut out = arena.outputs();
    while (0..TEST_GAMES).any(|world| arena.last_episode(world).is_none()) {
        let choose = |agent| {
            network.judge(features::active(out.observation(agent)), out.mask(agent)).likeliest()
        };
        let actions: Vec<usize> = (0..TEST_GAMES).map(choose).collect();
        arena.step_indices(&actions, out.buffers())?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or("best-duel.json".into());
    let config = Config::new(Rules::battlesnake().to_builder().snakes(2).build()?)
        .view(features::VIEW)
        .mask(Mask::Clear)
        .rewards(Rewards::default().with_food(0.05).with_win(1.0));
    let lineup = Lineup::new().bot(SnakeId::SECOND, BotKind::Greedy);

    let network = training::train(config.clone().seed(TRAINING_SEED), lineup.clone())?;

    let config = config.seed(TEST_SEED).auto_reset(false).max_ticks(NonZeroU64::new(2000));
    let mut arena = Arena::new(config, lineup, TEST_GAMES)?;
    test(&network, &mut arena)?;
    let episodes = (0..TEST_GAMES).filter_map(|world| Some((world, arena.last_episode(world)?)));
    let wins: Vec<_> = episodes.filter(|(_, episode)| episode.status() == WON).collect();
    let percent = 100.0 * wins.len() as f64 / TEST_GAMES as f64;
    println!("Won {} of {TEST_GAMES} unseen games against greedy: {percent:.1}%", wins.len());

    let longest = wins.iter().max_by_key(|(_, episode)| episode.ticks());
    let replay =
        longest.and_then(|&(world, _)| arena.last_replay(world)).ok_or("no game was won")?;
    std::fs::write(&path, replay.to_json()?)
        .map_err(|error| format!("cannot write {path}: {error}"))?;
    println!("Watch its longest win with: snake-tui replay {path}");
    Ok(())
}
