//! A field drawn in characters.

use alloc::{string::String, vec, vec::Vec};
use core::fmt;

use super::error::{LevelError, LevelFault};
use super::frame::{has_frame, slip_in_frame};
use super::warning::{LevelWarning, Slip};
use crate::geometry::{Direction, Position, Size};
use crate::rules::{MAX_SIDE, Rules, RulesBuilder, Start};
use crate::snake_id::MAX_SNAKES;
use crate::text::{Line, Place, is_control_code, is_look_alike};

const MAX_FRAMED_SIDE: usize = MAX_SIDE as usize + 2;
const START_SYMBOLS: [u8; 4] = *b"^v<>";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Ours,
    Nsnake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub(crate) size: Size,
    pub(crate) is_framed: bool,
    pub(crate) walls: Vec<Position>,
    /// The cells of each digit: none or two.
    pub(crate) portals: [Vec<Position>; 10],
    pub(crate) starts: Vec<Start>,
}

impl Picture {
    /// Reads lines from which comments and keys are already gone.
    pub(crate) fn read<'text>(
        lines: impl Iterator<Item = Line<'text>>,
        dialect: Dialect,
    ) -> Result<(Self, Vec<LevelWarning>), LevelError> {
        let (rows, mut warnings) = (rows(lines)?, Vec::new());
        match dialect {
            Dialect::Ours => rows.iter().try_for_each(|&row| check_symbols(row))?,
            Dialect::Nsnake => warnings.extend(rows.iter().find_map(|&row| foreign_symbol(row))),
        }
        let drawn = rows.iter().filter(|row| !row.text.is_empty());
        let indent = drawn.clone().map(|row| row.indent()).min().unwrap_or(0);
        let width = drawn.map(|row| row.text.chars().count()).max().unwrap_or(0);
        let is_framed = has_frame(&rows, indent, width);
        if let Some(gap) = rows.iter().find(|row| is_framed && row.text.is_empty()) {
            return Err(LevelFault::GapInFrame.at(gap.place(0)));
        }
        if !is_framed {
            warnings.extend(slip_in_frame(&rows).map(|place| Slip::BrokenFrame.at(place)));
        }
        let (columns, field) = if is_framed {
            (indent + 1..width - 1, &rows[1..rows.len() - 1])
        } else {
            (0..width, &rows[..])
        };
        let place = |at: Position| field[at.y as usize].place(columns.start + at.x as usize);

        let size = Size::new(columns.len() as u16, field.len() as u16);
        let mut picture = Self {
            size,
            is_framed,
            walls: Vec::new(),
            portals: Default::default(),
            starts: Vec::new(),
        };
        for (row, y) in field.iter().zip(0..) {
            for (symbol, x) in row.text.chars().skip(columns.start).take(columns.len()).zip(0..) {
                let at = Position::new(x, y);
                picture.add(symbol, at, dialect).map_err(|fault| fault.at(place(at)))?;
            }
        }
        if let Some((cells, digit)) =
            picture.portals.iter().zip(0..).find(|(cells, _)| cells.len() == 1)
        {
            return Err(LevelFault::LonePortal(digit).at(place(cells[0])));
        }
        match picture.apply_to(Rules::builder()).terrain() {
            Ok(_) => Ok((picture, warnings)),
            Err(error) => {
                let place = error.cell().map_or(rows[0].place(0), place);
                Err(LevelFault::Rules(error).at(place))
            }
        }
    }

    /// The walls and portals of `rules`, framed so that a ring of inner walls stays one.
    #[cfg(feature = "serde")]
    pub(crate) fn of(rules: &Rules) -> Self {
        let mut pairs = rules.portals();
        let portals = core::array::from_fn(|_| pairs.next().map(Vec::from).unwrap_or_default());
        Self {
            size: rules.size(),
            is_framed: true,
            walls: rules.walls().collect(),
            portals,
            starts: Vec::new(),
        }
    }

    /// Starts a snake where nsnake does if none is drawn, unless that is a wall. nsnake counts
    /// the frame, and calls the cell (1, 1).
    pub(super) fn add_nsnakes_default_start(&mut self) {
        let inset = i32::from(!self.is_framed);
        let at = Position::new(inset, inset);
        if self.starts.is_empty() && !self.walls.contains(&at) {
            self.starts.push(Start::new(at, Direction::Right));
        }
    }

    fn add(&mut self, symbol: char, at: Position, dialect: Dialect) -> Result<(), LevelFault> {
        let heading = match (symbol, dialect) {
            ('#', _) => {
                self.walls.push(at);
                None
            }
            ('0'..='9', Dialect::Ours) => {
                let digit = symbol as u8 - b'0';
                let cells = &mut self.portals[usize::from(digit)];
                if cells.len() == 2 {
                    return Err(LevelFault::ThirdPortal(digit));
                }
                cells.push(at);
                None
            }
            (_, Dialect::Ours) => start_heading(symbol),
            (_, Dialect::Nsnake) => (symbol == '@').then_some(Direction::Right),
        };
        self.starts.extend(heading.map(|heading| Start::new(at, heading)));
        if self.starts.len() > MAX_SNAKES { Err(LevelFault::TooManyStarts) } else { Ok(()) }
    }

    /// Sets the field and any starts, and leaves the number of snakes as it was.
    pub(crate) fn apply_to(&self, builder: RulesBuilder) -> RulesBuilder {
        let pairs = self.portals.iter().filter_map(|cells| cells.first_chunk().copied());
        let count = builder.settled_snake_count();
        let builder = builder.size(self.size).walls(self.walls.iter().copied()).portals(pairs);
        if self.starts.is_empty() {
            builder
        } else {
            builder.starts(self.starts.iter().copied()).snakes(count)
        }
    }
}

/// The lines from the first that is not blank to the last.
fn rows<'text>(lines: impl Iterator<Item = Line<'text>>) -> Result<Vec<Line<'text>>, LevelError> {
    let mut rows = Vec::new();
    for line in lines.skip_while(|line| line.text.is_empty()) {
        if line.text.chars().nth(MAX_FRAMED_SIDE).is_some() {
            return Err(LevelFault::PictureTooLarge.at(line.place(MAX_FRAMED_SIDE)));
        } else if rows.len() < MAX_FRAMED_SIDE {
            rows.push(line);
        } else if !line.text.is_empty() {
            return Err(LevelFault::PictureTooLarge.at(line.place(0)));
        }
    }
    let last = rows.iter().rposition(|row| !row.text.is_empty());
    rows.truncate(last.ok_or(LevelFault::NoPicture.at(Place::START))? + 1);
    Ok(rows)
}

fn start_heading(symbol: char) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|&heading| symbol.eq_ignore_ascii_case(&START_SYMBOLS[heading as usize].into()))
}

fn check_symbols(row: Line<'_>) -> Result<(), LevelError> {
    let is_known =
        |symbol| matches!(symbol, '#' | '.' | ' ' | '0'..='9') || start_heading(symbol).is_some();
    let symbols = row.text.chars().enumerate();
    let equals_sign = symbols.clone().find(|&(_, symbol)| symbol == '＝');
    match equals_sign.or_else(|| symbols.clone().find(|&(_, symbol)| !is_known(symbol))) {
        Some((index, sign)) if is_look_alike(sign) => {
            Err(LevelFault::LookAlike(sign).at(row.place(index)))
        }
        Some((index, '\t')) => Err(LevelFault::Tab.at(row.place(index))),
        Some((index, '@')) => Err(LevelFault::NsnakeStart.at(row.place(index))),
        Some((index, symbol)) => Err(LevelFault::UnknownSymbol(symbol).at(row.place(index))),
        None => Ok(()),
    }
}

/// In nsnake's format any symbol is a free cell, even one that looks like a wall.
fn foreign_symbol(row: Line<'_>) -> Option<LevelWarning> {
    let is_visible = |symbol: char| !symbol.is_whitespace() && !is_control_code(symbol);
    let mut symbols = row.text.chars().enumerate();
    let (index, symbol) = symbols.find(|&(_, symbol)| !symbol.is_ascii() && is_visible(symbol))?;
    Some(Slip::NotAscii(symbol).at(row.place(index)))
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (frame, (width, height)) = (i32::from(self.is_framed), self.size.signed());
        let mut rows =
            vec![vec![b'#'; (width + 2 * frame) as usize]; (height + 2 * frame) as usize];
        let mut draw =
            |at: Position, symbol| rows[(at.y + frame) as usize][(at.x + frame) as usize] = symbol;
        self.size.positions().for_each(|at| draw(at, b'.'));
        self.walls.iter().for_each(|&at| draw(at, b'#'));
        self.starts
            .iter()
            .for_each(|start| draw(start.head(), START_SYMBOLS[start.heading() as usize]));
        for (cells, digit) in self.portals.iter().zip(b'0'..) {
            cells.iter().for_each(|&at| draw(at, digit));
        }
        rows.iter().try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
