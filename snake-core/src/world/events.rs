//! The last tick's events, worked out on demand from the board and a few flags.

use super::World;
use super::body::next;
use crate::event::{Event, Status};
use crate::geometry::{Direction, Position};
use crate::grid::Spot;
use crate::rules::FoodId;
use crate::snake_id::{SnakeId, SnakeSet};

/// What one tick did that the board does not show. A glide writes none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Report {
    tick: u64,
    pub(super) moved: SnakeSet,
    pub(super) tails_kept: SnakeSet,
    pub(super) ate: SnakeSet,
    pub(super) died: SnakeSet,
    pub(super) food_cleared: bool,
    pub(super) shrank: Option<Direction>,
}

impl Report {
    #[inline]
    pub(super) fn empty(tick: u64) -> Self {
        let nobody = SnakeSet::EMPTY;
        Self {
            tick,
            moved: nobody,
            tails_kept: nobody,
            ate: nobody,
            died: nobody,
            food_cleared: false,
            shrank: None,
        }
    }
}

impl World {
    /// What the last tick did, in the order of [`Event`]'s variants and then of the snakes.
    /// A world that was just dealt or set up has no events, and a finished one keeps those of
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
        let (report, spawned) = if self.state.report.tick == self.state.tick {
            (self.state.report, &self.spawned[..])
        } else {
            (Report { moved: self.state.alive, ..Report::empty(self.state.tick) }, &[][..])
        };
        let moved =
            report.moved.map(move |snake| self.moved(snake, report.tails_kept.contains(snake)));
        let ate = report.ate.map(|snake| {
            let eater = self.snake(snake);
            let at = eater.death().map_or(eater.head(), |death| death.cell());
            Event::Ate { snake, at, kind: self.last_meal(snake) }
        });
        let died = report
            .died
            .filter_map(|snake| Some(Event::Died { snake, death: self.snake(snake).death()? }));
        let spawned = spawned.iter().filter_map(|&spot| self.food_on(spot));
        let won = match self.state.status {
            Status::Won(snake) if report.moved.contains(snake) => Some(Event::Won { snake }),
            _ => None,
        };
        moved
            .chain(ate)
            .chain(died)
            .chain(report.food_cleared.then_some(Event::FoodCleared))
            .chain(spawned.map(|(at, kind)| Event::Spawned { at, kind }))
            .chain(report.shrank.map(|side| Event::AreaShrank { side }))
            .chain(won)
    }

    /// Only has a meaning for a snake that ate on the last tick.
    #[inline]
    pub(crate) fn last_meal(&self, snake: SnakeId) -> FoodId {
        FoodId(self.bodies[snake.index()].meal)
    }

    fn moved(&self, snake: SnakeId, kept_tail: bool) -> Event {
        let body = &self.bodies[snake.index()];
        let vacated = (!kept_tail).then(|| self.came_from(body.tail));
        Event::Moved {
            snake,
            from: self.came_from(body.head),
            to: self.grid.position(body.head),
            heading: body.heading,
            vacated,
        }
    }

    fn came_from(&self, segment: Spot) -> Position {
        let back = self.grid[segment].entered().opposite();
        self.grid.position(next(&self.grid, &self.rules, segment, back))
    }
}
