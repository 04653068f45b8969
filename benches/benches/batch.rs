//! Batches of 1,024 worlds with masks and restarts, under random actions drawn beforehand.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use benches::{CLASSIC, Tour};
use criterion::{Bencher, Criterion, Throughput, criterion_group, criterion_main};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use snake_core::batch::{Action, Batch, Config, Lineup, Turn, View};
use snake_core::bot::BotKind;
use snake_core::setup::SnakeSetup;
use snake_core::twist::{Twists, built_in::Bonus};
use snake_core::{
    Direction, Health, Input, Level, Position, Rules, RulesBuilder, Setup, Size, SnakeId, World,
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
        ("rich-window-upright", View::rich_window(5)),
    ];
    for (game, rules) in [("classic", Rules::classic()), ("battlesnake", Rules::battlesnake())] {
        for (name, view) in views {
            row::<Direction>(criterion, game, name, &Config::new(rules.clone()).view(view));
        }
    }
}

/// The rich window of a snake that follows a tour without food, and so keeps its length.
fn lengths(criterion: &mut Criterion) {
    const PHASES: usize = 64;
    let tour = Tour::new(CLASSIC);
    let mut group = criterion.benchmark_group("length");
    group.throughput(Throughput::Elements(WORLDS as u64));
    for length in [3, 200] {
        let (lap, mut world) = (tour.lap(length), tour.world_without_food(length));
        let pace = lap.len() / PHASES;
        let starts = lap.chunks_exact(pace).take(PHASES).map(|moves| {
            let start = world.to_setup();
            moves.iter().for_each(|&to| _ = world.step(Input::turn(to)));
            start
        });
        let config = Config::new(Rules::classic()).max_idle_ticks(None).starts(starts);
        let config = config.expect("valid starts");
        let upright = View::rich_window(5);
        for (name, view) in [("rich-window", upright.rotated()), ("rich-window-upright", upright)] {
            let mut batch = Batch::<Direction>::new(config.clone().view(view), WORLDS);
            // The seed of an episode picks its start.
            let phases =
                Vec::from_iter(batch.worlds().iter().map(|world| world.seed() as usize % PHASES));
            let moves = |step| {
                Vec::from_iter(phases.iter().map(|phase| lap[(phase * pace + step) % lap.len()]))
            };
            let steps = Vec::from_iter((0..lap.len()).map(moves));
            let (mut out, mut steps) = (batch.outputs(), steps.iter().cycle());
            let mut step = || {
                let actions = steps.next().expect("an endless cycle");
                batch.step(actions, black_box(out.buffers())).expect("the right lengths");
            };
            group.bench_function(format!("{name}/{length}"), |bencher| {
                on_threads(1, || bencher.iter(&mut step))
            });
            assert!(
                (0..WORLDS).all(|world| batch.last_episode(world).is_none()),
                "a snake has died"
            );
        }
    }
}

/// A snake of length 200 that faces a wall. Three of four steps end in its death and a restart.
fn long_deaths(criterion: &mut Criterion) {
    let mut long = Setup::new(Rules::classic());
    let to_and_fro =
        (0..10).rev().flat_map(|y| (0..20).map(move |x| (if y % 2 == 0 { x } else { 19 - x }, y)));
    long.snakes.push(SnakeSetup::new(to_and_fro.map(Position::from)));
    let config = Config::new(Rules::classic()).starts([long]).expect("a valid start");
    for (name, view) in
        [("none-long", View::none()), ("rich-window-long", View::rich_window(5).rotated())]
    {
        row::<Direction>(criterion, "classic", name, &config.clone().view(view));
    }
}

/// One agent in each world.
fn lineups(criterion: &mut Criterion) {
    let duel = config(Rules::battlesnake().to_builder().snakes(2));
    let rows = [
        ("plain", config(Rules::builder()), Lineup::new()),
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
    let default_view = Config::new(Rules::classic());
    group.throughput(Throughput::Elements(WORLDS as u64));
    for threads in [1, 2] {
        group.bench_function(format!("{threads}/{WORLDS}/default-view"), |bencher| {
            on_threads(threads, || step_batch::<Turn>(bencher, &default_view, WORLDS))
        });
    }
}

criterion_group!(benches, windows, radii, planes, lengths, long_deaths, lineups, threads);
criterion_main!(benches);
