//! Where the food was last seen, so that the default view seldom has to search the field.

use crate::grid::Spot;
use crate::world::World;

/// A world with more food than this is searched each time.
const MOST: usize = 6;

/// They are right for any world that has food on each of them and no more, so nothing outdates them.
#[derive(Clone, Debug, Default)]
pub(super) struct FoodSpots {
    count: u8,
    spots: [Spot; MOST],
}

impl FoodSpots {
    /// Visits all food of a world, in reading order.
    #[inline(always)]
    pub(super) fn for_each(&mut self, world: &World, mut visit: impl FnMut(Spot)) {
        let is_food = |&spot: &Spot| world.grid()[spot].is_food();
        if world.food_count() > MOST {
            return search(world, visit);
        } else if self.known().len() != world.food_count() || !self.known().iter().all(is_food) {
            self.update(world);
        }
        for &spot in self.known() {
            visit(spot);
        }
    }

    #[inline(always)]
    fn known(&self) -> &[Spot] {
        &self.spots[..self.count.into()]
    }

    fn update(&mut self, world: &World) {
        self.count = 0;
        search(world, |spot| {
            self.spots[usize::from(self.count)] = spot;
            self.count += 1;
        });
    }
}

/// As [`World::food`], but quicker: it tests a block of cells at once, and then reads
/// the answers a word at a time.
#[inline(never)]
fn search(world: &World, mut visit: impl FnMut(Spot)) {
    const BLOCK: usize = 128;
    const WORD: usize = size_of::<u128>();
    let (grid, mut left) = (world.grid(), world.food_count());
    for (block, codes) in grid.codes().chunks(BLOCK).enumerate() {
        if left == 0 {
            return;
        }
        let mut is_food = [0; BLOCK];
        is_food.iter_mut().zip(codes).for_each(|(flag, code)| *flag = code.is_food().into());
        for (word, &flags) in is_food.as_chunks::<WORD>().0.iter().enumerate() {
            let mut flags = u128::from_le_bytes(flags);
            while flags != 0 {
                let index = block * BLOCK + word * WORD + flags.trailing_zeros() as usize / 8;
                visit(Spot::nth(index));
                (flags, left) = (flags & (flags - 1), left - 1);
            }
        }
    }
}
