//! A lone snake's window, copied from the grid a row at a time.
//!
//! A cell's class is its [`Sight`], as long as the cell is free, food, a wall or
//! part of the first snake.

use alloc::vec::Vec;

use super::Sight;
use super::cells::{sights_of, window_offset};
use crate::geometry::{Direction, Position};
use crate::grid::{Content, ROW_SPAN};
use crate::rules::Rules;
use crate::snake_id::SnakeId;
use crate::world::World;

const _: () = {
    let mut index = 0;
    let seen = [Sight::Empty, Sight::Food, Sight::Wall, Sight::Body];
    while index < seen.len() {
        let class = seen[index] as usize;
        assert!(sights_of(Content::BY_CLASS[class], SnakeId::FIRST)[0] as usize == class);
        index += 1;
    }
};

#[derive(Clone, Debug)]
pub(super) struct RowCopier {
    /// For each column that the head can be in.
    edges: Vec<Edges>,
    /// For each heading, where each byte of a rotated window is in the plain one. Empty if windows
    /// do not rotate.
    rotations: Vec<Vec<u8>>,
    /// The routine for this window's side.
    draw: fn(&Self, &[World], &mut [u8]),
}

/// Masks that turn what lies left and right of the field into wall.
#[derive(Clone, Debug)]
struct Edges {
    keep: [u8; ROW_SPAN],
    fill: [u8; ROW_SPAN],
}

impl RowCopier {
    /// `None` if the rules or the radius need drawing cell by cell.
    pub(super) fn new(rules: &Rules, radius: u8, rotates: bool) -> Option<Self> {
        let width = rules.size().signed().0;
        let is_simple = rules.snake_count() == 1
            && !rules.0.terrain.has_warps
            && rules.shrink_every().is_none();
        let by_radius = [
            draw::<1>, draw::<3>, draw::<5>, draw::<7>, draw::<9>, draw::<11>, draw::<13>,
            draw::<15>,
        ];
        let draw = *by_radius
            .get(usize::from(radius))
            .filter(|_| is_simple && i32::from(radius) <= width)?;
        let edges = |x: i32| {
            let is_on_field: [bool; ROW_SPAN] = core::array::from_fn(|column| {
                (0..width).contains(&(x - i32::from(radius) + column as i32))
            });
            Edges {
                keep: is_on_field.map(|is_on| if is_on { u8::MAX } else { 0 }),
                fill: is_on_field.map(|is_on| if is_on { 0 } else { Sight::Wall as u8 }),
            }
        };
        let rotations = Direction::ALL
            .into_iter()
            .filter(|_| rotates)
            .map(|up| rotation(radius.into(), up))
            .collect();
        Some(Self { edges: (0..width).map(edges).collect(), rotations, draw })
    }

    /// Draws a window for each world, end to end.
    #[inline]
    pub(super) fn draw(&self, worlds: &[World], out: &mut [u8]) {
        (self.draw)(self, worlds, out);
    }
}

fn rotation(radius: i32, up: Direction) -> Vec<u8> {
    let offsets = (-radius..=radius)
        .flat_map(|down| (-radius..=radius).map(move |right| window_offset(up, right, down)));
    offsets.map(|Position { x, y }| ((y + radius) * (2 * radius + 1) + x + radius) as u8).collect()
}

fn draw<const SIDE: usize>(copier: &RowCopier, worlds: &[World], mut out: &mut [u8]) {
    for world in worlds {
        let rotation = copier.rotations.get(world.heading_of(SnakeId::FIRST) as usize);
        if rotation.is_none() && out.len() >= SIDE * SIDE + ROW_SPAN {
            draw_spilling::<SIDE>(copier, world, out);
        } else {
            let mut plain = [0; ROW_SPAN * ROW_SPAN];
            draw_spilling::<SIDE>(copier, world, &mut plain);
            match rotation {
                Some(sources) => out
                    .iter_mut()
                    .zip(sources)
                    .for_each(|(byte, &source)| *byte = plain[usize::from(source)]),
                None => out[..SIDE * SIDE].copy_from_slice(&plain[..SIDE * SIDE]),
            }
        }
        out = &mut out[SIDE * SIDE..];
    }
}

/// Each row is one store of a whole span, whose excess the next row or window overwrites.
#[inline(never)]
fn draw_spilling<const SIDE: usize>(copier: &RowCopier, world: &World, out: &mut [u8]) {
    let (grid, head) = (world.grid(), world.head_spot(SnakeId::FIRST));
    let (stride, edges) = (grid.stride() as usize, &copier.edges[grid.position(head).x as usize]);
    let (out, top_left) =
        (&mut out[..SIDE * SIDE + ROW_SPAN], head.index().wrapping_sub(SIDE / 2 * (stride + 1)));
    for row in 0..SIDE {
        let (codes, mut sights) = (grid.span(top_left.wrapping_add(row * stride)), [0; ROW_SPAN]);
        for column in 0..ROW_SPAN {
            sights[column] = codes[column].class() & edges.keep[column] | edges.fill[column];
        }
        out[row * SIDE..][..ROW_SPAN].copy_from_slice(&sights);
    }
    if world.is_alive(SnakeId::FIRST) {
        out[SIDE * SIDE / 2] = Sight::Head as u8;
    }
}
