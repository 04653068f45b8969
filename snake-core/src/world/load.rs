//! From a [`Setup`] to a world, and back.

use alloc::vec::Vec;

use super::cell::Cell;
use super::parts::body::{Body, next};
use super::parts::extras::{Changes, UNSCALED};
use super::parts::graves::Fate;
use super::parts::jumps::Jump;
use super::parts::layers::Hazards;
use super::parts::report::Report;
use super::snake::Snake;
use super::state::World;
use crate::edit::{Edit, EditError};
use crate::geometry::{Direction, Position};
use crate::grid::{Code, Spot};
use crate::prop::Prop;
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
            snakes: self.snakes().map(|snake| self.snake_setup(snake)).collect(),
            food: self
                .food()
                .map(|(at, kind)| FoodSetup { at, kind, item: self.item_at(at) })
                .collect(),
            hazards: self.hazards.cells(&self.grid),
            safe_area: safe_area.shrunk(),
            added_walls,
            removed_walls,
            wall_props: self.wall_props().collect(),
            marks: self.marks().collect(),
            tick_percent,
            result,
            tick: self.state.tick,
            speed_level: Some(self.speed_level()),
            spawning: self.state.spawning,
            seed: self.random.seed(),
            words_drawn: self.random.words_drawn(),
        }
    }

    fn snake_setup(&self, snake: Snake<'_>) -> SnakeSetup {
        if snake.is_vacant() {
            return SnakeSetup::vacant();
        }
        let jumps = self.jumps_of(snake.id()).iter().rev();
        SnakeSetup {
            cells: snake.cells().collect(),
            jumps: jumps.map(|jump| (self.grid.position(jump.to), jump.way)).collect(),
            stacked: snake.stacked(),
            heading: Some(snake.heading()),
            score: snake.score(),
            health: snake.health(),
            death: snake.death(),
        }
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
            wall_props,
            marks,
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
        world.load_props(&wall_props, &marks).map_err(SetupFault::Edit)?;
        // The dead go first, since the living may lie where they did.
        for dead in [true, false] {
            for (index, snake) in
                snakes.iter().enumerate().filter(|(_, snake)| snake.death.is_some() == dead)
            {
                let id = SnakeId::wrapping(index);
                world.load_snake(id, snake).map_err(|fault| SetupFault::Snake(id, fault))?;
            }
        }
        if !world.rules.0.terrain.is_plain || world.has_changed_walls() {
            world.open_rooms();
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

    fn load_props(
        &mut self,
        walls: &[(Position, Prop)],
        marks: &[(Position, Prop)],
    ) -> Result<(), EditError> {
        for &(at, prop) in walls {
            self.check(Edit::RemoveWall { at })?;
            if self.wall_props().count() == Prop::MAX_COUNT {
                return Err(EditError::TooManyProps);
            }
            self.extras_mut().wall_props.replace(at, Some(prop));
        }
        for &(at, prop) in marks {
            self.check(Edit::PlaceMark { at, prop })?;
            self.extras_mut().marks.replace(at, Some(prop));
        }
        Ok(())
    }

    /// A world that no edit has changed is left without the buffers that edits need.
    fn open_rooms(&mut self) {
        let is_unedited = self.extras.is_none();
        self.survey_rooms();
        self.extras.take_if(|_| is_unedited);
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
        if *snake == SnakeSetup::vacant() {
            return Ok(());
        } else if snake.jumps.len() > Edit::MAX_JUMPS {
            return Err(SnakeFault::TooManyJumps(snake.jumps.len()));
        }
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
        let (mut listed, mut jumps) = (snake.jumps.iter().peekable(), Vec::new());
        for pair in snake.cells.windows(2) {
            let (from, to) = (self.open_spot(pair[1], is_dead)?, body.tail);
            let joins = |&way: &Direction| next(&self.grid, &self.rules, from, way) == to;
            // On a narrow wrapped field two directions can join the same cells.
            let moved = || [body.heading].into_iter().chain(Direction::ALL).find(joins);
            let jumped = listed.next_if(|(at, _)| *at == pair[0]).map(|&(_, way)| way);
            let way = jumped.or_else(moved).ok_or(SnakeFault::Broken(pair[0], pair[1]))?;
            jumps.extend((!joins(&way)).then_some(Jump { from, to, way }));
            body.unroll(&mut self.grid, id, from, way);
        }
        if let Some(&(at, _)) = listed.next() {
            return Err(SnakeFault::Jump(at));
        } else if !jumps.is_empty() {
            jumps.reverse();
            self.extras_mut().jumps.lists[id] = jumps;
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
