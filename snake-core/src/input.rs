use core::fmt;

use crate::geometry::Direction;
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};

/// What the players do on one tick. The default lets every snake go straight on.
///
/// Turns for snakes that are dead or absent have no effect.
///
/// ```
/// use snake_core::{Direction, Input, SnakeId};
///
/// let input = Input::turn(Direction::Up).with_turn(SnakeId::SECOND, Direction::Left);
/// assert_eq!(input.turn_of(SnakeId::SECOND), Some(Direction::Left));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Input(u64);

// Each snake has four bits: its direction, and `TURNS` if it has one. The speed follows them,
// and then one bit for each snake that is held.
const TURNS: u64 = 4;
const SPEED_SHIFT: usize = 4 * MAX_SNAKES;
const HOLD_SHIFT: usize = SPEED_SHIFT + 8;

/// A step from one speed level to the next. Past the last level it has no effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum SpeedChange {
    /// One level up.
    Faster,
    /// One level down.
    Slower,
}

impl Input {
    /// Turns the first snake.
    #[inline]
    pub const fn turn(direction: Direction) -> Self {
        Self(0).with_turn(SnakeId::FIRST, direction)
    }

    /// Also turns `snake`, in place of any earlier turn of it.
    #[inline]
    #[must_use]
    pub const fn with_turn(self, snake: SnakeId, direction: Direction) -> Self {
        let shift = 4 * snake.index();
        Self(self.0 & !(15 << shift) | (TURNS | direction as u64) << shift)
    }

    /// Also changes the speed, before this tick's food is scored.
    #[inline]
    #[must_use]
    pub const fn with_speed(self, change: SpeedChange) -> Self {
        Self(self.0 & !(3 << SPEED_SHIFT) | (change as u64 + 1) << SPEED_SHIFT)
    }

    /// Also holds `snake` still for this tick, which gives snakes different speeds.
    ///
    /// A held snake ignores its turn, and neither grows, starves nor takes hazard damage. All of
    /// it is solid: a snake that enters its head or its tail dies alone, as on any body.
    ///
    /// ```
    /// use snake_core::{Input, Rules, SnakeId, World};
    ///
    /// let mut world = World::new(Rules::duel(), 0);
    /// let head = world.snake(SnakeId::FIRST).head();
    /// world.step(Input::default().with_hold(SnakeId::FIRST));
    /// assert_eq!((world.tick(), world.snake(SnakeId::FIRST).head()), (1, head));
    /// ```
    #[inline]
    #[must_use]
    pub const fn with_hold(self, snake: SnakeId) -> Self {
        Self(self.0 | 1 << (HOLD_SHIFT + snake.index()))
    }

    /// Whether `snake` is held still.
    #[inline]
    pub const fn is_held(self, snake: SnakeId) -> bool {
        self.held().contains(snake)
    }

    #[inline]
    pub(crate) const fn held(self) -> SnakeSet {
        SnakeSet::from_bits((self.0 >> HOLD_SHIFT) as u8)
    }

    /// Whether it neither changes the speed nor holds a snake.
    #[inline]
    pub(crate) const fn only_turns(self) -> bool {
        self.0 >> SPEED_SHIFT == 0
    }

    /// What a replay keeps of it: nothing for an absent snake, and no turn for a held one.
    #[inline]
    pub(crate) fn as_recorded(self, snake_count: usize) -> Self {
        if self.0 >> (4 * snake_count) == 0 { self } else { self.trimmed(snake_count) }
    }

    #[cold]
    fn trimmed(self, snake_count: usize) -> Self {
        let speed = Self(self.0 & 3 << SPEED_SHIFT);
        SnakeSet::first(snake_count).fold(speed, |input, snake| match self.turn_of(snake) {
            _ if self.is_held(snake) => input.with_hold(snake),
            Some(turn) => input.with_turn(snake, turn),
            None => input,
        })
    }

    /// The turn of `snake`, if it has one.
    #[inline]
    pub const fn turn_of(self, snake: SnakeId) -> Option<Direction> {
        let bits = self.0 >> (4 * snake.index());
        if bits & TURNS == 0 { None } else { Some(Direction::from_bits(bits as u8)) }
    }

    /// The change of speed, if there is one.
    #[inline]
    pub const fn speed_change(self) -> Option<SpeedChange> {
        match self.0 >> SPEED_SHIFT & 3 {
            0 => None,
            1 => Some(SpeedChange::Faster),
            _ => Some(SpeedChange::Slower),
        }
    }
}

/// Collects one turn for each snake named.
impl FromIterator<(SnakeId, Direction)> for Input {
    #[inline]
    fn from_iter<I: IntoIterator<Item = (SnakeId, Direction)>>(turns: I) -> Self {
        turns.into_iter().fold(Self::default(), |input, (snake, to)| input.with_turn(snake, to))
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let snakes = (0..MAX_SNAKES).map(SnakeId::wrapping);
        f.write_str("Input ")?;
        f.debug_map()
            .entries(snakes.filter_map(|id| Some((id.index(), self.turn_of(id)?))))
            .entries(self.speed_change().map(|change| ("speed", change)))
            .entries(self.held().map(|id| (id.index(), "held")))
            .finish()
    }
}
