//! How cost grows with length, field, fill and snakes.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use benches::Tour;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use snake_core::{Direction, Input, Rules, Size, Supply, World};

const STEPS: usize = 1000;

/// A step that places no food.
fn length(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("length");
    for (side, length) in [(20, 8), (1024, 8), (1024, 1000), (1024, 100_000), (1024, 1_000_000)] {
        let tour = Tour::new(Size::new(side, side));
        let lap = tour.lap(length);
        group.throughput(Throughput::Elements(lap.len() as u64));
        let mut world = tour.world_without_food(length);
        group.bench_function(format!("{side}/{length}"), |bencher| {
            bencher.iter(|| {
                for &turn in black_box(&lap) {
                    black_box(world.step(Input::turn(turn)));
                }
            });
        });
        assert!(!world.is_over());
    }
}

/// A step that places one item, by the cells left free. The copy before it is not timed.
fn food(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("food");
    group.throughput(Throughput::Elements(1)).sample_size(10);
    for (side, free) in
        [(20, 200), (20, 2), (1024, 500_000), (1024, 50_000), (1024, 1000), (1024, 2)]
    {
        let size = Size::new(side, side);
        let (tour, length) = (Tour::new(size), size.cell_count() as usize - free);
        // With the free cells in the middle of the field, counting takes longest from either end.
        let mut start = tour.world_without_food(length);
        let lap = tour.lap(length);
        let (halfway, rest) = lap.split_at(lap.len() / 2);
        halfway.iter().for_each(|&turn| _ = start.step(Input::turn(turn)));
        start.set_spawning(true);
        let mut world = start.clone();
        group.bench_function(format!("{side}/{free}"), |bencher| {
            let mut time_one = |seed| {
                world.clone_from(&start);
                world.reseed(seed);
                let begun = Instant::now();
                black_box(world.step(Input::turn(rest[0])));
                assert_eq!(world.food_count(), 1);
                begun.elapsed()
            };
            bencher.iter_custom(|steps| (0..steps).map(&mut time_one).sum::<Duration>());
        });
    }
}

/// A joint move of snakes that circle in their own lanes.
fn snakes(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("snakes");
    group.throughput(Throughput::Elements(STEPS as u64));
    for count in [1, 2, 4, 8] {
        let rules = Rules::builder().size(Size::new(64, 64)).snakes(count).supply(Supply::none());
        let mut world = World::new(rules.build().expect("valid rules"), 0);
        let quarter_turns = |turns: usize| {
            let turned =
                |heading| (0..turns).fold(heading, |heading: Direction, _| heading.turned_left());
            world.snakes().map(|snake| (snake.id(), turned(snake.heading()))).collect()
        };
        let inputs: Vec<Input> = (0..STEPS).map(|step| quarter_turns(step / 2 % 4)).collect();
        group.bench_function(count.to_string(), |bencher| {
            bencher.iter(|| {
                for &input in black_box(&inputs) {
                    black_box(world.step(input));
                }
            });
        });
        assert_eq!(world.living().count(), count);
    }
}

/// `clone_from`, by the side of the field.
fn copy(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("copy");
    group.throughput(Throughput::Elements(1));
    for side in [11, 20, 64, 256, 1024] {
        let source = World::new(
            Rules::builder().size(Size::new(side, side)).build().expect("a valid size"),
            0,
        );
        let mut copy = source.clone();
        group.bench_function(side.to_string(), |bencher| {
            bencher.iter(|| black_box(&mut copy).clone_from(black_box(&source)))
        });
    }
}

criterion_group!(benches, length, food, snakes, copy);
criterion_main!(benches);
