//! Random rules and positions, made to reach crowded boards and not just early deaths.

use std::num::NonZeroU32;

use snake_core::rules::{Ending, HeadOn, Reversal};
use snake_core::rules::{Growth, Removal};
use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::{Direction, FoodId, FoodKind, Health, Position, Setup, Size, World};

use super::choices::Choices;
use super::player::Player;
use super::spec::{Food, Spec};

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) spec: Spec,
    pub(crate) world: World,
    rest: Choices,
}

impl Case {
    /// `None` if the bytes ask for rules that no game can follow.
    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        let mut choices = Choices::new(bytes);
        let spec = any_spec(&mut choices);
        let count = match choices.below(7) {
            0..3 => 1,
            3..6 => choices.within(2, 3),
            _ => choices.within(4, 8),
        };
        let (builder, seed) = (spec.builder().snakes(count), choices.within(0, 255));
        let with_length = builder.clone().start_length(choices.within(1, 4));
        let world = match choices.below(4) {
            0 => World::new(with_length.build().ok()?, seed),
            1 if count > 1 => World::new(with_length.battlesnake_starts().build().ok()?, seed),
            _ => {
                let mut setup = Setup::new(builder.build().ok()?);
                setup.reseed(seed);
                grown(&spec, setup, count, &mut choices)?
            }
        };
        Some(Self { spec, world, rest: choices })
    }

    pub(crate) fn player(&self) -> Player {
        Player::new(self.rest.clone())
    }
}

fn any_spec(choices: &mut Choices) -> Spec {
    let size = match choices.percent(3) {
        // A search for the way round a new wall gives up only on a field of this size.
        true => Size::new(11, 9),
        false => Size::new(choices.within(2, 8), choices.within(2, 6)),
    };
    if let Some(plain) = [Spec::classic, Spec::battlesnake].get(choices.below(24)) {
        return plain(size);
    }
    let cells = Vec::from_iter(size.positions());
    let cell = |choices: &mut Choices| choices.pick(&cells);
    let kind = |choices: &mut Choices| {
        let kind = FoodKind::default().with_odds(choices.within(0, 2));
        kind.with_growth(choices.within(0, 3)).with_points(choices.within(0, 8))
    };
    let health = choices.maybe(40, |choices| {
        let health = Health::new(choices.within(1, 29)).with_hunger(choices.within(0, 2));
        health.with_hazard_damage(choices.within(-6, 11))
    });
    let pairs = |choices: &mut Choices| {
        choices.up_to(1 + cells.len() / 12, |choices| [cell(choices), cell(choices)])
    };
    Spec {
        size,
        wraps: choices.percent(50),
        walls: choices
            .maybe(40, |choices| choices.up_to(cells.len() / 3, cell))
            .unwrap_or_default(),
        portals: choices.maybe(40, pairs).unwrap_or_default(),
        reversal: choices.pick(&[Reversal::Ignored, Reversal::Fatal, Reversal::Allowed]),
        growth: choices.pick(&[Growth::AtOnce, Growth::NextMove]),
        max_length: choices.maybe(15, |choices| choices.within(4, 11)),
        kinds: [FoodKind::default()].into_iter().chain(choices.up_to(2, kind)).collect(),
        food: any_supply(choices),
        food_avoids_heads: choices.percent(15),
        head_on: choices.pick(&[HeadOn::AllDie, HeadOn::LongerWins]),
        removal: choices.pick(&[Removal::EndOfTick, Removal::BeforeCollisions]),
        ending: choices.pick(&[Ending::LastAlive, Ending::AllDead]),
        full_field_wins: !choices.percent(15),
        constrictor: choices.percent(15),
        health,
        shrink_every: health.and(NonZeroU32::new(choices.within(0, 5))),
        snail_trails: health.is_some() && choices.percent(25),
        points_factors: (0..choices.within(1, 3)).map(|_: u8| choices.within(0, 3)).collect(),
    }
}

fn any_supply(choices: &mut Choices) -> Food {
    if choices.percent(50) {
        let min = choices.within(1, 2);
        Food::Batches { min, max: min + choices.within::<u16>(0, 2) }
    } else {
        Food::Steady { minimum: choices.within(0, 4), percent: choices.pick(&[0, 0, 0, 30, 100]) }
    }
}

/// Winds snakes over the field, each taking the tightest way so that little is left out.
fn grown(spec: &Spec, mut setup: Setup, count: usize, choices: &mut Choices) -> Option<World> {
    let is_floor = |at| spec.is_floor(at, &spec.walls);
    let mut free = Vec::from_iter(spec.size.positions().filter(|&at| is_floor(at)));
    let share = (free.len() / count).clamp(1, spec.cap());
    let take = |free: &mut Vec<Position>, choices: &mut Choices| {
        (!free.is_empty()).then(|| free.swap_remove(choices.below(free.len())))
    };
    for _ in 0..count {
        let mut body = vec![take(&mut free, choices)?];
        for _ in 1..if choices.percent(50) { share } else { 1 + choices.below(share) } {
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
        snake.stacked =
            choices.below(6).saturating_sub(3).min(spec.cap() - snake.cells.len()) as u32;
        snake.health = spec.health.map(|health| choices.within(1, health.max().into()));
        setup.snakes.push(snake);
    }
    let reachable = spec.reachable(setup.snakes.iter().map(|snake| snake.cells[0]), &spec.walls);
    free.retain(|at| reachable.contains(at));
    for _ in 0..choices.below(4) {
        let kind = FoodId::new(choices.below(spec.kinds.len()))?;
        setup.food.extend(take(&mut free, choices).map(|at| FoodSetup::new(at, kind)));
    }
    let cells = Vec::from_iter(spec.size.positions());
    if choices.percent(70) {
        setup.hazards = choices.up_to(11, |choices| choices.pick(&cells));
    }
    setup.spawning = !choices.percent(10);
    Some(setup.try_into().unwrap())
}
