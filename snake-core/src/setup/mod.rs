//! A position that anyone can edit, and that one conversion turns into a world.

mod error;

use alloc::vec::Vec;

pub use error::SetupError;
pub(crate) use error::{SetupFault, SnakeFault};

use crate::death::Death;
use crate::geometry::{Area, Direction, Position};
use crate::item::Item;
use crate::prop::Prop;
use crate::rules::{FoodId, Rules};
use crate::status::Status;

/// Any position of a game, open to editing and unchecked.
///
/// `World::try_from` checks it and adds no food; the supply resumes at the end of the next tick.
/// [`World::to_setup`](crate::World::to_setup) goes the other way, and loses nothing but the last
/// tick's events.
///
/// ```
/// use snake_core::setup::{FoodSetup, SnakeSetup};
/// use snake_core::{FoodId, Input, Position, Rules, Setup, SnakeId, World};
///
/// let mut setup = Setup::new(Rules::classic());
/// setup.snakes.push(SnakeSetup::new([(2, 0), (1, 0), (0, 0)].map(Position::from)));
/// setup.food.push(FoodSetup::new(Position::new(3, 0), FoodId::FIRST));
///
/// let mut world = World::try_from(setup)?;
/// assert!(world.step(Input::default()).ate(SnakeId::FIRST));
/// # Ok::<(), snake_core::setup::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules. Their starts and number of snakes do not bind a setup.
    pub rules: Rules,
    /// 1 to 8 snakes, by [`SnakeId`](crate::SnakeId).
    pub snakes: Vec<SnakeSetup>,
    /// The food, in any order.
    pub food: Vec<FoodSetup>,
    /// Hazards. A cell is listed once for each of its layers, up to 255.
    pub hazards: Vec<Position>,
    /// Cells outside this area have one more hazard layer. `None` is the whole field.
    pub safe_area: Option<Area>,
    /// The ticks played so far.
    pub tick: u64,
    /// The index of the speed level. `None` is the level at which games start.
    pub speed_level: Option<usize>,
    /// Whether food appears.
    pub spawning: bool,
    /// Walls that the rules do not have.
    pub added_walls: Vec<Position>,
    /// Walls of the rules that are gone.
    pub removed_walls: Vec<Position>,
    /// The tags and looks of walls. Each lies on an inner wall.
    pub wall_props: Vec<(Position, Prop)>,
    /// The marks, in any order.
    pub marks: Vec<(Position, Prop)>,
    /// How long a tick lasts, in hundredths of what the rules say: 1 to 10,000.
    pub tick_percent: u16,
    /// The result, if the game was ended whatever the board shows.
    pub result: Option<Status>,
    pub(crate) seed: u64,
    /// How much of the seed's stream is used up.
    pub(crate) words_drawn: u64,
}

impl Setup {
    /// An empty field at tick 0, with seed 0 and spawning on.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            snakes: Vec::new(),
            food: Vec::new(),
            hazards: Vec::new(),
            safe_area: None,
            tick: 0,
            speed_level: None,
            spawning: true,
            added_walls: Vec::new(),
            removed_walls: Vec::new(),
            wall_props: Vec::new(),
            marks: Vec::new(),
            tick_percent: 100,
            result: None,
            seed: 0,
            words_drawn: 0,
        }
    }

    /// The seed of its random numbers.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Replaces all random numbers from here on, as [`World::reseed`](crate::World::reseed) does.
    pub fn reseed(&mut self, seed: u64) {
        (self.seed, self.words_drawn) = (seed, 0);
    }
}

/// One piece of food, or one item, in a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoodSetup {
    /// Its cell.
    pub at: Position,
    /// What it is.
    pub kind: FoodId,
    /// Its own values, if it is an item. An item is always of the first kind.
    pub item: Option<Item>,
}

impl FoodSetup {
    /// Food of this kind on this cell.
    pub const fn new(at: Position, kind: FoodId) -> Self {
        Self { at, kind, item: None }
    }

    /// An item on this cell.
    pub const fn of_item(at: Position, item: Item) -> Self {
        Self { at, kind: FoodId::FIRST, item: Some(item) }
    }
}

/// One snake of a [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SnakeSetup {
    /// The cells that it covers, head first, each one move or jump from the next.
    pub cells: Vec<Position>,
    /// The cells that it came onto by a jump, head first, each with the way that it went.
    pub jumps: Vec<(Position, Direction)>,
    /// Further segments on its last cell. The tail stays put for this many moves.
    pub stacked: u32,
    /// The way it faces. `None` is away from the neck, or up for a snake on one cell.
    pub heading: Option<Direction>,
    /// Its points.
    pub score: u32,
    /// Its health, under rules that have any. `None` is full health.
    pub health: Option<u16>,
    /// How it died, if it has. A dead snake is off the field, so walls and others may cover its cells.
    pub death: Option<Death>,
}

impl SnakeSetup {
    /// A seat without a snake.
    pub fn vacant() -> Self {
        Self::new([])
    }

    /// A living snake with this body, head first. Repeats of the last cell are stacked segments.
    pub fn new(body: impl IntoIterator<Item = Position>) -> Self {
        let mut cells: Vec<Position> = body.into_iter().collect();
        let repeats = cells.windows(2).rev().take_while(|pair| pair[0] == pair[1]).count();
        cells.truncate(cells.len() - repeats);
        let stacked = u32::try_from(repeats).unwrap_or(u32::MAX);
        Self {
            cells,
            jumps: Vec::new(),
            stacked,
            heading: None,
            score: 0,
            health: None,
            death: None,
        }
    }
}
