//! `classic` worlds with an 11×11 window and masks, under random actions drawn beforehand.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Bencher, Criterion, Throughput, criterion_group, criterion_main};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use snake_core::batch::{Batch, Buffers, Config};
use snake_core::{Direction, Rules};

/// Many times the length of an episode, so that no world repeats a game.
const STEPS_DRAWN: usize = 1021;

fn step_batch(bencher: &mut Bencher<'_>, worlds: usize) {
    let mut batch = Batch::new(Config::new(Rules::classic()), worlds);
    let mut rng = SmallRng::seed_from_u64(1);
    let actions =
        Vec::from_iter((0..worlds * STEPS_DRAWN).map(|_| Direction::ALL[rng.random_range(0..4)]));
    let (mut observations, mut masks) =
        (vec![0; worlds * batch.observation_len()], vec![false; worlds * 4]);
    let (mut rewards, mut terminated, mut truncated) =
        (vec![0.0; worlds], vec![false; worlds], vec![false; worlds]);
    let mut steps = actions.chunks_exact(worlds).cycle();
    let mut step = || {
        let out = Buffers::new(
            &mut observations,
            &mut masks,
            &mut rewards,
            &mut terminated,
            &mut truncated,
        );
        batch
            .step(steps.next().expect("an endless cycle"), black_box(out))
            .expect("the right lengths");
    };
    // The first steps have no deaths and so no restarts.
    (0..100).for_each(|_| step());
    bencher.iter(step);
}

fn on_threads(bencher: &mut Bencher<'_>, worlds: usize, threads: usize) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("a thread pool");
    pool.install(|| step_batch(bencher, worlds));
}

fn batch(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("batch");
    group.throughput(Throughput::Elements(1024));
    group.bench_function("snake-core", |bencher| on_threads(bencher, 1024, 1));
}

fn threads(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("threads");
    for worlds in [64, 1024, 4096, 16_384] {
        group.throughput(Throughput::Elements(worlds as u64));
        for threads in [1, 2] {
            group.bench_function(format!("{threads}/{worlds}"), |bencher| {
                on_threads(bencher, worlds, threads)
            });
        }
    }
}

criterion_group!(benches, batch, threads);
criterion_main!(benches);
