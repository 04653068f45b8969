//! Fields drawn as text.
//!
//! `read` tells comments, keys and the picture apart, in our format or nsnake's. nsnake's is read as
//! that game does: rows are trimmed, empty lines and unknown keys are skipped, and without an `@` the
//! snake starts at (1, 1), counting the frame. A name or an author is cut to 100 characters.

mod error;
mod frame;
mod picture;
mod read;
mod warning;

use alloc::{string::String, vec::Vec};
use core::fmt;

pub use error::LevelError;
pub(crate) use picture::Picture;
pub use warning::LevelWarning;

use crate::geometry::Size;
use crate::rules::{Preset, RulesBuilder, Start};

/// A field with walls, portals and starts. It parses from our text format or nsnake's, and
/// prints in ours.
///
/// In the picture, `#` is a wall, `.` or a space is free, `^ v < >` are starts, and a digit that
/// occurs twice is a pair of portals. A complete outer ring of `#` is the frame, and no part of
/// the field.
///
/// ```
/// use snake_core::{Level, Rules, Size};
///
/// let level: Level = "name = Hall\n..>...1\n1..#...\n".parse()?;
/// assert_eq!(level.name(), Some("Hall"));
/// let rules = Rules::builder().level(&level).build()?;
/// assert_eq!(rules.size(), Size::new(7, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Level {
    name: Option<String>,
    author: Option<String>,
    preset: Option<Preset>,
    picture: Picture,
    warnings: Vec<LevelWarning>,
}

/// Warnings are about the text that a level came from, so they are not compared.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        let Self { name, author, preset, picture, warnings: _ } = self;
        (name, author, preset, picture)
            == (&other.name, &other.author, &other.preset, &other.picture)
    }
}

macro_rules! built_in {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../levels/", $name, ".txt")))),*] };
}

/// Rules files and records refer to these by name, so a released level never changes.
const BUILT_IN: &[(&str, &str)] = built_in![
    "pillars", "corners", "cross", "gateways", "lanes", "rooms", "grove", "islands", "comb",
    "citadel", "spiral", "vaults"
];

impl Level {
    /// The longest text that parses, in bytes.
    pub const MAX_BYTES: usize = 4 << 20;

    /// The names of the built-in levels, from easy to hard.
    pub fn built_in_names() -> impl ExactSizeIterator<Item = &'static str> + Clone {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    /// The built-in level of this name, in any letter case.
    pub fn built_in(name: &str) -> Option<Self> {
        let (_, text) =
            BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))?;
        Some(text.parse().expect("every built-in level is valid"))
    }

    /// Its name, free of control codes.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Gives it another name, such as its file's when it has none. The name is cleaned as a
    /// `name` line would be.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        Self { name: read::printable(&name.replace(';', ",")), ..self }
    }

    /// This level, with warnings that name the `file` that it came from.
    #[must_use]
    pub fn with_file_name(self, file: &str) -> Self {
        Self {
            warnings: self.warnings.into_iter().map(|it| it.with_file_name(file)).collect(),
            ..self
        }
    }

    /// Its author, free of control codes.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// The preset that its `rules` line asks for.
    pub fn preset(&self) -> Option<Preset> {
        self.preset
    }

    /// The size of the field, without any frame.
    pub fn size(&self) -> Size {
        self.picture.size
    }

    /// Its 1 to 8 starts, in reading order.
    pub fn starts(&self) -> &[Start] {
        &self.picture.starts
    }

    /// What its author should look at again, such as a frame with one row out of line.
    pub fn warnings(&self) -> &[LevelWarning] {
        &self.warnings
    }
}

impl RulesBuilder {
    /// Takes the size, walls, portals and starts of a level. The number of snakes stays as it
    /// is: spare starts go unused, and missing ones are found. To follow the level's `rules` line
    /// as well, begin with the rules of [`Level::preset`].
    pub fn level(self, level: &Level) -> Self {
        level.picture.apply_to(self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let keys = [
            ("name", self.name()),
            ("author", self.author()),
            ("rules", self.preset.map(Preset::name)),
        ];
        for (key, value) in keys {
            value.map_or(Ok(()), |value| writeln!(f, "{key} = {value}"))?;
        }
        self.picture.fmt(f)
    }
}
