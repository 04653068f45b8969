//! What a host is to run.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::info::{Format, Info, TwistInfo};
use super::limits::MAX_CELLS;
use super::words::{Line, Words};
use crate::bot::{BotKind, Budget, NamedBot};
use crate::rules::Ending;
use crate::twist::{Game, Phrase, Refusal, Twists};
use crate::{MAX_SNAKES, Preset, Rules, Size};

/// The game of a room, for any number of people.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The name of the game.
    pub title: Phrase,
    /// The preset whose look it has.
    pub preset: Option<Preset>,
    /// It starts by itself once so many want to play. Without that it waits for
    /// [`Host::start`](super::Host::start).
    pub starts_with: Option<usize>,
    /// The bot on each spare seat.
    pub bot: NamedBot,
    /// What each of those may search on a tick. All together get no more than the default budget.
    pub budget: Budget,
    /// How long a tick lasts, in hundredths of what the rules say.
    pub tick_percent: u16,
    /// The [labels](crate::Replay::label) of its replays, beside the players' names.
    pub labels: Vec<(String, String)>,
    pub(super) format: Format,
    pub(super) twists: Twists,
    /// For each number of people that fits, from the least.
    rules: Vec<(usize, Rules)>,
}

/// Why a game cannot be played together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// A twist refuses the rules or the other twists.
    #[error(transparent)]
    Twist(#[from] Refusal),
    /// There are no rules for any number of people.
    #[error("the field has no room for a player; choose a larger one, or fewer rivals")]
    NoSeat,
    /// The field is too large to copy on every tick.
    #[error(
        "a field of {0} is too large to play together; the most is 65,536 cells, as in 256x256"
    )]
    TooLarge(Size),
    /// A twist such as `mirror` adds a snake at the start, which would not come back after a death.
    #[error("on an open field no twist can add a snake of its own, as mirror does; play a match")]
    TwistAddsSnake,
}

impl Plan {
    /// Bots take the snakes of `rules` that no person does. For more people it adds snakes, as far
    /// as they fit.
    ///
    /// # Errors
    ///
    /// If the game cannot be played together.
    pub fn new(rules: &Rules, twists: &Twists, format: Format) -> Result<Self, PlanError> {
        let rules_for = |people: usize| match people > rules.snake_count() {
            true => rules.to_builder().snakes(people).build().ok(),
            false => Some(rules.clone()),
        };
        Self::by_people(rules_for, twists, format)
    }

    /// As [`new`](Self::new), with rules of its own for each number of people from 1 to 8 that can play.
    ///
    /// # Errors
    ///
    /// If the game cannot be played together.
    pub fn by_people(
        mut rules_for: impl FnMut(usize) -> Option<Rules>,
        twists: &Twists,
        format: Format,
    ) -> Result<Self, PlanError> {
        let (mut fitting, mut error) = (Vec::new(), None);
        for people in 1..=MAX_SNAKES {
            match rules_for(people).filter(|rules| rules.snake_count() >= people) {
                Some(rules) if rules.size().cell_count() > MAX_CELLS => {
                    return Err(PlanError::TooLarge(rules.size()));
                }
                Some(rules) => match suit(rules, twists, format) {
                    Ok(rules) => fitting.push((people, rules)),
                    Err(reason) => _ = error.get_or_insert(reason),
                },
                None => {}
            }
        }
        if fitting.is_empty() {
            return Err(error.unwrap_or(PlanError::NoSeat));
        }
        Ok(Self {
            title: Phrase::new("Snake").with_chinese("贪吃蛇"),
            preset: None,
            starts_with: None,
            bot: BotKind::Greedy.into(),
            budget: Budget::default(),
            tick_percent: 100,
            labels: Vec::new(),
            format,
            twists: twists.clone(),
            rules: fitting,
        })
    }

    /// The most people who can play at once.
    pub fn most_players(&self) -> usize {
        self.rules[self.rules.len() - 1].0
    }

    /// The rules of a round that begins with so many people. An open field has every seat from the start.
    pub(super) fn rules_for(&self, people: usize) -> &Rules {
        self.rules_just_for(if self.format == Format::OpenField { MAX_SNAKES } else { people })
    }

    pub(super) fn bots_beside(&self, people: usize) -> usize {
        self.rules_just_for(people).snake_count().saturating_sub(people.max(1))
    }

    pub(super) fn info(&self) -> Info {
        Info {
            title: Words::new(&self.title),
            preset: Line::new(&self.preset.map(|it| it.to_string()).unwrap_or_default()),
            format: self.format,
            starts_with: self.starts_with.map(|count| count.min(self.most_players()) as u8),
            most_players: self.most_players() as u8,
            twists: TwistInfo::of_all(&self.twists, self.rules_just_for(2)),
        }
    }

    fn rules_just_for(&self, people: usize) -> &Rules {
        let fitting = self.rules.iter().find(|(most, _)| *most >= people);
        &fitting.unwrap_or(&self.rules[self.rules.len() - 1]).1
    }
}

/// On an open field, being the last alive ends nothing.
fn suit(rules: Rules, twists: &Twists, format: Format) -> Result<Rules, PlanError> {
    if format == Format::Match {
        twists.check(&rules)?;
        return Ok(rules);
    }
    let rules = rules.to_builder().ending(Ending::AllDead).build().or(Err(PlanError::NoSeat))?;
    let game = Game::new(rules.clone(), 0, twists)?;
    let has_company = game.world().snake_count() > rules.snake_count();
    if has_company { Err(PlanError::TwistAddsSnake) } else { Ok(rules) }
}
