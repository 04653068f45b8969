//! Picks the routine that draws a view, and gives it the room that it needs.

use alloc::boxed::Box;

use super::cache::DrawCache;
use super::frame::{Frame, OFTEN, ONCE, TWICE};
use super::segment_numbers::SegmentNumbers;
use super::sights::{draw_planes, draw_sights};
use super::{features, rich};
use crate::batch::action::Action;
use crate::batch::view::{Encoding, View};
use crate::grid::ROW_SPAN;
use crate::rules::Rules;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::world::World;

/// Rows are stored as whole spans, so a narrow plane spills this far at most.
pub(in crate::batch) const SLACK: usize = ROW_SPAN;
/// A larger observation needs no slack. Its rows are wide, or the spill lands in its later planes.
const SMALL: usize = ROW_SPAN * ROW_SPAN;

/// Draws one view of any world of the same rules.
#[derive(Clone, Debug)]
pub(in crate::batch) struct Painter {
    frame: Frame,
    is_rich: bool,
    routine: Routine,
}

type Routine = fn(&Frame, &World, &mut DrawCache, SnakeId, &mut [u8]);

impl Painter {
    pub(in crate::batch) fn new<A: Action>(view: View, rules: &Rules) -> Self {
        let is_rotated = view.turns_with_snake::<A>();
        let frame = Frame::new(rules, view, is_rotated);
        let routine = match frame.laps() {
            ONCE if !is_rotated => routine::<ONCE, false>,
            ONCE => routine::<ONCE, true>,
            TWICE => routine::<TWICE, true>,
            _ => routine::<OFTEN, true>,
        };
        Self { frame, is_rich: view.encoding == Encoding::Rich, routine: routine(view) }
    }

    /// The cache of a world, with room for all that this view keeps.
    pub(in crate::batch) fn cache(&self, world: &World) -> DrawCache {
        let segments = self.is_rich.then(|| Box::new(SegmentNumbers::with_room_for(world)));
        let mut cache = DrawCache { segments, ..DrawCache::default() };
        cache.take_stock(world);
        cache
    }

    #[inline]
    pub(in crate::batch) fn observation_len(&self) -> usize {
        self.frame.observation_len
    }

    /// Draws what each of `viewers` sees, end to end, and gives the rest of `out`. It may overwrite
    /// up to [`SLACK`] bytes of that, and is quicker for having those.
    #[inline(always)]
    pub(in crate::batch) fn draw<'out>(
        &self,
        world: &World,
        cache: &mut DrawCache,
        viewers: SnakeSet,
        mut out: &'out mut [u8],
    ) -> &'out mut [u8] {
        let len = self.observation_len();
        for viewer in viewers {
            if out.len() >= len + SLACK || len > SMALL {
                (self.routine)(&self.frame, world, cache, viewer, out);
            } else {
                self.draw_without_slack(world, cache, viewer, &mut out[..len]);
            }
            out = &mut out[len..];
        }
        out
    }

    /// Draws elsewhere, and copies.
    #[cold]
    fn draw_without_slack(
        &self,
        world: &World,
        cache: &mut DrawCache,
        viewer: SnakeId,
        out: &mut [u8],
    ) {
        let mut elsewhere = [0; SMALL + SLACK];
        (self.routine)(&self.frame, world, cache, viewer, &mut elsewhere);
        out.copy_from_slice(&elsewhere[..out.len()]);
    }
}

/// The same code serves every frame, but is quicker for each fact that it knows beforehand.
fn routine<const LAPS: usize, const ROTATES: bool>(view: View) -> Routine {
    use Encoding::{Features, Nothing, PlaneForEachSight, Rich, Sights};
    match (view.encoding, view.radius) {
        (Nothing, _) => |_, _, _, _, _| {},
        (PlaneForEachSight, _) => draw_planes::<LAPS, ROTATES>,
        (Sights, Some(3)) if const { LAPS != OFTEN } => draw_sights::<LAPS, ROTATES, 3>,
        (Sights, Some(4)) if const { LAPS != OFTEN } => draw_sights::<LAPS, ROTATES, 4>,
        (Sights, Some(5)) if const { LAPS != OFTEN } => draw_sights::<LAPS, ROTATES, 5>,
        (Sights, Some(6)) if const { LAPS != OFTEN } => draw_sights::<LAPS, ROTATES, 6>,
        (Sights, Some(7)) if const { LAPS != OFTEN } => draw_sights::<LAPS, ROTATES, 7>,
        (Sights, Some(8)) if const { LAPS != OFTEN } => draw_sights::<LAPS, ROTATES, 8>,
        (Sights, _) => draw_sights::<LAPS, ROTATES, 0>,
        (Features, Some(4)) if const { LAPS != OFTEN } => features::draw::<LAPS, ROTATES, 4>,
        (Features, Some(5)) if const { LAPS != OFTEN } => features::draw::<LAPS, ROTATES, 5>,
        (Features, _) => features::draw::<LAPS, ROTATES, 0>,
        (Rich, Some(4)) if const { LAPS != OFTEN } => rich::draw::<LAPS, ROTATES, 4>,
        (Rich, Some(5)) if const { LAPS != OFTEN } => rich::draw::<LAPS, ROTATES, 5>,
        (Rich, _) => rich::draw::<LAPS, ROTATES, 0>,
    }
}
