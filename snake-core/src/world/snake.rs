use core::{fmt, iter};

use super::parts::body::{Body, next};
use super::parts::jumps::{Jump, jump_onto};
use super::state::World;
use crate::death::{Cause, Death};
use crate::edit::Edit;
use crate::event::Event;
use crate::geometry::{Direction, Position};
use crate::grid::Spot;
use crate::snake_id::SnakeId;

/// One cell of a body, with the ways that join it to the next ones; see [`Snake::segments`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Segment {
    /// Its cell.
    pub at: Position,
    /// The way that the snake went as it came onto the cell. The tail has none.
    pub way_in: Option<Direction>,
    /// The way that the snake went as it left the cell. The head has none.
    pub way_out: Option<Direction>,
    /// Whether the snake left the cell by an [`Edit::Jump`], and not by a move.
    pub jumps_out: bool,
}

/// A view of one snake. A dead snake keeps the body that it had before its fatal move.
/// On a [vacant](Self::is_vacant) seat there is one without cells, which is neither alive nor dead.
///
/// ```
/// use snake_core::{Position, Rules, SnakeId, World};
///
/// let world = World::new(Rules::classic(), 0);
/// let body: Vec<Position> = world.snake(SnakeId::FIRST).body().collect();
/// assert_eq!(body, [(10, 10), (9, 10), (8, 10)].map(Position::from));
/// ```
#[derive(Clone, Copy)]
pub struct Snake<'world> {
    world: &'world World,
    id: SnakeId,
}

impl<'world> Snake<'world> {
    #[inline]
    pub(super) fn new(world: &'world World, id: SnakeId) -> Self {
        Self { world, id }
    }

    #[inline]
    fn state(self) -> &'world Body {
        &self.world.bodies[self.id.index()]
    }

    /// Its id.
    #[inline]
    pub fn id(self) -> SnakeId {
        self.id
    }

    /// Whether it lives.
    #[inline]
    pub fn is_alive(self) -> bool {
        self.world.state.alive.contains(self.id)
    }

    /// Whether its seat has no snake. Its head and its tail then lie off the field.
    #[inline]
    pub fn is_vacant(self) -> bool {
        self.length() == 0
    }

    /// Its first cell.
    #[inline]
    pub fn head(self) -> Position {
        self.world.grid.position(self.state().head)
    }

    /// Its last cell.
    #[inline]
    pub fn tail(self) -> Position {
        self.world.grid.position(self.state().tail)
    }

    /// The direction of its last move, fatal or not, or the way it faces at the start.
    #[inline]
    pub fn heading(self) -> Direction {
        self.state().heading
    }

    /// The number of its segments, stacked ones included.
    #[inline]
    pub fn length(self) -> u32 {
        self.state().length
    }

    /// The segments that wait on its last cell. The tail stays put for this many moves.
    #[inline]
    pub fn stacked(self) -> u32 {
        self.state().stacked
    }

    /// Its points. They stop at `u32::MAX`.
    #[inline]
    pub fn score(self) -> u32 {
        self.state().score
    }

    /// Its health, under rules that have any.
    #[inline]
    pub fn health(self) -> Option<u16> {
        self.world.rules.health().map(|_| self.state().health)
    }

    /// How it died, if it has.
    pub fn death(self) -> Option<Death> {
        (!self.is_alive() && !self.is_vacant()).then(|| {
            let fate = self.world.graves.fates[self.id.index()];
            let cell = match fate.cause {
                Cause::Other => self.head(),
                _ => self.world.rules.0.terrain.next_position(self.state().head, self.heading()),
            };
            let reason = self.world.changes().death_reasons[self.id.index()];
            Death { cause: fate.cause, cell, by: fate.by, reason }
        })
    }

    /// The cells that it covers, head first, each once.
    #[inline]
    pub fn cells(self) -> impl ExactSizeIterator<Item = Position> + Clone + use<'world> {
        self.spots().map(move |spot| self.world.grid.position(spot))
    }

    /// Its segments, head first: [`cells`](Self::cells), then the last cell again for each
    /// stacked segment.
    #[inline]
    pub fn body(self) -> impl Iterator<Item = Position> + Clone + use<'world> {
        self.cells().chain(iter::repeat_n(self.tail(), self.stacked() as usize))
    }

    /// The way from each of its [`cells`](Self::cells) but the head to the one before it: the
    /// moves that laid the body, the latest first. They give its shape even where it crosses a
    /// wrapped edge or a portal. Where two ways join the same cells, a loaded world may give either.
    ///
    /// ```
    /// use snake_core::{Direction, Input, Rules, SnakeId, World};
    ///
    /// let mut world = World::new(Rules::classic(), 0);
    /// world.step(Input::turn(Direction::Up));
    /// assert!(world.snake(SnakeId::FIRST).trail().eq([Direction::Up, Direction::Right]));
    /// ```
    pub fn trail(self) -> impl ExactSizeIterator<Item = Direction> + Clone + use<'world> {
        let links = 0..self.state().cell_count().saturating_sub(1);
        self.spots().zip(links).map(move |(spot, index)| self.entered(spot, index))
    }

    /// Its [`cells`](Self::cells), head first, each with the way in and the way out. Those give its
    /// shape even across wrapped edges, portals and jumps.
    ///
    /// ```
    /// use snake_core::{Direction, Input, Rules, SnakeId, World};
    ///
    /// let mut world = World::new(Rules::classic(), 0);
    /// world.step(Input::turn(Direction::Up));
    /// let neck = world.snake(SnakeId::FIRST).segments().nth(1).unwrap();
    /// assert_eq!((neck.way_in, neck.way_out), (Some(Direction::Right), Some(Direction::Up)));
    /// ```
    pub fn segments(self) -> impl ExactSizeIterator<Item = Segment> + Clone + use<'world> {
        let (world, cells) = (self.world, self.state().cell_count());
        let (mut jumps, mut out) = (world.jumps_of(self.id), (None, false));
        self.spots().zip(0..cells).map(move |(spot, index)| {
            let way_in = (index + 1 < cells).then(|| self.entered(spot, index));
            let link = (way_in, jump_onto(&mut jumps, spot).is_some());
            let (way_out, jumps_out) = core::mem::replace(&mut out, link);
            Segment { at: world.grid.position(spot), way_in, way_out, jumps_out }
        })
    }

    /// The cell that its tail left on the last tick, with the way out, for sliding the tail. There
    /// is none if the tail stayed put, or has been moved by anything else since.
    pub fn vacated(self) -> Option<Segment> {
        let (world, is_one_cell) = (self.world, self.state().cell_count() == 1);
        let at = world.events().fold(None, |left, event| match event {
            Event::Moved { snake, vacated, .. } if snake == self.id => vacated,
            Event::Edited { edit: Edit::Jump { .. } } if !is_one_cell => left,
            Event::Shortened { snake, .. }
            | Event::Edited {
                edit:
                    Edit::Shorten { snake, .. }
                    | Edit::Reverse { snake }
                    | Edit::Jump { snake, .. }
                    | Edit::Revive { snake, .. }
                    | Edit::TakeSeat { snake, .. },
            } if snake == self.id => None,
            _ => left,
        });
        let (at, tail) = (at.filter(|_| self.is_alive())?, self.state().tail);
        let way = world.grid[tail].entered();
        let jumps_out = next(&world.grid, &world.rules, world.grid.spot(at), way) != tail;
        Some(Segment { at, way_in: None, way_out: Some(way), jumps_out })
    }

    /// The direction by which it came onto `spot`, which lies `index` places behind its head.
    #[inline]
    fn entered(self, spot: Spot, index: u32) -> Direction {
        if self.is_alive() {
            self.world.grid[spot].entered()
        } else {
            self.world.graves.entered(self.id, index)
        }
    }

    #[inline]
    pub(super) fn spots(self) -> Spots<'world> {
        Spots { snake: self, jumps: self.world.jumps_of(self.id), at: self.state().head, index: 0 }
    }
}

#[derive(Clone)]
pub(super) struct Spots<'world> {
    snake: Snake<'world>,
    jumps: &'world [Jump],
    at: Spot,
    index: u32,
}

impl Iterator for Spots<'_> {
    type Item = Spot;

    #[inline]
    fn next(&mut self) -> Option<Spot> {
        let world = self.snake.world;
        if self.index == self.snake.state().cell_count() {
            return None;
        }
        if self.index > 0 {
            let entered = self.snake.entered(self.at, self.index - 1);
            self.at = match jump_onto(&mut self.jumps, self.at) {
                Some(jump) => jump.from,
                None => next(&world.grid, &world.rules, self.at, entered.opposite()),
            };
        }
        self.index += 1;
        Some(self.at)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = (self.snake.state().cell_count() - self.index) as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Spots<'_> {}

impl fmt::Debug for Snake<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snake")
            .field("id", &self.id.index())
            .field("head", &self.head())
            .field("heading", &self.heading())
            .field("length", &self.length())
            .field("score", &self.score())
            .field("health", &self.health())
            .field("death", &self.death())
            .finish()
    }
}

impl World {
    /// Every snake by index, be it living, dead or vacant.
    #[inline]
    pub fn snakes(&self) -> impl ExactSizeIterator<Item = Snake<'_>> + DoubleEndedIterator + Clone {
        (0..self.snake_count()).map(|index| Snake::new(self, SnakeId::wrapping(index)))
    }

    /// One snake, living or dead.
    ///
    /// # Panics
    ///
    /// If this world has no such snake. Ids that come from this world are always valid.
    #[inline]
    #[track_caller]
    pub fn snake(&self, id: SnakeId) -> Snake<'_> {
        assert!(id.index() < self.snake_count(), "this world has no snake {id}");
        Snake::new(self, id)
    }

    /// Visits the cells of a living snake, in the order in which it will leave them.
    #[inline]
    pub(crate) fn for_each_spot_from_tail(&self, id: SnakeId, mut visit: impl FnMut(Spot)) {
        let (Body { head, tail, .. }, codes) = (self.bodies[id.index()], self.grid.codes());
        let (mut at, steps) = (tail, self.grid.steps());
        if self.rules.0.terrain.has_warps | self.extras.is_some() {
            let mut jumps = self.jumps_of(id).iter().peekable();
            while at != head {
                visit(at);
                at = match jumps.next_if(|jump| jump.from == at) {
                    Some(jump) => jump.to,
                    None => next(&self.grid, &self.rules, at, codes[at.index()].exit()),
                };
            }
        }
        while at != head {
            visit(at);
            at = steps.beside(at, codes[at.index()].exit());
        }
        visit(head);
    }
}
