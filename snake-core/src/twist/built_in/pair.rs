//! The first snake and its mirror image, which `mirror`, `zen` and `lives` all treat as one.

use core::cmp::Reverse;

use crate::twist::Editor;
use crate::{Cell, Direction, Edit, Position, Size, SnakeId, Start, Tag, World};

pub(super) const MIRROR: Tag = Tag::new("mirror");
const FIRST: SnakeId = SnakeId::FIRST;
/// The cells that are compared where the usual part of the field has no room.
const MOST_CANDIDATES: usize = 256;

/// The cell across the centre.
pub(super) fn opposite(size: Size, at: Position) -> Position {
    Position::new(i32::from(size.width()) - 1 - at.x, i32::from(size.height()) - 1 - at.y)
}

/// The snake that mirrors the first just now, in a game with `mirror`.
pub(super) fn image(game: &Editor<'_>) -> Option<SnakeId> {
    let world = game.world();
    if !game.has_twist(MIRROR) {
        return None;
    }
    match world.cell(opposite(world.rules().size(), world.snake(FIRST).head())) {
        Cell::Snake(snake) if snake != FIRST => Some(snake),
        _ => None,
    }
}

/// Each two opposite cells that the pair could start on, if food and its own bodies gave way.
pub(super) fn usable_cells(
    world: &World,
    image: Option<SnakeId>,
) -> impl Iterator<Item = Position> {
    let is_usable = move |at| match world.cell(at) {
        Cell::Snake(snake) => snake == FIRST || Some(snake) == image,
        Cell::Food(_) => true,
        _ => world.is_free(at),
    };
    let size = world.rules().size();
    let first_half = size.positions().take(size.cell_count() as usize / 2);
    first_half.filter(move |&at| is_usable(at) && is_usable(opposite(size, at)))
}

/// Puts the first snake and its image, living or dead, on opposite cells well apart. It adds the
/// image if there is none yet, and returns it unless there is no room.
pub(super) fn lay_out(game: &mut Editor<'_>, image: Option<SnakeId>) -> Option<SnakeId> {
    let (world, length) = (game.world(), game.world().rules().start_length());
    let start = usual_start(world).or_else(|| any_start(world, image))?;
    let twin = mirrored(world, start);
    for snake in image.into_iter().chain([FIRST]) {
        game.edit(Edit::Kill { snake, reason: None });
    }
    for at in [start.head(), twin.head()] {
        game.edit(Edit::RemoveFood { at });
    }
    game.edit(Edit::Revive { snake: FIRST, start, length });
    // Through a portal or along the middle, its body may have come to lie on the image's start.
    if game.world().cell(twin.head()) == Cell::Snake(FIRST) {
        game.edit(Edit::Shorten { snake: FIRST, by: length - 1 });
    }
    let image = match image {
        Some(snake) => game.edit(Edit::Revive { snake, start: twin, length }).then_some(snake),
        None => {
            let next = SnakeId::new(game.world().snake_count());
            next.filter(|_| game.edit(Edit::AddSnake { start: twin, length }))
        }
    }?;
    reshape(game, [FIRST, image], length);
    Some(image)
}

/// Gives both snakes this length, on as many cells as the one with fewer has.
pub(super) fn reshape(game: &mut Editor<'_>, pair: [SnakeId; 2], length: u32) {
    let cells = fewest_cells(game.world(), pair, length);
    pair.into_iter().for_each(|snake| reshape_one(game, snake, cells, length));
}

pub(super) fn fewest_cells(world: &World, pair: [SnakeId; 2], length: u32) -> u32 {
    pair.into_iter().map(|snake| world.snake(snake).cells().len() as u32).fold(length, u32::min)
}

/// Leaves a snake on this many cells, with the rest of its length stacked on the last.
pub(super) fn reshape_one(game: &mut Editor<'_>, snake: SnakeId, cells: u32, length: u32) {
    let now = game.world().snake(snake);
    let kept = if now.cells().len() as u32 > cells { cells } else { now.length().min(length) };
    if let by @ 1.. = now.length() - kept {
        game.edit(Edit::Shorten { snake, by });
    }
    if let by @ 1.. = length - kept {
        game.edit(Edit::Lengthen { snake, by });
    }
}

fn mirrored(world: &World, start: Start) -> Start {
    Start::new(opposite(world.rules().size(), start.head()), start.heading().opposite())
}

/// The free cells ahead of whichever of the pair has fewer.
fn clearance(world: &World, start: Start) -> usize {
    world.runway(start, 5).min(world.runway(mirrored(world, start), 5))
}

/// The start in the lower half with the clearest way ahead for both, and then nearest to its corner.
fn usual_start(world: &World) -> Option<Start> {
    let size = world.rules().size();
    let (width, height) = (i32::from(size.width()), i32::from(size.height()));
    let wanted = Position::new(width / 4, height * 3 / 4);
    let cells =
        (-8..=8).flat_map(|dy| (-8..=8).map(move |dx| Position::new(wanted.x + dx, wanted.y + dy)));
    cells
        .filter(|&at| 2 * at.y >= height && world.is_free(at) && world.is_free(opposite(size, at)))
        .map(|at| Start::new(at, Direction::Right))
        .min_by_key(|&start| (Reverse(clearance(world, start)), start.head().distance(wanted)))
}

fn any_start(world: &World, image: Option<SnakeId>) -> Option<Start> {
    usable_cells(world, image)
        .take(MOST_CANDIDATES)
        .flat_map(|at| Direction::ALL.map(|heading| Start::new(at, heading)))
        .min_by_key(|&start| Reverse(clearance(world, start)))
}
