//! Computer players, and the [`Bot`] trait for writing more.
//!
//! ```
//! use snake_core::bot::{BotKind, Crew};
//! use snake_core::{Input, Rules, Size, SnakeId, Status, World};
//!
//! let mut world = World::new(Rules::builder().size(Size::new(6, 6)).build()?, 42);
//! let mut crew = Crew::new();
//! crew.seat(SnakeId::FIRST, BotKind::Solver.build(42));
//! while !world.is_over() {
//!     world.step(crew.steer(&world, Input::default()));
//! }
//! assert_eq!(world.status(), Status::Won(SnakeId::FIRST));
//! # Ok::<(), snake_core::RulesError>(())
//! ```

mod budget;
mod contract;
mod crew;
mod evaluation;
mod field_cache;
mod food_gaps;
mod greedy;
mod hunter;
mod kind;
mod lookahead;
mod named;
mod pathfinder;
mod patience;
mod random;
mod rng;
mod solver;

pub use budget::Budget;
pub use contract::Bot;
pub use crew::Crew;
pub use evaluation::{Evaluation, Score};
pub use hunter::AlphaBeta;
pub use kind::{BotKind, UnknownBot, modest_hunter};
pub use named::{Bots, NamedBot};
pub use rng::seed_for_bots;
