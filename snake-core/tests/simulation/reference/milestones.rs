//! The rare things that the random games must reach, or else they prove little.

use snake_core::{Cause, Cell, Edit, EditError, Event, Status, World};

use super::{model::Model, player::Action};

const CAUSES: &str = "Wall,OwnBody,OtherBody,HeadOn,Starvation,Hazard,Other";
const EDITS: &str = "PlaceFood,PlaceItem,MoveFood,RemoveFood,AddWall,RemoveWall,SetHazard,Lengthen,\
    Shorten,AddScore,AddHealth,Reverse,Kill,Revive,AddSnake,SetSpawning,ScaleTick,End,\
    Jump,PlaceWall,MoveWall,PlaceMark,RemoveMark,RemoveSnake,TakeSeat";
/// These fields are too small for the limits on items, props and jumps, which have tests of their own.
const REFUSALS: &str = "OffField,Taken,Unreachable,NoFood,NoWall,UnknownKind,UnknownSnake,Dead,\
    Alive,TooManySnakes,TooShort,TooLong,NoHealth,TickScale,NoResult,NoMark,Vacant,Occupied";
const SITUATIONS: &str = "long,full and won,full and drawn,portal,item eaten,item ran out,\
    shortened by a meal,hit a held snake,food shut off,room opened,room closed by a revival,\
    won by a wall,resumed by a wall,resumed by a revival,tail jumped,room left by a tail,\
    tick without snakes,jump reversed";

pub(crate) fn all() -> impl Iterator<Item = &'static str> {
    [CAUSES, EDITS, REFUSALS, SITUATIONS].into_iter().flat_map(|list| list.split(','))
}

pub(crate) fn reached(
    before: &World,
    action: Action,
    refusal: Option<EditError>,
    model: &Model<'_>,
    world: &World,
) -> Vec<String> {
    if let Some(refusal) = refusal {
        return vec![variant(refusal)];
    }
    let has = |test: &dyn Fn(Event) -> bool| world.events().any(test);
    let is_won = matches!(world.status(), Status::Won(_));
    let mut names =
        Vec::from_iter(world.snakes().filter_map(|it| Some(variant(it.death()?.cause()))));
    let situations = match action {
        Action::Step(_) if before.is_over() => Vec::new(),
        Action::Step(input) => {
            let is_full = world.is_over()
                && model.spec.size.cell_count() >= 12
                && model.uncovered().is_empty();
            let jumps = |event| matches!(event, Event::Moved { from, to, .. } if from.x != to.x && from.y != to.y);
            let hits_held = |event| {
                let Event::Died { death, .. } = event else { return false };
                death.cause() == Cause::OtherBody && death.by().is_some_and(|by| input.is_held(by))
            };
            vec![
                ("long", world.snakes().any(|snake| snake.cells().len() >= 40)),
                ("full and won", is_full && is_won),
                ("full and drawn", is_full && world.status() == Status::Draw),
                ("portal", has(&jumps)),
                (
                    "tail jumped",
                    world.snakes().any(|it| it.vacated().is_some_and(|left| left.jumps_out)),
                ),
                (
                    "room left by a tail",
                    world
                        .snakes()
                        .filter_map(|it| it.vacated())
                        .any(|left| world.cell(left.at) == Cell::Empty && !world.is_free(left.at)),
                ),
                ("tick without snakes", world.living().next().is_none() && !world.is_over()),
                ("item eaten", has(&|event| matches!(event, Event::Ate { item: Some(_), .. }))),
                ("item ran out", has(&|event| matches!(event, Event::Vanished { .. }))),
                ("shortened by a meal", has(&|event| matches!(event, Event::Shortened { .. }))),
                ("hit a held snake", has(&hits_held)),
            ]
        }
        Action::Apply(edit) => {
            names.push(variant(edit));
            let free =
                |world: &World| model.spec.size.positions().filter(|&at| world.is_free(at)).count();
            let is_resumed = before.is_over() && !world.is_over();
            match edit {
                Edit::AddWall { .. } => vec![
                    ("food shut off", world.food_count() < before.food_count()),
                    ("won by a wall", is_won && !before.is_over()),
                ],
                Edit::RemoveWall { .. } => vec![
                    ("room opened", free(world) > free(before) + 1),
                    ("resumed by a wall", is_resumed),
                ],
                Edit::Revive { length, .. } => vec![
                    ("room closed by a revival", free(world) + (length as usize) < free(before)),
                    ("resumed by a revival", is_resumed),
                ],
                Edit::Reverse { snake } => {
                    vec![("jump reversed", world.snake(snake).segments().any(|it| it.jumps_out))]
                }
                _ => Vec::new(),
            }
        }
    };
    names.extend(situations.into_iter().filter(|it| it.1).map(|it| it.0.into()));
    names
}

fn variant(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}
