use alloc::{boxed::Box, vec::Vec};
use core::{any::Any, fmt};

use super::{
    budget::Budget,
    contract::Bot,
    kind::is_built_in,
    lookahead::{Lookahead, reserve},
    patience::Risk,
    random::Random,
};
use crate::snake_id::SnakeSet;
use crate::twist::Game;
use crate::{BySnake, Direction, Input, SnakeId, World};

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
    seats: BySnake<Option<Box<dyn Bot>>>,
    /// The snakes whose bots are not ours.
    guests: SnakeSet,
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
        self.unseat(snake);
        if !is_built_in(&*bot) {
            self.guests.insert(snake);
        }
        self.seats[snake] = Some(bot);
    }

    /// Takes the bot off `snake`, if it has one.
    pub fn unseat(&mut self, snake: SnakeId) {
        self.seats[snake] = None;
        self.guests = self.guests.without(SnakeSet::only(snake));
    }

    /// Whether a bot steers `snake`.
    pub fn is_seated(&self, snake: SnakeId) -> bool {
        self.seats[snake].is_some()
    }

    /// Sets in `input` the turn of every living snake that has a bot, in place of any that it had.
    /// Each bot gets an equal share of the budget.
    #[must_use = "the turns are in the input that is returned"]
    pub fn steer(&mut self, world: &World, input: Input) -> Input {
        self.steer_some(world, world.alive(), input)
    }

    /// As [`steer`](Self::steer), in a game with twists. A bot sees only the world, so up to half of
    /// its share goes to trying its move against the twists, and one that they make fatal is replaced
    /// by a [legal](Game::legal_moves) one. Our bots also make for a twist's [`target`](Game::target),
    /// and one that is alone and has long found no safe meal goes unchecked, so that its game ends.
    #[must_use = "the turns are in the input that is returned"]
    pub fn steer_game<R>(&mut self, game: &Game<R>, input: Input) -> Input {
        self.steer_some_in_game(game, game.world().alive(), input)
    }

    /// The turn that [`steer_game`](Self::steer_game) would give one snake, if it lives and has a bot.
    /// So a game can let one bot think on each frame.
    pub fn turn_of<R>(&mut self, game: &Game<R>, snake: SnakeId) -> Option<Direction> {
        self.steer_some_in_game(game, SnakeSet::only(snake), Input::default()).turn_of(snake)
    }

    fn steer_some(&mut self, world: &World, snakes: SnakeSet, input: Input) -> Input {
        self.ask(world, snakes, input, |bot, _, shown, snake, mut share| {
            bot.choose(shown, snake, &mut share)
        })
    }

    fn steer_some_in_game<R>(&mut self, game: &Game<R>, snakes: SnakeSet, input: Input) -> Input {
        let world = game.world();
        if !game.has_twists() {
            return self.steer_some(world, snakes, input);
        }
        // Our bots would take a snake that a twist has added beside the first for a rival, and shy away.
        let has_company = world.snake_count() > world.rules().snake_count();
        self.ask(world, snakes, input, |bot, lookahead, shown, snake, share| {
            let kept = reserve(game, share);
            let mut budget = Budget::new(share.positions() - kept);
            let seeks_points = is_built_in(bot) && !(bot as &dyn Any).is::<Random>();
            let risk = if seeks_points { lookahead.risk(game, snake) } else { Risk::None };
            let by_twists = seeks_points.then(|| lookahead.way_by_twists(game, snake, &mut budget));
            let leads = has_company && snake == SnakeId::FIRST && is_built_in(bot);
            let own_way = by_twists.flatten().or_else(|| {
                leads.then(|| lookahead.way_to_points(game, snake, risk, &mut budget))?
            });
            let turn = own_way.unwrap_or_else(|| bot.choose(shown, snake, &mut budget));
            if risk >= Risk::Death {
                return turn;
            }
            lookahead.vetted(game, snake, turn, &mut Budget::new(kept))
        })
    }

    /// Sets the turn that `choose` gives for each of `snakes` that a bot plays, from what it may see and spend.
    fn ask(
        &mut self,
        world: &World,
        snakes: SnakeSet,
        mut input: Input,
        mut choose: impl FnMut(&mut dyn Bot, &mut Lookahead, &World, SnakeId, Budget) -> Direction,
    ) -> Input {
        let playing = world.living().filter(|&snake| self.is_seated(snake)).count() as u32;
        if world.is_over() || playing == 0 {
            return input;
        }
        let share = Budget::new(self.budget.positions() / playing);
        // Ours never look, and on a large field a copy costs far more than the solver's move.
        let snakes = snakes.filter(|&snake| world.is_alive(snake));
        let shown = if snakes.clone().any(|snake| self.guests.contains(snake)) {
            let shown = self.shown.get_or_insert_with(|| Box::new(world.clone()));
            World::clone_from(shown, world);
            shown.hide_random_numbers();
            shown
        } else {
            world
        };
        for snake in snakes {
            if let Some(bot) = &mut self.seats[snake] {
                let turn = choose(&mut **bot, &mut self.lookahead, shown, snake, share);
                input = input.with_turn(snake, turn);
            }
        }
        input
    }
}

impl fmt::Debug for Crew {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seats = SnakeId::all().filter(|&snake| self.is_seated(snake));
        f.debug_struct("Crew")
            .field("seats", &Vec::from_iter(seats))
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
