//! How a field is made to fit the terminal.

use std::ops::RangeInclusive;

use snake_core::app::{Board, Border, Glyphs, StatusPlace};
use snake_core::{Position, Size};

use super::parts::Kit;
use crate::canvas::Canvas;

const PANEL_COLUMNS: RangeInclusive<i32> = 20..=30;
const LEAST_PANEL_ROWS: i32 = 16;
const LARGEST_SCALE: i32 = 4;
/// The rows that a field without a panel leaves for text, before its cells grow.
const BAR_ROWS: i32 = 4;

#[derive(Clone, Copy)]
pub(super) enum Cells {
    Glyphs(&'static Glyphs),
    /// Two cells to a character, one above the other.
    HalfBlocks,
}

/// The part of a field that is shown, and how.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) cells: Cells,
    pub(super) border: Border,
    /// The cells in sight, across and down.
    pub(super) sight: (i32, i32),
    /// The rows of a cell. Its columns grow with them.
    pub(super) scale: i32,
}

impl Fit {
    /// The first that fits: the skin's own cells, as large as leaves room for the text, one column a cell, half-blocks, or scrolling.
    pub(super) fn choose(canvas: &Canvas, kit: &Kit, size: Size, wraps: bool) -> Self {
        let sight = (size.width().into(), size.height().into());
        let [own, narrow] = [kit.glyphs, Glyphs::one_column()].map(|glyphs| Self {
            cells: Cells::Glyphs(glyphs),
            border: kit.border(glyphs, wraps),
            sight,
            scale: 1,
        });
        let halves = (kit.has_blocks && canvas.traits.colors.has_shades())
            .then_some(Self { cells: Cells::HalfBlocks, ..narrow });
        let fits = |fit: &Self| fit.columns() <= canvas.width && fit.rows() <= canvas.height;
        let has_room = |fit: &Self| match kit.skin.status_place() {
            StatusPlace::Panel => {
                fit.columns() + PANEL_COLUMNS.end() <= canvas.width && fit.rows() < canvas.height
            }
            _ => fit.rows() + BAR_ROWS <= canvas.height,
        };
        let grown = (2..=LARGEST_SCALE).rev().map(|scale| Self { scale, ..own }).filter(has_room);
        grown.chain([own, narrow]).chain(halves).find(fits).unwrap_or_else(|| {
            let across = (canvas.width - 2 * own.side()) / own.cell_columns();
            // Unless a panel takes the text, it gets rows of its own, to leave the border to the marker.
            let has_panel = own.panel_columns(canvas, kit).is_some();
            let down = canvas.height - if has_panel { 2 } else { 4 };
            Self { sight: (sight.0.min(across), sight.1.min(down)), ..own }
        })
    }

    /// If the field is drawn without the skin's own characters, the least terminal that shows them.
    pub(super) fn size_for_own_cells(&self, kit: &Kit, wraps: bool) -> Option<Size> {
        let own = Self {
            cells: Cells::Glyphs(kit.glyphs),
            border: kit.border(kit.glyphs, wraps),
            ..*self
        };
        let size = Size::new((own.columns() + PANEL_COLUMNS.start()) as u16, own.rows() as u16);
        (self.cell_columns() < own.cell_columns()).then_some(size)
    }

    /// The width of a panel beside the field, with its margins, if the skin wants one and it fits.
    pub(super) fn panel_columns(&self, canvas: &Canvas, kit: &Kit) -> Option<i32> {
        let spare = canvas.width - self.columns();
        let fits = spare >= *PANEL_COLUMNS.start() && canvas.height >= LEAST_PANEL_ROWS;
        (fits && kit.skin.status_place() == StatusPlace::Panel)
            .then_some(spare.min(*PANEL_COLUMNS.end()))
    }

    /// The columns of the left border, and of the right one.
    pub(super) fn side(&self) -> i32 {
        self.border.vertical[0].chars().count() as i32
    }

    pub(super) fn cell_columns(&self) -> i32 {
        match self.cells {
            Cells::Glyphs(glyphs) => i32::from(glyphs.columns()) * self.scale,
            Cells::HalfBlocks => 1,
        }
    }

    /// The width with the border.
    pub(super) fn columns(&self) -> i32 {
        self.sight.0 * self.cell_columns() + 2 * self.side()
    }

    /// The height with the border.
    pub(super) fn rows(&self) -> i32 {
        match self.cells {
            Cells::Glyphs(_) => self.sight.1 * self.scale + 2,
            // The top and bottom rows hold no cell, since text may stand on them.
            Cells::HalfBlocks => (self.sight.1 + 1) / 2 + 2,
        }
    }
}

/// The top left cell in sight. It stays put until the head nears the edge of the view.
#[derive(Default)]
pub(super) struct Camera(Position);

impl Camera {
    pub(super) fn follow(&mut self, board: &Board, fit: &Fit) -> Position {
        let (size, head) = (board.world().rules().size(), board.focus());
        let follow = |start: i32, head: i32, sight: i32, whole: u16| {
            let margin = (sight - 1) * 2 / 5;
            start.clamp(head + margin + 1 - sight, head - margin).clamp(0, i32::from(whole) - sight)
        };
        self.0.x = follow(self.0.x, head.x, fit.sight.0, size.width());
        self.0.y = follow(self.0.y, head.y, fit.sight.1, size.height());
        self.0
    }
}
