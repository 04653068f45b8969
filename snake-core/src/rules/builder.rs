use alloc::{vec, vec::Vec};
use core::{num::NonZeroU32, time::Duration};

use super::error::{Fault, RulesError, within};
use super::optional::{Constriction, Shrinking, SnailTrails};
use super::options::{Ending, Growth, HeadOn, Options, Removal, Reversal};
use super::starts::{self, Start, Starts};
use super::terrain::Terrain;
use super::{FoodKind, Health, Pace, Rules, Shared, Supply, fair, food};
use crate::arc::Arc;
use crate::geometry::{Position, Size};
use crate::grid::Code;
use crate::snake_id::{MAX_SNAKES, SnakeSet};

/// Makes [`Rules`]. It begins as [`Rules::classic`], or as any rules through
/// [`Rules::to_builder`]. Where two calls set the same thing, as [`level`](Self::level) and
/// [`size`](Self::size) do, the later one counts. Nothing is checked before [`build`](Self::build).
///
/// ```
/// use snake_core::{Rules, Size, Supply};
///
/// let rules = Rules::builder().size(Size::new(30, 20)).wrap(true).snakes(4).supply(Supply::steady(5)).build()?;
/// assert_eq!(rules.snake_count(), 4);
///
/// let error = Rules::builder().snakes(9).build().unwrap_err();
/// assert_eq!(error.to_string(), "the number of snakes is 9, but must be from 1 to 8");
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    pub(crate) size: Size,
    pub(crate) wraps: bool,
    pub(crate) walls: Vec<Position>,
    pub(crate) portals: Vec<[Position; 2]>,
    pub(crate) starts: Starts,
    /// The size and start length that inherited starts were made for.
    pub(crate) inherited_for: Option<(Size, u32)>,
    pub(crate) snake_count: Option<usize>,
    pub(crate) start_length: u32,
    pub(crate) stacked_start: bool,
    pub(crate) kinds: Vec<FoodKind>,
    pub(crate) pace: Pace,
    pub(crate) options: Options,
}

impl Default for RulesBuilder {
    fn default() -> Self {
        Self {
            size: Size::new(20, 20),
            wraps: false,
            walls: Vec::new(),
            portals: Vec::new(),
            starts: Starts::Listed(Vec::new()),
            inherited_for: None,
            snake_count: None,
            start_length: 3,
            stacked_start: false,
            kinds: vec![FoodKind::default()],
            pace: Pace::fixed(Duration::from_millis(120)),
            options: Options::default(),
        }
    }
}

impl RulesBuilder {
    /// Sets the field, of 2 to 1,024 cells a side.
    pub fn size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Sets whether opposite edges join.
    pub fn wrap(self, wraps: bool) -> Self {
        Self { wraps, ..self }
    }

    /// Sets the inner walls.
    pub fn walls(self, walls: impl IntoIterator<Item = Position>) -> Self {
        Self { walls: walls.into_iter().collect(), ..self }
    }

    /// Sets up to ten pairs of portals. A head that moves into one lands, on that tick and with
    /// the same heading, on the cell beyond its twin.
    pub fn portals(self, pairs: impl IntoIterator<Item = [Position; 2]>) -> Self {
        Self { portals: pairs.into_iter().collect(), ..self }
    }

    /// Sets the number of snakes, from 1 to 8; a later release may allow more. Those without a
    /// given start get a fair one.
    pub fn snakes(self, count: usize) -> Self {
        Self { snake_count: Some(count), ..self }
    }

    /// Sets the starts, and with them the number of snakes, unless [`snakes`](Self::snakes) does.
    ///
    /// Starts given here are always kept. Those that came with [`Rules::to_builder`] are placed
    /// afresh if the size changes or one is built over, and on a field without walls or portals
    /// also if the start length or the number of snakes changes.
    pub fn starts(self, starts: impl IntoIterator<Item = Start>) -> Self {
        Self { starts: Starts::Listed(starts.into_iter().collect()), inherited_for: None, ..self }
    }

    /// Places stacked starts and the first food from the seed, as Battlesnake's standard map does.
    /// To go back to fair starts, give [`starts`](Self::starts) none.
    pub fn battlesnake_starts(self) -> Self {
        Self { starts: Starts::Battlesnake(self.starts.count()), ..self }
    }

    /// Sets the length of every snake at the start, from 1 to the cells that can be reached.
    pub fn start_length(self, start_length: u32) -> Self {
        Self { start_length, ..self }
    }

    /// Sets whether snakes begin stacked on one cell even where they have room.
    pub fn stacked_start(self, stacked_start: bool) -> Self {
        Self { stacked_start, ..self }
    }

    /// Sets the 1 to 16 kinds of food.
    pub fn food_kinds(self, kinds: impl IntoIterator<Item = FoodKind>) -> Self {
        Self { kinds: kinds.into_iter().collect(), ..self }
    }

    /// Sets how long a tick lasts.
    pub fn pace(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }

    /// Sets what the opposite direction does.
    pub fn reversal(mut self, reversal: Reversal) -> Self {
        self.options.reversal = reversal;
        self
    }

    /// Sets how much food appears.
    pub fn supply(mut self, supply: Supply) -> Self {
        self.options.supply = supply;
        self
    }

    /// Sets whether food keeps off the four cells around each head, as in Battlesnake. Those
    /// cells never reach across an edge or through a portal.
    pub fn food_avoids_heads(mut self, avoids: bool) -> Self {
        self.options.food_avoids_heads = avoids;
        self
    }

    /// Sets whether new food keeps off hazards, as on Battlesnake's maps with rivers and mazes.
    /// Each tick that adds food then takes a pass over the field.
    pub fn food_avoids_hazards(mut self, avoids: bool) -> Self {
        self.options.food_avoids_hazards = avoids;
        self
    }

    /// Sets when a snake that eats gets longer.
    pub fn growth(mut self, growth: Growth) -> Self {
        self.options.growth = growth;
        self
    }

    /// Sets a cap on length. At the cap, food is still eaten but neither scores nor grows.
    pub fn max_length(mut self, cap: Option<u32>) -> Self {
        self.options.max_length = cap;
        self
    }

    /// Sets what happens when heads meet.
    pub fn head_on(mut self, head_on: HeadOn) -> Self {
        self.options.head_on = head_on;
        self
    }

    /// Sets when a snake that no other killed leaves the field.
    pub fn removal(mut self, removal: Removal) -> Self {
        self.options.removal = removal;
        self
    }

    /// Sets when deaths end a game of several snakes.
    pub fn ending(mut self, ending: Ending) -> Self {
        self.options.ending = ending;
        self
    }

    /// Sets whether a full field ends the game, in favour of the longest snake.
    pub fn full_field_wins(mut self, wins: bool) -> Self {
        self.options.full_field_wins = wins;
        self
    }

    /// Sets whether every tick clears the food, restores health and keeps each tail from moving
    /// on the next, as Battlesnake's constrictor does.
    pub fn constrictor(mut self, constrictor: bool) -> Self {
        self.options.optional.constriction = constrictor.then_some(Constriction);
        self
    }

    /// Gives snakes health, or takes it away.
    pub fn health(mut self, health: Option<Health>) -> Self {
        self.options.optional.health = health;
        self
    }

    /// Moves a random side of the safe area in by a cell, once in this many ticks. Cells outside
    /// it have one more hazard layer.
    pub fn shrink_every(mut self, ticks: Option<NonZeroU32>) -> Self {
        self.options.optional.shrinking = ticks.map(|every| Shrinking { every });
        self
    }

    /// Sets whether a snake leaves as many hazard layers as it is long on each cell that its tail
    /// leaves, while every cell loses one layer a tick. That is Battlesnake's Snail Mode.
    pub fn snail_trails(mut self, trails: bool) -> Self {
        self.options.optional.snail_trails = trails.then_some(SnailTrails);
        self
    }

    /// Checks the rules, and places any starts that are missing.
    ///
    /// # Errors
    ///
    /// If a value is past its limit, or walls, portals and starts do not fit the field.
    pub fn build(self) -> Result<Rules, RulesError> {
        let count = self.settled_snake_count();
        self.check_options(count)?;
        let mut terrain = self.terrain()?;
        let starts = self.settle_starts(&terrain, count)?;
        let mut laid_out = SnakeSet::EMPTY;
        let origins = match &starts {
            Starts::Listed(list) => starts::heads(&terrain, list)?,
            Starts::Battlesnake(_) => Vec::from_iter(terrain.largest_room()),
        };
        let mut grid = terrain.grid.clone();
        let is_one_room =
            terrain.is_plain || terrain.seal(&mut grid, origins, &mut Vec::new()) == 1;
        terrain.grid = grid;
        let open_cells = terrain.grid.free_count();
        match &starts {
            Starts::Listed(_) if self.stacked_start => {}
            Starts::Listed(list) => laid_out = starts::with_room(&terrain, list, self.start_length),
            Starts::Battlesnake(_) => check_room_for_battlesnakes(&terrain, count)?,
        }
        within("the start length", self.start_length, 1..=open_cells)?;
        let Self { start_length, stacked_start, kinds, pace, options, .. } = self;
        let mut shared = Shared {
            terrain,
            open_cells,
            is_one_room,
            starts,
            laid_out,
            start_length,
            stacked_start,
            kinds,
            pace,
            options,
            checksum: 0,
        };
        shared.checksum = shared.digest();
        Ok(Rules(Arc::new(shared)))
    }

    pub(crate) fn settled_snake_count(&self) -> usize {
        self.snake_count.unwrap_or(self.starts.count().max(1))
    }

    pub(crate) fn terrain(&self) -> Result<Terrain, RulesError> {
        Terrain::new(self.size, self.wraps, &self.walls, &self.portals)
    }

    fn check_options(&self, snake_count: usize) -> Result<(), RulesError> {
        within("the number of snakes", snake_count as u64, 1..=MAX_SNAKES as u32)?;
        food::check_kinds(&self.kinds)?;
        self.options.supply.check()?;
        self.pace.check()?;
        if let Some(cap) = self.options.max_length {
            within("the cap on length", cap, 1..=u32::MAX)?;
            within("the start length, under the cap on length,", self.start_length, 1..=cap)?;
        }
        self.options.optional.check()
    }

    fn settle_starts(&self, terrain: &Terrain, count: usize) -> Result<Starts, Fault> {
        let Starts::Listed(given) = &self.starts else {
            return Ok(Starts::Battlesnake(count));
        };
        let outdated = self.inherited_for.is_some_and(|(size, length)| {
            let changed = length != self.start_length || given.len() != count;
            let blocked =
                given.iter().any(|start| terrain.free_spot("start", start.head()).is_err());
            blocked || size != self.size || changed && terrain.is_plain
        });
        let kept = if outdated { &[] } else { &given[..] };
        fair::place_starts(terrain, kept, count, self.start_length.max(1)).map(Starts::Listed)
    }
}

fn check_room_for_battlesnakes(terrain: &Terrain, count: usize) -> Result<(), Fault> {
    let grid = &terrain.grid;
    let cells = grid.spots_where(|code| code == Code::FREE).map(|spot| grid.position(spot));
    let room =
        cells.filter(|&at| starts::is_battlesnake_start(grid.size(), at)).take(count).count();
    if room == count { Ok(()) } else { Err(Fault::NoRoomForSnakes { count, room }) }
}
