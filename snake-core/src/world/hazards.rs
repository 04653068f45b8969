//! Cells that drain health: fixed layers, and everything outside the safe area.

use alloc::{sync::Arc, vec, vec::Vec};

use super::World;
use crate::digest::Digest;
use crate::geometry::{Area, Position};
use crate::grid::{Grid, Spot};
use crate::setup::SetupFault;

/// The layers that a setup or an edit has put on cells.
#[derive(Debug, Default)]
pub(super) struct Hazards(Option<Arc<Layers>>);

#[derive(Clone, Debug)]
struct Layers {
    by_spot: Vec<u8>,
    /// The cells that have any.
    covered: u32,
    /// Known until the first edit, and until then copies of a world share these layers. Edited
    /// ones are never shared, so that the next edit has nothing to copy.
    digest: Option<u64>,
}

impl Hazards {
    pub(super) fn new(grid: &Grid, cells: &[Position]) -> Result<Self, SetupFault> {
        let mut hazards = Self::default();
        for &at in cells {
            let spot = grid.find(at).ok_or(SetupFault::HazardOffField(at, grid.size()))?;
            let layers = hazards.at(spot).checked_add(1).ok_or(SetupFault::HazardTooDeep(at))?;
            hazards.set(grid, spot, layers);
        }
        let digest = hazards.digest(grid);
        if let Some(layers) = &mut hazards.0 {
            Arc::make_mut(layers).digest = Some(digest);
        }
        Ok(hazards)
    }

    pub(super) fn set(&mut self, grid: &Grid, spot: Spot, depth: u8) {
        let empty = || Layers { by_spot: vec![0; grid.codes().len()], covered: 0, digest: None };
        let layers = Arc::make_mut(self.0.get_or_insert_with(|| Arc::new(empty())));
        let old = core::mem::replace(&mut layers.by_spot[spot.index()], depth);
        layers.covered = layers.covered + u32::from(depth > 0) - u32::from(old > 0);
        layers.digest = None;
    }

    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self, grid: &Grid) {
        if self.0.as_ref().map(Arc::as_ptr) != source.0.as_ref().map(Arc::as_ptr) {
            self.copy_other_layers(source, grid);
        }
    }

    #[cold]
    fn copy_other_layers(&mut self, source: &Self, grid: &Grid) {
        let own = self.0.as_mut().and_then(Arc::get_mut).filter(|own| own.digest.is_none());
        match (own, &source.0) {
            (Some(own), None) => {
                own.by_spot.clear();
                own.by_spot.resize(grid.codes().len(), 0);
                own.covered = 0;
            }
            (Some(own), Some(theirs)) => {
                own.by_spot.clone_from(&theirs.by_spot);
                own.covered = theirs.covered;
            }
            (None, Some(edited)) if edited.digest.is_none() => {
                self.0 = Some(Arc::new(Layers::clone(edited)));
            }
            (None, shared) => self.0.clone_from(shared),
        }
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.0.as_ref().is_none_or(|layers| layers.covered == 0)
    }

    #[inline]
    fn at(&self, spot: Spot) -> u8 {
        self.0.as_ref().map_or(0, |layers| layers.by_spot[spot.index()])
    }

    /// Each cell once for each of its layers, in reading order.
    pub(super) fn cells(&self, grid: &Grid) -> Vec<Position> {
        let cells = self.0.iter().flat_map(|_| grid.size().positions());
        cells.flat_map(|at| core::iter::repeat_n(at, self.at(grid.spot(at)).into())).collect()
    }

    pub(super) fn digest(&self, grid: &Grid) -> u64 {
        let Some(layers) = self.0.as_ref().filter(|layers| layers.covered > 0) else { return 0 };
        layers.digest.unwrap_or_else(|| {
            let mut digest = Digest::new();
            grid.size().positions().for_each(|at| digest.add(self.at(grid.spot(at))));
            digest.finish()
        })
    }
}

impl PartialEq for Hazards {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Some(ours), Some(theirs)) => {
                Arc::ptr_eq(ours, theirs) || ours.by_spot == theirs.by_spot
            }
            _ => self.is_empty() && other.is_empty(),
        }
    }
}

impl World {
    /// How many hazard layers lie on a cell. Each costs the rules' hazard damage, unless the
    /// cell holds food.
    #[inline]
    pub fn hazard_layers(&self, at: Position) -> u16 {
        self.grid.find(at).map_or(0, |spot| self.layers_on(spot))
    }

    /// The part of the field that shrinking has spared.
    pub fn safe_area(&self) -> Area {
        self.rule_states.safe_area.within(self.grid.size())
    }

    #[inline]
    pub(super) fn has_hazards(&self) -> bool {
        !self.hazards.is_empty() || self.rule_states.safe_area.0.is_some()
    }

    /// Walls and portals have none.
    #[inline]
    pub(crate) fn layers_on(&self, spot: Spot) -> u16 {
        if !self.has_hazards() || !self.grid[spot].is_floor() {
            return 0;
        }
        u16::from(self.hazards.at(spot))
            + self.rule_states.safe_area.layers(|| self.grid.position(spot))
    }
}
