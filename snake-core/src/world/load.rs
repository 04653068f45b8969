//! From a [`Setup`] to a world, and back.

use super::body::{Body, next};
use super::events::Report;
use super::graves::Fate;
use super::hazards::Hazards;
use super::{Snake, World};
use crate::geometry::{Direction, Position};
use crate::grid::{Code, Spot};
use crate::setup::{FoodSetup, Setup, SetupError, SetupFault, SnakeFault, SnakeSetup};
use crate::snake_id::{MAX_SNAKES, SnakeId};

impl World {
    /// This position, open to editing.
    pub fn to_setup(&self) -> Setup {
        Setup {
            rules: self.rules.clone(),
            snakes: self.snakes().map(snake_setup).collect(),
            food: self.food().map(|(at, kind)| FoodSetup::new(at, kind)).collect(),
            hazards: self.hazards.fixed_cells(&self.grid),
            safe_area: self.hazards.shrunken_area(),
            tick: self.state.tick,
            speed_level: Some(self.speed_level()),
            spawning: self.state.spawning,
            seed: self.random.seed(),
            words_drawn: self.random.words_drawn(),
        }
    }
}

fn snake_setup(snake: Snake<'_>) -> SnakeSetup {
    SnakeSetup {
        cells: snake.cells().collect(),
        stacked: snake.stacked(),
        heading: Some(snake.heading()),
        score: snake.score(),
        health: snake.health(),
        death: snake.death(),
    }
}

impl TryFrom<Setup> for World {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        if !(1..=MAX_SNAKES).contains(&setup.snakes.len()) {
            return Err(SetupFault::SnakeCount(setup.snakes.len()).into());
        }
        let (terrain, pace) = (&setup.rules.0.terrain, setup.rules.pace());
        let speed_level = setup.speed_level.unwrap_or(pace.start);
        if speed_level >= pace.speeds().len() {
            return Err(SetupFault::SpeedLevel(speed_level, pace.speeds().len()).into());
        }
        let heads =
            setup.snakes.iter().filter_map(|snake| terrain.grid.find(*snake.cells.first()?));
        let mut world = Self::empty(terrain.sealed_from(heads), setup.rules.clone());
        world.state.tick = setup.tick;
        world.state.report = Report::empty(setup.tick);
        world.state.open_cells = world.grid.free_count();
        world.state.snake_count = setup.snakes.len() as u8;
        world.state.speed_level = speed_level as u8;
        world.state.spawning = setup.spawning;
        world.random.move_to(setup.seed, setup.words_drawn);
        world.hazards = Hazards::new(&world.grid, &setup.hazards, setup.safe_area)?;
        world.reset_buffers();
        // The dead go first, since the living may lie where they did.
        for dead in [true, false] {
            for (index, snake) in
                setup.snakes.iter().enumerate().filter(|(_, snake)| snake.death.is_some() == dead)
            {
                let id = SnakeId::wrapping(index);
                world.load_snake(id, snake).map_err(|fault| SetupFault::Snake(id, fault))?;
            }
        }
        for FoodSetup { at, kind } in setup.food {
            world.place_food(at, kind).map_err(SetupFault::Food)?;
        }
        world.take_stock();
        Ok(world)
    }
}

impl World {
    fn load_snake(&mut self, id: SnakeId, snake: &SnakeSetup) -> Result<(), SnakeFault> {
        let length = snake.cells.len() as u64 + u64::from(snake.stacked);
        let cap = self.rules.max_length().unwrap_or(u32::MAX);
        if length > cap.into() {
            return Err(SnakeFault::TooLong(length, cap));
        }
        let head = self.open_spot(*snake.cells.first().ok_or(SnakeFault::NoCells)?)?;
        let mut body =
            Body::stacked_on(head, snake.heading.unwrap_or(Direction::Up), length as u32);
        self.grid[head] = Code::head(id, body.heading);
        for pair in snake.cells.windows(2) {
            let behind = self.open_spot(pair[1])?;
            // On a narrow wrapped field two directions can join the same cells.
            let mut directions = [body.heading].into_iter().chain(Direction::ALL);
            let entered = directions
                .find(|&direction| next(&self.grid, &self.rules, behind, direction) == body.tail);
            body.unroll(
                &mut self.grid,
                &self.rules,
                id,
                entered.ok_or(SnakeFault::Broken(pair[0], pair[1]))?,
            );
        }
        let from_neck = self.grid[head].entered();
        body.heading = snake.heading.unwrap_or(from_neck);
        if body.heading != from_neck && snake.death.is_none() {
            return Err(SnakeFault::Heading(body.heading));
        }
        self.bodies[id.index()] =
            Body { score: snake.score, health: self.checked_health(snake)?, ..body };
        self.state.alive.insert(id);
        if let Some(death) = snake.death {
            if let Some(by) = death.by().filter(|by| by.index() >= self.snake_count()) {
                return Err(SnakeFault::UnknownKiller(by));
            }
            self.graves.fates[id.index()] = Fate { cause: death.cause(), by: death.by() };
            self.bury(id);
        }
        Ok(())
    }

    /// A sealed cell passes here, and is then found to be cut off from the head.
    fn open_spot(&self, at: Position) -> Result<Spot, SnakeFault> {
        let spot = self.grid.find(at).ok_or(SnakeFault::OffField(at, self.grid.size()))?;
        match self.grid[spot] {
            Code::FREE | Code::SEALED => Ok(spot),
            code if code.owner().is_some() => Err(SnakeFault::Overlap(at)),
            _ => Err(SnakeFault::OnTerrain(at)),
        }
    }

    fn checked_health(&self, snake: &SnakeSetup) -> Result<u16, SnakeFault> {
        let (least, full) = (u16::from(snake.death.is_none()), self.rules.full_health());
        match snake.health {
            None => Ok(full),
            Some(_) if self.rules.health().is_none() => Err(SnakeFault::NoHealthInRules),
            Some(health) if (least..=full).contains(&health) => Ok(health),
            Some(health) => Err(SnakeFault::Health(health, least, full)),
        }
    }
}
