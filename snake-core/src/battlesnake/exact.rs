//! From a request to the same game on our engine, or to the reason why not.

use alloc::format;

use super::fault::{Assumptions, RequestError};
use super::terms::{FULL_HEALTH, flipped};
use super::wire::{Point, Request, SnakeState};
use crate::geometry::Position;
use crate::rules::FoodId;
use crate::setup::{FoodSetup, Setup, SetupError, SetupFault, SnakeSetup};
use crate::snake_id::{MAX_SNAKES, SnakeId};
use crate::world::World;

impl Request {
    /// The position, under the request's rules, with seed 0 and spawning on. A snake's id is its
    /// place in `board.snakes`. A server wants [`to_nearest_game`](Self::to_nearest_game) instead,
    /// which never fails.
    ///
    /// With one snake left, the game goes on until it dies. The maps `standard` and `royale` work
    /// under any ruleset, and `snail_mode` under any but `royale`. In a royale game the safe area
    /// is worked out from the hazards. Hazards off the board are ignored.
    ///
    /// # Errors
    ///
    /// If the ruleset is unknown, the map is not `standard`, `royale` or `snail_mode`, or the board
    /// is no valid position.
    pub fn to_world(&self) -> Result<World, RequestError> {
        if self.has_known_map() {
            return self.to_world_on_any_map();
        }
        let cure = "only `standard`, `royale` and, outside royale games, `snail_mode` are; `to_world_on_any_map` keeps the hazards of any other fixed";
        Err(RequestError::new(
            "game.map",
            format_args!("{:?} is not simulated; {cure}", self.map()),
        ))
    }

    /// As [`to_world`](Self::to_world), but on any other map the hazards stay as they are now,
    /// and food appears as on the standard map, but off the hazards if the referee keeps it off.
    ///
    /// # Errors
    ///
    /// If the ruleset is unknown, or the board is no valid position.
    pub fn to_world_on_any_map(&self) -> Result<World, RequestError> {
        let (mut assumed, count) = (self.unread(), self.board.snakes.len());
        let rules = self.rules(&mut assumed);
        assumed.refuse_any()?;
        if !(1..=MAX_SNAKES).contains(&count) {
            return Err(SetupError(SetupFault::SnakeCount(count)).into());
        }
        let rules = rules.snakes(count).build();
        let rules = rules.map_err(|error| RequestError::new("board.snakes", error))?;
        for (index, snake) in self.board.snakes.iter().enumerate() {
            snake.check_figures(&format!("board.snakes[{index}]"), &mut assumed);
        }
        let (size, ground) = (rules.size(), self.ground(rules, &mut assumed));
        assumed.refuse_any()?;
        World::try_from(self.peopled(ground.clone(), |point| flipped(size, point))).map_err(
            |error| {
                // The mirror image has the same fault, and names it in the request's own coordinates.
                let as_sent = self.peopled(ground, |point| Position::new(point.x, point.y));
                World::try_from(as_sent).err().unwrap_or(error).into()
            },
        )
    }

    /// The id that `you` has in the world of [`to_world`](Self::to_world).
    ///
    /// # Errors
    ///
    /// If `you` is not on the board, as in the `/end` request of an eliminated snake.
    pub fn you_id(&self) -> Result<SnakeId, RequestError> {
        self.your_place().and_then(SnakeId::new).ok_or_else(|| {
            RequestError::new("you.id", "is not among the first 8 of `board.snakes`")
        })
    }

    fn peopled(&self, mut setup: Setup, cell: impl Fn(Point) -> Position + Copy) -> Setup {
        let snake = |snake: &SnakeState| snake.setup(snake.body.iter().copied().map(cell));
        let food = |&point| FoodSetup::new(cell(point), FoodId::FIRST);
        setup.snakes = self.board.snakes.iter().map(snake).collect();
        setup.food = self.board.food.iter().map(food).collect();
        setup
    }
}

impl SnakeState {
    /// Checks its health, and the fields that repeat what the body says.
    pub(super) fn check_figures(&self, path: &str, assumed: &mut Assumptions) {
        let instead = "the body counts";
        if self.head.is_some_and(|head| self.body.first().is_some_and(|&first| first != head)) {
            assumed.add(format_args!("{path}.head"), "is not the first cell of `body`", instead);
        }
        if self.length.is_some_and(|length| length as usize != self.body.len()) {
            let problem = "is not the number of cells in `body`";
            assumed.add(format_args!("{path}.length"), problem, instead);
        }
        assumed.within(format_args!("{path}.health"), self.health, 1..=FULL_HEALTH.into());
    }

    pub(super) fn setup(&self, body: impl IntoIterator<Item = Position>) -> SnakeSetup {
        let health = self.health.clamp(1, FULL_HEALTH.into()) as u16;
        SnakeSetup { health: Some(health), ..SnakeSetup::new(body) }
    }
}
