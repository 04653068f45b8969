//! The cells that a flood must wait for.

use crate::World;
use crate::grid::{Code, Spot};

/// A cell that stays closed.
const NEVER: u32 = u32::MAX;

/// Whether a cell may stay closed although no tail is on it.
#[inline]
pub(super) fn may_outlast_tails(world: &World) -> bool {
    let rules = world.rules();
    rules.is_constrictor()
        || rules.has_snail_trails()
        || world.has_hazards() && world.most_layers() > bearable_layers(world)
}

/// Calls `visit` once for each cell that is closed now, with the first move that may end on it
/// if nobody eats or dies. Walls are left out.
pub(super) fn for_each_obstacle(world: &World, mut visit: impl FnMut(Spot, u32)) {
    let (rules, bearable) = (world.rules(), bearable_layers(world));
    let (has_trails, has_deadly_cells) = (rules.has_snail_trails(), world.most_layers() > bearable);
    // The moves that pass before a cell with these layers can be entered, counting that one.
    let wait_for = |layers: u32| match layers.saturating_sub(bearable) {
        0 => 0,
        too_many if has_trails => too_many + 1,
        _ => NEVER,
    };
    let hazard_opens = |spot| wait_for(world.layers_on(spot).into());
    for snake in world.living().map(|id| world.snake(id)) {
        // A head that follows the tail closely would be safe, but could never leave its line.
        let delay = match () {
            _ if rules.is_constrictor() => NEVER,
            _ if has_trails => wait_for(snake.length().min(u8::MAX.into())),
            _ => 0,
        };
        let mut opens = snake.stacked().saturating_add(delay);
        world.for_each_spot_from_tail(snake.id(), |spot| {
            opens = opens.saturating_add(1);
            visit(spot, if has_deadly_cells { opens.max(hazard_opens(spot)) } else { opens });
        });
    }
    // Food spares a snake the damage.
    let visit_hazard = |spot| {
        if world.grid()[spot] == Code::FREE && hazard_opens(spot) > 0 {
            visit(spot, hazard_opens(spot));
        }
    };
    match bearable.checked_sub(world.has_shrunk().into()) {
        _ if !has_deadly_cells => {}
        Some(least) => world.layered_spots(least).for_each(visit_hazard),
        None => world.grid().spots().for_each(visit_hazard),
    }
}

/// The most hazard layers that a snake at full health lives through.
#[inline]
fn bearable_layers(world: &World) -> u32 {
    let harmful = world.rules().health().filter(|health| health.hazard_damage() > 0);
    harmful.map_or(u32::MAX, |health| {
        let spare = health.max().saturating_sub(health.hunger()).saturating_sub(1);
        (spare / health.hazard_damage().unsigned_abs()).into()
    })
}
