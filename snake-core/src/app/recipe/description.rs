//! From the choices of a menu or of flags to a game.

use alloc::{string::String, vec::Vec};

use super::date::Date;
use super::difficulty::Difficulty;
use super::seats::{Seat, Seats};
use crate::app::skin::Skin;
use crate::app::text::{Language, Text};
use crate::bot::NamedBot;
use crate::level::LevelWarning;
use crate::net::PlanError;
use crate::twist::{Game, Refusal, Twists};
use crate::{Level, Preset, Rules, RulesError, Size, Supply, World};

/// The cells of the classic field, which has one food.
const CELLS_PER_FOOD: u32 = 400;

/// What a game is part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Way {
    #[default]
    Free,
    Arcade,
    /// The stage of the campaign with this index.
    Stage(u8),
    Match,
    Daily(Date),
}

/// The description of a game: all but its seed. The default is `classic` as it stands.
///
/// Whatever is `None` follows from the rest.
///
/// ```
/// use snake_core::Preset;
/// use snake_core::app::Recipe;
///
/// let mut recipe = Recipe::from(Preset::Turbo);
/// recipe.players = Some(2);
/// assert_eq!(recipe.build()?.snake_count(), 2);
/// # Ok::<(), snake_core::app::RecipeError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Recipe {
    /// The preset, which also gives the flow and the look. Without one, the level may name it.
    pub preset: Option<Preset>,
    /// Rules to take in place of the preset's.
    pub rules: Option<Rules>,
    /// The level, which brings its own size.
    pub level: Option<Level>,
    /// Another size of the field.
    pub size: Option<Size>,
    /// Another length at the start.
    pub start_length: Option<u32>,
    /// Whether the edges join.
    pub wrap: Option<bool>,
    /// The amount of food, which is topped up after each meal. Where people play `classic` or
    /// `duel`, it grows by default with the rivals and with a chosen size.
    pub food: Option<u16>,
    /// How many people play. By default two do where the rules have two snakes and no rivals.
    pub players: Option<usize>,
    /// The number of computer snakes. By default they take the snakes that are left.
    pub rivals: Option<usize>,
    /// Who steers each snake, in place of `players` people followed by `rivals` bots.
    pub seats: Option<Seats>,
    /// The difficulty.
    pub difficulty: Difficulty,
    /// The bot that steers for a lone person from the start.
    pub autopilot: Option<NamedBot>,
    /// The twists. For its games to be continued and its records to count, the
    /// [`Profile`](crate::app::Profile) must know them too.
    pub twists: Twists,
    pub(crate) way: Way,
    /// The name of the level that `rules` already hold, and the warnings about it.
    pub(crate) built_level: Option<(String, Vec<LevelWarning>)>,
}

/// Why a [`Recipe`] comes to no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// The choices do not fit together, such as eight snakes on a field of four cells.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A twist refuses the rules or the other twists.
    #[error(transparent)]
    Twist(#[from] Refusal),
    /// It cannot be played together.
    #[error(transparent)]
    Together(#[from] PlanError),
}

impl Recipe {
    /// The rules that these choices come to.
    ///
    /// # Errors
    ///
    /// If the choices do not fit together, or a twist refuses them.
    pub fn build(&self) -> Result<Rules, RecipeError> {
        let (base, snakes, food) = (self.base(), self.seats().count(), self.food());
        let changes = (self.size, self.start_length, self.wrap, food);
        let is_base = self.level.is_none() && changes == Default::default();
        let rules = if is_base && snakes == base.snake_count() {
            base
        } else {
            let mut builder = base.to_builder().size(self.size()).wrap(self.wraps());
            if let Some(level) = &self.level {
                builder = builder.level(level);
            }
            if let Some(food) = food {
                let supply = Supply::minimum_and_chance(food, base.supply().chance_percent());
                builder = builder.supply(supply);
            }
            builder.start_length(self.start_length()).snakes(snakes).build()?
        };
        self.twists.check(&rules)?;
        Ok(rules)
    }

    /// The same game with its rules built, so that it starts quickly however often it is played.
    pub(crate) fn built(&self) -> Result<Self, RecipeError> {
        let level = self
            .level
            .as_ref()
            .map(|level| (level.name().unwrap_or_default().into(), level.warnings().to_vec()));
        Ok(Self {
            preset: self.mode(),
            rules: Some(self.build()?),
            seats: Some(self.seats()),
            difficulty: self.difficulty,
            autopilot: self.autopilot.clone(),
            twists: self.twists.clone(),
            way: self.way,
            built_level: level.or_else(|| self.built_level.clone()),
            ..Self::default()
        })
    }

    pub(crate) fn start(&self, seed: u64) -> Result<Game, RecipeError> {
        Ok(Game::new(self.build()?, seed, &self.twists)?)
    }

    /// The preset that the game goes by, unless it has only rules of its own.
    pub(crate) fn mode(&self) -> Option<Preset> {
        let implied = || self.level.as_ref().and_then(Level::preset).unwrap_or_default();
        self.preset.or_else(|| self.rules.is_none().then(implied))
    }

    /// The rules that the other choices change. Once it is built, there are no others.
    pub(crate) fn base(&self) -> Rules {
        self.rules.clone().unwrap_or_else(|| self.mode().unwrap_or_default().rules())
    }

    pub(crate) fn seats(&self) -> Seats {
        self.seats.clone().unwrap_or_else(|| {
            let snakes = self.base().snake_count();
            let is_duel = snakes == 2 && self.rivals.unwrap_or(0) == 0;
            let people = self.players.unwrap_or(if is_duel { 2 } else { 1 });
            Seats::people_first(people, self.rivals.unwrap_or(snakes.saturating_sub(people)))
        })
    }

    /// The seats, with a bot for each further snake of `world` that no twist has added.
    pub(crate) fn seats_in(&self, world: &World) -> Seats {
        let seats = self.seats();
        let count = if self.twists.is_empty() { usize::MAX } else { seats.count() };
        let more = core::iter::repeat(Seat::Bot);
        seats
            .iter()
            .map(|(_, seat)| seat)
            .chain(more)
            .take(count.min(world.snake_count()))
            .collect()
    }

    pub(crate) fn size(&self) -> Size {
        self.level.as_ref().map(Level::size).or(self.size).unwrap_or_else(|| self.base().size())
    }

    pub(crate) fn wraps(&self) -> bool {
        self.wrap.unwrap_or_else(|| self.base().wraps())
    }

    pub(crate) fn start_length(&self) -> u32 {
        self.start_length.unwrap_or_else(|| self.base().start_length())
    }

    /// The amount of food, unless the base rules keep theirs.
    ///
    /// Unless it is chosen, there is one for each classic field that fits into a chosen size, one
    /// more against one or two rivals, two more against three or four, and so on.
    pub(crate) fn food(&self) -> Option<u16> {
        self.food.or_else(|| {
            let (seats, people) = (self.seats(), self.seats().people().count());
            let is_plain = matches!(self.mode(), Some(Preset::Classic | Preset::Duel));
            let cells = self.size.filter(|_| self.level.is_none()).map_or(0, Size::cell_count);
            let for_field = ((cells + CELLS_PER_FOOD / 2) / CELLS_PER_FOOD).clamp(1, 64);
            let food = for_field as u16 + (seats.count() - people).div_ceil(2) as u16;
            (is_plain && self.rules.is_none() && people > 0).then_some(food)
        })
    }

    pub(crate) fn level_name(&self) -> Option<&str> {
        let built = self.built_level.as_ref().map(|(name, _)| name.as_str());
        self.level.as_ref().map_or(built, Level::name).filter(|name| !name.is_empty())
    }

    pub(crate) fn daily(&self) -> Option<Date> {
        if let Way::Daily(date) = self.way { Some(date) } else { None }
    }

    pub(crate) fn skin(&self) -> Skin {
        self.mode().map(Skin::of).unwrap_or_default()
    }

    /// Why these choices come to no game, for a player.
    pub(crate) fn explain(&self, error: &RecipeError, language: Language) -> String {
        match error {
            RecipeError::Rules(error) => language.fill(Text::DoesNotFit, &[error]),
            RecipeError::Together(PlanError::TwistAddsSnake) => language.text(Text::NeedsMatch),
            RecipeError::Together(error) => language.fill(Text::DoesNotFit, &[error]),
            RecipeError::Twist(refusal) => {
                let title = language.phrase(&self.twists.title(refusal.twist).unwrap_or_default());
                language.fill(Text::TwistRefuses, &[&title, &language.phrase(&refusal.reason)])
            }
        }
    }
}

impl From<Preset> for Recipe {
    fn from(preset: Preset) -> Self {
        Self { preset: Some(preset), ..Self::default() }
    }
}
