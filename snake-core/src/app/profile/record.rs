//! One of the best games, and how its replay proves it.

use alloc::format;
use alloc::string::{String, ToString};
use core::{cmp::Reverse, time::Duration};

use serde::{Deserialize, Serialize};

use super::layouts::Claim;
use super::problem::Fault;
use super::progress::{Progress, people};
use crate::app::clock::{clock, time_played};
use crate::app::recipe::date::Date;
use crate::app::recipe::description::{Recipe, Way};
use crate::app::ways::recognition::is_genuine;
use crate::app::ways::{campaign, matches};
use crate::twist::{Game, Ranking, ResumeError, Twists};
use crate::{Edit, Replay, SnakeId, Status, World};

/// What a table needs from a record's replay.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Facts {
    ticks: u64,
    /// Only where the table goes by time.
    pub(crate) time: Option<Duration>,
    /// Only in the campaign.
    pub(crate) stars: u8,
    /// Under constrictor rules there is nothing to score by but lasting.
    goes_by_ticks: bool,
    /// The checksums of its first and its last world.
    pub(super) start: u64,
    pub(super) end: u64,
    pub(super) is_proved: bool,
}

impl Facts {
    /// `None` if a game that has come to this `end` sets no record.
    pub(crate) fn of(progress: &Progress, replay: &Replay, end: &World) -> Option<Self> {
        let Progress { recipe, tally, .. } = progress;
        let (seats, is_timed) = (recipe.seats(), recipe.twists.ranking() == Ranking::Time);
        // Outliving the others is a win too, but it is not the goal that the time is for.
        let is_goal = |(_, edit)| matches!(edit, Edit::End(Status::Won(it)) if seats.is_person(it));
        let counts = match (recipe.way, seats.lone_person()) {
            (Way::Match, None) => false,
            (Way::Match, person) => {
                tally.winner() == person && matches::round_winner(end) == person
            }
            _ => !is_timed || replay.edits().any(is_goal),
        };
        counts.then(|| Self {
            ticks: replay.ticks(),
            time: is_timed.then(|| time_played(replay, recipe.difficulty)),
            stars: if let Way::Stage(_) = recipe.way { campaign::stars_of(replay) } else { 0 },
            goes_by_ticks: replay.rules().is_constrictor(),
            start: replay.start().checksum(),
            end: replay.checksum(),
            is_proved: true,
        })
    }

    /// Plays `replay` to see whether it is the game that `claim` says. Gives its recipe, and its
    /// facts unless such a game sets no record.
    pub(super) fn check(
        claim: &Claim,
        replay: &Replay,
        known: &Twists,
    ) -> Result<(Recipe, Option<Self>), Fault> {
        let (end, is_proved) = match Game::resume(replay, known) {
            Ok(game) => (game.world().clone(), true),
            Err(error) => match (replay.verify(), error) {
                (Err(error), _) => return Err(Fault::Unusable(format!("in its replay, {error}"))),
                (Ok(end), ResumeError::Revised(_)) => (end, false),
                (_, error) => return Err(Fault::Twist(error)),
            },
        };
        let recipe = claim.terms.recipe(replay.rules(), replay.twists(), known);
        let progress = Progress { recipe, tally: claim.terms.tally.clone(), ..Progress::default() };
        if progress.score(&end) != claim.score {
            return Err(Fault::damaged("its replay ends with another score"));
        } else if replay.is_edited() && replay.twists().is_empty() {
            return Err(Fault::damaged("its replay has edits that no twist made"));
        } else if *replay.start() != World::new(replay.rules().clone(), replay.seed())
            || !is_genuine(&progress.recipe, replay.seed())
        {
            return Err(Fault::damaged("its replay is of another game"));
        }
        let facts = Self::of(&progress, replay, &end).map(|facts| Self { is_proved, ..facts });
        Ok((progress.recipe, facts))
    }

    /// A score of 0 takes no place in a table that goes by score. One that is stored still loads.
    pub(super) fn is_worth_keeping(&self, score: u32, way: Way) -> bool {
        score > 0 || self.time.is_some() || self.goes_by_ticks || way == Way::Match
    }
}

/// The person whose result a game that has come to this `end` is.
pub(crate) fn scorer(recipe: &Recipe, end: &World) -> Option<SnakeId> {
    let goes_by_score = recipe.twists.ranking() == Ranking::Score && !end.rules().is_constrictor();
    let best = people(&recipe.seats(), end).min_by_key(|snake| {
        let has_won = end.status() == Status::Won(snake.id());
        Reverse((has_won && !goes_by_score, snake.score(), snake.is_alive()))
    });
    best.map(|snake| snake.id())
}

/// A game that earned a place in a [`RecordTable`](crate::app::RecordTable).
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) id: String,
    pub(crate) claim: Claim,
    pub(crate) facts: Facts,
}

impl Record {
    /// A name that no other record has. Its replay is stored as `replays/ID.json`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The player's name, as they typed it.
    pub fn name(&self) -> &str {
        &self.claim.name
    }

    /// The day on which it was played.
    pub fn date(&self) -> Date {
        self.claim.date
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.claim.score
    }

    /// How long the game lasted.
    pub fn ticks(&self) -> u64 {
        self.facts.ticks
    }

    /// The time that it took at the rules' own speed, if its table goes by time.
    pub fn time(&self) -> Option<Duration> {
        self.facts.time
    }

    /// Whether today's twists still play its game. If one has been corrected since, the record
    /// stays, and its replay only verifies.
    pub fn is_proved(&self) -> bool {
        self.facts.is_proved
    }

    /// What it is ranked by, as a table shows it: a score, a time, a tally of rounds, or the
    /// ticks survived under constrictor rules.
    pub fn result(&self) -> String {
        self.shown_result().replace('★', "*").replace('☆', "-")
    }

    /// The [`result`](Self::result) with real stars, which not every character set has.
    pub(crate) fn shown_result(&self) -> String {
        match (self.facts.stars, self.facts.time) {
            _ if !self.claim.terms.tally.is_empty() => self.claim.terms.tally.to_string(),
            (0, Some(time)) => clock(time),
            (stars, Some(time)) => format!("{} {}", campaign::stars(stars), clock(time)),
            (_, None) => self.ticks_survived().unwrap_or(self.score().into()).to_string(),
        }
    }

    pub(crate) fn ticks_survived(&self) -> Option<u64> {
        self.facts.goes_by_ticks.then(|| self.ticks())
    }

    /// The best comes first; among equals the earlier day, then the quicker game.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let by_way = (Reverse(self.facts.stars), self.claim.terms.tally.rounds(), self.facts.time);
        (by_way, Reverse((self.ticks_survived(), self.score())), self.date(), self.ticks())
    }
}
