use alloc::{boxed::Box, collections::BTreeMap};
use core::fmt;

use super::{
    budget::Budget,
    contract::Bot,
    kind::is_built_in,
    lookahead::{Lookahead, reserve},
};
use crate::twist::Game;
use crate::{Direction, Input, SnakeId, World};

/// The bots of one game, each on its snake, and the budget that they share on every tick.
///
/// No bot can learn the game's random numbers: yours are shown a [`World::trial`].
///
/// ```
/// use snake_core::bot::{BotKind, Crew};
/// use snake_core::{Direction, Input, Rules, SnakeId, World};
///
/// let world = World::new(Rules::duel(), 0);
/// let mut crew = Crew::new();
/// crew.seat(SnakeId::SECOND, BotKind::Hunter.build(0));
///
/// let input = crew.steer(&world, Input::turn(Direction::Up));
/// assert_eq!(input.turn_of(SnakeId::FIRST), Some(Direction::Up));
/// assert!(input.turn_of(SnakeId::SECOND).is_some());
/// ```
#[derive(Clone, Default)]
pub struct Crew {
    seats: BTreeMap<SnakeId, Box<dyn Bot>>,
    budget: Budget,
    /// The copy of the world that bots other than ours are shown.
    shown: Option<Box<World>>,
    lookahead: Lookahead,
}

impl Crew {
    /// No bots yet, and the default budget.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the budget of one tick.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Changes the budget of one tick.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// The budget of one tick.
    pub fn budget(&self) -> Budget {
        self.budget
    }

    /// Puts `bot` on `snake`, in place of any bot that was there.
    pub fn seat(&mut self, snake: SnakeId, bot: Box<dyn Bot>) {
        self.seats.insert(snake, bot);
    }

    /// Takes the bot off `snake`, if it has one.
    pub fn unseat(&mut self, snake: SnakeId) {
        self.seats.remove(&snake);
    }

    /// Whether a bot steers `snake`.
    pub fn is_seated(&self, snake: SnakeId) -> bool {
        self.seats.contains_key(&snake)
    }

    /// Sets in `input` the turn of every living snake that has a bot, in place of any that it had.
    /// Each bot gets an equal share of the budget.
    #[must_use = "the turns are in the input that is returned"]
    pub fn steer(&mut self, world: &World, input: Input) -> Input {
        self.ask(world, input, |bot, _, shown, snake, mut share| {
            bot.choose(shown, snake, &mut share)
        })
    }

    /// As [`steer`](Self::steer), in a game with twists. A bot sees only the world, so up to half of
    /// its share goes to trying its move against the twists, and one that they make fatal is replaced.
    #[must_use = "the turns are in the input that is returned"]
    pub fn steer_game<R>(&mut self, game: &Game<R>, input: Input) -> Input {
        let world = game.world();
        if !game.has_twists() {
            return self.steer(world, input);
        }
        // Our bots would take a snake that a twist has added beside the first for a rival, and shy away.
        let has_company = world.snake_count() > world.rules().snake_count();
        self.ask(world, input, |bot, lookahead, shown, snake, share| {
            let kept = reserve(game, share);
            let mut budget = Budget::new(share.positions() - kept);
            let leads = has_company && snake == SnakeId::FIRST && is_built_in(bot);
            let own_way =
                leads.then(|| lookahead.way_to_points(game, snake, &mut budget)).flatten();
            let turn = own_way.unwrap_or_else(|| bot.choose(shown, snake, &mut budget));
            lookahead.vetted(game, snake, turn, &mut Budget::new(kept))
        })
    }

    /// Sets the turn that `choose` gives for each bot that plays, from what it may see and spend.
    fn ask(
        &mut self,
        world: &World,
        mut input: Input,
        mut choose: impl FnMut(&mut dyn Bot, &mut Lookahead, &World, SnakeId, Budget) -> Direction,
    ) -> Input {
        let playing = world.living().filter(|&snake| self.is_seated(snake)).count() as u32;
        if world.is_over() || playing == 0 {
            return input;
        }
        let share = Budget::new(self.budget.positions() / playing);
        // Ours never look, and on a large field a copy costs far more than the solver's move.
        let needs_copy = |snake| self.seats.get(&snake).is_some_and(|bot| !is_built_in(&**bot));
        let shown = if world.living().any(needs_copy) {
            let shown = self.shown.get_or_insert_with(|| Box::new(world.clone()));
            World::clone_from(shown, world);
            shown.hide_random_numbers();
            shown
        } else {
            world
        };
        for snake in world.living() {
            if let Some(bot) = self.seats.get_mut(&snake) {
                let turn = choose(&mut **bot, &mut self.lookahead, shown, snake, share);
                input = input.with_turn(snake, turn);
            }
        }
        input
    }
}

impl fmt::Debug for Crew {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Crew")
            .field("seats", &self.seats.keys())
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
