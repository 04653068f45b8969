//! Walls that come and go, and the rooms that they part and join.
//!
//! A room is open while any snake, living or dead, has its head in it. That follows from the
//! position alone, so a saved game opens the same rooms. Each edit returns the cells that it visited.

use crate::digest::Digest;
use crate::grid::{Code, Grid, Spot};
use crate::snake_id::SnakeSet;
use crate::world::state::World;

/// How far a search looks for a way round a new wall, before it surveys the whole field.
const MOST_NEARBY: usize = 64;

impl World {
    pub(super) fn add_wall(&mut self, spot: Spot) -> u32 {
        let was_open = self.grid[spot] == Code::FREE;
        self.set_cell(spot, Code::WALL);
        self.note_wall_change(spot);
        if !was_open {
            return 0;
        }
        self.state.open_cells -= 1;
        let keeps_a_head =
            !self.has_head_on(spot) || self.state.is_one_room && !self.state.alive.is_empty();
        if keeps_a_head && self.has_way_round(spot) {
            MOST_NEARBY as u32
        } else {
            self.survey_rooms()
        }
    }

    pub(super) fn remove_wall(&mut self, spot: Spot) -> u32 {
        let around = self.rules.0.terrain.next_in_all(spot).map(|next| self.grid[next]);
        let touches_sealed = around.contains(&Code::SEALED);
        let touches_open = around.iter().any(|&code| code.is_floor() && code != Code::SEALED);
        self.set_cell(spot, if touches_open { Code::FREE } else { Code::SEALED });
        self.note_wall_change(spot);
        self.state.open_cells += u32::from(touches_open);
        let may_join = match touches_open {
            true => touches_sealed || !self.state.is_one_room && !self.has_way_round(spot),
            false => self.has_head_on(spot),
        };
        if may_join { self.survey_rooms() } else { 0 }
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

    /// Opens and seals every room anew. Food in a sealed one vanishes.
    pub(super) fn survey_rooms(&mut self) -> u32 {
        let scratch = self.extras_mut().scratch.take();
        let (mut rooms, mut frontier) =
            scratch.unwrap_or_else(|| (self.grid.clone(), Default::default()));
        rooms.clone_from(&self.grid);
        let heads = SnakeSet::first(self.snake_count()).map(|id| self.head_spot(id));
        self.state.is_one_room = self.rules.0.terrain.seal(&mut rooms, heads, &mut frontier) == 1;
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

    fn has_head_on(&self, spot: Spot) -> bool {
        SnakeSet::first(self.snake_count()).any(|id| self.head_spot(id) == spot)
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
