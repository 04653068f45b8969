//! What the solver promises, and what it manages beyond that.

use snake_core::bot::{BotKind, Budget};
use snake_core::rules::Growth;
use snake_core::{
    Edit, FoodId, FoodKind, Input, Level, Position, Rules, RulesBuilder, Size, SnakeId, Status,
    Supply, World,
};

const SNAKE: SnakeId = SnakeId::FIRST;
const WON: Status = Status::Won(SNAKE);

fn field(width: u16, height: u16) -> RulesBuilder {
    Rules::builder().size(Size::new(width, height))
}

/// Every size from 4×4 to `largest` squared, walled and wrapped.
fn open_fields(largest: u16) -> impl Iterator<Item = RulesBuilder> {
    let sizes = (4..=largest).flat_map(move |w| (4..=largest).map(move |h| field(w, h)));
    sizes.flat_map(|field| [field.clone(), field.wrap(true)])
}

/// Plays on with a new solver, and calls `meddle` before each move.
fn solve_with(mut world: World, budget: Budget, mut meddle: impl FnMut(&mut World)) -> World {
    let mut solver = BotKind::Solver.build(0);
    let limit = world.tick() + 2 * u64::from(world.rules().size().cell_count()).pow(2);
    while !world.is_over() && world.tick() < limit {
        meddle(&mut world);
        world.step(Input::turn(solver.choose(&world, SNAKE, &mut { budget })));
    }
    world
}

fn solve(rules: RulesBuilder, seed: u64, budget: Budget) -> World {
    solve_with(World::new(rules.build().unwrap(), seed), budget, |_| {})
}

#[track_caller]
fn assert_won(world: &World) {
    assert_eq!(world.status(), WON, "at tick {} of {:?}\n{world}", world.tick(), world.rules());
}

#[test]
fn fills_every_open_field_up_to_12x12() {
    for (seed, field) in (0..).zip(open_fields(12)) {
        assert_won(&solve(field, seed, Budget::default()));
    }
}

#[test]
fn fills_them_on_its_fallback_alone_and_on_scraps_of_a_budget() {
    for (seed, field) in (0..).zip(open_fields(12)) {
        for positions in [0, 150, 2_000] {
            assert_won(&solve(field.clone(), seed, Budget::new(positions)));
        }
    }
}

#[test]
fn fills_them_from_any_start_that_is_laid_out_and_from_a_stack() {
    for field in open_fields(7) {
        for length in 1..=8 {
            assert_won(&solve(
                field.clone().start_length(length),
                length.into(),
                Budget::default(),
            ));
        }
    }
}

#[test]
fn fills_the_smallest_odd_fields_on_many_seeds() {
    for seed in 0..300 {
        assert_won(&solve(field(5, 5).wrap(seed % 2 == 0), seed, Budget::default()));
    }
}

#[test]
fn wins_wherever_the_food_is_put() {
    type Spite = fn(&World, Position) -> i64;
    let in_its_face: Spite = |world, at| world.snake(SNAKE).head().distance(at).into();
    let behind_its_tail: Spite = |world, at| world.snake(SNAKE).tail().distance(at).into();
    let in_the_last_corner: Spite = |_, at| (-at.x - at.y).into();
    for spite in [in_its_face, behind_its_tail, in_the_last_corner] {
        for field in open_fields(7) {
            let world = World::new(field.supply(Supply::none()).build().unwrap(), 0);
            assert_won(&solve_with(world, Budget::default(), |world| {
                let mut cells: Vec<Position> = world.rules().size().positions().collect();
                cells.sort_by_key(|&at| spite(world, at));
                if world.food_count() == 0 {
                    assert!(cells.iter().any(|&at| {
                        world.apply(Edit::PlaceFood { at, kind: FoodId::FIRST }).is_ok()
                    }));
                }
            }));
        }
    }
}

#[test]
fn needs_fewer_moves_on_10x10_than_the_best_known_967() {
    let game = |seed| solve(field(10, 10).start_length(1), seed, Budget::default()).tick();
    let mean = (0..20).map(game).sum::<u64>() / 20;
    assert!(mean < 920, "{mean}");
}

#[test]
fn fills_a_field_with_much_food() {
    for (seed, field) in (0..).zip(open_fields(7)) {
        assert_won(&solve(field.supply(Supply::steady(5)), seed, Budget::default()));
    }
}

#[test]
fn takes_over_from_another_player() {
    let games = (0..20).map(|seed| {
        let mut world = World::new(field(10, 10).build().unwrap(), seed);
        let mut greedy = BotKind::Greedy.build(seed);
        while world.snake(SNAKE).length() < 15 && !world.is_over() {
            world.step(Input::turn(greedy.choose(&world, SNAKE, &mut Budget::default())));
        }
        solve_with(world, Budget::default(), |_| {})
    });
    let wins = games.filter(|world| world.status() == WON).count();
    assert!(wins >= 18, "{wins}");
}

#[test]
fn carries_on_in_a_game_that_was_rewound_or_replaced() {
    let mut world = World::new(field(8, 8).build().unwrap(), 1);
    let mut earlier = world.clone();
    let mut moves = 0;
    world = solve_with(world, Budget::default(), |world| {
        moves += 1;
        match moves {
            50 => *world = World::new(field(7, 7).build().unwrap(), 2),
            150 => earlier.clone_from(world),
            200 => world.clone_from(&earlier),
            _ => {}
        }
    });
    assert!(moves > 200);
    assert_won(&world);
}

#[test]
fn gets_far_under_other_growth() {
    let by_three = field(10, 10).food_kinds([FoodKind::default().with_growth(3)]);
    for rules in [by_three, field(10, 10).growth(Growth::NextMove)] {
        let length = |seed| solve(rules.clone(), seed, Budget::default()).snake(SNAKE).length();
        let mean = (0..5).map(length).sum::<u32>() / 5;
        assert!(mean >= 90, "{mean}");
    }
}

#[test]
fn outgrows_the_greedy_bot_on_every_level() {
    for name in Level::built_in_names() {
        let rules = Rules::builder().level(&Level::built_in(name).unwrap()).build().unwrap();
        let [solver, greedy] = [BotKind::Solver, BotKind::Greedy].map(|kind| {
            let (mut world, mut bot) = (World::new(rules.clone(), 3), kind.build(3));
            while !world.is_over() && world.tick() < 5_000 {
                world.step(Input::turn(bot.choose(&world, SNAKE, &mut Budget::default())));
            }
            world.snake(SNAKE).length()
        });
        assert!(solver > greedy, "{name}: {solver} against {greedy}");
    }
}

#[test]
fn goes_nearly_straight_for_food_on_the_largest_field() {
    let mut world = World::new(field(1024, 1024).build().unwrap(), 0);
    let mut solver = BotKind::Solver.build(0);
    for _ in 0..20 {
        let (food, _) = world.food().next().unwrap();
        let due = world.tick() + u64::from(world.snake(SNAKE).head().distance(food)) * 11 / 10 + 12;
        let mut turn = |world: &World| solver.choose(world, SNAKE, &mut Budget::default());
        while !world.step(Input::turn(turn(&world))).ate(SNAKE) {
            assert!(world.tick() < due && !world.is_over());
        }
    }
}
