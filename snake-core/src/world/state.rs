//! The data of a world.

use alloc::{boxed::Box, vec::Vec};
use core::time::Duration;

use super::parts::body::Body;
use super::parts::extras::{Changes, Extras, UNSCALED};
use super::parts::graves::Graves;
use super::parts::jumps::Jump;
use super::parts::layers::Hazards;
use super::parts::report::{FastPath, Report};
use crate::geometry::Direction;
use crate::grid::{Code, FreeCounts, Grid, Spot};
use crate::random::RandomStream;
use crate::rules::{FoodId, Reversal, RuleStates, Rules};
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};
use crate::status::Status;

/// A game in progress: the field, its snakes and its random stream.
///
/// [`step`](Self::step) plays one tick. It never allocates, and neither does `clone_from` between
/// worlds of the same rules, so a search copies where other engines undo.
///
/// ```
/// use snake_core::{Input, Rules, SnakeId, World};
///
/// let world = World::new(Rules::classic(), 7);
/// let mut trial = world.clone();
/// for direction in world.safe_moves(SnakeId::FIRST) {
///     trial.clone_from(&world);
///     assert!(!trial.step(Input::turn(direction)).is_over());
/// }
/// ```
// What a lone snake's fast path touches comes first, so that it spans few cache lines.
#[repr(C, align(64))]
pub struct World {
    pub(super) grid: Grid,
    pub(super) state: State,
    pub(super) bodies: [Body; MAX_SNAKES],
    pub(super) rules: Rules,
    pub(super) random: RandomStream,
    pub(super) hazards: Hazards,
    pub(super) rule_states: RuleStates,
    pub(super) graves: Graves,
    /// The food that appeared on the tick of `state.report`.
    pub(super) spawned: Vec<Spot>,
    /// Only a large field has them.
    pub(super) free_counts: Option<Box<FreeCounts>>,
    pub(super) extras: Option<Box<Extras>>,
}

/// The small values, which a copy takes in one piece.
#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    pub(super) tick: u64,
    pub(super) report: Report,
    pub(super) food_count: u32,
    /// The cells that snakes can get to.
    pub(super) open_cells: u32,
    /// The items that the supply does not count.
    pub(super) food_outside_supply: u16,
    /// Whether all open cells are joined.
    pub(super) is_one_room: bool,
    pub(super) status: Status,
    pub(super) snake_count: u8,
    pub(super) alive: SnakeSet,
    pub(super) speed_level: u8,
    pub(super) spawning: bool,
    pub(super) ignores_reversal: bool,
    pub(super) fast_path: FastPath,
    /// The ticks that the joint path may still play without upkeep.
    pub(super) quiet_ticks: u8,
}

impl World {
    /// Starts a new game. Every seed is as good as any other.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let mut world = Self::empty(rules.0.terrain.grid.clone(), rules);
        world.restart(seed);
        world
    }

    pub(super) fn empty(grid: Grid, rules: Rules) -> Self {
        Self {
            grid,
            bodies: [Body::VACANT; MAX_SNAKES],
            state: State::new(&rules),
            random: RandomStream::new(0, 0),
            hazards: Hazards::default(),
            rule_states: RuleStates::default(),
            graves: Graves::new(),
            spawned: Vec::new(),
            free_counts: None,
            extras: None,
            rules,
        }
    }

    /// Empties the buffers that ticks fill, and makes them large enough for any game.
    #[inline]
    pub(super) fn reset_buffers(&mut self) {
        self.graves.clear();
        self.make_room_for_graves();
        self.spawned.clear();
        self.spawned.reserve_exact(self.rules.supply().most_at_once().max(self.most_snakes() + 1));
        if FreeCounts::is_worth_keeping(&self.grid) != self.free_counts.is_some() {
            self.free_counts = self.free_counts.is_none().then(|| Box::new(FreeCounts::new()));
        }
        self.forget_free_counts();
        if self.rules.has_snail_trails() {
            self.hazards.make_own(&self.grid);
        }
    }

    #[inline]
    pub(super) fn make_room_for_graves(&mut self) {
        self.graves.make_room(self.most_snakes() * self.grid.size().cell_count() as usize);
    }

    /// A restart brings the rules' own number of snakes back.
    #[inline]
    pub(super) fn most_snakes(&self) -> usize {
        self.snake_count().max(self.rules.snake_count())
    }

    /// For changes to so many cells that counting them all again costs no more.
    #[inline]
    pub(super) fn forget_free_counts(&mut self) {
        if let Some(counts) = &mut self.free_counts {
            **counts = FreeCounts::new();
        }
    }

    /// Sets a cell that no snake is moving onto or off.
    #[inline]
    pub(super) fn set_cell(&mut self, spot: Spot, code: Code) {
        self.grid[spot] = code;
        self.touch(spot);
    }

    /// Takes note that a cell has changed, or is about to.
    #[inline]
    pub(super) fn touch(&mut self, spot: Spot) {
        if let Some(counts) = &mut self.free_counts {
            counts.touch(spot);
        }
    }

    #[inline]
    pub(super) fn changes(&self) -> &Changes {
        self.extras.as_ref().map_or(&Changes::NONE, |extras| &extras.changes)
    }

    pub(super) fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_with(Box::default)
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of ticks played.
    #[inline]
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// How the game stands.
    #[inline]
    pub fn status(&self) -> Status {
        self.state.status
    }

    /// Whether the game has ended, in any way.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.state.status != Status::Running
    }

    /// The number of seats, with a living snake, a dead one or none. After a [`Setup`](crate::Setup) or an edit it may differ from
    /// that of the rules.
    #[inline]
    pub fn snake_count(&self) -> usize {
        self.state.snake_count.into()
    }

    /// The ids of the living snakes, by index. The iterator does not borrow the world.
    #[inline]
    pub fn living(&self) -> impl Iterator<Item = SnakeId> + Clone + use<> {
        self.state.alive
    }

    /// The index of the current speed level, from 0 for the slowest.
    pub fn speed_level(&self) -> usize {
        self.state.speed_level.into()
    }

    /// How long a frontend should wait before the next tick.
    pub fn tick_duration(&self) -> Duration {
        let best_score = self.snakes().map(|snake| snake.score()).fold(0, u32::max);
        self.rules.pace().tick(self.state.speed_level, best_score)
            * self.changes().tick_percent.into()
            / UNSCALED.into()
    }

    /// The points that food of this kind gives at the current speed; 0 if the rules lack the kind.
    #[inline]
    pub fn points_for(&self, kind: FoodId) -> u32 {
        let factor = self.rules.pace().levels[self.speed_level()].points_factor;
        self.rules
            .food_kinds()
            .get(kind.index())
            .map_or(0, |kind| kind.points().saturating_mul(factor))
    }

    /// The seed of its random numbers.
    pub fn seed(&self) -> u64 {
        self.random.seed()
    }

    /// Replaces all random numbers from here on.
    pub fn reseed(&mut self, seed: u64) {
        self.random.move_to(seed, 0);
    }

    /// A copy for a search. Its random numbers follow from the tick alone, so it cannot foresee
    /// the real game's food. A clone goes on exactly as the original does.
    #[must_use]
    pub fn trial(&self) -> Self {
        let mut trial = self.clone();
        trial.hide_random_numbers();
        trial
    }

    pub(crate) fn hide_random_numbers(&mut self) {
        // Far from the small seeds that people choose.
        const TRIAL_SEEDS: u64 = 0xA5A5 << 48;
        self.reseed(TRIAL_SEEDS ^ self.state.tick);
    }

    #[inline]
    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub(crate) fn head_spot(&self, id: SnakeId) -> Spot {
        self.bodies[id.index()].head
    }

    #[inline]
    pub(crate) fn heading_of(&self, id: SnakeId) -> Direction {
        self.bodies[id.index()].heading
    }

    #[inline]
    pub(crate) fn alive(&self) -> SnakeSet {
        self.state.alive
    }

    #[inline]
    pub(crate) fn is_alive(&self, id: SnakeId) -> bool {
        self.state.alive.contains(id)
    }

    /// The seats that have a snake, living or dead.
    pub(crate) fn seated(&self) -> SnakeSet {
        let seated =
            SnakeSet::first(self.snake_count()).filter(|id| self.bodies[id.index()].length > 0);
        seated.map(SnakeSet::only).fold(SnakeSet::EMPTY, SnakeSet::union)
    }

    /// From the tail to the head.
    #[inline]
    pub(super) fn jumps_of(&self, id: SnakeId) -> &[Jump] {
        self.extras.as_ref().map_or(&[], |extras| &extras.jumps.lists[id])
    }

    /// The jumps that tails have yet to follow.
    #[inline]
    pub(crate) fn open_jumps(&self) -> usize {
        let count = |extras: &Extras| self.living().map(|id| extras.jumps.lists[id].len()).sum();
        self.extras.as_deref().map_or(0, count)
    }

    /// The cells that living snakes cover.
    #[inline]
    pub(super) fn covered_cells(&self) -> u32 {
        self.state.alive.map(|id| self.bodies[id.index()].cell_count()).sum()
    }
}

impl State {
    #[inline]
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            tick: 0,
            report: Report::empty(0),
            food_count: 0,
            open_cells: rules.0.open_cells,
            food_outside_supply: 0,
            is_one_room: rules.0.is_one_room,
            status: Status::Running,
            snake_count: rules.snake_count() as u8,
            alive: SnakeSet::EMPTY,
            speed_level: rules.pace().start as u8,
            spawning: true,
            ignores_reversal: rules.reversal() == Reversal::Ignored,
            fast_path: FastPath::None,
            quiet_ticks: 0,
        }
    }
}
