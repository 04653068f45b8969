//! One game of the hunter against itself, and what it says of each position.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use snake_core::bot::Budget;
use snake_core::search::JointMoves;
use snake_core::{Direction, Input, Preset, Rules, Size, SnakeId, Status, World};

use crate::hunter::features::{Features, is_familiar};
use crate::hunter::judge::{FittedJudge, is_crowd, variants};
use crate::hunter::network::{Parts, SCORE_ONE, Variant};
use crate::hunter::searcher::{MAX_DEPTH, Searcher};
use crate::learner::{Sample, chance};

/// The budget of a move in the first round and in the last.
const BUDGETS: [f32; 2] = [2_500.0, 12_000.0];
/// How much of a position's target comes from the next one's, and not from its own search.
const HINDSIGHT: f32 = 0.85;
/// A search also meets the positions that follow bad moves.
const STRAY_MOVES: f64 = 0.04;
const SIDE_TRIPS: f64 = 0.3;
/// The most ticks at the start of a game in which all move at random.
const RANDOM_TICKS: u32 = 6;
const LONGEST_GAME: u64 = 1500;

/// The games, and how often each is played. Those that are over sooner get more turns.
const PRESETS: [(Preset, u32); 4] =
    [(Preset::Battlesnake, 8), (Preset::Royale, 3), (Preset::Snail, 4), (Preset::Constrictor, 12)];
const SIDES: [(u16, u32); 4] = [(7, 70), (11, 120), (19, 7), (25, 1)];
const WRAPPED: f64 = 0.25;

/// The chance that each snake wins.
type Chances = [f32; 8];

struct Tick {
    variant: Variant,
    /// Of the position before its food appeared, which is how a search sees it.
    features: Vec<(SnakeId, Features)>,
    chances: Chances,
    has_strayed: bool,
}

fn rules(rng: &mut ChaCha8Rng) -> Rules {
    fn pick<T: Copy>(choices: &[(T, u32)], rng: &mut ChaCha8Rng) -> T {
        choices.choose_weighted(rng, |choice| choice.1).expect("positive weights").0
    }
    let (preset, side) = (pick(&PRESETS, rng), pick(&SIDES, rng));
    let snakes = pick(&[(2, 6), (4, 3), (8, u32::from(side > 11))], rng);
    let rules = preset.rules().to_builder().size(Size::new(side, side)).snakes(snakes);
    rules.wrap(rng.random_bool(WRAPPED)).build().expect("valid rules")
}

/// Adds to the samples, and returns the ticks that it played.
pub(crate) fn play(
    parts: &Parts,
    progress: f32,
    rng: &mut ChaCha8Rng,
    samples: &mut Vec<Sample>,
) -> u64 {
    let mut world = World::new(rules(rng), rng.random());
    assert!(is_familiar(&world));
    // A larger field costs more to judge.
    let scale = (world.rules().size().cell_count() as f32 / 150.0).max(1.0);
    let mut player = Player {
        parts,
        searcher: Searcher::default(),
        judge: FittedJudge::new(&world, parts),
        budget: Budget::new((scale * (BUDGETS[0] + progress * (BUDGETS[1] - BUDGETS[0]))) as u32),
    };
    for _ in 0..rng.random_range(0..=RANDOM_TICKS) {
        world.step(any_move(&world, rng));
    }
    let (mut unfed, mut ticks) = (world.clone(), Vec::new());
    while !world.is_over() && world.tick() < LONGEST_GAME {
        let (mut input, mut tick) = player.look(&world, &unfed);
        if rng.random_bool(SIDE_TRIPS) {
            let (mut aside, mut unfed) = (world.clone(), world.clone());
            if step_both(&mut aside, &mut unfed, any_move(&world, rng)) {
                let (_, tick) = player.look(&aside, &unfed);
                tick.teach(tick.chances, samples);
            }
        }
        // Equals often settle for a draw, which would leave few endings to learn from.
        if rng.random_bool(STRAY_MOVES) || ends_in_a_draw(&world, input) {
            let stray = world.living().nth(rng.random_range(0..world.living().count()));
            let turn = stray.and_then(|id| Some((id, any_move(&world, rng).turn_of(id)?)));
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

fn any_move(world: &World, rng: &mut ChaCha8Rng) -> Input {
    let mut moves = JointMoves::new(world);
    moves.nth(rng.random_range(0..moves.len().max(1))).unwrap_or_default()
}

fn ends_in_a_draw(world: &World, input: Input) -> bool {
    let mut trial = world.clone();
    trial.step(input);
    trial.status() == Status::Draw
}

/// Steps `world`, and makes `unfed` the same without new food. Returns whether the game goes on.
fn step_both(world: &mut World, unfed: &mut World, input: Input) -> bool {
    unfed.clone_from(world);
    unfed.set_spawning(false);
    unfed.step(input);
    !world.step(input).is_over()
}

impl Tick {
    fn teach(&self, target: Chances, samples: &mut Vec<Sample>) {
        samples.extend(self.features.iter().map(|&(id, features)| Sample {
            variant: self.variant,
            features,
            chance: target[id.index()],
        }));
    }
}

struct Player<'a> {
    parts: &'a Parts,
    searcher: Searcher,
    judge: FittedJudge,
    budget: Budget,
}

impl Player<'_> {
    /// Searches for every snake.
    fn look(&mut self, world: &World, unfed: &World) -> (Input, Tick) {
        let Self { parts, searcher, judge, budget } = self;
        judge.prepare(unfed, parts);
        let features = unfed.living().map(|id| (id, judge.measure(unfed, id))).collect();
        judge.prepare(world, parts);
        let (mut input, mut chances, joint) = (Input::default(), [0.0; _], JointMoves::new(world));
        for id in world.living() {
            let mut moves: Vec<Direction> = joint.of(id).iter().collect();
            let (best, score) = searcher
                .best_move(world, id, &mut moves, MAX_DEPTH, judge, &mut { *budget })
                .expect("the budget pays for one tick");
            input = input.with_turn(id, best);
            chances[id.index()] = chance(score as f32 / SCORE_ONE as f32).max(1e-3);
        }
        // Each search assumes the worst, so together they leave a part of the win to nobody.
        let total: f32 = chances.iter().sum();
        let chances = chances.map(|chance| chance / total);
        let variant = variants(world)[usize::from(is_crowd(world))];
        (input, Tick { variant, features, chances, has_strayed: false })
    }
}
