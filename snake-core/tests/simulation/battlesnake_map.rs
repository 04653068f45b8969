//! What the standard map does at random. The random stream is ours; the distributions are the referee's.

use std::collections::BTreeSet;

use crate::common::golden::towards_food;
use crate::common::{FIRST, assert_uniform, at, cells, position, tally};
use snake_core::{Cell, Event, Input, Position, Preset, Rules, Size, Supply, World};

fn new_worlds(width: u16, height: u16, snakes: usize) -> Vec<World> {
    let rules = Rules::battlesnake()
        .to_builder()
        .size(Size::new(width, height))
        .snakes(snakes)
        .build()
        .unwrap();
    (0..2000).map(|seed| World::new(rules.clone(), seed)).collect()
}

fn heads(world: &World) -> BTreeSet<Position> {
    world.snakes().map(|snake| snake.head()).collect()
}

fn food(world: &World) -> impl Iterator<Item = Position> {
    world.food().map(|(at, _)| at)
}

#[test]
fn four_snakes_start_stacked_on_all_corners_or_all_sides_in_any_order() {
    let worlds = new_worlds(11, 11, 4);
    let groups = tally(worlds.iter().map(heads));
    let expected = [[(1, 1), (1, 9), (9, 1), (9, 9)], [(1, 5), (5, 1), (5, 9), (9, 5)]];
    assert!(groups.keys().cloned().eq(expected.map(|group| BTreeSet::from_iter(cells(&group)))));
    let orders =
        worlds.iter().map(|world| Vec::from_iter(world.snakes().map(|snake| snake.head())));
    assert_uniform(tally(orders).into_values(), 2 * 24);
    assert!(
        worlds[0]
            .snakes()
            .all(|snake| (snake.length(), snake.stacked(), snake.health()) == (3, 2, Some(100)))
    );
}

#[test]
fn first_food_lies_diagonally_outward_and_in_the_centre() {
    let worlds = new_worlds(11, 11, 4);
    assert!(
        worlds
            .iter()
            .all(|world| world.food_count() == 5 && food(world).any(|cell| cell == at(5, 5)))
    );
    for (head, expected) in
        [((1, 1), [(2, 0), (0, 2)]), ((9, 5), [(10, 4), (10, 6)]), ((5, 9), [(4, 10), (6, 10)])]
    {
        let counts =
            tally(worlds.iter().flat_map(food).filter(|cell| cell.distance(head.into()) == 2));
        assert!(counts.keys().eq(&cells(&expected)), "{counts:?}");
        assert_uniform(counts.into_values(), 2);
    }
}

#[test]
fn a_crowded_small_square_has_only_the_centre_food() {
    assert!(new_worlds(7, 7, 5).iter().all(|world| food(world).eq([at(3, 3)])));
    assert!(new_worlds(7, 7, 4).iter().all(|world| world.food_count() == 5));
    assert!(
        new_worlds(11, 11, 8)
            .iter()
            .all(|world| world.food_count() == 9 && heads(world).len() == 8)
    );
}

#[test]
fn an_even_square_has_its_centre_towards_the_bottom_left() {
    let world = &new_worlds(8, 8, 8)[0];
    assert!(
        food(world).eq([at(3, 4)])
            && heads(world).is_superset(&BTreeSet::from([at(1, 4), at(3, 1)]))
    );
}

#[test]
fn other_boards_start_on_one_chessboard_colour_with_a_food_for_each_snake() {
    let worlds = new_worlds(9, 6, 3);
    let counts = tally(worlds.iter().map(|world| world.snake(FIRST).head()));
    assert!(
        counts.keys().all(|head| (head.x + 5 - head.y) % 2 == 0) && !counts.contains_key(&at(4, 3))
    );
    assert_uniform(counts.into_values(), 9 * 6 / 2 - 1);
    for world in &worlds {
        assert_eq!(world.food_count(), 3);
        assert!(food(world).all(|cell| heads(world).iter().all(|head| head.distance(cell) > 1)));
    }
}

#[test]
fn extra_food_comes_14_times_in_100_and_never_next_to_a_head() {
    let rules = Rules::battlesnake().to_builder().size(Size::new(5, 5)).build().unwrap();
    let mut start = position(rules, &[&[(2, 3), (2, 4), (3, 4)]], &[(0, 0)]);
    start.set_spawning(true);
    let spawned = (0..20_000).filter_map(|seed| {
        let mut world = start.clone();
        world.reseed(seed);
        world.step(Input::default());
        food(&world).nth(1)
    });
    let counts = tally(spawned);
    assert!((2680..2920).contains(&counts.values().sum::<u32>()), "{counts:?}");
    assert_uniform(counts.into_values(), 25 - 3 - 3 - 1);
}

#[test]
fn no_supply_means_no_first_food() {
    let rules = Rules::battlesnake().to_builder().supply(Supply::none()).build().unwrap();
    assert_eq!(World::new(rules, 0).food_count(), 0);
}

#[test]
fn constrictor_starts_without_food_and_grows_from_the_second_turn() {
    let mut world = World::new(Preset::Constrictor.rules(), 0);
    assert_eq!(world.food_count(), 0);
    let lengths = [(); 4].map(|()| {
        world.step(towards_food(&world));
        world.snake(FIRST).length()
    });
    assert_eq!(lengths, [3, 4, 5, 6]);
}

#[test]
fn royale_shrinks_a_uniform_side_every_25_turns() {
    let rules = Preset::Royale.rules().to_builder().snakes(1).wrap(true).build().unwrap();
    let sides = (0..400).map(|seed| {
        let mut world = World::new(rules.clone(), seed);
        (0..25).for_each(|_| {
            assert_eq!(world.safe_area().size(), Size::new(11, 11));
            world.step(Input::default());
        });
        assert_eq!(
            world.rules().size().positions().map(|at| world.hazard_layers(at)).sum::<u16>(),
            11
        );
        world.events().find_map(|event| {
            if let Event::AreaShrank { side, .. } = event { Some(side) } else { None }
        })
    });
    assert_uniform(tally(sides).into_values(), 4);
}

#[test]
fn neither_a_start_nor_first_food_is_placed_on_a_wall() {
    for wall in [at(1, 1), at(2, 0), at(5, 5)] {
        let rules = Rules::battlesnake().to_builder().walls([wall]).build().unwrap();
        assert!((0..40).all(|seed| World::new(rules.clone(), seed).cell(wall) == Cell::Wall));
    }
}
