//! Workloads that several benchmarks share.

use snake_core::bot::{BotKind, Budget, Crew};
use snake_core::setup::SnakeSetup;
use snake_core::{Direction, Input, Position, Rules, Setup, Size, World};

/// A closed path through every cell of a field whose height is even.
#[derive(Debug)]
pub struct Tour {
    size: Size,
    cells: Vec<Position>,
    moves: Vec<Direction>,
}

impl Tour {
    /// To and fro along the rows, and back up column 0.
    pub fn new(size: Size) -> Self {
        let (last_x, last_y) = (i32::from(size.width()) - 1, i32::from(size.height()) - 1);
        let way_on = |Position { x, y }| match (x, y % 2) {
            (0, _) if y > 0 => Direction::Up,
            (_, 0) if x < last_x => Direction::Right,
            (_, 1) if x > 1 || y == last_y => Direction::Left,
            _ => Direction::Down,
        };
        let cells =
            std::iter::successors(Some(Position::new(0, 0)), |&at| Some(at.step(way_on(at))));
        let cells: Vec<Position> = cells.take(size.cell_count() as usize).collect();
        Self { size, moves: cells.iter().map(|&at| way_on(at)).collect(), cells }
    }

    /// The body, head first, of a snake that has just come `length` cells along the tour.
    pub fn body(&self, length: usize) -> impl Iterator<Item = Position> {
        self.cells[..length].iter().rev().copied()
    }

    /// One lap of moves for that snake.
    pub fn lap(&self, length: usize) -> Vec<Direction> {
        let mut lap = self.moves.clone();
        lap.rotate_left(length - 1);
        lap
    }

    /// That snake under `classic`'s rules, with no food on the field yet.
    pub fn setup(&self, length: usize) -> Setup {
        let mut setup = Setup::new(Rules::builder().size(self.size).build().expect("a valid size"));
        setup.snakes.push(SnakeSetup::new(self.body(length)));
        setup
    }

    /// That snake in a world where food never appears.
    pub fn world_without_food(&self, length: usize) -> World {
        let mut world = World::try_from(self.setup(length)).expect("a body on the tour");
        world.set_spawning(false);
        world
    }
}

/// The side of `classic`'s field.
pub const CLASSIC: Size = Size::new(20, 20);

/// Every tenth position of twelve games between hunters, up to the first death, with spawning off.
pub fn real_positions(rules: &Rules) -> Vec<World> {
    let mut positions = Vec::new();
    for seed in 0..12 {
        let mut world = World::new(rules.clone(), seed);
        let mut crew = Crew::new().with_budget(Budget::new(20_000));
        world.living().for_each(|snake| crew.seat(snake, BotKind::Hunter.build(seed)));
        while world.living().count() == rules.snake_count() {
            if world.tick().is_multiple_of(10) {
                positions.push(world.clone());
            }
            world.step(crew.steer(&world, Input::default()));
        }
    }
    positions.iter_mut().for_each(|world| world.set_spawning(false));
    positions
}
