//! Taps, swipes and drags.

use snake_core::app::{App, Person, Target};
use snake_core::{Direction, Position};

use super::event::Finger;
use super::hotspots::{Hit, Hotspots};

/// How far a finger goes before it is a swipe and no tap, in points: pixels of an ordinary screen.
const SWIPE: f32 = 14.0;
/// The same for a finger that came down on something to tap. A hasty tap slides.
const SWIPE_OFF_A_TARGET: f32 = 30.0;
/// A thumb draws an arc, so a second turn without lifting it needs a longer and straighter run.
const FURTHER_SWIPE: f32 = 26.0;

#[derive(Default)]
pub(crate) struct Fingers(Vec<Stroke>);

struct Stroke {
    finger: Finger,
    start: Position,
    /// What lay under the finger when it came down.
    hit: Option<Hit>,
    /// Where the run that may become the next swipe began.
    anchor: Position,
    /// The last swipe. A stroke without one is a tap.
    swipe: Option<Direction>,
    /// How far it has to go to become a swipe.
    slack: f32,
    rows_scrolled: isize,
}

impl Fingers {
    pub(crate) fn press(&mut self, finger: Finger, at: Position, app: &mut App, spots: &Hotspots) {
        self.take(finger);
        let hit = spots.hit(at);
        match hit {
            Some(Hit::Target(target)) => app.hover(Some(target)),
            Some(Hit::Tick(tick)) => {
                app.pause();
                app.seek(tick);
            }
            None => {}
        }
        let slack =
            if hit.is_some() || spots.elsewhere.is_some() { SWIPE_OFF_A_TARGET } else { SWIPE };
        self.0.push(Stroke {
            finger,
            start: at,
            hit,
            slack,
            anchor: at,
            swipe: None,
            rows_scrolled: 0,
        });
    }

    /// Returns the number of rows by which the page should scroll on.
    pub(crate) fn go_to(
        &mut self,
        (finger, at): (Finger, Position),
        density: f32,
        app: &mut App,
        spots: &Hotspots,
    ) -> isize {
        let Some(stroke) = self.0.iter_mut().find(|stroke| stroke.finger == finger) else {
            return 0;
        };
        if let (Some(Hit::Tick(_)), Some(Hit::Tick(tick))) = (stroke.hit, spots.drag(at)) {
            app.seek(tick);
        } else if let Some(swipe) = stroke.extend(at, density) {
            app.hover(None);
            // Two players have half of the screen each. One alone may use both.
            let is_right = stroke.start.x as f32 >= spots.window.centre().x;
            app.steer(Person(is_right.into()), swipe);
        }
        let dragged = stroke.start.y as f32 - at.y as f32;
        let rows = spots
            .row_height
            .filter(|_| stroke.swipe.is_some())
            .map_or(0, |height| (dragged / height).round() as isize);
        rows - std::mem::replace(&mut stroke.rows_scrolled, rows)
    }

    /// Returns what a tap has hit, and where. It acts only on what lay under it all along, so never
    /// on a result that has just come up.
    pub(crate) fn lift(
        &mut self,
        finger: Finger,
        app: &mut App,
        spots: &Hotspots,
    ) -> Option<(Target, Position)> {
        let is_tap =
            |stroke: &Stroke| stroke.swipe.is_none() && spots.hit(stroke.start) == stroke.hit;
        app.hover(None);
        let tap = self.take(finger).filter(is_tap)?;
        match tap.hit {
            Some(Hit::Target(target)) => Some((target, tap.start)),
            Some(_) => None,
            None => Some((spots.elsewhere?, tap.start)),
        }
    }

    /// The system's own gesture takes the player away from the game.
    pub(crate) fn lose(&mut self, finger: Finger, app: &mut App) {
        app.hover(None);
        if self.take(finger).is_some() {
            app.pause();
        }
    }

    fn take(&mut self, finger: Finger) -> Option<Stroke> {
        self.0.extract_if(.., |stroke| stroke.finger == finger).last()
    }
}

impl Stroke {
    /// The swipe that going on to `at` completes, if it differs from the last.
    fn extend(&mut self, at: Position, density: f32) -> Option<Direction> {
        let across = (at.x as f32 - self.anchor.x as f32) / density;
        let down = (at.y as f32 - self.anchor.y as f32) / density;
        let (way, along, aside) = match across.abs() > down.abs() {
            true if across > 0.0 => (Direction::Right, across, down),
            true => (Direction::Left, -across, down),
            false if down > 0.0 => (Direction::Down, down, across),
            false => (Direction::Up, -down, across),
        };
        let is_turn = self.swipe.is_some_and(|last| last != way);
        let onwards = if self.swipe.is_none() { self.slack } else { SWIPE };
        if along < if is_turn { FURTHER_SWIPE } else { onwards } {
            return None;
        }
        self.anchor = at;
        let is_meant = !is_turn || along >= 1.5 * aside.abs();
        (is_meant && self.swipe.replace(way) != Some(way)).then_some(way)
    }
}
