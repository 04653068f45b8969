//! Advantage actor-critic: play a few steps in every world, then favour the turns that paid off.

use std::error::Error;

use indicatif::{ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use snake_core::batch::{Arena, Config, Lineup, Outputs, Turn};

use crate::network::{Judgement, Network};
use crate::{WON, features};

const WORLDS: usize = 128;
const STEPS_PER_UPDATE: usize = 8;
const UPDATES: u64 = 3000;
const LEARNING_RATE: f32 = 0.002;
const DISCOUNT: f32 = 0.98;
/// How far an advantage rests on what happened later, and not on what the network expects.
const TRUST_IN_OUTCOMES: f32 = 0.9;

/// One step of every world.
struct Step {
    judgements: Vec<Judgement>,
    turns: Vec<usize>,
    rewards: Vec<f32>,
    terminated: Vec<bool>,
}

pub(crate) fn train(config: Config, lineup: Lineup) -> Result<Network, Box<dyn Error>> {
    let mut arena = Arena::<Turn>::new(config, lineup, WORLDS)?;
    let (mut out, mut rng) = (arena.outputs(), ChaCha8Rng::seed_from_u64(1));
    let mut network = Network::random(&mut rng);
    let (mut gradient, mut squares) = (Network::zero(), Network::zero());
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left, {msg}")?;
    let progress = ProgressBar::new(UPDATES).with_style(style);

    for update in 0..UPDATES {
        let mut steps = Vec::new();
        for _ in 0..STEPS_PER_UPDATE {
            let judgements = judge_all(&network, &out);
            let turns: Vec<usize> =
                judgements.iter().map(|judgement| judgement.sample(&mut rng)).collect();
            arena.step_indices(&turns, out.buffers())?;
            let (rewards, terminated) = (out.rewards().to_vec(), out.terminated().to_vec());
            steps.push(Step { judgements, turns, rewards, terminated });
        }
        for (world, last) in judge_all(&network, &out).into_iter().enumerate() {
            add_gradients(&network, &mut gradient, &steps, world, last.worth);
        }
        let left = 1.0 - update as f32 / UPDATES as f32;
        network.improve(&mut gradient, &mut squares, LEARNING_RATE * left);

        let episodes = (0..WORLDS).filter_map(|world| arena.last_episode(world));
        let wins = episodes.filter(|episode| episode.status() == WON).count();
        progress.set_message(format!("winning {}%", 100 * wins / WORLDS));
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(network)
}

fn judge_all(network: &Network, out: &Outputs) -> Vec<Judgement> {
    let judge = |agent| network.judge(features::active(out.observation(agent)), out.mask(agent));
    (0..WORLDS).map(judge).collect()
}

/// Goes back through one world's steps from a position of this worth.
fn add_gradients(
    network: &Network,
    gradient: &mut Network,
    steps: &[Step],
    world: usize,
    mut next_worth: f32,
) {
    let mut advantage = 0.0;
    for step in steps.iter().rev() {
        let judgement = &step.judgements[world];
        // After the end of a game, the next observation belongs to another.
        let discount = if step.terminated[world] { 0.0 } else { DISCOUNT };
        let surprise = step.rewards[world] + discount * next_worth - judgement.worth;
        advantage = surprise + discount * TRUST_IN_OUTCOMES * advantage;
        network.add_gradient(gradient, judgement, step.turns[world], advantage);
        next_worth = judgement.worth;
    }
}
