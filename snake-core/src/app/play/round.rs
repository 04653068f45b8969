//! One game: who steers each snake, and what the next tick will be.

use core::time::Duration;

use super::pilots::Pilots;
use super::speed::Speed;
use super::turns::Turns;
use crate::app::choices::terms::Terms;
use crate::app::profile::records::players_score;
use crate::app::profile::request::Slot;
use crate::app::profile::saves::Hands;
use crate::app::view::board::Traces;
use crate::geometry::Direction;
use crate::input::{Input, SpeedChange};
use crate::replay::Recorder;
use crate::rules::Reversal;
use crate::world::{Snake, World};

pub(super) struct Round {
    pub(super) recorder: Recorder,
    pub(super) terms: Terms,
    /// `None` before the first move.
    pub(super) hands: Option<Hands>,
    /// Where an earlier state of this game is kept.
    pub(super) slot: Option<Slot>,
    pub(super) traces: Traces,
    pub(super) speed: Speed,
    pub(super) pilots: Pilots,
    turns: [Turns; 2],
}

impl Round {
    pub(super) fn new(recorder: Recorder, terms: Terms) -> Self {
        let world = recorder.world();
        Self {
            speed: Speed::of(world),
            pilots: Pilots::new(world, terms.players(world.rules()), terms.difficulty),
            recorder,
            terms,
            hands: None,
            slot: None,
            traces: Traces::default(),
            turns: Default::default(),
        }
    }

    pub(super) fn world(&self) -> &World {
        self.recorder.world()
    }

    pub(super) fn players(&self) -> usize {
        self.terms.players(self.world().rules())
    }

    pub(super) fn score(&self) -> u32 {
        players_score(self.world(), &self.terms)
    }

    /// Whether it can set a record.
    pub(super) fn is_ranked(&self) -> bool {
        self.hands.is_none_or(|hands| hands == Hands::People)
    }

    pub(super) fn tick_duration(&self) -> Duration {
        self.terms.difficulty.scale(self.speed.tick(self.world()))
    }

    /// Rivals do not play on among themselves.
    pub(super) fn is_over(&self) -> bool {
        let mut players = self.world().snakes().take(self.players());
        self.world().is_over()
            || self.recorder.is_full()
            || players.all(|snake| snake.death().is_some())
    }

    /// Queues a turn from the keys of `player`, and tells whether their snake could go that way.
    pub(super) fn steer(&mut self, player: usize, to: Direction) -> bool {
        let Some(snake) = self.steered_by(player) else { return false };
        let (seat, heading) = (snake.id().index(), snake.heading());
        let can_reverse = self.world().rules().reversal() != Reversal::Ignored;
        self.turns[seat].push(to, heading, can_reverse);
        can_reverse || to != heading.opposite()
    }

    /// Puts `to` in place of a fatal move, if it is safe.
    pub(super) fn rescue(&mut self, player: usize, to: Direction) {
        let saved = |snake: &Snake| {
            self.is_doomed(snake) && self.world().safe_moves(snake.id()).contains(to)
        };
        if let Some(seat) = self.steered_by(player).filter(saved).map(|snake| snake.id().index()) {
            self.turns[seat].clear();
        }
        self.steer(player, to);
    }

    /// Whether a player is about to die, and another turn would save them.
    pub(super) fn needs_rescue(&self) -> bool {
        (0..self.players())
            .filter_map(|player| self.steered_by(player))
            .any(|snake| self.is_doomed(&snake))
    }

    pub(super) fn forget_turns(&mut self) {
        self.turns.iter_mut().for_each(Turns::clear);
    }

    pub(super) fn change_speed(&mut self, change: SpeedChange) {
        self.speed.change(change, self.recorder.world());
    }

    pub(super) fn step(&mut self) {
        let world = self.recorder.world();
        let turns = world.snakes().zip(&mut self.turns);
        let typed: Input =
            turns.filter_map(|(snake, turns)| Some((snake.id(), turns.pop()?))).collect();
        let input = self.pilots.steer(world, typed);
        let now = match (self.pilots.autopilot_is_on(), self.players()) {
            (false, _) => Hands::People,
            (true, 1) => Hands::Bot,
            (true, _) => Hands::Mixed,
        };
        self.hands =
            Some(if self.hands.is_none_or(|before| before == now) { now } else { Hands::Mixed });
        self.recorder
            .step(self.speed.input(world).map_or(input, |change| input.with_speed(change)));
        self.traces.observe(self.recorder.world());
    }

    /// A lone player has the keys of both.
    fn steered_by(&self, player: usize) -> Option<Snake<'_>> {
        let seat = player.min(self.players() - 1);
        let by_hand = seat > 0 || !self.pilots.autopilot_is_on();
        self.world().snakes().nth(seat).filter(|snake| by_hand && snake.death().is_none())
    }

    fn is_doomed(&self, snake: &Snake) -> bool {
        let safe = self.world().safe_moves(snake.id());
        !safe.is_empty()
            && !safe.contains(self.turns[snake.id().index()].peek().unwrap_or(snake.heading()))
    }
}
