//! What the model makes of an edit, as the documentation of `Edit` tells it.

use snake_core::{
    Cause, Direction, Edit, EditError, Event, Item, Position, Prop, SnakeId, Start, Status, Tag,
};

use super::model::{Model, Snake};

/// An event that an edit can cause. Only the engine can make an `Event`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Note {
    Edited(Edit),
    Spawned(Position, usize, Option<Item>),
    Vanished(Position, usize, Option<Item>),
    Died(usize, Cause, Position, Option<Tag>),
    Won(SnakeId),
    Other(Event),
}

impl From<Event> for Note {
    fn from(event: Event) -> Self {
        match event {
            Event::Edited { edit, .. } => Self::Edited(edit),
            Event::Spawned { at, kind, item, .. } => Self::Spawned(at, kind.index(), item),
            Event::Vanished { at, kind, item, .. } => Self::Vanished(at, kind.index(), item),
            Event::Died { snake, death, .. } if death.by().is_none() => {
                Self::Died(snake.index(), death.cause(), death.cell(), death.reason())
            }
            Event::Won { snake, .. } => Self::Won(snake),
            event => Self::Other(event),
        }
    }
}

impl Model<'_> {
    /// Every reason to refuse the edit. The engine may give any of them.
    pub(crate) fn faults(&self, edit: Edit) -> Vec<EditError> {
        let unless = |holds: bool, fault| (!holds).then_some(fault);
        let on_field = |at| unless(self.spec.size.contains(at), EditError::OffField(at));
        let empty = |at| on_field(at).or(unless(self.is_empty(at), EditError::Taken(at)));
        let free =
            |at| empty(at).or(unless(self.uncovered().contains(&at), EditError::Unreachable(at)));
        let food = |at| on_field(at).or(unless(self.food.contains_key(&at), EditError::NoFood(at)));
        let known =
            |id: SnakeId| unless(id.index() < self.snakes.len(), EditError::UnknownSnake(id));
        let lives = |id: SnakeId| self.living().contains(&id.index());
        let is_seated = |id: SnakeId| self.seated().contains(&id.index());
        let seated = |id| known(id).or(unless(is_seated(id), EditError::Vacant(id)));
        let wall = |at| on_field(at).or(unless(self.walls.contains(&at), EditError::NoWall(at)));
        let living = |id| seated(id).or(unless(lives(id), EditError::Dead(id)));
        let cap = self.spec.max_length.unwrap_or(u32::MAX);
        let fits = |length: i64| {
            unless(length > 0, EditError::TooShort)
                .or(unless(length <= cap.into(), EditError::TooLong(cap)))
        };
        let changed = |id: SnakeId, by: i64| {
            living(id).or_else(|| fits(self.snakes[id.index()].body.len() as i64 + by))
        };
        let faults = match edit {
            Edit::PlaceFood { at, kind } => {
                let is_known = kind.index() < self.spec.kinds.len();
                vec![free(at), unless(is_known, EditError::UnknownKind(kind))]
            }
            Edit::PlaceItem { at, .. } => {
                vec![free(at), unless(self.items.len() < Item::MAX_COUNT, EditError::TooManyItems)]
            }
            Edit::MoveFood { from, to } => vec![food(from), free(to)],
            Edit::RemoveFood { at } => vec![food(at)],
            Edit::AddWall { at } | Edit::PlaceWall { at, .. } => vec![empty(at)],
            Edit::RemoveWall { at } => vec![wall(at)],
            Edit::MoveWall { from, to } => vec![wall(from), empty(to)],
            Edit::SetHazard { at, .. } | Edit::PlaceMark { at, .. } => vec![on_field(at)],
            Edit::RemoveMark { at } => {
                vec![unless(self.marks.contains_key(&at), EditError::NoMark(at))]
            }
            Edit::Jump { snake, to } => vec![living(snake), empty(to)],
            Edit::TakeSeat { snake, start, length } => {
                let vacant = unless(!is_seated(snake), EditError::Occupied(snake));
                vec![known(snake), vacant, empty(start.head()), fits(length.into())]
            }
            Edit::Lengthen { snake, by } => vec![changed(snake, by.into())],
            Edit::Shorten { snake, by } => vec![changed(snake, -i64::from(by))],
            Edit::End(Status::Won(snake)) => vec![known(snake)],
            Edit::AddScore { snake, .. } | Edit::RemoveSnake { snake } => vec![seated(snake)],
            Edit::AddHealth { snake, .. } => {
                vec![living(snake), unless(self.spec.health.is_some(), EditError::NoHealth)]
            }
            Edit::Reverse { snake } | Edit::Kill { snake, .. } => vec![living(snake)],
            Edit::Revive { snake, start, length } => {
                let dead = unless(!lives(snake), EditError::Alive(snake));
                vec![seated(snake), dead, empty(start.head()), fits(length.into())]
            }
            Edit::AddSnake { start, length } => {
                let room = unless(self.snakes.len() < 8, EditError::TooManySnakes);
                vec![room, empty(start.head()), fits(length.into())]
            }
            Edit::ScaleTick { percent } => {
                vec![unless((1..=10_000).contains(&percent), EditError::TickScale(percent))]
            }
            Edit::End(result) => vec![unless(result != Status::Running, EditError::NoResult)],
            _ => Vec::new(),
        };
        faults.into_iter().flatten().collect()
    }

    /// Makes an edit that has no faults, and returns its events.
    pub(crate) fn apply(&mut self, edit: Edit) -> Vec<Note> {
        let mut notes = vec![Note::Edited(edit)];
        match edit {
            Edit::PlaceFood { at, kind } => notes.push(self.put_food(at, kind.index(), None)),
            Edit::PlaceItem { at, item } => notes.push(self.put_food(at, 0, Some(item))),
            Edit::MoveFood { from, to } => {
                self.put_food(to, self.food[&from], self.items.get(&from).copied());
                self.take_food(from);
            }
            Edit::RemoveFood { at } => notes.push(self.take_food(at)),
            Edit::AddWall { at } => self.put_wall(at, None),
            Edit::PlaceWall { at, prop } => self.put_wall(at, Some(prop)),
            Edit::RemoveWall { at } => _ = self.take_wall(at),
            Edit::MoveWall { from, to } => {
                let prop = self.take_wall(from);
                self.put_wall(to, prop);
            }
            Edit::PlaceMark { at, prop } => _ = self.marks.insert(at, prop),
            Edit::RemoveMark { at } => _ = self.marks.remove(&at),
            Edit::Jump { snake, to } => self.jump(snake.index(), to),
            Edit::RemoveSnake { snake } => self.remove(snake.index()),
            Edit::TakeSeat { snake, start, length } => {
                self.snakes[snake.index()] = self.laid(start, length)
            }
            Edit::SetHazard { at, layers } => {
                self.hazards.retain(|&hazard| hazard != at);
                self.hazards.extend(vec![at; layers.into()]);
                self.hazards.sort();
            }
            Edit::Lengthen { snake, by } => {
                let body = &mut self.snakes[snake.index()].body;
                body.extend(vec![body[body.len() - 1]; by as usize]);
            }
            Edit::Shorten { snake, by } => {
                let body = &mut self.snakes[snake.index()].body;
                body.truncate(body.len() - by as usize);
            }
            Edit::AddScore { snake, points } => self.snakes[snake.index()].earn(points.into()),
            Edit::AddHealth { snake, health: change } => {
                let health = self.snakes[snake.index()].health.as_mut().unwrap();
                let full = self.spec.health.unwrap().max();
                *health = (i64::from(*health) + i64::from(change)).clamp(0, full.into()) as u16;
                if *health == 0 {
                    notes.push(self.kill(snake.index(), None));
                }
            }
            Edit::Reverse { snake } => self.reverse(snake.index()),
            Edit::Kill { snake, reason } => notes.push(self.kill(snake.index(), reason)),
            Edit::Revive { snake, start, length } => {
                let score = self.snakes[snake.index()].score;
                self.snakes[snake.index()] = Snake { score, ..self.laid(start, length) };
            }
            Edit::AddSnake { start, length } => self.snakes.push(self.laid(start, length)),
            Edit::SetSpawning(spawning) => self.spawning = spawning,
            Edit::ScaleTick { percent } => self.tick_percent = percent,
            Edit::End(result) => self.result = Some(result),
            _ => panic!("the model does not know {edit:?}"),
        }
        self.snakes.iter_mut().for_each(Snake::forget_passed_jumps);
        let open = self.uncovered();
        let shut_off = Vec::from_iter(self.food.keys().copied().filter(|at| !open.contains(at)));
        notes.extend(shut_off.into_iter().map(|at| self.take_food(at)));
        notes
    }

    fn put_food(&mut self, at: Position, kind: usize, item: Option<Item>) -> Note {
        self.food.insert(at, kind);
        self.items.extend(item.map(|item| (at, item)));
        Note::Spawned(at, kind, item)
    }

    fn take_food(&mut self, at: Position) -> Note {
        Note::Vanished(at, self.food.remove(&at).unwrap(), self.items.remove(&at))
    }

    fn put_wall(&mut self, at: Position, prop: Option<Prop>) {
        self.walls.push(at);
        self.walls.sort();
        self.wall_props.extend(prop.map(|prop| (at, prop)));
    }

    fn take_wall(&mut self, at: Position) -> Option<Prop> {
        self.walls.retain(|&wall| wall != at);
        self.wall_props.remove(&at)
    }

    fn jump(&mut self, index: usize, to: Position) {
        let snake = &mut self.snakes[index];
        let cells = snake.cells();
        snake.body.iter_mut().filter(|at| **at == cells[0]).for_each(|at| *at = to);
        if cells.get(1).is_some_and(|&neck| self.spec.landing(neck, snake.heading) != to) {
            snake.jumps.insert(0, (to, snake.heading));
        }
    }

    fn remove(&mut self, index: usize) {
        let any = self.laid(Start::new(Position::new(0, 0), Direction::Up), 1);
        self.snakes[index] = Snake { body: Vec::new(), health: any.health.map(|_| 0), ..any };
        for (_, _, by) in self.snakes.iter_mut().filter_map(|snake| snake.death.as_mut()) {
            by.take_if(|by| *by == index);
        }
    }

    fn kill(&mut self, index: usize, reason: Option<Tag>) -> Note {
        let snake = &mut self.snakes[index];
        (snake.death, snake.reason) = (Some((Cause::Other, snake.body[0], None)), reason);
        Note::Died(index, Cause::Other, snake.body[0], reason)
    }

    fn reverse(&mut self, index: usize) {
        let (spec, snake) = (self.spec, &mut self.snakes[index]);
        let (length, old_head) = (snake.body.len(), snake.body[0]);
        snake.jumps =
            snake.links().iter().rev().map(|&(from, _, way)| (from, way.opposite())).collect();
        snake.body.dedup();
        snake.body.reverse();
        snake.heading = match snake.body[..] {
            [head, ..] if let Some(&(_, way)) = snake.jumps.iter().find(|it| it.0 == head) => way,
            [head, neck, ..] => {
                Direction::ALL.into_iter().find(|&way| spec.landing(neck, way) == head).unwrap()
            }
            _ => snake.heading.opposite(),
        };
        snake.body.resize(length, old_head);
    }

    fn laid(&self, start: Start, length: u32) -> Snake {
        let mut body = vec![start.head()];
        while body.len() < length as usize {
            let tail = body[body.len() - 1];
            let behind = self.spec.landing(tail, start.heading().opposite());
            body.push(if self.is_empty(behind) && !body.contains(&behind) { behind } else { tail });
        }
        let health = self.spec.health.map(|health| health.max());
        Snake {
            body,
            jumps: Vec::new(),
            heading: start.heading(),
            score: 0,
            health,
            death: None,
            reason: None,
        }
    }
}
