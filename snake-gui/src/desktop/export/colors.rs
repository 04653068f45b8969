//! The one table of colours that all frames of a GIF share.
//!
//! A quantiser made for photographs shifts flat colours. Here those are nearly all of a picture,
//! so the commonest colours go in exactly, and the blends along edges take the nearest.

use std::cmp::Reverse;
use std::collections::HashMap;

use snake_core::app::{Palette, Tile};
use snake_core::{Direction, FoodId, Rgb, SnakeId};
use tiny_skia::Pixmap;

/// The index for a pixel that stays as the frame before had it.
pub(super) const UNCHANGED: u8 = 255;
/// A colour on fewer pixels of a frame than this is a blend.
const FLAT: u32 = 100;
/// A blend has to be this far from all other entries, squared. Few colours compress well.
const LEAST_DISTANCE: u32 = 500;

/// How often each colour occurs in the frame that has most of it.
#[derive(Default)]
pub(super) struct Census(HashMap<Rgb, u32>);

impl Census {
    pub(super) fn count(&mut self, frame: &Pixmap) {
        let mut counts = HashMap::new();
        for run in frame.pixels().chunk_by(PartialEq::eq) {
            let color = Rgb(run[0].red(), run[0].green(), run[0].blue());
            *counts.entry(color).or_insert(0) += run.len() as u32;
        }
        for (color, count) in counts {
            self.0.entry(color).and_modify(|most| *most = count.max(*most)).or_insert(count);
        }
    }
}

pub(super) struct Colors {
    table: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Colors {
    /// The skin's own colours are there even if no counted frame showed them.
    pub(super) fn choose(census: Census, palette: &Palette) -> Self {
        let snakes = (0..).map_while(SnakeId::new);
        let snakes = snakes.flat_map(|id| [Tile::Head(id, Direction::Up), Tile::Body(id)]);
        let tiles = (0..2).filter_map(FoodId::new).map(Tile::Food).chain(snakes);
        let own = tiles.chain([Tile::Crash, Tile::Hazard(1)]).map(|tile| (palette.of(tile), FLAT));
        let mut counted: Vec<_> = census.0.into_iter().chain(own).collect();
        counted.sort_by_key(|&(Rgb(red, green, blue), count)| (Reverse(count), red, green, blue));

        let mut table = Vec::new();
        for (color, count) in counted {
            let least = if count >= FLAT { 1 } else { LEAST_DISTANCE };
            let is_new = table.iter().all(|&entry| distance(entry, color) >= least);
            if is_new && table.len() < UNCHANGED.into() {
                table.push(color);
            }
        }
        Self { table, nearest: HashMap::new() }
    }

    /// All 256 entries, as a GIF stores them.
    pub(super) fn bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<_> =
            self.table.iter().flat_map(|color| [color.0, color.1, color.2]).collect();
        bytes.resize(3 * 256, 0);
        bytes
    }

    pub(super) fn indices(&mut self, frame: &Pixmap) -> Vec<u8> {
        let mut indices = Vec::with_capacity(frame.pixels().len());
        for run in frame.pixels().chunk_by(PartialEq::eq) {
            let color = Rgb(run[0].red(), run[0].green(), run[0].blue());
            let index = *self.nearest.entry(color).or_insert_with(|| {
                let entries = self.table.iter().zip(0..UNCHANGED);
                entries
                    .min_by_key(|&(&entry, _)| distance(entry, color))
                    .map_or(0, |(_, index)| index)
            });
            indices.resize(indices.len() + run.len(), index);
        }
        indices
    }
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    [(a.0, b.0), (a.1, b.1), (a.2, b.2)].map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).iter().sum()
}
