//! Each preset against its specification, and golden checksums that pin the random stream.

use std::time::Duration;

use crate::common::golden;
use crate::common::{
    FIRST, SECOND, assert_uniform, at, body, cells, input, play_out, position, tally,
};
use snake_core::setup::FoodSetup;
use snake_core::{
    Cause, Direction, Event, FoodId, Input, Preset, Rules, Size, SpeedChange, Status, World,
};

fn new(preset: Preset) -> World {
    World::new(preset.rules(), 0)
}

/// The usual start, with no food but this.
fn with_food(preset: Preset, food: &[((i32, i32), usize)]) -> World {
    let mut setup = new(preset).to_setup();
    setup.food = food
        .iter()
        .map(|&((x, y), kind)| FoodSetup::new(at(x, y), FoodId::new(kind).unwrap()))
        .collect();
    setup.spawning = false;
    setup.try_into().unwrap()
}

fn millis(world: &World) -> u128 {
    world.tick_duration().as_millis()
}

/// The tick and the points of the first kind of food, after each of several speed changes.
fn speeds(preset: Preset, change: SpeedChange, presses: usize) -> Vec<(u128, u32)> {
    let mut world = new(preset);
    let press = |_| {
        world.step(Input::default().with_speed(change));
        (millis(&world), world.points_for(FoodId::FIRST))
    };
    (0..presses).map(press).collect()
}

/// The cells covered after each of several moves straight on.
fn coverage(world: &mut World, moves: usize) -> Vec<usize> {
    let step = |_| {
        world.step(Input::default());
        world.snake(FIRST).cells().len()
    };
    (0..moves).map(step).collect()
}

#[test]
fn fields_starts_and_ticks_are_as_specified() {
    use Direction::{Right, Up};
    let table = [
        (Preset::Classic, (20, 20), vec![(10, 10), (9, 10), (8, 10)], Right, 120),
        (Preset::Curses, (20, 20), vec![(4, 1), (3, 1), (2, 1), (1, 1)], Right, 105),
        (Preset::Turbo, (78, 22), vec![(19, 11); 5], Right, 160),
        (Preset::Console, (28, 26), vec![(15, 4), (14, 4), (13, 4), (12, 4), (11, 4)], Right, 200),
        (Preset::Orchard, (18, 18), vec![(8, 8), (8, 9), (8, 10)], Up, 200),
        (Preset::Pastel, (13, 10), vec![(5, 7), (4, 7), (3, 7), (2, 7), (1, 7)], Right, 500),
    ];
    for (preset, (width, height), start, heading, tick) in table {
        let world = new(preset);
        assert_eq!(
            (world.rules().size(), world.rules().wraps()),
            (Size::new(width, height), false),
            "{preset}"
        );
        assert_eq!(
            (body(&world, FIRST), world.snake(FIRST).heading()),
            (cells(&start), heading),
            "{preset}"
        );
        assert_eq!(
            (world.snake_count(), world.tick_duration()),
            (1, Duration::from_millis(tick)),
            "{preset}"
        );
    }
}

#[test]
fn only_orchard_takes_the_opposite_key() {
    for preset in [
        Preset::Classic,
        Preset::Curses,
        Preset::Turbo,
        Preset::Console,
        Preset::Orchard,
        Preset::Pastel,
    ] {
        let mut world = new(preset);
        let heading = world.snake(FIRST).heading();
        world.step(Input::turn(heading.opposite()));
        let snake = world.snake(FIRST);
        match snake.death() {
            Some(death) => assert_eq!(
                (preset, death.cause(), death.cell()),
                (Preset::Orchard, Cause::OwnBody, at(8, 9))
            ),
            None => assert!(preset != Preset::Orchard && snake.heading() == heading),
        }
    }
}

#[test]
fn turbo_grows_to_five_over_its_first_four_moves() {
    assert_eq!(coverage(&mut with_food(Preset::Turbo, &[]), 6), [2, 3, 4, 5, 5, 5]);
}

#[test]
fn turbo_spawns_two_or_three_items_of_either_kind_with_even_odds() {
    let worlds = Vec::from_iter((0..600).map(|seed| World::new(Preset::Turbo.rules(), seed)));
    let counts = tally(worlds.iter().map(World::food_count));
    assert!(counts.keys().eq(&[2, 3]));
    assert_uniform(counts.into_values(), 2);
    assert_uniform(
        tally(worlds.iter().flat_map(World::food).map(|(_, kind)| kind)).into_values(),
        2,
    );
}

#[test]
fn turbo_brings_the_next_batch_when_all_is_eaten() {
    let mut world = with_food(Preset::Turbo, &[((20, 11), 0), ((22, 11), 1)]);
    world.set_spawning(true);
    let counts = [(); 3].map(|()| {
        world.step(Input::default());
        world.food_count()
    });
    assert!(matches!(counts, [1, 1, 2 | 3]), "{counts:?}");
}

#[test]
fn turbo_grows_by_one_or_two_from_the_next_move_and_scores_as_much() {
    for (kind, grown) in [(0, [5, 6, 6, 6]), (1, [5, 6, 7, 7])] {
        let mut world = with_food(Preset::Turbo, &[((24, 11), kind)]);
        assert_eq!(coverage(&mut world, 8)[4..], grown);
        assert_eq!(world.snake(FIRST).score(), kind as u32 + 1);
    }
}

#[test]
fn turbo_halves_and_doubles_its_tick_within_bounds() {
    assert_eq!(speeds(Preset::Turbo, SpeedChange::Faster, 4), [(80, 1), (40, 1), (20, 1), (20, 1)]);
    assert_eq!(speeds(Preset::Turbo, SpeedChange::Slower, 3), [(320, 1), (640, 1), (640, 1)]);
}

#[test]
fn turbo_takes_two_players() {
    let world = World::new(Preset::Turbo.rules().to_builder().snakes(2).build().unwrap(), 0);
    assert_eq!(
        (body(&world, FIRST), body(&world, SECOND)),
        (vec![at(19, 5); 5], vec![at(58, 16); 5])
    );
}

#[test]
fn console_has_one_food_that_grows_at_once_and_gives_ten_points() {
    assert_eq!(new(Preset::Console).food_count(), 1);
    let mut world = with_food(Preset::Console, &[((16, 4), 0)]);
    world.set_spawning(true);
    assert_eq!(coverage(&mut world, 1), [6]);
    assert_eq!((world.snake(FIRST).score(), world.food_count()), (10, 1));
}

#[test]
fn console_trades_thirty_milliseconds_for_two_points() {
    assert_eq!(
        speeds(Preset::Console, SpeedChange::Faster, 5),
        [(170, 12), (140, 14), (110, 16), (80, 18), (80, 18)]
    );
    assert_eq!(
        speeds(Preset::Console, SpeedChange::Slower, 5),
        [(230, 8), (260, 6), (290, 4), (320, 2), (320, 2)]
    );
    let mut world = with_food(Preset::Console, &[((16, 4), 0)]);
    world.step(Input::default().with_speed(SpeedChange::Faster));
    assert_eq!(world.snake(FIRST).score(), 12);
}

#[test]
fn in_turbo_and_console_the_edge_and_the_body_kill_but_the_tail_gives_way() {
    for preset in [Preset::Turbo, Preset::Console] {
        let cause = |body: &[(i32, i32)], key| {
            let mut world = position(preset.rules(), &[body], &[]);
            world.step(input(key));
            world.snake(FIRST).death().map(|death| death.cause())
        };
        assert_eq!(cause(&[(0, 0), (1, 0)], "U"), Some(Cause::Wall));
        assert_eq!(cause(&[(0, 0), (1, 0), (1, 1), (0, 1), (0, 2)], "D"), Some(Cause::OwnBody));
        assert_eq!(cause(&[(0, 0), (1, 0), (1, 1), (0, 1)], "D"), None);
    }
}

#[test]
fn pastel_speeds_up_past_scores_10_and_20() {
    let tick_at = |score| {
        let mut setup = new(Preset::Pastel).to_setup();
        setup.snakes[0].score = score;
        millis(&setup.try_into().unwrap())
    };
    assert_eq!([0, 10, 11, 20, 21, 45].map(tick_at), [500, 500, 250, 250, 125, 125]);
}

#[test]
fn pastel_at_length_50_still_eats_but_neither_scores_nor_grows() {
    let mut setup = with_food(Preset::Pastel, &[((6, 7), 0), ((7, 7), 0)]).to_setup();
    (setup.snakes[0].stacked, setup.spawning) = (44, true);
    let mut world = World::try_from(setup).unwrap();
    for _ in 0..2 {
        assert!(world.step(Input::default()).ate(FIRST));
        assert_eq!(
            (world.snake(FIRST).length(), world.snake(FIRST).score(), world.food_count()),
            (50, 1, 1)
        );
    }
    assert!(world.events().any(|event| matches!(event, Event::Spawned { .. })));
}

#[test]
fn duel_is_classic_for_two_and_a_joint_death_is_a_draw() {
    let mut world = World::new(Rules::duel(), 0);
    assert_eq!(*world.rules(), Rules::classic().to_builder().snakes(2).build().unwrap());
    assert_eq!((world.snake(FIRST).head(), world.snake(SECOND).head()), (at(5, 5), at(14, 14)));
    play_out(100, || world.step(Input::default()));
    assert_eq!((world.status(), world.tick()), (Status::Draw, 15));
}

#[test]
fn presets_are_found_by_name_and_an_unknown_one_lists_them() {
    let message = "nokia".parse::<Preset>().unwrap_err().to_string();
    for &preset in Preset::all() {
        assert_eq!(format!(" {} ", preset.name().to_uppercase()).parse(), Ok(preset));
        assert!(message.contains(preset.name()) && message.contains("nokia"));
    }
}

/// These values are a promise: the same rules, seed and inputs give the same game for ever.
#[test]
fn golden_checksums_hold() {
    let mut pinned = Vec::new();
    for line in include_str!("../data/golden.txt").lines() {
        let (name, expected) = line.split_once(' ').unwrap();
        let preset: Preset = name.parse().unwrap();
        let sums = golden::SEEDS.map(|seed| format!("{:016x}", golden::checksum(preset, seed)));
        assert_eq!(sums.join(" "), expected, "{name}");
        pinned.push(preset);
    }
    // A new preset adds its own line, anywhere in the file.
    let unpinned: Vec<_> = Preset::all().iter().filter(|preset| !pinned.contains(preset)).collect();
    assert!(unpinned.is_empty(), "golden.txt has no line for {unpinned:?}");
}
