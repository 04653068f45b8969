use crate::FoodId;
use crate::app::tile::Tile;

/// The characters of one cell. Each tile can be told from the others without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Glyph {
    /// As many characters as the cell has columns. Where they are wide, the first fills the cell.
    pub text: &'static str,
    /// Whether the cell is filled with its colour, and the characters are cut out of it.
    pub inverse: bool,
}

/// The characters around a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Border {
    /// One cell's worth of the top and of the bottom.
    pub horizontal: [&'static str; 2],
    /// One row of the left and of the right side. Its characters count the border's columns.
    pub vertical: [&'static str; 2],
    /// The corners, in reading order.
    pub corners: [&'static str; 4],
}

/// The characters of a [`Skin`](super::Skin).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glyphs {
    empty: Glyph,
    wall: Glyph,
    /// A single layer.
    hazard: Glyph,
    food: [Glyph; 2],
    portals: [&'static str; 10],
    /// Up, down, left and right.
    heads: [Glyph; 4],
    paused_heads: [Glyph; 4],
    bodies: [Glyph; 8],
    crash: Glyph,
    walled: Border,
    wrapped: Border,
}

impl Glyphs {
    /// ASCII at one column a cell, for a field that is too wide for a skin's own.
    pub fn one_column() -> &'static Self {
        &ONE_COLUMN
    }

    /// The columns of a cell: 1 or 2.
    pub fn columns(&self) -> u16 {
        self.empty.text.len() as u16
    }

    /// The characters for `tile`.
    pub fn of(&self, tile: Tile) -> Glyph {
        match tile {
            Tile::Empty => self.empty,
            Tile::Wall => self.wall,
            Tile::Hazard(layers) => self.of_hazard(layers),
            Tile::Food(kind) => self.of_food(kind),
            Tile::Portal(pair) => plain(self.portals[pair.index() % 10]),
            Tile::Head(_, heading) => self.heads[heading as usize],
            Tile::PausedHead(_, heading) => self.paused_heads[heading as usize],
            Tile::Body(id) => self.bodies[id.index()],
            Tile::Crash => self.crash,
        }
    }

    /// Two columns hold the number of layers, up to 99. One has marks that grow denser, since its
    /// digits are portals.
    fn of_hazard(&self, layers: u16) -> Glyph {
        match (layers, self.columns()) {
            (..=1, _) => self.hazard,
            (2..=3, 1) => plain(";"),
            (4..=7, 1) => plain("i"),
            (8..=15, 1) => plain("x"),
            (_, 1) => plain("W"),
            _ => plain(str::from_utf8(&NUMBERS[usize::from(layers.min(99))]).unwrap_or("99")),
        }
    }

    /// Kinds past the skin's own go by their place in the alphabet.
    fn of_food(&self, kind: FoodId) -> Glyph {
        const LETTERS: &str = "A B C D E F G H I J K L M N O P ";
        let letter = plain(&LETTERS[2 * kind.index()..][..self.columns().into()]);
        self.food.get(kind.index()).copied().unwrap_or(letter)
    }

    /// The border of a field whose edges kill, or wrap.
    pub fn border(&self, wraps: bool) -> Border {
        if wraps { self.wrapped } else { self.walled }
    }
}

/// Each number below 100, in two columns.
static NUMBERS: [[u8; 2]; 100] = {
    let (mut numbers, mut number) = ([[0; 2]; 100], 0);
    while number < 100 {
        let [tens, ones] = [b'0' + number / 10, b'0' + number % 10];
        numbers[number as usize] = if number < 10 { [ones, b' '] } else { [tens, ones] };
        number += 1;
    }
    numbers
};

const fn plain(text: &'static str) -> Glyph {
    Glyph { text, inverse: false }
}

const fn inverse(text: &'static str) -> Glyph {
    Glyph { text, inverse: true }
}

const fn border(horizontal: &'static str, vertical: &'static str, corner: &'static str) -> Border {
    Border { horizontal: [horizontal; 2], vertical: [vertical; 2], corners: [corner; 4] }
}

/// The bodies of all snakes, given that of the first.
const fn bodies(first: &'static str) -> [Glyph; 8] {
    let [a, b, c, d] = [plain(first), inverse("=="), inverse("++"), inverse("//")];
    [a, b, c, d, inverse("oo"), inverse("~~"), inverse("ss"), inverse("&&")]
}

const ARROWS: [Glyph; 4] = [inverse("/\\"), inverse("\\/"), inverse("<<"), inverse(">>")];
const EYES: [Glyph; 4] = [inverse("''"), inverse(".."), inverse(": "), inverse(" :")];

pub(super) const ASCII: Glyphs = Glyphs {
    empty: plain("  "),
    wall: plain("##"),
    hazard: plain(".."),
    food: [plain("()"), plain("$$")],
    portals: ["@1", "@2", "@3", "@4", "@5", "@6", "@7", "@8", "@9", "@0"],
    heads: ARROWS,
    paused_heads: ARROWS,
    bodies: bodies("[]"),
    crash: inverse("XX"),
    walled: border("--", "|", "+"),
    wrapped: border(". ", ":", "."),
};

pub(super) const BLOCKS: Glyphs = Glyphs {
    wall: plain("▒▒"),
    hazard: plain("░░"),
    food: [plain("● "), plain("★ ")],
    heads: EYES,
    paused_heads: EYES,
    bodies: bodies("██"),
    walled: Border { corners: ["╭", "╮", "╰", "╯"], ..border("──", "│", "") },
    wrapped: Border { corners: ["╭", "╮", "╰", "╯"], ..border("╶╴", "╷", "") },
    ..ASCII
};

/// For colours so pale that food needs a whole cell to be seen.
pub(super) const SQUARES: Glyphs = Glyphs { food: [inverse("()"), inverse("$$")], ..BLOCKS };

pub(super) const CURSES: Glyphs = Glyphs {
    wall: plain("||"),
    food: [plain("##"), plain("$$")],
    heads: [inverse("[]"); 4],
    walled: border("--", "|", "-"),
    ..ASCII
};

pub(super) const CONSOLE: Glyphs = Glyphs {
    wall: plain("□ "),
    food: [plain("★ "), plain("☆ ")],
    heads: [inverse("● "); 4],
    bodies: bodies("● "),
    walled: border("□ ", "□ ", "□ "),
    wrapped: border("· ", "· ", "· "),
    ..ASCII
};

const POINTERS: [Glyph; 4] = [plain("^"), plain("v"), plain("<"), plain(">")];

pub(super) const ONE_COLUMN: Glyphs = Glyphs {
    empty: plain(" "),
    wall: inverse("="),
    hazard: plain("."),
    food: [plain("#"), plain("$")],
    portals: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"],
    heads: POINTERS,
    paused_heads: POINTERS,
    bodies: {
        let [a, b, c, d] = [plain("*"), plain("o"), plain("+"), plain("%")];
        [a, b, c, d, plain("@"), plain("~"), plain("s"), plain("&")]
    },
    crash: inverse("X"),
    walled: border("-", "|", "+"),
    wrapped: border(".", ":", "."),
};

pub(super) const TURBO: Glyphs = Glyphs {
    wall: plain("█"),
    walled: Border {
        horizontal: ["▄", "▀"], vertical: ["█"; 2], corners: ["▄", "▄", "▀", "▀"]
    },
    wrapped: border("░", "░", "░"),
    ..ONE_COLUMN
};
