//! The tools for a search, against the plainest way to the same answers. The fuzzer shares this.

use std::collections::{BTreeMap, BTreeSet};

use snake_core::rules::HeadOn;
use snake_core::search::{CellSet, CellSets, Flood, JointMoves};
use snake_core::{Cell, Direction, Input, Position, Rules, SnakeId, World};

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
        let near = size.positions().filter(|&at| owns(at) && arrivals[&at].0 <= 3);
        assert_eq!(flood.cells_within(id, 3), near.count());
        let exits = |at| neighbors(world, at).filter(|&next| owns(next)).count();
        let (own, others): (Vec<_>, Vec<_>) = arrivals.keys().partition(|&&at| owns(at));
        let outline = flood.outline(world, id);
        assert_eq!(
            2 * outline.links,
            own.iter().map(|&at| exits(at)).sum::<usize>(),
            "{id} in\n{world}"
        );
        assert_eq!(outline.dead_ends, own.iter().filter(|&&at| exits(at) < 2).count());
        assert_eq!(outline.contested, others.iter().filter(|&&at| exits(at) > 0).count());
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
    let mut expected =
        vec![Input::default(); usize::from(!world.is_over() && world.living().count() > 0)];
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
pub(crate) struct Tools(CellSets, Flood);

impl Tools {
    pub(crate) fn new() -> Self {
        let world = World::new(Rules::battlesnake(), 0);
        Self(CellSets::new(&world), Flood::new(&world))
    }

    pub(crate) fn check(&mut self, world: &World) {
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
