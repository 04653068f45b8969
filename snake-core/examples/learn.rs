//! Teaches a small agent to play `classic` by Q-learning, and writes a replay of its best game.
//!
//! `cargo run --release -p snake-core --features files,rayon --example learn [REPLAY]`

use std::{error::Error, num::NonZeroU64};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::batch::{Batch, Config, LengthError, Outputs, Rewards, Sight, Turn, View};
use snake_core::{Input, Recorder, Rules, SnakeId};

/// Wide enough to show the food wherever it is. The snake always faces the top row.
const RADIUS: usize = 19;
const SIDE: usize = 2 * RADIUS + 1;
/// Three places for the food on each axis, and four distances to trouble in each of three ways.
const SITUATIONS: usize = 3 * 3 * 4 * 4 * 4;

const TRAINING_WORLDS: usize = 256;
const TRAINING_STEPS: usize = 5000;
const TEST_GAMES: usize = 100;
const DISCOUNT: f32 = 0.95;

/// The worth of each turn in each situation.
struct Agent(Vec<[f32; 3]>);

impl Agent {
    fn best(&self, situation: usize) -> Turn {
        let worth = |turn: &Turn| self.0[situation][*turn as usize];
        Turn::ALL.into_iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(Turn::Straight)
    }
}

/// Boils a window down to where the food is, and what lies to the left, ahead and to the right.
fn situation(window: &[u8]) -> usize {
    let centre = window.len() / 2;
    let food = window.iter().position(|&sight| sight == Sight::Food as u8).unwrap_or(centre);
    let side_of = |line: usize| (line.cmp(&RADIUS) as isize + 1) as usize;
    [-1, -(SIDE as isize), 1].into_iter().fold(
        3 * side_of(food / SIDE) + side_of(food % SIDE),
        |code, step| {
            let mut ray = (1..=RADIUS as isize)
                .map(|distance| (distance, window[centre.wrapping_add_signed(step * distance)]));
            let trouble = match ray
                .find(|&(_, sight)| sight == Sight::Wall as u8 || sight == Sight::Body as u8)
            {
                Some((1, sight)) if sight == Sight::Body as u8 => 0,
                Some((1, _)) => 1,
                Some((_, sight)) if sight == Sight::Body as u8 => 2,
                _ => 3,
            };
            4 * code + trouble
        },
    )
}

/// A batch with the buffers that it fills.
struct Gym {
    batch: Batch<Turn>,
    out: Outputs,
}

impl Gym {
    fn new(seed: u64, worlds: usize) -> Self {
        let config = Config::new(Rules::classic())
            .seed(seed)
            .view(View::window(RADIUS as u8))
            .rewards(Rewards::default().with_death(-5.0))
            .max_ticks(NonZeroU64::new(3000));
        let batch = Batch::new(config, worlds);
        Self { out: batch.outputs(), batch }
    }

    fn situations(&self) -> Vec<usize> {
        self.out.observations().chunks(SIDE * SIDE).map(situation).collect()
    }

    fn step(&mut self, turns: &[Turn]) -> Result<(), LengthError> {
        self.batch.step(turns, self.out.buffers())
    }

    fn last_scores(&self) -> Vec<u32> {
        let worlds = 0..self.batch.worlds().len();
        let episodes = worlds.filter_map(|world| self.batch.last_episode(world));
        episodes.map(|episode| episode.score(SnakeId::FIRST)).collect()
    }
}

fn mean(scores: &[u32]) -> f64 {
    f64::from(scores.iter().sum::<u32>()) / scores.len().max(1) as f64
}

fn train() -> Result<Agent, LengthError> {
    let (mut gym, mut agent) = (Gym::new(1, TRAINING_WORLDS), Agent(vec![[0.0; 3]; SITUATIONS]));
    let (mut rng, mut before) = (ChaCha8Rng::seed_from_u64(1), gym.situations());
    for step in 1..=TRAINING_STEPS {
        let left = 1.0 - step as f32 / TRAINING_STEPS as f32;
        let (exploration, learning_rate) = (0.2 * left.powi(4), 0.05 * left + 0.002);
        let choose = |&situation: &usize| {
            if rng.random_bool(exploration.into()) {
                Turn::ALL[rng.random_range(0..3)]
            } else {
                agent.best(situation)
            }
        };
        let turns: Vec<Turn> = before.iter().map(choose).collect();
        gym.step(&turns)?;
        let after = gym.situations();
        for world in 0..TRAINING_WORLDS {
            // A game that was only cut off would have gone on from its last observation.
            let next = match gym.batch.last_episode(world) {
                _ if gym.out.terminated()[world] => None,
                Some(episode) if gym.out.truncated()[world] => {
                    Some(situation(episode.observation(SnakeId::FIRST)))
                }
                _ => Some(after[world]),
            };
            let future = next.map_or(0.0, |next| agent.0[next][agent.best(next) as usize]);
            let worth = &mut agent.0[before[world]][turns[world] as usize];
            *worth += learning_rate * (gym.out.rewards()[world] + DISCOUNT * future - *worth);
        }
        before = after;
        if step % (TRAINING_STEPS / 10) == 0 {
            eprintln!(
                "{:3}% trained: {:.1} foods a game",
                100 * step / TRAINING_STEPS,
                mean(&gym.last_scores())
            );
        }
    }
    Ok(agent)
}

/// Plays the first episode of each of a new batch's worlds, and records it alongside.
fn test(agent: &Agent) -> Result<Vec<Recorder>, LengthError> {
    let mut gym = Gym::new(2, TEST_GAMES);
    let mut games: Vec<Recorder> =
        gym.batch.worlds().iter().cloned().map(Recorder::from_world).collect();
    while gym.last_scores().len() < TEST_GAMES {
        let turns: Vec<Turn> =
            gym.situations().into_iter().map(|situation| agent.best(situation)).collect();
        for (world, game) in games
            .iter_mut()
            .enumerate()
            .filter(|&(world, _)| gym.batch.last_episode(world).is_none())
        {
            game.step(Input::turn(
                turns[world].direction(game.world().snake(SnakeId::FIRST).heading()),
            ));
        }
        gym.step(&turns)?;
    }
    Ok(games)
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or("best-game.json".into());
    let games = test(&train()?)?;
    let score = |game: &Recorder| game.world().snake(SnakeId::FIRST).score();
    println!(
        "{:.1} foods a game over {TEST_GAMES} unseen seeds",
        mean(&Vec::from_iter(games.iter().map(score)))
    );

    let best = games.iter().max_by_key(|game| score(game)).ok_or("no game was played")?;
    std::fs::write(&path, best.replay().to_json()?)
        .map_err(|error| format!("cannot write {path}: {error}"))?;
    println!("The best game ate {}. Watch it with: snake-tui replay {path}", score(best));
    Ok(())
}
