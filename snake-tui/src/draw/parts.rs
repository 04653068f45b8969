//! The small pieces that every layout is made of.

use snake_core::app::{
    Banner, Board, Border, Button, Glyphs, Palette, SeekBar, Shapes, Skin, Stat, Tile,
};
use snake_core::{Look, Position, Rgb, SnakeId};

use super::color::{brightness, ink_for};
use super::line::{Line, fitted};
use crate::canvas::{Canvas, Hit, Style, Traits};

const HEALTH_COLUMNS: i32 = 5;
/// An item blinks for this many ticks before it vanishes.
const BLINK_TICKS: u32 = 12;

/// A skin, as far as this terminal can show it.
pub(super) struct Kit {
    pub(super) skin: Skin,
    pub(super) palette: &'static Palette,
    pub(super) glyphs: &'static Glyphs,
    pub(super) text: Style,
    pub(super) muted: Style,
    pub(super) accent: Style,
    /// Whether lines and blocks of one column can be drawn.
    pub(super) has_blocks: bool,
}

impl Kit {
    pub(super) fn new(skin: Skin, traits: Traits) -> Self {
        let palette = skin.palette();
        let needs_ascii = traits.ascii || traits.wide && skin.glyphs().columns() == 1;
        Self {
            skin,
            palette,
            glyphs: if needs_ascii { skin.ascii_glyphs() } else { skin.glyphs() },
            text: Style::ink(palette.text),
            muted: Style::ink(palette.muted),
            accent: Style::ink(palette.accent).bold(),
            has_blocks: !traits.ascii && !traits.wide,
        }
    }

    pub(super) fn border(&self, glyphs: &Glyphs, wraps: bool) -> Border {
        let own = glyphs.border(wraps);
        let too_thin =
            !self.has_blocks && own.vertical[0].chars().count() == 1 && !own.vertical[0].is_ascii();
        if too_thin { self.skin.ascii_glyphs().border(wraps) } else { own }
    }

    /// One cell of a board, or a sample of one.
    pub(super) fn tile(&self, canvas: &Canvas, glyphs: &Glyphs, tile: Tile) -> (String, Style) {
        // Without shades of colour, a pair of eyes is too little to find the head by.
        let needs_arrow = !canvas.traits.colors.has_shades()
            && matches!(tile, Tile::Head(..) | Tile::PausedHead(..))
            && glyphs.columns() == 2
            && self.skin.shapes() != Shapes::Characters;
        let glyph = if needs_arrow { self.skin.ascii_glyphs() } else { glyphs }.of(tile);
        // The ground of a deep hazard is near the hazard's own colour.
        let color =
            if let Tile::Hazard(2..) = tile { self.palette.text } else { self.palette.of(tile) };
        let contrast = |other: &Rgb| brightness(color).abs_diff(brightness(*other));
        let cut_out = std::cmp::max_by_key(self.palette.background, self.palette.text, contrast);
        let style =
            if glyph.inverse { Style::ink(color).on(cut_out).inverse() } else { Style::ink(color) };
        (fitted(canvas, glyph.text, glyphs.columns().into()), style)
    }

    /// The cell of the item at `at`, if it has a look. Its symbol is cut out of its colour, which
    /// reads on any field, and sets it apart where there is no colour.
    pub(super) fn item(
        &self,
        canvas: &Canvas,
        glyphs: &Glyphs,
        board: &Board,
        at: Position,
    ) -> Option<(String, Style)> {
        let item = board.world().item_at(at)?;
        let look = item.look()?;
        let blinks = item.ticks_left().is_some_and(|left| left <= BLINK_TICKS && left % 4 >= 2);
        let style =
            Style { inverse: !blinks, ..Style::ink(look.color()).on(ink_for(look.color())) };
        Some((fitted(canvas, &look.symbol().to_string(), glyphs.columns().into()), style))
    }

    /// An item as the field shows it, and a space. Without a `look` it is nothing.
    pub(super) fn picture(&self, canvas: &Canvas, look: Option<Look>) -> Line {
        look.map_or_else(Line::default, |look| {
            let style = Style::ink(look.color()).on(ink_for(look.color())).inverse();
            Line::new(fitted(canvas, &look.symbol().to_string(), 2), style).space(1)
        })
    }

    /// The heading of `banner`, with the stars of a stage, or else with marks if it celebrates.
    pub(super) fn heading(&self, banner: &Banner) -> String {
        match banner {
            Banner { heading, stars: Some(stars), .. } => format!("{heading} {stars}"),
            Banner { heading, celebrates: true, .. } => format!("* {heading} *"),
            Banner { heading, .. } => heading.clone(),
        }
    }

    /// A festive row, in the colours of the snakes.
    pub(super) fn confetti(&self, columns: i32) -> Line {
        let marks = ["*", " ", ".", " ", "+", " ", "'", " "].into_iter().cycle();
        let snakes = (0..7).filter_map(SnakeId::new).cycle();
        marks.zip(snakes).take(columns.max(0) as usize).fold(Line::default(), |line, (mark, id)| {
            line.then(mark, Style::ink(self.palette.of(Tile::Body(id))).bold())
        })
    }

    /// A button's key and its label. Without a key it can only be clicked.
    pub(super) fn button(&self, canvas: &Canvas, button: &Button, key_columns: i32) -> Line {
        let key = button.key.as_deref().unwrap_or_default();
        let gap = (key_columns - canvas.columns(key)).max(0) + 1;
        Line::new(key, if button.is_enabled { self.text.bold() } else { self.muted })
            .space(gap)
            .then(&button.label, self.muted)
            .targeting(Some(button.target))
    }

    /// The buttons that have keys, for a row where there is no room for more.
    pub(super) fn keyed_buttons(&self, canvas: &Canvas, buttons: &[Button]) -> Vec<Line> {
        buttons
            .iter()
            .filter(|button| button.key.is_some())
            .map(|button| self.button(canvas, button, 0))
            .collect()
    }

    /// A figure. Given `room`, its value stands at the far end, and only its label may be cut.
    pub(super) fn stat(
        &self,
        canvas: &Canvas,
        before: Line,
        stat: &Stat,
        room: Option<i32>,
    ) -> Line {
        let health = stat.health.map_or_else(Line::default, |health| self.health(health).space(1));
        let padding = if room.is_some() && stat.health.is_some() { 3 } else { 0 };
        let after = health.then(format!("{:>padding$}", stat.value), self.text.bold());
        let label = match room {
            Some(room) => fitted(
                canvas,
                &stat.label,
                room - before.columns(canvas) - after.columns(canvas) - 1,
            ),
            // Side by side, "Player 1" and its score would read as one number.
            None if stat.snake.is_some() && !stat.value.is_empty() => format!("{}:", stat.label),
            None => stat.label.clone(),
        };
        before.then(label, self.muted).space(1).join(after)
    }

    pub(super) fn seek_bar(&self, bar: SeekBar, columns: i32) -> Line {
        let last = (columns - 1).max(1) as u64;
        let knob = bar.tick * last / bar.ticks.max(1);
        let [played, here, rest] =
            if self.has_blocks { ["━", "◆", "─"] } else { ["=", "O", "-"] };
        (0..=last).fold(Line::default(), |line, column| {
            let piece = match column.cmp(&knob) {
                std::cmp::Ordering::Less => Line::new(played, self.accent),
                std::cmp::Ordering::Equal => Line::new(here, self.accent),
                std::cmp::Ordering::Greater => Line::new(rest, self.muted),
            };
            line.join(piece.hitting(Hit::Tick((column * bar.ticks).div_ceil(last))))
        })
    }

    fn health(&self, share: f32) -> Line {
        let full = (share * HEALTH_COLUMNS as f32).ceil() as usize;
        let [some, none] = if self.has_blocks { ["■", "·"] } else { ["#", "."] };
        Line::new(some.repeat(full), self.accent)
            .then(none.repeat(HEALTH_COLUMNS as usize - full), self.muted)
    }
}
