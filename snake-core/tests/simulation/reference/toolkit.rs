//! The tools for a search and the position's hash, against the plainest way to the same answers.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use snake_core::bot::{BotKind, Crew};
use snake_core::search::{CellSet, CellSets, Flood, JointMoves};
use snake_core::{
    Cell, Direction, HeadOn, Input, Level, Position, Preset, Rules, Size, SnakeId, World,
};

use super::{for_all, play};

/// For each cell, the move on which a flood gets there, and the snakes that do.
type Arrivals = BTreeMap<Position, (u32, BTreeSet<SnakeId>)>;

fn neighbors(world: &World, from: Position) -> impl Iterator<Item = Position> {
    Direction::ALL.into_iter().filter_map(move |to| world.neighbor(from, to))
}

/// Whether the move with this number may end on `at`.
fn is_open(world: &World, at: Position, moves: u32) -> bool {
    let rules = world.rules();
    let is_bearable = |layers: u32, ticks_passed: u32| {
        let layers = layers.saturating_sub(if rules.has_snail_trails() { ticks_passed } else { 0 });
        rules.health().is_none_or(|health| {
            let loss = i64::from(layers) * i64::from(health.hazard_damage());
            loss <= 0 || loss + i64::from(health.hunger()) < health.max().into()
        })
    };
    let is_mild = is_bearable(world.hazard_layers(at).into(), moves - 1);
    let Cell::Snake(id) = world.cell(at) else {
        return is_mild || matches!(world.cell(at), Cell::Food(_));
    };
    let snake = world.snake(id);
    let left_on = snake.length() - snake.cells().position(|cell| cell == at).unwrap() as u32;
    let trail = if rules.has_snail_trails() { snake.length() } else { 0 };
    let has_faded = is_bearable(trail, moves.saturating_sub(left_on + 1));
    is_mild && !rules.is_constrictor() && moves >= left_on && has_faded
}

fn arrivals(world: &World, snakes: &[SnakeId]) -> Arrivals {
    let mut fronts = Vec::from_iter(snakes.iter().map(|&id| (id, world.snake(id).head())));
    let (mut arrivals, mut moves) = (Arrivals::new(), 0);
    while !fronts.is_empty() {
        moves += 1;
        for (id, from) in std::mem::take(&mut fronts) {
            for at in neighbors(world, from).filter(|&at| is_open(world, at, moves)) {
                let (first, snakes) = arrivals.entry(at).or_insert((moves, BTreeSet::new()));
                if *first == moves && snakes.insert(id) {
                    fronts.push((id, at));
                }
            }
        }
    }
    arrivals
}

#[track_caller]
fn assert_cells(set: &CellSet, world: &World, holds: impl Fn(Position) -> bool) {
    let cells = Vec::from_iter(world.rules().size().positions().filter(|&at| holds(at)));
    assert_eq!(Vec::from_iter(set.iter()), cells, "in\n{world}");
    let even = cells.iter().filter(|at| (at.x + at.y) % 2 == 0).count();
    assert_eq!((set.len(), set.count_by_parity()), (cells.len(), [even, cells.len() - even]));
    assert!(cells.iter().all(|&at| set.contains(at)) && set.is_empty() == cells.is_empty());
}

fn check_sets(sets: &CellSets, world: &World) {
    assert_cells(sets.free(), world, |at| world.cell(at) == Cell::Empty);
    assert_cells(sets.food(), world, |at| matches!(world.cell(at), Cell::Food(_)));
    assert_cells(sets.open(), world, |at| matches!(world.cell(at), Cell::Empty | Cell::Food(_)));
    assert_cells(sets.walls(), world, |at| world.cell(at) == Cell::Wall);
    assert_cells(sets.hazards(), world, |at| world.hazard_layers(at) > 0);
    for id in (0..).map_while(SnakeId::new) {
        assert_cells(sets.snake(id), world, |at| world.cell(at) == Cell::Snake(id));
    }
}

fn check_fill(flood: &mut Flood, world: &World, from: Position, through: &CellSet) {
    let (mut filled, mut frontier) = (BTreeSet::from([from]), vec![from]);
    while let Some(at) = frontier.pop() {
        frontier
            .extend(neighbors(world, at).filter(|&at| through.contains(at) && filled.insert(at)));
    }
    assert_cells(flood.fill(world, from, through), world, |at| {
        filled.contains(&at) && through.contains(at)
    });
}

fn check_spread(flood: &Flood, world: &World, snakes: &[SnakeId], food: &CellSet) {
    let (arrivals, size) = (arrivals(world, snakes), world.rules().size());
    for at in size.positions() {
        assert_eq!(flood.distance(at), arrivals.get(&at).map(|it| it.0), "{at} in\n{world}");
    }
    let beats = |id, rival| {
        world.rules().head_on() == HeadOn::LongerWins
            && world.snake(id).length() > world.snake(rival).length()
    };
    for id in (0..).map_while(SnakeId::new) {
        let owns = |at: Position| {
            let wins = |all: &BTreeSet<_>| {
                all.contains(&id) && all.iter().all(|&it| it == id || beats(id, it))
            };
            arrivals.get(&at).is_some_and(|(_, snakes)| wins(snakes))
        };
        assert_cells(flood.territory(id), world, owns);
        let meals = food.iter().filter(|&at| owns(at)).map(|at| arrivals[&at].0);
        assert_eq!(flood.moves_to(id, food), meals.clone().min());
        assert_eq!(flood.territory(id).count_in(food), meals.count());
        if snakes.contains(&id) {
            let ours = size.positions().filter(|&at| owns(at) || at == world.snake(id).head());
            let edge = BTreeSet::from_iter(ours.flat_map(|at| neighbors(world, at)));
            let is_closed =
                |&&at: &&_| matches!(world.cell(at), Cell::Snake(_)) || !is_open(world, at, 1);
            let closed = Vec::from_iter(edge.iter().filter(is_closed));
            let opens = |&moves: &u32| closed.iter().any(|&&at| is_open(world, at, moves));
            assert_eq!(
                flood.way_out(world, id),
                (1..=size.cell_count()).find(opens),
                "{id} in\n{world}"
            );
        }
    }
}

fn check_joint_moves(world: &World) {
    let mut expected = vec![Input::default(); usize::from(!world.is_over())];
    for id in world.living() {
        let ahead = [world.snake(id).heading()].into_iter().collect();
        let choices = [world.clear_moves(id), world.safe_moves(id), ahead];
        let turns = choices.into_iter().find(|turns| !turns.is_empty()).unwrap();
        expected = turns
            .iter()
            .flat_map(|to| expected.iter().map(move |it| it.with_turn(id, to)))
            .collect();
    }
    assert_eq!(JointMoves::new(world).len(), expected.len());
    assert_eq!(Vec::from_iter(JointMoves::new(world)), expected);
}

/// One set of tools, which must follow from any world to any other.
struct Tools(CellSets, Flood);

impl Tools {
    fn new() -> Self {
        let world = World::new(Rules::battlesnake(), 0);
        Self(CellSets::new(&world), Flood::new(&world))
    }

    fn check(&mut self, world: &World) {
        let (Self(sets, flood), living) = (self, Vec::from_iter(world.living()));
        sets.update(world);
        check_sets(sets, world);
        flood.spread(world);
        check_spread(flood, world, &living, sets.food());
        if let Some(&last) = living.last() {
            flood.spread_from(world, last);
            check_fill(flood, world, world.snake(last).head(), sets.open());
            check_fill(flood, world, world.snake(last).tail(), sets.snake(last));
            check_spread(flood, world, &[last], sets.food());
        }
        if living.len() <= 4 {
            check_joint_moves(world);
        }
    }
}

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

#[test]
fn a_limit_stops_a_flood_after_a_whole_move() {
    let world =
        World::new(Rules::builder().size(Size::new(99, 99)).start_length(1).build().unwrap(), 0);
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
            let snakes =
                snakes.map(|it| (it.id(), Vec::from_iter(it.body()), it.heading(), it.health()));
            let (setup, every) = (world.to_setup(), world.rules().shrink_every());
            let phase = every.map(|every| world.tick() % u64::from(every.get()));
            let ground = (
                setup.food,
                setup.hazards,
                setup.safe_area,
                setup.added_walls,
                setup.removed_walls,
            );
            let (position, hash) =
                (format!("{:?}", (Vec::from_iter(snakes), ground, phase)), world.position_hash());
            assert_eq!(*hashes.entry(position.clone()).or_insert(hash), hash, "{position}");
            assert_eq!(*positions.entry(hash).or_insert(position.clone()), position);
        });
    });
}
