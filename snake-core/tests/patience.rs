//! A lone bot among walls eats or dies in the end. It never goes round in circles for ever.

use snake_core::bot::{BotKind, Crew};
use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::twist::built_in::Lives;
use snake_core::twist::{Game, Twists};
use snake_core::{FoodId, Input, Item, Position, Rules, Setup, Size, SnakeId, World};

const SNAKE: SnakeId = SnakeId::FIRST;

/// A snake of five on 8×6, whose top right corner is a dead end three cells deep.
fn beside_a_dead_end(food: &[(i32, i32)], poison: &[(i32, i32)]) -> World {
    let mut setup = Setup::new(Rules::builder().size(Size::new(8, 6)).build().unwrap());
    setup.added_walls.extend((5..8).map(|x| Position::new(x, 1)));
    setup.snakes.push(SnakeSetup::new((0..5).rev().map(|x| Position::new(x, 4))));
    setup.food.extend(food.iter().map(|&at| FoodSetup::new(at.into(), FoodId::FIRST)));
    let item = Item::new().with_points(-1);
    setup.food.extend(poison.iter().map(|&at| FoodSetup::of_item(at.into(), item)));
    setup.spawning = false;
    setup.try_into().unwrap()
}

/// The world once its food is gone, or the game or this many ticks are over.
fn play(world: World, twists: &Twists, ticks: u64) -> World {
    let (mut game, mut crew) = (Game::from_world(world, twists).unwrap(), Crew::new());
    crew.seat(SNAKE, BotKind::Solver.build(0));
    while !game.world().is_over() && game.world().tick() < ticks {
        let had_food = game.world().food_count() > 0;
        game.step(crew.steer_game(&game, Input::default()));
        if had_food && game.world().food_count() == 0 {
            break;
        }
    }
    game.world().clone()
}

#[test]
fn food_in_a_dead_end_is_left_for_a_while_and_then_eaten() {
    for twists in [Twists::default(), Twists::default().with(Lives::new(2))] {
        let world = play(beside_a_dead_end(&[(7, 0)], &[]), &twists, 500);
        assert!(world.food_count() == 0 && world.tick() > 48, "at {} in\n{world}", world.tick());
    }
}

#[test]
fn poison_is_eaten_if_it_bars_every_way_to_food() {
    let world = play(beside_a_dead_end(&[(0, 0)], &[(1, 0), (0, 1)]), &Twists::default(), 48);
    assert!(!world.is_over() && world.food().all(|(at, _)| at != Position::new(0, 0)), "{world}");
}

#[test]
fn with_nothing_to_eat_the_snake_risks_nothing() {
    let world = play(beside_a_dead_end(&[], &[(7, 0)]), &Twists::default(), 2000);
    assert!(!world.is_over() && world.food_count() == 1, "{world}");
}

#[test]
fn a_game_among_walls_comes_to_an_end() {
    for seed in 0..20 {
        let mut setup = beside_a_dead_end(&[(0, 0)], &[]).to_setup();
        setup.spawning = true;
        setup.reseed(seed);
        let world = play(setup.try_into().unwrap(), &Twists::default(), 5000);
        assert!(world.is_over(), "seed {seed}:\n{world}");
    }
}
