//! One game: who steers each snake, and what the next tick will be.

use core::time::Duration;

use super::pilots::Pilots;
use super::speed::Speed;
use super::turns::Turns;
use crate::app::choices::flow::Flow;
use crate::app::choices::terms::Terms;
use crate::app::profile::records::players_score;
use crate::app::profile::request::Slot;
use crate::app::profile::saves::Hands;
use crate::app::view::board::Traces;
use crate::app::view::stats::time_played;
use crate::geometry::Direction;
use crate::input::{Input, SpeedChange};
use crate::replay::{Playback, Replay};
use crate::rules::Reversal;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::twist::{Game, Ranking};
use crate::world::{Snake, World};
use crate::{Cause, Event};

/// The time that a player needs to see a wall coming.
const REACTION: Duration = Duration::from_millis(250);

pub(super) struct Round {
    pub(super) game: Game,
    pub(super) terms: Terms,
    /// `None` before the first move.
    pub(super) hands: Option<Hands>,
    /// Where an earlier state of this game is kept.
    pub(super) slot: Option<Slot>,
    pub(super) traces: Traces,
    pub(super) speed: Speed,
    pub(super) pilots: Pilots,
    /// The record that is being raced, on the same tick.
    pub(super) ghost: Option<Playback>,
    /// Kept up only where records go by time.
    pub(super) time: Duration,
    pub(super) has_tried_to_reverse: bool,
    turns: [Turns; 2],
}

impl Round {
    pub(super) fn new(game: Game, terms: Terms, ghost: Option<Replay>) -> Self {
        let (world, mut ghost) = (game.world(), ghost.map(Playback::new));
        ghost.iter_mut().for_each(|ghost| ghost.seek(world.tick()));
        let is_timed = terms.ranking == Ranking::Time;
        Self {
            speed: Speed::of(world),
            pilots: Pilots::new(
                world,
                terms.players(world.rules()),
                terms.seats(world),
                terms.difficulty,
            ),
            time: if is_timed {
                time_played(&game.replay(), terms.difficulty)
            } else {
                Duration::ZERO
            },
            ghost,
            game,
            terms,
            hands: None,
            slot: None,
            traces: Traces::default(),
            has_tried_to_reverse: false,
            turns: Default::default(),
        }
    }

    pub(super) fn world(&self) -> &World {
        self.game.world()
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
            || self.game.is_recording_full()
            || players.all(|snake| snake.death().is_some())
    }

    /// Queues a turn from the keys of `player`, unless it would turn their snake round and may not.
    pub(super) fn steer(&mut self, player: usize, to: Direction) -> bool {
        let Some(snake) = self.steered_by(player) else { return true };
        let (seat, heading) = (snake.id().index(), snake.heading());
        let can_reverse = self.can_reverse(&snake);
        self.turns[seat].push(to, heading, can_reverse)
    }

    /// As [`Self::steer`], in place of any turns that are queued.
    pub(super) fn steer_first(&mut self, player: usize, to: Direction) -> bool {
        self.forget_turns_of(player);
        self.steer(player, to)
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

    /// The first snake that [would crash](Self::would_crash).
    pub(super) fn doomed(&self) -> Option<SnakeId> {
        (0..self.players()).find(|&player| self.would_crash(player)).and_then(SnakeId::new)
    }

    /// Whether the player's next move is fatal where another is not. The first move of a game also
    /// is if it leaves them no time to see the next wall.
    pub(super) fn would_crash(&self, player: usize) -> bool {
        let Some(snake) = self.steered_by(player) else { return false };
        let next = self.turns[snake.id().index()].peek().unwrap_or(snake.heading());
        let has_runway = |to| self.has_runway(snake.id(), to);
        self.is_doomed(&snake)
            || self.world().tick() == 0
                && !has_runway(next)
                && self.ways_out(&snake).any(has_runway)
    }

    /// The cap on length, if a player's snake has reached it.
    pub(super) fn full_length(&self) -> Option<u32> {
        let mut players = self.world().snakes().take(self.players());
        self.world()
            .rules()
            .max_length()
            .filter(|&most| players.any(|snake| snake.length() >= most))
    }

    pub(super) fn forget_turns_of(&mut self, player: usize) {
        self.turns[player.min(self.players() - 1)].clear();
    }

    pub(super) fn forget_turns(&mut self) {
        self.turns.iter_mut().for_each(Turns::clear);
    }

    pub(super) fn change_speed(&mut self, change: SpeedChange) {
        self.speed.change(change, self.game.world());
    }

    pub(super) fn step(&mut self) {
        let world = self.game.world();
        let input = self.pilots.steer(&self.game, self.typed());
        let input = self.speed.input(world).map_or(input, |change| input.with_speed(change));
        self.time += self.terms.difficulty.scale(world.tick_duration());
        let now = match (self.pilots.autopilot_is_on(), self.players()) {
            (false, _) => Hands::People,
            (true, 1) => Hands::Bot,
            (true, _) => Hands::Mixed,
        };
        self.hands =
            Some(if self.hands.is_none_or(|before| before == now) { now } else { Hands::Mixed });
        self.game.step(input);
        for (snake, turns) in SnakeSet::first(2).zip(&mut self.turns) {
            if self.game.drops_turns(snake) {
                turns.clear();
            } else if !self.game.last_input().is_held(snake) {
                // A snake that stood still keeps its turn for when it moves.
                turns.pop();
            }
        }
        self.traces.observe(self.game.world());
        self.ghost.as_mut().map(Playback::step);
    }

    /// The turns that the players have queued for the next tick.
    fn typed(&self) -> Input {
        SnakeSet::first(2)
            .zip(&self.turns)
            .filter_map(|(snake, turns)| Some((snake, turns.peek()?)))
            .collect()
    }

    /// A lone player has the keys of both.
    fn steered_by(&self, player: usize) -> Option<Snake<'_>> {
        let seat = player.min(self.players() - 1);
        let by_hand = seat > 0 || !self.pilots.autopilot_is_on();
        self.world().snakes().nth(seat).filter(|snake| by_hand && snake.death().is_none())
    }

    fn can_reverse(&self, snake: &Snake) -> bool {
        // Before its first move, a snake on one cell has no neck to bite.
        let is_harmless = self.world().tick() == 0 && snake.cells().len() == 1;
        self.world().rules().reversal() != Reversal::Ignored
            && (is_harmless || Flow::of(self.terms.mode()).is_original)
    }

    /// The safe moves that a key can ask for.
    fn ways_out(&self, snake: &Snake) -> impl Iterator<Item = Direction> + use<> {
        let barred = (!self.can_reverse(snake)).then(|| snake.heading().opposite());
        let safe = self.world().safe_moves(snake.id());
        Direction::ALL.into_iter().filter(move |&to| safe.contains(to) && Some(to) != barred)
    }

    /// Whether `snake` can go straight on towards `to` for as long as its player needs to react.
    fn has_runway(&self, snake: SnakeId, to: Direction) -> bool {
        let (mut trial, input) = (self.game.trial(), Input::from_iter([(snake, to)]));
        let moves = 1 + REACTION.as_millis() / self.tick_duration().as_millis().max(1);
        (0..moves).all(|_| {
            trial.step(input);
            // What rivals will do is not known, so only walls count.
            !trial.world().events().any(|event| {
                matches!(event, Event::Died { snake: dead, death } if dead == snake && death.cause() == Cause::Wall)
            })
        })
    }

    fn is_doomed(&self, snake: &Snake) -> bool {
        let safe = self.world().safe_moves(snake.id());
        self.ways_out(snake).next().is_some()
            && !safe.contains(self.turns[snake.id().index()].peek().unwrap_or(snake.heading()))
            // A twist may hold the snake back.
            && (!self.game.has_twists() || self.game.trial().step(self.typed()).died(snake.id()))
    }
}
