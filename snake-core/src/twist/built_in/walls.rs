use alloc::collections::BTreeSet;

use super::common::phrase;
use crate::twist::{Cue, Editor, Phrase, Twist};
use crate::{Cell, Direction, Edit, Position, Tag, World};

const MOVES_KEPT_CLEAR: usize = 3;
/// The eight cells around one, in the order of a walk round it.
const RING: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)];

/// Every other meal adds a wall cell: more than three moves from any head, touching no other added
/// wall, and never making a dead end.
#[derive(Clone, Debug, Default)]
pub struct Walls {
    meals: u32,
    added: BTreeSet<Position>,
}

impl Twist for Walls {
    fn tag(&self) -> Tag {
        Tag::new("walls")
    }

    fn title(&self) -> Phrase {
        phrase("Walls", "砌墙")
    }

    fn explanation(&self) -> Phrase {
        phrase("Every other meal adds a wall.", "每吃两个食物就会多出一块墙。")
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        for _ in game.meals().filter(|meal| meal.is_ordinary()) {
            self.meals += 1;
            if self.meals.is_multiple_of(2) {
                self.add_wall(game);
            }
        }
    }
}

impl Walls {
    fn add_wall(&mut self, game: &mut Editor<'_>) {
        let near = near_heads(game.world());
        let suits = |world: &World, at| {
            !near.contains(&at)
                && ring(world, at).iter().all(|beside| !self.added.contains(beside))
                && leaves_a_way_round(world, at)
        };
        if let Some(at) = game.free_cell(suits) {
            game.edit(Edit::AddWall { at });
            game.cue(Cue::Appear);
            self.added.insert(at);
        }
    }
}

fn neighbors(world: &World, from: Position) -> impl Iterator<Item = Position> {
    Direction::ALL.into_iter().filter_map(move |to| world.neighbor(from, to))
}

fn near_heads(world: &World) -> BTreeSet<Position> {
    let heads = world.living().map(|id| world.snake(id).head()).collect();
    (0..MOVES_KEPT_CLEAR).fold(heads, |near: BTreeSet<_>, _| {
        near.iter().flat_map(|&at| neighbors(world, at).chain([at])).collect()
    })
}

fn ring(world: &World, at: Position) -> [Position; 8] {
    let size = world.rules().size();
    RING.map(|(dx, dy)| match world.rules().wraps() {
        true => Position::new(
            (at.x + dx).rem_euclid(size.width().into()),
            (at.y + dy).rem_euclid(size.height().into()),
        ),
        false => Position::new(at.x + dx, at.y + dy),
    })
}

/// Whether each neighbour keeps a way in and a way out, and the cells around stay in one piece.
fn leaves_a_way_round(world: &World, at: Position) -> bool {
    let cells = ring(world, at).map(|beside| world.cell(beside));
    let is_wall = |index: usize| cells[index % 8] == Cell::Wall;
    let keeps_two_exits = |beside| neighbors(world, beside).filter(|&to| to != at).count() >= 2;
    cells.iter().all(|cell| !matches!(cell, Cell::Portal(_)))
        && (0..8).filter(|&index| is_wall(index) && !is_wall(index + 1)).count() <= 1
        && neighbors(world, at).all(keeps_two_exits)
}
