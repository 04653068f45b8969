use crate::twist::Game;
use crate::{BySnake, Direction, Input, Snake, SnakeId};

/// Enough for a U-turn and a turn out of it. More would steer on after the player has stopped.
pub(crate) const MOST_QUEUED: usize = 3;

/// The turns that players have asked for: for each snake, one for each of its next three moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnQueue(BySnake<[Option<Direction>; MOST_QUEUED]>);

impl TurnQueue {
    /// No turns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Queues a turn, unless the queue is full or it would do nothing, as the repeats of a held key
    /// would. Returns `false` for one that is refused because it turns the snake back.
    pub fn push(&mut self, snake: Snake<'_>, turn: Direction) -> bool {
        let is_allowed = turn != self.last_heading(snake).opposite();
        if is_allowed {
            self.push_even_if_back(snake, turn);
        }
        is_allowed
    }

    /// As [`push`](Self::push), for a game in which a player may turn back.
    pub fn push_even_if_back(&mut self, snake: Snake<'_>, turn: Direction) {
        if turn != self.last_heading(snake)
            && let Some(slot) = self.0[snake.id()].iter_mut().find(|slot| slot.is_none())
        {
            *slot = Some(turn);
        }
    }

    /// The next turn of each snake. It stays queued until [`follow`](Self::follow).
    pub fn input(&self) -> Input {
        self.0.iter().filter_map(|(snake, turns)| Some((snake, turns[0]?))).collect()
    }

    /// Call it after each step. A snake that moved has used a turn up, and one that was held keeps
    /// it. A dead snake loses all of its turns, and so does one whose turns a twist has dropped.
    pub fn follow<R>(&mut self, game: &Game<R>) {
        for (snake, turns) in self.0.iter_mut() {
            if game.drops_turns(snake) || !game.world().is_alive(snake) {
                *turns = Default::default();
            } else if !game.last_input().is_held(snake) {
                turns[0] = None;
                turns.rotate_left(1);
            }
        }
    }

    /// Forgets the turns of one snake.
    pub fn clear(&mut self, snake: SnakeId) {
        self.0[snake] = Default::default();
    }

    fn last_heading(&self, snake: Snake<'_>) -> Direction {
        self.0[snake.id()].into_iter().flatten().last().unwrap_or(snake.heading())
    }
}
