//! A lone snake's window, copied from the grid a row at a time.
//!
//! The high half of a cell's code is its [`Sight`], as long as the cell is free, food, a wall or
//! part of the first snake.

use super::Sight;
use crate::geometry::Direction;
use crate::grid::{Code, ROW_SPAN};
use crate::rules::Rules;
use crate::snake_id::SnakeId;
use crate::world::World;

const _: () = {
    assert!(
        Code::FREE.high_half() == Sight::Empty as u8
            && Code::food(15).high_half() == Sight::Food as u8
    );
    assert!(
        Code::WALL.high_half() == Sight::Wall as u8
            && Code::SEALED.high_half() == Sight::Wall as u8
    );
    assert!(Code::head(SnakeId::FIRST, Direction::Right).high_half() == Sight::Body as u8);
};

/// Draws a window for each world, end to end.
pub(super) type DrawWindows = fn(&[World], &mut [u8]);

/// The row-wise drawing for these rules, if they allow one.
pub(super) fn drawing_for(rules: &Rules, radius: u8) -> Option<DrawWindows> {
    let is_simple = rules.snake_count() == 1
        && !rules.wraps()
        && rules.portals().len() == 0
        && rules.shrink_every().is_none();
    let by_radius =
        [draw::<1>, draw::<3>, draw::<5>, draw::<7>, draw::<9>, draw::<11>, draw::<13>, draw::<15>];
    by_radius
        .get(usize::from(radius))
        .copied()
        .filter(|_| is_simple && u16::from(radius) <= rules.size().width())
}

fn draw<const SIDE: usize>(worlds: &[World], out: &mut [u8]) {
    for (index, world) in worlds.iter().enumerate() {
        // Each row is written a whole span wide, and spills into the place of the next.
        let rest = &mut out[index * SIDE * SIDE..];
        if rest.len() >= SIDE * SIDE + ROW_SPAN {
            draw_spilling::<SIDE>(world, rest);
        } else {
            let mut spare = [0; ROW_SPAN * ROW_SPAN];
            draw_spilling::<SIDE>(world, &mut spare);
            rest[..SIDE * SIDE].copy_from_slice(&spare[..SIDE * SIDE]);
        }
    }
}

/// A span of this, shifted, masks the columns before or after some point.
const RAMP: [u8; 3 * ROW_SPAN] = {
    let mut ramp = [0; 3 * ROW_SPAN];
    ramp.split_at_mut(ROW_SPAN).1.split_at_mut(ROW_SPAN).0.copy_from_slice(&[0x0F; ROW_SPAN]);
    ramp
};

#[inline(always)]
fn draw_spilling<const SIDE: usize>(world: &World, out: &mut [u8]) {
    let (grid, head, radius) = (world.grid(), world.head_spot(SnakeId::FIRST), SIDE / 2);
    let (stride, x) = (grid.stride() as usize, grid.position(head).x as usize);
    let after_left_edge = &RAMP[ROW_SPAN - radius + x.min(radius)..][..ROW_SPAN];
    let before_right_edge =
        &RAMP[2 * ROW_SPAN - (stride - 1 - x + radius).min(ROW_SPAN)..][..ROW_SPAN];
    let on_field: [u8; ROW_SPAN] =
        core::array::from_fn(|column| after_left_edge[column] & before_right_edge[column]);
    let outside = on_field.map(|mask| !mask & Sight::Wall as u8);

    let top_left = head.index().wrapping_sub(radius * (stride + 1));
    for row in 0..SIDE {
        let codes = grid.span(top_left.wrapping_add(row * stride));
        let sights: [u8; ROW_SPAN] = core::array::from_fn(|column| {
            codes[column].high_half() & on_field[column] | outside[column]
        });
        out[row * SIDE..][..ROW_SPAN].copy_from_slice(&sights);
    }
    if world.is_alive(SnakeId::FIRST) {
        out[SIDE * SIDE / 2] = Sight::Head as u8;
    }
}
