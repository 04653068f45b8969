//! The place of each segment in its body, so that a rich view need not follow long bodies.

use alloc::{vec, vec::Vec};

use super::ink::{Ink, class_of};
use super::span::{Span, span_of};
use crate::grid::{Code, Spans, Spot};
use crate::snake_id::{BySnake, SnakeId};
use crate::world::{Snake, World};

/// Copying this many cells of a plane costs about as much as following one segment and marking it.
const CELLS_PER_SEGMENT: usize = 8;

/// A number for each cell of a body, one more than that of the cell behind it. A move adds one number.
#[derive(Clone, Debug, Default)]
pub(super) struct SegmentNumbers {
    /// The tick for which they are right.
    tick: Option<u64>,
    heads: BySnake<Spot>,
    /// By spot. They wrap round, and mean nothing where there is no segment.
    numbers: Vec<u16>,
}

impl SegmentNumbers {
    pub(super) fn with_room_for(world: &World) -> Self {
        Self { numbers: vec![0; world.grid().codes().len()], ..Self::default() }
    }

    /// For when anything but a move may have changed a body.
    #[inline]
    pub(super) fn forget(&mut self) {
        self.tick = None;
    }

    fn catch_up(&mut self, world: &World) {
        let is_next_tick = self.tick == Some(world.tick().wrapping_sub(1));
        for id in world.living() {
            let (head, numbers) = (world.head_spot(id), &mut self.numbers[..]);
            let last_head = core::mem::replace(&mut self.heads[id], head);
            if !is_next_tick {
                let mut number = 0_u16;
                world.for_each_spot_from_tail(id, |spot| {
                    numbers[spot.index()] = number;
                    number = number.wrapping_add(1);
                });
            } else if head != last_head {
                numbers[head.index()] = numbers[last_head.index()].wrapping_add(1);
            }
        }
        self.tick = Some(world.tick());
    }

    /// The ink of a living snake that [is worth numbers](is_worth_numbers).
    #[inline]
    pub(super) fn moves_left<'a>(&'a mut self, world: &'a World, id: SnakeId) -> MovesLeft<'a> {
        if self.tick != Some(world.tick()) {
            self.catch_up(world);
        }
        let (grid, snake) = (world.grid(), world.snake(id));
        MovesLeft {
            codes: Spans::new(grid.codes()),
            numbers: Spans::new(&self.numbers),
            class: class_of(id),
            tail_number: self.numbers[grid.spot(snake.tail()).index()],
            on_tail: (snake.stacked() + 1).try_into().unwrap_or(u8::MAX),
        }
    }
}

/// Whether a body is long for the view, but too short to have any number twice.
#[inline(always)]
pub(super) fn is_worth_numbers(snake: Snake<'_>, cells_in_view: usize) -> bool {
    let cells = (snake.length() - snake.stacked()) as usize;
    cells > cells_in_view / CELLS_PER_SEGMENT && cells <= u16::MAX.into()
}

/// On each cell of a snake, the moves after which it has left that cell, up to 255.
pub(super) struct MovesLeft<'a> {
    codes: Spans<'a, Code>,
    numbers: Spans<'a, u16>,
    class: u8,
    tail_number: u16,
    on_tail: u8,
}

impl Ink for MovesLeft<'_> {
    const OUTSIDE: u8 = 0;

    #[inline(always)]
    fn span(&self, row: isize, x: i32) -> Span {
        let (codes, numbers) =
            (self.codes.from(row + x as isize), self.numbers.from(row + x as isize));
        span_of(|lane| {
            let from_tail = numbers[lane].wrapping_sub(self.tail_number).min(u8::MAX.into()) as u8;
            from_tail.saturating_add(self.on_tail) * u8::from(codes[lane].class() == self.class)
        })
    }
}
