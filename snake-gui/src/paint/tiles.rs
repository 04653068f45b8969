//! Which parts of a picture differ from the last one's, judged before any pixel is painted.

use super::fingerprint::Fingerprint;
use super::mark::{Bounds, Mark};

/// The side of a tile, in pixels.
pub(super) const TILE: i32 = 64;

/// For each tile, row by row, the fingerprint of the marks on it.
#[derive(Default)]
pub(super) struct Tiles(Vec<Fingerprint>);

impl Tiles {
    /// Takes on these marks, and returns the parts of `whole` that they change, which do not overlap.
    pub(super) fn replace(&mut self, marks: &[Mark], whole: Bounds) -> Vec<Bounds> {
        let tiles = |from: i32, to: i32| (from / TILE) as usize..((to + TILE - 1) / TILE) as usize;
        let (columns, rows) = (tiles(0, whole.right).end, tiles(0, whole.bottom).end);
        let before = std::mem::replace(&mut self.0, vec![Fingerprint::default(); columns * rows]);
        for mark @ Mark { shown, .. } in marks {
            let print = mark.fingerprint();
            for row in tiles(shown.top, shown.bottom) {
                let row = &mut self.0[row * columns..][tiles(shown.left, shown.right)];
                row.iter_mut().for_each(|tile| *tile = tile.and(print));
            }
        }
        let differs = |index: usize| before.get(index) != Some(&self.0[index]);
        let mut parts: Vec<Bounds> = Vec::new();
        for (row, top) in (0..rows).zip((0..).step_by(TILE as usize)) {
            let (flags, mut left) =
                (Vec::from_iter((row * columns..).take(columns).map(differs)), 0);
            for run in flags.chunk_by(PartialEq::eq) {
                let (right, bottom) = (left + run.len() as i32 * TILE, top + TILE);
                let above = parts
                    .iter_mut()
                    .find(|it| (it.left, it.right, it.bottom) == (left, right, top));
                match above {
                    _ if !run[0] => {}
                    Some(above) => above.bottom = bottom,
                    None => parts.push(Bounds { left, top, right, bottom }),
                }
                left = right;
            }
        }
        parts.into_iter().filter_map(|part| part.within(whole)).collect()
    }

    pub(super) fn is_known(&self) -> bool {
        !self.0.is_empty()
    }

    pub(super) fn forget(&mut self) {
        self.0.clear();
    }
}
