//! The snakes that the computer steers.

use crate::app::recipe::difficulty::Difficulty;
use crate::app::recipe::seats::{Seat, Seats};
use crate::bot::{BotKind, Budget, Crew, NamedBot, seed_for_bots};
use crate::twist::Game;
use crate::{Input, SnakeId};

pub(super) struct Pilots {
    crew: Crew,
    /// The budget while only rivals spend it.
    rivals_budget: Budget,
    /// The bot that the autopilot is, on or off.
    autopilot: NamedBot,
    /// The snake of a person who plays alone. Only they have an autopilot.
    own: Option<SnakeId>,
    seed: u64,
}

impl Pilots {
    pub(super) fn new(seats: &Seats, difficulty: Difficulty, game_seed: u64) -> Self {
        let (seed, rivals) =
            (seed_for_bots(game_seed), seats.iter().filter(|it| it.1 == Seat::Bot));
        let rivals_budget = difficulty.budget(rivals.clone().count());
        let mut crew = Crew::new().with_budget(rivals_budget);
        for (rival, _) in rivals {
            crew.seat(rival, difficulty.rival().build(seed));
        }
        Self {
            crew,
            rivals_budget,
            autopilot: BotKind::Solver.into(),
            own: seats.lone_person(),
            seed,
        }
    }

    /// The bot that steers for the person, if one does.
    pub(super) fn autopilot(&self) -> Option<&NamedBot> {
        self.own.filter(|&own| self.crew.is_seated(own)).map(|_| &self.autopilot)
    }

    pub(super) fn set_autopilot(&mut self, autopilot: Option<NamedBot>) {
        let Some(own) = self.own else { return };
        match &autopilot {
            Some(bot) => self.crew.seat(own, bot.build(self.seed)),
            None => self.crew.unseat(own),
        }
        self.crew.set_budget(if autopilot.is_some() {
            Budget::default()
        } else {
            self.rivals_budget
        });
        if let Some(bot) = autopilot {
            self.autopilot = bot;
        }
    }

    pub(super) fn toggle_autopilot(&mut self) {
        self.set_autopilot(self.autopilot().is_none().then(|| self.autopilot.clone()));
    }

    pub(super) fn steer(&mut self, game: &Game, input: Input) -> Input {
        self.crew.steer_game(game, input)
    }
}
