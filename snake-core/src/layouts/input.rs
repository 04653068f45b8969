use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::list::{List, ShortList};
use super::versioned::{Extra, Layout, Stored, stored_as};
use crate::geometry::Direction;
use crate::input::{Input, SpeedChange};
use crate::snake_id::{MAX_SNAKES, SnakeId};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct InputV1 {
    /// By snake, up to the last that turns.
    turns: ShortList<Option<Direction>>,
    speed: Option<SpeedChange>,
}

impl Layout for InputV1 {
    const WHAT: &'static str = "an input";
    const NEWEST_VERSION: u32 = 2;
    type Extra = InputExtra;
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum InputExtra {
    Hold(SnakeId),
}

impl Extra for InputExtra {
    fn version(&self) -> u32 {
        2
    }
}

stored_as!(Input, InputV1);

impl From<&Input> for Stored<InputV1> {
    fn from(input: &Input) -> Self {
        let mut turns: Vec<_> =
            (0..MAX_SNAKES).map(|index| input.turn_of(SnakeId::wrapping(index))).collect();
        while turns.pop_if(|turn| turn.is_none()).is_some() {}
        let body = InputV1 { turns: List(turns), speed: input.speed_change() };
        Self { body, extras: input.held().map(InputExtra::Hold).collect() }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("an input has turns for {0} snakes, but the most is 8")]
struct TooManyTurns(usize);

impl Stored<InputV1> {
    fn load(self) -> Result<Input, TooManyTurns> {
        let InputV1 { turns, speed } = self.body;
        if turns.len() > MAX_SNAKES {
            return Err(TooManyTurns(turns.len()));
        }
        let turns = turns.0.into_iter().enumerate();
        let input: Input =
            turns.filter_map(|(index, turn)| Some((SnakeId::wrapping(index), turn?))).collect();
        let input = self
            .extras
            .into_iter()
            .fold(input, |input, InputExtra::Hold(snake)| input.with_hold(snake));
        Ok(speed.map_or(input, |change| input.with_speed(change)))
    }
}
