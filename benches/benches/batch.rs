//! Batches of 1,024 worlds with masks and restarts, under random actions drawn beforehand.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Bencher, Criterion, Throughput, criterion_group, criterion_main};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use snake_core::batch::{Action, Batch, Config, Lineup, Turn, View};
use snake_core::bot::BotKind;
use snake_core::setup::SnakeSetup;
use snake_core::twist::{Twists, built_in::Bonus};
use snake_core::{
    Direction, Health, Level, Position, Rules, RulesBuilder, Setup, Size, SnakeId, World,
};

const WORLDS: usize = 1024;
/// Many times the length of an episode, so that no world repeats a game.
const STEPS_DRAWN: usize = 1021;

/// Runs `step` with an action for each of this many agents.
fn time<A: Action>(bencher: &mut Bencher<'_>, agents: usize, mut step: impl FnMut(&[A])) {
    let mut rng = SmallRng::seed_from_u64(1);
    let draw = |_| A::CHOICES[rng.random_range(0..A::CHOICES.len())];
    let actions = Vec::from_iter((0..agents * STEPS_DRAWN).map(draw));
    let mut steps = actions.chunks_exact(agents).cycle();
    let mut step = || step(steps.next().expect("an endless cycle"));
    // The first steps have no deaths and so no restarts.
    (0..100).for_each(|_| step());
    bencher.iter(step);
}

fn step_batch<A: Action>(bencher: &mut Bencher<'_>, config: &Config, worlds: usize) {
    let mut batch = Batch::<A>::new(config.clone(), worlds);
    let mut out = batch.outputs();
    time(bencher, batch.agent_count(), |actions| {
        batch.step(actions, black_box(out.buffers())).expect("the right lengths");
    });
}

fn on_threads(threads: usize, work: impl FnOnce() + Send) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("a thread pool");
    pool.install(work);
}

/// Times one row of a table on one thread. Its throughput counts agents.
fn row<A: Action>(criterion: &mut Criterion, group: &str, name: &str, config: &Config) {
    let agents = Batch::<A>::new(config.clone(), 1).agent_count() * WORLDS;
    criterion
        .benchmark_group(group)
        .throughput(Throughput::Elements(agents as u64))
        .bench_function(name, |bencher| {
            on_threads(1, || step_batch::<A>(bencher, config, WORLDS));
        });
}

fn config(rules: RulesBuilder) -> Config {
    Config::new(rules.build().expect("valid rules")).view(View::window(5))
}

/// The plain 11×11 window.
fn windows(criterion: &mut Criterion) {
    let (one, portals) = (Rules::builder, Level::built_in("gateways").expect("a built-in level"));
    let hungry = || one().snakes(4).health(Some(Health::new(100).with_hazard_damage(14)));
    let map_rules = hungry().build().expect("valid rules");
    let maps = (0..64).map(|seed| {
        let mut setup = World::new(map_rules.clone(), seed).to_setup();
        setup.hazards.extend(map_rules.size().positions().filter(|at| (at.x + 2 * at.y) % 5 == 0));
        setup
    });
    let rows = [
        ("walled", config(one())),
        ("wrapped", config(one().wrap(true))),
        ("portals", config(one().level(&portals))),
        ("four", config(one().snakes(4))),
        ("four-shrinking", config(hungry().shrink_every(5.try_into().ok()))),
        ("four-hazard-map", config(hungry()).starts(maps).expect("valid starts")),
    ];
    rows.iter().for_each(|(name, config)| row::<Direction>(criterion, "window", name, config));
    row::<Turn>(criterion, "window", "rotated", &config(one()));
    row::<Turn>(criterion, "window", "wrapped-rotated", &config(one().wrap(true)));
}

fn radii(criterion: &mut Criterion) {
    for radius in [2, 5, 7, 8, 10, 15, 16, 32] {
        let config = config(Rules::builder()).view(View::window(radius));
        row::<Direction>(criterion, "radius", &format!("plain/{radius}"), &config);
        row::<Turn>(criterion, "radius", &format!("rotated/{radius}"), &config);
    }
    let narrow = config(Rules::builder().size(Size::new(11, 11)).wrap(true));
    row::<Direction>(criterion, "radius", "wrapped-11/10", &narrow.view(View::window(10)));
}

fn planes(criterion: &mut Criterion) {
    let views = [
        ("none", View::none()),
        ("features", View::default().rotated()),
        ("planes", View::planes()),
        ("rich-planes", View::rich_planes()),
        ("rich-window", View::rich_window(5).rotated()),
    ];
    for (game, rules) in [("classic", Rules::classic()), ("battlesnake", Rules::battlesnake())] {
        for (name, view) in views {
            row::<Direction>(criterion, game, name, &Config::new(rules.clone()).view(view));
        }
    }
    let mut long = Setup::new(Rules::classic());
    let to_and_fro =
        (0..10).rev().flat_map(|y| (0..20).map(move |x| (if y % 2 == 0 { x } else { 19 - x }, y)));
    long.snakes.push(SnakeSetup::new(to_and_fro.map(Position::from)));
    let config = Config::new(Rules::classic()).view(View::rich_window(5).rotated());
    row::<Direction>(
        criterion,
        "classic",
        "rich-window-long",
        &config.starts([long]).expect("a valid start"),
    );
}

/// One agent in each world.
fn lineups(criterion: &mut Criterion) {
    let duel = config(Rules::battlesnake().to_builder().snakes(2));
    let rows = [
        (
            "bonus",
            config(Rules::builder()),
            Lineup::new().twists(Twists::new().with(Bonus::default())),
        ),
        ("greedy", duel, Lineup::new().bot(SnakeId::SECOND, BotKind::Greedy)),
    ];
    for (name, config, lineup) in rows {
        row::<Turn>(criterion, "lineup", name, &config.lineup(lineup).expect("a valid lineup"));
    }
}

fn threads(criterion: &mut Criterion) {
    let (mut group, config) = (criterion.benchmark_group("threads"), config(Rules::builder()));
    for worlds in [64, 1024, 4096, 16_384] {
        group.throughput(Throughput::Elements(worlds as u64));
        for threads in [1, 2] {
            group.bench_function(format!("{threads}/{worlds}"), |bencher| {
                on_threads(threads, || step_batch::<Direction>(bencher, &config, worlds))
            });
        }
    }
}

criterion_group!(benches, windows, radii, planes, lineups, threads);
criterion_main!(benches);
