//! The result of a run, as `--json` prints it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::contest::Contest;
use super::odds::elo;
use super::sequential::{SequentialTest, Verdict};
use super::tally::{BotTally, Tally};

/// Each game is a win, a draw, a loss or unfinished.
#[derive(Serialize)]
pub(super) struct Summary {
    pub(super) games: u64,
    pub(super) wins: u64,
    pub(super) draws: u64,
    pub(super) losses: u64,
    pub(super) unfinished: u64,
    pub(super) mean_ticks: f64,
    /// The standard error of the mean; 0 for a single game.
    pub(super) stderr_ticks: f64,
    pub(super) snakes: Vec<BotSummary>,
    pub(super) paired: bool,
    pub(super) interrupted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) margin: Option<u16>,
}

#[derive(Serialize)]
pub(super) struct BotSummary {
    pub(super) bot: String,
    pub(super) wins: u64,
    pub(super) mean_score: f64,
    pub(super) share: f64,
    pub(super) share_interval: [f64; 2],
    pub(super) elo: Option<f64>,
    /// An infinite end is written as `null`.
    pub(super) elo_interval: Option<[f64; 2]>,
    pub(super) deaths: BTreeMap<String, u64>,
    pub(super) timeouts: u64,
    pub(super) errors: u64,
    pub(super) first_error: Option<String>,
    pub(super) latency_ms: Option<Latency>,
}

#[derive(Serialize)]
pub(super) struct Latency {
    pub(super) median: f64,
    pub(super) p99: f64,
}

impl Summary {
    pub(super) fn new(
        tally: &Tally,
        contest: &Contest,
        test: Option<&SequentialTest>,
        interrupted: bool,
    ) -> Self {
        let &Tally { games, draws, unfinished, ticks, squared_ticks, .. } = tally;
        let mean = |sum: u128| sum as f64 / games.max(1) as f64;
        let variance = (mean(squared_ticks) - mean(ticks).powi(2)).max(0.0);
        let is_rated = tally.bots.len() > 1 && games > 0;
        let snakes = contest.players.iter().zip(&tally.bots).map(|(player, bot)| {
            let BotTally { wins, points, score, deaths, conduct } = bot;
            let latency = conduct.latencies.percentile(50).zip(conduct.latencies.percentile(99));
            BotSummary {
                bot: player.name().into(),
                wins: wins.sum as u64,
                mean_score: mean(*score),
                share: wins.mean(),
                share_interval: wins.interval(),
                elo: is_rated.then(|| points.elo()),
                elo_interval: is_rated.then(|| points.interval().map(elo)),
                deaths: deaths.clone(),
                timeouts: conduct.timeouts,
                errors: conduct.errors,
                first_error: conduct.first_error.clone(),
                latency_ms: latency.map(|(median, p99)| Latency { median, p99 }),
            }
        });
        let snakes = Vec::from_iter(snakes);
        let wins = snakes.iter().map(|snake| snake.wins).sum();
        Self {
            games,
            wins,
            draws,
            losses: games - wins - draws - unfinished,
            unfinished,
            mean_ticks: mean(ticks),
            stderr_ticks: (variance / games.saturating_sub(1).max(1) as f64).sqrt(),
            snakes,
            paired: contest.rotations > 1,
            interrupted,
            verdict: test.map(|test| test.verdict),
            margin: test.map(|test| test.margin),
        }
    }
}
