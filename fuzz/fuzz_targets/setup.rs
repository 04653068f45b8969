//! Any setup is refused, or becomes a world that holds just what it said.
#![no_main]

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use snake_core::geometry::Area;
use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::{
    Cause, Death, Direction, FoodId, Item, Look, Position, Preset, Prop, Rgb, Setup, Size, SnakeId,
    Status, Tag, World,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = set_up(&mut Unstructured::new(bytes));
});

fn set_up(data: &mut Unstructured<'_>) -> Result<()> {
    let size = Size::new(data.int_in_range(2..=9)?, data.int_in_range(2..=9)?);
    let builder =
        data.choose(Preset::all())?.rules().to_builder().size(size).snakes(1).start_length(1);
    let portals = any_cells(data, 4)?.as_chunks().0.to_vec();
    let Ok(rules) =
        builder.wrap(data.arbitrary()?).walls(any_cells(data, 9)?).portals(portals).build()
    else {
        return Ok(());
    };

    let mut setup = Setup::new(rules);
    for _ in 0..data.int_in_range(0..=9)? {
        let mut cells = vec![any_cell(data)?];
        for _ in 0..data.int_in_range(0..=12)? {
            let (last, way) = (cells[cells.len() - 1], *data.choose(&Direction::ALL)?);
            cells.push(if data.ratio(1, 16)? {
                any_cell(data)?
            } else {
                setup.rules.neighbor(last, way).unwrap_or(last)
            });
        }
        let mut snake = SnakeSetup::new(cells);
        snake.heading = Direction::ALL.get(data.int_in_range(0..=7)?).copied();
        if data.ratio(1, 4)? {
            (snake.stacked, snake.score, snake.health) = data.arbitrary()?;
        }
        if data.ratio(1, 4)? {
            let cause = *data.choose(&[Cause::Wall, Cause::Other])?;
            snake.death = Some(Death::new(cause, snake.cells[0]));
        }
        for &at in &snake.cells {
            if data.ratio(1, 8)? {
                snake.jumps.push((at, *data.choose(&Direction::ALL)?));
            }
        }
        setup.snakes.push(if data.ratio(1, 8)? { SnakeSetup::vacant() } else { snake });
    }
    for at in any_cells(data, 4)? {
        setup
            .food
            .extend(FoodId::new(data.int_in_range(0..=2)?).map(|kind| FoodSetup::new(at, kind)));
    }
    for at in any_cells(data, 3)? {
        let item = Item::new().with_growth(data.arbitrary()?).with_ticks_left(data.arbitrary()?);
        setup.food.push(FoodSetup::of_item(at, item.with_in_supply(data.arbitrary()?)));
    }
    (setup.added_walls, setup.removed_walls) = (any_cells(data, 6)?, any_cells(data, 2)?);
    if data.ratio(1, 8)? {
        setup.tick_percent = data.arbitrary()?;
        setup.result = SnakeId::new(data.int_in_range(0..=15)?).map(Status::Won);
    }
    let prop = Prop::new(Tag::new("it"), Look::new(data.arbitrary()?, Rgb(0, 0, 0)));
    setup.wall_props = any_cells(data, 2)?.into_iter().map(|at| (at, prop)).collect();
    setup.marks = any_cells(data, 3)?.into_iter().map(|at| (at, prop)).collect();
    setup.hazards = any_cells(data, 6)?;
    if data.arbitrary()? {
        setup.safe_area = Some(Area::new(
            any_cell(data)?,
            Size::new(data.int_in_range(0..=9)?, data.arbitrary()?),
        ));
    }
    (setup.tick, setup.spawning, setup.speed_level) = data.arbitrary()?;
    setup.reseed(data.arbitrary()?);

    match World::try_from(setup.clone()) {
        Ok(world) => {
            assert!(
                world
                    .snakes()
                    .zip(&setup.snakes)
                    .all(|(snake, given)| snake.cells().eq(given.cells.iter().copied()))
            );
            setup.food.sort_by_key(|food| food.at);
            assert_eq!(world.to_setup().food, setup.food);
            fuzz::exercise_world(world);
        }
        Err(error) => fuzz::assert_printable(error),
    }
    Ok(())
}

fn any_cell(data: &mut Unstructured<'_>) -> Result<Position> {
    let values = [0, 1, 2, 3, 4, 5, 6, 7, 8, -1, i32::MIN, i32::MAX];
    Ok(Position::new(*data.choose(&values)?, *data.choose(&values)?))
}

fn any_cells(data: &mut Unstructured<'_>, most: usize) -> Result<Vec<Position>> {
    (0..data.int_in_range(0..=most)?).map(|_| any_cell(data)).collect()
}
