//! The whole game, without any input or output: menus, clock, turn queue, records and texts.
//!
//! A frontend gives an [`App`] keys and elapsed time, and draws its [`Frame`]s. What is to last goes
//! to the [`Storage`] of its [`Profile`]. On a desktop, `desktop::Session` sets that up.
//!
//! ```
//! use core::time::Duration;
//! use snake_core::Direction;
//! use snake_core::app::{App, Content, Date, Key, Options, Profile};
//!
//! let (entropy, today) = (7, Date::new(2027, 1, 1).unwrap());
//! let mut app = App::new(Options::new(entropy, today), Profile::default());
//! app.press(Key::Enter);
//! app.press(Key::Arrow(Direction::Up));
//! app.advance(Duration::from_millis(120));
//!
//! let Content::Scene(scene) = app.view().content else { panic!("Enter plays") };
//! assert_eq!(scene.board.world().tick(), 2);
//! ```
//!
//! For sound, call [`App::set_audio`] once, and [`App::take_cue`] after each frame. The app writes
//! to its storage itself, so a frontend has no step to forget.
//!
//! # Inside
//!
//! | Private module | Job |
//! |---|---|
//! | `recipe` | [`Recipe`], the one description of a game. Flags, settings, saves and records only spell it. |
//! | `ways` | the recipes of the campaign, the arcade, a match and the daily challenge |
//! | `profile` | settings, saves, records and levels, over a [`Storage`] |
//! | `screen`, `context` | what a screen does, and what all screens share |
//! | `menu`, `play`, `watch` | the screens |
//! | `together` | the screen of a room, over a [`Network`]. The person who hosts is a client like any other. |
//! | `shell` | [`App`]: a stack of screens, of which the top one shows |
//! | `link`, `sharing` | a game as a link, and a result as a line to copy |
//! | `keys`, `view`, `skin`, `text`, `sound` | what comes in, and what goes out |
//!
//! A *board* is a world's field as a frontend shows it. A [`Host`] here is the kind of program
//! around the app, and not the host of a room.

mod clock;
mod context;
mod keys;
mod link;
mod menu;
mod options;
mod play;
mod profile;
mod recipe;
mod request;
mod results;
mod screen;
mod seeds;
mod sharing;
mod shell;
mod skin;
mod sound;
mod text;
mod tile;
mod together;
mod view;
mod watch;
mod ways;

pub use crate::twist::Cue;
pub use keys::key::Key;
pub use options::{Audio, Calendar, Host, Options};
pub use profile::player::Profile;
pub use profile::problem::Problem;
pub use profile::record::Record;
pub use profile::storage::Storage;
pub use profile::tables::RecordTable;
pub use recipe::date::{Date, ParseDateError};
pub use recipe::description::{Recipe, RecipeError};
pub use recipe::difficulty::Difficulty;
pub use recipe::seats::{Late, Person, Seat, Seats};
pub use request::HostRequest;
pub use shell::stack::App;
pub use skin::{Border, Glyph, Glyphs, Palette, Shapes, Skin, StatusPlace, WindowSize};
pub use text::names::UnknownName;
pub use text::{Language, Message};
pub use tile::Tile;
pub use together::network::{HostSettings, Hosting, Network, Order};
pub use view::board::Board;
pub use view::controls::{Button, Target};
pub use view::frame::{Content, Frame, Preview};
pub use view::page::{Page, Row};
pub use view::qr_code::QrCode;
pub use view::scene::{Banner, BannerKind, Note, Scene, SeekBar, Stat};
pub use view::stars::Stars;
pub use watch::reel::Reel;
