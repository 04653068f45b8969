use crate::Rgb;
use crate::app::tile::Tile;

/// The colours of a [`Skin`](super::Skin).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    /// Behind menus, and around the board.
    pub background: Rgb,
    /// Text on the background.
    pub text: Rgb,
    /// Text that matters less.
    pub muted: Rgb,
    /// Headings, and whatever is selected.
    pub accent: Rgb,
    /// Free cells, as on a chessboard. The two may be the same.
    pub field: [Rgb; 2],
    /// Lines between the cells, if the skin has them.
    pub grid: Option<Rgb>,
    wall: Rgb,
    hazard: Rgb,
    portal: Rgb,
    crash: Rgb,
    food: [Rgb; 2],
    /// The head and the body of the first snake.
    first: [Rgb; 2],
    others: &'static [[Rgb; 2]; 7],
}

impl Palette {
    /// The ground under this many layers of hazard: the deeper, the nearer to the hazard's colour.
    pub fn hazard_ground(&self, layers: u16) -> Rgb {
        // One step for each doubling, since the first few layers matter most.
        let percent = layers.checked_ilog2().map_or(0, |steps| 22 + 13 * steps.min(5));
        let mix = |from: u8, to: u8| {
            ((u32::from(from) * (100 - percent) + u32::from(to) * percent) / 100) as u8
        };
        let (from, to) = (self.field[0], self.hazard);
        Rgb(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
    }

    /// The colour of what is on a cell.
    pub fn of(&self, tile: Tile) -> Rgb {
        let snake = |index: usize| index.checked_sub(1).map_or(self.first, |n| self.others[n]);
        match tile {
            Tile::Empty => self.field[0],
            Tile::Wall => self.wall,
            Tile::Hazard(_) => self.hazard,
            Tile::Food(kind) => self.food[kind.index() % 2],
            Tile::Portal(_) => self.portal,
            Tile::Head(id, _) | Tile::PausedHead(id, _) => snake(id.index())[0],
            Tile::Body(id) => snake(id.index())[1],
            Tile::Crash => self.crash,
        }
    }
}

const ON_DARK: [[Rgb; 2]; 7] = [
    [Rgb(175, 215, 255), Rgb(95, 175, 255)],
    [Rgb(255, 175, 255), Rgb(215, 135, 215)],
    [Rgb(255, 255, 175), Rgb(215, 215, 95)],
    [Rgb(175, 255, 255), Rgb(0, 175, 175)],
    [Rgb(215, 175, 255), Rgb(135, 135, 255)],
    [Rgb(255, 215, 175), Rgb(215, 175, 135)],
    [Rgb(255, 255, 255), Rgb(188, 188, 188)],
];

const ON_LIGHT: [[Rgb; 2]; 7] = [
    [Rgb(0, 55, 135), Rgb(60, 115, 200)],
    [Rgb(110, 20, 110), Rgb(165, 85, 165)],
    [Rgb(95, 75, 0), Rgb(150, 125, 30)],
    [Rgb(0, 80, 85), Rgb(30, 140, 145)],
    [Rgb(55, 30, 130), Rgb(115, 95, 195)],
    [Rgb(105, 45, 10), Rgb(170, 100, 55)],
    [Rgb(30, 30, 30), Rgb(100, 100, 100)],
];

// These are all among a terminal's 256 colours, whose codes are the shortest.
pub(super) const DEFAULT: Palette = Palette {
    background: Rgb(18, 18, 18),
    text: Rgb(238, 238, 238),
    muted: Rgb(148, 148, 148),
    accent: Rgb(135, 215, 95),
    field: [Rgb(28, 28, 28), Rgb(38, 38, 38)],
    grid: None,
    wall: Rgb(135, 135, 175),
    hazard: Rgb(175, 95, 175),
    portal: Rgb(95, 215, 255),
    crash: Rgb(255, 215, 0),
    food: [Rgb(255, 135, 95), Rgb(255, 215, 0)],
    first: [Rgb(175, 255, 135), Rgb(95, 175, 95)],
    others: &ON_DARK,
};

pub(super) const DEFAULT_WINDOW: Palette = Palette {
    background: Rgb(16, 24, 39),
    text: Rgb(240, 245, 250),
    muted: Rgb(150, 170, 200),
    accent: Rgb(134, 226, 100),
    field: [Rgb(29, 43, 66), Rgb(35, 52, 78)],
    wall: Rgb(104, 126, 170),
    hazard: Rgb(230, 100, 190),
    food: [Rgb(255, 92, 80), Rgb(255, 208, 60)],
    first: [Rgb(160, 240, 110), Rgb(88, 204, 96)],
    ..DEFAULT
};

const BLACK: Rgb = Rgb(0, 0, 0);
const SILVER: Rgb = Rgb(208, 208, 208);
const WHITE: Rgb = Rgb(255, 255, 255);

pub(super) const CURSES: Palette = Palette {
    background: BLACK,
    accent: WHITE,
    field: [BLACK; 2],
    wall: SILVER,
    food: [SILVER; 2],
    first: [WHITE, SILVER],
    ..DEFAULT
};

pub(super) const TURBO: Palette = Palette {
    accent: Rgb(255, 255, 95),
    wall: Rgb(0, 175, 175),
    food: [Rgb(95, 255, 95), Rgb(255, 135, 255)],
    first: [WHITE, Rgb(255, 255, 95)],
    ..CURSES
};

pub(super) const CONSOLE: Palette =
    Palette { food: [Rgb(255, 215, 0), Rgb(255, 135, 95)], ..CURSES };

pub(super) const ORCHARD: Palette = Palette {
    background: Rgb(58, 42, 28),
    text: Rgb(255, 246, 220),
    muted: Rgb(205, 185, 150),
    accent: Rgb(255, 205, 80),
    field: [Rgb(190, 220, 130), Rgb(175, 210, 115)],
    grid: None,
    wall: Rgb(135, 90, 50),
    hazard: Rgb(120, 70, 140),
    portal: Rgb(20, 90, 170),
    crash: Rgb(200, 30, 30),
    food: [Rgb(210, 35, 35), Rgb(175, 110, 0)],
    first: [Rgb(10, 90, 20), Rgb(45, 135, 40)],
    others: &ON_LIGHT,
};

pub(super) const PASTEL: Palette = Palette {
    background: Rgb(249, 205, 173),
    text: BLACK,
    muted: Rgb(105, 75, 60),
    accent: Rgb(254, 67, 101),
    field: [Rgb(249, 205, 173); 2],
    grid: Some(WHITE),
    wall: Rgb(131, 175, 155),
    crash: BLACK,
    food: [Rgb(200, 200, 169), Rgb(160, 160, 95)],
    first: [Rgb(254, 67, 101), Rgb(252, 157, 154)],
    ..ORCHARD
};
