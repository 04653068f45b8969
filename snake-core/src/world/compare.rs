//! Equality and hashes. They follow the game, never the bytes that happen to hold it.

use super::{Snake, World};
use crate::digest::Digest;

impl World {
    /// A fingerprint of all that decides the game from here on, the same on every platform and
    /// in every release. Equal worlds have equal checksums.
    pub fn checksum(&self) -> u64 {
        let mut digest = Digest::new();
        digest.add(self.rules.checksum());
        digest.add(self.state.tick);
        digest.add(self.random.seed());
        digest.add(self.random.words_drawn());
        digest.add(self.state.speed_level);
        digest.add(self.state.spawning);
        for snake in self.snakes() {
            add_snake(&mut digest, snake);
            digest.add(snake.score());
            let death = snake.death();
            digest.add(death.map_or(0, |death| death.cause() as u8 + 1));
            digest.add(death.and_then(|death| death.by()).map_or(0, |by| by.index() as u8 + 1));
        }
        self.add_food_and_hazards(&mut digest);
        digest.finish()
    }

    /// A key for transposition tables: the living snakes with their health, the food and the hazards.
    ///
    /// Equal positions hash equally however they were reached. The random state, scores, speed,
    /// dead snakes and rules are left out, and so is the tick, but for the time to the next shrinking.
    /// The value may change in a later release, so do not store it.
    pub fn position_hash(&self) -> u64 {
        let mut digest = Digest::new();
        self.living().for_each(|id| add_snake(&mut digest, Snake::new(self, id)));
        self.add_food_and_hazards(&mut digest);
        if let Some(ticks) = self.rules.shrink_every() {
            digest.add(self.state.tick % u64::from(ticks.get()));
        }
        digest.finish()
    }

    fn add_food_and_hazards(&self, digest: &mut Digest) {
        digest.add(self.state.food_count);
        for (at, kind) in self.food() {
            digest.add_position(at);
            digest.add(kind.0);
        }
        self.hazards.add_to(digest);
    }
}

fn add_snake(digest: &mut Digest, snake: Snake<'_>) {
    digest.add(snake.id().index() as u8);
    digest.add(snake.length());
    digest.add(snake.stacked());
    digest.add(snake.heading() as u8);
    digest.add(snake.health().unwrap_or(0));
    snake.cells().for_each(|at| digest.add_position(at));
}

/// Equal worlds go on identically. The last tick's events are not compared.
impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        let progress = |world: &Self| {
            let stream = (world.random.seed(), world.random.words_drawn());
            (
                world.state.tick,
                world.state.snake_count,
                world.state.speed_level,
                world.state.spawning,
                stream,
            )
        };
        let figures = |snake: Snake<'_>| {
            (snake.length(), snake.heading(), snake.score(), snake.health(), snake.death())
        };
        progress(self) == progress(other)
            && self.rules == other.rules
            && self.hazards == other.hazards
            && self.food().eq(other.food())
            && self
                .snakes()
                .zip(other.snakes())
                .all(|(a, b)| figures(a) == figures(b) && a.spots().eq(b.spots()))
    }
}

impl Eq for World {}
