//! One tick or edit of the engine, held against the model.

use std::collections::BTreeSet;

use snake_core::geometry::Area;
use snake_core::{
    Cell, Direction, Edit, EditError, Event, Input, Item, Position, Size, Status, World,
};

use super::edits::Note;
use super::model::Model;

/// Steps both, and panics where they differ. The model takes the engine's random choices, once checked.
pub(crate) fn step_both(model: &mut Model<'_>, world: &mut World, input: Input) {
    let (before, world_before) = (model.clone(), world.clone());
    let outcome = world.step(input);
    if before.status() != Status::Running {
        assert_eq!(*world, world_before);
        assert!(world.events().eq(world_before.events()));
        return assert_eq!(outcome.status(), before.status());
    }
    model.step(input);
    adopt_food(&before, model, world);
    adopt_shrinking(model, world);
    model.settle_items(&before.items);
    assert_eq!(Model::of(model.spec, world), *model, "{input:?} from\n{world_before}");
    assert_eq!((world.status(), outcome.status()), (model.status(), model.status()));
    check_events(&before, model, world);
    check_cells(model, world);
    check_trails(model, world);
    for id in world_before.living() {
        let moved = world.events().find_map(|event| match event {
            Event::Moved { snake, heading, .. } if snake == id => Some(heading),
            _ => None,
        });
        assert!(outcome.died(id) || moved == world_before.way_under(id, input));
        let ate =
            world.events().any(|event| matches!(event, Event::Ate { snake, .. } if snake == id));
        assert_eq!((outcome.ate(id), outcome.died(id)), (ate, !world.snake(id).is_alive()));
    }
}

/// Edits both, and panics where they differ.
pub(crate) fn apply_to_both(
    model: &mut Model<'_>,
    world: &mut World,
    edit: Edit,
) -> Result<(), EditError> {
    let (faults, before) = (model.faults(edit), world.clone());
    let mut notes = Vec::from_iter(before.events().map(Note::from));
    let result = world.apply(edit);
    if let Err(error) = result {
        assert!(faults.contains(&error), "{edit:?}: {error:?}, not {faults:?}, in\n{before}");
        assert_eq!((&*world, world.checksum()), (&before, before.checksum()));
    } else {
        assert_eq!(faults, [], "{edit:?} in\n{before}");
        let model_before = model.clone();
        notes.retain(|note| !matches!(note, Note::Won(_)));
        notes.extend(model.apply(edit));
        if let Status::Won(winner) = model.status() {
            notes.push(Note::Won(winner));
        }
        let is_same = *model == model_before;
        assert_eq!((*world == before, world.checksum() == before.checksum()), (is_same, is_same));
    }
    assert_eq!(Model::of(model.spec, world), *model, "{edit:?} in\n{before}");
    assert_eq!(Vec::from_iter(world.events().map(Note::from)), notes, "in\n{before}");
    assert_eq!(world.status(), model.status(), "{edit:?} in\n{before}");
    check_cells(model, world);
    check_trails(model, world);
    result
}

fn adopt_food(before: &Model<'_>, model: &mut Model<'_>, world: &World) {
    let mut eligible = before.open_cells();
    eligible.retain(|at| !model.food.contains_key(at) && !model.is_covered(*at));
    for index in model.living().into_iter().filter(|_| model.spec.food_avoids_heads) {
        eligible.retain(|at| at.distance(model.snakes[index].body[0]) > 1);
    }
    let extra = model.items.values().filter(|item| !item.is_in_supply()).count();
    let due = if model.spawning { model.spec.food.due(model.food.len() - extra) } else { 0..=0 };
    let allowed = eligible.len().min(*due.start())..=*due.end();
    let mut spawned = 0;
    for event in world.events() {
        if let Event::Spawned { at, kind, .. } = event {
            assert!(
                eligible.remove(&at) && model.spec.kinds[kind.index()].odds() > 0,
                "{event:?} in\n{world}"
            );
            model.food.insert(at, kind.index());
            spawned += 1;
        }
    }
    assert!(allowed.contains(&spawned), "{spawned} new items, not {allowed:?}, in\n{world}");
}

fn adopt_shrinking(model: &mut Model<'_>, world: &World) {
    let (corner, size) = (model.safe_area.top_left(), model.safe_area.size());
    let is_due =
        model.spec.shrink_every.is_some_and(|ticks| model.tick.is_multiple_of(ticks.get().into()));
    let side = world.events().find_map(|event| {
        if let Event::AreaShrank { side, .. } = event { Some(side) } else { None }
    });
    assert_eq!(side.is_some(), is_due && size.cell_count() > 0);
    let (width, height) = (size.width(), size.height());
    model.safe_area = match side {
        Some(Direction::Up) => {
            Area::new(Position::new(corner.x, corner.y + 1), Size::new(width, height - 1))
        }
        Some(Direction::Down) => Area::new(corner, Size::new(width, height - 1)),
        Some(Direction::Left) => {
            Area::new(Position::new(corner.x + 1, corner.y), Size::new(width - 1, height))
        }
        Some(Direction::Right) => Area::new(corner, Size::new(width - 1, height)),
        None => model.safe_area,
    };
}

/// The events alone must turn the old board into the new one.
fn check_events(before: &Model<'_>, after: &Model<'_>, world: &World) {
    let distinct = |snake: &super::model::Snake| snake.death.is_none().then(|| snake.cells());
    let mut bodies = Vec::from_iter(before.snakes.iter().map(distinct));
    let (mut food, mut winner) = (before.food.clone(), None);
    for event in world.events() {
        match event {
            Event::Moved { snake, from, to, heading, vacated, .. } => {
                assert_eq!(after.spec.landing(from, heading), to);
                let body = bodies[snake.index()].as_mut().unwrap();
                assert_eq!(body[0], from);
                body.insert(0, to);
                assert_eq!(vacated.and_then(|_| body.pop()), vacated);
            }
            Event::Ate { at, kind, item, .. } => {
                assert_eq!(before.items.get(&at), item.as_ref());
                assert_eq!(before.food.get(&at), Some(&kind.index()));
                food.remove(&at);
            }
            Event::Died { snake, death, .. } => {
                assert!(bodies[snake.index()].take().is_some());
                assert_eq!(Some(death), world.snake(snake).death());
            }
            Event::FoodCleared => assert!(!std::mem::take(&mut food).is_empty()),
            Event::Spawned { at, kind, item, .. } => {
                assert_eq!((food.insert(at, kind.index()), item), (None, None));
            }
            Event::Vanished { at, kind, item, .. } => {
                assert_eq!(food.remove(&at), Some(kind.index()));
                let aged =
                    |it: &Item| it.with_ticks_left(it.ticks_left().map_or(0, |left| left - 1));
                assert_eq!(item, before.items.get(&at).map(aged));
            }
            Event::Shortened { snake, by, .. } => {
                let (body, left) =
                    (bodies[snake.index()].as_mut().unwrap(), &after.snakes[snake.index()].body);
                // A constrictor may have grown on the same tick.
                let lost = by as usize + left.len() - before.snakes[snake.index()].body.len();
                assert!(by > 0 && lost <= after.spec.constrictor.into(), "{event:?}");
                body.truncate(left.len());
            }
            Event::Edited { .. } => panic!("{event:?} outlived its tick"),
            Event::Won { snake, .. } => winner = Some(snake),
            _ => {}
        }
    }
    assert_eq!(bodies, Vec::from_iter(after.snakes.iter().map(distinct)));
    assert_eq!(food, after.food);
    assert_eq!(winner, if let Status::Won(snake) = after.status() { Some(snake) } else { None });
}

/// Each segment must lead to the one before it, for the dead as for the living.
fn check_trails(model: &Model<'_>, world: &World) {
    for (snake, plain) in world.snakes().zip(&model.snakes) {
        let segments = Vec::from_iter(snake.segments());
        assert!(segments.iter().map(|it| it.at).eq(snake.cells()));
        assert!(segments.iter().filter_map(|it| it.way_in).eq(snake.trail()));
        for &[front, back] in segments.array_windows() {
            let way = back.way_out.unwrap();
            assert_eq!(
                (front.way_in, back.jumps_out),
                (Some(way), plain.jumps.contains(&(front.at, way)))
            );
            assert_ne!(back.jumps_out, model.spec.landing(back.at, way) == front.at, "{snake:?}");
        }
        if let Some(left) = snake.vacated() {
            assert_ne!(
                left.jumps_out,
                model.spec.landing(left.at, left.way_out.unwrap()) == snake.tail()
            );
        }
    }
}

fn check_cells(model: &Model<'_>, world: &World) {
    let (spec, uncovered) = (model.spec, model.uncovered());
    for at in spec.size.positions() {
        let is_right = match world.cell(at) {
            Cell::Wall => model.walls.contains(&at),
            Cell::Portal(pair) => spec.portals[pair.index()].contains(&at),
            Cell::Food(kind) => model.food.get(&at) == Some(&kind.index()),
            Cell::Snake(id) => {
                model.snakes[id.index()].death.is_none()
                    && model.snakes[id.index()].body.contains(&at)
            }
            _ => model.is_empty(at),
        };
        assert!(is_right, "{:?} at {at} in\n{world}", world.cell(at));
        assert_eq!(usize::from(world.hazard_layers(at)), model.hazard_layers(at));
        assert_eq!(world.item_at(at).as_ref(), model.items.get(&at));
        let is_free = uncovered.contains(&at) && !model.food.contains_key(&at);
        assert_eq!(world.is_free(at), is_free, "at {at} in\n{world}");
    }
    assert_eq!(world.food_count(), model.food.len());
    for head in model.living().into_iter().map(|index| model.snakes[index].body[0]) {
        for way in Direction::ALL {
            let landing = Some(spec.landing(head, way)).filter(|&at| model.is_floor(at));
            assert_eq!(world.neighbor(head, way), landing);
        }
    }
}

/// The engine's safe moves are those that trying every joint move finds.
pub(crate) fn check_safe_moves(model: &Model<'_>, world: &World) {
    let ours = Vec::from_iter(
        world.snakes().map(|snake| BTreeSet::from_iter(world.safe_moves(snake.id()))),
    );
    if world.is_over() {
        assert!(ours.iter().all(BTreeSet::is_empty));
    } else {
        assert_eq!(ours, model.safe_moves(), "in\n{world:?}");
    }
}
