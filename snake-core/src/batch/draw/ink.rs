//! From the codes of the grid to the bytes of a view, a span at a time and without a branch.

use super::frame::Frame;
use super::hazards::{AllHazards, Hazards};
use super::span::{Span, span_of};
use crate::batch::view::Sight;
use crate::geometry::Direction;
use crate::grid::{Code, ROW_SPAN, Spans};
use crate::rules::Rules;
use crate::snake_id::SnakeId;
use crate::world::World;

pub(super) trait Ink {
    /// What shows beyond a walled field.
    const OUTSIDE: u8 = Sight::Wall as u8;

    /// The span from column `x` on, in the row whose first cell has the index `row` in the grid.
    fn span(&self, row: isize, x: i32) -> Span;
}

const PORTAL: u8 = Sight::Portal as u8;
/// The class of any later pair of portals is no portal's sight, so those are marked afterwards.
pub(super) const PAIRS_IN_CLASS: usize = 8;
const FIRST_SNAKE: u8 = class_of(SnakeId::FIRST);

const _: () = {
    assert!(Code::FREE.class() == Sight::Empty as u8 && Code::food(0).class() == Sight::Food as u8);
    assert!(Code::WALL.class() == Sight::Wall as u8 && Code::SEALED.class() == Sight::Wall as u8);
    assert!(
        Code::portal(2 * PAIRS_IN_CLASS - 1).class() == PORTAL && FIRST_SNAKE == Sight::Body as u8
    );
};

const fn class_of(snake: SnakeId) -> u8 {
    Code::head(snake, Direction::Up).class()
}

/// Whether [`Classes`] is right for every world that these rules start.
pub(super) fn classes_are_sights(rules: &Rules) -> bool {
    let has_hazards = rules.shrink_every().is_some() || rules.has_snail_trails();
    rules.snake_count() == 1 && !has_hazards && rules.portals().len() <= PAIRS_IN_CLASS
}

/// The sights of a lone snake without hazards, which are the classes of the codes as they are.
pub(super) struct Classes<'world>(pub(super) Spans<'world, Code>);

impl Ink for Classes<'_> {
    #[inline(always)]
    fn span(&self, row: isize, x: i32) -> Span {
        let codes = self.0.from(row + x as isize);
        span_of(|lane| codes[lane].class())
    }
}

/// Every sight but heads, hazards and the last portals of many.
pub(super) struct Sights<'world> {
    codes: Spans<'world, Code>,
    own_class: Span,
}

impl<'world> Sights<'world> {
    #[inline(always)]
    pub(super) fn new(world: &'world World, viewer: SnakeId) -> Self {
        Self { codes: Spans::new(world.grid().codes()), own_class: [class_of(viewer); ROW_SPAN] }
    }
}

impl Ink for Sights<'_> {
    #[inline(always)]
    fn span(&self, row: isize, x: i32) -> Span {
        const TO_OWN: u8 = Sight::Body as u8 - Sight::RivalBody as u8;
        let codes = self.codes.from(row + x as isize);
        span_of(|lane| {
            let class = codes[lane].class();
            class.min(Sight::RivalBody as u8) + TO_OWN * u8::from(class == self.own_class[lane])
        })
    }
}

/// [`Sights`] and hazards.
pub(super) struct SightsAmong<'world, H>(pub(super) Sights<'world>, pub(super) H);

impl<H: Hazards> Ink for SightsAmong<'_, H> {
    #[inline(always)]
    fn span(&self, row: isize, x: i32) -> Span {
        let (sights, layers) = (self.0.span(row, x), self.1.layers(row, x));
        span_of(|lane| {
            let shows_hazard = (sights[lane] == Sight::Empty as u8) & (layers[lane] != 0);
            sights[lane] | (Sight::Hazard as u8 * u8::from(shows_hazard))
        })
    }
}

/// The hazard layers on each cell but walls and portals, up to 255.
pub(super) struct Depths<'world>(Spans<'world, Code>, AllHazards<'world>);

impl<'world> Depths<'world> {
    /// `None` if no cell has a hazard.
    #[inline(always)]
    pub(super) fn new(world: &'world World, frame: &Frame) -> Option<Self> {
        world
            .has_hazards()
            .then(|| Self(Spans::new(world.grid().codes()), AllHazards::new(world, frame)))
    }
}

impl Ink for Depths<'_> {
    const OUTSIDE: u8 = 0;

    #[inline(always)]
    fn span(&self, row: isize, x: i32) -> Span {
        let (codes, layers) = (self.0.from(row + x as isize), self.1.layers(row, x));
        span_of(|lane| layers[lane] * u8::from(codes[lane].is_floor()))
    }
}

/// Walls and portals as their sights, and food as [`Ground::FOOD`] plus its kind.
pub(super) struct Ground<'world>(pub(super) Spans<'world, Code>);

impl Ground<'_> {
    pub(super) const FOOD: u8 = 16;
}

impl Ink for Ground<'_> {
    #[inline(always)]
    fn span(&self, row: isize, x: i32) -> Span {
        let codes = self.0.from(row + x as isize);
        span_of(|lane| {
            let (code, class) = (codes[lane], codes[lane].class());
            let fixed = class.min(PORTAL) * u8::from(class < FIRST_SNAKE);
            code.food_kind().map_or(fixed, |kind| Self::FOOD + kind)
        })
    }
}
