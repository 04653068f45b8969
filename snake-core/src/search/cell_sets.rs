use core::array;

use super::cell_set::CellSet;
use crate::snake_id::MAX_SNAKES;
use crate::{Cell, SnakeId, World};

/// What lies where in one position, as sets of cells.
///
/// ```
/// use snake_core::{Rules, SnakeId, World, search::CellSets};
///
/// let sets = CellSets::new(&World::new(Rules::classic(), 0));
/// assert_eq!([sets.free(), sets.food(), sets.snake(SnakeId::FIRST)].map(|set| set.len()), [396, 1, 3]);
/// ```
#[derive(Clone, Debug)]
pub struct CellSets {
    /// The rules and walls that `walls` and `floor` were made for.
    field_key: Option<u64>,
    walls: CellSet,
    floor: CellSet,
    open: CellSet,
    free: CellSet,
    food: CellSet,
    hazards: CellSet,
    snakes: [CellSet; MAX_SNAKES],
}

impl CellSets {
    /// The sets of this position.
    pub fn new(world: &World) -> Self {
        let empty = |_| CellSet::new(world.rules().size());
        let [walls, floor, open, free, food, hazards] = array::from_fn(empty);
        let snakes = array::from_fn(empty);
        let mut sets = Self { field_key: None, walls, floor, open, free, food, hazards, snakes };
        sets.update(world);
        sets
    }

    /// Becomes the sets of another position.
    pub fn update(&mut self, world: &World) {
        if world.rules().size() != self.floor.size() {
            *self = Self::new(world);
            return;
        }
        if self.field_key != Some(world.field_key()) {
            self.read_field(world);
        }
        self.open.clone_from(&self.floor);
        self.snakes.iter_mut().for_each(CellSet::clear);
        for id in world.living() {
            let cells = &mut self.snakes[id.index()];
            world.for_each_spot_from_tail(id, |spot| cells.insert(world.grid().position(spot)));
            self.open -= cells;
        }
        self.food.clear();
        self.food.extend(world.food().map(|(at, _)| at));
        self.free.clone_from(&self.open);
        self.free -= &self.food;
        self.read_hazards(world);
    }

    fn read_field(&mut self, world: &World) {
        self.field_key = Some(world.field_key());
        self.walls.clear();
        self.floor.clear();
        for at in world.rules().size().positions() {
            match world.cell(at) {
                Cell::Wall => self.walls.insert(at),
                Cell::Portal(_) => {}
                _ => self.floor.insert(at),
            }
        }
    }

    fn read_hazards(&mut self, world: &World) {
        self.hazards.clear();
        if world.has_hazards() {
            self.hazards.clone_from(&self.floor);
            self.hazards.remove_area(world.safe_area());
            self.hazards.extend(world.layered_spots(0).map(|spot| world.grid().position(spot)));
            self.hazards &= &self.floor;
        }
    }

    /// The cells that hold nothing, even those in a room that no snake can get to.
    #[inline]
    pub fn free(&self) -> &CellSet {
        &self.free
    }

    /// The cells that hold food, items included.
    #[inline]
    pub fn food(&self) -> &CellSet {
        &self.food
    }

    /// The free cells and the food. A tail that is about to leave is not among them.
    #[inline]
    pub fn open(&self) -> &CellSet {
        &self.open
    }

    /// The cells with at least one hazard layer, whatever lies on it.
    #[inline]
    pub fn hazards(&self) -> &CellSet {
        &self.hazards
    }

    /// The inner walls. Portals are in no set.
    #[inline]
    pub fn walls(&self) -> &CellSet {
        &self.walls
    }

    /// The cells that a snake covers. A dead or absent one has none.
    #[inline]
    pub fn snake(&self, snake: SnakeId) -> &CellSet {
        &self.snakes[snake.index()]
    }
}
