//! A tick that the host has not confirmed yet.
//!
//! Nobody dies on such a tick. A rival may have turned in time, and a twist may spare a snake, so
//! a snake that would die stands still until the host has decided.

use crate::{Direction, Edit, Input, SnakeId, World};

/// Plays `input` on `world`, where `own` is the player's snake. `before` is room to work in.
pub(super) fn step(world: &mut World, before: &mut World, own: SnakeId, mut input: Input) {
    push_prop(world, own, input);
    for rival in world.living().filter(|&snake| snake != own) {
        let way = input.turn_of(rival).or_else(|| only_way(world, rival));
        input = way.map_or(input, |way| input.with_turn(rival, way));
    }
    before.clone_from(world);
    loop {
        world.step_without_randomness(input, None);
        let mut dead = before.living().filter(|&snake| !world.is_alive(snake));
        let Some(first) = dead.clone().next() else { return };
        // The player's own move is certain, so a rival that is in its way gives way first.
        let killer = || world.snake(own).death()?.by().filter(|&by| !input.is_held(by));
        let held = dead.find(|&snake| snake != own).or_else(killer).unwrap_or(first);
        if input.is_held(held) {
            return;
        }
        input = input.with_hold(held);
        world.clone_from(before);
    }
}

fn only_way(world: &World, snake: SnakeId) -> Option<Direction> {
    let mut ways = world.clear_moves(snake).iter();
    ways.next().filter(|_| ways.next().is_none())
}

/// Assumes that a twist's wall ahead is pushed away, since a death is never guessed.
fn push_prop(world: &mut World, snake: SnakeId, input: Input) -> Option<()> {
    let way = world.way_under(snake, input)?;
    let from = world.landing(world.snake(snake).head(), way)?;
    world.wall_prop_at(from)?;
    let to = from.step(way);
    world
        .apply(Edit::MoveWall { from, to })
        .or_else(|_| world.apply(Edit::RemoveWall { at: from }))
        .ok()
}
