use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::list::{List, ShortList};
use super::versioned::{Layout, stored_as};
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
}

stored_as!(Input, InputV1);

impl From<&Input> for InputV1 {
    fn from(input: &Input) -> Self {
        let mut turns: Vec<_> =
            (0..MAX_SNAKES).map(|index| input.turn_of(SnakeId::wrapping(index))).collect();
        while turns.pop_if(|turn| turn.is_none()).is_some() {}
        Self { turns: List(turns), speed: input.speed_change() }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("an input has turns for {0} snakes, but the most is 8")]
struct TooManyTurns(usize);

impl InputV1 {
    fn load(self) -> Result<Input, TooManyTurns> {
        if self.turns.len() > MAX_SNAKES {
            return Err(TooManyTurns(self.turns.len()));
        }
        let turns = self.turns.0.into_iter().enumerate();
        let input: Input =
            turns.filter_map(|(index, turn)| Some((SnakeId::wrapping(index), turn?))).collect();
        Ok(self.speed.map_or(input, |change| input.with_speed(change)))
    }
}
