//! Twists: code that watches a game and makes [`Edit`](crate::Edit)s, with state and random numbers of its own.
//!
//! Write a [`Twist`], put it among [`Twists`], and play it as a [`Game`]. The game's replay holds
//! the edits, so it plays and verifies where the twist's code is absent.
//!
//! ```
//! use snake_core::twist::{Editor, Game, Twist, Twists};
//! use snake_core::{Edit, Input, Rules, SnakeId, Tag};
//!
//! /// A point for every tick.
//! #[derive(Clone)]
//! struct Survival;
//!
//! impl Twist for Survival {
//!     fn tag(&self) -> Tag {
//!         Tag::new("survival")
//!     }
//!
//!     fn after_tick(&mut self, game: &mut Editor<'_>) {
//!         game.edit(Edit::AddScore { snake: SnakeId::FIRST, points: 1 });
//!     }
//! }
//!
//! let mut game = Game::new(Rules::classic(), 1, &Twists::new().with(Survival))?;
//! game.step(Input::default());
//! assert_eq!(game.replay().verify()?.snake(SnakeId::FIRST).score(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod built_in;
mod contract;
mod cue;
mod editor;
mod error;
mod game;
mod list;
mod offered;
mod recorder;
mod resume;
mod state;
mod words;

pub use contract::{Ranking, Twist};
pub use cue::Cue;
pub use editor::{Editor, Meal};
pub use error::{Refusal, ResumeError};
pub use game::{Game, MaybeRecorded, Recorded};
pub use list::Twists;
pub use recorder::Recorder;
pub use words::{Figure, LegendEntry, Phrase};
