//! Edits to snakes. Each returns the cells that it visited.

use crate::death::Cause;
use crate::event::Event;
use crate::geometry::Direction;
use crate::grid::{Code, Spot};
use crate::rules::Start;
use crate::snake_id::SnakeId;
use crate::tag::Tag;
use crate::world::parts::body::{Body, next};
use crate::world::parts::graves::Fate;
use crate::world::parts::jumps::{Jump, jump_onto};
use crate::world::state::World;

impl World {
    pub(super) fn shorten(&mut self, id: SnakeId, by: u32) -> u32 {
        let mut body = self.bodies[id.index()];
        let cells = by.saturating_sub(body.stacked);
        (body.length, body.stacked) = (body.length - by, body.stacked.saturating_sub(by));
        let jumps = self.jumps_of(id).len();
        for _ in 0..cells {
            let left = body.tail;
            self.touch(left);
            body.pull_tail::<true>(&mut self.grid.borrowed(), &self.rules);
            body.tail = self.extras_mut().jumps.pass(id, left).unwrap_or(body.tail);
        }
        self.bodies[id.index()] = body;
        cells + self.survey_if(self.jumps_of(id).len() < jumps && !self.state.is_one_room)
    }

    pub(super) fn jump(&mut self, id: SnakeId, to: Spot) -> u32 {
        let (old, opens_room) = (self.bodies[id.index()], self.grid[to] == Code::SEALED);
        if old.cell_count() == 1 {
            self.bodies[id.index()].tail = to;
        } else {
            let (way, behind) =
                (old.heading, next(&self.grid, &self.rules, old.head, old.heading.opposite()));
            let jumps = &mut self.extras_mut().jumps.lists[id];
            let from = jumps.pop_if(|jump| jump.to == old.head).map_or(behind, |jump| jump.from);
            if next(&self.grid, &self.rules, from, way) != to {
                self.extras_mut().jumps.lists[id].push(Jump { from, to, way });
            }
        }
        self.set_cell(old.head, Code::FREE);
        self.set_cell(to, Code::head(id, old.heading));
        self.bodies[id.index()].head = to;
        self.survey_if(opens_room || !self.state.is_one_room)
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
        let mut jumps = core::mem::take(&mut self.extras_mut().jumps.lists[id]);
        let mut jumps_left = &jumps[..];
        for _ in 1..old.cell_count() {
            let behind = next(&self.grid, &self.rules, at, self.grid[at].entered().opposite());
            // Two ways can join the same cells, and a stored world does not say which one was taken.
            let leads_there = |&way: &Direction| next(&self.grid, &self.rules, at, way) == behind;
            let (behind, exit) = match jump_onto(&mut jumps_left, at) {
                Some(jump) => (jump.from, jump.way.opposite()),
                None => (behind, Direction::ALL.into_iter().find(leads_there).unwrap_or(entered)),
            };
            self.grid[at] = Code::head(id, entered).left_by(exit);
            (at, entered) = (behind, exit);
        }
        jumps.reverse();
        jumps
            .iter_mut()
            .for_each(|it| *it = Jump { from: it.to, to: it.from, way: it.way.opposite() });
        self.extras_mut().jumps.lists[id] = jumps;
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
        let score = self.bodies[id.index()].score;
        self.clear_grave(id);
        // The room of its old head may have had no other.
        self.lay(id, start, length, score, !self.state.is_one_room)
    }

    pub(super) fn add_new_snake(&mut self, start: Start, length: u32) -> u32 {
        let id = SnakeId::wrapping(self.snake_count());
        self.state.snake_count += 1;
        self.bodies[id.index()] = Body::VACANT;
        self.make_room_for_graves();
        self.take_seat(id, start, length)
    }

    pub(super) fn take_seat(&mut self, id: SnakeId, start: Start, length: u32) -> u32 {
        self.lay(id, start, length, 0, self.seated().is_empty())
    }

    pub(super) fn remove_snake(&mut self, id: SnakeId) -> u32 {
        if self.is_alive(id) {
            self.bury(id);
        }
        self.clear_grave(id);
        let old = core::mem::replace(&mut self.bodies[id.index()], Body::VACANT);
        // The next snake on the seat must not be credited with this one's kills.
        self.graves.fates.iter_mut().for_each(|fate| _ = fate.by.take_if(|by| *by == id));
        old.cell_count() + self.survey_if(!self.state.is_one_room || self.state.alive.is_empty())
    }

    fn clear_grave(&mut self, id: SnakeId) {
        self.graves.remove(id, self.bodies[id.index()].cell_count() - 1);
        let extras = self.extras_mut();
        extras.changes.death_reasons[id.index()] = None;
        extras.jumps.lists[id].clear();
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
            body.unroll(&mut self.grid, id, behind, heading);
        }
        self.bodies[id.index()] = body;
        self.state.alive.insert(id);
        body.cell_count() + self.survey_if(opens_room || may_close_room)
    }
}
