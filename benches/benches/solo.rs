//! One snake on 20×20, following a tour: `short` and `long` without food, `game` and
//! `twist` to a full field.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use benches::{CLASSIC, Tour};
use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use snake_core::twist::{Game, Twist, Twists};
use snake_core::{Direction, Input, Outcome, Position, Tag, World};

const START_LENGTH: usize = 3;

fn laps(criterion: &mut Criterion) {
    let tour = Tour::new(CLASSIC);
    for (name, length) in [("short", 8), ("long", 360)] {
        let lap = tour.lap(length);
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(lap.len() as u64));
        group.bench_function("snake-core", |bencher| {
            let mut world = tour.world_without_food(length);
            bencher.iter(|| {
                for &turn in black_box(&lap) {
                    black_box(world.step(Input::turn(turn)));
                }
            });
            assert!(!world.is_over());
        });
        if name == "short" {
            group.bench_function("bare", |bencher| {
                let mut ring = Ring::new(tour.body(length));
                bencher.iter(|| {
                    for &turn in black_box(&lap) {
                        black_box(ring.step(turn));
                    }
                });
                assert_eq!(lap.iter().filter(|&&turn| ring.step(turn)).count(), 0);
            });
        }
        #[cfg(feature = "peers")]
        group.bench_function("snake3", |bencher| {
            let (mut game, lap) = (peer::game(tour.body(length)), peer::moves(&lap));
            bencher.iter(|| {
                for &turn in black_box(&lap) {
                    black_box(peer::step(&mut game, turn));
                }
            });
            assert!(!game.check_collisions() && game.snake.body.len() == length);
        });
    }
}

#[inline(always)]
fn play_to_the_end(lap: &[Direction], mut step: impl FnMut(Input) -> Outcome) {
    while !black_box(lap).iter().any(|&turn| black_box(step(Input::turn(turn))).is_over()) {}
}

fn game(criterion: &mut Criterion) {
    let tour = Tour::new(CLASSIC);
    let lap = tour.lap(START_LENGTH);
    let start = World::try_from(tour.setup(START_LENGTH)).expect("a body on the tour");
    let play = |world: &mut World| play_to_the_end(&lap, |input| world.step(input));
    let mut finished = start.clone();
    play(&mut finished);
    assert_eq!(finished.snakes().map(|snake| snake.length()).sum::<u32>(), CLASSIC.cell_count());

    let mut group = criterion.benchmark_group("game");
    group.throughput(Throughput::Elements(finished.tick()));
    group.bench_function("snake-core", |bencher| {
        bencher.iter_batched_ref(|| start.clone(), play, BatchSize::SmallInput);
    });
    #[cfg(feature = "peers")]
    group.bench_function("snake3", |bencher| {
        // Its food cannot be seeded, so each game's time is scaled to the length of ours.
        let lap = peer::moves(&lap);
        bencher.iter_custom(|games| {
            let (mut time, mut steps) = (std::time::Duration::ZERO, 0);
            for _ in 0..games {
                let mut game = peer::game(tour.body(START_LENGTH));
                let begun = std::time::Instant::now();
                steps += peer::fill(&mut game, black_box(&lap));
                time += begun.elapsed();
            }
            time.mul_f64((games * finished.tick()) as f64 / steps as f64)
        });
    });
}

#[derive(Clone)]
struct Idle;

impl Twist for Idle {
    fn tag(&self) -> Tag {
        Tag::new("idle")
    }
}

/// The same game, plain and then recorded under a twist that does nothing.
fn twist(criterion: &mut Criterion) {
    let tour = Tour::new(CLASSIC);
    let lap = tour.lap(START_LENGTH);
    let world = World::try_from(tour.setup(START_LENGTH)).expect("a body on the tour");
    let game = Game::from_world(world.clone(), &Twists::new().with(Idle)).expect("no refusal");
    let play_plain = |world: &mut World| play_to_the_end(&lap, |input| world.step(input));
    let play_twisted = |game: &mut Game| play_to_the_end(&lap, |input| game.step(input));
    let (mut plain, mut twisted) = (world.clone(), game.clone());
    play_plain(&mut plain);
    play_twisted(&mut twisted);
    assert_eq!(twisted.world(), &plain);

    let mut group = criterion.benchmark_group("twist");
    group.throughput(Throughput::Elements(plain.tick()));
    group.bench_function("plain", |bencher| {
        bencher.iter_batched_ref(|| world.clone(), play_plain, BatchSize::SmallInput);
    });
    group.bench_function("idle", |bencher| {
        bencher.iter_batched_ref(|| game.clone(), play_twisted, BatchSize::SmallInput);
    });
}

/// The floor: a ring of cell indices over a grid of flags, with no rules.
struct Ring {
    is_taken: Vec<bool>,
    cells: Vec<usize>,
    head: usize,
    tail: usize,
}

impl Ring {
    const STRIDE: usize = CLASSIC.width() as usize;
    const SLOTS: usize = (CLASSIC.cell_count() as usize).next_power_of_two();

    fn new(body: impl Iterator<Item = Position>) -> Self {
        let mut cells: Vec<usize> =
            body.map(|at| at.y as usize * Self::STRIDE + at.x as usize).collect();
        cells.reverse();
        let is_taken =
            (0..CLASSIC.cell_count() as usize).map(|cell| cells.contains(&cell)).collect();
        let head = cells.len() - 1;
        cells.resize(Self::SLOTS, 0);
        Self { is_taken, cells, head, tail: 0 }
    }

    /// Returns whether the new cell was taken.
    fn step(&mut self, turn: Direction) -> bool {
        const OFFSETS: [isize; 4] = [-(Ring::STRIDE as isize), Ring::STRIDE as isize, -1, 1];
        let cell = self.cells[self.head].wrapping_add_signed(OFFSETS[turn as usize]);
        self.is_taken[self.cells[self.tail]] = false;
        (self.head, self.tail) = ((self.head + 1) % Self::SLOTS, (self.tail + 1) % Self::SLOTS);
        self.cells[self.head] = cell;
        std::mem::replace(&mut self.is_taken[cell], true)
    }
}

#[cfg(feature = "peers")]
mod peer {
    use std::hint::black_box;

    use benches::CLASSIC;
    use snake_core::{Direction, Position};
    use snake3::snake::{Apple, SnakeDirection, SnakeGame, snake_obj::SnakeBodyPoint};

    pub(super) fn game(body: impl Iterator<Item = Position>) -> SnakeGame {
        let mut game = SnakeGame::new(
            CLASSIC.width() as i16,
            CLASSIC.height() as i16,
            Some(SnakeDirection::Right),
            None,
        );
        game.snake.body =
            body.map(|at| SnakeBodyPoint { x: at.x as i16, y: at.y as i16 }).collect();
        // The snake may lie on a row that runs left, and turning back is ignored.
        game.snake.set_direction(SnakeDirection::Up);
        game
    }

    /// Its `y` axis points the other way.
    pub(super) fn moves(lap: &[Direction]) -> Vec<SnakeDirection> {
        let ways =
            [SnakeDirection::Down, SnakeDirection::Up, SnakeDirection::Left, SnakeDirection::Right];
        lap.iter().map(|&turn| ways[turn as usize]).collect()
    }

    /// Returns whether the snake crashed, and whether it ate.
    #[inline]
    pub(super) fn step(game: &mut SnakeGame, turn: SnakeDirection) -> (bool, bool) {
        game.snake.set_direction(turn);
        game.snake.advance();
        (game.check_collisions(), game.check_entity_collision().is_some())
    }

    /// Plays until the field is full, and returns the steps.
    pub(super) fn fill(game: &mut SnakeGame, lap: &[SnakeDirection]) -> u64 {
        let add_food =
            |game: &mut SnakeGame| game.generate_entity(|x, y| Box::new(Apple::new(x, y)));
        add_food(game);
        let mut steps = 0;
        while game.snake.body.len() < CLASSIC.cell_count() as usize {
            for &turn in lap {
                steps += 1;
                if black_box(step(game, turn)).1 {
                    game.snake.grow();
                    if !add_food(game) {
                        return steps;
                    }
                }
            }
        }
        steps
    }
}

criterion_group!(benches, laps, game, twist);
criterion_main!(benches);
