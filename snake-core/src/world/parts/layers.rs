//! The hazard layers on single cells.

use alloc::{boxed::Box, vec, vec::Vec};

use crate::arc::Arc;
use crate::digest::{Digest, mix};
use crate::geometry::Position;
use crate::grid::{Grid, ROW_SPAN, Spans, Spot};
use crate::setup::SetupFault;

/// The layers that a setup, an edit or a tail has put on cells.
#[derive(Debug, Default)]
pub(crate) enum Hazards {
    #[default]
    None,
    /// As a setup left them, with their digest and their quick hash. Copies of a world share these.
    Shared(Arc<(Layers, u64, u64)>),
    /// Layers that change. Each world has its own, so that a change has nothing to copy.
    Own(Box<Layers>),
}

#[derive(Clone, Debug)]
pub(crate) struct Layers {
    /// A cell has as many layers as its top is above `floor`.
    tops: Vec<u16>,
    /// Raising it takes a layer off every cell at once.
    pub(crate) floor: u16,
    /// No top is higher.
    pub(crate) highest: u16,
    /// The cells whose top is above 0.
    covered: u32,
}

impl Layers {
    const HIGHEST_FLOOR: u16 = u16::MAX - u8::MAX as u16;

    pub(crate) fn new(grid: &Grid) -> Self {
        Self { tops: vec![0; grid.codes().len()], floor: 0, highest: 0, covered: 0 }
    }

    #[inline]
    pub(crate) fn at(&self, spot: Spot) -> u8 {
        self.tops[spot.index()].saturating_sub(self.floor) as u8
    }

    #[inline]
    pub(crate) fn set(&mut self, spot: Spot, depth: u8) {
        let top = self.floor + u16::from(depth);
        let old = core::mem::replace(&mut self.tops[spot.index()], top);
        self.highest = self.highest.max(top);
        self.covered = self.covered + u32::from(top > 0) - u32::from(old > 0);
    }

    #[inline]
    pub(crate) fn fade(&mut self) {
        self.floor += 1;
        if self.floor == Self::HIGHEST_FLOOR {
            self.tops.iter_mut().for_each(|top| *top = top.saturating_sub(self.floor));
            self.covered = self.tops.iter().filter(|&&top| top > 0).count() as u32;
            (self.floor, self.highest) = (0, self.highest.saturating_sub(self.floor));
        }
    }

    pub(crate) fn depths(&self) -> impl Iterator<Item = u16> {
        self.tops.iter().map(|top| top.saturating_sub(self.floor))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.covered == 0 || self.depths().all(|depth| depth == 0)
    }

    pub(crate) fn digest(&self, grid: &Grid) -> u64 {
        if self.is_empty() {
            return 0;
        }
        let mut digest = Digest::new();
        grid.size().positions().for_each(|at| digest.add(self.at(grid.spot(at))));
        digest.finish()
    }

    /// 0 if there are no layers. Unlike the digest, it may change between releases.
    pub(crate) fn quick_hash(&self) -> u64 {
        // What is left over is a part of the border.
        let (blocks, _) = self.tops.as_chunks::<8>();
        let depths = |tops: &[u16; 8]| tops.map(|top| top.saturating_sub(self.floor) as u8);
        blocks.iter().fold(0, |hash, tops| mix(hash ^ u64::from_le_bytes(depths(tops)), 0))
    }
}

impl Hazards {
    pub(crate) fn new(grid: &Grid, cells: &[Position]) -> Result<Self, SetupFault> {
        if cells.is_empty() {
            return Ok(Self::None);
        }
        let mut layers = Layers::new(grid);
        for &at in cells {
            let spot = grid.find(at).ok_or(SetupFault::HazardOffField(at, grid.size()))?;
            layers.set(spot, layers.at(spot).checked_add(1).ok_or(SetupFault::HazardTooDeep(at))?);
        }
        let (digest, quick_hash) = (layers.digest(grid), layers.quick_hash());
        Ok(Self::Shared(Arc::new((layers, digest, quick_hash))))
    }

    #[inline]
    pub(crate) fn layers(&self) -> Option<&Layers> {
        match self {
            Self::None => None,
            Self::Shared(shared) => Some(&shared.0),
            Self::Own(layers) => Some(layers),
        }
    }

    /// The top of each spot, and the floor. Its layers are the difference, if that is above 0.
    #[inline]
    pub(crate) fn tops_and_floor(&self) -> Option<(&[u16], u16)> {
        self.layers().map(|layers| (&layers.tops[..], layers.floor))
    }

    /// Only the first call allocates.
    pub(crate) fn make_own(&mut self, grid: &Grid) -> &mut Layers {
        if !matches!(self, Self::Own(_)) {
            let layers = self.layers().cloned().unwrap_or_else(|| Layers::new(grid));
            *self = Self::Own(Box::new(layers));
        }
        let Self::Own(layers) = self else { unreachable!("they were made its own above") };
        layers
    }

    pub(crate) fn set(&mut self, grid: &Grid, spot: Spot, depth: u8) {
        self.make_own(grid).set(spot, depth);
    }

    #[inline]
    pub(crate) fn is_none(&self) -> bool {
        matches!(self, Self::None)
    }

    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Self, grid: &Grid) {
        if !(self.is_none() && source.is_none()) {
            self.copy_layers(source, grid);
        }
    }

    pub(crate) fn copy_layers(&mut self, source: &Self, grid: &Grid) {
        match (self, source) {
            (Self::Own(own), _) => {
                let Layers { tops, floor, highest, covered } = &mut **own;
                if let Some(theirs) = source.layers() {
                    tops.clone_from(&theirs.tops);
                    (*floor, *highest, *covered) = (theirs.floor, theirs.highest, theirs.covered);
                } else {
                    tops.clear();
                    tops.resize(grid.codes().len(), 0);
                    (*floor, *highest, *covered) = (0, 0, 0);
                }
            }
            (Self::Shared(ours), Self::Shared(theirs)) if Arc::ptr_eq(ours, theirs) => {}
            (this, Self::Shared(theirs)) => *this = Self::Shared(theirs.clone()),
            (this, Self::Own(theirs)) => *this = Self::Own(theirs.clone()),
            (this, Self::None) => *this = Self::None,
        }
    }

    /// May be true when all layers have faded.
    #[inline]
    pub(crate) fn may_have_any(&self) -> bool {
        self.layers().is_some_and(|layers| layers.covered > 0)
    }

    #[inline]
    pub(crate) fn at(&self, spot: Spot) -> u8 {
        self.layers().map_or(0, |layers| layers.at(spot))
    }

    /// Each cell once for each of its layers, in reading order.
    pub(crate) fn cells(&self, grid: &Grid) -> Vec<Position> {
        let cells = self.layers().into_iter().flat_map(|_| grid.size().positions());
        cells.flat_map(|at| core::iter::repeat_n(at, self.at(grid.spot(at)).into())).collect()
    }

    #[inline]
    pub(crate) fn quick_hash(&self) -> u64 {
        match self {
            Self::None => 0,
            Self::Shared(shared) => shared.2,
            Self::Own(layers) => layers.quick_hash(),
        }
    }

    pub(crate) fn digest(&self, grid: &Grid) -> u64 {
        match self {
            Self::None => 0,
            Self::Shared(shared) => shared.1,
            Self::Own(layers) => layers.digest(grid),
        }
    }
}

impl PartialEq for Hazards {
    fn eq(&self, other: &Self) -> bool {
        match (self.layers(), other.layers()) {
            (Some(ours), Some(theirs)) => {
                core::ptr::eq(ours, theirs) || ours.depths().eq(theirs.depths())
            }
            (ours, theirs) => ours.or(theirs).is_none_or(Layers::is_empty),
        }
    }
}

/// The hazard layers on single cells, without the one outside the safe area.
#[derive(Clone, Copy)]
pub(crate) struct LayerSpans<'world> {
    pub(crate) tops: Spans<'world, u16>,
    pub(crate) floor: u16,
}

impl LayerSpans<'_> {
    /// See [`Spans::from`].
    #[inline]
    pub(crate) fn from(&self, start: isize) -> [u8; ROW_SPAN] {
        let mut layers = [0; ROW_SPAN];
        for (layers, top) in layers.iter_mut().zip(self.tops.from(start)) {
            // The clamp changes nothing, but makes the narrowing one instruction.
            *layers = top.saturating_sub(self.floor).cast_signed().clamp(0, 255) as u8;
        }
        layers
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{geometry::Size, grid::Code};

    #[test]
    fn layers_fade_evenly_for_longer_than_the_floor_can_rise() {
        let grid = Grid::new(Size::new(2, 2), Code::WALL);
        let (mut layers, spot) = (Layers::new(&grid), grid.spot(Position::new(1, 1)));
        for tick in 0..200_000_u32 {
            if tick % 300 == 0 {
                layers.set(spot, u8::MAX);
            }
            assert_eq!(u32::from(layers.at(spot)), 255_u32.saturating_sub(tick % 300));
            assert_eq!(layers.is_empty(), layers.at(spot) == 0);
            layers.fade();
        }
    }

    /// The count spares a world without layers all work on them.
    #[test]
    fn covered_cells_are_counted_and_faded_ones_dropped_as_the_floor_falls() {
        let grid = Grid::new(Size::new(2, 2), Code::WALL);
        let (mut hazards, [one, other]) =
            (Hazards::None, [0, 1].map(|x| grid.spot(Position::new(x, 0))));
        for (spot, depth, covered) in
            [(one, 0, 0), (one, 1, 1), (one, 2, 1), (other, 1, 2), (one, 0, 1)]
        {
            hazards.set(&grid, spot, depth);
            assert_eq!(
                (hazards.make_own(&grid).covered, hazards.may_have_any()),
                (covered, covered > 0)
            );
        }
        let layers = hazards.make_own(&grid);
        (1..Layers::HIGHEST_FLOOR).for_each(|_| layers.fade());
        layers.set(one, u8::MAX);
        assert_eq!((layers.covered, layers.highest), (2, u16::MAX - 1));
        layers.fade();
        assert_eq!((layers.covered, layers.floor, layers.at(one)), (1, 0, 254));
    }
}
