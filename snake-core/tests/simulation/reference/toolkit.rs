//! The tools for a search and the position's hash, over many games.

use std::collections::HashMap;

use snake_core::bot::{BotKind, Crew};
use snake_core::search::Flood;
use snake_core::{Edit, Input, Level, Preset, Rules, Size, SnakeId, World};

use super::tools::Tools;
use super::{for_all, play};

#[test]
fn the_tools_agree_under_any_rules_and_edits() {
    let tools = std::cell::RefCell::new(Tools::new());
    for_all(600, |case| {
        let mut positions = 0;
        play(case, |world| {
            positions += 1;
            if positions % 3 == 1 && positions < 60 {
                tools.borrow_mut().check(world);
            }
        });
    });
}

#[test]
fn the_tools_agree_on_tournament_fields_and_larger_ones() {
    let of_size =
        |preset: Preset, width, height| preset.rules().to_builder().size(Size::new(width, height));
    let islands = Level::built_in("islands").unwrap();
    let games = [
        of_size(Preset::Battlesnake, 11, 11),
        of_size(Preset::Battlesnake, 11, 11).snakes(2),
        of_size(Preset::Battlesnake, 11, 11).snakes(8),
        of_size(Preset::Royale, 11, 11).wrap(true),
        of_size(Preset::Snail, 11, 11),
        of_size(Preset::Constrictor, 7, 7),
        of_size(Preset::Royale, 19, 19),
        of_size(Preset::Battlesnake, 19, 19).snakes(2),
        of_size(Preset::Battlesnake, 19, 19).wrap(true),
        of_size(Preset::Battlesnake, 25, 25),
        of_size(Preset::Royale, 25, 25).snakes(8).wrap(true),
        of_size(Preset::Snail, 12, 12).wrap(true),
        of_size(Preset::Duel, 62, 2).wrap(true),
        of_size(Preset::Duel, 2, 42).wrap(true),
        of_size(Preset::Duel, 140, 3),
        Rules::duel().to_builder().level(&islands).wrap(true),
    ];
    let mut tools = Tools::new();
    for (seed, rules) in (0..).zip(games) {
        let (mut world, mut crew) = (World::new(rules.build().unwrap(), seed), Crew::new());
        world.living().for_each(|id| crew.seat(id, BotKind::Greedy.build(seed)));
        while !world.is_over() && world.tick() < 120 {
            if world.tick() % 5 < 2 {
                tools.check(&world);
            }
            world.step(crew.steer(&world, Input::default()));
        }
    }
}

/// Each size lies at an end of what a bitboard holds, or puts its last row across two words.
#[test]
fn the_tools_agree_on_fields_of_every_shape_with_walls() {
    let sizes = [
        (3, 42),
        (2, 43),
        (63, 2),
        (64, 2),
        (127, 3),
        (126, 5),
        (128, 3),
        (16, 16),
        (17, 8),
        (20, 13),
        (20, 18),
        (20, 19),
        (23, 17),
        (2, 212),
        (3, 213),
        (24, 25),
        (29, 22),
        (71, 9),
    ];
    let mut tools = Tools::new();
    for (seed, (width, height)) in (0..).zip(sizes) {
        for wraps in [false, true] {
            let rules = Rules::builder().size(Size::new(width, height)).wrap(wraps).start_length(1);
            let rules = rules.snakes(1 + seed as usize % 3).build().unwrap();
            let (mut world, mut crew) = (World::new(rules, seed), Crew::new());
            world.living().for_each(|id| crew.seat(id, BotKind::Greedy.build(seed)));
            let mut walls = world.rules().size().positions().skip(seed as usize).step_by(23);
            while !world.is_over() && world.tick() < 24 {
                if world.tick().is_multiple_of(8) {
                    tools.check(&world);
                }
                // It is refused where something lies.
                walls.next().inspect(|&at| _ = world.apply(Edit::AddWall { at }));
                world.step(crew.steer(&world, Input::default()));
            }
        }
    }
}

#[test]
fn a_limit_stops_a_flood_after_a_whole_move() {
    [19, 25, 99].into_iter().for_each(check_limit);
}

fn check_limit(side: u16) {
    let rules = Rules::builder().size(Size::new(side, side)).start_length(1);
    let world = World::new(rules.build().unwrap(), 0);
    let mut flood = Flood::new(&world);
    flood.set_limit(20);
    flood.spread(&world);
    // Three rings of 4, 8 and 12 cells, and the start, which opens at once.
    assert_eq!(flood.territory(SnakeId::FIRST).len(), 25);
    assert_eq!(flood.way_out(&world, SnakeId::FIRST), Some(0));

    let mut copy = flood.clone();
    assert_eq!(copy.territory(SnakeId::FIRST), flood.territory(SnakeId::FIRST));
    copy.spread(&world);
    assert_eq!(copy.territory(SnakeId::FIRST).len(), 25);
}

#[test]
fn positions_share_a_hash_only_if_they_are_the_same() {
    for_all(1000, |case| {
        let (mut positions, mut hashes) = (HashMap::new(), HashMap::new());
        play(case, |world| {
            let snakes = world.living().map(|id| world.snake(id));
            let snakes = snakes.map(|it| {
                let jumps = Vec::from_iter(
                    it.segments().filter(|it| it.jumps_out).map(|it| (it.at, it.way_out)),
                );
                (it.id(), Vec::from_iter(it.body()), jumps, it.heading(), it.health())
            });
            let (setup, every) = (world.to_setup(), world.rules().shrink_every());
            let phase = every.map(|every| world.tick() % u64::from(every.get()));
            let ground = (
                setup.food,
                setup.hazards,
                setup.safe_area,
                setup.added_walls,
                setup.removed_walls,
                setup.wall_props,
                setup.marks,
            );
            let (position, hash) =
                (format!("{:?}", (Vec::from_iter(snakes), ground, phase)), world.position_hash());
            assert_eq!(*hashes.entry(position.clone()).or_insert(hash), hash, "{position}");
            assert_eq!(*positions.entry(hash).or_insert(position.clone()), position);
        });
    });
}
