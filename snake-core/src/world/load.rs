//! From a [`Setup`] to a world, and back.

use alloc::vec::Vec;

use super::cell::Cell;
use super::parts::body::{Body, next};
use super::parts::extras::{Changes, UNSCALED};
use super::parts::graves::Fate;
use super::parts::layers::Hazards;
use super::parts::report::Report;
use super::snake::Snake;
use super::state::World;
use crate::edit::{Edit, EditError};
use crate::geometry::{Direction, Position};
use crate::grid::{Code, Spot};
use crate::rules::{FoodId, RuleStates, SafeArea};
use crate::setup::{FoodSetup, Setup, SetupError, SetupFault, SnakeFault, SnakeSetup};
use crate::snake_id::{MAX_SNAKES, SnakeId};
use crate::status::Status;

impl World {
    /// This position, open to editing.
    pub fn to_setup(&self) -> Setup {
        let RuleStates { safe_area } = self.rule_states;
        let Changes { tick_percent, result, changed_walls: _, death_reasons: _ } = *self.changes();
        let (added_walls, removed_walls) =
            self.changed_walls().partition(|&at| self.cell(at) == Cell::Wall);
        Setup {
            rules: self.rules.clone(),
            snakes: self.snakes().map(snake_setup).collect(),
            food: self
                .food()
                .map(|(at, kind)| FoodSetup { at, kind, item: self.item_at(at) })
                .collect(),
            hazards: self.hazards.cells(&self.grid),
            safe_area: safe_area.shrunk(),
            added_walls,
            removed_walls,
            tick_percent,
            result,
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
        let Setup {
            rules,
            snakes,
            food,
            hazards,
            safe_area,
            tick,
            speed_level,
            spawning,
            added_walls,
            removed_walls,
            tick_percent,
            result,
            seed,
            words_drawn,
        } = setup;
        if !(1..=MAX_SNAKES).contains(&snakes.len()) {
            return Err(SetupFault::SnakeCount(snakes.len()).into());
        }
        let (pace, size) = (rules.pace(), rules.size());
        let speed_level = speed_level.unwrap_or(pace.start);
        if speed_level >= pace.speeds().len() {
            return Err(SetupFault::SpeedLevel(speed_level, pace.speeds().len()).into());
        }
        let mut world = Self::empty(rules.0.terrain.grid.clone(), rules);
        world.state.tick = tick;
        world.state.report = Report::empty(tick);
        world.state.snake_count = snakes.len() as u8;
        world.state.speed_level = speed_level as u8;
        world.state.spawning = spawning;
        world.random.move_to(seed, words_drawn);
        let safe_area = SafeArea::checked(safe_area, size).ok_or(SetupFault::SafeArea(size))?;
        world.rule_states = RuleStates { safe_area };
        world.hazards = Hazards::new(&world.grid, &hazards)?;
        world.reset_buffers();
        world.load_walls(&added_walls, &removed_walls).map_err(SetupFault::Edit)?;
        world.open_rooms_of(&snakes);
        // The dead go first, since the living may lie where they did.
        for dead in [true, false] {
            for (index, snake) in
                snakes.iter().enumerate().filter(|(_, snake)| snake.death.is_some() == dead)
            {
                let id = SnakeId::wrapping(index);
                world.load_snake(id, snake).map_err(|fault| SetupFault::Snake(id, fault))?;
            }
        }
        food.into_iter().try_for_each(|food| world.load_food(food))?;
        world.load_changes(tick_percent, result)?;
        world.spawned.clear();
        world.make_room_for_events();
        world.take_stock();
        Ok(world)
    }
}

impl World {
    fn load_walls(&mut self, added: &[Position], removed: &[Position]) -> Result<(), EditError> {
        let removals = removed.iter().map(|&at| (at, Edit::RemoveWall { at }, Code::FREE));
        let additions = added.iter().map(|&at| (at, Edit::AddWall { at }, Code::WALL));
        for (at, edit, code) in removals.chain(additions) {
            self.check(edit)?;
            let spot = self.grid.spot(at);
            self.grid[spot] = code;
            self.note_wall_change(spot);
        }
        Ok(())
    }

    fn open_rooms_of(&mut self, snakes: &[SnakeSetup]) {
        let terrain = &self.rules.0.terrain;
        if !terrain.is_plain || self.has_changed_walls() {
            let heads = snakes.iter().filter_map(|snake| terrain.grid.find(*snake.cells.first()?));
            self.state.is_one_room = terrain.seal(&mut self.grid, heads, &mut Vec::new()) == 1;
            self.state.open_cells = self.grid.free_count();
        }
    }

    fn load_food(&mut self, FoodSetup { at, kind, item }: FoodSetup) -> Result<(), SetupFault> {
        let edit = item.map_or(Edit::PlaceFood { at, kind }, |item| Edit::PlaceItem { at, item });
        self.check(edit).map_err(|error| SetupFault::Food(at, error))?;
        self.put_food(self.grid.spot(at), if item.is_some() { FoodId::FIRST } else { kind }, item);
        Ok(())
    }

    fn load_changes(&mut self, percent: u16, result: Option<Status>) -> Result<(), SetupFault> {
        if percent != UNSCALED {
            self.check(Edit::ScaleTick { percent })?;
            self.extras_mut().changes.tick_percent = percent;
        }
        if let Some(result) = result {
            self.check(Edit::End(result))?;
            self.extras_mut().changes.result = Some(result);
        }
        Ok(())
    }

    fn load_snake(&mut self, id: SnakeId, snake: &SnakeSetup) -> Result<(), SnakeFault> {
        let length = snake.cells.len() as u64 + u64::from(snake.stacked);
        let cap = self.rules.max_length().unwrap_or(u32::MAX);
        if length > cap.into() {
            return Err(SnakeFault::TooLong(length, cap));
        }
        let is_dead = snake.death.is_some();
        // Since its death, walls may have been built on a snake's cells or around them.
        let spots = snake.cells.iter().filter(|_| is_dead).filter_map(|&at| self.grid.find(at));
        let ground: Vec<_> = spots.map(|spot| (spot, self.grid[spot])).collect();
        let head = self.open_spot(*snake.cells.first().ok_or(SnakeFault::NoCells)?, is_dead)?;
        let mut body =
            Body::stacked_on(head, snake.heading.unwrap_or(Direction::Up), length as u32);
        self.grid[head] = Code::head(id, body.heading);
        for pair in snake.cells.windows(2) {
            let behind = self.open_spot(pair[1], is_dead)?;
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
            if death.reason().is_some() {
                self.extras_mut().changes.death_reasons[id.index()] = death.reason();
            }
            self.bury(id);
            ground.into_iter().for_each(|(spot, code)| self.grid[spot] = code);
        }
        Ok(())
    }

    /// A sealed cell passes here, and is then found to be cut off from the head.
    fn open_spot(&self, at: Position, is_dead: bool) -> Result<Spot, SnakeFault> {
        let spot = self.grid.find(at).ok_or(SnakeFault::OffField(at, self.grid.size()))?;
        match self.grid[spot] {
            Code::FREE | Code::SEALED => Ok(spot),
            Code::WALL if is_dead => Ok(spot),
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
