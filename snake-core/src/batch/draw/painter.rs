//! Picks the routine that draws a view, and gives it the room that it needs.

use super::frame::{Frame, OFTEN, ONCE, TWICE};
use super::sights::{draw_lone_window, draw_planes, draw_sights};
use super::{features, ink, rich};
use crate::batch::action::Action;
use crate::batch::view::{Encoding, View};
use crate::grid::ROW_SPAN;
use crate::rules::Rules;
use crate::snake_id::{MAX_SNAKES, SnakeSet};
use crate::twist::{Game, MaybeRecorded};
use crate::world::World;

/// Rows are stored as whole spans, so a narrow plane spills this far at most.
pub(in crate::batch) const SLACK: usize = ROW_SPAN;
/// A larger observation needs no slack. Its rows are wide, or the spill lands in its later planes.
const SMALL: usize = ROW_SPAN * ROW_SPAN;

/// Draws one view of any world of the same rules.
#[derive(Clone, Debug)]
pub(in crate::batch) struct Painter {
    frame: Frame,
    routine: Routine,
}

type Routine = fn(&Frame, &World, SnakeSet, &mut [u8]);

impl Painter {
    /// `keeps_to_rules` promises that no world has a hazard or a snake but those of the rules.
    pub(in crate::batch) fn new<A: Action>(
        view: View,
        rules: &Rules,
        keeps_to_rules: bool,
    ) -> Self {
        let is_rotated = view.turns_with_snake::<A>();
        let frame = Frame::new(rules, view, is_rotated);
        let routine = match frame.laps() {
            ONCE if !is_rotated => routine::<ONCE, false>,
            ONCE => routine::<ONCE, true>,
            TWICE => routine::<TWICE, true>,
            _ => routine::<OFTEN, true>,
        };
        let routine = routine(view, keeps_to_rules && ink::classes_are_sights(rules));
        Self { frame, routine }
    }

    #[inline]
    pub(in crate::batch) fn observation_len(&self) -> usize {
        self.frame.observation_len
    }

    /// Draws what each of `viewers` sees, end to end. It may overwrite up to [`SLACK`] bytes after
    /// them, and is quicker for having those.
    #[inline]
    pub(in crate::batch) fn draw(&self, world: &World, viewers: SnakeSet, out: &mut [u8]) {
        let bytes = viewers.count() * self.observation_len();
        if self.has_room(bytes, out) {
            (self.routine)(&self.frame, world, viewers, out);
        } else {
            self.draw_without_slack(world, viewers, &mut out[..bytes]);
        }
    }

    /// As [`draw`](Self::draw), for each game in turn.
    #[inline]
    pub(in crate::batch) fn draw_all(
        &self,
        games: &[Game<MaybeRecorded>],
        viewers: SnakeSet,
        out: &mut [u8],
    ) {
        let bytes = viewers.count() * self.observation_len();
        let worlds = games.iter().map(Game::world).zip(0..);
        if bytes == 0 {
            return;
        }
        if self.has_room(games.len() * bytes, out) {
            for (world, place) in worlds {
                (self.routine)(&self.frame, world, viewers, &mut out[place * bytes..]);
            }
        } else {
            worlds.for_each(|(world, place)| self.draw(world, viewers, &mut out[place * bytes..]));
        }
    }

    #[inline]
    fn has_room(&self, bytes: usize, out: &[u8]) -> bool {
        self.observation_len() > SMALL || out.len() >= bytes + SLACK
    }

    /// Draws elsewhere, and copies.
    #[inline(never)]
    fn draw_without_slack(&self, world: &World, viewers: SnakeSet, out: &mut [u8]) {
        let mut elsewhere = [0; MAX_SNAKES * SMALL + SLACK];
        (self.routine)(&self.frame, world, viewers, &mut elsewhere);
        out.copy_from_slice(&elsewhere[..out.len()]);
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
            Some(3) if const { LAPS != OFTEN } => draw_lone_window::<LAPS, ROTATES, 3>,
            Some(4) if const { LAPS != OFTEN } => draw_lone_window::<LAPS, ROTATES, 4>,
            Some(5) if const { LAPS != OFTEN } => draw_lone_window::<LAPS, ROTATES, 5>,
            Some(6) if const { LAPS != OFTEN } => draw_lone_window::<LAPS, ROTATES, 6>,
            Some(7) if const { LAPS != OFTEN } => draw_lone_window::<LAPS, ROTATES, 7>,
            Some(8) if const { LAPS != OFTEN } => draw_lone_window::<LAPS, ROTATES, 8>,
            _ => draw_lone_window::<LAPS, ROTATES, 0>,
        },
        Encoding::Sights => draw_sights::<LAPS, ROTATES>,
        Encoding::PlaneForEachSight => draw_planes::<LAPS, ROTATES>,
        Encoding::Features => features::draw::<LAPS, ROTATES>,
        Encoding::Rich => rich::draw::<LAPS>,
    }
}
