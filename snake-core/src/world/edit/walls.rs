//! Walls that come and go, and the rooms that they part and join.
//!
//! A room is open while any snake, living or dead, has its head or an end of a jump in it. While
//! every seat is vacant, the rooms are open that the rules open. That follows from the board
//! alone, so a stored world opens the same rooms. Each edit returns the cells that it visited.

use alloc::vec::Vec;

use crate::digest::Digest;
use crate::geometry::Position;
use crate::grid::{Code, Grid, Spot};
use crate::prop::Prop;
use crate::world::state::World;

/// How far a search looks for a way round a new wall, before it surveys the whole field.
const MOST_NEARBY: usize = 64;

impl World {
    pub(super) fn add_wall(&mut self, at: Position, prop: Option<Prop>) -> u32 {
        self.extras_mut().wall_props.replace(at, prop);
        let spot = self.grid.spot(at);
        let was_open = self.grid[spot] == Code::FREE;
        self.set_cell(spot, Code::WALL);
        self.note_wall_change(spot);
        if !was_open {
            return 0;
        }
        self.state.open_cells -= 1;
        let stays_open =
            !self.opens_its_room(spot) || self.state.is_one_room && !self.state.alive.is_empty();
        if stays_open && self.has_way_round(spot) {
            MOST_NEARBY as u32
        } else {
            self.survey_rooms()
        }
    }

    pub(super) fn remove_wall(&mut self, at: Position) -> u32 {
        self.extras_mut().wall_props.replace(at, None);
        let spot = self.grid.spot(at);
        let around = self.rules.0.terrain.next_in_all(spot).map(|next| self.grid[next]);
        let touches_sealed = around.contains(&Code::SEALED);
        let touches_open = around.iter().any(|&code| code.is_floor() && code != Code::SEALED);
        self.set_cell(spot, if touches_open { Code::FREE } else { Code::SEALED });
        self.note_wall_change(spot);
        self.state.open_cells += u32::from(touches_open);
        let may_join = match touches_open {
            true => touches_sealed || !self.state.is_one_room && !self.has_way_round(spot),
            false => self.opens_its_room(spot),
        };
        self.survey_if(may_join)
    }

    pub(in crate::world) fn note_wall_change(&mut self, spot: Spot) {
        let is_wall = |grid: &Grid| grid[spot] == Code::WALL;
        let differs = is_wall(&self.grid) != is_wall(&self.rules.0.terrain.grid);
        let mut digest = Digest::new();
        digest.add_position(self.grid.position(spot));
        let (count, hash) = &mut self.extras_mut().changes.changed_walls;
        *count = if differs { *count + 1 } else { *count - 1 };
        *hash ^= digest.finish();
    }

    /// A room closes at the end of the tick on which the last tail has jumped out of it.
    pub(in crate::world) fn close_rooms_behind_tails(&mut self) {
        if !self.state.is_one_room && self.living().any(|id| self.tail_jump(id).is_some()) {
            self.write_down_events();
            self.survey_rooms();
        }
    }

    pub(in crate::world) fn make_room_for_survey(&mut self) {
        let scratch = self.extras_mut().scratch.take();
        let (mut rooms, mut frontier) = scratch.unwrap_or_else(|| (self.grid.clone(), Vec::new()));
        rooms.clone_from(&self.grid);
        frontier.reserve(rooms.codes().len());
        self.extras_mut().scratch = Some((rooms, frontier));
    }

    pub(super) fn survey_if(&mut self, may_change_rooms: bool) -> u32 {
        if may_change_rooms { self.survey_rooms() } else { 0 }
    }

    /// Opens and seals every room anew. Food in a sealed one vanishes.
    pub(in crate::world) fn survey_rooms(&mut self) -> u32 {
        self.make_room_for_survey();
        let Some((mut rooms, mut frontier)) = self.extras_mut().scratch.take() else { return 0 };
        self.state.is_one_room =
            self.rules.0.terrain.seal(&mut rooms, self.room_openers(), &mut frontier) == 1;
        self.state.open_cells = rooms.free_count();
        for spot in rooms.spots() {
            if rooms[spot] == Code::SEALED {
                self.remove_food(spot);
            }
            if matches!(self.grid[spot], Code::FREE | Code::SEALED) {
                self.grid[spot] = rooms[spot];
            }
        }
        self.forget_free_counts();
        self.extras_mut().scratch = Some((rooms, frontier));
        self.grid.size().cell_count()
    }

    fn room_openers(&self) -> impl Iterator<Item = Spot> {
        let seated = self.seated();
        let ends = seated.flat_map(|id| self.jumps_of(id)).flat_map(|jump| [jump.from, jump.to]);
        let by_rules = seated.is_empty().then_some(&self.rules.0.terrain.grid).into_iter();
        let by_rules = by_rules.flat_map(|grid| grid.spots_where(|code| code == Code::FREE));
        seated.map(|id| self.head_spot(id)).chain(ends).chain(by_rules)
    }

    fn opens_its_room(&self, spot: Spot) -> bool {
        self.seated().is_empty() || self.room_openers().any(|opener| opener == spot)
    }

    /// Whether a short search shows that the cells around `spot` are joined without it.
    fn has_way_round(&self, spot: Spot) -> bool {
        let terrain = &self.rules.0.terrain;
        let ways = |from| {
            terrain
                .next_in_all(from)
                .into_iter()
                .filter(|&to| to != spot && self.grid[to].is_floor())
        };
        let Some(first) = ways(spot).next() else { return false };
        let (mut seen, mut count) = ([first; MOST_NEARBY], 1);
        for index in 0..MOST_NEARBY {
            if ways(spot).all(|side| seen[..count].contains(&side)) {
                return true;
            } else if index == count {
                break;
            }
            for next in ways(seen[index]) {
                if count < MOST_NEARBY && !seen[..count].contains(&next) {
                    seen[count] = next;
                    count += 1;
                }
            }
        }
        false
    }
}
