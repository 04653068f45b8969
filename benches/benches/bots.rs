//! What one tick's moves cost on the default budget.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::time::{Duration, Instant};

use benches::Tour;
use criterion::{Bencher, Criterion, criterion_group, criterion_main};
use snake_core::bot::{BotKind, Crew};
use snake_core::{Edit, FoodId, Input, Position, Rules, RulesBuilder, Size, World};

const LARGEST: Size = Size::new(1024, 1024);

/// Times `kind` on the snakes after the first `players`, over the first `ticks` of a game that
/// begins again whenever it ends. Each lap has new bots, so their first move counts too.
fn ticks(bencher: &mut Bencher<'_>, start: &World, players: usize, kind: BotKind, ticks: u64) {
    let begin = || {
        let (mut untimed, mut timed) = (Crew::new(), Crew::new());
        start
            .living()
            .take(players)
            .for_each(|snake| untimed.seat(snake, BotKind::Greedy.build(0)));
        start.living().skip(players).for_each(|snake| timed.seat(snake, kind.build(0)));
        (start.clone(), untimed, timed)
    };
    let (mut world, mut untimed, mut timed) = begin();
    let mut tick = || {
        if world.is_over() || world.tick() == ticks {
            (world, untimed, timed) = begin();
        }
        let input = untimed.steer(&world, Input::default());
        let began = Instant::now();
        world.step(timed.steer(&world, input));
        began.elapsed()
    };
    bencher.iter_custom(|count| (0..count).map(|_| tick()).sum::<Duration>());
}

fn bots(criterion: &mut Criterion) {
    let world = |rules: RulesBuilder| World::new(rules.build().expect("valid rules"), 1);
    let crowd = world(Rules::builder().snakes(8));
    let duel = Rules::battlesnake().to_builder().snakes(2);
    let duels = [
        ("hunter_duel", duel.clone()),
        ("hunter_wrapped", duel.clone().wrap(true)),
        ("hunter_snail", duel.clone().snail_trails(true)),
        ("hunter_19", duel.size(Size::new(19, 19))),
    ];
    let vast = world(Rules::builder().size(LARGEST));
    let mut long = Tour::new(LARGEST).world_without_food(100_000);
    long.apply(Edit::PlaceFood { at: Position::new(0, 1023), kind: FoodId::FIRST })
        .expect("a free cell");

    let mut group = criterion.benchmark_group("bots");
    group.bench_function("seven_rivals", |b| ticks(b, &crowd, 1, BotKind::Hunter, 300));
    for (name, duel) in duels.map(|(name, rules)| (name, world(rules))) {
        group.bench_function(name, |b| ticks(b, &duel, 1, BotKind::Hunter, 300));
    }
    group.bench_function("solver_1024", |b| ticks(b, &vast, 0, BotKind::Solver, 100_000));
    group.bench_function("solver_1024_first_move", |b| ticks(b, &vast, 0, BotKind::Solver, 1));
    group.bench_function("solver_1024_takeover", |b| ticks(b, &long, 0, BotKind::Solver, 1));
}

criterion_group!(all, bots);
criterion_main!(all);
