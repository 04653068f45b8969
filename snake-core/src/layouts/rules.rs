//! Rules as flat keys, each of which changes one thing about a base. The stored form sets them all.

use alloc::string::{String, ToString};
use core::{num::NonZeroU32, time::Duration};

use serde::{Deserialize, Serialize};

use super::list::ShortList;
use super::versioned::{Extra, Layout, Stored, stored_as};
use super::{Point, point, position};
use crate::geometry::{Direction, Size};
use crate::level::{LevelError, Picture};
use crate::rules::{
    Constriction, Ending, FoodKind, Growth, HeadOn, Health, OptionalRules, Pace, Removal, Reversal,
    Rules, RulesBuilder, RulesError, Shrinking, SpeedLevel, Stage, Start, Supply, SupplyRule,
};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RulesV1 {
    width: Option<u16>,
    height: Option<u16>,
    picture: Option<String>,
    wrap: Option<bool>,
    snakes: Option<u32>,
    battlesnake_starts: Option<bool>,
    start_length: Option<u32>,
    stacked_start: Option<bool>,
    reversal: Option<Reversal>,
    growth: Option<Growth>,
    /// 0 is no cap.
    max_length: Option<u32>,
    food_count: Option<u16>,
    food_chance: Option<u8>,
    food_batch: Option<[u16; 2]>,
    food_avoids_heads: Option<bool>,
    head_on: Option<HeadOn>,
    removal: Option<Removal>,
    ending: Option<Ending>,
    full_field_wins: Option<bool>,
    constrictor: Option<bool>,
    /// 0 is no health.
    health: Option<u16>,
    hunger: Option<u16>,
    hazard_damage: Option<i16>,
    /// 0 is never.
    shrink_every: Option<u32>,
    tick_ms: Option<u32>,
    start_speed: Option<u32>,
    speeds: Option<ShortList<SpeedV1>>,
    stages: Option<ShortList<StageV1>>,
    starts: Option<ShortList<StartV1>>,
    food: Option<ShortList<FoodV1>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StartV1 {
    head: Point,
    heading: Direction,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FoodV1 {
    #[serde(default = "one")]
    odds: u16,
    #[serde(default = "one")]
    growth: u8,
    #[serde(default = "one")]
    points: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SpeedV1 {
    tick_ms: u32,
    #[serde(default = "one")]
    points_factor: u32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StageV1 {
    score: u32,
    tick_ms: u32,
}

fn one<T: From<u8>>() -> T {
    1.into()
}

impl Layout for RulesV1 {
    const WHAT: &'static str = "rules";
    const NEWEST_VERSION: u32 = super::RULES_VERSION;
    type Extra = RulesExtra;
}

/// A later rule appends a variant, which only rules that use it write.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RulesExtra {
    SnailTrails,
    FoodAvoidsHazards,
}

impl Extra for RulesExtra {
    fn version(&self) -> u32 {
        match self {
            Self::SnailTrails => 2,
            Self::FoodAvoidsHazards => 3,
        }
    }
}

impl From<&Rules> for Stored<RulesV1> {
    fn from(rules: &Rules) -> Self {
        // The body holds the first three.
        let OptionalRules { constriction: _, shrinking: _, health: _, snail_trails } =
            rules.0.options.optional;
        let extras = [
            snail_trails.map(|_| RulesExtra::SnailTrails),
            rules.food_avoids_hazards().then_some(RulesExtra::FoodAvoidsHazards),
        ];
        Self { body: rules.into(), extras: extras.into_iter().flatten().collect() }
    }
}

impl Stored<RulesV1> {
    fn load(self) -> Result<Rules, RulesFormError> {
        let add = |base: RulesBuilder, extra: &RulesExtra| match extra {
            RulesExtra::SnailTrails => base.snail_trails(true),
            RulesExtra::FoodAvoidsHazards => base.food_avoids_hazards(true),
        };
        self.body.apply_to(self.extras.iter().fold(Rules::builder(), add))
    }
}

/// Rules for a person to edit, where a later rule has a key like any other.
#[cfg(feature = "files")]
#[derive(Serialize)]
pub(crate) struct RulesKeys {
    format_version: u32,
    #[serde(flatten)]
    body: RulesV1,
    #[serde(skip_serializing_if = "core::ops::Not::not")]
    snail_trails: bool,
    #[serde(skip_serializing_if = "core::ops::Not::not")]
    food_avoids_hazards: bool,
}

#[cfg(feature = "files")]
impl From<&Rules> for RulesKeys {
    fn from(rules: &Rules) -> Self {
        let stored = Stored::from(rules);
        Self {
            format_version: stored.version(),
            body: stored.body,
            snail_trails: rules.has_snail_trails(),
            food_avoids_hazards: rules.food_avoids_hazards(),
        }
    }
}

stored_as!(Rules, RulesV1);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RulesFormError {
    #[error("in the picture, {0}")]
    Picture(#[from] LevelError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("`{0}` and `{1}` contradict each other; keep one")]
    Conflict(&'static str, &'static str),
    #[error("`hunger` and `hazard_damage` need snakes with health; set `health`, such as 100")]
    NoHealth,
}

impl From<&Rules> for RulesV1 {
    fn from(rules: &Rules) -> Self {
        let (options, pace, health) = (&rules.0.options, rules.pace(), rules.health());
        let picture = (!rules.0.terrain.is_plain).then(|| Picture::of(rules).to_string());
        let size = picture.is_none().then(|| rules.size());
        let (food_count, food_chance, food_batch) = match options.supply.0 {
            SupplyRule::Steady { count, extra_percent } => (Some(count), Some(extra_percent), None),
            SupplyRule::Batches { min, max } => (None, None, Some([min, max])),
        };
        let millis = |tick: Duration| tick.as_millis() as u32;
        let is_fixed = pace.levels == [SpeedLevel::new(pace.levels[0].tick)];
        let speed = |level: &SpeedLevel| SpeedV1 {
            tick_ms: millis(level.tick),
            points_factor: level.points_factor,
        };
        let stage = |stage: &Stage| StageV1 { score: stage.score, tick_ms: millis(stage.tick) };
        let start = |start: &Start| StartV1 { head: point(start.head()), heading: start.heading() };
        let food = |kind: &FoodKind| FoodV1 {
            odds: kind.odds(),
            growth: kind.growth(),
            points: kind.points(),
        };
        Self {
            width: size.map(Size::width),
            height: size.map(Size::height),
            picture,
            wrap: Some(rules.wraps()),
            snakes: Some(rules.snake_count() as u32),
            battlesnake_starts: Some(rules.starts().is_none()),
            start_length: Some(rules.start_length()),
            stacked_start: Some(rules.0.stacked_start),
            reversal: Some(options.reversal),
            growth: Some(options.growth),
            max_length: Some(options.max_length.unwrap_or(0)),
            food_count,
            food_chance,
            food_batch,
            food_avoids_heads: Some(options.food_avoids_heads),
            head_on: Some(options.head_on),
            removal: Some(options.removal),
            ending: Some(options.ending),
            full_field_wins: Some(options.full_field_wins),
            constrictor: Some(rules.is_constrictor()),
            health: Some(rules.full_health()),
            hunger: health.map(Health::hunger),
            hazard_damage: health.map(Health::hazard_damage),
            shrink_every: Some(rules.shrink_every().map_or(0, u32::from)),
            tick_ms: is_fixed.then(|| millis(pace.levels[0].tick)),
            start_speed: (!is_fixed).then_some(pace.start as u32),
            speeds: (!is_fixed).then(|| pace.levels.iter().map(speed).collect()),
            stages: Some(pace.stages.iter().map(stage).collect()),
            starts: rules.starts().map(|starts| starts.iter().map(start).collect()),
            food: Some(rules.food_kinds().iter().map(food).collect()),
        }
    }
}

impl RulesV1 {
    pub(crate) fn apply_to(self, mut base: RulesBuilder) -> Result<Rules, RulesFormError> {
        self.check_conflicts()?;
        if let Some(picture) = &self.picture {
            base = Picture::parse(picture)?.0.apply_to(base);
        }
        base.size = Size::new(
            self.width.unwrap_or(base.size.width()),
            self.height.unwrap_or(base.size.height()),
        );
        base = self.apply_starts(base);
        base.pace = self.pace(base.pace);
        let kind = |food: &FoodV1| {
            FoodKind::default()
                .with_odds(food.odds)
                .with_growth(food.growth)
                .with_points(food.points)
        };
        set(&mut base.kinds, self.food.as_ref().map(|food| food.iter().map(kind).collect()));
        set(&mut base.wraps, self.wrap);
        set(&mut base.start_length, self.start_length);
        set(&mut base.stacked_start, self.stacked_start);
        let options = &mut base.options;
        options.supply = self.supply(options.supply);
        options.optional.health = self.health(options.optional.health)?;
        set(&mut options.reversal, self.reversal);
        set(&mut options.growth, self.growth);
        set(&mut options.max_length, self.max_length.map(|cap| (cap > 0).then_some(cap)));
        set(&mut options.food_avoids_heads, self.food_avoids_heads);
        set(&mut options.head_on, self.head_on);
        set(&mut options.removal, self.removal);
        set(&mut options.ending, self.ending);
        set(&mut options.full_field_wins, self.full_field_wins);
        let optional = &mut options.optional;
        set(
            &mut optional.constriction,
            self.constrictor.map(|is_on| is_on.then_some(Constriction)),
        );
        let shrinking = |ticks| NonZeroU32::new(ticks).map(|every| Shrinking { every });
        set(&mut optional.shrinking, self.shrink_every.map(shrinking));
        Ok(base.build()?)
    }

    fn check_conflicts(&self) -> Result<(), RulesFormError> {
        let pairs = [
            ("food_batch", "food_count", self.food_batch.is_some() && self.food_count.is_some()),
            ("food_batch", "food_chance", self.food_batch.is_some() && self.food_chance.is_some()),
            ("tick_ms", "speeds", self.tick_ms.is_some() && self.speeds.is_some()),
            (
                "starts",
                "battlesnake_starts",
                self.starts.is_some() && self.battlesnake_starts == Some(true),
            ),
        ];
        pairs
            .into_iter()
            .find(|pair| pair.2)
            .map_or(Ok(()), |(one, other, _)| Err(RulesFormError::Conflict(one, other)))
    }

    fn apply_starts(&self, base: RulesBuilder) -> RulesBuilder {
        let count = base.settled_snake_count();
        let base = match (&self.starts, self.battlesnake_starts) {
            (Some(starts), _) => base
                .starts(starts.iter().map(|start| Start::new(position(start.head), start.heading)))
                .snakes(starts.len()),
            (None, Some(true)) => base.battlesnake_starts(),
            (None, Some(false)) if base.starts.listed().is_none() => base.starts([]).snakes(count),
            (None, _) => base,
        };
        match self.snakes {
            Some(count) => base.snakes(count as usize),
            None => base,
        }
    }

    fn supply(&self, base: Supply) -> Supply {
        let (count, chance) = match (self.food_batch, base.0) {
            (Some([min, max]), _) => return Supply::batches(min, max),
            (None, SupplyRule::Steady { count, extra_percent }) => (count, extra_percent),
            (None, SupplyRule::Batches { .. })
                if self.food_count.is_none() && self.food_chance.is_none() =>
            {
                return base;
            }
            (None, SupplyRule::Batches { .. }) => (1, 0),
        };
        Supply::minimum_and_chance(
            self.food_count.unwrap_or(count),
            self.food_chance.unwrap_or(chance),
        )
    }

    fn health(&self, base: Option<Health>) -> Result<Option<Health>, RulesFormError> {
        let Some(max) = self.health.or(base.map(Health::max)).filter(|&max| max > 0) else {
            let is_wanted = self.hunger.is_some() || self.hazard_damage.is_some();
            return if is_wanted { Err(RulesFormError::NoHealth) } else { Ok(None) };
        };
        let base = base.unwrap_or(Health::new(max));
        let health = Health::new(max).with_hunger(self.hunger.unwrap_or(base.hunger()));
        Ok(Some(health.with_hazard_damage(self.hazard_damage.unwrap_or(base.hazard_damage()))))
    }

    fn pace(&self, base: Pace) -> Pace {
        let tick = |millis: u32| Duration::from_millis(millis.into());
        let level = |speed: &SpeedV1| {
            SpeedLevel::new(tick(speed.tick_ms)).with_points_factor(speed.points_factor)
        };
        let stage = |stage: &StageV1| Stage { score: stage.score, tick: tick(stage.tick_ms) };
        let mut pace = match (self.tick_ms, &self.speeds) {
            (Some(millis), _) => Pace { stages: base.stages, ..Pace::fixed(tick(millis)) },
            (None, Some(speeds)) => {
                Pace { stages: base.stages, ..Pace::levels(speeds.iter().map(level), 0) }
            }
            (None, None) => base,
        };
        set(&mut pace.start, self.start_speed.map(|start| start as usize));
        set(
            &mut pace.stages,
            self.stages.as_ref().map(|stages| stages.iter().map(stage).collect()),
        );
        pace
    }
}

fn set<T>(slot: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *slot = value;
    }
}
