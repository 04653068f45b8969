//! A world as it should look just now.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::app::tile::Tile;
use crate::{Cell, Edit, Event, FoodId, Item, Look, Position, Prop, Snake, SnakeId, World};

/// A crash stays marked for this many ticks while the others play on.
const CRASH_TICKS: u64 = 8;
/// A bulge is digested after this many ticks, if it has not reached the tail before.
pub(crate) const BULGE_TICKS: u64 = 256;

/// Recent meals and crashes, with their ticks. A world forgets them after one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Traces {
    meals: Vec<(SnakeId, u64)>,
    crashes: Vec<(SnakeId, u64, Position)>,
}

static NO_TRACES: Traces = Traces { meals: Vec::new(), crashes: Vec::new() };

impl Traces {
    /// For a crash that the shown world does not tell, since that has run ahead.
    pub(crate) fn add_crash(&mut self, snake: SnakeId, tick: u64, at: Position) {
        if !self.crashes.iter().any(|&(other, _, cell)| (other, cell) == (snake, at)) {
            self.crashes.push((snake, tick, at));
        }
    }

    /// For a world that had run this many ticks too far.
    pub(crate) fn move_back(&mut self, ticks: u64) {
        let crashes = self.crashes.iter_mut().map(|(_, tick, _)| tick);
        let all = self.meals.iter_mut().map(|(_, tick)| tick).chain(crashes);
        all.for_each(|tick| *tick = tick.saturating_sub(ticks));
    }

    /// Takes note of the tick that `world` has just made.
    pub(crate) fn observe(&mut self, world: &World) {
        let now = world.tick();
        self.meals.retain(|&(_, tick)| now.saturating_sub(tick) < BULGE_TICKS);
        self.crashes.retain(|&(_, tick, _)| now.saturating_sub(tick) < CRASH_TICKS);
        // A meal goes down a snake only as it moves.
        let has_moved = |id| {
            world.events().any(|event| matches!(event, Event::Moved { snake, .. } if snake == id))
        };
        self.meals
            .iter_mut()
            .filter(|(snake, _)| !has_moved(*snake))
            .for_each(|(_, tick)| *tick += 1);
        for event in world.events() {
            match event {
                Event::Ate { snake, item, .. } if item.is_none_or(|item| item.growth() > 0) => {
                    self.meals.push((snake, now))
                }
                Event::Died { snake, death, .. } => self.crashes.push((snake, now, death.cell())),
                // A twist has only moved a snake.
                Event::Prepared => {
                    let is_back = |snake| world.living().any(|it| it == snake);
                    self.crashes.retain(|&(snake, tick, _)| tick != now || !is_back(snake))
                }
                // The meals in it are no longer where they were.
                Event::Edited {
                    edit:
                        Edit::Reverse { snake }
                        | Edit::Revive { snake, .. }
                        | Edit::RemoveSnake { snake },
                    ..
                } => self.meals.retain(|&(eater, _)| eater != snake),
                _ => {}
            }
        }
    }
}

/// Whether, and why, a board stands still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    /// This far through the last move.
    Sliding(f32),
    Waiting,
    Paused,
    Ended,
}

/// The field of a [`Scene`](crate::app::Scene).
///
/// To draw it cell by cell, ask for each [`tile`](Self::tile). To animate it, read the
/// [`world`](Self::world), whose [`events`](World::events) tell the last move. Where ticks
/// are shorter than frames, there may have been others since the last view.
#[derive(Clone, Debug)]
pub struct Board<'a> {
    world: &'a World,
    traces: &'a Traces,
    motion: Motion,
    ghost: Option<(&'a World, SnakeId)>,
    /// The snake to keep in sight while it is drawn.
    followed: SnakeId,
    /// The fallen snakes and the crashes, which the world's cells no longer hold.
    wreckage: BTreeMap<Position, Tile>,
}

impl<'a> Board<'a> {
    /// A still board of any world, for a frontend to draw. A finished game shows its last crashes.
    ///
    /// ```
    /// use snake_core::app::{Board, Tile};
    /// use snake_core::{Position, Rules, SnakeId, World};
    ///
    /// let world = World::new(Rules::classic(), 0);
    /// assert_eq!(Board::of(&world).tile(Position::new(9, 10)), Tile::Body(SnakeId::FIRST));
    /// ```
    pub fn of(world: &'a World) -> Self {
        Self::new(world, &NO_TRACES, if world.is_over() { Motion::Ended } else { Motion::Waiting })
    }

    pub(crate) fn with_ghost(self, ghost: Option<(&'a World, SnakeId)>) -> Self {
        Self { ghost, ..self }
    }

    pub(crate) fn following(self, followed: Option<SnakeId>) -> Self {
        Self { followed: followed.unwrap_or(self.followed), ..self }
    }

    /// In a race, the world of the record as it stood on this tick, and its snake. Draw that
    /// faintly, under everything else: nothing collides with it.
    pub fn ghost(&self) -> Option<(&'a World, SnakeId)> {
        self.ghost
    }

    pub(crate) fn new(world: &'a World, traces: &'a Traces, motion: Motion) -> Self {
        let (followed, wreckage) = (SnakeId::FIRST, BTreeMap::new());
        let mut board = Self { world, traces, motion, ghost: None, followed, wreckage };
        let mut wreckage = BTreeMap::new();
        for snake in board.snakes().filter(|snake| snake.death().is_some()) {
            let free = |&at: &Position| !matches!(world.cell(at), Cell::Snake(_));
            wreckage.extend(snake.cells().filter(free).map(|at| (at, Tile::Body(snake.id()))));
            wreckage.insert(snake.head(), Tile::Head(snake.id(), snake.heading()));
        }
        wreckage.extend(board.crashes().map(|at| (at, Tile::Crash)));
        board.wreckage = wreckage;
        board
    }

    /// The game as it stands.
    pub fn world(&self) -> &'a World {
        self.world
    }

    /// How far the snakes have slid through their last move, from 0 at the cells that they left to
    /// 1 at those that they are on. It is 1 on a still board, and with motion turned off.
    pub fn progress(&self) -> f32 {
        match self.motion {
            Motion::Sliding(progress) => progress.clamp(0.0, 1.0),
            _ => 1.0,
        }
    }

    /// The snakes to draw: the living, and at the end also those that fell on the last tick.
    pub fn snakes(&self) -> impl Iterator<Item = Snake<'a>> {
        self.world.snakes().filter(|snake| {
            let is_its_death =
                |event| matches!(event, Event::Died { snake: id, .. } if id == snake.id());
            snake.is_alive()
                || self.motion == Motion::Ended
                    && !snake.is_vacant()
                    && self.world.events().any(is_its_death)
        })
    }

    /// The segments of `snake` that hold a meal, counted from 0 at its head.
    pub fn bulges(&self, snake: SnakeId) -> impl Iterator<Item = usize> {
        let length = u64::from(self.world.snake(snake).length());
        let meals = self.traces.meals.iter().filter(move |&&(eater, _)| eater == snake);
        let ages = meals.map(|&(_, tick)| self.world.tick().saturating_sub(tick));
        ages.filter(move |&age| age < length).map(|age| age as usize)
    }

    /// The cells of recent crashes. A crash into the edge lies just off the field.
    pub fn crashes(&self) -> impl Iterator<Item = Position> {
        let untraced = self.snakes().filter(|_| self.traces.crashes.is_empty());
        let untraced = untraced.filter_map(|snake| Some(snake.death()?.cell()));
        self.traces.crashes.iter().map(|&(.., at)| at).chain(untraced)
    }

    /// The head to keep in sight, where the whole field does not fit.
    pub fn focus(&self) -> Position {
        let drawn = self.snakes().min_by_key(|snake| snake.id() != self.followed);
        let (snake, size) =
            (drawn.unwrap_or(self.world.snake(self.followed)), self.world.rules().size());
        let centre = Position::new((size.width() / 2).into(), (size.height() / 2).into());
        if snake.is_vacant() { centre } else { snake.head() }
    }

    /// Whether ordinary food is to be drawn. Under constrictor rules it comes and goes, and means
    /// nothing. [`tile`](Self::tile) knows this already.
    pub fn shows_food(&self) -> bool {
        !self.world.rules().is_constrictor()
    }

    /// The food for an arrow to point at: the nearest that does no harm, unless any is in sight.
    /// Where there is none, a wall with a prop stands in, such as a box to push.
    pub fn unseen_food(
        &self,
        is_in_sight: impl Fn(Position) -> bool,
    ) -> Option<(Position, FoodId)> {
        let is_wanted = |&(at, _): &(Position, FoodId)| {
            self.world.item_at(at).map_or(self.shows_food(), |item| !item.is_harmful())
        };
        let mut wanted = self.world.food().filter(is_wanted).peekable();
        let has_none = wanted.peek().is_none();
        let props = self.world.wall_props().filter(|_| has_none).map(|(at, _)| (at, FoodId::FIRST));
        let (wanted, head) = (wanted.chain(props), self.focus());
        let first = wanted.min_by_key(|&(at, _)| (!is_in_sight(at), at.distance(head), at));
        first.filter(|&(at, _)| !is_in_sight(at))
    }

    /// The look to draw at `at` in place of its [`tile`](Self::tile): that of an item, of a wall
    /// with a prop, or of a mark that nothing covers.
    pub fn look(&self, at: Position) -> Option<Look> {
        match self.tile(at) {
            Tile::Food(_) => self.world.item_at(at).and_then(Item::look),
            Tile::Wall => self.world.wall_prop_at(at).map(Prop::look),
            Tile::Empty | Tile::Hazard(_) => self.world.mark_at(at).map(Prop::look),
            _ => None,
        }
    }

    /// What to show at `at`. Off the field that is a wall, or a crash into it.
    /// An item is food here, and a mark is nothing; see [`look`](Self::look).
    pub fn tile(&self, at: Position) -> Tile {
        if let Some(&wreck) = self.wreckage.get(&at) {
            return wreck;
        }
        if !self.world.rules().size().contains(at) {
            return Tile::Wall;
        }
        match self.world.cell(at) {
            Cell::Wall => Tile::Wall,
            Cell::Food(kind) if self.shows_food() || self.world.item_at(at).is_some() => {
                Tile::Food(kind)
            }
            Cell::Portal(pair) => Tile::Portal(pair),
            Cell::Snake(id) => match self.world.snake(id) {
                snake if snake.head() != at => Tile::Body(id),
                snake if self.motion == Motion::Paused => Tile::PausedHead(id, snake.heading()),
                snake => Tile::Head(id, snake.heading()),
            },
            _ => match self.world.hazard_layers(at) {
                0 => Tile::Empty,
                layers => Tile::Hazard(layers),
            },
        }
    }
}
