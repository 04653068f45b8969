//! The position at tick 0.

use super::parts::body::{Body, next};
use super::parts::layers::Hazards;
use super::parts::report::Report;
use super::state::{State, World};
use crate::geometry::{Direction, Position};
use crate::grid::{Code, Spot};
use crate::rules::{
    RuleStates, Rules, Starts, Supply, SupplyRule, battlesnake_centre, is_battlesnake_start,
};
use crate::snake_id::{MAX_SNAKES, SnakeId};

impl World {
    /// Starts a game whose seats are all vacant, on a field without food. It runs while nobody
    /// plays, and [`Edit::TakeSeat`](crate::Edit::TakeSeat) brings snakes in.
    pub fn vacant(rules: Rules, seed: u64) -> Self {
        let mut world = Self::empty(rules.0.terrain.grid.clone(), rules);
        world.reset_buffers();
        world.reseed(seed);
        world.take_stock();
        world
    }

    /// Becomes what [`World::new`] gives for the same rules and this seed, without allocating.
    /// Nothing of a [`Setup`](crate::Setup) or an edit remains.
    pub fn restart(&mut self, seed: u64) {
        self.grid.clone_from(&self.rules.0.terrain.grid);
        self.state = State::new(&self.rules);
        self.hazards.copy_from(&Hazards::default(), &self.grid);
        self.rule_states = RuleStates::default();
        if let Some(extras) = &mut self.extras {
            extras.copy_from(None);
        }
        self.reset_buffers();
        self.reseed(seed);
        match self.rules.0.starts {
            Starts::Listed(_) => self.start_listed(),
            Starts::Battlesnake(_) => self.start_battlesnake(),
        }
        self.constrict(self.state.alive);
        self.spawned.clear();
        self.forget_free_counts();
        self.state.report = Report::empty(0);
        self.take_stock();
    }

    fn start_listed(&mut self) {
        for index in 0..self.snake_count() {
            let (id, start) =
                (SnakeId::wrapping(index), self.rules.starts().unwrap_or_default()[index]);
            self.add_snake(id, self.grid.spot(start.head()), start.heading());
            let body = &mut self.bodies[index];
            while self.rules.0.laid_out.contains(id) && body.stacked > 0 {
                let behind = next(&self.grid, &self.rules, body.tail, start.heading().opposite());
                body.unroll(&mut self.grid, id, behind, start.heading());
            }
        }
        match self.rules.supply().0 {
            // The chance of extra food belongs to ticks.
            SupplyRule::Steady { count, .. } => self.scatter_food(count.into()),
            SupplyRule::Batches { .. } => self.supply_food(),
        }
    }

    fn add_snake(&mut self, id: SnakeId, head: Spot, heading: Direction) {
        let stacked = Body::stacked_on(head, heading, self.rules.start_length());
        self.bodies[id.index()] = Body { health: self.rules.full_health(), ..stacked };
        self.grid[head] = Code::head(id, heading);
        self.state.alive.insert(id);
    }

    fn start_battlesnake(&mut self) {
        let fixed_cells = self.draw_fixed_cells();
        for index in 0..self.snake_count() {
            let head = fixed_cells.map_or_else(|| self.draw_start_cell(), |cells| cells[index]);
            self.add_snake(SnakeId::wrapping(index), self.grid.spot(head), Direction::Up);
        }
        if self.rules.supply() == Supply::none() {
            return;
        }
        if fixed_cells.is_some() {
            self.spawn_fixed_food();
        } else {
            self.scatter_food(self.snake_count() as u32);
        }
    }

    /// The corners and the middles of the sides, on a square of 7 or more where they are open.
    fn draw_fixed_cells(&mut self) -> Option<[Position; MAX_SNAKES]> {
        let size = self.grid.size();
        let (near, far, Position { x, y }) = (1, size.signed().0 - 2, battlesnake_centre(size));
        let mut cells = [
            (near, near),
            (near, far),
            (far, near),
            (far, far),
            (near, y),
            (x, near),
            (x, far),
            (far, y),
        ]
        .map(Position::from);
        if size.width() != size.height()
            || size.width() < 7
            || !cells.iter().all(|&at| self.is_free(at))
        {
            return None;
        }
        cells.chunks_mut(4).for_each(|group| self.random.shuffle(group));
        cells.rotate_left(4 * self.random.below(2) as usize);
        Some(cells)
    }

    fn draw_start_cell(&mut self) -> Position {
        let (grid, size) = (&self.grid, self.grid.size());
        let cells = size
            .positions()
            .filter(|&at| is_battlesnake_start(size, at) && grid[grid.spot(at)] == Code::FREE);
        self.random.choose(cells).expect("the builder made sure of a cell for each snake")
    }

    /// One item diagonally outward from each head, and one in the centre.
    fn spawn_fixed_food(&mut self) {
        let size = self.grid.size();
        let (centre, last) = (battlesnake_centre(size), size.signed().0 - 1);
        let is_roomy = self.snake_count() <= 4 || size.cell_count() >= 121;
        for id in self.state.alive.filter(|_| is_roomy) {
            let head = self.grid.position(self.bodies[id.index()].head);
            let choices = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(dx, dy)| {
                let at = Position::new(head.x + dx, head.y + dy);
                let is_outward =
                    dx == (head.x - centre.x).signum() || dy == (head.y - centre.y).signum();
                let is_corner = at.x % last == 0 && at.y % last == 0;
                (is_outward && !is_corner && self.is_free(at)).then_some(at)
            });
            if let Some(at) = self.random.choose(choices.into_iter().flatten()) {
                self.spawn_food(self.grid.spot(at));
            }
        }
        if self.is_free(centre) {
            self.spawn_food(self.grid.spot(centre));
        }
    }
}
