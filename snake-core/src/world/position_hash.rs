//! The hash for transposition tables. Nothing stores it, so it is free to be quick.

use super::parts::body::next;
use super::parts::unrolled::any_unrolled;
use super::state::World;
use crate::digest::{Digest, mix};
use crate::geometry::Direction;
use crate::grid::{Code, ROW_SPAN, Spot};
use crate::rules::RuleStates;
use crate::snake_id::SnakeId;

const SEED: u64 = 0xD6E8_FEB8_6659_FD93;
/// The stride and the spots of 11×11, where most searches run.
const TOURNAMENT: (usize, usize) = (12, 160);

impl World {
    /// A key for transposition tables: the living snakes with their health, the food, the hazards
    /// and the walls and marks that edits have changed.
    ///
    /// Equal positions hash equally however they were reached, on fields of the same size, edges
    /// and portals. The random state, scores, speed, dead snakes and other rules are left out, and
    /// so is the tick, but for the time to the next shrinking. The value may change in a later
    /// release, so do not store it.
    #[inline]
    pub fn position_hash(&self) -> u64 {
        let (stride, codes) = (self.grid.stride() as usize, self.grid.codes());
        let cells = match (stride, codes.len()) {
            _ if self.rules.0.terrain.has_twin_moves => self.hash_with_twin_moves(),
            TOURNAMENT => hash_of_cells(&codes[..TOURNAMENT.1], TOURNAMENT.0, |_, cells| *cells),
            _ => hash_of_any_cells(codes, stride),
        };
        // The snakes are a chain of their own, so the processor works on both at once.
        let mut hash = SEED ^ u64::from(self.state.alive.bits()) << 56;
        any_unrolled(
            self.state.alive,
            #[inline(always)]
            |id| {
                let body = &self.bodies[id.index()];
                let ends = (body.tail.index() as u64) << 32 | body.head.index() as u64;
                let rest = 4 * u64::from(body.health) + body.heading as u64;
                hash = mix(hash ^ ends, rest << 32 | u64::from(body.stacked));
                false
            },
        );
        let RuleStates { safe_area } = self.rule_states;
        let shrinking = self.rules.0.options.optional.shrinking;
        if shrinking.is_some() || self.has_shrunk() {
            let phase = shrinking.map_or(u64::MAX, |shrinking| shrinking.phase(self.state.tick));
            hash ^= mix(SEED ^ safe_area.bits(), phase);
        }
        let hash = hash.wrapping_add(cells);
        let is_plain = !self.hazards.may_have_any()
            && self.extras.is_none()
            && self.rules.food_kinds().len() <= Code::KINDS_IN_CONTENTS;
        if is_plain { hash } else { hash ^ self.hash_of_the_rest() }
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
        hash_of_cells(self.grid.codes(), self.grid.stride() as usize, |start, block| {
            match block.iter().any(|code| code.owner().is_some()) {
                true => {
                    core::array::from_fn(|index| settle(Spot::nth(start + index), block[index]))
                }
                false => *block,
            }
        })
    }

    /// 0 if there is nothing but snakes, ordinary food and a safe area.
    fn hash_of_the_rest(&self) -> u64 {
        let mut digest = Digest::new();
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

#[inline(never)]
fn hash_of_any_cells(codes: &[Code], stride: usize) -> u64 {
    hash_of_cells(codes, stride, |_, cells| *cells)
}

/// 32 cells take one multiplication. `settle` may change each 8, which it gets with their first spot.
#[inline(always)]
fn hash_of_cells(
    codes: &[Code],
    stride: usize,
    settle: impl Fn(usize, &[Code; 8]) -> [Code; 8],
) -> u64 {
    // The first row is border, and so is what the last word leaves over.
    let (words, _) = codes[stride..codes.len() - ROW_SPAN / 2].as_chunks::<8>();
    let contents = |index: usize, cells: &_| Code::contents(settle(stride + 8 * index, cells));
    let (fours, rest) = words.as_chunks::<4>();
    // Each product has keys of its own, so none waits for another.
    let (mut key, mut sum) = (SEED, 0_u64);
    let mut add = |low: u64, high: u64| {
        key = key.wrapping_mul(SEED);
        // The rotation keeps the compiler from vector code, which is slower here.
        sum = sum.rotate_left(1).wrapping_add(mix(low ^ key, high ^ key.rotate_left(32)));
    };
    for (index, four) in fours.iter().enumerate() {
        let word = |nth: usize| contents(4 * index + nth, &four[nth]);
        add(word(0) + 4 * word(1), word(2) + 4 * word(3));
    }
    rest.iter().zip(4 * fours.len()..).for_each(|(cells, index)| add(contents(index, cells), 0));
    sum
}
