//! The whole game, without any input or output: menus, clock, turn queue, records and texts.
//!
//! A frontend gives an [`App`] keys and elapsed time, draws its [`View`], and carries out its
//! [`Request`]s. On a desktop, `desktop::Session` does the last for it, and elsewhere [`StoredApp`].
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

mod choices;
mod context;
mod host;
mod keys;
mod menu;
mod play;
mod profile;
mod shell;
mod skin;
mod sound;
mod storage;
mod text;
mod view;
mod watch;
mod ways;

pub use crate::look::Rgb;
pub use crate::twist::Cue;
pub use choices::date::{Date, ParseDateError};
pub use choices::difficulty::Difficulty;
pub use choices::players::Players;
pub use choices::recipe::Recipe;
pub use context::Options;
pub use host::Host;
pub use keys::key::Key;
pub use profile::Profile;
pub use profile::loading::LoadError;
pub use profile::records::{Record, RecordTable};
pub use profile::request::{Request, Slot};
pub use shell::App;
pub use skin::{Border, Glyph, Glyphs, Palette, Shapes, Skin, StatusPlace, WindowSize};
pub use sound::Audio;
pub use storage::{Storage, StoredApp};
pub use text::names::{UnknownName, printable};
pub use text::{Language, Message};
pub use view::board::Board;
pub use view::tile::Tile;
pub use view::{
    Banner, BannerKind, Button, Content, Page, Preview, Row, Scene, SeekBar, Stat, Target, View,
};
pub use watch::reel::Reel;
#[cfg(feature = "desktop")]
pub(crate) use {storage::Backlog, storage::Saver, storage::Slots, text::Text};
