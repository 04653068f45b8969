//! The eight ways to turn and mirror a field.

use super::action::Action;
use super::buffers::LengthError;
use super::view::{Encoding, Feature, View};
use crate::geometry::Direction;

/// A way to mirror and turn a field. It makes one example for a learner into another.
///
/// ```
/// use snake_core::Direction;
/// use snake_core::batch::{Symmetry, Turn};
///
/// let [_, quarter_turn, _, _, mirror, ..] = Symmetry::ALL;
/// assert_eq!(quarter_turn.action(Direction::Up), Direction::Right);
/// assert_eq!(quarter_turn.action(Turn::Left), Turn::Left);
/// assert_eq!(mirror.action(Turn::Left), Turn::Right);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    is_mirrored: bool,
    quarter_turns: u8,
}

impl Symmetry {
    /// From 0 to 3 quarter turns clockwise, and then the same after swapping left and right.
    pub const ALL: [Self; 8] = {
        let mut all = [Self { is_mirrored: false, quarter_turns: 0 }; 8];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self { is_mirrored: index >= 4, quarter_turns: index as u8 % 4 };
            index += 1;
        }
        all
    };

    /// The action that does in the changed world what `action` does in the original.
    pub fn action<A: Action>(self, action: A) -> A {
        let (way, heading) = (action.steer(Direction::Up), self.direction(Direction::Up));
        let same = A::CHOICES.iter().find(|other| other.steer(heading) == self.direction(way));
        *same.expect("a symmetry maps the actions onto themselves")
    }

    /// The shape of what [`observation`](Self::observation) writes. It differs only for a quarter
    /// turn of a whole field that is not square.
    pub fn shape(self, [planes, rows, columns]: [usize; 3]) -> [usize; 3] {
        if self.quarter_turns % 2 == 1 { [planes, columns, rows] } else { [planes, rows, columns] }
    }

    /// Writes what an agent would see in the changed world, from what it sees in the original.
    ///
    /// A view that is rotated to the heading turns with the world, so only mirroring changes it.
    /// That also mirrors what was added to make a whole field square.
    ///
    /// # Errors
    ///
    /// If `from` or `out` does not hold one observation of this `shape`.
    pub fn observation<A: Action>(
        self,
        view: View,
        shape: [usize; 3],
        from: &[u8],
        out: &mut [u8],
    ) -> Result<(), LengthError> {
        let [planes, rows, columns] = shape;
        LengthError::check("from", from, planes * rows * columns)?;
        LengthError::check("out", out, from.len())?;
        let quarter_turns = if view.turns_with_snake::<A>() { 0 } else { self.quarter_turns };
        let cells = (rows * columns).max(1);
        for (plane, (from, out)) in from.chunks(cells).zip(out.chunks_mut(cells)).enumerate() {
            // A gauge is no picture of the field.
            if view.encoding == Encoding::Features && plane == Feature::Hunger as usize {
                out.copy_from_slice(from);
                continue;
            }
            for (y, row) in from.chunks(columns).enumerate() {
                for (x, &byte) in row.iter().enumerate() {
                    let x = if self.is_mirrored { columns - 1 - x } else { x };
                    out[match quarter_turns {
                        0 => y * columns + x,
                        1 => x * rows + rows - 1 - y,
                        2 => cells - 1 - (y * columns + x),
                        _ => (columns - 1 - x) * rows + y,
                    }] = byte;
                }
            }
        }
        Ok(())
    }

    fn direction(self, direction: Direction) -> Direction {
        let is_flipped =
            self.is_mirrored && matches!(direction, Direction::Left | Direction::Right);
        let mirrored = if is_flipped { direction.opposite() } else { direction };
        (0..self.quarter_turns).fold(mirrored, |direction, _| direction.turned_right())
    }
}
