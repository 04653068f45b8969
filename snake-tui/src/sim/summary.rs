use std::fmt;

use serde::Serialize;
use snake_core::bot::BotKind;

use super::tally::Tally;

/// The result of a run. Each game is a win, a draw, a loss or unfinished.
#[derive(Serialize)]
pub(super) struct Summary {
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    unfinished: u64,
    mean_ticks: f64,
    /// The standard error of the mean; 0 for a single game.
    stderr_ticks: f64,
    snakes: Vec<SnakeSummary>,
}

#[derive(Serialize)]
struct SnakeSummary {
    bot: &'static str,
    wins: u64,
    mean_score: f64,
}

impl Summary {
    pub(super) fn new(tally: &Tally, bots: &[BotKind]) -> Self {
        let &Tally { games, draws, unfinished, ticks, squared_ticks, .. } = tally;
        let mean = |sum: u128| sum as f64 / games as f64;
        let variance = (mean(squared_ticks) - mean(ticks).powi(2)).max(0.0);
        let wins = tally.snakes.iter().map(|snake| snake.wins).sum();
        let snakes = bots.iter().zip(&tally.snakes).map(|(bot, snake)| SnakeSummary {
            bot: bot.name(),
            wins: snake.wins,
            mean_score: mean(snake.score),
        });
        Self {
            games,
            wins,
            draws,
            losses: games - wins - draws - unfinished,
            unfinished,
            mean_ticks: mean(ticks),
            stderr_ticks: (variance / (games - 1).max(1) as f64).sqrt(),
            snakes: snakes.collect(),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, wins, draws, losses, unfinished, mean_ticks, stderr_ticks, .. } = self;
        writeln!(f, "Snake  Bot          Wins   Share  Mean score")?;
        for (number, SnakeSummary { bot, wins, mean_score }) in (1..).zip(&self.snakes) {
            let share = 100.0 * *wins as f64 / *games as f64;
            writeln!(f, "{number:>5}  {bot:<7} {wins:>9}  {share:>5.1}%  {mean_score:>10.1}")?;
        }
        writeln!(f)?;
        writeln!(
            f,
            "Games: {games} ({wins} won, {draws} drawn, {losses} lost, {unfinished} unfinished)"
        )?;
        writeln!(f, "Ticks: {mean_ticks:.1} ± {stderr_ticks:.1} (mean and its standard error)")
    }
}
