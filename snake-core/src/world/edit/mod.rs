//! Applying an [`Edit`]: first every check, and only then the change.

#[cfg(test)]
mod cost_tests;
mod food;
mod snakes;
mod walls;

use super::state::World;
use crate::edit::{Edit, EditError};
use crate::event::Event;
use crate::geometry::Position;
use crate::grid::Code;
use crate::item::Item;
use crate::prop::Prop;
use crate::rules::FoodId;
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};
use crate::status::Status;

const SLOWEST_PERCENT: u16 = 10_000;

impl World {
    /// Changes the world between two ticks, in place, and adds that to the last tick's
    /// [`events`](Self::events). The status follows, so bringing a snake back resumes a game.
    ///
    /// An edit allocates only when a buffer must grow. Its cost does not depend on the size of
    /// the field, and one to a whole snake costs that snake's length. Only these take a pass over
    /// the field, where a *room* is a part of it that walls shut off from the rest:
    ///
    /// - a wall that may split a room, or join two;
    /// - a snake that is laid, jumps or is removed among several rooms, or enters another;
    /// - the arrival of the first snake, and the removal of the last living one;
    /// - the first hazard.
    ///
    /// ```
    /// use snake_core::{Edit, EditError, Input, Item, Position, Rules, SnakeId, World};
    ///
    /// let (mut world, at) = (World::new(Rules::classic(), 0), Position::new(11, 10));
    /// world.apply(Edit::PlaceItem { at, item: Item::new().with_points(5) })?;
    /// assert_eq!(world.apply(Edit::AddWall { at }), Err(EditError::Taken(at)));
    /// world.step(Input::default());
    /// assert_eq!(world.snake(SnakeId::FIRST).score(), 5);
    /// # Ok::<(), EditError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the edit does not fit the position. The world and its events are then unchanged.
    pub fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        self.apply_counting(edit, false).map(drop)
    }

    /// Also returns the cells that the edit visited. That depends on the world alone. The events of
    /// an edit that `is_preparing` belong to the next tick.
    pub(crate) fn apply_counting(
        &mut self,
        edit: Edit,
        is_preparing: bool,
    ) -> Result<u32, EditError> {
        self.check(edit)?;
        self.write_down_events();
        let first_event = self.extras_mut().log.len();
        self.report(Event::Edited { edit });
        let surveys = self.surveys_ahead();
        let visited = self.carry_out(edit);
        let foreseen = self.surveys_ahead().saturating_sub(surveys) * self.grid.size().cell_count();
        if is_preparing {
            self.carry_events_over(first_event);
        }
        self.make_room_for_events();
        self.take_stock();
        // Finding or moving one item among many takes a look at some of the others.
        let props = self.wall_props().count() + self.marks().count();
        Ok(1 + visited + foreseen + (self.item_count() + props + self.open_jumps()) as u32 / 16)
    }

    /// No edit visits more cells than this.
    pub(crate) fn most_visits(&self) -> u32 {
        (2 + self.open_jumps() as u32) * self.grid.size().cell_count() + 1024
    }

    /// Among several rooms, a tail that follows a jump may close one. The edit pays for that.
    fn surveys_ahead(&self) -> u32 {
        if self.state.is_one_room { 0 } else { self.open_jumps() as u32 }
    }

    /// `killed`, with those who were `alive` before an edit and no longer are. A snake that is
    /// killed and brought back before a tick has only been moved.
    pub(crate) fn killed_since(
        &self,
        alive: SnakeSet,
        killed: SnakeSet,
        is_preparing: bool,
    ) -> SnakeSet {
        let removed = alive.without(self.seated());
        let killed = killed.union(alive.without(self.alive()).without(removed));
        if is_preparing { killed.without(self.alive()) } else { killed }
    }

    /// Tells whether [`apply`](Self::apply) would take an edit.
    ///
    /// # Errors
    ///
    /// With the reason why it would not.
    pub fn check(&self, edit: Edit) -> Result<(), EditError> {
        let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        match edit {
            Edit::PlaceFood { at, kind } => {
                require(
                    kind.index() < self.rules.food_kinds().len(),
                    EditError::UnknownKind(kind),
                )?;
                self.check_free(at)
            }
            Edit::PlaceItem { at, .. } => {
                require(self.item_count() < Item::MAX_COUNT, EditError::TooManyItems)?;
                self.check_free(at)
            }
            Edit::MoveFood { from, to } => {
                require(self.code_at(from)?.is_food(), EditError::NoFood(from))?;
                self.check_free(to)
            }
            Edit::RemoveFood { at } => require(self.code_at(at)?.is_food(), EditError::NoFood(at)),
            Edit::AddWall { at } => self.check_empty(at),
            Edit::RemoveWall { at } => {
                require(self.code_at(at)? == Code::WALL, EditError::NoWall(at))
            }
            Edit::SetHazard { at, .. } => self.code_at(at).map(drop),
            Edit::Lengthen { snake, by } => {
                self.check_length(self.living_length(snake)? + i64::from(by))
            }
            Edit::Shorten { snake, by } => {
                self.check_length(self.living_length(snake)? - i64::from(by))
            }
            Edit::End(Status::Won(snake)) => self.check_known(snake),
            Edit::AddScore { snake, .. } | Edit::RemoveSnake { snake } => self.check_seated(snake),
            Edit::AddHealth { snake, .. } => {
                self.living_length(snake)?;
                require(self.rules.health().is_some(), EditError::NoHealth)
            }
            Edit::Reverse { snake } | Edit::Kill { snake, .. } => {
                self.living_length(snake).map(drop)
            }
            Edit::Revive { snake, start, length } => {
                self.check_seated(snake)?;
                require(!self.is_alive(snake), EditError::Alive(snake))?;
                self.check_length(length.into())?;
                self.check_empty(start.head())
            }
            Edit::AddSnake { start, length } => {
                require(self.snake_count() < MAX_SNAKES, EditError::TooManySnakes)?;
                self.check_length(length.into())?;
                self.check_empty(start.head())
            }
            Edit::SetSpawning(_) => Ok(()),
            Edit::ScaleTick { percent } => {
                require((1..=SLOWEST_PERCENT).contains(&percent), EditError::TickScale(percent))
            }
            Edit::End(result) => require(result != Status::Running, EditError::NoResult),
            Edit::Jump { snake, to } => {
                self.living_length(snake)?;
                require(
                    self.jumps_of(snake).len() < Edit::MAX_JUMPS,
                    EditError::TooManyJumps(snake),
                )?;
                self.check_empty(to)
            }
            Edit::PlaceWall { at, .. } => {
                require(self.wall_props().count() < Prop::MAX_COUNT, EditError::TooManyProps)?;
                self.check_empty(at)
            }
            Edit::MoveWall { from, to } => {
                self.check(Edit::RemoveWall { at: from })?;
                self.check_empty(to)
            }
            Edit::PlaceMark { at, .. } => {
                self.code_at(at)?;
                let has_room = self.marks().count() < Prop::MAX_COUNT || self.mark_at(at).is_some();
                require(has_room, EditError::TooManyProps)
            }
            Edit::RemoveMark { at } => require(self.mark_at(at).is_some(), EditError::NoMark(at)),
            Edit::TakeSeat { snake, start, length } => {
                self.check_known(snake)?;
                require(!self.seated().contains(snake), EditError::Occupied(snake))?;
                self.check_length(length.into())?;
                self.check_empty(start.head())
            }
        }
    }

    /// Returns the cells visited, where they can be many.
    fn carry_out(&mut self, edit: Edit) -> u32 {
        match edit {
            Edit::PlaceFood { at, kind } => self.add_food(at, kind, None),
            Edit::PlaceItem { at, item } => self.add_food(at, FoodId::FIRST, Some(item)),
            Edit::MoveFood { from, to } => self.move_food(self.grid.spot(from), self.grid.spot(to)),
            Edit::RemoveFood { at } => self.remove_food(self.grid.spot(at)),
            Edit::AddWall { at } => return self.add_wall(at, None),
            Edit::RemoveWall { at } => return self.remove_wall(at),
            Edit::SetHazard { at, layers } => {
                self.hazards.set(&self.grid, self.grid.spot(at), layers)
            }
            Edit::Lengthen { snake, by } => self.bodies[snake.index()].grow(by),
            Edit::Shorten { snake, by } => return self.shorten(snake, by),
            Edit::AddScore { snake, points } => self.bodies[snake.index()].add_score(points),
            Edit::AddHealth { snake, health } => return self.add_health(snake, health),
            Edit::Reverse { snake } => return self.reverse(snake),
            Edit::Kill { snake, reason } => return self.kill(snake, reason),
            Edit::Revive { snake, start, length } => return self.revive(snake, start, length),
            Edit::AddSnake { start, length } => return self.add_new_snake(start, length),
            Edit::SetSpawning(spawning) => self.state.spawning = spawning,
            Edit::ScaleTick { percent } => self.extras_mut().changes.tick_percent = percent,
            Edit::End(result) => self.extras_mut().changes.result = Some(result),
            Edit::Jump { snake, to } => return self.jump(snake, self.grid.spot(to)),
            Edit::PlaceWall { at, prop } => return self.add_wall(at, Some(prop)),
            Edit::MoveWall { from, to } => {
                // In this order no food is shut off in between.
                let prop = self.wall_prop_at(from);
                return self.remove_wall(from) + self.add_wall(to, prop);
            }
            Edit::PlaceMark { at, prop } => _ = self.extras_mut().marks.replace(at, Some(prop)),
            Edit::RemoveMark { at } => _ = self.extras_mut().marks.replace(at, None),
            Edit::RemoveSnake { snake } => return self.remove_snake(snake),
            Edit::TakeSeat { snake, start, length } => return self.take_seat(snake, start, length),
        }
        0
    }

    fn code_at(&self, at: Position) -> Result<Code, EditError> {
        self.grid.find(at).map(|spot| self.grid[spot]).ok_or(EditError::OffField(at))
    }

    fn check_empty(&self, at: Position) -> Result<(), EditError> {
        match self.code_at(at)? {
            Code::FREE | Code::SEALED => Ok(()),
            _ => Err(EditError::Taken(at)),
        }
    }

    fn check_free(&self, at: Position) -> Result<(), EditError> {
        self.check_empty(at)?;
        if self.is_free(at) { Ok(()) } else { Err(EditError::Unreachable(at)) }
    }

    fn check_known(&self, snake: SnakeId) -> Result<(), EditError> {
        if snake.index() < self.snake_count() {
            Ok(())
        } else {
            Err(EditError::UnknownSnake(snake))
        }
    }

    fn check_seated(&self, snake: SnakeId) -> Result<(), EditError> {
        self.check_known(snake)?;
        if self.seated().contains(snake) { Ok(()) } else { Err(EditError::Vacant(snake)) }
    }

    fn living_length(&self, snake: SnakeId) -> Result<i64, EditError> {
        self.check_seated(snake)?;
        let length = self.bodies[snake.index()].length.into();
        if self.is_alive(snake) { Ok(length) } else { Err(EditError::Dead(snake)) }
    }

    fn check_length(&self, length: i64) -> Result<(), EditError> {
        match self.rules.max_length().unwrap_or(u32::MAX) {
            _ if length < 1 => Err(EditError::TooShort),
            cap if length > cap.into() => Err(EditError::TooLong(cap)),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Direction;
    use crate::rules::{Rules, Start, Supply};

    /// A stored replay must stay within its limit, so no later release may count more.
    #[test]
    fn an_edit_counts_as_the_field_only_if_it_may_part_or_join_rooms() {
        let mut world = World::new(Rules::builder().supply(Supply::none()).build().unwrap(), 0);
        let (at, snake) = (Position::new, SnakeId::FIRST);
        let add = |x, y| Edit::AddWall { at: at(x, y) };
        let remove = |x, y| Edit::RemoveWall { at: at(x, y) };
        let new_snake =
            |x, y| Edit::AddSnake { start: Start::new(at(x, y), Direction::Up), length: 2 };
        let (one, nearby, field) = (1, 65, 401);
        assert!(!world.has_changed_walls());
        let edits = [
            (Edit::SetSpawning(false), one),
            (Edit::Reverse { snake }, one + 3),
            (Edit::Shorten { snake, by: 1 }, one + 1),
            (add(5, 5), nearby),
            (remove(5, 5), one),
            (new_snake(15, 15), one + 2),
            (Edit::Kill { snake: SnakeId::SECOND, reason: None }, one + 2),
            // The dead snake's head lies here, and the living one keeps the room open.
            (add(15, 15), nearby),
            // These shut the corner off, build in it, and put a snake there.
            (add(0, 1), nearby),
            (add(1, 0), field),
            (add(0, 0), one),
            (remove(0, 0), one),
            (new_snake(0, 0), field + 1),
            // Now there are two rooms.
            (add(5, 5), nearby),
            (remove(5, 5), one),
            (remove(1, 0), field),
        ];
        for (edit, cells) in edits {
            assert_eq!(world.apply_counting(edit, false), Ok(cells), "{edit:?}");
        }
        // The way round this wall is long, but a single room needs no search for it.
        (0..19).for_each(|y| world.apply(add(10, y)).unwrap());
        assert_eq!(world.apply_counting(remove(10, 0), false), Ok(one));

        let item = |x, y| Edit::PlaceItem { at: at(x, y), item: Item::new() };
        (0..35).for_each(|index| world.apply(item(12 + index % 7, index / 7)).unwrap());
        assert_eq!(world.apply_counting(Edit::SetSpawning(true), false), Ok(one + 2));
    }
}
