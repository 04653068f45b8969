//! Setups, worlds and replays.

use alloc::{borrow::Cow, format, string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::list::{CellList, ShortList};
use super::versioned::{Layout, stored_as};
use super::{Point, point, position};
use crate::event::{Cause, Death};
use crate::geometry::{Area, Direction, Size};
use crate::replay::{InputLog, Replay};
use crate::rules::{FoodId, Rules};
use crate::setup::{FoodSetup, Setup, SetupError, SnakeSetup};
use crate::snake_id::SnakeId;
use crate::world::World;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupV1 {
    rules: Rules,
    #[serde(deserialize_with = "super::seed::read")]
    seed: u64,
    position: PositionV1,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ReplayV1<'text> {
    rules: Rules,
    #[serde(deserialize_with = "super::seed::read")]
    seed: u64,
    /// Absent if the game begins as dealt.
    start: Option<PositionV1>,
    #[serde(deserialize_with = "ticks_within_limit")]
    ticks: u64,
    /// Sixteen hex digits, since many JSON readers round large numbers.
    checksum: String,
    /// Borrowed, so that a replay which is refused never holds its inputs twice.
    #[serde(borrow)]
    inputs: Cow<'text, str>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PositionV1 {
    tick: u64,
    words_drawn: u64,
    speed_level: Option<u32>,
    spawning: bool,
    snakes: ShortList<SnakeV1>,
    food: CellList<(Point, u8)>,
    hazards: Vec<Point>,
    safe_area: Option<AreaV1>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SnakeV1 {
    cells: CellList<Point>,
    stacked: u32,
    heading: Option<Direction>,
    score: u32,
    health: Option<u16>,
    death: Option<DeathV1>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DeathV1 {
    cause: Cause,
    cell: Point,
    by: Option<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct AreaV1 {
    top_left: Point,
    width: u16,
    height: u16,
}

#[derive(Debug, thiserror::Error)]
enum GameFormError {
    #[error("there is no food kind {0}; the most that rules have is 16")]
    FoodKind(u8),
    #[error("there is no snake {0}; the most that a game has is 8")]
    Killer(u8),
    #[error("in the starting position, {0}")]
    Start(#[from] SetupError),
    #[error("the replay has {0} ticks, past the limit of 100 million")]
    TooManyTicks(u64),
    #[error("the replay's inputs are damaged at character {0}")]
    Inputs(usize),
    #[error("the replay is damaged: it claims {claimed} ticks, but has inputs for {found}")]
    TickCount { claimed: u64, found: u64 },
    #[error("the replay's checksum is damaged: it must be 16 hex digits")]
    Checksum,
}

/// Refuses a game that is too long before its inputs are read.
fn ticks_within_limit<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match u64::deserialize(deserializer)? {
        ticks @ ..=Replay::MAX_TICKS => Ok(ticks),
        ticks => Err(de::Error::custom(GameFormError::TooManyTicks(ticks))),
    }
}

impl Layout for SetupV1 {
    const WHAT: &'static str = "a saved game";
    const VERSION: u32 = super::SETUP_VERSION;
}

impl Layout for ReplayV1<'_> {
    const WHAT: &'static str = "a replay";
    const VERSION: u32 = super::REPLAY_VERSION;
}

stored_as!(Setup, SetupV1);
stored_as!(Replay, ReplayV1<'_>);

/// A world is stored as its [`Setup`], and checked like one when it loads.
impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_setup().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(Setup::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl From<&Setup> for SetupV1 {
    fn from(setup: &Setup) -> Self {
        Self { rules: setup.rules.clone(), seed: setup.seed, position: setup.into() }
    }
}

impl SetupV1 {
    fn load(self) -> Result<Setup, GameFormError> {
        self.position.load(self.rules, self.seed)
    }
}

impl<'text> From<&'text Replay> for ReplayV1<'text> {
    fn from(replay: &'text Replay) -> Self {
        let is_dealt = replay.start == World::new(replay.rules().clone(), replay.seed());
        Self {
            rules: replay.rules().clone(),
            seed: replay.seed(),
            start: (!is_dealt).then(|| (&replay.start.to_setup()).into()),
            ticks: replay.ticks(),
            checksum: format!("{:016x}", replay.checksum),
            inputs: replay.log.text().into(),
        }
    }
}

impl ReplayV1<'_> {
    fn load(self) -> Result<Replay, GameFormError> {
        let checksum =
            u64::from_str_radix(&self.checksum, 16).map_err(|_| GameFormError::Checksum)?;
        let start = match self.start {
            Some(position) => position.load(self.rules, self.seed)?.try_into()?,
            None => World::new(self.rules, self.seed),
        };
        let found = InputLog::count_ticks(&self.inputs, start.snake_count())
            .map_err(|index| GameFormError::Inputs(index + 1))?;
        if found != self.ticks {
            return Err(GameFormError::TickCount { claimed: self.ticks, found });
        }
        Ok(Replay {
            log: InputLog::checked(self.inputs.into_owned(), start.snake_count(), found),
            start,
            checksum,
        })
    }
}

impl From<&Setup> for PositionV1 {
    fn from(setup: &Setup) -> Self {
        let area = |area: Area| AreaV1 {
            top_left: point(area.top_left()),
            width: area.size().width(),
            height: area.size().height(),
        };
        Self {
            tick: setup.tick,
            words_drawn: setup.words_drawn,
            speed_level: setup.speed_level.map(|level| u32::try_from(level).unwrap_or(u32::MAX)),
            spawning: setup.spawning,
            snakes: setup.snakes.iter().map(SnakeV1::from).collect(),
            food: setup.food.iter().map(|food| (point(food.at), food.kind.0)).collect(),
            hazards: setup.hazards.iter().copied().map(point).collect(),
            safe_area: setup.safe_area.map(area),
        }
    }
}

impl PositionV1 {
    fn load(self, rules: Rules, seed: u64) -> Result<Setup, GameFormError> {
        let food = |(at, kind): (Point, u8)| {
            let kind = FoodId::new(kind.into()).ok_or(GameFormError::FoodKind(kind))?;
            Ok(FoodSetup::new(position(at), kind))
        };
        Ok(Setup {
            rules,
            snakes: self.snakes.0.into_iter().map(SnakeV1::load).collect::<Result<_, _>>()?,
            food: self.food.0.into_iter().map(food).collect::<Result<_, GameFormError>>()?,
            hazards: self.hazards.into_iter().map(position).collect(),
            safe_area: self
                .safe_area
                .map(|area| Area::new(position(area.top_left), Size::new(area.width, area.height))),
            tick: self.tick,
            speed_level: self.speed_level.map(|level| level as usize),
            spawning: self.spawning,
            seed,
            words_drawn: self.words_drawn,
        })
    }
}

impl From<&SnakeSetup> for SnakeV1 {
    fn from(snake: &SnakeSetup) -> Self {
        let death = |death: Death| DeathV1 {
            cause: death.cause,
            cell: point(death.cell),
            by: death.by.map(|by| by.index() as u8),
        };
        Self {
            cells: snake.cells.iter().copied().map(point).collect(),
            stacked: snake.stacked,
            heading: snake.heading,
            score: snake.score,
            health: snake.health,
            death: snake.death.map(death),
        }
    }
}

impl SnakeV1 {
    fn load(self) -> Result<SnakeSetup, GameFormError> {
        let Self { cells, stacked, heading, score, health, death } = self;
        let death = death.map(DeathV1::load).transpose()?;
        Ok(SnakeSetup {
            cells: cells.0.into_iter().map(position).collect(),
            stacked,
            heading,
            score,
            health,
            death,
        })
    }
}

impl DeathV1 {
    fn load(self) -> Result<Death, GameFormError> {
        let by = self
            .by
            .map(|by| SnakeId::new(by.into()).ok_or(GameFormError::Killer(by)))
            .transpose()?;
        Ok(Death { cause: self.cause, cell: position(self.cell), by })
    }
}
