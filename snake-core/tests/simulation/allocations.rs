//! What never allocates, and how much memory a world takes.

use crate::common::golden::towards_food;
use crate::common::{FIRST, along_tour, play_out, position, setup};
use allocation_counter::measure;
use snake_core::batch::{Batch, Config, View};
use snake_core::rules::Ending;
use snake_core::search::{CellSets, Flood, JointMoves};
use snake_core::{
    Direction, Input, Level, Outcome, Position, Preset, Rules, Size, Status, Supply, World,
};

#[track_caller]
fn assert_no_allocation(work: impl FnOnce()) {
    assert_eq!(measure(work).count_total, 0);
}

fn varied_rules() -> impl Iterator<Item = Rules> {
    let crowded = Rules::builder().snakes(8).supply(Supply::batches(20, 200));
    let portals = Rules::duel().to_builder().level(&Level::built_in("islands").unwrap()).wrap(true);
    Preset::all()
        .iter()
        .map(|preset| preset.rules())
        .chain([crowded, portals].map(|builder| builder.build().unwrap()))
}

#[test]
fn the_counter_sees_an_allocation() {
    assert!(measure(|| drop(Rules::classic())).count_total > 0);
}

#[test]
fn no_step_allocates_from_the_first_tick_to_a_full_field() {
    let mut world = World::new(Rules::classic(), 1);
    assert_no_allocation(|| play_out(400 * 400, || world.step(along_tour(&world))));
    assert_eq!((world.status(), world.snake(FIRST).length()), (Status::Won(FIRST), 400));
}

#[test]
fn no_death_allocates_in_a_new_world_a_clone_or_a_loaded_one() {
    for rules in varied_rules() {
        let new = World::new(rules, 2);
        for mut world in [new.clone(), new.to_setup().try_into().unwrap(), new] {
            assert_no_allocation(|| {
                (0..2000).for_each(|_| _ = world.step(towards_food(&world)));
                (0..2000).for_each(|_| _ = world.step(Input::default()));
                assert!(world.is_over() || world.rules().wraps());
                world.restart(3);
            });
        }
    }
}

#[test]
fn no_tool_for_a_search_allocates_once_it_is_set_up() {
    for rules in varied_rules() {
        let mut world = World::new(rules, 2);
        let (mut sets, mut flood) = (CellSets::new(&world), Flood::new(&world));
        let (mut own, mut seen) = (sets.free().clone(), 0);
        assert_no_allocation(|| {
            while !world.step(towards_food(&world)).is_over() && world.tick() < 60 {
                sets.update(&world);
                flood.spread(&world);
                own.clone_from(flood.fill(&world, world.snake(FIRST).head(), sets.open()));
                own -= flood.territory(FIRST);
                let distances = [flood.moves_to(FIRST, sets.food()), flood.way_out(&world, FIRST)];
                seen += own.iter().count()
                    + flood.outline(&world, FIRST).links
                    + flood.cells_within(FIRST, 2)
                    + distances.iter().flatten().count()
                    + JointMoves::new(&world).count();
            }
        });
        assert!(seen > 0);
    }
}

#[test]
fn no_death_allocates_even_where_the_dead_outnumber_the_cells() {
    let rules = Rules::builder().size(Size::new(50, 2)).ending(Ending::AllDead).build().unwrap();
    let winding = Vec::from_iter((0..50).map(|x| (x, 0)).chain((1..50).rev().map(|x| (x, 1))));
    let mut first = position(rules.clone(), &[&winding], &[]);
    first.step(Input::default());

    let mut setup = setup(rules, &[&winding], &[]);
    setup.snakes.extend(first.to_setup().snakes);
    let loaded = World::try_from(setup).unwrap();
    first.clone_from(&loaded);
    for mut world in [first, loaded] {
        assert_no_allocation(|| assert_eq!(world.step(Input::default()).status(), Status::AllDead));
    }
}

#[test]
fn a_search_allocates_nothing() {
    for (rules, equal_rules) in varied_rules().zip(varied_rules()) {
        let (mut world, mut child) = (World::new(rules, 4), World::new(equal_rules, 5));
        assert_no_allocation(|| {
            for _ in 0..300 {
                for turn in world.safe_moves(FIRST) {
                    child.clone_from(&world);
                    child.set_spawning(false);
                    child.step(Input::turn(turn));
                    assert!(
                        child.events().count() > 0
                            && child.position_hash() != world.position_hash()
                    );
                }
                world.step(towards_food(&world));
            }
        });
    }
}

#[test]
fn a_batch_step_allocates_nothing() {
    let mut map = World::new(Rules::battlesnake(), 0).to_setup();
    map.hazards.push(Position::new(5, 5));
    let configs = [
        Config::new(Rules::classic()),
        Config::new(Rules::battlesnake()),
        Config::new(Rules::battlesnake()).view(View::planes()),
        Config::new(Preset::Snail.rules()).view(View::rich_window(9).rotated()),
        Config::new(Rules::battlesnake()).view(View::rich_planes()).starts([map]).unwrap(),
    ];
    for config in configs {
        let mut batch = Batch::<Direction>::new(config, 3);
        let (mut out, actions) = (batch.outputs(), vec![0; batch.agent_count()]);
        assert_no_allocation(|| {
            (0..50).for_each(|_| batch.step_indices(&actions, out.buffers()).unwrap());
        });
        assert!(batch.last_episode(2).unwrap().number() >= 3);
    }
}

#[test]
fn a_lone_snake_takes_at_most_eight_bytes_a_cell_plus_a_kibibyte() {
    for (width, height) in [(2, 2), (20, 20), (1024, 2), (2, 1024), (1024, 1024)] {
        let (size, mut world) = (Size::new(width, height), None);
        let heap =
            measure(|| world = Some(World::new(Rules::builder().size(size).build().unwrap(), 0)));
        let bytes = heap.bytes_current as usize + size_of::<World>();
        assert!(
            bytes <= 8 * size.cell_count() as usize + 1024,
            "{size} takes {bytes} bytes with its rules"
        );
    }
}

#[test]
fn hot_values_stay_small() {
    assert_eq!((size_of::<Input>(), size_of::<Outcome>()), (8, 4));
    assert!(size_of::<World>() <= 576);
}

#[cfg(feature = "files")]
#[test]
fn a_replay_past_a_limit_is_refused_before_it_fills_memory() {
    let replay = include_str!("../fixtures/v1/replay.json");
    let padded = |key: &str, filler: &str| {
        replay.replacen(key, &format!("{key}{}", filler.repeat(300_000)), 1)
    };
    let texts = [
        (padded(r#""inputs":""#, "U9999"), "claims 600 ticks"),
        (padded(r#""food":["#, "{},"), "past 64 entries"),
        (padded(r#""speeds":["#, r#"{"tick_ms":1},"#), "past 64 entries"),
    ];
    for (text, expected) in texts {
        let mut message = String::new();
        let heap =
            measure(|| message = snake_core::Replay::from_json(&text).unwrap_err().to_string());
        assert!(message.contains(expected) && heap.bytes_max < 50_000, "{message}: {heap:?}");
    }
}
