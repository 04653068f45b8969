//! From a request to the same game on our engine, or to the reason why not.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::{fmt, num::NonZeroU32, ops::RangeInclusive};

use super::wire::{Point, Request, Snake};
use crate::geometry::{Area, Position, Size};
use crate::rules::{Ending, FoodId, Health, MAX_SIDE, Rules, Supply};
use crate::setup::{FoodSetup, Setup, SetupError, SetupFault, SnakeSetup};
use crate::snake_id::{MAX_SNAKES, SnakeId};
use crate::world::World;

const RULESETS: [&str; 6] =
    ["standard", "solo", "wrapped", "constrictor", "wrapped_constrictor", "royale"];
const FULL_HEALTH: u16 = 100;

/// A request that our engine cannot represent. Cells in the message are Battlesnake's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {problem}")]
pub struct RequestError {
    field: String,
    problem: String,
}

impl RequestError {
    fn new(field: impl fmt::Display, problem: impl fmt::Display) -> Self {
        Self { field: field.to_string(), problem: problem.to_string() }
    }

    /// The path of the field at fault, such as `board.snakes[1].body`.
    pub fn field(&self) -> &str {
        &self.field
    }
}

impl Request {
    /// The position, under the request's rules, with seed 0 and spawning on.
    ///
    /// # Errors
    ///
    /// If the ruleset is unknown, the map is neither `standard` nor `royale`, or the board is no
    /// valid position.
    pub fn to_world(&self) -> Result<World, RequestError> {
        if self.has_known_map() {
            return self.to_world_on_any_map();
        }
        let cure = "only `standard` and `royale` are; `to_world_on_any_map` keeps the hazards of any other fixed";
        Err(RequestError::new(
            "game.map",
            format_args!("{:?} is not simulated; {cure}", self.game.map),
        ))
    }

    /// As [`to_world`](Self::to_world), but on any other map the hazards stay as they are now,
    /// and food appears as on the standard map.
    ///
    /// # Errors
    ///
    /// If the ruleset is unknown, or the board is no valid position.
    pub fn to_world_on_any_map(&self) -> Result<World, RequestError> {
        let rules = self.rules()?;
        let top = self.board.height - 1;
        let flipped =
            self.setup(&rules, |point| Position::new(point.x, top.saturating_sub(point.y)))?;
        World::try_from(flipped).or_else(|error| {
            // The mirror image has the same fault, and names it in the request's own coordinates.
            let as_sent = self.setup(&rules, |point| Position::new(point.x, point.y))?;
            Err(World::try_from(as_sent).err().unwrap_or(error).into())
        })
    }

    /// The id that `you` has in this request's world.
    ///
    /// # Errors
    ///
    /// If `you` is not on the board, as in the `/end` request of an eliminated snake.
    pub fn you_id(&self) -> Result<SnakeId, RequestError> {
        let index = self.board.snakes.iter().position(|snake| snake.id == self.you.id);
        index.and_then(SnakeId::new).ok_or_else(|| {
            RequestError::new("you.id", "is not among the first 8 of `board.snakes`")
        })
    }

    fn has_known_map(&self) -> bool {
        matches!(self.game.map.as_str(), "" | "standard" | "royale")
    }

    fn shrinks(&self) -> bool {
        self.has_known_map() && (self.game.map == "royale" || self.game.ruleset.name == "royale")
    }

    fn rules(&self) -> Result<Rules, RequestError> {
        let (name, settings, board) =
            (self.game.ruleset.name.as_str(), &self.game.ruleset.settings, &self.board);
        if !RULESETS.contains(&name) {
            return Err(RequestError::new(
                "game.ruleset.name",
                format_args!("{name:?} is not one of {}", RULESETS.join(", ")),
            ));
        }
        let side = |field, value| within(field, value, 2..=MAX_SIDE.into()).map(|side| side as u16);
        let size =
            Size::new(side("board.width", board.width)?, side("board.height", board.height)?);
        if !(1..=MAX_SNAKES).contains(&board.snakes.len()) {
            return Err(SetupError(SetupFault::SnakeCount(board.snakes.len())).into());
        }

        let minimum = within(
            "game.ruleset.settings.minimumFood",
            settings.minimum_food.unwrap_or(1),
            0..=1024,
        )?;
        let chance = settings.food_spawn_chance.unwrap_or(15).saturating_sub(1).clamp(0, 100);
        let damage = match settings.hazard_damage_per_turn {
            None if board.hazards.is_empty() && !self.shrinks() => 0,
            // More than full health makes no further difference, either way.
            damage => {
                required("game.ruleset.settings.hazardDamagePerTurn", damage)?.clamp(-1000, 1000)
            }
        };
        let mut shrink_every = None;
        if self.shrinks() {
            let field = "game.ruleset.settings.royale.shrinkEveryNTurns";
            let turns = within(
                field,
                required(field, settings.royale.shrink_every_n_turns)?,
                1..=i32::MAX,
            )?;
            shrink_every = NonZeroU32::new(turns as u32);
        }
        Rules::battlesnake()
            .to_builder()
            .size(size)
            .snakes(board.snakes.len())
            .wrap(name.starts_with("wrapped"))
            .constrictor(name.ends_with("constrictor"))
            .ending(if name == "solo" { Ending::AllDead } else { Ending::LastAlive })
            .supply(Supply::minimum_and_chance(minimum as u16, chance as u8))
            .health(Some(Health::new(FULL_HEALTH).with_hazard_damage(damage as i16)))
            .shrink_every(shrink_every)
            .build()
            .map_err(|error| RequestError::new("board.snakes", error))
    }

    fn setup(
        &self,
        rules: &Rules,
        convert: impl Fn(&Point) -> Position + Copy,
    ) -> Result<Setup, RequestError> {
        let mut setup = Setup::new(rules.clone());
        setup.tick = self.turn;
        for (index, snake) in self.board.snakes.iter().enumerate() {
            let health = Some(checked_health(index, snake)?);
            setup
                .snakes
                .push(SnakeSetup { health, ..SnakeSetup::new(snake.body.iter().map(convert)) });
        }
        setup.food = self
            .board
            .food
            .iter()
            .map(|point| FoodSetup::new(convert(point), FoodId::FIRST))
            .collect();
        let hazards: Vec<Position> = self.board.hazards.iter().map(convert).collect();
        if self.shrinks() {
            let problem = "in a royale game they must be the cells around a rectangle, each once";
            setup.safe_area = Some(
                safe_area(rules.size(), &hazards)
                    .ok_or(RequestError::new("board.hazards", problem))?,
            );
        } else {
            setup.hazards = hazards;
        }
        Ok(setup)
    }
}

/// Also checks the fields that repeat what the body says.
fn checked_health(index: usize, snake: &Snake) -> Result<u16, RequestError> {
    let field = |name| format!("board.snakes[{index}].{name}");
    if snake.head.is_some_and(|head| snake.body.first().is_some_and(|&first| first != head)) {
        return Err(RequestError::new(field("head"), "is not the first cell of `body`"));
    }
    if snake.length.is_some_and(|length| length as usize != snake.body.len()) {
        return Err(RequestError::new(field("length"), "is not the number of cells in `body`"));
    }
    within(&field("health"), snake.health, 1..=FULL_HEALTH.into()).map(|health| health as u16)
}

/// The rectangle that these hazards surround, if that is all that they do.
fn safe_area(size: Size, hazards: &[Position]) -> Option<Area> {
    let mut sorted = hazards.to_vec();
    sorted.sort_unstable_by_key(|at| (at.y, at.x));
    let mut safe = size
        .positions()
        .filter(|at| sorted.binary_search_by_key(&(at.y, at.x), |at| (at.y, at.x)).is_err());
    let area = match safe.next() {
        Some(first) => {
            let last = safe.last().unwrap_or(first);
            Area::new(
                first,
                Size::new(u16::try_from(last.x - first.x + 1).ok()?, (last.y - first.y + 1) as u16),
            )
        }
        None => Area::whole(Size::new(0, 0)),
    };
    size.positions().filter(|&at| !area.contains(at)).eq(sorted.iter().copied()).then_some(area)
}

fn required(field: &str, value: Option<i32>) -> Result<i32, RequestError> {
    value.ok_or_else(|| RequestError::new(field, "is missing, but this game depends on it"))
}

fn within(field: &str, value: i32, range: RangeInclusive<i32>) -> Result<i32, RequestError> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(RequestError::new(
        field,
        format_args!("is {value}, but must be from {} to {}", range.start(), range.end()),
    ))
}

impl From<SetupError> for RequestError {
    fn from(error: SetupError) -> Self {
        match &error.0 {
            SetupFault::Snake(id, fault) => {
                Self::new(format_args!("board.snakes[{id}].body"), fault)
            }
            SetupFault::SnakeCount(_) => Self::new("board.snakes", error),
            SetupFault::Food(_) => Self::new("board.food", error),
            _ => Self::new("board.hazards", error),
        }
    }
}
