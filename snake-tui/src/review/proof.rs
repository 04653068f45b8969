//! What a move leads to against every answer of the rivals, with no new food or hazards.
//!
//! Unlike `hunter`, this search leaves nothing out, so what it finds is certain.

use snake_core::bot::Budget;
use snake_core::{Direction, Directions, Input, Setup, SnakeId, World};

/// What each search may spend: about a million ticks on a tournament field.
const EFFORT: Budget = Budget::new(4_000_000);
/// Past the depth at which every answer can be tried, a dead end can still be proved fatal.
const PROBES: [usize; 3] = [16, 40, 120];

/// What is certain about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Prospect {
    /// The snake can live through this many turns, whatever its rivals do.
    pub(super) survives: usize,
    /// Its rivals can make it die within this many turns, whatever it does.
    pub(super) dies_within: Option<usize>,
}

pub(super) fn prospect(world: &World, snake: SnakeId, direction: Direction) -> Prospect {
    let world = unchanging(world);
    let lasts = |turns, budget: &mut Budget| {
        let price = 4 + world.rules().size().cell_count() / 128;
        Search { snake, budget, price }.lasts_after(
            &world,
            direction,
            &mut vec![world.clone(); turns],
        )
    };
    let (mut budget, mut survives) = (EFFORT, 0);
    while survives < PROBES[PROBES.len() - 1] {
        match lasts(survives + 1, &mut budget) {
            Some(true) => survives += 1,
            Some(false) => return Prospect { survives, dies_within: Some(survives + 1) },
            None => break,
        }
    }
    let is_fatal =
        |&turns: &usize| turns > survives && lasts(turns, &mut { EFFORT }) == Some(false);
    Prospect { survives, dies_within: PROBES.into_iter().find(is_fatal) }
}

/// The same world without anything that appears at random.
fn unchanging(world: &World) -> World {
    let mut setup: Setup = world.to_setup();
    setup.spawning = false;
    setup.rules =
        world.rules().to_builder().shrink_every(None).build().expect("fewer rules are valid too");
    World::try_from(setup).expect("it is the setup of a world")
}

/// Its methods tell whether the snake lives through as many turns as they are given trial worlds,
/// or return `None` once the budget is spent.
struct Search<'a> {
    snake: SnakeId,
    budget: &'a mut Budget,
    price: u32,
}

impl Search<'_> {
    fn lasts(&mut self, world: &World, trials: &mut [World]) -> Option<bool> {
        let is_alive = world.snake(self.snake).is_alive();
        if !is_alive || world.is_over() || trials.is_empty() {
            return Some(is_alive);
        }
        for direction in world.safe_moves(self.snake).iter() {
            if self.lasts_after(world, direction, trials)? {
                return Some(true);
            }
        }
        Some(false)
    }

    fn lasts_after(
        &mut self,
        world: &World,
        direction: Direction,
        trials: &mut [World],
    ) -> Option<bool> {
        let snake = self.snake;
        let rivals = world.living().filter(|&rival| rival != snake);
        self.lasts_against(world, Input::default().with_turn(snake, direction), rivals, trials)
    }

    /// Tries every move of the `rivals` that `input` has none for yet.
    fn lasts_against(
        &mut self,
        world: &World,
        input: Input,
        mut rivals: impl Iterator<Item = SnakeId> + Clone,
        trials: &mut [World],
    ) -> Option<bool> {
        let Some(rival) = rivals.next() else {
            let (trial, deeper) =
                trials.split_first_mut().filter(|_| self.budget.spend(self.price))?;
            trial.clone_from(world);
            trial.step(input);
            return self.lasts(trial, deeper);
        };
        let safe = world.safe_moves(rival);
        for direction in
            if safe.is_empty() { Directions::from_iter(Direction::ALL) } else { safe }.iter()
        {
            if !self.lasts_against(
                world,
                input.with_turn(rival, direction),
                rivals.clone(),
                trials,
            )? {
                return Some(false);
            }
        }
        Some(true)
    }
}
