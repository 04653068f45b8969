//! From one canvas to the next in few bytes.

use std::io::{self, Write};

use anstyle::RgbColor;
use crossterm::cursor::{MoveTo, MoveToColumn};
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use snake_core::Rgb;
use unicode_width::UnicodeWidthStr;

use crate::canvas::{Canvas, Cell, Colors, Style};

/// What the terminal shows, and the state that the last bytes left it in.
#[derive(Default)]
pub(super) struct Painter {
    size: Option<(i32, i32)>,
    shown: Vec<Cell>,
    pen: Style,
    row: Option<usize>,
    /// The cursor's column, unless it follows a symbol of doubtful width.
    column: Option<usize>,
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
            // A symbol of doubtful width goes on top of a space, which shows only if it is narrow.
            let padded = cells[at].symbol.as_deref().is_some_and(has_doubtful_width)
                && cells.get(at + 1).is_some_and(|next| {
                    matches!(next.symbol.as_deref(), Some(" ") | None)
                        && next.style.paper == cells[at].style.paper
                });
            let is_second_block =
                || at > 0 && cells[at].symbol.as_deref() == Some("█") && cells[at - 1] == cells[at];
            let padded = padded && !is_second_block();
            let span = at..at + 1 + usize::from(padded);
            if cells[span.clone()] != self.shown[span.clone()] {
                span.clone().rev().try_for_each(|index| self.send(canvas, index, out))?;
            }
            at = span.end;
        }
        self.shown.clone_from_slice(cells);
        Ok(())
    }

    fn send(&mut self, canvas: &Canvas, at: usize, out: &mut Vec<u8>) -> io::Result<()> {
        let Cell { ref symbol, style } = canvas.cells()[at];
        let padding = || {
            canvas.cells()[at - 1].symbol.as_deref().is_some_and(has_doubtful_width).then_some(" ")
        };
        let Some(symbol) = symbol.as_deref().or_else(padding) else { return Ok(()) };
        let (column, row) = (at % canvas.width as usize, at / canvas.width as usize);
        if self.row.replace(row) != Some(row) {
            queue!(out, MoveTo(column as u16, row as u16))?;
        } else if self.column != Some(column) {
            queue!(out, MoveToColumn(column as u16))?;
        }
        let shows_no_ink = symbol == " " && !style.inverse;
        let style = if shows_no_ink {
            Style { ink: self.pen.ink, bold: self.pen.bold, ..style }
        } else {
            style
        };
        self.change_pen(style, canvas.traits.colors, out)?;
        self.column = (!has_doubtful_width(symbol)).then(|| column + symbol.width());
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

/// Terminals disagree about `█` and its like, and about characters that are joined.
fn has_doubtful_width(symbol: &str) -> bool {
    symbol.width() != symbol.width_cjk() || symbol.chars().nth(1).is_some()
}

/// What follows the 3 of a foreground or the 4 of a background.
fn color_code(color: Option<Rgb>, colors: Colors) -> String {
    let Some(Rgb(red, green, blue)) = color else { return "9".into() };
    if colors == Colors::Basic {
        return (red / 255 + green / 255 * 2 + blue / 255 * 4).to_string();
    }
    let nearest = anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue));
    let is_exact =
        anstyle_lossy::xterm_to_rgb(nearest, Default::default()) == RgbColor(red, green, blue);
    if is_exact || colors != Colors::True {
        format!("8;5;{}", nearest.0)
    } else {
        format!("8;2;{red};{green};{blue}")
    }
}

#[cfg(test)]
mod tests {
    use snake_core::app::{App, Content, Key, Language, Profile, Recipe};
    use snake_core::bot::BotKind;
    use snake_core::{Preset, SnakeId};

    use super::*;
    use crate::canvas::Traits;
    use crate::draw::{self, Memory};

    /// The bytes that bring the screen up to date.
    fn paint(painter: &mut Painter, app: &App, traits: Traits) -> Vec<u8> {
        let (mut canvas, mut bytes) = (Canvas::new((80, 24), traits), Vec::new());
        draw::view(&mut canvas, &app.view(), Language::English, &mut Memory::default());
        painter.paint(&canvas, &mut bytes).unwrap();
        bytes
    }

    fn on_autopilot(preset: Preset, language: Language) -> App {
        let (mut options, mut recipe) = (crate::test_options(), Recipe::from(preset));
        (options.locale, recipe.autopilot) = (language, Some(BotKind::Solver.into()));
        let mut app = App::new(options, Profile::default());
        app.play(&recipe).unwrap();
        while app.next_wake().is_none() {
            app.press(Key::Enter);
        }
        app
    }

    #[test]
    fn a_tick_of_classic_takes_at_most_200_bytes() {
        let traits = Traits { ascii: false, colors: Colors::True, wide: false };
        let (mut painter, mut app) =
            (Painter::default(), on_autopilot(Preset::Classic, Language::English));
        paint(&mut painter, &app, traits);
        let ticks = (0..2000).map(|_| {
            app.advance(app.next_wake().unwrap());
            paint(&mut painter, &app, traits).len()
        });
        let most = ticks.max().unwrap();
        assert!(most <= 200, "{most} bytes");
        let Content::Scene(scene) = app.view().content else { panic!() };
        assert!(
            scene.board.world().snake(SnakeId::FIRST).score() > 100,
            "the score has grown a digit"
        );
    }

    #[test]
    #[cfg(unix)]
    fn the_changes_add_up_to_the_whole_picture() {
        let traits = Traits { ascii: false, colors: Colors::Indexed, wide: false };
        let look = |cell: &vt100::Cell| {
            (cell.contents().trim().to_owned(), cell.bgcolor(), cell.inverse())
        };
        for &preset in Preset::all() {
            let (mut painter, mut app) =
                (Painter::default(), on_autopilot(preset, Language::Chinese));
            let [mut stepwise, mut at_once] = [(); 2].map(|()| vt100::Parser::new(24, 80, 0));
            for tick in 0..60 {
                app.advance(app.next_wake().unwrap_or_default());
                if tick % 20 == 19 {
                    app.press(Key::SPACE);
                }
                stepwise.process(&paint(&mut painter, &app, traits));
            }
            at_once.process(&paint(&mut Painter::default(), &app, traits));
            for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
                let [left, right] =
                    [&stepwise, &at_once].map(|parser| parser.screen().cell(row, column).map(look));
                assert_eq!(left, right, "{preset}, row {row}, column {column}");
            }
        }
    }
}
