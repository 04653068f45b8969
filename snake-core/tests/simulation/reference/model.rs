//! The rules once more, as plainly as they can be put: lists of cells, and no thought of speed.

use std::collections::{BTreeMap, BTreeSet};

use snake_core::geometry::Area;
use snake_core::rules::{Ending, HeadOn, Reversal};
use snake_core::rules::{Growth, Removal};
use snake_core::{
    Cause, Cell, Direction, Input, Item, Position, Prop, Rules, SnakeId, SpeedChange, Status, Tag,
    World,
};

use super::spec::Spec;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Snake {
    /// Head first, with repeats at the tail. A vacant seat has none.
    pub(crate) body: Vec<Position>,
    /// The cells that it came onto by a jump, head first.
    pub(crate) jumps: Vec<(Position, Direction)>,
    pub(crate) heading: Direction,
    pub(crate) score: u32,
    pub(crate) health: Option<u16>,
    pub(crate) death: Option<(Cause, Position, Option<usize>)>,
    pub(crate) reason: Option<Tag>,
}

impl Snake {
    pub(crate) fn cells(&self) -> Vec<Position> {
        let mut cells = self.body.clone();
        cells.dedup();
        cells
    }

    /// Each jump as the cell that it leaves, the one that it comes onto, and its way.
    pub(crate) fn links(&self) -> Vec<(Position, Position, Direction)> {
        let link = |pair: &[Position]| {
            self.jumps.iter().find(|it| it.0 == pair[0]).map(|it| (pair[1], it.0, it.1))
        };
        self.cells().windows(2).filter_map(link).collect()
    }

    pub(crate) fn forget_passed_jumps(&mut self) {
        self.jumps = self.links().into_iter().map(|(_, to, way)| (to, way)).collect();
    }

    pub(crate) fn earn(&mut self, points: i64) {
        self.score = (i64::from(self.score) + points).clamp(0, u32::MAX.into()) as u32;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Model<'spec> {
    pub(crate) spec: &'spec Spec,
    rules: Rules,
    pub(crate) snakes: Vec<Snake>,
    pub(crate) food: BTreeMap<Position, usize>,
    /// The values of the food that has its own.
    pub(crate) items: BTreeMap<Position, Item>,
    pub(crate) walls: Vec<Position>,
    pub(crate) wall_props: BTreeMap<Position, Prop>,
    pub(crate) marks: BTreeMap<Position, Prop>,
    pub(crate) hazards: Vec<Position>,
    pub(crate) safe_area: Area,
    pub(crate) speed: usize,
    pub(crate) tick: u64,
    pub(crate) spawning: bool,
    pub(crate) tick_percent: u16,
    pub(crate) result: Option<Status>,
}

impl<'spec> Model<'spec> {
    /// What the engine's public API shows of a world.
    pub(crate) fn of(spec: &'spec Spec, world: &World) -> Self {
        let setup = world.to_setup();
        let snakes = world.snakes().map(|snake| Snake {
            body: snake.body().collect(),
            jumps: setup.snakes[snake.id().index()].jumps.clone(),
            heading: snake.heading(),
            score: snake.score(),
            health: snake.health(),
            death: snake
                .death()
                .map(|death| (death.cause(), death.cell(), death.by().map(SnakeId::index))),
            reason: snake.death().and_then(|death| death.reason()),
        });
        Self {
            spec,
            snakes: snakes.collect(),
            food: world.food().map(|(at, kind)| (at, kind.index())).collect(),
            items: world.items().collect(),
            walls: spec.size.positions().filter(|&at| world.cell(at) == Cell::Wall).collect(),
            rules: world.rules().clone(),
            wall_props: world.wall_props().collect(),
            marks: world.marks().collect(),
            hazards: setup.hazards,
            safe_area: world.safe_area(),
            speed: world.speed_level(),
            tick: world.tick(),
            spawning: world.is_spawning(),
            // Every speed level of a spec has a tick of 100 ms.
            tick_percent: world.tick_duration().as_millis() as u16,
            result: setup.result,
        }
    }

    pub(crate) fn living(&self) -> Vec<usize> {
        self.seated().into_iter().filter(|&index| self.snakes[index].death.is_none()).collect()
    }

    pub(crate) fn seated(&self) -> Vec<usize> {
        (0..self.snakes.len()).filter(|&index| !self.snakes[index].body.is_empty()).collect()
    }

    pub(crate) fn is_floor(&self, at: Position) -> bool {
        self.spec.is_floor(at, &self.walls)
    }

    pub(crate) fn is_covered(&self, at: Position) -> bool {
        self.snakes.iter().any(|snake| snake.death.is_none() && snake.body.contains(&at))
    }

    pub(crate) fn is_empty(&self, at: Position) -> bool {
        self.is_floor(at) && !self.food.contains_key(&at) && !self.is_covered(at)
    }

    pub(crate) fn hazard_layers(&self, at: Position) -> usize {
        let fixed = self.hazards.iter().filter(|&&hazard| hazard == at).count();
        if self.is_floor(at) { fixed + usize::from(!self.safe_area.contains(at)) } else { 0 }
    }

    /// The cells of the rooms that are open.
    pub(crate) fn open_cells(&self) -> BTreeSet<Position> {
        let heads = self.snakes.iter().filter_map(|snake| snake.body.first().copied());
        let ends = self.snakes.iter().flat_map(Snake::links).flat_map(|(from, to, _)| [from, to]);
        let mut origins = Vec::from_iter(heads.chain(ends));
        if origins.is_empty() {
            let new = World::new(self.rules.clone(), 0);
            let is_open = |&at: &Position| {
                new.is_free(at) || matches!(new.cell(at), Cell::Snake(_) | Cell::Food(_))
            };
            origins.extend(self.spec.size.positions().filter(is_open));
        }
        self.spec.reachable(origins.into_iter(), &self.walls)
    }

    /// The cells that a snake can get to, and that none covers.
    pub(crate) fn uncovered(&self) -> BTreeSet<Position> {
        let mut cells = self.open_cells();
        cells.retain(|&cell| !self.is_covered(cell));
        cells
    }

    pub(crate) fn status(&self) -> Status {
        if let Some(result) = self.result {
            return result;
        }
        let won = |index| Status::Won(SnakeId::new(index).unwrap());
        let is_contest = self.seated().len() > 1 && self.spec.ending == Ending::LastAlive;
        match self.living()[..] {
            [] if self.seated().is_empty() => Status::Running,
            [] if is_contest => Status::Draw,
            [] => Status::AllDead,
            [survivor] if is_contest => won(survivor),
            _ if !self.spec.full_field_wins || !self.uncovered().is_empty() => Status::Running,
            ref living => match longest(&self.snakes, living)[..] {
                [winner] => won(winner),
                _ => Status::Draw,
            },
        }
    }

    /// One tick of a running game, but for new food and shrinking, which are random, and
    /// for [`Self::settle_items`], which follows them.
    pub(crate) fn step(&mut self, input: Input) {
        let (spec, before, present) = (self.spec, self.snakes.clone(), self.living());
        let moves = |&index: &usize| !input.is_held(SnakeId::new(index).unwrap());
        let movers = Vec::from_iter(present.iter().copied().filter(moves));
        self.tick += 1;
        self.speed = match input.speed_change() {
            Some(SpeedChange::Faster) => (self.speed + 1).min(spec.points_factors.len() - 1),
            Some(SpeedChange::Slower) => self.speed.saturating_sub(1),
            None => self.speed,
        };
        for &index in &movers {
            self.advance(index, input.turn_of(SnakeId::new(index).unwrap()));
        }
        self.food.retain(|at, _| movers.iter().all(|&index| self.snakes[index].body[0] != *at));

        let obstacles =
            if spec.removal == Removal::BeforeCollisions { self.living() } else { present };
        let verdicts = Vec::from_iter(
            self.living()
                .into_iter()
                .filter(moves)
                .map(|index| (index, self.collision(index, &obstacles, &movers, &before))),
        );
        for (index, verdict) in verdicts {
            self.snakes[index].death =
                verdict.map(|(cause, by)| (cause, self.snakes[index].body[0], by));
        }

        if spec.snail_trails {
            self.leave_trails(movers.iter().map(|&index| &before[index].body[..]));
        }
        for index in movers {
            let snake = &mut self.snakes[index];
            if snake.death.is_some() {
                snake.body = before[index].body.clone();
            } else if spec.constrictor {
                snake.health = spec.health.map(|health| health.max());
                let is_stacked = matches!(snake.body[..], [.., a, b] if a == b);
                if !is_stacked && snake.body.len() < spec.cap() {
                    snake.body.push(*snake.body.last().unwrap());
                }
            }
        }
        if spec.constrictor {
            self.food.clear();
        }
        self.items.retain(|at, _| self.food.contains_key(at));
    }

    fn leave_trails<'body>(&mut self, old_bodies: impl Iterator<Item = &'body [Position]>) {
        for at in BTreeSet::from_iter(self.hazards.clone()) {
            self.hazards.remove(self.hazards.iter().position(|&hazard| hazard == at).unwrap());
        }
        for body in old_bodies.filter(|body| !matches!(body, [.., a, b] if a == b)) {
            let tail = *body.last().unwrap();
            if self.living().into_iter().all(|index| self.snakes[index].body[0] != tail) {
                let room = 255 - self.hazards.iter().filter(|&&hazard| hazard == tail).count();
                self.hazards.extend(vec![tail; body.len().min(room)]);
            }
        }
        self.hazards.sort_by_key(|at| (at.y, at.x));
    }

    /// Shortens the snakes that have moved onto a negative growth, lets the items' time pass, and
    /// closes the rooms that tails have jumped out of.
    pub(crate) fn settle_items(&mut self, items_before: &BTreeMap<Position, Item>) {
        for index in self.living() {
            let snake = &mut self.snakes[index];
            let growth = items_before.get(&snake.body[0]).map_or(0, |item| item.growth());
            snake.body.truncate(snake.body.len().saturating_add_signed(growth.into()).max(1));
            snake.forget_passed_jumps();
        }
        for (at, item) in self.items.clone() {
            match item.ticks_left() {
                Some(1) => _ = (self.items.remove(&at), self.food.remove(&at)),
                Some(left) => _ = self.items.insert(at, item.with_ticks_left(left - 1)),
                None => {}
            }
        }
        let open = self.open_cells();
        self.food.retain(|at, _| open.contains(at));
        self.items.retain(|at, _| open.contains(at));
    }

    /// Moves and feeds one snake, and notes a death that no other snake has a part in.
    fn advance(&mut self, index: usize, turn: Option<Direction>) {
        let (spec, mut snake) = (self.spec, self.snakes[index].clone());
        let is_ignored = |turn: &Direction| {
            spec.reversal == Reversal::Ignored && *turn == snake.heading.opposite()
        };
        snake.heading = turn.filter(|turn| !is_ignored(turn)).unwrap_or(snake.heading);
        let head = spec.landing(snake.body[0], snake.heading);
        snake.body.insert(0, head);
        let old_tail = snake.body.pop().unwrap();

        if let Some(kind) = self.food.get(&head).map(|&kind| spec.kinds[kind]) {
            let room = spec.cap() - snake.body.len();
            let (points, growth) = match self.items.get(&head) {
                Some(item) => (item.points().into(), item.growth().max(0) as usize),
                None if room == 0 => (0, 0),
                None => {
                    ((kind.points() * spec.points_factors[self.speed]).into(), kind.growth().into())
                }
            };
            snake.earn(points);
            let tail =
                if spec.growth == Growth::AtOnce { old_tail } else { *snake.body.last().unwrap() };
            snake.body.extend(vec![tail; room.min(growth)]);
            snake.health = spec.health.map(|health| health.max());
        } else if let Some(health) = spec.health {
            let mut left = i32::from(snake.health.unwrap().saturating_sub(health.hunger()));
            for _ in 0..self.hazard_layers(head) {
                left = (left - i32::from(health.hazard_damage())).clamp(0, health.max().into());
                snake.death = snake.death.or((left == 0).then_some((Cause::Hazard, head, None)));
            }
            snake.death = snake.death.or((left == 0).then_some((Cause::Starvation, head, None)));
            snake.health = Some(left as u16);
        }
        snake.death = snake.death.or((!self.is_floor(head)).then_some((Cause::Wall, head, None)));
        self.snakes[index] = snake;
    }

    fn collision(
        &self,
        me: usize,
        obstacles: &[usize],
        movers: &[usize],
        before: &[Snake],
    ) -> Option<(Cause, Option<usize>)> {
        let (spec, snakes, head) = (self.spec, &self.snakes, self.snakes[me].body[0]);
        // A snake of one cell that grows stacks new segments under its head. Those hit nothing.
        let has_body_here = |other: usize| {
            if !movers.contains(&other) {
                return snakes[other].body.contains(&head);
            }
            snakes[other].body[1..].contains(&head)
                && before[other].body.contains(&head)
                && (before[other].body.len() > 1 || spec.growth == Growth::AtOnce)
        };
        let swaps = |other: usize| {
            head == before[other].body[0] && snakes[other].body[0] == before[me].body[0]
        };
        let others = Vec::from_iter(obstacles.iter().copied().filter(|&other| other != me));

        let turned_back = snakes[me].heading == before[me].heading.opposite();
        if has_body_here(me) || (turned_back && spec.reversal == Reversal::Fatal) {
            return Some((Cause::OwnBody, Some(me)));
        } else if let Some(&other) =
            others.iter().find(|&&other| spec.head_on == HeadOn::AllDie && swaps(other))
        {
            return Some((Cause::HeadOn, Some(other)));
        } else if let Some(&other) = others.iter().find(|&&other| has_body_here(other)) {
            return Some((Cause::OtherBody, Some(other)));
        }
        let rivals =
            Vec::from_iter(others.into_iter().filter(|&other| snakes[other].body[0] == head));
        match (spec.head_on, &longest(snakes, &rivals)[..]) {
            (_, []) => None,
            (HeadOn::LongerWins, &[rival, ..]) => (snakes[rival].body.len()
                >= snakes[me].body.len())
            .then_some((Cause::HeadOn, Some(rival))),
            (_, &[rival]) => Some((Cause::HeadOn, Some(rival))),
            _ => Some((Cause::HeadOn, None)),
        }
    }

    /// Every way in which the living snakes can move together.
    pub(crate) fn joint_moves(&self) -> Vec<Input> {
        self.living().into_iter().fold(vec![Input::default()], |inputs, index| {
            let id = SnakeId::new(index).unwrap();
            inputs
                .iter()
                .flat_map(|input| Direction::ALL.map(|turn| input.with_turn(id, turn)))
                .collect()
        })
    }

    /// For each snake, the headings with which it lives through some joint move.
    pub(crate) fn safe_moves(&self) -> Vec<BTreeSet<Direction>> {
        let mut safe = vec![BTreeSet::new(); self.snakes.len()];
        for input in self.joint_moves() {
            let mut trial = self.clone();
            trial.step(input);
            for index in trial.living() {
                safe[index].insert(trial.snakes[index].heading);
            }
        }
        safe
    }
}

fn longest(snakes: &[Snake], among: &[usize]) -> Vec<usize> {
    let most = among.iter().map(|&index| snakes[index].body.len()).max();
    among.iter().copied().filter(|&index| Some(snakes[index].body.len()) == most).collect()
}
