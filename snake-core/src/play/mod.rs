//! The small parts of a game loop: a queue of turns and a clock. They do no I/O and never allocate.
//!
//! To draw, read [`Snake::segments`](crate::Snake::segments) and [`Snake::vacated`](crate::Snake::vacated).
//!
//! ```
//! use core::time::Duration;
//! use snake_core::play::{Clock, TurnQueue};
//! use snake_core::twist::{Game, Twists};
//! use snake_core::{Direction, Position, Rules, SnakeId};
//!
//! let mut game = Game::new(Rules::classic(), 1, &Twists::new())?;
//! let (mut turns, mut clock) = (TurnQueue::new(), Clock::new());
//! // Two quick keys make a U-turn over two ticks.
//! for key in [Direction::Up, Direction::Left] {
//!     turns.push(game.world().snake(SnakeId::FIRST), key);
//! }
//! while game.world().tick() < 2 {
//!     clock.advance(Duration::from_millis(16));
//!     while clock.take_tick(game.world().tick_duration()) {
//!         game.step(turns.input());
//!         turns.follow(&game);
//!     }
//! }
//! assert_eq!(game.world().snake(SnakeId::FIRST).head(), Position::new(9, 9));
//! # Ok::<(), snake_core::twist::Refusal>(())
//! ```

mod clock;
mod turn_queue;

pub use clock::Clock;
pub use turn_queue::TurnQueue;

#[cfg(feature = "net")]
pub(crate) use turn_queue::MOST_QUEUED;
