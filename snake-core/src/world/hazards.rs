//! Cells that drain health: fixed layers, and everything outside a safe area.

use alloc::{sync::Arc, vec, vec::Vec};

use super::World;
use crate::digest::Digest;
use crate::geometry::{Area, Direction, Position};
use crate::grid::{Code, Grid, Spot};
use crate::setup::SetupFault;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Hazards {
    /// Never changes, so copies of a world share it.
    fixed: Option<Arc<FixedHazards>>,
    /// `None` until the area is smaller than the field.
    safe_area: Option<Area>,
}

#[derive(Debug, PartialEq, Eq)]
struct FixedHazards {
    digest: u64,
    layers: Vec<u8>,
}

impl Hazards {
    pub(super) fn none() -> Self {
        Self { fixed: None, safe_area: None }
    }

    pub(super) fn new(
        grid: &Grid,
        cells: &[Position],
        safe_area: Option<Area>,
    ) -> Result<Self, SetupFault> {
        let size = grid.size();
        if safe_area.is_some_and(|area| !area.fits(size)) {
            return Err(SetupFault::SafeArea(size));
        }
        let fixed =
            if cells.is_empty() { None } else { Some(Arc::new(FixedHazards::new(grid, cells)?)) };
        Ok(Self { fixed, safe_area: safe_area.filter(|&area| area != Area::whole(size)) })
    }

    #[inline]
    pub(super) fn clone_from(&mut self, source: &Self) {
        if self.fixed.as_ref().map(Arc::as_ptr) != source.fixed.as_ref().map(Arc::as_ptr) {
            self.fixed.clone_from(&source.fixed);
        }
        self.safe_area = source.safe_area;
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.fixed.is_none() && self.safe_area.is_none()
    }

    /// The layers on a spot. Walls and portals have none.
    #[inline]
    pub(super) fn layers(&self, grid: &Grid, spot: Spot) -> u16 {
        if self.is_empty() || grid[spot] == Code::WALL || grid[spot].is_warp() {
            return 0;
        }
        let outside = self.safe_area.is_some_and(|area| !area.contains(grid.position(spot)));
        u16::from(self.fixed_layers(spot)) + u16::from(outside)
    }

    #[inline]
    fn fixed_layers(&self, spot: Spot) -> u8 {
        self.fixed.as_ref().map_or(0, |fixed| fixed.layers[spot.index()])
    }

    /// Each fixed hazard once for each of its layers, in reading order.
    pub(super) fn fixed_cells(&self, grid: &Grid) -> Vec<Position> {
        let cells = self.fixed.iter().flat_map(|_| grid.size().positions());
        cells
            .flat_map(|at| core::iter::repeat_n(at, self.fixed_layers(grid.spot(at)).into()))
            .collect()
    }

    pub(super) fn shrunken_area(&self) -> Option<Area> {
        self.safe_area
    }

    pub(super) fn add_to(&self, digest: &mut Digest) {
        digest.add(self.fixed.as_ref().map_or(0, |fixed| fixed.digest));
        digest.add(self.safe_area.is_some());
        if let Some(area) = self.safe_area {
            digest.add_position(area.top_left());
            digest.add(area.size().width());
            digest.add(area.size().height());
        }
    }
}

impl FixedHazards {
    fn new(grid: &Grid, cells: &[Position]) -> Result<Self, SetupFault> {
        let mut layers = vec![0_u8; grid.codes().len()];
        for &at in cells {
            let spot = grid.find(at).ok_or(SetupFault::HazardOffField(at, grid.size()))?;
            let depth = &mut layers[spot.index()];
            *depth = depth.checked_add(1).ok_or(SetupFault::HazardTooDeep(at))?;
        }
        let mut digest = Digest::new();
        grid.size().positions().for_each(|at| digest.add(layers[grid.spot(at).index()]));
        Ok(Self { digest: digest.finish(), layers })
    }
}

impl World {
    /// How many hazard layers lie on a cell. Each costs the rules' hazard damage, unless the
    /// cell holds food.
    #[inline]
    pub fn hazard_layers(&self, at: Position) -> u16 {
        self.grid.find(at).map_or(0, |spot| self.hazards.layers(&self.grid, spot))
    }

    #[inline]
    pub(crate) fn has_hazard(&self, spot: Spot) -> bool {
        self.hazards.layers(&self.grid, spot) > 0
    }

    /// The part of the field that shrinking has spared.
    pub fn safe_area(&self) -> Area {
        self.hazards.safe_area.unwrap_or(Area::whole(self.grid.size()))
    }

    pub(super) fn shrink(&mut self) {
        let area = self.safe_area();
        if area.size().cell_count() > 0 {
            let side = Direction::from_bits(self.random.below(4) as u8);
            self.hazards.safe_area = Some(area.shrunk(side));
            self.state.report.shrank = Some(side);
        }
    }
}
