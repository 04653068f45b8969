//! One small learner for any game, on the default view, masks, rewards and limits.

mod network;
mod training;

use std::error::Error;

use snake_core::batch::{Batch, Config, Lineup, Turn};
use snake_core::{Event, Item, Rules, SnakeId, Status, World};

const TRAINING_SEED: u64 = 1;
const TEST_SEED: u64 = 2;
pub(crate) const TEST_GAMES: usize = 200;
const AGENT: SnakeId = SnakeId::FIRST;

/// How the learner did on seeds that it has not seen.
pub(crate) struct Results {
    /// The games, as they ended.
    batch: Batch<Turn>,
    pub(crate) foods: usize,
    pub(crate) harmful_meals: usize,
    pub(crate) wins: usize,
}

/// Trains on one seed, with 512 steps for each update. Then it plays games of another seed, always
/// with the likeliest turn.
pub(crate) fn learn(rules: Rules, lineup: Lineup, updates: u64) -> Result<Results, Box<dyn Error>> {
    let config = Config::new(rules).lineup(lineup)?;
    let network = training::train(config.clone().seed(TRAINING_SEED), updates)?;

    let mut batch = Batch::new(config.seed(TEST_SEED).auto_reset(false).record(true), TEST_GAMES);
    let (mut out, mut meals) = (batch.outputs(), Vec::new());
    let mut running = Vec::from_iter(0..TEST_GAMES);
    while !running.is_empty() {
        let mut turns = [0; TEST_GAMES];
        for &world in &running {
            turns[world] = network.judge(out.observation(world), out.mask(world)).likeliest();
        }
        batch.step_indices(&turns, out.buffers())?;
        let events = running.iter().flat_map(|&world| batch.worlds()[world].events());
        meals.extend(events.filter_map(|event| match event {
            Event::Ate { snake: AGENT, item, .. } => Some(item),
            _ => None,
        }));
        running.retain(|&world| batch.last_episode(world).is_none());
    }
    let harmful_meals = meals.iter().filter(|item| item.is_some_and(Item::is_harmful)).count();
    let wins = batch.worlds().iter().filter(|world| has_won(world)).count();
    Ok(Results { batch, foods: meals.len() - harmful_meals, harmful_meals, wins })
}

impl Results {
    /// Writes the replay of the game with the highest score, and of a win if there was any.
    pub(crate) fn save_best(&self, path: &str) -> Result<(), Box<dyn Error>> {
        let worlds = self.batch.worlds().iter().enumerate();
        let best = worlds.max_by_key(|(_, world)| (has_won(world), world.snake(AGENT).score()));
        let replay = best.and_then(|(index, _)| self.batch.last_replay(index)).ok_or("no game")?;
        std::fs::write(path, replay.to_json()?)
            .map_err(|error| format!("cannot write {path}: {error}"))?;
        println!("Watch its best game with: snake-tui replay {path}");
        Ok(())
    }
}

fn has_won(world: &World) -> bool {
    world.status() == Status::Won(AGENT)
}

impl std::fmt::Display for Results {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { foods, harmful_meals, wins, .. } = *self;
        let mean = foods as f64 / TEST_GAMES as f64;
        let harmful = 100.0 * harmful_meals as f64 / (foods + harmful_meals).max(1) as f64;
        write!(f, "{mean:.1} foods a game, {harmful:.1}% harmful meals, {wins} of {TEST_GAMES} won")
    }
}
