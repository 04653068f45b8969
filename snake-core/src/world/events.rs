//! The last tick's events, worked out on demand from the board and a few flags. Before an edit
//! or an item changes the board under them, they are written down.

use super::parts::body::next;
use super::parts::report::Report;
use super::state::World;
use crate::event::Event;
use crate::grid::Spot;
use crate::item::Item;
use crate::rules::FoodId;
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};
use crate::status::Status;

/// What one tick can report apart from food that comes and goes: four events for each snake, and
/// two for the field.
const MOST_OTHER_EVENTS: usize = 4 * MAX_SNAKES + 2;
/// More food than this vanishes at once only where a setup has filled a large field with it.
const MOST_VANISHING: usize = 1024;

impl World {
    /// What the last tick did, in the order of [`Event`]'s variants and then of the snakes.
    /// What items and edits did follows in the order in which it happened, and `Won` comes last.
    /// Edits that twists made before the tick come first of all, up to [`Event::Prepared`].
    /// A new world has no events, and a finished one keeps those of
    /// its last tick however often it is stepped.
    ///
    /// ```
    /// use snake_core::{Event, Input, Position, Rules, World};
    ///
    /// let mut world = World::new(Rules::classic(), 0);
    /// world.step(Input::default());
    /// let Some(Event::Moved { to, vacated, .. }) = world.events().next() else { panic!() };
    /// assert_eq!((to, vacated), (Position::new(11, 10), Some(Position::new(8, 10))));
    /// ```
    pub fn events(&self) -> impl Iterator<Item = Event> {
        let (log, report) = (self.written_events(), &self.state.report);
        let has_played =
            report.tick == self.state.tick && !(report.moved.is_empty() && report.died.is_empty());
        let won = match self.state.status {
            Status::Won(snake) if has_played || log.is_some() => Some(Event::Won { snake }),
            _ => None,
        };
        let written = log.unwrap_or_else(|| self.preparation());
        written.iter().copied().chain(self.events_from_board(log.is_none())).chain(won)
    }

    /// Includes every snake that has an [`Event::Ate`] among the events. On most ticks it is empty.
    #[inline]
    pub(crate) fn possible_eaters(&self) -> SnakeSet {
        let report = &self.state.report;
        if report.tick == self.state.tick { report.ate } else { SnakeSet::EMPTY }
    }

    /// From here on, the tick's events are in a list to which more can be added.
    pub(super) fn write_down_events(&mut self) {
        if self.written_events().is_none() {
            let mut log = core::mem::take(&mut self.extras_mut().log);
            log.clear();
            log.extend(self.preparation());
            log.extend(self.events_from_board(true));
            let tick = self.state.tick;
            let extras = self.extras_mut();
            (extras.log, extras.logged_tick) = (log, Some(tick));
        }
    }

    /// Makes sure that a tick can write down its events without allocating.
    pub(super) fn make_room_for_events(&mut self) {
        let mut most_spawned = self.rules.supply().most_at_once().max(1);
        if !self.state.is_one_room && self.open_jumps() > 0 {
            // A tail may leave a room, whose food then vanishes. Any cell may hold some by then.
            let cells = self.grid.size().cell_count() as usize;
            most_spawned += cells.min(MOST_VANISHING);
            self.make_room_for_survey();
        }
        if let Some(extras) = &mut self.extras {
            let most =
                MOST_OTHER_EVENTS + most_spawned + extras.items.len() + extras.preparation.len();
            extras.log.reserve(most.saturating_sub(extras.log.len()));
        }
    }

    /// Adds to the events that have been written down.
    pub(super) fn report(&mut self, event: Event) {
        self.extras_mut().log.push(event);
    }

    /// Makes the events from this index on, which an edit has just added, open the next tick too.
    pub(super) fn carry_events_over(&mut self, first: usize) {
        let (next, extras) = (Some(self.state.tick.wrapping_add(1)), self.extras_mut());
        if core::mem::replace(&mut extras.prepared_tick, next) != next {
            extras.preparation.clear();
        }
        extras.preparation.pop();
        extras.preparation.extend(extras.log[first..].iter().chain(&[Event::Prepared]));
    }

    /// For a step on which edits ended the game before its tick. The last tick's events are old.
    pub(crate) fn report_only_preparation(&mut self) {
        let extras = self.extras_mut();
        core::mem::swap(&mut extras.log, &mut extras.preparation);
        extras.prepared_tick = None;
    }

    fn preparation(&self) -> &[Event] {
        let extras = self.extras.as_ref().filter(|it| it.prepared_tick == Some(self.state.tick));
        extras.map_or(&[], |extras| &extras.preparation)
    }

    fn written_events(&self) -> Option<&[Event]> {
        let extras = self.extras.as_ref()?;
        (extras.logged_tick == Some(self.state.tick)).then_some(&extras.log)
    }

    fn events_from_board(&self, are_wanted: bool) -> impl Iterator<Item = Event> {
        let nothing = Report::empty(self.state.tick);
        let (report, spawned) = match self.state.report.tick == self.state.tick {
            _ if !are_wanted => (nothing, &[][..]),
            true => (self.state.report, &self.spawned[..]),
            false => (Report { moved: self.state.alive, ..nothing }, &[][..]),
        };
        let moved =
            report.moved.map(move |snake| self.moved(snake, report.tails_kept.contains(snake)));
        let ate = report.ate.map(|snake| {
            let eater = self.snake(snake);
            let at = eater.death().map_or(eater.head(), |death| death.cell());
            Event::Ate {
                snake,
                at,
                kind: FoodId(self.bodies[snake.index()].meal),
                item: self.last_item(snake),
            }
        });
        let died = report
            .died
            .filter_map(|snake| Some(Event::Died { snake, death: self.snake(snake).death()? }));
        let spawned = spawned.iter().filter_map(|&spot| self.food_on(spot));
        moved
            .chain(ate)
            .chain(died)
            .chain(report.food_cleared.then_some(Event::FoodCleared))
            .chain(spawned.map(|(at, kind)| Event::Spawned { at, kind, item: None }))
            .chain(report.shrank.map(|side| Event::AreaShrank { side }))
    }

    /// Meaningless unless the snake ate on the last tick.
    pub(super) fn last_item(&self, snake: SnakeId) -> Option<Item> {
        self.extras.as_ref()?.meals[snake.index()]
    }

    fn moved(&self, snake: SnakeId, kept_tail: bool) -> Event {
        let body = &self.bodies[snake.index()];
        let vacated = (!kept_tail).then(|| {
            self.grid.position(self.tail_jump(snake).unwrap_or_else(|| self.came_from(body.tail)))
        });
        Event::Moved {
            snake,
            from: self.grid.position(self.came_from(body.head)),
            to: self.grid.position(body.head),
            heading: body.heading,
            vacated,
        }
    }

    /// The cell from which a snake's tail jumped on the last tick, if it did.
    pub(super) fn tail_jump(&self, snake: SnakeId) -> Option<Spot> {
        let (tick, left) = self.extras.as_ref()?.jumps.passed[snake]?;
        (tick == self.state.tick).then_some(left)
    }

    fn came_from(&self, segment: Spot) -> Spot {
        next(&self.grid, &self.rules, segment, self.grid[segment].entered().opposite())
    }
}
