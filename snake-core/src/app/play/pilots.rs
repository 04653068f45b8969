//! The snakes that the computer steers.

use crate::app::recipe::difficulty::Difficulty;
use crate::app::recipe::seats::{Seat, Seats};
use crate::bot::{BotKind, Budget, Crew, NamedBot, seed_for_bots};
use crate::twist::Game;
use crate::{BySnake, Direction, Input, SnakeId};

pub(super) struct Pilots {
    crew: Crew,
    /// The next move of each bot that has thought already.
    turns: BySnake<Option<Direction>>,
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
        let rivals = seats.iter().filter(|it| it.1 == Seat::Bot);
        let mut pilots = Self {
            crew: Crew::new(),
            turns: BySnake::default(),
            rivals_budget: difficulty.budget(rivals.clone().count()),
            autopilot: BotKind::Solver.into(),
            own: seats.lone_person(),
            seed: seed_for_bots(game_seed),
        };
        rivals.for_each(|(rival, _)| pilots.seat(rival, Some(&difficulty.rival())));
        pilots
    }

    /// The bot that steers for the person, if one does.
    pub(super) fn autopilot(&self) -> Option<&NamedBot> {
        self.own.filter(|&own| self.crew.is_seated(own)).map(|_| &self.autopilot)
    }

    pub(super) fn set_autopilot(&mut self, autopilot: Option<NamedBot>) {
        let Some(own) = self.own else { return };
        self.seat(own, autopilot.as_ref());
        if let Some(bot) = autopilot {
            self.autopilot = bot;
        }
    }

    /// That changes every bot's budget. They think first, so that no move depends on the frames.
    pub(super) fn toggle_autopilot(&mut self, game: &Game) {
        while self.let_one_think(game) {}
        self.set_autopilot(self.autopilot().is_none().then(|| self.autopilot.clone()));
    }

    /// Lets the next bot choose its move ahead of the tick, and tells whether there was one.
    pub(super) fn let_one_think(&mut self, game: &Game) -> bool {
        let budget =
            if self.autopilot().is_some() { Budget::default() } else { self.rivals_budget };
        self.crew.set_budget(budget);
        for snake in game.world().living() {
            if self.turns[snake].is_none()
                && let Some(turn) = self.crew.turn_of(game, snake)
            {
                self.turns[snake] = Some(turn);
                return true;
            }
        }
        false
    }

    /// Adds the bots' moves for this tick.
    pub(super) fn steer(&mut self, game: &Game, input: Input) -> Input {
        while self.let_one_think(game) {}
        let turns = self.turns.iter_mut().filter_map(|(snake, turn)| Some((snake, turn.take()?)));
        turns.fold(input, |input, (snake, turn)| input.with_turn(snake, turn))
    }

    fn seat(&mut self, snake: SnakeId, bot: Option<&NamedBot>) {
        self.turns[snake] = None;
        match bot {
            Some(bot) => self.crew.seat(snake, bot.build(self.seed)),
            None => self.crew.unseat(snake),
        }
    }
}
