//! The hash for transposition tables. Nothing stores it, so it is free to be quick.

use super::parts::body::next;
use super::state::World;
use crate::digest::{Digest, mix};
use crate::geometry::Direction;
use crate::grid::{Code, Spot};
use crate::snake_id::SnakeId;

const SEED: u64 = 0xD6E8_FEB8_6659_FD93;
/// The blocks of 16 cells in an 11×11 field, where most searches run.
const TOURNAMENT_BLOCKS: usize = 9;

impl World {
    /// A key for transposition tables: the living snakes with their health, the food, the hazards
    /// and the walls and marks that edits have changed.
    ///
    /// Equal positions on fields of one size hash equally however they were reached. The random
    /// state, scores, speed, dead snakes and other rules are left out, and so is the tick, but for
    /// the time to the next shrinking. The value may change in a later release, so do not store it.
    #[inline]
    pub fn position_hash(&self) -> u64 {
        let board = match self.rules.0.terrain.has_twin_moves {
            false => self.hash_of_grid(|_, block| *block),
            true => self.hash_with_twin_moves(),
        };
        let is_plain = !self.has_hazards()
            && self.rules.shrink_every().is_none()
            && self.extras.is_none()
            && self.rules.food_kinds().len() <= Code::KINDS_IN_CONTENTS;
        if is_plain { board } else { board ^ self.hash_of_the_rest() }
    }

    /// `settle` may change each block of cells, which it gets with its first spot.
    #[inline]
    fn hash_of_grid(&self, settle: impl Fn(usize, &[Code; 16]) -> [Code; 16]) -> u64 {
        let mut hash = SEED;
        for id in self.state.alive {
            let body = &self.bodies[id.index()];
            let head = (body.head.index() as u64) << 32 | u64::from(body.stacked);
            hash = mix(hash ^ head, u64::from(body.health) << 8 | body.heading as u64);
        }
        // The first row is border, and so is what the last block leaves over.
        let start = self.grid.stride() as usize;
        let (blocks, _) = self.grid.codes()[start..].as_chunks::<16>();
        let add = |hash: u64, (index, block): (usize, &[Code; 16])| {
            let [low, high] = Code::contents(settle(start + 16 * index, block));
            mix(hash ^ low, high)
        };
        // The cells are a chain of their own, so the processor works on both at once.
        let cells = match blocks.as_array::<TOURNAMENT_BLOCKS>() {
            Some(unrolled) => unrolled.iter().enumerate().fold(SEED, add),
            None => blocks.iter().enumerate().fold(SEED, add),
        };
        mix(hash, cells)
    }

    /// Where two directions join the same cells, a body may be stored with either.
    #[inline(never)]
    fn hash_with_twin_moves(&self) -> u64 {
        let settle = |spot: Spot, code: Code| {
            let is_head = |owner: SnakeId| self.head_spot(owner) == spot;
            let Some(owner) = code.owner().filter(|&owner| !is_head(owner)) else { return code };
            let ahead = next(&self.grid, &self.rules, spot, code.exit());
            let joins = |&to: &Direction| next(&self.grid, &self.rules, spot, to) == ahead;
            let is_direct = |&to: &Direction| self.grid.beside(spot, to) == ahead;
            let exit = Direction::ALL
                .into_iter()
                .find(is_direct)
                .or_else(|| Direction::ALL.into_iter().find(joins));
            Code::head(owner, code.entered()).left_by(exit.unwrap_or(code.exit()))
        };
        self.hash_of_grid(|start, block| match block.iter().any(|code| code.owner().is_some()) {
            true => core::array::from_fn(|index| settle(Spot::nth(start + index), block[index])),
            false => *block,
        })
    }

    /// 0 if there is nothing but snakes and ordinary food.
    fn hash_of_the_rest(&self) -> u64 {
        let mut digest = Digest::new();
        if let Some(shrinking) = self.rules.0.options.optional.shrinking {
            digest.add(shrinking.phase(self.state.tick));
        }
        if self.rule_states != Default::default() {
            self.rule_states.add_to(&mut digest);
        }
        if self.rules.food_kinds().len() > Code::KINDS_IN_CONTENTS
            && self.food().any(|(_, kind)| kind.index() >= Code::KINDS_IN_CONTENTS)
        {
            self.digest_food(&mut digest);
        }
        if self.extras.is_some() {
            self.digest_items(&mut digest);
            self.digest_jumps(self.state.alive, &mut digest);
            self.digest_props(&mut digest);
        }
        let ground = self.hazards.quick_hash() ^ self.changes().changed_walls.1;
        digest.finish() ^ Digest::new().finish() ^ ground
    }
}
