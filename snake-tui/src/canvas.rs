//! A screenful of characters, before it is sent to the terminal.

use compact_str::CompactString;
use snake_core::Rgb;
use snake_core::app::Target;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

const SPACE: CompactString = CompactString::const_new(" ");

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
    /// The eight colours of ANSI, which bold may make brighter.
    Basic,
    Indexed,
    True,
}

impl Colors {
    /// Whether there are shades enough to tell things apart by colour alone.
    pub(crate) fn has_shades(self) -> bool {
        matches!(self, Self::Indexed | Self::True)
    }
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

    /// The ink's hue on black. The nearest of so few colours would often be the paper's too.
    fn basic(self) -> Self {
        let ink = self.ink.map(basic_hue);
        // Plain red is too dark to read, and bold turns inverse text grey.
        let bold = !self.inverse && (self.bold || ink == Some(Rgb(255, 0, 0)));
        Self { ink, paper: self.paper.and(Some(Rgb(0, 0, 0))), bold, ..self }
    }
}

/// `color` with each channel on or off. Greys become white and blue cyan, to show on black.
fn basic_hue(Rgb(red, green, blue): Rgb) -> Rgb {
    let least = red.min(green).min(blue);
    let spread = red.max(green).max(blue) - least;
    let is_on = |channel: u8| spread < 48 || channel - least > spread / 5 * 2;
    let [red, green, blue] = [red, green, blue].map(|channel| if is_on(channel) { 255 } else { 0 });
    Rgb(red, if red == 0 { 255 } else { green }, blue)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    /// A grapheme: a character with all its marks. `None` is a further column of a wide one.
    pub(crate) symbol: Option<CompactString>,
    pub(crate) style: Style,
}

impl Cell {
    pub(crate) const BLANK: Self = Self {
        symbol: Some(SPACE),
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
        let blank = self.cell(" ", Style::default());
        self.cells.fill(blank);
    }

    pub(crate) fn columns(&self, text: &str) -> i32 {
        // Most texts are plain ASCII, and need no search for graphemes.
        if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            return text.len() as i32;
        }
        text.graphemes(true).map(|symbol| self.columns_of(symbol)).sum()
    }

    /// Writes as much of `text` as fits in `room` columns, and returns the columns that it took.
    /// Control characters and others without width are left out.
    pub(crate) fn write(&mut self, x: i32, y: i32, room: i32, text: &str, style: Style) -> i32 {
        let mut taken = 0;
        for symbol in text.graphemes(true) {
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

    fn columns_of(&self, symbol: &str) -> i32 {
        if symbol.contains(char::is_control) {
            return 0;
        }
        (if self.traits.wide { symbol.width_cjk() } else { symbol.width() }) as i32
    }

    /// Leaves out of the style what would not show, so that cells which look alike are equal.
    fn cell(&self, symbol: &str, mut style: Style) -> Cell {
        style.paper = style.paper.or(self.paper);
        if symbol == " " && !style.inverse {
            (style.ink, style.bold) = (None, false);
        }
        match self.traits.colors {
            Colors::None => (style.ink, style.paper) = (None, None),
            Colors::Basic => style = style.basic(),
            Colors::Indexed | Colors::True => {}
        }
        let symbol = match symbol {
            "★" if self.traits.ascii => "*",
            "☆" if self.traits.ascii => "-",
            symbol => symbol,
        };
        Cell { symbol: Some(symbol.into()), style }
    }

    fn put(&mut self, at: usize, columns: usize, cell: Cell) {
        // A part of a wide symbol cannot stand alone.
        let starts = |index: &usize| self.cells[*index].symbol.is_some();
        let first = (0..=at).rfind(starts).unwrap_or(at);
        let end = (at + columns..self.cells.len()).find(starts).unwrap_or(self.cells.len());
        self.cells[first..end].iter_mut().for_each(|cell| cell.symbol = Some(SPACE));
        self.cells[at + 1..at + columns].fill(Cell { symbol: None, style: cell.style });
        self.cells[at] = cell;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(writes: &[(i32, i32, &str)]) -> Vec<String> {
        let mut canvas =
            Canvas::new((5, 1), Traits { ascii: false, colors: Colors::None, wide: false });
        for &(x, room, text) in writes {
            canvas.write(x, 0, room, text, Style::default());
        }
        canvas.cells.iter().map(|cell| cell.symbol.as_deref().unwrap_or("").into()).collect()
    }

    #[test]
    fn a_grapheme_is_written_whole_or_not_at_all() {
        assert_eq!(row(&[(0, 4, "Jose\u{301}!")]), ["J", "o", "s", "e\u{301}", " "]);
        assert_eq!(row(&[(0, 5, "สวัสดี")]), ["ส", "วั", "ส", "ดี", " "]);
        assert_eq!(row(&[(0, 5, "a🇹🇭bทำ")]), ["a", "🇹🇭", "", "b", " "]);
    }

    #[test]
    fn nothing_is_left_of_a_wide_symbol_that_is_partly_covered() {
        assert_eq!(row(&[(0, 5, "蛇蛇"), (1, 5, "ab")]), [" ", "a", "b", " ", " "]);
    }

    #[test]
    fn control_codes_are_left_out() {
        assert_eq!(row(&[(0, 5, "a\x1b\u{202e}\r\n\u{9b}b")]), ["a", "b", " ", " ", " "]);
    }
}
