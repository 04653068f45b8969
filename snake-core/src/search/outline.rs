use super::bitboard::Bitboard;
use super::cell_set::CellSet;
use crate::{Direction, Position, World};

/// The shape of a territory, from [`Flood::outline`](super::Flood::outline). A snake fills an open
/// room more easily than corridors with as many cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outline {
    /// The moves right or down that lead from one of its cells to another.
    pub links: usize,
    /// Its cells with fewer than two neighbours in it.
    pub dead_ends: usize,
    /// The cells beside it that are another snake's, or tied. With none, it has no rival to meet.
    pub contested: usize,
}

impl Outline {
    /// `moved` holds where `cells` get to by a move left, right, up and down.
    #[inline]
    pub(super) fn of_bits<const B: usize>(
        cells: Bitboard<B>,
        moved: [Bitboard<B>; 4],
        reached: Bitboard<B>,
    ) -> Self {
        let [left, right, up, down] = moved;
        let (across, along) = (left.or(right), up.or(down));
        let with_two = left.and(right).or(up.and(down)).or(across.and(along));
        Self {
            links: cells.and(right).count() + cells.and(down).count(),
            dead_ends: cells.without(with_two).count(),
            contested: across.or(along).and(reached).without(cells).count(),
        }
    }

    /// The same for a field that fits no bitboard.
    pub(super) fn of_cells(
        world: &World,
        cells: &CellSet,
        is_reached: impl Fn(Position) -> bool,
    ) -> Self {
        let exits = |at, ways: &[Direction]| {
            let leads_in = |to| world.neighbor(at, to).is_some_and(|next| cells.contains(next));
            ways.iter().filter(|&&to| leads_in(to)).count()
        };
        let others = cells.size().positions().filter(|&at| !cells.contains(at) && is_reached(at));
        Self {
            links: cells.iter().map(|at| exits(at, &[Direction::Right, Direction::Down])).sum(),
            dead_ends: cells.iter().filter(|&at| exits(at, &Direction::ALL) < 2).count(),
            contested: others.filter(|&at| exits(at, &Direction::ALL) > 0).count(),
        }
    }
}
