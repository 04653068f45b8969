//! What the builder refuses, and the starts that it places.

use std::{collections::BTreeSet, num::NonZeroU32, time::Duration};

use crate::common::{FIRST, SECOND, at, body, cells};
use snake_core::rules::Removal;
use snake_core::rules::{Pace, SpeedLevel};
use snake_core::{
    Direction, FoodKind, Health, Input, Preset, Rules, RulesBuilder, Size, SpeedChange, Start,
    Supply, World,
};

fn sized(width: u16, height: u16) -> RulesBuilder {
    Rules::builder().size(Size::new(width, height))
}

fn start(x: i32, y: i32, heading: Direction) -> Start {
    Start::new(at(x, y), heading)
}

fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

#[test]
fn impossible_rules_name_the_value_and_the_limit() {
    let (new, pace) = (Rules::builder, || Pace::fixed(millis(9)));
    let refusals = [
        (sized(1, 9), "the width is 1, but must be from 2 to 1024"),
        (sized(9, 1025), "the height is 1025, but must be from 2 to 1024"),
        (new().snakes(0), "the number of snakes is 0, but must be from 1 to 8"),
        (sized(2, 2).snakes(5), "the field has room for 4 snakes, not 5"),
        (sized(3, 3).battlesnake_starts().snakes(5), "the field has room for 4 snakes, not 5"),
        (new().start_length(0), "the start length is 0, but must be from 1 to 400"),
        (new().start_length(401), "the start length is 401, but must be from 1 to 400"),
        (
            new().max_length(Some(2)),
            "the start length, under the cap on length, is 3, but must be from 1 to 2",
        ),
        (new().max_length(Some(0)), "the cap on length is 0"),
        (new().walls([at(20, 0)]), "the wall at (20, 0) lies outside the 20x20 field"),
        (
            new().starts([start(-1, 0, Direction::Up)]),
            "the start at (-1, 0) lies outside the 20x20 field",
        ),
        (
            new().starts([start(1, 1, Direction::Up); 2]),
            "the start at (1, 1) needs a cell of its own",
        ),
        (
            new().walls([at(1, 1)]).starts([start(1, 1, Direction::Up)]),
            "the start at (1, 1) needs a cell of its own",
        ),
        (new().portals([[at(1, 1); 2]]), "the portal at (1, 1) needs a cell of its own"),
        (
            new().portals([[at(1, 1), at(2, 1)]]),
            "going left into the portal at (1, 1) would never land",
        ),
        (new().wrap(true).portals([[at(0, 1), at(19, 1)]]), "would never land"),
        (
            new().portals((0..11).map(|y| [at(1, y), at(5, y)])),
            "portal pairs is 11, but must be from 0 to 10",
        ),
        (new().food_kinds([]), "the number of food kinds is 0, but must be from 1 to 16"),
        (
            new().food_kinds([FoodKind::default().with_odds(0)]),
            "the highest odds of a food kind is 0",
        ),
        (new().supply(Supply::steady(1025)), "the food count is 1025, but must be from 0 to 1024"),
        (new().supply(Supply::batches(0, 2)), "the smallest batch of food is 0"),
        (
            new().supply(Supply::batches(3, 2)),
            "the largest batch of food is 2, but must be from 3 to 1024",
        ),
        (new().supply(Supply::minimum_and_chance(1, 101)), "is 101, but must be from 0 to 100"),
        (new().health(Some(Health::new(0))), "the full health is 0"),
        (new().shrink_every(NonZeroU32::new(5)), "only hurts snakes that have health"),
        (
            new().pace(Pace::fixed(Duration::ZERO)),
            "in milliseconds, is 0, but must be from 1 to 60000",
        ),
        (new().pace(Pace::fixed(Duration::from_micros(1500))), "1.5ms, but must be a whole number"),
        (new().pace(Pace::levels([], 0)), "the number of speed levels is 0"),
        (
            new().pace(Pace::levels([SpeedLevel::new(millis(9))], 1)),
            "the starting speed level is 1, but must be from 0 to 0",
        ),
        (new().pace(pace().with_stage(5, millis(60_001))), "is 60001"),
        (
            new().pace(pace().with_stage(5, millis(8)).with_stage(5, millis(7))),
            "list stages by rising score",
        ),
    ];
    for (builder, expected) in refusals {
        let message = builder.build().unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn automatic_starts_are_symmetric_apart_and_have_a_way_ahead() {
    for (width, height) in
        [(6, 9), (9, 6), (10, 10), (11, 11), (20, 20), (78, 22), (40, 4), (5, 33)]
    {
        for (count, length) in (1..=8).flat_map(|count| [(count, 1), (count, 3), (count, 7)]) {
            let builder = Preset::Curses.rules().to_builder().size(Size::new(width, height));
            let mut world =
                World::new(builder.snakes(count).start_length(length).build().unwrap(), 0);
            let snakes = Vec::from_iter(world.snakes());
            for pair in snakes.chunks_exact(2) {
                let mirrored = pair[0]
                    .body()
                    .map(|cell| at(i32::from(width) - 1 - cell.x, i32::from(height) - 1 - cell.y));
                assert!(
                    mirrored.eq(pair[1].body())
                        && pair[0].heading() == pair[1].heading().opposite(),
                    "\n{world}"
                );
            }
            for (index, snake) in snakes.iter().enumerate() {
                assert!(
                    snakes[..index].iter().all(|other| other.head().distance(snake.head()) > 1),
                    "\n{world}"
                );
                assert_eq!(snake.length(), length);
            }
            world.step(Input::default());
            assert_eq!(world.living().count(), count, "\n{world}");
        }
    }
}

#[test]
fn the_smallest_fields_seat_a_snake_on_every_cell() {
    for (width, height, count) in [(2, 2, 4), (2, 3, 6), (4, 2, 8), (3, 3, 8)] {
        let world = World::new(sized(width, height).snakes(count).build().unwrap(), 0);
        assert_eq!(BTreeSet::from_iter(world.snakes().map(|snake| snake.head())).len(), count);
    }
}

#[test]
fn every_preset_takes_another_size_length_and_number_of_snakes() {
    for preset in Preset::all() {
        let rules = preset
            .rules()
            .to_builder()
            .size(Size::new(9, 14))
            .start_length(6)
            .snakes(3)
            .build()
            .unwrap();
        let world = World::new(rules, 0);
        assert_eq!(Vec::from_iter(world.snakes().map(|snake| snake.length())), [6; 3], "{preset}");
    }
}

#[test]
fn a_preset_keeps_its_own_start_until_that_is_outdated() {
    let head = |change: fn(RulesBuilder) -> RulesBuilder| {
        change(Preset::Curses.rules().to_builder()).build().unwrap().starts().unwrap()[0].head()
    };
    assert_eq!(head(|builder| builder.wrap(true).snakes(1)), at(4, 1));
    assert_eq!(head(|builder| builder.start_length(5).walls([at(0, 19)])), at(4, 1));
    assert_eq!(head(|builder| builder.start_length(5)), at(10, 10));
    assert_eq!(head(|builder| builder.size(Size::new(30, 8))), at(15, 4));
    assert_ne!(head(|builder| builder.walls([at(4, 1)])), at(4, 1));
}

#[test]
fn a_wall_out_of_the_way_moves_no_automatic_start() {
    for (width, height) in [(30, 20), (20, 15), (9, 7)] {
        let open = Rules::duel().to_builder().size(Size::new(width, height));
        let walled = open.clone().walls([at(i32::from(width) / 2, i32::from(height) / 2)]);
        assert_eq!(walled.build().unwrap().starts(), open.build().unwrap().starts());
    }
}

#[test]
fn no_start_is_placed_facing_a_near_wall_or_in_a_closet() {
    let ring = Size::new(9, 3).positions().filter(|cell| cell.y != 1 || cell.x % 8 == 0);
    let closet = Vec::from_iter(ring.map(|cell| at(cell.x + 8, cell.y + 9)));
    for walls in [vec![at(14, 10)], closet] {
        let mut world = World::new(Rules::builder().walls(walls).build().unwrap(), 0);
        assert_ne!(world.rules().starts(), Rules::classic().starts());
        assert!((0..4).all(|_| !world.step(Input::default()).is_over()));
    }
}

#[test]
fn rules_tell_what_their_builder_was_told() {
    let told = |rules: Rules| {
        let choices = (rules.removal(), rules.full_field_wins());
        (choices, rules.has_stacked_start(), rules.food_avoids_heads())
    };
    assert_eq!(told(Rules::classic()), ((Removal::EndOfTick, true), false, false));
    assert_eq!(told(Rules::battlesnake()), ((Removal::BeforeCollisions, false), true, true));
    let fastest = *Preset::Console.rules().pace().speeds().last().unwrap();
    assert_eq!((fastest.tick(), fastest.points_factor()), (millis(80), 18));
}

#[test]
fn starts_without_room_behind_begin_stacked() {
    let bodies = |builder: RulesBuilder| {
        let world = World::new(builder.snakes(2).build().unwrap(), 0);
        [FIRST, SECOND].map(|id| body(&world, id))
    };
    let by_the_edge =
        Rules::builder().starts([start(1, 0, Direction::Right), start(2, 5, Direction::Right)]);
    assert_eq!(
        bodies(by_the_edge.clone()),
        [cells(&[(1, 0); 3]), cells(&[(2, 5), (1, 5), (0, 5)])]
    );
    assert_eq!(bodies(by_the_edge.wrap(true))[0], cells(&[(1, 0), (0, 0), (19, 0)]));
    let crossing =
        Rules::builder().starts([start(6, 5, Direction::Right), start(5, 6, Direction::Down)]);
    assert_eq!(bodies(crossing), [cells(&[(6, 5); 3]), cells(&[(5, 6); 3])]);
}

#[test]
fn stages_scale_every_speed_level() {
    let levels = [300, 200, 100].map(|tick| SpeedLevel::new(millis(tick)));
    let rules = Rules::builder()
        .snakes(2)
        .pace(Pace::levels(levels, 1).with_stage(4, millis(50)))
        .build()
        .unwrap();
    let mut setup = World::new(rules, 0).to_setup();
    setup.snakes[1].score = 4;
    let mut world = World::try_from(setup).unwrap();
    assert_eq!(world.tick_duration(), millis(50));
    world.step(Input::default().with_speed(SpeedChange::Slower));
    assert_eq!((world.speed_level(), world.tick_duration()), (0, millis(75)));
}

#[test]
fn rules_that_differ_have_different_checksums() {
    let new = Rules::builder;
    let changed = [
        new().wrap(true),
        new().walls([at(0, 0)]),
        new().walls([at(1, 0)]),
        new().portals([[at(0, 0), at(2, 0)]]),
        new().stacked_start(true),
        new().battlesnake_starts(),
        new().max_length(Some(9)),
        new().supply(Supply::batches(1, 1)),
        new().food_kinds([FoodKind::default().with_points(2)]),
        new().pace(Pace::fixed(millis(121))),
        new().health(Some(Health::new(9))),
        new().health(Some(Health::new(9).with_hazard_damage(-1))),
    ];
    let all = Vec::from_iter(
        changed
            .map(|builder| builder.build().unwrap())
            .into_iter()
            .chain(Preset::all().iter().map(|preset| preset.rules())),
    );
    assert_eq!(BTreeSet::from_iter(all.iter().map(Rules::checksum)).len(), all.len());
}
