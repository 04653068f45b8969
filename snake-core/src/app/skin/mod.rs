//! Looks, as data that any frontend can draw.

mod glyphs;
mod palette;

use core::{fmt, str::FromStr};

use crate::Preset;
use crate::Size;
use crate::app::text::Text;
use crate::app::text::names::{UnknownName, find_named};
pub use glyphs::{Border, Glyph, Glyphs};
pub use palette::Palette;

/// A look: colours, characters for a terminal, and shapes for a window. Any skin draws any game.
///
/// It prints and parses as its name. The originals' skins have the names of their presets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Skin(usize);

/// How a window draws snakes and food.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shapes {
    /// A rounded snake with eyes, which slides between ticks.
    Rounded,
    /// The skin's [`Glyphs`], as on a text screen.
    Characters,
    /// Pictures of ground, apple, body and head, in a ring of wall one cell thick.
    Pictures,
    /// Flat squares between grid lines.
    Squares,
}

/// Where a game's heading and figures stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StatusPlace {
    /// Beside the board, where there is room.
    Panel,
    /// In the frame around the board.
    Frame,
    /// Along the top: the heading in the centre, the figures on the left.
    Top,
}

/// The window of an original, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WindowSize {
    /// The window's width.
    pub width: u32,
    /// The window's height.
    pub height: u32,
    /// The side of a cell.
    pub cell: u32,
}

struct Style {
    name: &'static str,
    /// The original that wears it.
    preset: Option<Preset>,
    palette: &'static Palette,
    glyphs: &'static Glyphs,
    ascii: &'static Glyphs,
    shapes: Shapes,
    status: StatusPlace,
    window: Option<WindowSize>,
    terminal: Option<Size>,
    sets_title: bool,
}

const DEFAULT: Style = Style {
    name: "default",
    preset: None,
    palette: &palette::DEFAULT,
    glyphs: &glyphs::BLOCKS,
    ascii: &glyphs::ASCII,
    shapes: Shapes::Rounded,
    status: StatusPlace::Panel,
    window: None,
    terminal: None,
    sets_title: false,
};

const STYLES: [Style; 6] = [
    DEFAULT,
    Style {
        name: "curses",
        preset: Some(Preset::Curses),
        palette: &palette::CURSES,
        glyphs: &glyphs::CURSES,
        ascii: &glyphs::CURSES,
        shapes: Shapes::Characters,
        ..DEFAULT
    },
    Style {
        name: "turbo",
        preset: Some(Preset::Turbo),
        palette: &palette::TURBO,
        glyphs: &glyphs::TURBO,
        ascii: &glyphs::ONE_COLUMN,
        shapes: Shapes::Characters,
        status: StatusPlace::Frame,
        ..DEFAULT
    },
    Style {
        name: "console",
        preset: Some(Preset::Console),
        palette: &palette::CONSOLE,
        glyphs: &glyphs::CONSOLE,
        shapes: Shapes::Characters,
        terminal: Some(Size::new(100, 30)),
        sets_title: true,
        ..DEFAULT
    },
    Style {
        name: "orchard",
        preset: Some(Preset::Orchard),
        palette: &palette::ORCHARD,
        shapes: Shapes::Pictures,
        window: Some(WindowSize { width: 600, height: 600, cell: 30 }),
        ..DEFAULT
    },
    Style {
        name: "pastel",
        preset: Some(Preset::Pastel),
        palette: &palette::PASTEL,
        glyphs: &glyphs::SQUARES,
        shapes: Shapes::Squares,
        status: StatusPlace::Top,
        window: Some(WindowSize { width: 800, height: 600, cell: 60 }),
        ..DEFAULT
    },
];

impl Skin {
    /// Every skin, the default first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..STYLES.len()).map(Self)
    }

    /// The name that `--skin` takes.
    pub fn name(self) -> &'static str {
        self.style().name
    }

    /// The colours.
    pub fn palette(self) -> &'static Palette {
        self.style().palette
    }

    /// The colours for a window, which unlike a terminal is not held to 256 of them.
    pub fn window_palette(self) -> &'static Palette {
        if self == Self::default() { &palette::DEFAULT_WINDOW } else { self.palette() }
    }

    /// The characters.
    pub fn glyphs(self) -> &'static Glyphs {
        self.style().glyphs
    }

    /// Characters that stay within ASCII, for cells as wide as those of [`Skin::glyphs`].
    pub fn ascii_glyphs(self) -> &'static Glyphs {
        self.style().ascii
    }

    /// How a window draws it.
    pub fn shapes(self) -> Shapes {
        self.style().shapes
    }

    /// Where the heading and the figures stand.
    pub fn status_place(self) -> StatusPlace {
        self.style().status
    }

    /// The window that the original had, if it had one.
    pub fn window_size(self) -> Option<WindowSize> {
        self.style().window
    }

    /// The columns and rows that the original asked of its terminal, if it did.
    pub fn terminal_size(self) -> Option<Size> {
        self.style().terminal
    }

    /// Whether a terminal's title shows [`Frame::title`](super::Frame::title).
    pub fn sets_terminal_title(self) -> bool {
        self.style().sets_title
    }

    /// What the menu calls it.
    pub(super) fn title(self) -> Text {
        Text::name_of(self.style().preset.unwrap_or_default())
    }

    /// The skin that a preset wears unless the player chooses another.
    pub(super) fn of(preset: Preset) -> Self {
        Self::all().find(|skin| skin.style().preset == Some(preset)).unwrap_or_default()
    }

    fn style(self) -> &'static Style {
        &STYLES[self.0]
    }
}

impl fmt::Display for Skin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// `classic` is another name for `default`, since that preset wears it.
impl FromStr for Skin {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let skins = Self::all().map(|skin| (skin, skin.name()));
        find_named("skin", name, skins.chain([(Self::default(), "classic")]))
    }
}
