use std::ops::Add;

use snake_core::{SnakeId, Status, World};

/// Sums over games. They are whole numbers, so the order in which threads add them cannot matter.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) games: u64,
    pub(super) draws: u64,
    pub(super) unfinished: u64,
    pub(super) ticks: u128,
    pub(super) squared_ticks: u128,
    pub(super) snakes: Vec<SnakeTally>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct SnakeTally {
    pub(super) wins: u64,
    pub(super) score: u128,
}

impl Tally {
    pub(super) fn of(world: &World) -> Self {
        let (status, ticks) = (world.status(), u128::from(world.tick()));
        let seats = world.rules().snake_count();
        let winner = match status {
            // A snake that a twist has added plays for the first.
            Status::Won(snake) if snake.index() >= seats => Some(SnakeId::FIRST),
            Status::Won(snake) => Some(snake),
            _ => None,
        };
        let snakes = world.snakes().take(seats).map(|snake| SnakeTally {
            wins: (winner == Some(snake.id())).into(),
            score: snake.score().into(),
        });
        // A lone snake that dies together with one that a twist has added has lost.
        let has_lost = seats == 1 && world.living().next().is_none();
        Self {
            games: 1,
            draws: (status == Status::Draw && !has_lost).into(),
            unfinished: (status == Status::Running).into(),
            ticks,
            squared_ticks: ticks * ticks,
            snakes: snakes.collect(),
        }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.games += other.games;
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        self.ticks += other.ticks;
        self.squared_ticks += other.squared_ticks;
        self.snakes.resize(self.snakes.len().max(other.snakes.len()), SnakeTally::default());
        for (snake, more) in self.snakes.iter_mut().zip(other.snakes) {
            snake.wins += more.wins;
            snake.score += more.score;
        }
        self
    }
}
