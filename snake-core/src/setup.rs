//! A position that anyone can edit, and that one conversion turns into a world.

use alloc::vec::Vec;

use crate::event::Death;
use crate::geometry::{Area, Direction, Position, Size};
use crate::rules::{FoodId, Rules};
use crate::snake_id::SnakeId;

/// Any position of a game, open to editing and unchecked.
///
/// `World::try_from` checks it and adds no food; the supply resumes at the end of the next tick.
/// [`World::to_setup`](crate::World::to_setup) goes the other way, and loses nothing but the last
/// tick's events.
///
/// ```
/// use snake_core::{FoodId, FoodSetup, Input, Position, Rules, Setup, SnakeId, SnakeSetup, World};
///
/// let mut setup = Setup::new(Rules::classic());
/// setup.snakes.push(SnakeSetup::new([(2, 0), (1, 0), (0, 0)].map(Position::from)));
/// setup.food.push(FoodSetup::new(Position::new(3, 0), FoodId::FIRST));
///
/// let mut world = World::try_from(setup)?;
/// assert!(world.step(Input::default()).ate(SnakeId::FIRST));
/// # Ok::<(), snake_core::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules. Their starts and number of snakes do not bind a setup.
    pub rules: Rules,
    /// 1 to 8 snakes, by [`SnakeId`].
    pub snakes: Vec<SnakeSetup>,
    /// The food, in any order.
    pub food: Vec<FoodSetup>,
    /// Fixed hazards, which only a setup can place. A cell is listed once for each of its layers, up to 255.
    pub hazards: Vec<Position>,
    /// Cells outside this area have one more hazard layer. `None` is the whole field.
    pub safe_area: Option<Area>,
    /// The ticks played so far.
    pub tick: u64,
    /// The index of the speed level. `None` is the level at which games start.
    pub speed_level: Option<usize>,
    /// Whether food appears.
    pub spawning: bool,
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
            seed: 0,
            words_drawn: 0,
        }
    }

    /// Replaces all chance from here on, as [`World::reseed`](crate::World::reseed) does.
    pub fn reseed(&mut self, seed: u64) {
        (self.seed, self.words_drawn) = (seed, 0);
    }
}

/// One item of food in a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoodSetup {
    /// Its cell.
    pub at: Position,
    /// What it is.
    pub kind: FoodId,
}

impl FoodSetup {
    /// Food of this kind on this cell.
    pub const fn new(at: Position, kind: FoodId) -> Self {
        Self { at, kind }
    }
}

/// One snake of a [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SnakeSetup {
    /// The cells that it covers, head first, each one move from the next.
    pub cells: Vec<Position>,
    /// Further segments on its last cell. The tail stays put for this many moves.
    pub stacked: u32,
    /// The way it faces. `None` is away from the neck, or up for a snake on one cell.
    pub heading: Option<Direction>,
    /// Its points.
    pub score: u32,
    /// Its health, under rules that have any. `None` is full health.
    pub health: Option<u16>,
    /// How it died, if it has. A dead snake is off the field, so others may cover its cells.
    pub death: Option<Death>,
}

impl SnakeSetup {
    /// A living snake with this body, head first. Repeats of the last cell are stacked segments.
    pub fn new(body: impl IntoIterator<Item = Position>) -> Self {
        let mut cells: Vec<Position> = body.into_iter().collect();
        let repeats = cells.windows(2).rev().take_while(|pair| pair[0] == pair[1]).count();
        cells.truncate(cells.len() - repeats);
        let stacked = u32::try_from(repeats).unwrap_or(u32::MAX);
        Self { cells, stacked, heading: None, score: 0, health: None, death: None }
    }
}

/// A [`Setup`] that is no position of its rules. The message names what is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct SetupError(pub(crate) SetupFault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SetupFault {
    #[error("there are {0} snakes, but there must be 1 to 8")]
    SnakeCount(usize),
    #[error("snake {0} {1}")]
    Snake(SnakeId, SnakeFault),
    #[error(transparent)]
    Food(PlaceFoodError),
    #[error("the hazard at {0} lies outside the {1} field")]
    HazardOffField(Position, Size),
    #[error("the hazard at {0} has more than 255 layers")]
    HazardTooDeep(Position),
    #[error("the safe area reaches outside the {0} field")]
    SafeArea(Size),
    #[error("the speed level is {0}, but must be below {1}")]
    SpeedLevel(usize, usize),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SnakeFault {
    #[error("has no cells, but needs at least a head")]
    NoCells,
    #[error("covers {0}, which lies outside the {1} field")]
    OffField(Position, Size),
    #[error("covers {0}, which is a wall or a portal")]
    OnTerrain(Position),
    #[error("covers {0}, which another segment covers too; only a tail can be stacked")]
    Overlap(Position),
    #[error("is broken: {0} and {1} follow each other but are not one move apart")]
    Broken(Position, Position),
    #[error("faces {0}, which does not lead from its neck to its head")]
    Heading(Direction),
    #[error("has length {0}, but the most is {1}")]
    TooLong(u64, u32),
    #[error("has health {0}, but must have {1} to {2}")]
    Health(u16, u16, u16),
    #[error("has health, but the rules have none")]
    NoHealthInRules,
    #[error("was killed by snake {0}, which does not exist")]
    UnknownKiller(SnakeId),
}

impl From<SetupFault> for SetupError {
    fn from(fault: SetupFault) -> Self {
        Self(fault)
    }
}

/// Food that cannot go where it was put.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the food at {at} {fault}")]
pub struct PlaceFoodError {
    pub(crate) at: Position,
    pub(crate) fault: FoodFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FoodFault {
    #[error("lies outside the {0} field")]
    OffField(Size),
    #[error("needs a free cell, without a snake, wall, portal or other food")]
    Taken,
    #[error("lies where no snake can get to")]
    Sealed,
    #[error("is of kind {0}, but the rules' kinds end at {1}")]
    UnknownKind(usize, usize),
}
