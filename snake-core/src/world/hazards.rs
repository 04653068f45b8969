//! Cells that drain health: layers on single cells, and everything outside the safe area.

use super::parts::layers::LayerSpans;
use super::state::World;
use crate::geometry::{Area, Position};
use crate::grid::{Spans, Spot};
use crate::rules::{SafeArea, SnailTrails};
use crate::snake_id::{MAX_SNAKES, SnakeSet};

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
    pub(crate) fn has_hazards(&self) -> bool {
        self.hazards.may_have_any() || self.rule_states.safe_area.shrunk().is_some()
    }

    /// Whether any cell lies outside the safe area.
    #[inline]
    pub(crate) fn has_shrunk(&self) -> bool {
        self.rule_states.safe_area != SafeArea::default()
    }

    /// `None` if no single cell has ever had a layer.
    #[inline]
    pub(crate) fn layer_spans(&self) -> Option<LayerSpans<'_>> {
        self.hazards
            .tops_and_floor()
            .map(|(tops, floor)| LayerSpans { tops: Spans::new(tops), floor })
    }

    /// Walls and portals have none.
    #[inline]
    pub(crate) fn layers_on(&self, spot: Spot) -> u16 {
        if !self.has_hazards() || !self.grid[spot].is_floor() {
            return 0;
        }
        let outside = || self.rule_states.safe_area.layers(self.grid.position(spot));
        u16::from(self.hazards.at(spot)) + if self.has_shrunk() { outside() } else { 0 }
    }

    /// No cell has more layers than this.
    #[inline]
    pub(crate) fn most_layers(&self) -> u32 {
        let own =
            self.hazards.layers().map_or(0, |layers| layers.highest.saturating_sub(layers.floor));
        u32::from(own) + u32::from(self.rule_states.safe_area.shrunk().is_some())
    }

    /// The spots that have more than `least` layers of their own, apart from the safe area. Walls
    /// may be among them.
    #[inline]
    pub(crate) fn layered_spots(&self, least: u32) -> impl Iterator<Item = Spot> {
        let depths = self.hazards.layers().into_iter().flat_map(|it| it.depths().enumerate());
        depths.filter(move |&(_, depth)| u32::from(depth) > least).map(|(at, _)| Spot::nth(at))
    }

    /// Call it once the deaths are known, and before anything moves. The dying leave a trail too.
    pub(super) fn leave_trails(
        &mut self,
        trails: SnailTrails,
        movers: SnakeSet,
        targets: &[Spot; MAX_SNAKES],
    ) {
        let survivors = movers.without(self.state.report.died);
        let layers = self.hazards.make_own(&self.grid);
        layers.fade();
        for body in movers.map(|id| &self.bodies[id.index()]) {
            if survivors.into_iter().all(|id| targets[id.index()] != body.tail) {
                let added = trails.layers(body.length, body.stacked);
                layers.set(body.tail, layers.at(body.tail).saturating_add(added));
            }
        }
    }
}
