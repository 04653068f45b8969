//! The result of one game, and the sums over many.

use std::collections::BTreeMap;
use std::mem::take;

use snake_core::desktop::{Answer, Fault};
use snake_core::{BySnake, Death, SnakeId, Status, World};

use super::latency::Latencies;
use super::odds::Share;

/// How a bot has answered.
#[derive(Clone, Default)]
pub(super) struct Conduct {
    pub(super) latencies: Latencies,
    pub(super) timeouts: u64,
    pub(super) errors: u64,
    pub(super) first_error: Option<String>,
    /// Whether its last call was refused.
    is_gone: bool,
    has_moved: bool,
}

impl Conduct {
    pub(super) fn note(&mut self, answer: &Answer) {
        self.latencies.add(answer.latency);
        self.is_gone = answer.fault == Some(Fault::Gone);
        match &answer.fault {
            None => self.has_moved = true,
            Some(Fault::Late) => self.timeouts += 1,
            Some(fault) => {
                self.errors += 1;
                self.first_error.get_or_insert_with(|| fault.to_string());
            }
        }
    }

    /// What was wrong with its first broken answer, if it has not sent a single move.
    pub(super) fn only_error(&self) -> Option<&str> {
        self.first_error.as_deref().filter(|_| !self.has_moved)
    }

    fn add(&mut self, more: Self) {
        self.has_moved |= more.has_moved;
        self.latencies.add_all(&more.latencies);
        (self.timeouts, self.errors) = (self.timeouts + more.timeouts, self.errors + more.errors);
        self.first_error = self.first_error.take().or(more.first_error);
    }
}

/// One game.
pub(super) struct Played {
    ticks: u64,
    is_draw: bool,
    is_unfinished: bool,
    /// In the order of the bots.
    fates: Vec<Fate>,
}

struct Fate {
    has_won: bool,
    last_alive: u64,
    score: u32,
    death: Option<Death>,
    conduct: Conduct,
}

impl Played {
    pub(super) fn new(
        world: &World,
        ticks: u64,
        seats: &[SnakeId],
        last_alive: &BySnake<u64>,
        mut conduct: BySnake<Conduct>,
    ) -> Self {
        let winner = match world.status() {
            Status::Won(snake) if seats.contains(&snake) => Some(snake),
            // A snake that a twist has added plays for the first.
            Status::Won(_) => Some(SnakeId::FIRST),
            _ => None,
        };
        let fate = |&snake: &SnakeId| Fate {
            has_won: winner == Some(snake),
            last_alive: last_alive[snake],
            score: world.snake(snake).score(),
            death: world.snake(snake).death(),
            conduct: take(&mut conduct[snake]),
        };
        // A lone snake that dies together with one that a twist has added has lost.
        let has_lost = seats.len() == 1 && world.living().next().is_none();
        Self {
            ticks,
            is_draw: world.status() == Status::Draw && !has_lost,
            is_unfinished: !world.is_over(),
            fates: seats.iter().map(fate).collect(),
        }
    }

    /// The place of a bot whose server was down at its last move.
    pub(super) fn gone(&self) -> Option<usize> {
        self.fates.iter().position(|fate| fate.conduct.is_gone)
    }

    /// The share of the others that this bot has beaten or outlived, where a tie counts half.
    fn points(&self, bot: usize) -> f64 {
        let rank = |fate: &Fate| (fate.has_won, fate.last_alive);
        let leads = self.fates.iter().map(|other| rank(&self.fates[bot]).cmp(&rank(other)) as i32);
        0.5 + 0.5 * f64::from(leads.sum::<i32>()) / (self.fates.len() - 1).max(1) as f64
    }
}

pub(super) struct Tally {
    pub(super) games: u64,
    pub(super) draws: u64,
    pub(super) unfinished: u64,
    pub(super) ticks: u128,
    pub(super) squared_ticks: u128,
    pub(super) bots: Vec<BotTally>,
    games_a_seed: u64,
    has_seed_a_result: bool,
}

#[derive(Clone, Default)]
pub(super) struct BotTally {
    pub(super) wins: Share,
    pub(super) points: Share,
    pub(super) score: u128,
    pub(super) deaths: BTreeMap<String, u64>,
    pub(super) conduct: Conduct,
}

impl Tally {
    pub(super) fn new(bots: usize, games_a_seed: u64) -> Self {
        let bots = vec![BotTally::default(); bots];
        Self {
            games: 0,
            draws: 0,
            unfinished: 0,
            ticks: 0,
            squared_ticks: 0,
            bots,
            games_a_seed,
            has_seed_a_result: false,
        }
    }

    /// If this is the last game on its seed, returns the first bot's mean points on that seed.
    /// A seed whose games were all stopped is no evidence, and gives none.
    pub(super) fn add(&mut self, game: Played) -> Option<f64> {
        self.games += 1;
        self.has_seed_a_result |= !game.is_unfinished;
        self.draws += u64::from(game.is_draw);
        self.unfinished += u64::from(game.is_unfinished);
        self.ticks += u128::from(game.ticks);
        self.squared_ticks += u128::from(game.ticks).pow(2);
        for (index, bot) in self.bots.iter_mut().enumerate() {
            bot.points.add(game.points(index));
        }
        for (bot, fate) in self.bots.iter_mut().zip(game.fates) {
            bot.wins.add(fate.has_won.into());
            bot.score += u128::from(fate.score);
            fate.death
                .into_iter()
                .for_each(|death| *bot.deaths.entry(name_of(death)).or_default() += 1);
            bot.conduct.add(fate.conduct);
        }
        if !self.games.is_multiple_of(self.games_a_seed) {
            return None;
        }
        let end_seed = |bot: &mut BotTally| {
            bot.wins.end_seed();
            bot.points.end_seed()
        };
        // Every bot's seed ends, and the first one's comes last.
        let points = self.bots.iter_mut().rev().map(end_seed).reduce(|_, earlier| earlier);
        points.filter(|_| take(&mut self.has_seed_a_result))
    }
}

/// As `verify` names it: a twist's reason, or else the cause.
fn name_of(death: Death) -> String {
    match (death.reason(), serde_json::to_value(death.cause())) {
        (Some(reason), _) => reason.to_string(),
        (None, Ok(serde_json::Value::String(cause))) => cause,
        (None, _) => death.cause().to_string(),
    }
}
