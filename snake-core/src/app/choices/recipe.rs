//! From the choices of a menu or of flags to a game.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::difficulty::Difficulty;
use super::plan::{Misfit, Plan};
use super::players::Players;
use super::terms::Terms;
use super::title::Outline;
use crate::bot::BotKind;
use crate::geometry::Size;
use crate::level::{Level, LevelWarning};
use crate::rules::{Preset, Rules, RulesError, Supply};
use crate::snake_id::MAX_SNAKES;
use crate::twist::Twists;

/// The cells of the classic field, which has one food.
const CELLS_PER_FOOD: u32 = 400;

/// The choices that make up a game. The default is `classic` as it stands.
///
/// ```
/// use snake_core::Preset;
/// use snake_core::app::{Players, Recipe};
///
/// let mut recipe = Recipe::from(Preset::Turbo);
/// recipe.players = Some(Players::Two);
/// assert_eq!(recipe.build()?.snake_count(), 2);
/// # Ok::<(), snake_core::RulesError>(())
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
    /// How many people play. By default two do where the rules have two snakes and no rivals.
    pub players: Option<Players>,
    /// The number of computer snakes. By default they take the snakes that are left.
    pub rivals: Option<usize>,
    /// The difficulty.
    pub difficulty: Difficulty,
    /// The bot that steers the first snake from the start.
    pub autopilot: Option<BotKind>,
    /// The twists. For its games to be continued and its records to count, the
    /// [`Profile`](crate::app::Profile) must know them too.
    pub twists: Twists,
    /// Another amount of food, which is topped up after each meal.
    pub food: Option<u16>,
    /// The warnings about the file that `rules` came from.
    pub(crate) rules_warnings: Vec<LevelWarning>,
}

impl Recipe {
    /// The rules that these choices come to.
    ///
    /// # Errors
    ///
    /// If the choices do not fit together, such as eight snakes on a field of four cells, or
    /// a twist refuses them.
    pub fn build(&self) -> Result<Rules, RulesError> {
        Ok(self.plan()?.rules)
    }

    /// The preset that the game goes by, unless it has only rules of its own.
    pub(in crate::app) fn mode(&self) -> Option<Preset> {
        let implied = || self.level.as_ref().and_then(Level::preset).unwrap_or_default();
        self.preset.or_else(|| self.rules.is_none().then(implied))
    }

    /// How many people play, and against how many rivals, starting from `base`.
    pub(in crate::app) fn seats(&self, base: &Rules) -> (Players, usize) {
        let snakes = base.snake_count();
        let is_duel = snakes == 2 && self.rivals.unwrap_or(0) == 0;
        let players = self.players.unwrap_or(if is_duel { Players::Two } else { Players::One });
        (players, self.rivals.unwrap_or(snakes.saturating_sub(players.count().into())))
    }

    /// One more for each two rivals, and for each classic field that fits into a chosen size.
    pub(crate) fn automatic_food(&self) -> Option<u16> {
        let is_plain = matches!(self.mode(), Some(Preset::Classic | Preset::Duel));
        (is_plain && self.rules.is_none()).then(|| {
            let cells = self.size.map_or(0, Size::cell_count);
            let for_field = ((cells + CELLS_PER_FOOD / 2) / CELLS_PER_FOOD).clamp(1, 64);
            for_field as u16 + self.seats(&self.base()).1.min(MAX_SNAKES).div_ceil(2) as u16
        })
    }

    pub(crate) fn warnings(&self) -> Vec<LevelWarning> {
        self.level.iter().flat_map(Level::warnings).chain(&self.rules_warnings).cloned().collect()
    }

    /// The rules that the other choices change.
    pub(in crate::app) fn base(&self) -> Rules {
        self.rules.clone().unwrap_or_else(|| self.mode().unwrap_or_default().rules())
    }

    pub(in crate::app) fn outline(&self, base: &Rules) -> Outline {
        let (players, rivals) = self.seats(base);
        Outline {
            size: self.level.as_ref().map(Level::size).or(self.size).unwrap_or(base.size()),
            wraps: self.wrap.unwrap_or(base.wraps()),
            snake_count: rivals.saturating_add(players.count().into()),
            start_length: self.start_length.unwrap_or(base.start_length()),
            food: self
                .food
                .filter(|&food| base.supply().batch().is_some() || food != base.supply().minimum()),
            is_custom: self.rules.is_some(),
        }
    }

    pub(in crate::app) fn terms(&self, base: &Rules) -> Terms {
        Terms {
            preset: self.mode().as_ref().map(Preset::to_string),
            level: self.level.as_ref().and_then(Level::name).map(String::from),
            difficulty: self.difficulty,
            players: self.seats(base).0,
            ..Terms::default()
        }
        .with_twists(self.twists.ids(), &self.twists)
    }

    pub(in crate::app) fn plan(&self) -> Result<Plan, Misfit> {
        let base = self.base();
        let Outline { size, wraps, snake_count, start_length, .. } = self.outline(&base);
        let mut builder = base.to_builder().size(size).wrap(wraps).start_length(start_length);
        if let Some(level) = &self.level {
            builder = builder.level(level);
        }
        if let Some(food) = self.food {
            builder =
                builder.supply(Supply::minimum_and_chance(food, base.supply().chance_percent()));
        }
        let rules = builder.snakes(snake_count).build().map_err(Misfit::Rules)?;
        self.twists.check(&rules).map_err(Misfit::Twist)?;
        Ok(Plan {
            rules,
            twists: self.twists.clone(),
            ghost: None,
            terms: self.terms(&base),
            autopilot: self.autopilot,
            warnings: self.warnings(),
        })
    }
}

impl From<Preset> for Recipe {
    fn from(preset: Preset) -> Self {
        Self { preset: Some(preset), ..Self::default() }
    }
}
