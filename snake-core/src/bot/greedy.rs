use alloc::boxed::Box;
use core::hint::select_unpredictable;

use super::field_cache::nearest_food;
use super::pathfinder::{Goal, Walker, towards_food};
use super::{budget::Budget, contract::Bot, rng::BotRng};
use crate::grid::Spot;
use crate::{Direction, Item, SnakeId, World};

/// The spots of 11×11 fit in the first, and those of 30×30 in the second.
const FEW_SPOTS: usize = 256;
const MANY_SPOTS: usize = 1024;
/// The price in positions of a cell that is no goal, as in a [`Walker`]'s search.
const PRICE_OF_A_CELL: u32 = 8;

/// The shortest way to food, with no thought for what comes after.
#[derive(Clone)]
pub(super) struct Greedy {
    rng: BotRng,
    /// Only a large field needs one.
    walker: Option<Box<Walker>>,
}

impl Greedy {
    pub(super) fn new(seed: u64) -> Self {
        Self { rng: BotRng::new(seed), walker: None }
    }
}

impl Bot for Greedy {
    fn choose(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) -> Direction {
        let moves = self.rng.moves(world, snake);
        let found = match world.grid().codes().len() {
            ..=FEW_SPOTS => first_move::<FEW_SPOTS>(world, snake, moves.clone(), budget),
            spots if spots <= MANY_SPOTS => {
                first_move::<MANY_SPOTS>(world, snake, moves.clone(), budget)
            }
            _ => {
                let walker = self.walker.get_or_insert_default();
                let route = walker.route(world, snake, moves.clone(), Goal::Food, budget);
                route.ok().and_then(|mut route| route.pop())
            }
        };
        found.unwrap_or_else(|| towards_food(world, snake, moves))
    }
}

/// A cell that the search has reached, in one word: its spot, then the first move of the way to it,
/// and highest the number of moves.
#[derive(Clone, Copy)]
struct Visit(u32);

impl Visit {
    const SPOT_BITS: u32 = 14;
    const TIME_SHIFT: u32 = Self::SPOT_BITS + 2;

    /// Where the way that begins with `first` starts.
    fn before(first: Direction) -> Self {
        Self((first as u32) << Self::SPOT_BITS)
    }

    /// One move later.
    fn onto(self, spot: Spot) -> Self {
        Self(
            (self.0 >> Self::SPOT_BITS << Self::SPOT_BITS)
                + (1 << Self::TIME_SHIFT)
                + spot.index() as u32,
        )
    }

    fn spot(self) -> Spot {
        Spot::nth(self.0 as usize % (1 << Self::SPOT_BITS))
    }

    fn first_move(self) -> Direction {
        Direction::from_bits((self.0 >> Self::SPOT_BITS) as u8)
    }

    fn time(self) -> u16 {
        (self.0 >> Self::TIME_SHIFT) as u16
    }
}

/// The time from which a wall, or a cell that has been reached, may be entered.
const NEVER: u16 = u16::MAX;

/// The first move of [`Walker::route`] to food, at the same price. It searches breadth first on the
/// world's own grid, of up to `SPOTS` spots, and so needs no tables and keeps no route.
fn first_move<const SPOTS: usize>(
    world: &World,
    snake: SnakeId,
    first_moves: impl Iterator<Item = Direction>,
    budget: &mut Budget,
) -> Option<Direction> {
    let (grid, mut prize) = (world.grid(), None);
    let mut open_from = [0; SPOTS];
    for (time, code) in open_from.iter_mut().zip(grid.codes()) {
        *time = if code.is_floor() { 0 } else { NEVER };
    }
    if world.items().next().is_some() {
        let aim = nearest_food(world, world.snake(snake).head())?;
        prize = world.item_at(aim).and_then(Item::ticks_left).map(|_| grid.spot(aim));
        for (at, _) in world.items().filter(|(_, item)| item.is_harmful()) {
            open_from[grid.spot(at).index()] = NEVER;
        }
    }
    let covered = world.living().map(|id| world.snake(id).cells().len() as u32).sum();
    if world.food_count() == 0 || !budget.spend(covered) {
        return None;
    }
    for id in world.living() {
        let stacked = world.snake(id).stacked().try_into().unwrap_or(NEVER);
        let mut time = if world.rules().is_constrictor() { NEVER } else { stacked };
        world.for_each_spot_from_tail(id, |spot| {
            time = time.saturating_add(1);
            open_from[spot.index()] = time;
        });
    }

    // Whether a cell is open is a toss-up, so nothing branches on it. The border is never queued,
    // which leaves the queue a place to spare.
    let mut queue = [Visit(0); SPOTS];
    let mut enter = |queue: &mut [Visit; SPOTS], from: Visit, spot: Spot, queued: usize| {
        let (visit, time) = (from.onto(spot), &mut open_from[spot.index() % SPOTS]);
        let is_open = *time <= from.time() + 1;
        *time = select_unpredictable(is_open, NEVER, *time);
        queue[queued % SPOTS] = visit;
        queued + usize::from(is_open)
    };
    let (head, mut queued) = (world.head_spot(snake), 0);
    for first in first_moves {
        let spot = world.rules().0.terrain.next(head, first);
        if spot != head {
            queued = enter(&mut queue, Visit::before(first), spot, queued);
        }
    }
    let (affordable, mut passed) = ((budget.positions() / PRICE_OF_A_CELL) as usize, 0);
    let mut found = None;
    while passed < queued {
        let visit = queue[passed % SPOTS];
        if prize.map_or(grid[visit.spot()].is_food(), |prize| prize == visit.spot()) {
            found = Some(visit.first_move());
            break;
        } else if passed == affordable {
            break;
        }
        for spot in world.targets(visit.spot()) {
            queued = enter(&mut queue, visit, spot, queued);
        }
        passed += 1;
    }
    _ = budget.spend(passed as u32 * PRICE_OF_A_CELL);
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::RandomStream;
    use crate::{Edit, Input, Position, Preset, Rules, Size, Supply};

    fn any_cell(size: Size, random: &mut RandomStream) -> Position {
        let [x, y] = [size.width(), size.height()].map(|side| random.below(side.into()) as i32);
        Position::new(x, y)
    }

    fn any_rules(random: &mut RandomStream) -> Rules {
        let presets = [Preset::Classic, Preset::Royale, Preset::Constrictor, Preset::Orchard];
        let size = Size::new(2 + random.below(14) as u16, 2 + random.below(14) as u16);
        let (walls, portals) =
            [(0, 0), (size.cell_count() / 5, 0), (2, 3)][random.below(3) as usize];
        let builder = presets[random.below(4) as usize].rules().to_builder().size(size);
        let built = builder
            .wrap(random.below(2) == 0)
            .snakes(1 + random.below(3) as usize)
            .start_length(1 + random.below(5))
            .supply(Supply::steady(1 + random.below(3) as u16))
            .walls((0..walls).map(|_| any_cell(size, random)))
            .portals((0..portals).map(|_| [(); 2].map(|()| any_cell(size, random))))
            .build();
        built.unwrap_or_else(|_| any_rules(random))
    }

    #[test]
    fn the_search_on_the_grid_moves_and_spends_as_the_walker_does() {
        let (random, mut walker) = (&mut RandomStream::new(1, 0), Walker::default());
        let mut outcomes = [0; 2];
        for seed in 0..200 {
            let mut world = World::new(any_rules(random), seed);
            while !world.is_over() && world.tick() < 30 {
                let at = any_cell(world.rules().size(), random);
                _ = match random.below(16) {
                    0 => world.apply(Edit::PlaceItem { at, item: Item::new().with_points(-1) }),
                    1 => world.apply(Edit::PlaceItem { at, item: Item::new().with_ticks_left(8) }),
                    2 => world.apply(Edit::AddWall { at }),
                    3 => world.apply(Edit::Jump { snake: SnakeId::FIRST, to: at }),
                    _ => Ok(()),
                };
                let mut input = Input::default();
                for snake in world.living() {
                    let moves = BotRng::new(seed).moves(&world, snake);
                    let positions = [random.below(200), 100_000][random.below(2) as usize];
                    let [mut budget, mut left] = [Budget::new(positions); 2];
                    let route = walker.route(&world, snake, moves.clone(), Goal::Food, &mut left);
                    let expected = route.ok().and_then(|mut route| route.pop());
                    let found = first_move::<MANY_SPOTS>(&world, snake, moves.clone(), &mut budget);
                    assert_eq!((found, budget), (expected, left), "snake {snake} in\n{world}");
                    outcomes[usize::from(found.is_some())] += 1;
                    if let Some(turn) = found.or(moves.clone().next()) {
                        input = input.with_turn(snake, turn);
                    }
                }
                world.step(input);
            }
        }
        assert!(outcomes.iter().all(|&count| count > 500), "{outcomes:?}");
    }
}
