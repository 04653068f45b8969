//! Equality and the checksum. They follow the game, never the bytes that happen to hold it.

use super::snake::Snake;
use super::state::{State, World};
use crate::digest::Digest;
use crate::snake_id::SnakeSet;

impl World {
    /// A fingerprint of all that decides the game from here on, the same on every platform and
    /// in every release. Equal worlds have equal checksums.
    pub fn checksum(&self) -> u64 {
        let mut digest = Digest::new();
        let Progress { tick, stream: (seed, words_drawn), speed_level, spawning } = self.progress();
        [self.rules.checksum(), tick, seed, words_drawn]
            .into_iter()
            .for_each(|word| digest.add(word));
        digest.add(speed_level);
        digest.add(spawning);
        for snake in self.snakes() {
            add_snake(&mut digest, snake);
            digest.add(snake.score());
            let death = snake.death();
            digest.add(death.map_or(0, |death| death.cause() as u8 + 1));
            digest.add(death.and_then(|death| death.by()).map_or(0, |by| by.index() as u8 + 1));
        }
        self.digest_food(&mut digest);
        digest.add(self.hazards.digest(&self.grid));
        self.rule_states.add_to(&mut digest);
        self.digest_items(&mut digest);
        self.changes().add_to(&mut digest);
        self.digest_jumps(self.seated(), &mut digest);
        self.digest_props(&mut digest);
        digest.finish()
    }

    pub(super) fn digest_food(&self, digest: &mut Digest) {
        digest.add(self.state.food_count);
        for (at, kind) in self.food() {
            digest.add_position(at);
            digest.add(kind.0);
        }
    }

    pub(super) fn digest_items(&self, digest: &mut Digest) {
        for (at, item) in self.items() {
            digest.add_position(at);
            item.add_to(digest);
        }
    }

    pub(super) fn digest_jumps(&self, snakes: SnakeSet, digest: &mut Digest) {
        for jump in snakes.flat_map(|id| self.jumps_of(id)) {
            [jump.from, jump.to]
                .into_iter()
                .for_each(|it| digest.add_position(self.grid.position(it)));
            digest.add(jump.way as u8);
        }
    }

    pub(super) fn digest_props(&self, digest: &mut Digest) {
        if let Some(extras) = &self.extras {
            extras.wall_props.add_to(0, digest);
            extras.marks.add_to(1, digest);
        }
    }

    /// It names every field, so that a new one has to be given its place in the checksum.
    fn progress(&self) -> Progress {
        // The grid, bodies and graves are read as snakes and food, and the next three as a whole.
        let Self {
            state,
            random,
            rules: _,
            grid: _,
            bodies: _,
            graves: _,
            hazards: _,
            rule_states: _,
            extras: _,
            spawned: _,
            free_counts: _,
        } = self;
        // What is left out here follows from the position.
        let State {
            tick,
            speed_level,
            spawning,
            report: _,
            food_count: _,
            open_cells: _,
            food_outside_supply: _,
            is_one_room: _,
            status: _,
            snake_count: _,
            alive: _,
            ignores_reversal: _,
            fast_path: _,
            quiet_ticks: _,
        } = *state;
        Progress { tick, stream: (random.seed(), random.words_drawn()), speed_level, spawning }
    }
}

/// What decides a game apart from the board.
#[derive(PartialEq)]
struct Progress {
    tick: u64,
    stream: (u64, u64),
    speed_level: u8,
    spawning: bool,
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
        let figures = |snake: Snake<'_>| {
            (snake.length(), snake.heading(), snake.score(), snake.health(), snake.death())
        };
        self.progress() == other.progress()
            && self.snake_count() == other.snake_count()
            && (self.rule_states, self.changes()) == (other.rule_states, other.changes())
            && self.rules == other.rules
            && self.hazards == other.hazards
            && self.food().eq(other.food())
            && self.items().eq(other.items())
            && self.wall_props().eq(other.wall_props())
            && self.marks().eq(other.marks())
            && self.seated().all(|id| self.jumps_of(id) == other.jumps_of(id))
            && self.changed_walls().eq(other.changed_walls())
            && self
                .snakes()
                .zip(other.snakes())
                .all(|(a, b)| figures(a) == figures(b) && a.spots().eq(b.spots()))
    }
}

impl Eq for World {}
