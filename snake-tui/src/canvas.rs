//! A screenful of characters, before it is sent to the terminal.

use snake_core::app::{Rgb, Target};
use unicode_width::UnicodeWidthChar;

/// What the terminal can show, and the player wants shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Traits {
    pub(crate) ascii: bool,
    pub(crate) colors: Colors,
    /// Whether `█`, `●` and their like take two columns, as in many Chinese terminals.
    pub(crate) wide: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colors {
    None,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) ink: Option<Rgb>,
    pub(crate) paper: Option<Rgb>,
    pub(crate) bold: bool,
    pub(crate) inverse: bool,
}

impl Style {
    pub(crate) fn ink(ink: Rgb) -> Self {
        Self { ink: Some(ink), ..Self::default() }
    }

    pub(crate) fn on(self, paper: Rgb) -> Self {
        Self { paper: Some(paper), ..self }
    }

    pub(crate) fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub(crate) fn inverse(self) -> Self {
        Self { inverse: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    /// `None` is the right half of a wide character.
    pub(crate) symbol: Option<char>,
    pub(crate) style: Style,
}

impl Cell {
    pub(crate) const BLANK: Self = Self {
        symbol: Some(' '),
        style: Style { ink: None, paper: None, bold: false, inverse: false },
    };
}

/// What a click on a cell means.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Hit {
    Target(Target),
    Tick(u64),
}

pub(crate) struct Canvas {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) traits: Traits,
    /// The colour behind whatever brings none of its own.
    paper: Option<Rgb>,
    cells: Vec<Cell>,
    hits: Vec<(std::ops::Range<i32>, i32, Hit)>,
}

impl Canvas {
    pub(crate) fn new((width, height): (u16, u16), traits: Traits) -> Self {
        let cells = vec![Cell::BLANK; usize::from(width) * usize::from(height)];
        Self {
            width: width.into(),
            height: height.into(),
            traits,
            paper: None,
            cells,
            hits: Vec::new(),
        }
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn fill(&mut self, paper: Rgb) {
        self.paper = Some(paper);
        let blank = self.cell(' ', Style::default());
        self.cells.fill(blank);
    }

    pub(crate) fn columns(&self, text: &str) -> i32 {
        text.chars().map(|symbol| self.columns_of(symbol)).sum()
    }

    /// Writes as much of `text` as fits in `room` columns, and returns the columns that it took.
    /// Control characters and others without width are left out.
    pub(crate) fn write(&mut self, x: i32, y: i32, room: i32, text: &str, style: Style) -> i32 {
        let mut taken = 0;
        for symbol in text.chars() {
            let columns = self.columns_of(symbol);
            if taken + columns > room.min(self.width - x) {
                break;
            }
            if columns > 0 && x + taken >= 0 && (0..self.height).contains(&y) {
                self.put(
                    (y * self.width + x + taken) as usize,
                    columns as usize,
                    self.cell(symbol, style),
                );
            }
            taken += columns;
        }
        taken
    }

    pub(crate) fn add_hit(&mut self, x: i32, y: i32, columns: i32, hit: Hit) {
        self.hits.push((x..x + columns, y, hit));
    }

    pub(crate) fn hit(&self, x: i32, y: i32) -> Option<Hit> {
        self.hits
            .iter()
            .rfind(|(columns, row, _)| *row == y && columns.contains(&x))
            .map(|&(.., hit)| hit)
    }

    pub(crate) fn columns_of(&self, symbol: char) -> i32 {
        if self.traits.wide { symbol.width_cjk() } else { symbol.width() }.unwrap_or(0).min(2)
            as i32
    }

    /// Leaves out of the style what would not show, so that cells which look alike are equal.
    fn cell(&self, symbol: char, mut style: Style) -> Cell {
        style.paper = style.paper.or(self.paper);
        if symbol == ' ' && !style.inverse {
            (style.ink, style.bold) = (None, false);
        }
        if self.traits.colors == Colors::None {
            (style.ink, style.paper) = (None, None);
        }
        Cell { symbol: Some(symbol), style }
    }

    fn put(&mut self, at: usize, columns: usize, cell: Cell) {
        // Half of a wide character cannot stand alone.
        if self.cells[at].symbol.is_none() {
            self.cells[at - 1].symbol = Some(' ');
        }
        if let Some(after) = self.cells.get_mut(at + columns) {
            after.symbol.get_or_insert(' ');
        }
        self.cells[at..at + columns].fill(Cell { symbol: None, ..cell });
        self.cells[at] = cell;
    }
}
