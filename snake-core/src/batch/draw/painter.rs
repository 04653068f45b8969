//! Picks the routine that draws a view, and gives it the room that it needs.

use super::frame::{Frame, OFTEN, ONCE, TWICE};
use super::sights::{draw_lone_windows, draw_planes, draw_windows};
use super::{features, ink, rich};
use crate::batch::view::{Encoding, View};
use crate::grid::ROW_SPAN;
use crate::rules::Rules;
use crate::snake_id::{MAX_SNAKES, SnakeSet};
use crate::twist::{Game, MaybeRecorded};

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

type Routine = fn(&Frame, &[Game<MaybeRecorded>], SnakeSet, &mut [u8]);

impl Painter {
    /// `keeps_to_rules` promises that no world has a hazard or a snake but those of the rules.
    pub(in crate::batch) fn new(
        view: View,
        rules: &Rules,
        rotates_windows: bool,
        keeps_to_rules: bool,
    ) -> Self {
        let is_rotated = view.is_rotated || rotates_windows && view.radius.is_some();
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

    /// Draws what each of `viewers` sees in each world, end to end. It may overwrite up to
    /// [`SLACK`] bytes after them, and is quicker for having those.
    #[inline]
    pub(in crate::batch) fn draw(
        &self,
        games: &[Game<MaybeRecorded>],
        viewers: SnakeSet,
        out: &mut [u8],
    ) {
        let bytes_per_world = viewers.count() * self.observation_len();
        if self.observation_len() > SMALL || out.len() >= games.len() * bytes_per_world + SLACK {
            (self.routine)(&self.frame, games, viewers, out);
        } else if bytes_per_world > 0 {
            self.draw_without_slack(games, viewers, out, bytes_per_world);
        }
    }

    /// The last worlds are drawn elsewhere and copied.
    #[inline(never)]
    fn draw_without_slack(
        &self,
        games: &[Game<MaybeRecorded>],
        viewers: SnakeSet,
        out: &mut [u8],
        bytes_per_world: usize,
    ) {
        let (first, last) = games.split_at(out.len().saturating_sub(SLACK) / bytes_per_world);
        (self.routine)(&self.frame, first, viewers, out);
        let mut elsewhere = [0; MAX_SNAKES * SMALL + 2 * SLACK];
        (self.routine)(&self.frame, last, viewers, &mut elsewhere);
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
        Encoding::Features => features::draw::<LAPS, ROTATES>,
        Encoding::Rich => rich::draw::<LAPS>,
    }
}
