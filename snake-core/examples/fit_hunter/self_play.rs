//! One game of the hunter against itself, and what it says of each position.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use snake_core::bot::Budget;
use snake_core::search::JointMoves;
use snake_core::{Direction, Input, Preset, Rules, SnakeId, Status, World};

use crate::hunter::features::{Features, Measurer, is_familiar};
use crate::hunter::network::{FittedJudge, Networks, WEIGHT_ONE, network_for};
use crate::hunter::search::{MAX_DEPTH, Searcher};
use crate::learner::{Sample, chance};

/// The budget of a move in the first round and in the last.
const BUDGETS: [f32; 2] = [4_000.0, 20_000.0];
/// How much of a position's target comes from the next one's, and not from its own search.
const HINDSIGHT: f32 = 0.85;
/// A search also meets the positions that follow bad moves.
const STRAY_MOVES: f64 = 0.04;
const SIDE_TRIPS: f64 = 0.3;
const LONGEST_GAME: u64 = 1000;

/// The chance that each snake wins.
type Chances = [f32; 4];

struct Tick {
    network: usize,
    /// Of the position before its food appeared, which is how a search sees it.
    features: Vec<(SnakeId, Features)>,
    chances: Chances,
    has_strayed: bool,
}

fn rules(rng: &mut ChaCha8Rng) -> Rules {
    let base = match rng.random_range(0..20) {
        0..2 => Preset::Royale.rules().to_builder(),
        2..4 => Preset::Snail.rules().to_builder(),
        4 => Rules::battlesnake().to_builder().wrap(true),
        _ => Rules::battlesnake().to_builder(),
    };
    base.snakes(if rng.random() { 2 } else { 4 }).build().expect("valid rules")
}

/// Adds to the samples of each network, and returns the ticks that it played.
pub(crate) fn play(
    networks: &Networks,
    progress: f32,
    rng: &mut ChaCha8Rng,
    samples: &mut [Vec<Sample>; 2],
) -> u64 {
    let mut world = World::new(rules(rng), rng.random());
    assert!(is_familiar(&world));
    let mut player = Player {
        networks,
        searcher: Searcher::default(),
        measurer: Measurer::new(&world),
        budget: Budget::new((BUDGETS[0] + progress * (BUDGETS[1] - BUDGETS[0])) as u32),
    };
    let (mut unfed, mut ticks) = (world.clone(), Vec::new());
    while !world.is_over() && world.tick() < LONGEST_GAME {
        let (mut input, mut tick) = player.look(&world, &unfed);
        let moves = JointMoves::new(&world);
        let any_move = |rng: &mut ChaCha8Rng| {
            moves.clone().nth(rng.random_range(0..moves.len())).unwrap_or_default()
        };
        if rng.random_bool(SIDE_TRIPS) {
            let (mut aside, mut unfed) = (world.clone(), world.clone());
            if step_both(&mut aside, &mut unfed, any_move(rng)) {
                let (_, tick) = player.look(&aside, &unfed);
                tick.teach(tick.chances, samples);
            }
        }
        if rng.random_bool(STRAY_MOVES) {
            let stray = world.living().nth(rng.random_range(0..world.living().count()));
            let turn = stray.and_then(|id| Some((id, any_move(rng).turn_of(id)?)));
            input = turn.map_or(input, |(id, to)| input.with_turn(id, to));
            tick.has_strayed = true;
        }
        ticks.push(tick);
        step_both(&mut world, &mut unfed, input);
    }
    let mut later = match world.status() {
        Status::Won(winner) => {
            Some(std::array::from_fn(|index| f32::from(index == winner.index())))
        }
        _ => None,
    };
    for tick in ticks.iter().rev() {
        let hindsight = later.filter(|_| !tick.has_strayed).unwrap_or(tick.chances);
        let target = std::array::from_fn(|index| {
            HINDSIGHT * hindsight[index] + (1.0 - HINDSIGHT) * tick.chances[index]
        });
        tick.teach(target, samples);
        later = Some(target);
    }
    world.tick()
}

/// Steps `world`, and makes `unfed` the same without new food. Returns whether the game goes on.
fn step_both(world: &mut World, unfed: &mut World, input: Input) -> bool {
    unfed.clone_from(world);
    unfed.set_spawning(false);
    unfed.step(input);
    !world.step(input).is_over()
}

impl Tick {
    fn teach(&self, target: Chances, samples: &mut [Vec<Sample>; 2]) {
        let sample =
            |&(id, features): &(SnakeId, _)| Sample { features, chance: target[id.index()] };
        samples[self.network].extend(self.features.iter().map(sample));
    }
}

struct Player<'a> {
    networks: &'a Networks,
    searcher: Searcher,
    measurer: Measurer,
    budget: Budget,
}

impl Player<'_> {
    /// Searches for every snake.
    fn look(&mut self, world: &World, unfed: &World) -> (Input, Tick) {
        let Self { networks, searcher, measurer, budget } = self;
        measurer.prepare(unfed);
        let features = unfed.living().map(|id| (id, measurer.measure(unfed, id))).collect();
        measurer.prepare(world);
        let (mut input, mut chances, joint) = (Input::default(), [0.0; 4], JointMoves::new(world));
        for id in world.living() {
            let mut moves: Vec<Direction> = joint.of(id).iter().collect();
            let mut judge = FittedJudge { measurer, networks };
            let (best, score) = searcher
                .best_move(world, id, &mut moves, MAX_DEPTH, &mut judge, &mut { *budget })
                .expect("the budget pays for one tick");
            input = input.with_turn(id, best);
            chances[id.index()] = chance(score as f32 / WEIGHT_ONE as f32).max(1e-3);
        }
        // Each search assumes the worst, so together they leave a part of the win to nobody.
        let total: f32 = chances.iter().sum();
        let chances = chances.map(|chance| chance / total);
        (input, Tick { network: network_for(world), features, chances, has_strayed: false })
    }
}
