//! The measures of a Battlesnake position that the fitted network reads.

use core::ops::RangeInclusive;

use super::food_left::FoodLeft;
use crate::rules::HeadOn;
use crate::search::{CellSet, CellSets, Flood};
use crate::{Health, Position, Size, Snake, SnakeId, World};

/// The widths and heights of the official fields.
const SIDES: RangeInclusive<u16> = 7..=25;
/// Measures of other fields are scaled to a square of this side.
const USUAL_SIDE: i32 = 11;
const OF_A_SNAKE: usize = 23;
pub(crate) const FEATURES: usize = 2 * OF_A_SNAKE + 16;

/// Each lies within a few times `ONE` of 0.
pub(crate) type Features = [i16; FEATURES];
pub(crate) const ONE: i32 = 32;

/// Whether the game is like those that the weights were fitted to.
pub(crate) fn is_familiar(world: &World) -> bool {
    let (rules, size) = (world.rules(), world.rules().size());
    let is_usual = |health: Health| (health.max(), health.hunger()) == (100, 1);
    [size.width(), size.height()].iter().all(|side| SIDES.contains(side))
        && rules.head_on() == HeadOn::LongerWins
        && rules.health().is_some_and(is_usual)
        && rules.portals().len() == 0
        && world.living().count() > 1
        && world.items().next().is_none()
}

/// A factor in 256ths, since a search cannot afford to divide.
#[derive(Clone, Copy)]
struct Scale(i32);

impl Scale {
    fn of(self, value: i32) -> i32 {
        (value * self.0) >> 8
    }
}

#[derive(Clone)]
pub(crate) struct Measurer {
    flood: Flood,
    /// As they were when the search began, since hazards change little during one.
    first: CellSets,
    hazard_count: i32,
    food: FoodLeft,
    /// The outermost cells, unless edges join.
    rim: CellSet,
    by_area: Scale,
    by_side: Scale,
}

impl Measurer {
    /// It serves fields of this size, and with the same edges.
    pub(crate) fn new(world: &World) -> Self {
        let size = world.rules().size();
        let mut rim = CellSet::new(size);
        if !world.rules().wraps() {
            rim.extend(size.positions().filter(|&at| to_edges(size, at).contains(&0)));
        }
        Self {
            flood: Flood::new(world),
            first: CellSets::new(world),
            hazard_count: 0,
            food: FoodLeft::new(size),
            rim,
            by_area: Scale(256 * USUAL_SIDE.pow(2) / size.cell_count() as i32),
            by_side: Scale(512 * USUAL_SIDE / i32::from(size.width() + size.height())),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.rim.size()
    }

    /// Call it before measuring `world` and the positions that follow from it.
    pub(crate) fn prepare(&mut self, world: &World) {
        self.first.update(world);
        self.hazard_count = self.first.hazards().len() as i32;
        self.food.begin(self.first.food().iter());
    }

    /// The snake, its nearest rival, and then how all compare.
    pub(crate) fn measure(&mut self, world: &World, snake: SnakeId) -> Features {
        self.flood.spread(world);
        let food_count = self.food.update(world) as i32;
        let (rules, us) = (world.rules(), world.snake(snake));
        let gap = |other: Snake<'_>| rules.distance(us.head(), other.head()) as i32;
        let rivals = world.living().filter(|&id| id != snake).map(|id| world.snake(id));
        let rival = rivals.clone().min_by_key(|&rival| gap(rival)).unwrap_or(us);
        let lead_over = |other: Snake<'_>| (length(us) - length(other)).clamp(-12, 12);
        let (mut others, mut most_cells, mut least_lead, mut least_gap) = (0, 0, 0, 0);
        for other in rivals.filter(|other| other.id() != rival.id()) {
            let is_first = others == 0;
            least_lead = if is_first { lead_over(other) } else { lead_over(other).min(least_lead) };
            least_gap = if is_first { gap(other) } else { gap(other).min(least_gap) };
            most_cells = most_cells.max(self.flood.territory(other.id()).len() as i32);
            others += 1;
        }
        let (ours, our_room) = self.of_snake(world, us, rival);
        let (theirs, their_room) = self.of_snake(world, rival, us);
        let across = rules.distance(us.head(), Position::new(rival.head().x, us.head().y)) as i32;
        let together = [
            6 * lead_over(rival),
            12 * lead_over(rival).clamp(-3, 3),
            ONE * lead_over(rival).signum(),
            self.by_side.of(4 * gap(rival)),
            8 * (6 - gap(rival)).max(0),
            ONE * i32::from(gap(rival) <= 2),
            ONE * (gap(rival) % 2),
            8 * across.min(gap(rival) - across).min(4),
            4 * food_count.min(16),
            ONE / 2 * others.min(6),
            self.by_area.of(most_cells),
            6 * least_lead,
            self.by_side.of(4 * least_gap),
            8 * (our_room - their_room).clamp(-6, 6),
            4 * (our_room - most_cells).clamp(-12, 12) * others.min(1),
            self.by_area.of(self.hazard_count) / 2,
        ];
        let mut features = [0; FEATURES];
        let (first, rest) = features.split_at_mut(OF_A_SNAKE);
        let (second, rest) = rest.split_at_mut(OF_A_SNAKE);
        first.copy_from_slice(&ours.map(|value| value as i16));
        second.copy_from_slice(&theirs.map(|value| value as i16));
        rest.copy_from_slice(&together.map(|value| value as i16));
        features
    }

    /// Also returns the cells that the snake can use.
    fn of_snake(
        &self,
        world: &World,
        snake: Snake<'_>,
        rival: Snake<'_>,
    ) -> ([i32; OF_A_SNAKE], i32) {
        let Self { flood, by_area, by_side, .. } = self;
        let (rules, id, head) = (world.rules(), snake.id(), snake.head());
        let (territory, outline) = (flood.territory(id), flood.outline(world, id));
        let [even, odd] = territory.count_by_parity().map(|cells| cells as i32);
        // A path takes even and odd cells in turn, unless it crosses an edge.
        let room = if rules.wraps() { even + odd } else { (even + odd).min(2 * even.min(odd) + 1) };
        let needed = match flood.way_out(world, id) {
            _ if rules.is_constrictor() => room,
            way_out => way_out.map_or(length(snake), |moves| moves as i32),
        };
        let to_food = flood.moves_to(id, self.food.cells()).map(|moves| moves as i32);
        let to_tail = territory.contains(snake.tail()).then(|| flood.distance(snake.tail()));
        let nearness = |moves: i32| (56 - by_side.of(4 * moves)).max(4);
        let health = snake.health().map_or(0, i32::from);
        let [across, down] = if rules.wraps() { [5; 2] } else { to_edges(rules.size(), head) };
        let count_in =
            |cells: &CellSet| if cells.is_empty() { 0 } else { territory.count_in(cells) as i32 };
        let features = [
            by_area.of(room),
            4 * room.min(12),
            by_side.of(2 * count_in(&self.rim)),
            6 * (needed - room).clamp(-6, 6),
            4 * needed.min(16),
            12 * count_in(self.food.cells()).min(6),
            to_food.map_or(0, nearness),
            health / 2,
            3 * (health - to_food.unwrap_or(10)).clamp(-4, 20),
            by_area.of(2 * length(snake)).min(120),
            ONE / 2 * (length(snake) % 2),
            50 - by_side.of(5 * (across + down)),
            16 * (2 - across.min(down)).max(0),
            ONE * i32::from(to_tail.is_some()),
            to_tail.flatten().map_or(0, |moves| nearness(moves as i32)),
            ONE * i32::from(territory.contains(rival.tail())),
            by_area.of(count_in(self.first.hazards())),
            ONE * i32::from(self.first.hazards().contains(head)),
            by_area.of(outline.links as i32 - even - odd),
            8 * outline.dead_ends.min(8) as i32,
            by_side.of(3 * outline.contested as i32) + ONE / 2 * outline.contested.min(1) as i32,
            12 * flood.cells_within(id, 1) as i32,
            2 * flood.cells_within(id, 4) as i32,
        ];
        (features, room)
    }
}

/// The cells between a position and the nearest edge, across and down.
fn to_edges(size: Size, at: Position) -> [i32; 2] {
    [(at.x, size.width()), (at.y, size.height())].map(|(at, side)| at.min(i32::from(side) - 1 - at))
}

fn length(snake: Snake<'_>) -> i32 {
    snake.length().min(1000) as i32
}
