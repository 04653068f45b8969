//! The views of a byte for each [`Plane`] and cell.

use super::frame::Frame;
use super::ink::{Depths, Ground};
use super::lens::Lens;
use super::sights::{cell_ahead, head_of};
use super::span::derive;
use crate::batch::view::{Plane, Sight};
use crate::geometry::Position;
use crate::grid::Spans;
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};
use crate::world::{Snake, World};

/// One agent's observation.
struct Canvas<'out, const LAPS: usize> {
    viewer: SnakeId,
    lens: Lens<'out, LAPS, true>,
    /// In one plane.
    cells: usize,
    bytes: &'out mut [u8],
}

pub(super) fn draw<const LAPS: usize>(
    frame: &Frame,
    world: &World,
    viewers: SnakeSet,
    out: &mut [u8],
) {
    let len = frame.observation_len;
    let lens =
        |viewer| Lens::<LAPS, true>::new(frame, head_of(world, viewer), world.heading_of(viewer));
    for (viewer, place) in viewers.zip(0..) {
        draw_field(lens(viewer), Depths::new(world, frame), world, &mut out[place * len..]);
    }
    let mut canvases = [const { None }; MAX_SNAKES];
    for ((viewer, bytes), place) in viewers.zip(out.chunks_exact_mut(len)).zip(&mut canvases) {
        let canvas = place.insert(Canvas { viewer, lens: lens(viewer), cells: frame.cells, bytes });
        for (at, item) in world.items() {
            canvas.mark(if item.is_harmful() { Plane::HarmfulItem } else { Plane::Item }, at, 1);
        }
        canvas.draw_heads_and_figures(world);
    }
    // Following a body costs more than marking it, so it is done once for all viewers.
    for snake in world.living().map(|id| world.snake(id)) {
        for (at, moves_left) in snake.cells().zip((1..=snake.length()).rev()) {
            for canvas in canvases.iter_mut().map_while(Option::as_mut) {
                let plane =
                    if canvas.viewer == snake.id() { Plane::Body } else { Plane::RivalBody };
                canvas.mark(plane, at, capped(moves_left));
            }
        }
    }
}

/// Draws the planes that are copied from the grid, and clears those that hold only marks.
fn draw_field<const LAPS: usize>(
    lens: Lens<'_, LAPS, true>,
    depths: Option<Depths<'_>>,
    world: &World,
    out: &mut [u8],
) {
    let start = |plane: Plane| plane as usize * lens.cells();
    // The hazard plane holds the ground until the planes before it have been made from that.
    let (planes, rest) = out.split_at_mut(start(Plane::Hazard));
    lens.copy(&Ground(Spans::new(world.grid().codes())), rest);
    let (ground, is) =
        (&rest[..lens.cells()], |sight: Sight| move |byte| u8::from(byte == sight as u8));
    derive(ground, &mut planes[start(Plane::Wall)..], is(Sight::Wall));
    derive(ground, &mut planes[start(Plane::Portal)..], is(Sight::Portal));
    derive(ground, &mut planes[start(Plane::Food)..], |byte| byte.saturating_sub(Ground::FOOD - 1));
    let first_blank = depths.map_or(Plane::Hazard, |depths| {
        lens.copy(&depths, rest);
        Plane::Item
    });
    out[start(first_blank)..start(Plane::Health)].fill(0);
}

impl<const LAPS: usize> Canvas<'_, LAPS> {
    fn draw_heads_and_figures(&mut self, world: &World) {
        let own = Some(world.snake(self.viewer)).filter(|snake| snake.is_alive());
        let (length, mut longest_rival) = (own.map_or(0, Snake::length), 0);
        for rival in world.alive().without(SnakeSet::only(self.viewer)).map(|id| world.snake(id)) {
            let head = rival.head();
            self.mark(Plane::RivalHead, head, 1);
            self.mark(Plane::LongerHead, head, (rival.length() >= length).into());
            self.mark(Plane::RivalHealth, head, health_percent(world, rival));
            longest_rival = longest_rival.max(rival.length());
        }
        if let Some(own) = own {
            self.mark(Plane::Head, own.head(), 1);
        }
        if let Some(ahead) = cell_ahead(world, self.viewer) {
            self.mark(Plane::Ahead, ahead, 1);
        }
        self.plane(Plane::Health).fill(own.map_or(0, |own| health_percent(world, own)));
        self.plane(Plane::Length).fill(capped(length));
        self.plane(Plane::RivalLength).fill(capped(longest_rival));
    }

    #[inline]
    fn plane(&mut self, plane: Plane) -> &mut [u8] {
        &mut self.bytes[plane as usize * self.cells..][..self.cells]
    }

    #[inline]
    fn mark(&mut self, plane: Plane, at: Position, byte: u8) {
        self.lens.mark(at, byte, &mut self.bytes[plane as usize * self.cells..]);
    }
}

fn health_percent(world: &World, snake: Snake<'_>) -> u8 {
    let share = |health| (100 * u32::from(health)).div_ceil(world.rules().full_health().into());
    snake.health().map_or(100, share) as u8
}

fn capped(count: u32) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
