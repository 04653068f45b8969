//! From the codes of the grid to the bytes of a view, a span at a time and without a branch.

use super::frame::Frame;
use super::hazards::{AllHazards, Hazards};
use super::span::{Span, blend, span_of};
use crate::batch::view::Sight;
use crate::geometry::Direction;
use crate::grid::{Code, Spans};
use crate::snake_id::SnakeId;
use crate::world::World;

pub(super) trait Ink {
    /// What shows beyond a walled field.
    const OUTSIDE: u8 = Sight::Wall as u8;

    /// The span from column `x` on, in the row whose first cell has the index `row` in the grid.
    fn span(&self, row: isize, x: i32) -> Span;

    /// The same on a wrapped field of this width. The lanes after `on_field` start the row again.
    #[inline(always)]
    fn span_across_edge(&self, row: isize, x: i32, width: i32, on_field: &Span) -> Span {
        blend(on_field, self.span(row, x), self.span(row, x - width))
    }
}

/// An ink whose byte follows from a cell's code alone.
struct ByCode<'world, F>(&'world [Code], F);

impl<F: Fn(Code) -> u8> Ink for ByCode<'_, F> {
    #[inline(always)]
    fn span(&self, row: isize, x: i32) -> Span {
        let codes = Spans::new(self.0).from(row + x as isize);
        span_of(|lane| self.1(codes[lane]))
    }

    #[inline(always)]
    fn span_across_edge(&self, row: isize, x: i32, width: i32, on_field: &Span) -> Span {
        // With slices of one length, one test of the index serves both.
        let before_edge = &self.0[width as usize..];
        let start = row + (x - width) as isize;
        let after_edge = Spans::new(&self.0[..before_edge.len()]).from(start);
        let before_edge = Spans::new(before_edge).from(start);
        span_of(|lane| {
            let (before, after) = (before_edge[lane], after_edge[lane]);
            self.1(if on_field[lane] != 0 { before } else { after })
        })
    }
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

pub(super) const fn class_of(snake: SnakeId) -> u8 {
    Code::head(snake, Direction::Up).class()
}

/// The sights of a lone snake without hazards, which are the classes of the codes as they are.
#[inline(always)]
pub(super) fn classes(world: &World) -> impl Ink {
    ByCode(world.grid().codes(), Code::class)
}

/// Every sight but heads, hazards and the last portals of many.
#[inline(always)]
pub(super) fn sights(world: &World, viewer: SnakeId) -> impl Ink {
    const TO_OWN: u8 = Sight::Body as u8 - Sight::RivalBody as u8;
    let own = class_of(viewer);
    ByCode(world.grid().codes(), move |code: Code| {
        code.class().min(Sight::RivalBody as u8) + TO_OWN * u8::from(code.class() == own)
    })
}

/// [`sights`] and hazards.
pub(super) struct SightsAmong<S, H>(pub(super) S, pub(super) H);

impl<S: Ink, H: Hazards> Ink for SightsAmong<S, H> {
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
    #[inline(always)]
    pub(super) fn new(world: &'world World, frame: &Frame) -> Self {
        Self(Spans::new(world.grid().codes()), AllHazards::new(world, frame))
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

/// On food, 1 more than the index of its kind.
pub(super) struct FoodKinds<'world>(pub(super) Spans<'world, Code>);

impl Ink for FoodKinds<'_> {
    const OUTSIDE: u8 = 0;

    #[inline(always)]
    fn span(&self, row: isize, x: i32) -> Span {
        let codes = self.0.from(row + x as isize);
        span_of(|lane| codes[lane].food_kind().map_or(0, |kind| kind + 1))
    }
}

/// Whether a class is that of a portal, of any pair.
#[inline(always)]
pub(super) fn is_portal(class: u8) -> bool {
    (PORTAL..FIRST_SNAKE).contains(&class)
}
