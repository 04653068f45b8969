//! The snakes that the computer steers.

use alloc::boxed::Box;

use crate::app::choices::difficulty::Difficulty;
use crate::bot::{BotKind, Budget, Crew, Hunter};
use crate::input::Input;
use crate::snake_id::SnakeId;
use crate::twist::Game;
use crate::world::World;

/// What a rival may search on a tick at normal difficulty: enough to be careful, not to be cunning.
const MODEST_POSITIONS: u32 = 6_000;

pub(super) struct Pilots {
    crew: Crew,
    /// The budget while only rivals spend it.
    rivals_budget: Budget,
    /// The bot that the autopilot is, on or off.
    autopilot: BotKind,
    seed: u64,
}

impl Pilots {
    /// Puts a rival on every snake of the `seats` after those of the `players`.
    pub(super) fn new(world: &World, players: usize, seats: usize, difficulty: Difficulty) -> Self {
        let rivals = seats.saturating_sub(players) as u32;
        let rivals_budget = match difficulty {
            Difficulty::Normal => Budget::new(MODEST_POSITIONS * rivals),
            Difficulty::Easy | Difficulty::Hard => Budget::default(),
        };
        let mut crew = Crew::new().with_budget(rivals_budget);
        for rival in world.snakes().take(seats).skip(players) {
            let bot = match difficulty {
                Difficulty::Easy => BotKind::Greedy.build(world.seed()),
                Difficulty::Normal => Box::new(Hunter::modest(world.seed())),
                Difficulty::Hard => BotKind::Hunter.build(world.seed()),
            };
            crew.seat(rival.id(), bot);
        }
        Self { crew, rivals_budget, autopilot: BotKind::Solver, seed: world.seed() }
    }

    /// The bot that steers the first snake, if one does.
    pub(super) fn autopilot(&self) -> Option<BotKind> {
        self.autopilot_is_on().then_some(self.autopilot)
    }

    pub(super) fn autopilot_is_on(&self) -> bool {
        self.crew.is_seated(SnakeId::FIRST)
    }

    pub(super) fn engage(&mut self, autopilot: BotKind) {
        self.autopilot = autopilot;
        self.crew.seat(SnakeId::FIRST, autopilot.build(self.seed));
        self.crew.set_budget(Budget::default());
    }

    pub(super) fn toggle_autopilot(&mut self) {
        if self.autopilot_is_on() {
            self.crew.unseat(SnakeId::FIRST);
            self.crew.set_budget(self.rivals_budget);
        } else {
            self.engage(self.autopilot);
        }
    }

    pub(super) fn steer(&mut self, game: &Game, input: Input) -> Input {
        self.crew.steer_game(game, input)
    }
}
