//! One-way streets, on which a snake cannot be trapped.
//!
//! Rows run right and left in turn, and columns up and down, so a cell has at most two exits. The
//! cell diagonally across has the same two, and no other cell leads to them. A cell with one exit
//! is the only way to that exit. The streets or their reverse fit any snake at its start.
//!
//! ```text
//! · → · → · → ·
//! ↑   ↓   ↑   ↓        a → x      a and b both lead to x and y,
//! · ← · ← · ← ·        ↓   ↑      and nothing else does.
//! ↑   ↓   ↑   ↓        y ← b
//! · → · → · → ·
//! ↑   ↓   ↑   ↓
//! · ← · ← · ← ·
//! ```
//!
//! **The snake is never trapped.** Let its body lie along the streets, with its head on `a`. Every
//! segment but the tail was entered from the segment behind it. So a segment on `x` or `y` that is
//! not the tail was entered from `b`, and `b` has only one segment ahead of it. The other exit is
//! free, or holds the tail, which leaves as the head enters. Food is never under the tail, so
//! eating changes nothing in this. Any route along the streets is therefore safe, even one that
//! fences cells off.
//!
//! **It gets to the food.** A planned route ends on the food, and is replaced only by a strictly
//! better one. Without a route, and after at most a lap's time of other attempts, the head takes
//! the exit that it passed longest ago, which is never the blocked one. That uses the exits of each
//! cell in turn. So a cell that is visited for ever has its exits visited for ever, and the streets
//! lead everywhere. This is a rotor-router walk, which settles into a tour of all cells.
//!
//! **Odd sides.** An odd last row or column is taken in two cells at a time, by a bulge in the
//! street next to it. On an odd-by-odd field that leaves out one corner. The corner has the same
//! way in and way out as its diagonal neighbour, its *twin*. So the two count as one cell, and the
//! head takes whichever has the food. It does so only when the tail is off the other, or for the
//! meal that fills the field. That wait is why such fields take more moves.
//!
//! **Wrapping and stacks.** Streets cross the edges of an even side, and ignore those of an odd
//! one. A snake that starts stacked follows one fixed tour until it has unrolled. On an odd-by-odd
//! field it loses only if it grows as long as the field has cells before then.
//!
//! The tests below check the exits on every size up to 13×13. `tests/solver.rs` plays every size
//! up to 12×12 with a full budget, a small one and none, and small ones against hostile food.

use crate::{Direction, Directions, Position, Rules, Size};

/// The streets of one open field. They speak of *places*: cells counted from `first_column`, with
/// the spare corner of an odd-by-odd field folded onto its twin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Streets {
    size: Size,
    wraps: bool,
    is_reversed: bool,
    first_column: i32,
}

impl Streets {
    /// The layouts to choose from. One of them fits any new snake whose tail is at `tail`.
    pub(crate) fn layouts(rules: &Rules, tail: Position) -> impl Iterator<Item = Self> + use<> {
        let (size, wraps) = (rules.size(), rules.wraps());
        let columns = [0, tail.x].into_iter().take(if wraps { 2 } else { 1 });
        columns.flat_map(move |first_column| {
            [false, true].map(|is_reversed| Self { size, wraps, is_reversed, first_column })
        })
    }

    pub(crate) fn size(self) -> Size {
        self.size
    }

    fn sides(self) -> (i32, i32) {
        (self.size.width().into(), self.size.height().into())
    }

    /// No loop covers an odd number of cells, so an odd-by-odd field leaves its last corner out.
    fn is_spare(self, place: Position) -> bool {
        let (width, height) = self.sides();
        width & height & 1 == 1 && place == Position::new(width - 1, height - 1)
    }

    pub(crate) fn place_count(self) -> u32 {
        self.size.cell_count() & !1
    }

    pub(crate) fn place_of(self, cell: Position) -> Position {
        let x = cell.x - self.first_column;
        let place = Position::new(if x < 0 { x + self.sides().0 } else { x }, cell.y);
        if self.is_spare(place) { Position::new(place.x - 1, place.y - 1) } else { place }
    }

    /// Whether streets cross the edge of a side. On an odd side, they would meet out of step.
    fn is_joined(self, side: i32) -> bool {
        self.wraps && side % 2 == 0 && side > 2
    }

    /// The place at this offset, if there is one.
    pub(crate) fn offset(self, from: Position, dx: i32, dy: i32) -> Option<Position> {
        let (width, height) = self.sides();
        let along = |at: i32, side| if self.is_joined(side) { at.rem_euclid(side) } else { at };
        let place = Position::new(along(from.x + dx, width), along(from.y + dy, height));
        (self.size.contains(place) && !self.is_spare(place)).then_some(place)
    }

    pub(crate) fn beside(self, from: Position, to: Direction) -> Option<Position> {
        let step = Position::new(0, 0).step(to);
        self.offset(from, step.x, step.y)
    }

    pub(crate) fn touches_wall(self, place: Position) -> bool {
        Direction::ALL.into_iter().any(|to| self.beside(place, to).is_none())
    }

    /// The moves between two places if all streets ran both ways.
    pub(crate) fn distance(self, from: Position, to: Position) -> u32 {
        let along = |gap: u32, side: i32| {
            if self.is_joined(side) { gap.min(side as u32 - gap) } else { gap }
        };
        let (width, height) = self.sides();
        along(from.x.abs_diff(to.x), width) + along(from.y.abs_diff(to.y), height)
    }

    /// Where the street from `from` towards `to` leads, if there is one.
    pub(crate) fn follow(self, from: Position, to: Direction) -> Option<Position> {
        let next = self.beside(from, to).filter(|_| !self.is_spare(from))?;
        let is_street =
            if self.is_reversed { self.runs(next, to.opposite()) } else { self.runs(from, to) };
        is_street.then_some(next)
    }

    pub(crate) fn exits(self, from: Position) -> Directions {
        Direction::ALL.into_iter().filter(|&to| self.follow(from, to).is_some()).collect()
    }

    /// The streets run clockwise round each block of 2×2. An odd last column or row has no blocks
    /// of its own: the outer side of each block next to it bulges out to take in two of its cells.
    fn runs(self, from: Position, to: Direction) -> bool {
        let ((width, height), Position { x, y }) = (self.sides(), from);
        let (column_is_even, row_is_even) = (x % 2 == 0, y % 2 == 0);
        let (odd_width, odd_height) = (width % 2 == 1, height % 2 == 1);
        match to {
            Direction::Right => row_is_even && !(odd_height && y == height - 1),
            Direction::Up => column_is_even && !(odd_width && x == width - 1),
            Direction::Left if odd_height && y == height - 1 => !column_is_even,
            Direction::Left if odd_height && y == height - 2 => column_is_even,
            Direction::Left => !row_is_even,
            Direction::Down if odd_width && x == width - 1 => row_is_even,
            Direction::Down if odd_width && x == width - 2 => !row_is_even,
            Direction::Down => !column_is_even,
        }
    }

    /// The exit that one fixed tour of all places takes: every row of blocks is joined up, and
    /// the rows are joined in the first column of blocks.
    pub(crate) fn tour(self, from: Position) -> Option<Direction> {
        let block = |place: Position| (place.x / 2, place.y / 2);
        self.exits(from).iter().max_by_key(|&to| {
            let next = from.step(to);
            let leaves_block = block(next) != block(from);
            let is_joint = self.size.contains(next) && (next.y == from.y || from.x < 2);
            // A joint beats going round the block, which beats any other way out of it.
            (leaves_block && is_joint, !leaves_block && self.size.contains(next))
        })
    }

    /// How many moves it takes a body, given head first, to draw its last bend against the
    /// streets in: 0 if it keeps to them.
    pub(crate) fn stray(self, cells: impl ExactSizeIterator<Item = Position>) -> usize {
        let count = cells.len();
        let mut places = cells.map(|cell| self.place_of(cell));
        let Some(mut ahead) = places.next() else { return 0 };
        let first_fault = places.position(|place| {
            let next = core::mem::replace(&mut ahead, place);
            !Direction::ALL.into_iter().any(|to| self.follow(place, to) == Some(next))
        });
        first_fault.map_or(0, |index| count - 1 - index)
    }
}

#[cfg(test)]
mod tests {
    use alloc::{collections::BTreeSet, vec::Vec};

    use super::*;

    fn every_layout() -> impl Iterator<Item = Streets> {
        let sizes = (2..=13).flat_map(|width| (2..=13).map(move |height| Size::new(width, height)));
        sizes.flat_map(|size| {
            [(false, false), (false, true), (true, false), (true, true)]
                .map(|(wraps, is_reversed)| Streets { size, wraps, is_reversed, first_column: 0 })
        })
    }

    fn places(streets: Streets) -> impl Iterator<Item = Position> {
        streets.size.positions().filter(move |&place| !streets.is_spare(place))
    }

    #[test]
    fn as_many_places_lead_to_a_set_of_exits_as_it_has_exits() {
        for streets in every_layout() {
            let exits = |from| -> BTreeSet<_> {
                Direction::ALL.into_iter().filter_map(|to| streets.follow(from, to)).collect()
            };
            let all: Vec<_> = places(streets).map(exits).collect();
            for set in &all {
                let sharing: Vec<_> = all.iter().filter(|other| !other.is_disjoint(set)).collect();
                assert!(
                    !set.is_empty() && sharing.iter().all(|&other| other == set),
                    "{streets:?}"
                );
                assert_eq!(sharing.len(), set.len(), "{streets:?}");
            }
        }
    }

    #[test]
    fn the_tour_passes_every_place() {
        for streets in every_layout() {
            let onward = |&from: &Position| streets.follow(from, streets.tour(from)?);
            let lap = core::iter::successors(Some(Position::new(0, 0)), onward);
            let passed: BTreeSet<_> = lap.skip(1).take(streets.place_count() as usize).collect();
            assert_eq!(passed, places(streets).collect(), "{streets:?}");
        }
    }
}
