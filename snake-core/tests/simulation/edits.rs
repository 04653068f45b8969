//! Edits where the random games cannot go: large fields, limits and memory.

use allocation_counter::measure;
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::{
    Direction, Edit, EditError, Input, Item, Position, Rules, Setup, Size, Start, Status, Supply,
    World,
};

use crate::common::{FIRST, SECOND, along_tour, at, id, position};

fn field(side: u16) -> Rules {
    Rules::builder().size(Size::new(side, side)).build().unwrap()
}

#[test]
fn a_world_holds_1024_items_and_lets_them_all_run_out_without_allocating() {
    let (mut world, item) = (World::new(field(40), 0), Item::new().with_ticks_left(2));
    let free = Vec::from_iter(world.rules().size().positions().filter(|&at| world.is_free(at)));
    let mut cells = free.into_iter().filter(|at| at.y != 20);
    for at in cells.by_ref().take(Item::MAX_COUNT) {
        world.apply(Edit::PlaceItem { at, item }).unwrap();
    }
    let (at, full) = (cells.next().unwrap(), world.clone());
    assert_eq!(world.apply(Edit::PlaceItem { at, item }), Err(EditError::TooManyItems));
    assert!(world == full && world.events().eq(full.events()));

    let heap = measure(|| (0..2).for_each(|_| _ = world.step(Input::default())));
    assert_eq!((heap.count_total, world.items().count()), (0, 0));
    assert!(world.events().count() > Item::MAX_COUNT);
}

/// Every kind of edit, a meal that shortens, an item that runs out, and a room that is shut.
fn eventful_round(world: &mut World) {
    let (snake, start) = (SECOND, Start::new(at(5, 15), Direction::Right));
    let item = Item::new().with_growth(-1).with_ticks_left(1);
    let edits = [
        Edit::PlaceItem { at: at(0, 0), item },
        Edit::AddWall { at: at(0, 1) },
        Edit::AddWall { at: at(1, 0) },
        Edit::RemoveWall { at: at(0, 1) },
        Edit::PlaceFood { at: at(0, 0), kind: snake_core::FoodId::FIRST },
        Edit::MoveFood { from: at(0, 0), to: at(2, 0) },
        Edit::RemoveFood { at: at(2, 0) },
        Edit::SetHazard { at: at(3, 3), layers: 2 },
        Edit::AddSnake { start, length: 4 },
        Edit::Reverse { snake },
        Edit::Kill { snake, reason: None },
        Edit::Revive { snake, start, length: 4 },
        Edit::Lengthen { snake, by: 3 },
        Edit::Shorten { snake, by: 4 },
        Edit::AddScore { snake, points: 1 },
        Edit::ScaleTick { percent: 50 },
        Edit::SetSpawning(false),
        Edit::PlaceItem { at: at(6, 15), item },
        Edit::PlaceItem { at: at(7, 17), item },
    ];
    edits.into_iter().for_each(|edit| world.apply(edit).unwrap());
    assert!(world.step(Input::default()).ate(snake));
    assert_eq!((world.snake(snake).length(), world.items().count()), (2, 0));
    world.apply(Edit::End(Status::Draw)).unwrap();
}

fn bare_world() -> World {
    World::new(Rules::builder().supply(Supply::none()).build().unwrap(), 0)
}

#[test]
fn edits_allocate_only_until_the_buffers_have_grown() {
    let mut world = bare_world();
    assert!(measure(|| eventful_round(&mut world)).count_total > 0);
    let again = measure(|| {
        world.restart(0);
        eventful_round(&mut world);
    });
    assert_eq!(again.count_total, 0);
}

#[test]
fn a_search_with_edits_allocates_only_until_the_buffers_have_grown() {
    let plain = bare_world();
    let (mut edited, mut child) = (plain.clone(), plain.clone());
    eventful_round(&mut edited);
    let mut search = || {
        child.clone_from(&edited);
        child.apply(Edit::SetHazard { at: at(4, 4), layers: 1 }).unwrap();
        child.clone_from(&plain);
        assert_eq!(child, plain);
        eventful_round(&mut child);
        assert_eq!(child, edited);
    };
    search();
    assert_eq!(measure(search).count_total, 0);
}

#[test]
fn a_refused_edit_allocates_nothing() {
    let (mut world, at) = (bare_world(), at(10, 10));
    let heap = measure(|| assert_eq!(world.apply(Edit::AddWall { at }), Err(EditError::Taken(at))));
    assert_eq!(heap.count_total, 0);
}

#[test]
fn a_restart_after_a_setup_with_fewer_snakes_allocates_nothing() {
    let rules = Rules::builder().snakes(8).build().unwrap();
    let loaded = position(rules, &[&[(1, 1), (0, 1)]], &[]);
    for mut world in [loaded.clone(), loaded] {
        let heap = measure(|| {
            world.restart(1);
            (0..40).for_each(|_| _ = world.step(Input::default()));
        });
        assert_eq!((heap.count_total, world.snake(id(7)).id(), world.is_over()), (0, id(7), true));
    }
}

#[test]
fn a_wall_whose_way_round_is_long_shuts_nothing_off() {
    let mut world = position(field(40), &[&[(1, 1), (0, 1)]], &[(30, 0)]);
    (0..39).for_each(|y| world.apply(Edit::AddWall { at: at(20, y) }).unwrap());
    world.apply(Edit::RemoveWall { at: at(20, 0) }).unwrap();
    world.apply(Edit::AddWall { at: at(20, 39) }).unwrap();
    assert!(world.food_count() == 1 && world.is_free(at(30, 30)));
    world.apply(Edit::AddWall { at: at(20, 0) }).unwrap();
    assert!(world.food_count() == 0 && !world.is_free(at(30, 30)));
}

/// A large field keeps counts of its free cells. A clone has none yet, and counts them afresh.
#[test]
fn food_on_a_large_crowded_field_falls_where_a_fresh_count_puts_it() {
    let rules = field(130).to_builder().supply(Supply::steady(3)).food_avoids_heads(true);
    let mut setup = Setup::new(rules.ending(snake_core::rules::Ending::AllDead).build().unwrap());
    let row = |y| (1..130).map(move |x| at(if y % 2 == 0 { x } else { 130 - x }, y));
    setup.snakes.push(SnakeSetup::new((0..128).flat_map(row).rev()));
    let (mut world, mut rng) = (World::try_from(setup).unwrap(), ChaCha8Rng::seed_from_u64(1));
    let cells = Vec::from_iter(world.rules().size().positions());
    for round in 0..120 {
        let is_behind = |at: &Position| at.y < 64 && world.is_free(*at);
        let at = cells.iter().copied().filter(is_behind).choose(&mut rng).unwrap();
        let start = Start::new(at, Direction::Up);
        _ = world.apply(match round % 6 {
            0 => Edit::Shorten { snake: FIRST, by: rng.random_range(1..9) },
            1 => Edit::PlaceItem { at, item: Item::new().with_ticks_left(3) },
            2 if world.snake_count() == 1 => Edit::AddSnake { start, length: 5 },
            2 => Edit::Revive { snake: SECOND, start, length: 5 },
            3 => Edit::Kill { snake: SECOND, reason: None },
            4 => Edit::AddWall { at },
            _ => Edit::MoveFood { from: world.food().last().unwrap().0, to: at },
        });
        for (at, _) in Vec::from_iter(world.food().filter(|food| world.item_at(food.0).is_none())) {
            world.apply(Edit::RemoveFood { at }).unwrap();
        }
        let (mut fresh, input) = (world.clone(), along_tour(&world));
        assert_eq!(world.step(input), fresh.step(input));
        assert!(world.events().eq(fresh.events()) && world.food_count() >= 3, "round {round}");
    }
}

#[test]
fn a_wall_where_a_dead_snake_ended_is_no_clear_move() {
    let bodies: [&[_]; 3] = [&[(5, 5), (4, 5)], &[(9, 9), (8, 9)], &[(7, 5), (6, 5)]];
    let mut world = position(Rules::duel(), &bodies, &[]);
    world.apply(Edit::Kill { snake: id(2), reason: None }).unwrap();
    world.apply(Edit::AddWall { at: at(6, 5) }).unwrap();
    assert_eq!(Vec::from_iter(world.clear_moves(FIRST)), [Direction::Up, Direction::Down]);
}

#[test]
fn eight_snakes_eat_poison_at_once_without_allocating() {
    let rules = Rules::builder().snakes(8).supply(Supply::none()).build().unwrap();
    let mut setup = World::new(rules, 0).to_setup();
    let ahead = setup.snakes.iter().map(|snake| snake.cells[0].step(snake.heading.unwrap()));
    setup.food = ahead.map(|at| FoodSetup::of_item(at, Item::new().with_growth(-1))).collect();
    let mut world = World::try_from(setup).unwrap();
    let heap = measure(|| _ = world.step(Input::default()));
    assert_eq!((heap.count_total, world.events().count()), (0, 24));
}
