//! What a position is worth to the hunter, by rules of thumb that serve in any game.

use super::food_left::FoodLeft;
use crate::bot::budget::Budget;
use crate::bot::evaluation::{Evaluation, Score};
use crate::bot::field_cache::{nearest_food, wholesome_food};
use crate::rules::HeadOn;
use crate::search::{CellSets, Flood};
use crate::{Cell, Position, Snake, SnakeId, World};

const SHUT_IN: Score = 20_000;
/// Getting to food with no health to spare; it falls off quickly with more.
const STARVING: Score = 7_000;
/// Each snake that is still in the game.
const RIVAL: Score = 3_000;
/// Holding all the space that the flood found.
const ALL_SPACE: Score = 1_500;
const SEGMENT: Score = 1_300;
/// Being longer than the nearest rival, where that wins a head-on.
const UPPER_HAND: Score = 200;
/// Each move to the food, up to `FAR`. Together less than a segment, so that eating beats waiting.
const STEP: Score = 40;
const FAR: u32 = 30;

/// The most food whose distance is minded.
const MOST_FOOD: usize = 64;
/// The price in positions of each cell that a flood gets to.
const CELL_PRICE: u32 = 2;
/// The price of each snake, which is all that a flood of one block costs.
const SNAKE_PRICE: u32 = 24;
/// The price of each further block of a bitboard.
const BLOCK_PRICE: u32 = 48;

/// What one snake can reach before any other.
#[derive(Clone, Copy)]
struct Claim {
    cells: u32,
    /// The first move on which a body at the claim's edge makes way.
    opens: u32,
}

#[derive(Clone)]
pub(super) struct Appraiser {
    flood: Flood,
    food: FoodLeft,
    /// As they were when the search began, in a game that has hazards.
    first: Option<CellSets>,
    /// The one whose plight counts.
    rival: Option<SnakeId>,
    /// Its length when the search began.
    length: u32,
    /// The food to head for when a flood finds none.
    far_food: Option<Position>,
    /// How far that food was when the search began, and so the scale of all distances.
    far_distance: u32,
    /// Whether to keep away from food that a rival can get to as soon.
    gives_way: bool,
    flood_price: u32,
}

impl Appraiser {
    pub(super) fn new(world: &World) -> Self {
        Self {
            flood: Flood::new(world),
            food: FoodLeft::new(world.rules().size()),
            first: None,
            rival: None,
            length: 0,
            far_food: None,
            far_distance: 0,
            gives_way: false,
            flood_price: 0,
        }
    }

    pub(super) fn prepare(
        &mut self,
        world: &World,
        snake: SnakeId,
        gives_way: bool,
        budget: Budget,
    ) {
        let (size, head) = (world.rules().size(), world.snake(snake).head());
        let gap = |at: Position| world.rules().distance(head, at);
        if !self.flood.fits(world) {
            *self = Self::new(world);
        }
        self.gives_way = gives_way;
        self.length = world.snake(snake).length();
        let rivals = world.living().filter(|&other| other != snake);
        self.rival = rivals.min_by_key(|&other| gap(world.snake(other).head()));
        self.far_food = nearest_food(world, head);
        self.far_distance = self.far_food.map_or(0, gap);
        self.food.begin(wholesome_food(world));
        self.food.keep_nearest(MOST_FOOD, gap);
        match &mut self.first {
            _ if !world.has_hazards() => self.first = None,
            Some(sets) => sets.update(world),
            None => self.first = Some(CellSets::new(world)),
        }
        // A search of one tick takes nine floods, and must fit several times over.
        let limit = (budget.positions() / 96).min(size.cell_count());
        self.flood.set_limit(limit as usize);
        let by_blocks = self.flood.blocks().map_or(u32::MAX, |blocks| BLOCK_PRICE * (blocks - 1));
        self.flood_price = by_blocks.min(CELL_PRICE * limit);
    }

    fn claim(&self, world: &World, snake: SnakeId) -> Claim {
        let cells = self.flood.territory(snake).len() as u32;
        Claim { cells, opens: self.flood.way_out(world, snake).unwrap_or(u32::MAX) }
    }

    /// A hazard is a third of a cell: somewhere to flee, but not to live.
    fn space(&self, snake: SnakeId) -> Score {
        let territory = self.flood.territory(snake);
        let hazards = self.first.as_ref().map_or(0, |sets| territory.count_in(sets.hazards()));
        let [even, odd] = territory.count_by_parity();
        // A path takes even and odd cells in turn, so a surplus of either is of no use.
        3 * (even + odd).min(2 * even.min(odd) + 1) as Score
            - 2 * hazards.min(even.min(odd) * 2) as Score
    }

    fn appetite(&self, world: &World, snake: Snake<'_>) -> Score {
        let own_food = self.flood.moves_to(snake.id(), self.food.cells());
        let is_there = |&at: &Position| matches!(world.cell(at), Cell::Food(_));
        // Food that a rival gets to first is worth being near, but less.
        let beeline = |at| world.rules().distance(snake.head(), at) + 6;
        let moves = own_food.or(self.far_food.filter(is_there).map(beeline));
        if self.gives_way && own_food.is_none() {
            return 2 * STEP * (moves.unwrap_or(0).min(20) as Score - FAR as Score);
        }
        // Only the last stretch counts, so that one move matters on a field of any size.
        let stretch =
            moves.map_or(FAR, |moves| moves.saturating_sub(self.far_distance.saturating_sub(16)));
        let mut score = -STEP * stretch.min(FAR) as Score;
        if let (Some(health), Some(rules)) = (snake.health(), world.rules().health()) {
            let spare = Score::from(health)
                - moves.unwrap_or(10).min(1000) as Score * Score::from(rules.hunger());
            score -= STARVING / (spare.max(0) + 1);
        }
        score
    }
}

impl Evaluation for Appraiser {
    const HASTE: u8 = 20;

    /// Worse than any position that still has a way out. In constrictor a head-on is always a
    /// draw, and a snake that fled every one would give up the field.
    fn draw(&self, world: &World) -> Score {
        if world.rules().is_constrictor() { -2 * RIVAL - 20 * STEP } else { -50_000 }
    }

    fn price(&self, world: &World) -> u32 {
        let size = world.rules().size();
        let covered: usize = world.living().map(|id| world.snake(id).cells().len()).sum();
        let snakes = world.living().count() as u32 * (SNAKE_PRICE + size.cell_count() / 256);
        self.flood_price + covered as u32 / 2 + snakes
    }

    fn worth(&mut self, world: &World, id: SnakeId) -> Score {
        self.flood.spread(world);
        // Where all grow alike and no tail moves, the snake with the most room lasts longest.
        if world.rules().is_constrictor() {
            let rivals = world.living().filter(|&other| other != id).map(|other| self.space(other));
            let lead = self.space(id) - rivals.max().unwrap_or(0);
            return (STEP * lead).clamp(-SHUT_IN, SHUT_IN)
                - RIVAL * world.living().count() as Score;
        }
        self.food.update(world);
        let snake = world.snake(id);
        let all_space = world.living().map(|id| self.space(id)).sum::<Score>().max(1);
        let share = i64::from(ALL_SPACE) * i64::from(self.space(id)) / i64::from(all_space);
        let growth = (i64::from(snake.length()) - i64::from(self.length)).clamp(-1000, 1000);
        let mut score = share as Score - confinement(snake, self.claim(world, id))
            + SEGMENT * growth as Score
            - RIVAL * world.living().count() as Score;

        if let Some(rival) = self.rival.map(|id| world.snake(id)).filter(|rival| rival.is_alive()) {
            score += confinement(rival, self.claim(world, rival.id())).min(RIVAL) / 2;
            if world.rules().head_on() == HeadOn::LongerWins {
                score += UPPER_HAND * snake.length().cmp(&rival.length()) as Score;
            }
        }
        score + self.appetite(world, snake)
    }
}

/// The danger of running out of cells before any body makes way.
fn confinement(snake: Snake<'_>, claim: Claim) -> Score {
    let needed = claim.opens.min(snake.length());
    if claim.cells >= needed {
        return 0;
    }
    SHUT_IN / 2
        + (SHUT_IN as u64 / 2 * u64::from(needed - claim.cells) / u64::from(needed)) as Score
}
