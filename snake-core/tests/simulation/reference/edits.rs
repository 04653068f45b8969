//! What the model makes of an edit, as the documentation of `Edit` tells it.

use snake_core::{
    Cause, Direction, Edit, EditError, Event, Item, Position, SnakeId, Start, Status, Tag,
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
        let living = |id| known(id).or(unless(lives(id), EditError::Dead(id)));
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
            Edit::AddWall { at } => vec![empty(at)],
            Edit::RemoveWall { at } => {
                vec![on_field(at).or(unless(self.walls.contains(&at), EditError::NoWall(at)))]
            }
            Edit::SetHazard { at, .. } => vec![on_field(at)],
            Edit::Lengthen { snake, by } => vec![changed(snake, by.into())],
            Edit::Shorten { snake, by } => vec![changed(snake, -i64::from(by))],
            Edit::AddScore { snake, .. } | Edit::End(Status::Won(snake)) => vec![known(snake)],
            Edit::AddHealth { snake, .. } => {
                vec![living(snake), unless(self.spec.health.is_some(), EditError::NoHealth)]
            }
            Edit::Reverse { snake } | Edit::Kill { snake, .. } => vec![living(snake)],
            Edit::Revive { snake, start, length } => {
                let dead = unless(!lives(snake), EditError::Alive(snake));
                vec![known(snake), dead, empty(start.head()), fits(length.into())]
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
            Edit::AddWall { at } => {
                self.walls.push(at);
                self.walls.sort();
            }
            Edit::RemoveWall { at } => self.walls.retain(|&wall| wall != at),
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

    fn kill(&mut self, index: usize, reason: Option<Tag>) -> Note {
        let snake = &mut self.snakes[index];
        (snake.death, snake.reason) = (Some((Cause::Other, snake.body[0], None)), reason);
        Note::Died(index, Cause::Other, snake.body[0], reason)
    }

    fn reverse(&mut self, index: usize) {
        let (spec, snake) = (self.spec, &mut self.snakes[index]);
        let (length, old_head) = (snake.body.len(), snake.body[0]);
        snake.body.dedup();
        snake.body.reverse();
        snake.heading = match snake.body[..] {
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
        Snake { body, heading: start.heading(), score: 0, health, death: None, reason: None }
    }
}
