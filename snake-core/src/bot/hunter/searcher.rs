//! Deepens a search a tick at a time, until its budget is spent.

use alloc::vec::Vec;

use super::ordering::MoveOrder;
use super::search::{DECIDED, Search};
use super::table::{Table, key};
use crate::arc::Arc;
use crate::bot::{Budget, Evaluation, Score};
use crate::{Direction, SnakeId, World};

/// The longest line, in ticks.
pub(crate) const MAX_DEPTH: u8 = 60;
/// The most ticks by which a forced line is searched further than others.
const MOST_EXTENSION: u8 = 3;
/// The price in positions of one snake's part in a tick.
const STEP_PRICE: u32 = 4;
/// About the positions that a search spends for each one that it keeps in its table.
const POSITIONS_A_SLOT: u32 = 256;
const MOST_SLOTS: usize = 1 << 18;

/// How far the search of one position has come.
#[derive(Clone, Copy, Default)]
struct Progress {
    key: u64,
    /// The depth that has been searched in full.
    depth: u8,
    best: Option<(Direction, Score)>,
}

/// The buffers that searches reuse.
#[derive(Default)]
pub(crate) struct Searcher {
    /// The world at the start of the line under search, and after each of its ticks.
    line: Vec<World>,
    order: MoveOrder,
    table: Arc<Table>,
    /// Only a searcher that shares its table remembers its last search.
    progress: Option<Progress>,
    helpers: u32,
}

/// A copy has a table of its own, so that it cannot change what this one finds.
impl Clone for Searcher {
    fn clone(&self) -> Self {
        Self { line: self.line.clone(), ..Self::default() }
    }
}

impl Searcher {
    /// Another searcher, which shares this one's table from now on.
    pub(crate) fn helper(&mut self) -> Self {
        if self.progress.is_none() {
            (self.table, self.progress) =
                (Arc::new(Table::new(MOST_SLOTS)), Some(Progress::default()));
        }
        self.helpers += 1;
        let mut helper = Self {
            table: self.table.clone(),
            progress: Some(Progress::default()),
            ..Self::default()
        };
        helper.order.is_swapped = self.helpers % 2 == 1;
        helper
    }

    /// Deepens a search of `moves` until the budget is spent or `most_depth` is reached. Among
    /// equal moves the first wins. `None` if the budget did not pay for a single move.
    pub(crate) fn best_move(
        &mut self,
        world: &World,
        snake: SnakeId,
        moves: &mut [Direction],
        most_depth: u8,
        evaluation: &mut impl Evaluation,
        budget: &mut Budget,
    ) -> Option<(Direction, Score)> {
        let copy_price = 8 + world.rules().size().cell_count() / 128;
        let tick_price = copy_price + STEP_PRICE * world.living().count() as u32;
        if budget.positions() < 8 * copy_price {
            return None;
        }
        let mut progress = self.begin(world, snake, *budget);
        moves.sort_by_key(|&to| progress.best.is_some_and(|(best, _)| best != to));
        let Self { line, order, table, .. } = self;
        let first_tick = world.tick();
        let mut search = Search { snake, evaluation, budget, order, table, tick_price, first_tick };
        'deepen: for depth in progress.depth + 1..=most_depth {
            if progress.best.is_some_and(|(_, score)| score.abs() >= DECIDED) {
                break;
            }
            let longest = usize::from((depth + MOST_EXTENSION.min(depth - 1)).min(most_depth));
            while line.len() <= longest {
                // Fresh memory costs far more than a copy.
                if !search.budget.spend(8 * copy_price) {
                    break 'deepen;
                }
                line.push(world.clone());
            }
            let (root, trials) = line[..=longest].split_first_mut()?;
            let (found, is_complete) = search.at_root(root, moves, depth, trials);
            let Some((place, score)) = found else { break };
            // If best play beats every move, the rivals may still miss it: keep the earlier choice.
            if score > -DECIDED || depth == 1 {
                moves[..=place].rotate_right(1);
            }
            if is_complete || score > -DECIDED {
                progress.best = Some((moves[0], score));
            }
            if !is_complete {
                break;
            }
            progress.depth = depth;
        }
        self.progress = self.progress.and(Some(progress));
        progress.best
    }

    /// Sets the root up, and returns what is known of it. Unless the table is shared, it forgets
    /// the last search, and takes as much memory as this budget can use.
    fn begin(&mut self, world: &World, snake: SnakeId, budget: Budget) -> Progress {
        match self.line.first_mut() {
            Some(root) => root.clone_from(world),
            None => self.line.push(world.clone()),
        }
        self.line[0].set_spawning(false);
        // Which side of a royale field closes in next is not for a player to know.
        self.line[0].reseed(0);
        let slots = ((budget.positions() / POSITIONS_A_SLOT) as usize).next_power_of_two();
        let key = key(world, snake);
        match (self.progress, slots.min(MOST_SLOTS)) {
            (Some(progress), _) if progress.key == key => return progress,
            (Some(_), _) => {}
            (None, slots) if slots == self.table.len() => self.table.clear(),
            (None, slots) => self.table = Arc::new(Table::new(slots)),
        }
        self.order.reset();
        Progress { key, ..Progress::default() }
    }
}
