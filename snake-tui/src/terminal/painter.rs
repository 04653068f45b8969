//! From one canvas to the next in few bytes.

use std::io::{self, Write};

use anstyle::RgbColor;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use snake_core::app::Rgb;
use unicode_width::UnicodeWidthChar;

use crate::canvas::{Canvas, Cell, Colors, Style};

/// What the terminal shows, and the state that the last bytes left it in.
#[derive(Default)]
pub(super) struct Painter {
    size: Option<(i32, i32)>,
    shown: Vec<Cell>,
    pen: Style,
    /// The index of the cursor's cell, if that is certain.
    cursor: Option<usize>,
}

impl Painter {
    pub(super) fn paint(&mut self, canvas: &Canvas, out: &mut Vec<u8>) -> io::Result<()> {
        let (size, cells) = (Some((canvas.width, canvas.height)), canvas.cells());
        if self.size != size {
            *self = Self { size, shown: vec![Cell::BLANK; cells.len()], ..Self::default() };
            write!(out, "\x1b[0m")?;
            queue!(out, Clear(ClearType::All))?;
        }
        let mut at = 0;
        while at < cells.len() {
            // A symbol that may be wide after all goes over its space, and never under it.
            let padded = cells[at].symbol.is_some_and(has_doubtful_width)
                && cells.get(at + 1).is_some_and(|next| next.symbol == Some(' '));
            let span = at..at + 1 + usize::from(padded);
            if cells[span.clone()] != self.shown[span.clone()] {
                span.clone().rev().try_for_each(|index| self.send(canvas, index, out))?;
            }
            at = span.end;
        }
        self.shown.copy_from_slice(cells);
        Ok(())
    }

    fn send(&mut self, canvas: &Canvas, at: usize, out: &mut Vec<u8>) -> io::Result<()> {
        let Cell { symbol: Some(symbol), style } = canvas.cells()[at] else { return Ok(()) };
        let (column, row) = (at % canvas.width as usize, at / canvas.width as usize);
        if self.cursor != Some(at) || column == 0 {
            queue!(out, MoveTo(column as u16, row as u16))?;
        }
        let shows_no_ink = symbol == ' ' && !style.inverse;
        let style = if shows_no_ink {
            Style { ink: self.pen.ink, bold: self.pen.bold, ..style }
        } else {
            style
        };
        self.change_pen(style, canvas.traits.colors, out)?;
        self.cursor =
            symbol.width().filter(|_| !has_doubtful_width(symbol)).map(|columns| at + columns);
        write!(out, "{symbol}")
    }

    // crossterm sends a sequence for each change, and under NO_COLOR resets bold with them.
    fn change_pen(&mut self, to: Style, colors: Colors, out: &mut Vec<u8>) -> io::Result<()> {
        let from = std::mem::replace(&mut self.pen, to);
        let changes = [
            (from.bold != to.bold).then(|| if to.bold { "1" } else { "22" }.to_owned()),
            (from.inverse != to.inverse).then(|| if to.inverse { "7" } else { "27" }.to_owned()),
            (from.ink != to.ink).then(|| format!("3{}", color_code(to.ink, colors))),
            (from.paper != to.paper).then(|| format!("4{}", color_code(to.paper, colors))),
        ];
        let codes: Vec<_> = changes.into_iter().flatten().collect();
        if codes.is_empty() { Ok(()) } else { write!(out, "\x1b[{}m", codes.join(";")) }
    }
}

fn has_doubtful_width(symbol: char) -> bool {
    symbol.width() != symbol.width_cjk()
}

/// What follows the 3 of a foreground or the 4 of a background.
fn color_code(color: Option<Rgb>, colors: Colors) -> String {
    let Some(Rgb(red, green, blue)) = color else { return "9".into() };
    let nearest = anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue));
    let is_exact =
        anstyle_lossy::xterm_to_rgb(nearest, Default::default()) == RgbColor(red, green, blue);
    if is_exact || colors != Colors::True {
        format!("8;5;{}", nearest.0)
    } else {
        format!("8;2;{red};{green};{blue}")
    }
}
