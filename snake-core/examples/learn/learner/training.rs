//! Advantage actor-critic: play a few steps in every world, then favour the turns that paid off.

use indicatif::ProgressBar;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use snake_core::SnakeId;
use snake_core::batch::{Batch, BatchError, Config, Outputs, Turn};

use super::network::{Judgement, Network};

const WORLDS: usize = 64;
const STEPS_PER_UPDATE: usize = 8;
const LEARNING_RATE: f32 = 0.003;
const DISCOUNT: f32 = 0.97;
/// How far an advantage rests on what happened later, and not on what the network expects.
const TRUST_IN_OUTCOMES: f32 = 0.9;

/// One step of one world.
struct Step {
    judgement: Judgement,
    turn: usize,
    reward: f32,
    /// The value of the last position, if the episode ended on this step.
    last_value: Option<f32>,
}

/// Learns to steer the first snake, which must be the only agent.
pub(crate) fn train(config: Config, updates: u64) -> Result<Network, BatchError> {
    let mut batch = Batch::<Turn>::new(config, WORLDS);
    let (mut out, mut rng) = (batch.outputs(), ChaCha8Rng::seed_from_u64(1));
    let inputs = batch.observation_len();
    let mut network = Network::random(inputs, &mut rng);
    let (mut gradient, mut squares) = (Network::zero(inputs), Network::zero(inputs));

    let progress = ProgressBar::new(updates);
    for update in 0..updates {
        let mut steps = [const { Vec::new() }; WORLDS];
        for _ in 0..STEPS_PER_UPDATE {
            let judgements = judge_all(&network, &out);
            let turns = Vec::from_iter(judgements.iter().map(|each| each.sample(&mut rng)));
            batch.step_indices(&turns, out.buffers())?;
            for (world, judgement) in judgements.into_iter().enumerate() {
                // An episode that was only cut off would have gone on from its last observation.
                let last_value = match batch.last_episode(world) {
                    Some(episode) if out.truncated()[world] => {
                        Some(network.judge(episode.observation(SnakeId::FIRST), &[true; 3]).value)
                    }
                    _ => out.terminated()[world].then_some(0.0),
                };
                let (turn, reward) = (turns[world], out.rewards()[world]);
                steps[world].push(Step { judgement, turn, reward, last_value });
            }
        }
        for (steps, next) in steps.iter().zip(judge_all(&network, &out)) {
            add_gradients(&network, &mut gradient, steps, next.value);
        }
        let left = 1.0 - update as f32 / updates as f32;
        network.improve(&mut gradient, &mut squares, LEARNING_RATE * left);
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(network)
}

fn judge_all(network: &Network, out: &Outputs) -> Vec<Judgement> {
    let judge = |agent| network.judge(out.observation(agent), out.mask(agent));
    (0..out.rewards().len()).map(judge).collect()
}

/// Goes back through one world's steps from a position of this value.
fn add_gradients(network: &Network, gradient: &mut Network, steps: &[Step], mut next_value: f32) {
    let mut advantage = 0.0;
    for Step { judgement, turn, reward, last_value } in steps.iter().rev() {
        // After the end of an episode, the next observation belongs to another.
        if let Some(last_value) = *last_value {
            (next_value, advantage) = (last_value, 0.0);
        }
        let surprise = reward + DISCOUNT * next_value - judgement.value;
        advantage = surprise + DISCOUNT * TRUST_IN_OUTCOMES * advantage;
        network.add_gradient(gradient, judgement, *turn, advantage);
        next_value = judgement.value;
    }
}
