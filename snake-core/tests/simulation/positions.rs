//! Setups, and what a world tells about itself.

use std::collections::BTreeSet;

use crate::common::{FIRST, SECOND, at, body, cells, id, input, position, setup};
use snake_core::geometry::Area;
use snake_core::rules::HeadOn;
use snake_core::rules::Removal;
use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::{
    Cause, Direction, Directions, Event, FoodId, FoodKind, Health, Input, Item, Position, Preset,
    Rules, Setup, Size, Status, World,
};

type Edit = fn(&mut Setup);

fn sample() -> Setup {
    let rules =
        Rules::battlesnake().to_builder().walls([at(9, 9)]).max_length(Some(9)).build().unwrap();
    setup(rules, &[&[(2, 0), (1, 0), (0, 0)], &[(5, 5), (5, 6)]], &[(3, 3)])
}

#[test]
fn a_setup_that_is_no_position_names_what_is_wrong() {
    let refusals: [(Edit, &str); 16] = [
        (|setup| setup.snakes.clear(), "there are 0 snakes, but there must be 1 to 8"),
        (|setup| setup.snakes.resize(9, SnakeSetup::new([at(0, 9)])), "there are 9 snakes"),
        (
            |setup| (setup.snakes[1].cells, setup.snakes[1].score) = (Vec::new(), 1),
            "snake 1 has no cells",
        ),
        (
            |setup| setup.snakes[0].cells.push(at(-1, 0)),
            "snake 0 covers (-1, 0), which lies outside the 11x11 field",
        ),
        (
            |setup| setup.snakes[0].cells.push(at(1, 0)),
            "covers (1, 0), which another segment covers too",
        ),
        (
            |setup| setup.snakes[1].cells = vec![at(9, 9)],
            "covers (9, 9), which is a wall or a portal",
        ),
        (
            |setup| setup.snakes[0].cells.push(at(0, 2)),
            "(0, 0) and (0, 2) follow each other but are not one move apart",
        ),
        (
            |setup| setup.snakes[0].heading = Some(Direction::Up),
            "faces up, which does not lead from its neck",
        ),
        (|setup| setup.snakes[0].stacked = 7, "has length 10, but the most is 9"),
        (|setup| setup.snakes[0].health = Some(0), "has health 0, but must have 1 to 100"),
        (
            |setup| (setup.rules, setup.snakes[0].health) = (Rules::classic(), Some(1)),
            "but the rules have none",
        ),
        (
            |setup| setup.food.push(FoodSetup::new(at(5, 6), FoodId::FIRST)),
            "the food at (5, 6) does not fit: (5, 6) holds a wall",
        ),
        (|setup| setup.hazards.push(at(0, 11)), "the hazard at (0, 11) lies outside"),
        (|setup| setup.hazards.resize(256, at(1, 1)), "more than 255 layers"),
        (
            |setup| setup.safe_area = Some(Area::new(at(1, 0), Size::new(11, 11))),
            "the safe area reaches outside",
        ),
        (|setup| setup.speed_level = Some(1), "the speed level is 1, but must be below 1"),
    ];
    for (edit, expected) in refusals {
        let mut setup = sample();
        edit(&mut setup);
        let message = World::try_from(setup).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

/// Each edit, with whether it makes another position.
const EDITS: [(Edit, bool); 14] = [
    (|_| {}, true),
    (|setup| setup.reseed(1), false),
    (|setup| setup.tick = 1, false),
    (|setup| setup.spawning = true, false),
    (|setup| setup.snakes[0].score = 1, false),
    (|setup| setup.rules = Rules::battlesnake(), false),
    (|setup| setup.snakes[0].health = Some(99), true),
    (|setup| setup.snakes[0].stacked = 1, true),
    (|setup| setup.snakes[0].cells[2] = at(1, 1), true),
    (|setup| setup.snakes.swap(0, 1), true),
    (|setup| setup.food[0].at = at(3, 4), true),
    (|setup| setup.hazards.push(at(1, 1)), true),
    (|setup| setup.hazards.push(at(1, 2)), true),
    (|setup| setup.safe_area = Some(Area::new(at(1, 0), Size::new(10, 11))), true),
];

#[test]
fn every_change_shows_in_equality_and_checksum_but_only_positions_in_the_hash() {
    let worlds = EDITS.map(|(edit, _)| {
        let mut setup = sample();
        edit(&mut setup);
        World::try_from(setup).unwrap()
    });
    assert!(worlds[1..].iter().all(|world| *world != worlds[0]));
    assert_eq!(BTreeSet::from_iter(worlds.iter().map(World::checksum)).len(), EDITS.len());
    let positions = EDITS.iter().filter(|edit| edit.1).count();
    assert_eq!(BTreeSet::from_iter(worlds.iter().map(World::position_hash)).len(), positions);
}

#[test]
fn reseeding_a_setup_is_reseeding_its_world() {
    let mut world = World::new(Rules::classic(), 1);
    let mut setup = world.to_setup();
    setup.reseed(7);
    world.reseed(7);
    assert_eq!(World::try_from(setup).unwrap(), world);
}

#[test]
fn positions_sort_in_reading_order() {
    assert!(Size::new(3, 3).positions().is_sorted_by(|a, b| a < b));
}

#[test]
fn a_position_hashes_equally_however_it_was_reached() {
    let after = |keys: &str| {
        let mut world = position(Rules::classic(), &[&[(5, 5), (4, 5)]], &[(0, 0)]);
        keys.chars().for_each(|key| _ = world.step(input(&key.to_string())));
        world
    };
    let (one, other, longer) = (after("URRR"), after("RURR"), after("UURDRR"));
    assert_eq!((&one, one.position_hash()), (&other, other.position_hash()));
    assert!(one != longer && one.position_hash() == longer.position_hash());
}

#[test]
fn the_hash_knows_the_time_to_the_next_shrinking() {
    let hash_at = |tick| {
        let mut setup = World::new(Preset::Royale.rules(), 0).to_setup();
        setup.tick = tick;
        World::try_from(setup).unwrap().position_hash()
    };
    assert!(hash_at(1) == hash_at(26) && hash_at(1) != hash_at(2));
}

#[test]
fn the_hash_tells_every_kind_of_food_apart_whatever_the_rules() {
    let hash = |kinds: usize, kind| {
        let rules = Rules::builder().food_kinds(vec![FoodKind::default(); kinds]).build().unwrap();
        let mut world = position(rules, &[&[(5, 5), (4, 5)]], &[]);
        world
            .apply(snake_core::Edit::PlaceFood { at: at(0, 0), kind: FoodId::new(kind).unwrap() })
            .unwrap();
        world.position_hash()
    };
    assert_eq!(BTreeSet::from_iter((0..16).map(|kind| hash(16, kind))).len(), 16);
    assert_eq!([hash(4, 3), hash(5, 4)], [hash(16, 3), hash(16, 4)]);
}

/// On such a field two directions join the same cells, and many bodies cover the same ones.
#[test]
fn every_body_on_a_narrow_wrapped_field_has_a_hash_of_its_own() {
    for size in [Size::new(2, 3), Size::new(2, 5), Size::new(5, 2)] {
        let rules = Rules::builder().size(size).wrap(true).start_length(1).build().unwrap();
        let mut bodies = Vec::from_iter(size.positions().map(|at| vec![at]));
        let mut hashes = BTreeSet::new();
        while let Some(body) = bodies.pop() {
            let behind = Direction::ALL.map(|to| rules.neighbor(body[body.len() - 1], to).unwrap());
            let free = BTreeSet::from(behind).into_iter().filter(|at| !body.contains(at));
            bodies.extend(free.map(|at| [&body[..], &[at]].concat()));
            let mut setup = Setup::new(rules.clone());
            setup.snakes.push(SnakeSetup::new(body));
            let world = World::try_from(setup).unwrap();
            assert!(hashes.insert(world.position_hash()), "{:?}", world.to_setup().snakes);
        }
    }
}

/// A table takes a few bits of the hash as its index, and any may be chosen.
#[test]
fn each_bit_of_the_hash_is_set_about_half_of_the_time() {
    let changes: [fn(&mut Setup, Position); 3] = [
        |setup, at| setup.food.push(FoodSetup::new(at, FoodId::FIRST)),
        |setup, at| setup.food.push(FoodSetup::of_item(at, Item::new())),
        |setup, at| (setup.hazards, setup.added_walls) = (vec![at], vec![at]),
    ];
    for change in changes {
        let hashes = Vec::from_iter(Size::new(20, 19).positions().map(|at| {
            let mut setup = setup(Rules::classic(), &[&[(5, 19), (4, 19)]], &[]);
            change(&mut setup, at);
            World::try_from(setup).unwrap().position_hash()
        }));
        for bit in 0..64 {
            let ones = hashes.iter().filter(|&&hash| hash >> bit & 1 == 1).count();
            // Five deviations to either side.
            assert!((141..240).contains(&ones), "bit {bit} is set in {ones} of 380");
        }
    }
}

#[test]
fn heads_that_meet_or_swap_both_die_and_keep_their_last_bodies() {
    for other in [[(3, 0), (4, 0)], [(2, 0), (3, 0)]] {
        let mut world = position(Rules::duel(), &[&[(1, 0), (0, 0), (0, 1)], &other], &[]);
        assert_eq!(world.step(Input::default()).status(), Status::Draw);
        let death = world.snake(FIRST).death().unwrap();
        assert_eq!(
            (death.cause(), death.cell(), death.by()),
            (Cause::HeadOn, at(2, 0), Some(SECOND))
        );
        assert_eq!(death.cause().to_string(), "met another snake head on");
        assert_eq!(body(&world, SECOND), cells(&other));
        assert!(!world.to_string().contains(char::is_alphabetic));
    }
}

#[test]
fn clear_moves_never_count_on_a_rival_dying_first() {
    let bodies: [&[_]; 2] = [&[(1, 1), (1, 2), (1, 3)], &[(0, 0), (1, 0), (2, 0), (2, 1)]];
    let world = position(Rules::battlesnake(), &bodies, &[]);
    use Direction::{Left, Right, Up};
    assert_eq!(world.safe_moves(FIRST), Directions::from_iter([Up, Left, Right]));
    assert_eq!(world.clear_moves(FIRST), Directions::from_iter([Left, Right]));
    assert!(world.safe_moves(id(7)).is_empty() && world.clear_moves(id(7)).is_empty());
}

#[test]
fn a_head_on_that_portals_force_on_a_rival_is_safe_only_for_its_winner() {
    use {HeadOn::*, Removal::*};
    let portals = [[at(1, 0), at(5, 6)], [at(0, 1), at(6, 5)], [at(2, 1), at(4, 5)]];
    let mover = [(5, 4), (5, 3), (5, 2), (5, 1)];
    let choices = [AllDie, LongerWins].map(|rule| [(rule, EndOfTick), (rule, BeforeCollisions)]);
    let mut verdicts = BTreeSet::new();
    for (head_on, removal) in choices.concat() {
        for variant in 0..24 {
            let (length, health, has_food) =
                (1 + variant % 3, 1 + variant / 3 % 2, variant / 6 % 2);
            let rules = Rules::builder().portals(portals).head_on(head_on).removal(removal);
            let rules = rules.health(Some(Health::new(9))).max_length(Some(3 + variant / 12));
            let bodies: [&[_]; 2] = [&mover[..length as usize], &[(1, 1), (1, 2)]];
            let mut setup = setup(rules.build().unwrap(), &bodies, &[(5, 5)][..has_food as usize]);
            (setup.snakes[0].heading, setup.snakes[1].health) =
                (Some(Direction::Down), Some(health as u16));
            let mut world = World::try_from(setup).unwrap();
            let is_safe = world.safe_moves(FIRST).contains(Direction::Down);
            assert!(!world.safe_moves(SECOND).is_empty() || (health, has_food) == (1, 0));
            assert_eq!(is_safe, !world.step(Input::default()).died(FIRST), "{world:?}");
            verdicts.insert(is_safe);
        }
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn counters_at_their_limits_do_not_panic() {
    let mut setup = setup(Rules::classic(), &[&[(1, 0), (0, 0)]], &[(2, 0), (3, 0)]);
    (setup.tick, setup.snakes[0].score, setup.snakes[0].stacked) =
        (u64::MAX, u32::MAX, u32::MAX - 3);
    let mut world = World::try_from(setup).unwrap();
    (0..2).for_each(|_| _ = world.step(Input::default()));
    assert_eq!(
        (world.tick(), world.snake(FIRST).score(), world.snake(FIRST).length()),
        (1, u32::MAX, u32::MAX)
    );
}

#[test]
fn the_board_prints_a_character_a_cell() {
    let rules = Rules::builder().level(&">..#.\n3...3\n.7.7.\n".parse().unwrap()).build().unwrap();
    let mut setup = setup(rules, &[&[(1, 0), (0, 0)], &[(3, 1), (2, 1)]], &[(2, 0)]);
    setup.hazards = vec![at(4, 0)];
    let world = World::try_from(setup).unwrap();
    assert_eq!(world.to_string(), "aA*#~\n0.bB0\n.1.1.\n");
    let debug = format!("{world:?}");
    assert!(debug.contains("id: 1, head: Position { x: 3, y: 1 }"), "{debug}");
    assert!(debug.contains(&world.to_string()), "{debug}");
}

#[test]
fn a_game_that_is_loaded_as_won_has_no_events() {
    let mut world = position(Rules::duel(), &[&[(19, 0)], &[(5, 5)]], &[]);
    assert_eq!(world.step(Input::default()).status(), Status::Won(SECOND));
    assert!(world.events().any(|event| matches!(event, Event::Won { snake: SECOND, .. })));
    assert_eq!(World::try_from(world.to_setup()).unwrap().events().count(), 0);
}

#[test]
fn a_fatal_reversal_kills_a_snake_that_has_no_neck() {
    let mut world = position(Preset::Orchard.rules(), &[&[(5, 5)]], &[]);
    world.step(input("D"));
    assert_eq!(world.snake(FIRST).death().map(|death| death.cause()), Some(Cause::OwnBody));
}

#[test]
fn a_world_can_be_shared_with_and_sent_to_another_thread() {
    let world = World::new(Rules::classic(), 1);
    assert_eq!(std::thread::scope(|scope| scope.spawn(|| world.clone()).join().unwrap()), world);
}

#[test]
fn every_set_of_directions_counts_indexes_and_iterates_alike() {
    for bits in 0..16 {
        let members = Vec::from_iter(
            Direction::ALL.into_iter().filter(|&direction| bits >> direction as u8 & 1 == 1),
        );
        let set = Directions::from_iter(members.iter().copied());
        assert_eq!(
            (set.len(), set.iter().len(), set.is_empty()),
            (members.len(), members.len(), members.is_empty())
        );
        assert!(
            (0..5).all(|index| set.get(index) == members.get(index).copied())
                && set.iter().eq(members)
        );
    }
}
