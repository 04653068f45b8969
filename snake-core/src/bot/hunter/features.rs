//! The measures of a Battlesnake position that the fitted network reads.

use alloc::vec::Vec;

use crate::rules::HeadOn;
use crate::search::{CellSet, CellSets, Flood};
use crate::{Cell, Health, Position, Size, Snake, SnakeId, World};

const FIELD: Size = Size::new(11, 11);
const CENTRE: Position = Position::new(5, 5);
const OF_A_SNAKE: usize = 14;
pub(crate) const FEATURES: usize = 2 * OF_A_SNAKE + 12;

/// Each lies within a few times `ONE` of 0.
pub(crate) type Features = [i16; FEATURES];
pub(crate) const ONE: i32 = 32;

/// Whether the game is like those that the weights were fitted to.
pub(crate) fn is_familiar(world: &World) -> bool {
    let rules = world.rules();
    let is_usual = |health: Health| (health.max(), health.hunger()) == (100, 1);
    rules.size() == FIELD
        && rules.head_on() == HeadOn::LongerWins
        && rules.health().is_some_and(is_usual)
        && !rules.is_constrictor()
        && world.living().count() > 1
        && world.items().next().is_none()
}

#[derive(Clone)]
pub(crate) struct Measurer {
    flood: Flood,
    /// As they were when the search began. No food appears during one, and hazards change little.
    first: CellSets,
    first_food: Vec<Position>,
    food: CellSet,
    /// The outermost cells, unless edges join.
    rim: CellSet,
}

impl Measurer {
    pub(crate) fn new(world: &World) -> Self {
        Self {
            flood: Flood::new(world),
            first: CellSets::new(world),
            first_food: Vec::new(),
            food: CellSet::new(FIELD),
            rim: CellSet::new(FIELD),
        }
    }

    /// Call it before measuring `world` and the positions that follow from it.
    pub(crate) fn prepare(&mut self, world: &World) {
        self.first.update(world);
        self.first_food.clear();
        self.first_food.extend(self.first.food().iter());
        self.rim.clear();
        if !world.rules().wraps() {
            self.rim.extend(
                (0..11).flat_map(|at| [(at, 0), (at, 10), (0, at), (10, at)]).map(Position::from),
            );
        }
    }

    /// The snake, its nearest rival, and then how all compare.
    pub(crate) fn measure(&mut self, world: &World, snake: SnakeId) -> Features {
        self.flood.spread(world);
        self.food.clear();
        let mut food_count = 0;
        for &at in self.first_food.iter().filter(|&&at| matches!(world.cell(at), Cell::Food(_))) {
            self.food.insert(at);
            food_count += 1;
        }
        let (rules, us) = (world.rules(), world.snake(snake));
        let gap = |other: Snake<'_>| {
            let along =
                |gap: i32| if rules.wraps() { gap.abs().min(11 - gap.abs()) } else { gap.abs() };
            along(other.head().x - us.head().x) + along(other.head().y - us.head().y)
        };
        let rivals = world.living().filter(|&id| id != snake).map(|id| world.snake(id));
        let rival = rivals.clone().min_by_key(|&rival| gap(rival)).unwrap_or(us);
        let lead_over = |other: Snake<'_>| (length(us) - length(other)).clamp(-12, 12);
        let (mut others, mut their_cells, mut least_lead, mut least_gap) = (0, 0, 0, 0);
        for other in rivals.filter(|other| other.id() != rival.id()) {
            let is_first = others == 0;
            least_lead = if is_first { lead_over(other) } else { lead_over(other).min(least_lead) };
            least_gap = if is_first { gap(other) } else { gap(other).min(least_gap) };
            their_cells += self.flood.territory(other.id()).len() as i32;
            others += 1;
        }
        let together = [
            6 * lead_over(rival),
            ONE * lead_over(rival).signum(),
            4 * gap(rival),
            ONE * i32::from(gap(rival) <= 2),
            4 * food_count.min(16),
            ONE / 2 * others.min(3),
            their_cells,
            6 * least_lead,
            4 * least_gap,
            ONE * i32::from(rules.wraps()),
            ONE * i32::from(rules.has_snail_trails()),
            ONE * i32::from(rules.shrink_every().is_some()),
        ];
        let mut features = [0; FEATURES];
        let (ours, rest) = features.split_at_mut(OF_A_SNAKE);
        let (theirs, rest) = rest.split_at_mut(OF_A_SNAKE);
        ours.copy_from_slice(&self.of_snake(world, us, rival).map(|value| value as i16));
        theirs.copy_from_slice(&self.of_snake(world, rival, us).map(|value| value as i16));
        rest.copy_from_slice(&together.map(|value| value as i16));
        features
    }

    fn of_snake(&self, world: &World, snake: Snake<'_>, rival: Snake<'_>) -> [i32; OF_A_SNAKE] {
        let (id, head) = (snake.id(), snake.head());
        let territory = self.flood.territory(id);
        let [even, odd] = territory.count_by_parity();
        let room = (even + odd).min(2 * even.min(odd) + 1) as i32;
        let needed = self.flood.way_out(world, id).map_or(length(snake), |moves| moves as i32);
        let to_food = self.flood.moves_to(id, &self.food).map(|moves| moves as i32);
        let health = snake.health().map_or(0, i32::from);
        let (across, down) = ((head.x - CENTRE.x).abs(), (head.y - CENTRE.y).abs());
        let is_walled = i32::from(!world.rules().wraps());
        let count_in =
            |cells: &CellSet| if cells.is_empty() { 0 } else { territory.count_in(cells) as i32 };
        [
            room,
            4 * room.min(12),
            2 * count_in(&self.rim),
            6 * (needed - room).clamp(-6, 6),
            4 * needed.min(16),
            12 * count_in(&self.food).min(6),
            to_food.map_or(0, |moves| 4 * (14 - moves).max(1)),
            health / 2,
            3 * (health - to_food.unwrap_or(10)).clamp(-4, 20),
            2 * length(snake).min(60),
            5 * (across + down) * is_walled,
            16 * (across.max(down) - 3).max(0) * is_walled,
            16 * (2 * i32::from(territory.contains(snake.tail()))
                + i32::from(territory.contains(rival.tail()))),
            count_in(self.first.hazards()),
        ]
    }
}

fn length(snake: Snake<'_>) -> i32 {
    snake.length().min(1000) as i32
}
