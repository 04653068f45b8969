//! The whole game, without any input or output: menus, clock, turn queue, records and texts.
//!
//! A frontend gives an [`App`] keys and elapsed time, draws its [`View`], and carries out its
//! [`Request`]s. On a desktop, `desktop::Session` does the last for it.
//!
//! ```
//! use core::time::Duration;
//! use snake_core::app::{App, Content, Key, Options, Profile};
//! use snake_core::Direction;
//!
//! let mut app = App::new(Options::default(), Profile::default());
//! app.press(Key::Enter);
//! app.press(Key::Arrow(Direction::Up));
//! app.advance(Duration::from_millis(120));
//!
//! let Content::Scene(scene) = app.view().content else { panic!("Enter plays") };
//! assert_eq!(scene.board.world().tick(), 2);
//! ```

mod action;
mod bindings;
mod board;
mod context;
mod date;
mod difficulty;
mod flow;
mod key;
mod keyboard;
mod menu;
mod names;
mod notices;
mod play;
mod players;
mod profile;
mod recipe;
mod records;
mod reel;
mod request;
mod saves;
mod settings;
mod shell;
mod skin;
mod stats;
mod stored;
mod terms;
mod text;
mod tile;
mod view;
mod viewer;

pub use crate::look::Rgb;
pub use board::Board;
pub use context::Options;
pub use date::{Date, ParseDateError};
pub use difficulty::Difficulty;
pub use key::Key;
pub use names::{UnknownName, printable};
pub use players::Players;
pub use profile::Profile;
pub use recipe::Recipe;
pub use records::{Record, RecordTable};
pub use reel::Reel;
pub use request::{Request, Slot};
pub use shell::App;
pub use skin::{Border, Glyph, Glyphs, Palette, Shapes, Skin, StatusPlace, WindowSize};
pub use stored::LoadError;
pub use text::{Language, Message};
pub use tile::Tile;
pub use view::{Banner, Button, Content, Page, Row, Scene, SeekBar, Stat, Target, View};
#[cfg(feature = "desktop")]
pub(crate) use {saves::fingerprint, saves::next_id, text::Text};
