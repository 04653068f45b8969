//! Observations, all drawn in one way.
//!
//! An ink turns a span of the grid into bytes. A [`Lens`](lens::Lens) copies those for a rectangle of the
//! field, across wrapped edges and rotated, and then marks single cells such as heads.

mod frame;
mod hazards;
mod ink;
mod lens;
mod rich;
mod sights;
mod strip;
mod turning;

use self::frame::{Frame, OFTEN, ONCE, TWICE};
use self::sights::{draw_lone_windows, draw_planes, draw_windows};
use super::view::{Encoding, View};
use crate::geometry::Position;
use crate::grid::ROW_SPAN;
use crate::rules::Rules;
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};
use crate::world::World;

/// Neighbouring cells of a row, as many as a vector register holds.
type Span = [u8; ROW_SPAN];

/// Rows are stored as whole spans, so a narrow plane spills this far at most.
pub(super) const SLACK: usize = ROW_SPAN;
/// A larger observation needs no slack. Its rows are wide, or the spill lands in its later planes.
const SMALL: usize = ROW_SPAN * ROW_SPAN;

/// Draws one view of any world of the same rules.
#[derive(Clone, Debug)]
pub(super) struct Painter {
    frame: Frame,
    pub(super) observation_len: usize,
    routine: Routine,
}

type Routine = fn(&Painter, &[World], SnakeSet, &mut [u8]);

impl Painter {
    /// `keeps_to_rules` promises that no world has a hazard or a snake but those of the rules.
    pub(super) fn new(
        view: View,
        rules: &Rules,
        rotates_windows: bool,
        keeps_to_rules: bool,
    ) -> Self {
        let is_rotated = view.is_rotated || rotates_windows && view.radius.is_some();
        let frame = Frame::new(rules, view.size(rules.size()), view.radius, is_rotated);
        let routine = match frame.laps() {
            ONCE if !is_rotated => routine::<ONCE, false>,
            ONCE => routine::<ONCE, true>,
            TWICE => routine::<TWICE, true>,
            _ => routine::<OFTEN, true>,
        };
        let routine = routine(view, keeps_to_rules && ink::classes_are_sights(rules));
        Self { frame, observation_len: view.shape(rules).iter().product(), routine }
    }

    /// Draws what each of `viewers` sees in each world, end to end. It may overwrite up to
    /// [`SLACK`] bytes after them, and is quicker for having those.
    #[inline]
    pub(super) fn draw(&self, worlds: &[World], viewers: SnakeSet, out: &mut [u8]) {
        let bytes_per_world = viewers.count() * self.observation_len;
        if self.observation_len > SMALL || out.len() >= worlds.len() * bytes_per_world + SLACK {
            (self.routine)(self, worlds, viewers, out);
        } else if bytes_per_world > 0 {
            self.draw_without_slack(worlds, viewers, out, bytes_per_world);
        }
    }

    /// The last worlds are drawn elsewhere and copied.
    #[inline(never)]
    fn draw_without_slack(
        &self,
        worlds: &[World],
        viewers: SnakeSet,
        out: &mut [u8],
        bytes_per_world: usize,
    ) {
        let (first, last) = worlds.split_at(out.len().saturating_sub(SLACK) / bytes_per_world);
        (self.routine)(self, first, viewers, out);
        let mut elsewhere = [0; MAX_SNAKES * SMALL + 2 * SLACK];
        (self.routine)(self, last, viewers, &mut elsewhere);
        let bytes = last.len() * bytes_per_world;
        out[first.len() * bytes_per_world..][..bytes].copy_from_slice(&elsewhere[..bytes]);
    }
}

/// The same code serves every frame, but is quicker for each fact that it knows beforehand.
fn routine<const LAPS: usize, const ROTATES: bool>(
    view: View,
    classes_are_sights: bool,
) -> Routine {
    match view.encoding {
        Encoding::Nothing => |_, _, _, _| {},
        Encoding::Sights if classes_are_sights => match view.radius {
            Some(3) if const { LAPS != OFTEN } => draw_lone_windows::<LAPS, ROTATES, 3>,
            Some(4) if const { LAPS != OFTEN } => draw_lone_windows::<LAPS, ROTATES, 4>,
            Some(5) if const { LAPS != OFTEN } => draw_lone_windows::<LAPS, ROTATES, 5>,
            Some(6) if const { LAPS != OFTEN } => draw_lone_windows::<LAPS, ROTATES, 6>,
            Some(7) if const { LAPS != OFTEN } => draw_lone_windows::<LAPS, ROTATES, 7>,
            Some(8) if const { LAPS != OFTEN } => draw_lone_windows::<LAPS, ROTATES, 8>,
            _ => draw_lone_windows::<LAPS, ROTATES, 0>,
        },
        Encoding::Sights => draw_windows::<LAPS, ROTATES>,
        Encoding::PlaneForEachSight => draw_planes::<LAPS, ROTATES>,
        Encoding::Rich => rich::draw::<LAPS>,
    }
}

#[inline(always)]
fn head_of(world: &World, snake: SnakeId) -> Position {
    world.grid().position(world.head_spot(snake))
}

/// Where a living snake lands by going straight on, unless it hits a wall.
#[inline]
fn cell_ahead(world: &World, snake: SnakeId) -> Option<Position> {
    let (grid, terrain) = (world.grid(), &world.rules().0.terrain);
    let ahead = world
        .is_alive(snake)
        .then(|| terrain.next(world.head_spot(snake), world.heading_of(snake)))?;
    grid[ahead].is_floor().then(|| grid.position(ahead))
}

/// Sets each byte of `out` from the one at the same place in `from`.
#[inline(always)]
fn derive(from: &[u8], out: &mut [u8], convert: impl Fn(u8) -> u8) {
    let out = &mut out[..from.len()];
    let convert_span = |from: &Span, out: &mut Span| *out = span_of(|lane| convert(from[lane]));
    // The last span overlaps the one before it, which is quicker than a few single bytes.
    let (Some(last), Some(last_out)) = (from.last_chunk(), out.last_chunk_mut()) else {
        return out.iter_mut().zip(from).for_each(|(out, &byte)| *out = convert(byte));
    };
    convert_span(last, last_out);
    for (from, out) in from.as_chunks().0.iter().zip(out.as_chunks_mut().0) {
        convert_span(from, out);
    }
}

/// Like `array::from_fn`, but sure to be inlined, without which nothing becomes vector code.
#[inline(always)]
fn span_of(byte: impl Fn(usize) -> u8) -> Span {
    let mut span = [0; ROW_SPAN];
    for (lane, out) in span.iter_mut().enumerate() {
        *out = byte(lane);
    }
    span
}
