//! Random rules, positions and inputs, made to reach crowded boards and not just early deaths.

use std::num::NonZeroU32;

use proptest::prelude::*;
use proptest::{collection::vec, option, sample::select};
use rand::{RngExt, SeedableRng, seq::IndexedRandom, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use snake_core::{
    Cell, Direction, Ending, FoodId, FoodKind, FoodSetup, Growth, HeadOn, Health, Input, Position,
    Removal, Reversal, Setup, Size, SnakeSetup, SpeedChange, World,
};

use super::spec::{Food, Spec};

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) spec: Spec,
    pub(crate) world: World,
    seed: u64,
}

pub(crate) fn cases() -> impl Strategy<Value = Case> {
    let snake_count = prop_oneof![3 => Just(1), 3 => 2..=3_usize, 1 => 4..=8_usize];
    (specs(), snake_count, 0..4, any::<u64>()).prop_filter_map(
        "no room",
        |(spec, count, start, seed)| {
            let builder = spec.builder().snakes(count);
            let length = (seed % 4) as u32 + 1;
            let world = match start {
                0 => World::new(builder.start_length(length).build().ok()?, seed),
                1 if count > 1 => World::new(
                    builder.start_length(length).battlesnake_starts().build().ok()?,
                    seed,
                ),
                _ => grown(&spec, Setup::new(builder.build().ok()?), count, seed)?,
            };
            Some(Case { spec, world, seed })
        },
    )
}

fn specs() -> impl Strategy<Value = Spec> {
    let rarely = || proptest::bool::weighted(0.15);
    let point = || (0..8, 0..8).prop_map(Position::from);
    let terrain = (
        option::weighted(0.4, vec(point(), 1..14)),
        option::weighted(0.3, vec([point(), point()], 1..6)),
    );
    let field = (2..9_u16, 2..7_u16, any::<bool>(), terrain);
    let kind = (0..3_u16, 0..4_u8, 0..9_u32).prop_map(|(odds, growth, points)| {
        FoodKind::default().with_odds(odds).with_growth(growth).with_points(points)
    });
    let food = prop_oneof![
        (0..5_u16, select(&[0, 0, 0, 30, 100][..]))
            .prop_map(|(minimum, percent)| Food::Steady { minimum, percent }),
        (1..3_u16, 0..3_u16).prop_map(|(min, more)| Food::Batches { min, max: min + more }),
    ];
    let feeding =
        (vec(kind, 0..3), food, rarely(), option::weighted(0.15, 4..12_u32), vec(0..4_u32, 1..4));
    let health = (1..30_u16, 0..3_u16, -6..12_i16).prop_map(|(max, hunger, damage)| {
        Health::new(max).with_hunger(hunger).with_hazard_damage(damage)
    });
    let choices = (
        select(&[Reversal::Ignored, Reversal::Fatal, Reversal::Allowed][..]),
        select(&[Growth::AtOnce, Growth::NextMove][..]),
        select(&[HeadOn::AllDie, HeadOn::LongerWins][..]),
        select(&[Removal::EndOfTick, Removal::BeforeCollisions][..]),
        select(&[Ending::LastAlive, Ending::AllDead][..]),
    );
    let extras = (rarely(), rarely(), option::weighted(0.4, health), 0..6_u32);
    (field, feeding, choices, extras).prop_map(|(field, feeding, choices, extras)| {
        let (width, height, wraps, (walls, portals)) = field;
        let (kinds, food, food_avoids_heads, max_length, points_factors) = feeding;
        let (reversal, growth, head_on, removal, ending) = choices;
        let (plays_on_when_full, constrictor, health, shrink_every) = extras;
        let size = Size::new(width, height);
        let fits = |at: &Position| size.contains(*at);
        Spec {
            size,
            wraps,
            walls: walls.into_iter().flatten().filter(fits).collect(),
            portals: portals.into_iter().flatten().filter(|pair| pair.iter().all(fits)).collect(),
            reversal,
            growth,
            max_length,
            kinds: [FoodKind::default()].into_iter().chain(kinds).collect(),
            food,
            food_avoids_heads,
            head_on,
            removal,
            ending,
            full_field_wins: !plays_on_when_full,
            constrictor,
            health,
            shrink_every: health.and(NonZeroU32::new(shrink_every)),
            points_factors,
        }
    })
}

/// Winds snakes over the field, each taking the tightest way so that little is left out.
fn grown(spec: &Spec, mut setup: Setup, count: usize, seed: u64) -> Option<World> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut free: Vec<Position> = spec.size.positions().filter(|&at| spec.is_floor(at)).collect();
    free.shuffle(&mut rng);
    let share = (free.len() / count).clamp(1, spec.cap());
    for _ in 0..count {
        let mut body = vec![free.pop()?];
        for _ in 1..*[share, rng.random_range(1..=share)].choose(&mut rng)? {
            let ways = |from| {
                Direction::ALL
                    .map(|turn| spec.landing(from, turn))
                    .into_iter()
                    .filter(|at| free.contains(at))
            };
            let Some(next) = ways(*body.last()?).min_by_key(|&at| ways(at).count()) else { break };
            free.retain(|&at| at != next);
            body.push(next);
        }
        let mut snake = SnakeSetup::new(body.into_iter().rev());
        snake.stacked = (rng.random_range(0..6_usize).saturating_sub(3))
            .min(spec.cap() - snake.cells.len()) as u32;
        snake.health = spec.health.map(|health| rng.random_range(1..=health.max()));
        setup.snakes.push(snake);
    }
    let reachable = spec.reachable(setup.snakes.iter().map(|snake| snake.cells[0]));
    free.retain(|at| reachable.contains(at));
    for at in free.into_iter().take(rng.random_range(0..4)) {
        setup.food.push(FoodSetup::new(at, FoodId::new(rng.random_range(0..spec.kinds.len()))?));
    }
    let cells = Vec::from_iter(spec.size.positions());
    setup.hazards =
        (0..rng.random_range(0..12)).filter_map(|_| cells.choose(&mut rng).copied()).collect();
    setup.reseed(seed);
    setup.spawning = rng.random_ratio(9, 10);
    Some(setup.try_into().unwrap())
}

impl Case {
    /// A source of inputs: mostly hungry and careful moves, now and then any at all.
    pub(crate) fn player(&self) -> impl FnMut(&World) -> Input + use<> {
        let mut rng = ChaCha8Rng::seed_from_u64(!self.seed);
        let slips = [0, 3, 30][(self.seed % 3) as usize];
        move |world| {
            let mut input = Input::default();
            for snake in world.snakes() {
                let careful = Vec::from_iter(world.safe_moves(snake.id()));
                let eats = |turn: &&Direction| {
                    world
                        .rules()
                        .neighbor(snake.head(), **turn)
                        .is_some_and(|at| matches!(world.cell(at), Cell::Food(_)))
                };
                let turn = match careful.iter().find(eats).or(careful.choose(&mut rng)) {
                    Some(turn) if !rng.random_ratio(slips, 100) => Some(turn),
                    _ => Direction::ALL.get(rng.random_range(0..5)),
                };
                input = turn.map_or(input, |&turn| input.with_turn(snake.id(), turn));
            }
            let change = [SpeedChange::Faster, SpeedChange::Slower].get(rng.random_range(0..20));
            change.map_or(input, |&change| input.with_speed(change))
        }
    }
}
