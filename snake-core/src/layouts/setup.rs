//! Setups and worlds.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::list::{CellList, List, ShortList};
use super::versioned::{Extra, Layout, Stored, stored_as};
use super::{Point, point, position};
use crate::death::{Cause, Death};
use crate::edit::Edit;
use crate::geometry::{Area, Direction, Position, Size};
use crate::item::Item;
use crate::look::{Look, Shape};
use crate::prop::Prop;
use crate::rules::{FoodId, Rules};
use crate::setup::{FoodSetup, Setup, SnakeSetup};
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};
use crate::status::Status;
use crate::tag::Tag;
use crate::world::World;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupV1 {
    rules: Rules,
    #[serde(with = "super::seed")]
    seed: u64,
    #[serde(rename = "position")]
    state: StateV1,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StateV1 {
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

/// What edits leave in a world.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SetupExtra {
    Items(List<(Position, Item), { Item::MAX_COUNT }>),
    AddedWalls(CellList<Position>),
    RemovedWalls(CellList<Position>),
    TickPercent(u16),
    Result(Status),
    /// A death with a reason, or with a cause that version 1 lacks.
    DeathReason(SnakeId, Option<Tag>),
    Jumps(SnakeId, List<(Position, Direction), { Edit::MAX_JUMPS }>),
    WallProps(List<(Position, Prop), { Prop::MAX_COUNT }>),
    Marks(List<(Position, Prop), { Prop::MAX_COUNT }>),
    /// Snakes without cells stand for vacant seats.
    VacantSeats,
}

impl Extra for SetupExtra {
    fn version(&self) -> u32 {
        match self {
            Self::Items(items) => {
                items.iter().map(|&(_, item)| item_version(item)).fold(2, u32::max)
            }
            Self::Jumps(..) | Self::WallProps(_) | Self::Marks(_) | Self::VacantSeats => 3,
            _ => 2,
        }
    }
}

pub(super) fn item_version(item: Item) -> u32 {
    let is_later = |look: Look| look.shape() as u8 > Shape::Star as u8;
    if item.look().is_some_and(is_later) { 3 } else { 2 }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum SetupFormError {
    #[error("there is no food kind {0}; the most that rules have is 16")]
    FoodKind(u8),
    #[error("there is no snake {0}; the most that a game has is 8")]
    Killer(u8),
    #[error("snake {0} has a reason for its death, but is not dead")]
    NotDead(SnakeId),
    #[error("there are jumps for snake {0}, but no such snake")]
    NoJumper(SnakeId),
}

impl Layout for SetupV1 {
    const WHAT: &'static str = "a stored world";
    const NEWEST_VERSION: u32 = super::SETUP_VERSION;
    type Extra = SetupExtra;
}

stored_as!(Setup, SetupV1);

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

impl From<&Setup> for Stored<SetupV1> {
    fn from(setup: &Setup) -> Self {
        let (state, extras) = split(setup);
        Self { body: SetupV1 { rules: setup.rules.clone(), seed: setup.seed, state }, extras }
    }
}

impl Stored<SetupV1> {
    fn load(self) -> Result<Setup, SetupFormError> {
        self.body.state.load(self.extras, self.body.rules, self.body.seed)
    }
}

/// All of a setup but its rules and seed: what version 1 holds, and the rest.
pub(super) fn split(setup: &Setup) -> (StateV1, Vec<SetupExtra>) {
    let Setup {
        rules: _,
        seed: _,
        snakes,
        food,
        hazards,
        safe_area,
        tick,
        speed_level,
        spawning,
        added_walls,
        removed_walls,
        wall_props,
        marks,
        tick_percent,
        result,
        words_drawn,
    } = setup;
    let area = |area: Area| AreaV1 {
        top_left: point(area.top_left()),
        width: area.size().width(),
        height: area.size().height(),
    };
    let plain_food = food.iter().filter(|food| food.item.is_none());
    let state = StateV1 {
        tick: *tick,
        words_drawn: *words_drawn,
        speed_level: speed_level.map(|level| u32::try_from(level).unwrap_or(u32::MAX)),
        spawning: *spawning,
        snakes: snakes.iter().map(SnakeV1::from).collect(),
        food: plain_food.map(|food| (point(food.at), food.kind.0)).collect(),
        hazards: hazards.iter().copied().map(point).collect(),
        safe_area: safe_area.map(area),
    };
    let items: Vec<_> = food.iter().filter_map(|food| Some((food.at, food.item?))).collect();
    let extras = [
        (!items.is_empty()).then_some(SetupExtra::Items(List(items))),
        (!added_walls.is_empty()).then(|| SetupExtra::AddedWalls(List(added_walls.clone()))),
        (!removed_walls.is_empty()).then(|| SetupExtra::RemovedWalls(List(removed_walls.clone()))),
        (*tick_percent != 100).then_some(SetupExtra::TickPercent(*tick_percent)),
        result.map(SetupExtra::Result),
        (!wall_props.is_empty()).then(|| SetupExtra::WallProps(List(wall_props.clone()))),
        (!marks.is_empty()).then(|| SetupExtra::Marks(List(marks.clone()))),
        snakes.iter().any(|snake| snake.cells.is_empty()).then_some(SetupExtra::VacantSeats),
    ];
    let reasons = snakes.iter().zip(SnakeSet::first(MAX_SNAKES)).filter_map(|(snake, id)| {
        let death =
            snake.death.filter(|death| death.cause == Cause::Other || death.reason.is_some())?;
        Some(SetupExtra::DeathReason(id, death.reason))
    });
    let jumpers = snakes.iter().zip(SnakeId::all()).filter(|(snake, _)| !snake.jumps.is_empty());
    let jumps = jumpers.map(|(snake, id)| SetupExtra::Jumps(id, List(snake.jumps.clone())));
    (state, extras.into_iter().flatten().chain(reasons).chain(jumps).collect())
}

impl StateV1 {
    pub(super) fn load(
        self,
        extras: Vec<SetupExtra>,
        rules: Rules,
        seed: u64,
    ) -> Result<Setup, SetupFormError> {
        let food = |(at, kind): (Point, u8)| {
            let kind = FoodId::new(kind.into()).ok_or(SetupFormError::FoodKind(kind))?;
            Ok(FoodSetup::new(position(at), kind))
        };
        let mut setup = Setup {
            snakes: self.snakes.0.into_iter().map(SnakeV1::load).collect::<Result<_, _>>()?,
            food: self.food.0.into_iter().map(food).collect::<Result<_, SetupFormError>>()?,
            hazards: self.hazards.into_iter().map(position).collect(),
            safe_area: self
                .safe_area
                .map(|area| Area::new(position(area.top_left), Size::new(area.width, area.height))),
            tick: self.tick,
            speed_level: self.speed_level.map(|level| level as usize),
            spawning: self.spawning,
            seed,
            words_drawn: self.words_drawn,
            ..Setup::new(rules)
        };
        extras.into_iter().try_for_each(|extra| extra.add_to(&mut setup))?;
        Ok(setup)
    }
}

impl SetupExtra {
    fn add_to(self, setup: &mut Setup) -> Result<(), SetupFormError> {
        match self {
            Self::Items(items) => {
                setup.food.extend(items.iter().map(|&(at, item)| FoodSetup::of_item(at, item)));
                setup.food.sort_by_key(|food| (food.at.y, food.at.x));
            }
            Self::AddedWalls(walls) => setup.added_walls = walls.0,
            Self::RemovedWalls(walls) => setup.removed_walls = walls.0,
            Self::TickPercent(percent) => setup.tick_percent = percent,
            Self::Result(result) => setup.result = Some(result),
            Self::Jumps(id, jumps) => {
                setup.snakes.get_mut(id.index()).ok_or(SetupFormError::NoJumper(id))?.jumps =
                    jumps.0;
            }
            Self::WallProps(props) => setup.wall_props = props.0,
            Self::Marks(marks) => setup.marks = marks.0,
            Self::VacantSeats => {}
            Self::DeathReason(id, reason) => {
                let death = setup.snakes.get_mut(id.index()).and_then(|snake| snake.death.as_mut());
                death.ok_or(SetupFormError::NotDead(id))?.reason = reason;
            }
        }
        Ok(())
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
    fn load(self) -> Result<SnakeSetup, SetupFormError> {
        let Self { cells, stacked, heading, score, health, death } = self;
        let death = death.map(DeathV1::load).transpose()?;
        Ok(SnakeSetup {
            cells: cells.0.into_iter().map(position).collect(),
            jumps: Vec::new(),
            stacked,
            heading,
            score,
            health,
            death,
        })
    }
}

impl DeathV1 {
    fn load(self) -> Result<Death, SetupFormError> {
        let by = self
            .by
            .map(|by| SnakeId::new(by.into()).ok_or(SetupFormError::Killer(by)))
            .transpose()?;
        Ok(Death { cause: self.cause, cell: position(self.cell), by, reason: None })
    }
}
