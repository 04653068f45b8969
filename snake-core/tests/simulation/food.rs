//! Where food appears.

use crate::common::{FIRST, along_tour, assert_uniform, at, play_out, position, tally};
use snake_core::setup::SnakeSetup;
use snake_core::{
    Edit, FoodId, FoodKind, Input, Item, Level, Position, Rules, Setup, Size, Status, Supply, World,
};

fn field(width: u16, height: u16) -> Rules {
    Rules::builder().size(Size::new(width, height)).build().unwrap()
}

/// A snake that winds row by row over all but the last `free` cells.
fn nearly_full(size: Size, free: usize) -> World {
    let last_x = i32::from(size.width()) - 1;
    let mut cells = Vec::from_iter(
        size.positions().map(|Position { x, y }| at(if y % 2 == 0 { x } else { last_x - x }, y)),
    );
    cells.truncate(cells.len() - free);
    let mut setup = Setup::new(field(size.width(), size.height()));
    setup.snakes.push(SnakeSetup::new(cells.into_iter().rev()));
    setup.try_into().unwrap()
}

/// The food that the next tick brings, under each of many seeds.
fn next_food(world: &World, seeds: u64) -> impl Iterator<Item = Position> {
    (0..seeds).map(|seed| {
        let mut world = world.clone();
        world.reseed(seed);
        world.step(Input::default());
        world.food().next().unwrap().0
    })
}

#[test]
fn food_is_uniform_on_an_empty_field() {
    let rules = field(7, 5);
    let cells = (0..6000).map(|seed| World::new(rules.clone(), seed).food().next().unwrap().0);
    assert_uniform(tally(cells).into_values(), 7 * 5 - 3);
}

#[test]
fn food_is_uniform_on_a_crowded_field() {
    for (size, free) in [(Size::new(9, 9), 7), (Size::new(100, 100), 30)] {
        assert_uniform(tally(next_food(&nearly_full(size, free), 3000)).into_values(), free);
    }
}

#[test]
fn kinds_appear_by_their_odds() {
    let kinds = [3, 0, 1].map(|odds| FoodKind::default().with_odds(odds));
    let rules = Rules::builder().food_kinds(kinds).supply(Supply::steady(100)).build().unwrap();
    let worlds = Vec::from_iter((0..40).map(|seed| World::new(rules.clone(), seed)));
    let counts = tally(worlds.iter().flat_map(World::food).map(|(_, kind)| kind.index()));
    assert!(counts.keys().eq(&[0, 2]));
    assert!((2900..3100).contains(&counts[&0]), "{counts:?}");
}

#[test]
fn the_last_free_cell_of_the_largest_field_is_found_and_wins() {
    let mut world = nearly_full(Size::new(1024, 1024), 2);
    world.apply(Edit::PlaceFood { at: at(1, 1023), kind: FoodId::FIRST }).unwrap();
    assert!(world.step(Input::default()).ate(FIRST));
    assert_eq!(Vec::from_iter(world.food()), [(at(0, 1023), FoodId::FIRST)]);
    assert_eq!(world.step(Input::default()).status(), Status::Won(FIRST));
    assert_eq!(world.food_count(), 0);
}

#[test]
fn a_tour_fills_the_field() {
    let mut world = World::new(field(8, 8), 5);
    play_out(64 * 64, || world.step(along_tour(&world)));
    let snake = world.snake(FIRST);
    assert_eq!((world.status(), snake.length(), snake.score()), (Status::Won(FIRST), 64, 61));
}

#[test]
fn more_food_than_room_fills_what_there_is() {
    let rules =
        Rules::builder().size(Size::new(4, 4)).supply(Supply::steady(1024)).build().unwrap();
    assert_eq!(World::new(rules, 0).food_count(), 13);
}

#[test]
fn a_sealed_room_stays_empty_unless_a_portal_leads_there() {
    for (picture, reachable) in [(">..#...\n...#...\n", 6), (">.1#1..\n...#...\n", 10)] {
        let level: Level = picture.parse().unwrap();
        let rules = Rules::builder()
            .level(&level)
            .start_length(1)
            .supply(Supply::steady(20))
            .build()
            .unwrap();
        assert_eq!(World::new(rules, 0).food_count(), reachable - 1);
    }
}

#[test]
fn filling_what_can_be_reached_wins() {
    let rules =
        Rules::builder().level(&">.#..\n###..\n".parse().unwrap()).start_length(1).build().unwrap();
    assert_eq!(World::new(rules, 0).step(Input::default()).status(), Status::Won(FIRST));
}

#[test]
fn spawning_can_be_switched_off_and_on() {
    let mut world = position(Rules::classic(), &[&[(1, 0), (0, 0)]], &[]);
    world.step(Input::default());
    assert_eq!((world.is_spawning(), world.food_count()), (false, 0));
    world.set_spawning(true);
    world.step(Input::default());
    assert_eq!(world.food_count(), 1);
}

#[test]
fn the_odds_of_an_only_kind_change_no_game() {
    let food = |odds| {
        let kinds = [FoodKind::default().with_odds(odds)];
        let rules = Rules::builder().food_kinds(kinds).supply(Supply::steady(9)).build().unwrap();
        Vec::from_iter(World::new(rules, 1).food())
    };
    assert_eq!(food(1), food(5));
}

/// A world that was just loaded has counted nothing yet, so it shows what the counts should give.
#[test]
fn food_on_a_large_field_with_few_free_cells_goes_where_a_fresh_count_puts_it() {
    use snake_core::{Direction, Position, Start};
    // A corridor from top to bottom, so that its cells lie far apart in memory.
    let walls = (0..200).map(|y| Position::new(3, y));
    let starts = [(0, 100), (2, 60)].map(|head| Start::new(head.into(), Direction::Up));
    for (constrictor, avoids_heads) in [(false, false), (false, true), (true, false)] {
        let rules = Rules::builder().size(Size::new(200, 200)).walls(walls.clone()).starts(starts);
        let rules = rules.supply(Supply::steady(150)).constrictor(constrictor);
        let rules =
            rules.food_avoids_heads(avoids_heads).ending(snake_core::rules::Ending::AllDead);
        let mut world = World::new(rules.build().unwrap(), 1);
        while !world.is_over() {
            let mut fresh = World::try_from(world.to_setup()).unwrap();
            assert_eq!(world.step(Input::default()), fresh.step(Input::default()));
            assert_eq!(world, fresh);
        }
        assert_eq!(world.tick(), 101);
    }
}

#[test]
fn a_copy_into_a_large_field_takes_its_items_and_drops_the_old_counts() {
    let size = Size::new(130, 130);
    let (mut target, mut source) = (nearly_full(size, 20), nearly_full(size, 20));
    target.step(Input::default());
    // The cells that the tail frees lie far from those that the target has counted as free.
    source.apply(Edit::Shorten { snake: FIRST, by: 30 }).unwrap();
    source.apply(Edit::PlaceItem { at: at(0, 0), item: Item::new() }).unwrap();
    for seed in 0..8 {
        source.reseed(seed);
        target.clone_from(&source);
        let mut fresh = World::try_from(source.to_setup()).unwrap();
        assert_eq!(target.step(Input::default()), fresh.step(Input::default()));
        assert!(target == fresh && target.food_count() == 2, "seed {seed}");
    }
    target.clone_from(&nearly_full(size, 20));
    assert_eq!(target.items().count(), 0);
}
