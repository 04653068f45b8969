//! What a position is worth to the hunter.

use super::territory::{Claim, Territory};
use crate::bot::budget::Budget;
use crate::bot::field_cache::{distance, nearest_food};
use crate::{Cell, HeadOn, Position, Snake, SnakeId, Status, World};

pub(super) type Score = i32;

/// Scores this far from 0 mean that the game is won or lost.
pub(super) const DECIDED: Score = 900_000;
const WIN: Score = 1_000_000;
/// Dying together with the last rival: worse than any position that still has a way out.
const DRAW: Score = -50_000;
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

/// Makes a meal now better than the same meal later.
pub(super) fn meal_bonus(ticks_left: usize) -> Score {
    20 * ticks_left as Score
}

pub(super) struct Appraiser {
    territory: Territory,
    snake: SnakeId,
    /// Its length when the search began.
    length: u32,
    /// The food to head for when a flood finds none.
    far_food: Option<Position>,
    /// How far that food was when the search began, and so the scale of all distances.
    far_distance: u32,
    /// Whether to keep away from food that a rival can get to as soon.
    gives_way: bool,
    flood_limit: u32,
}

impl Default for Appraiser {
    fn default() -> Self {
        Self {
            territory: Territory::default(),
            snake: SnakeId::FIRST,
            length: 0,
            far_food: None,
            far_distance: 0,
            gives_way: false,
            flood_limit: 0,
        }
    }
}

impl Appraiser {
    pub(super) fn prepare(
        &mut self,
        world: &World,
        snake: SnakeId,
        gives_way: bool,
        budget: Budget,
    ) {
        self.gives_way = gives_way;
        let head = world.snake(snake).head();
        self.snake = snake;
        self.length = world.snake(snake).length();
        self.far_food = nearest_food(world, head);
        self.far_distance = self.far_food.map_or(0, |food| distance(world.rules(), head, food));
        // A search of one tick takes nine floods, and must fit several times over.
        self.flood_limit = (budget.positions() / 96).min(world.rules().size().cell_count());
    }

    /// The score of a game that has ended for our snake. Sooner is better for a win, and worse
    /// for a loss.
    pub(super) fn verdict(&self, world: &World, ticks_left: usize) -> Option<Score> {
        let win = WIN + 1_000 * ticks_left as Score;
        match world.status() {
            Status::Won(winner) if winner == self.snake => Some(win),
            Status::Draw => Some(DRAW),
            Status::Running if world.snake(self.snake).is_alive() => None,
            _ => Some(-win),
        }
    }

    pub(super) fn appraise(
        &mut self,
        world: &World,
        rival: Option<SnakeId>,
        budget: &mut Budget,
    ) -> Option<Score> {
        let claims = self.territory.divide(world, self.snake, self.flood_limit, budget)?;
        let (snake, claim) = (world.snake(self.snake), claims[self.snake.index()]);
        let all_space = claims.iter().map(space).sum::<Score>().max(1);
        let mut score = ALL_SPACE * space(&claim) / all_space - confinement(snake, claim)
            + SEGMENT
                * (i64::from(snake.length()) - i64::from(self.length)).clamp(-1000, 1000) as Score
            - RIVAL * world.living().count() as Score;

        if let Some(rival) = rival.map(|id| world.snake(id)).filter(|rival| rival.is_alive()) {
            score += confinement(rival, claims[rival.id().index()]).min(RIVAL) / 2;
            if world.rules().head_on() == HeadOn::LongerWins {
                score += UPPER_HAND * snake.length().cmp(&rival.length()) as Score;
            }
        }
        Some(score + self.appetite(world, snake, claim))
    }

    fn appetite(&self, world: &World, snake: Snake<'_>, claim: Claim) -> Score {
        let is_there = |&at: &Position| matches!(world.cell(at), Cell::Food(_));
        // Food that a rival gets to first is worth being near, but less.
        let beeline = |at| distance(world.rules(), snake.head(), at) + 6;
        let moves = claim.food.or(self.far_food.filter(is_there).map(beeline));
        if self.gives_way && claim.food.is_none() {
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

/// A hazard is a third of a cell: somewhere to flee, but not to live.
fn space(claim: &Claim) -> Score {
    (3 * claim.cells - 2 * claim.hazards) as Score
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
