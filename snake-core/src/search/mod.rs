//! Tools for bots that search: sets of cells, floods and territories, and joint moves.
//!
//! Each is set up for one field. After that it never allocates, unless it is handed a world of
//! another field. All know wrapped edges, portals and the walls that edits have changed.
//!
//! ```
//! use snake_core::search::{CellSets, Flood, JointMoves};
//! use snake_core::{Rules, SnakeId, World};
//!
//! let world = World::new(Rules::battlesnake(), 0);
//! let (mut trial, mut sets, mut flood) = (world.clone(), CellSets::new(&world), Flood::new(&world));
//! for input in JointMoves::new(&world) {
//!     trial.clone_from(&world);
//!     trial.step(input);
//!     sets.update(&trial);
//!     flood.spread(&trial);
//!     assert!(flood.territory(SnakeId::FIRST).len() > 5);
//!     assert!(flood.moves_to(SnakeId::FIRST, sets.food()).is_some_and(|moves| moves <= 3));
//! }
//! ```

mod bit_flood;
mod bitboard;
mod cell_set;
mod cell_sets;
mod flood;
mod joint_moves;
mod obstacles;
mod outline;
mod queue_flood;

pub use cell_set::CellSet;
pub use cell_sets::CellSets;
pub use flood::Flood;
pub use joint_moves::JointMoves;
pub use outline::Outline;
