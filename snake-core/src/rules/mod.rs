//! What a game is, validated once.
//!
//! A `RulesBuilder` checks the choices, places the starts and draws the empty field. All worlds
//! share the result, so neither a new world nor a step can fail. `optional` says how to add a rule.

mod builder;
mod checksum;
mod error;
mod fair;
mod food;
mod optional;
mod options;
mod pace;
mod presets;
mod starts;
mod terrain;

use alloc::vec::Vec;
use core::{fmt, hash, num::NonZeroU32};

pub use builder::RulesBuilder;
pub use error::RulesError;
pub use food::{FoodId, FoodKind, Supply};
pub(crate) use food::{MAX_KINDS, SupplyRule};
pub use optional::Health;
#[cfg(feature = "serde")]
pub(crate) use optional::{Constriction, OptionalRules, Shrinking};
pub(crate) use optional::{RuleStates, SafeArea, SnailTrails};
pub(crate) use options::Options;
pub use options::{Ending, Growth, HeadOn, Removal, Reversal};
#[cfg(feature = "serde")]
pub(crate) use pace::Stage;
pub use pace::{Pace, SpeedLevel};
pub use presets::{Preset, UnknownPreset};
pub use starts::Start;
pub(crate) use starts::{Starts, battlesnake_centre, is_battlesnake_start};
pub use terrain::PortalId;
pub(crate) use terrain::{MAX_SIDE, Terrain};

use crate::arc::Arc;
use crate::geometry::{Direction, Position, Size};
use crate::snake_id::SnakeSet;

/// A valid set of rules. Clones share their data, so they are cheap.
///
/// Take a [`Preset`], or make your own with a [`RulesBuilder`].
///
/// ```
/// use snake_core::{Rules, Size};
///
/// let rules = Rules::duel().to_builder().size(Size::new(40, 30)).build()?;
/// assert_eq!((rules.snake_count(), rules.size().width()), (2, 40));
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Rules(pub(crate) Arc<Shared>);

#[derive(PartialEq, Eq)]
pub(crate) struct Shared {
    checksum: u64,
    /// Sealed as seen from the starts.
    pub(crate) terrain: Terrain,
    /// The cells that snakes can get to from their starts.
    pub(crate) open_cells: u32,
    /// Whether all of those are joined.
    pub(crate) is_one_room: bool,
    pub(crate) starts: Starts,
    /// The snakes that do not begin stacked.
    pub(crate) laid_out: SnakeSet,
    pub(crate) start_length: u32,
    pub(crate) stacked_start: bool,
    pub(crate) kinds: Vec<FoodKind>,
    pub(crate) pace: Pace,
    pub(crate) options: Options,
}

impl Rules {
    /// A builder that begins as [`Rules::classic`].
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    /// A builder that begins as these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder {
            size: self.size(),
            wraps: self.wraps(),
            walls: self.walls().collect(),
            portals: self.portals().collect(),
            starts: self.0.starts.clone(),
            inherited_for: Some((self.size(), self.start_length())),
            snake_count: None,
            start_length: self.0.start_length,
            stacked_start: self.0.stacked_start,
            kinds: self.0.kinds.clone(),
            pace: self.0.pace.clone(),
            options: self.0.options,
        }
    }

    /// The size of the field.
    #[inline]
    pub fn size(&self) -> Size {
        self.0.terrain.grid.size()
    }

    /// Whether opposite edges join.
    #[inline]
    pub fn wraps(&self) -> bool {
        self.0.terrain.wraps
    }

    /// The inner walls, in reading order.
    pub fn walls(&self) -> impl Iterator<Item = Position> {
        self.0.terrain.walls()
    }

    /// The pairs of portals, by [`PortalId`].
    pub fn portals(&self) -> impl ExactSizeIterator<Item = [Position; 2]> {
        self.0.terrain.portals()
    }

    /// The cell on which a head lands that moves from `from`, through wrapped edges and portals.
    /// `None` if it hits a wall, or if `from` is no cell that a snake could be on.
    ///
    /// It knows only the rules' own walls. During a game, use
    /// [`World::neighbor`](crate::World::neighbor), which also knows those that edits have changed.
    ///
    /// ```
    /// use snake_core::{Direction, Position, Rules};
    ///
    /// let corner = Position::new(0, 0);
    /// assert_eq!(Rules::classic().neighbor(corner, Direction::Up), None);
    /// let wrapped = Rules::builder().wrap(true).build()?;
    /// assert_eq!(wrapped.neighbor(corner, Direction::Up), Some(Position::new(0, 19)));
    /// # Ok::<(), snake_core::RulesError>(())
    /// ```
    #[inline]
    #[doc(alias = "next_cell")]
    pub fn neighbor(&self, from: Position, direction: Direction) -> Option<Position> {
        self.0.terrain.neighbor(&self.0.terrain.grid, from, direction)
    }

    /// The moves between two cells of the field, across wrapped edges too. It knows no wall or portal.
    #[inline]
    pub fn distance(&self, from: Position, to: Position) -> u32 {
        let along = |gap: u32, side: u16| match self.wraps() {
            true => gap.min(u32::from(side).abs_diff(gap)),
            false => gap,
        };
        along(from.x.abs_diff(to.x), self.size().width())
            .saturating_add(along(from.y.abs_diff(to.y), self.size().height()))
    }

    /// The number of snakes that a new world has.
    #[inline]
    pub fn snake_count(&self) -> usize {
        self.0.starts.count()
    }

    /// The starts, unless they follow from the seed.
    pub fn starts(&self) -> Option<&[Start]> {
        self.0.starts.listed()
    }

    /// The length of every snake at the start.
    #[inline]
    pub fn start_length(&self) -> u32 {
        self.0.start_length
    }

    /// Whether snakes begin stacked on one cell even where they have room.
    pub fn has_stacked_start(&self) -> bool {
        self.0.stacked_start
    }

    /// The kinds of food, by [`FoodId`].
    #[inline]
    pub fn food_kinds(&self) -> &[FoodKind] {
        &self.0.kinds
    }

    /// How much food appears.
    #[inline]
    pub fn supply(&self) -> Supply {
        self.0.options.supply
    }

    /// Whether new food keeps off the four cells around each head.
    #[inline]
    pub fn food_avoids_heads(&self) -> bool {
        self.0.options.food_avoids_heads
    }

    /// Whether new food keeps off cells with hazard layers.
    #[inline]
    pub fn food_avoids_hazards(&self) -> bool {
        self.0.options.food_avoids_hazards
    }

    /// How long a tick lasts.
    #[inline]
    pub fn pace(&self) -> &Pace {
        &self.0.pace
    }

    /// What the opposite direction does.
    #[inline]
    pub fn reversal(&self) -> Reversal {
        self.0.options.reversal
    }

    /// When a snake that eats gets longer.
    #[inline]
    pub fn growth(&self) -> Growth {
        self.0.options.growth
    }

    /// The cap on length, if there is one.
    #[inline]
    pub fn max_length(&self) -> Option<u32> {
        self.0.options.max_length
    }

    /// What happens when heads meet.
    #[inline]
    pub fn head_on(&self) -> HeadOn {
        self.0.options.head_on
    }

    /// When a snake that no other killed leaves the field.
    #[inline]
    pub fn removal(&self) -> Removal {
        self.0.options.removal
    }

    /// Whether a full field ends the game.
    #[inline]
    pub fn full_field_wins(&self) -> bool {
        self.0.options.full_field_wins
    }

    /// When deaths end a game of several snakes.
    #[inline]
    pub fn ending(&self) -> Ending {
        self.0.options.ending
    }

    /// Whether tails never move, as in Battlesnake's constrictor.
    #[doc(alias = "constriction")]
    #[inline]
    pub fn is_constrictor(&self) -> bool {
        self.0.options.optional.constriction.is_some()
    }

    /// The snakes' health, if they have any.
    #[inline]
    pub fn health(&self) -> Option<Health> {
        self.0.options.optional.health
    }

    /// The ticks between two shrinkings of the safe area, if it shrinks.
    #[inline]
    pub fn shrink_every(&self) -> Option<NonZeroU32> {
        self.0.options.optional.shrinking.map(|shrinking| shrinking.every)
    }

    /// Whether tails leave hazards that fade, as in Battlesnake's Snail Mode.
    #[inline]
    pub fn has_snail_trails(&self) -> bool {
        self.0.options.optional.snail_trails.is_some()
    }

    #[inline]
    pub(crate) fn full_health(&self) -> u16 {
        self.health().map_or(0, Health::max)
    }

    /// A fingerprint of these rules, the same on every platform and in every release.
    pub fn checksum(&self) -> u64 {
        self.0.checksum
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic()
    }
}

impl hash::Hash for Rules {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.checksum());
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.to_builder()).finish()
    }
}
