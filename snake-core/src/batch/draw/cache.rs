use alloc::boxed::Box;

use super::food_spots::FoodSpots;
use super::ink::PAIRS_IN_CLASS;
use super::segment_numbers::SegmentNumbers;
use crate::world::World;

/// What a painter keeps of one world from step to step.
///
/// The default one knows nothing, and serves any worlds of one size. It gives the same views, more
/// slowly.
#[derive(Clone, Debug, Default)]
pub(in crate::batch) struct DrawCache {
    /// Whether it has one snake, and the classes of its codes are their sights.
    pub(super) classes_are_sights: bool,
    /// These three spare a look at parts of the world that a step leaves out of the processor's cache.
    pub(super) lacks_hazards: bool,
    pub(super) lacks_items_and_marks: bool,
    pub(super) lacks_jumps: bool,
    pub(super) food: FoodSpots,
    pub(super) segments: Option<Box<SegmentNumbers>>,
}

impl DrawCache {
    /// It must be told of every start and edit.
    pub(in crate::batch) fn take_stock(&mut self, world: &World) {
        let rules = world.rules();
        let makes_hazards = rules.shrink_every().is_some() || rules.has_snail_trails();
        self.lacks_hazards = !makes_hazards && !world.has_hazards();
        self.classes_are_sights = self.lacks_hazards
            && world.snake_count() == 1
            && rules.portals().len() <= PAIRS_IN_CLASS;
        self.lacks_items_and_marks =
            world.items().next().is_none() && world.marks().next().is_none();
        self.lacks_jumps = world.open_jumps() == 0;
        self.segments.iter_mut().for_each(|segments| segments.forget());
    }

    #[inline(always)]
    pub(super) fn has_hazards(&self, world: &World) -> bool {
        !self.lacks_hazards && world.has_hazards()
    }
}
