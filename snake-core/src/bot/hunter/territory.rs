//! Who gets to each cell first.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use crate::bot::budget::Budget;
use crate::bot::field_cache::{FieldCache, Index, index_of, is_appetising, position_of};
use crate::{HeadOn, SnakeId, World};

/// What one snake can reach before any other.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub(super) cells: u32,
    /// How many of those cells are hazards.
    pub(super) hazards: u32,
    /// The moves to the nearest food among them.
    pub(super) food: Option<u32>,
    /// The first move on which a body at the claim's edge makes way.
    pub(super) opens: u32,
}

impl Claim {
    const NONE: Self = Self { cells: 0, hazards: 0, food: None, opens: u32::MAX };
}

/// A flood from all heads at once.
#[derive(Default)]
pub(super) struct Territory {
    field: FieldCache,
    is_claimed: Vec<bool>,
    /// Each claimed cell with its owner and the move that gets there, in order of that move.
    queue: Vec<(Index, SnakeId, u32)>,
    claims: Vec<Claim>,
}

impl Territory {
    /// The claims by snake, after a flood of at most about `limit` cells.
    pub(super) fn divide(
        &mut self,
        world: &World,
        last: SnakeId,
        limit: u32,
        budget: &mut Budget,
    ) -> Option<&[Claim]> {
        if budget.positions() < limit || !self.field.survey(world, budget) {
            return None;
        }
        let rules = world.rules();
        self.queue.drain(..).for_each(|(cell, ..)| self.is_claimed[cell as usize] = false);
        if self.is_claimed.len() != rules.size().cell_count() as usize {
            self.is_claimed = vec![false; rules.size().cell_count() as usize];
        }
        let head = |id| (index_of(rules.size(), world.snake(id).head()), id, 0);
        self.queue.extend(world.living().map(head));
        // A tie goes to whoever would survive it, and never to `last`.
        let might = |id| (rules.head_on() == HeadOn::LongerWins).then(|| world.snake(id).length());
        self.queue.sort_unstable_by_key(|&(_, id, _)| (Reverse(might(id)), id == last, id));
        self.claims.clear();
        self.claims.resize(world.snake_count(), Claim::NONE);

        let mut done = 0;
        while let Some(&(cell, owner, time)) = self.queue.get(done) {
            if done >= limit as usize {
                // The flood ends here, but this claim does not.
                self.claims[owner.index()].opens = 0;
            } else {
                self.spread(world, cell, owner, time + 1);
            }
            done += 1;
        }
        budget.spend(done as u32 * 2).then_some(&self.claims)
    }

    #[inline]
    fn spread(&mut self, world: &World, from: Index, owner: SnakeId, time: u32) {
        for cell in self.field.neighbors(world, from) {
            if self.is_claimed[cell as usize] || cell == from {
                continue;
            }
            let life = self.field.life(cell);
            let claim = &mut self.claims[owner.index()];
            if life > 0 {
                claim.opens = claim.opens.min(life);
            }
            if life > time {
                continue;
            }
            claim.cells += 1;
            let at = position_of(world.rules().size(), cell);
            claim.hazards += u32::from(world.hazard_layers(at) > 0);
            if claim.food.is_none() && is_appetising(world, at) {
                claim.food = Some(time);
            }
            self.is_claimed[cell as usize] = true;
            self.queue.push((cell, owner, time));
        }
    }
}
