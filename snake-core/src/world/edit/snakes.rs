//! Edits to snakes. Each returns the cells that it visited.

use crate::death::Cause;
use crate::event::Event;
use crate::geometry::Direction;
use crate::grid::Code;
use crate::rules::Start;
use crate::snake_id::SnakeId;
use crate::tag::Tag;
use crate::world::parts::body::{Body, next};
use crate::world::parts::graves::Fate;
use crate::world::state::World;

impl World {
    pub(super) fn shorten(&mut self, id: SnakeId, by: u32) -> u32 {
        let mut body = self.bodies[id.index()];
        let cells = by.saturating_sub(body.stacked);
        (body.length, body.stacked) = (body.length - by, body.stacked.saturating_sub(by));
        for _ in 0..cells {
            self.touch(body.tail);
            body.pull_tail::<true>(&mut self.grid.borrowed(), &self.rules);
        }
        self.bodies[id.index()] = body;
        cells
    }

    pub(super) fn add_health(&mut self, id: SnakeId, change: i32) -> u32 {
        let health = &mut self.bodies[id.index()].health;
        *health = change.saturating_add((*health).into()).clamp(0, self.rules.full_health().into())
            as u16;
        if *health == 0 { self.kill(id, None) } else { 0 }
    }

    pub(super) fn reverse(&mut self, id: SnakeId) -> u32 {
        let old = self.bodies[id.index()];
        // Laid again from the old head, as if the snake had crawled along itself towards its tail.
        let (mut at, mut entered) = (old.head, old.heading.opposite());
        for _ in 1..old.cell_count() {
            let behind = next(&self.grid, &self.rules, at, self.grid[at].entered().opposite());
            // Two ways can join the same cells, and a saved game does not say which one was taken.
            let leads_there = |&way: &Direction| next(&self.grid, &self.rules, at, way) == behind;
            let exit = Direction::ALL.into_iter().find(leads_there).unwrap_or(entered);
            self.grid[at] = Code::head(id, entered).left_by(exit);
            (at, entered) = (behind, exit);
        }
        self.grid[at] = Code::head(id, entered);
        self.bodies[id.index()] = Body { head: at, tail: old.head, heading: entered, ..old };
        old.cell_count()
    }

    pub(super) fn kill(&mut self, snake: SnakeId, reason: Option<Tag>) -> u32 {
        self.graves.fates[snake.index()] = Fate::alone(Cause::Other);
        self.extras_mut().changes.death_reasons[snake.index()] = reason;
        self.bury(snake);
        if let Some(death) = self.snake(snake).death() {
            self.report(Event::Died { snake, death });
        }
        self.bodies[snake.index()].cell_count()
    }

    pub(super) fn revive(&mut self, id: SnakeId, start: Start, length: u32) -> u32 {
        let old = self.bodies[id.index()];
        self.graves.remove(id, old.cell_count() - 1);
        self.extras_mut().changes.death_reasons[id.index()] = None;
        // The room of its old head may have had no other.
        self.lay(id, start, length, old.score, !self.state.is_one_room)
    }

    pub(super) fn add_new_snake(&mut self, start: Start, length: u32) -> u32 {
        let id = SnakeId::wrapping(self.snake_count());
        self.state.snake_count += 1;
        self.make_room_for_graves();
        self.lay(id, start, length, 0, false)
    }

    fn lay(
        &mut self,
        id: SnakeId,
        start: Start,
        length: u32,
        score: u32,
        may_close_room: bool,
    ) -> u32 {
        let (head, heading) = (self.grid.spot(start.head()), start.heading());
        let opens_room = self.grid[head] == Code::SEALED;
        let health = self.rules.full_health();
        let mut body = Body { score, health, ..Body::stacked_on(head, heading, length) };
        self.set_cell(head, Code::head(id, heading));
        while body.stacked > 0 {
            let behind = next(&self.grid, &self.rules, body.tail, heading.opposite());
            if !matches!(self.grid[behind], Code::FREE | Code::SEALED) {
                break;
            }
            self.touch(behind);
            body.unroll(&mut self.grid, &self.rules, id, heading);
        }
        self.bodies[id.index()] = body;
        self.state.alive.insert(id);
        body.cell_count() + if opens_room || may_close_room { self.survey_rooms() } else { 0 }
    }
}
