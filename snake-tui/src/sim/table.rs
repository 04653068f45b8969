//! The result of a run, for people.

use std::cmp::Reverse;
use std::fmt::{self, Formatter};

use snake_core::printable;
use unicode_width::UnicodeWidthStr;

use super::sequential::Verdict;
use super::summary::{BotSummary, Latency, Summary};

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { games, wins, draws, losses, unfinished, mean_ticks, stderr_ticks, .. } = self;
        if *games == 0 {
            return writeln!(f, "No game was played to its end.");
        }
        write_table(f, &self.snakes)?;
        for (number, bot) in (1..).zip(&self.snakes) {
            write_details(f, number, bot)?;
        }
        writeln!(f)?;
        let seats = if self.paired { ", with the seats rotated" } else { "" };
        writeln!(
            f,
            "Games: {games} ({wins} won, {draws} drawn, {losses} lost, {unfinished} unfinished){seats}"
        )?;
        writeln!(f, "Ticks: {mean_ticks:.1} ± {stderr_ticks:.1} (mean and its standard error)")?;
        if self.interrupted {
            writeln!(f, "Interrupted: these are the games so far.")?;
        }
        let Some((verdict, margin)) = self.verdict.zip(self.margin) else { return Ok(()) };
        for bot in self.snakes.iter().filter(|bot| bot.timeouts + bot.errors > 0) {
            let (name, count) = (printable(&bot.bot), bot.timeouts + bot.errors);
            writeln!(f, "Late or broken answers count against {name}: {count}.")?;
        }
        let first = printable(&self.snakes[0].bot);
        let rest = match &self.snakes[1..] {
            [other] => printable(&other.bot),
            _ => "the others".into(),
        };
        match verdict {
            Verdict::Stronger => writeln!(f, "Decided: {first} is stronger than {rest}."),
            Verdict::Weaker => writeln!(f, "Decided: {first} is weaker than {rest}."),
            Verdict::Level => {
                writeln!(f, "Decided: {first} is level with {rest}, by a test for {margin} Elo.")
            }
            Verdict::Undecided => {
                writeln!(f, "Undecided: it takes more games to tell {first} from {rest}.")
            }
        }
    }
}

/// The ranges are intervals at 95%.
fn write_table(f: &mut Formatter<'_>, bots: &[BotSummary]) -> fmt::Result {
    let heading = ["", "Bot", "Wins", "Share (95%)", "Elo (95%)", "Score"].map(String::from);
    let row = |(number, bot): (u32, &BotSummary)| {
        let ([low, high], share) = (bot.share_interval.map(|end| 100.0 * end), 100.0 * bot.share);
        let elo = bot
            .elo
            .zip(bot.elo_interval)
            .map(|(elo, [low, high])| format!("{elo:+.0} ({low:+.0} to {high:+.0})"));
        let share = format!("{share:.1}% ({low:.0}-{high:.0})");
        [
            number.to_string(),
            printable(&bot.bot),
            bot.wins.to_string(),
            share,
            elo.unwrap_or_default(),
            format!("{:.1}", bot.mean_score),
        ]
    };
    let rows = Vec::from_iter([heading].into_iter().chain((1..).zip(bots).map(row)));
    let is_shown = |&column: &usize| rows[1..].iter().any(|row| !row[column].is_empty());
    for row in &rows {
        let cells = (0..row.len()).filter(is_shown).map(|column| {
            let width = rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
            let (text, padding) = (&row[column], " ".repeat(width - row[column].width()));
            if column == 1 { format!("{text}{padding}") } else { format!("{padding}{text}") }
        });
        writeln!(f, "{}", Vec::from_iter(cells).join("  "))?;
    }
    Ok(())
}

fn write_details(f: &mut Formatter<'_>, number: u32, bot: &BotSummary) -> fmt::Result {
    let BotSummary { timeouts, errors, .. } = bot;
    if bot.deaths.is_empty() && bot.latency_ms.is_none() {
        return Ok(());
    }
    writeln!(f, "\n{number}  {}", printable(&bot.bot))?;
    let mut deaths = Vec::from_iter(&bot.deaths);
    deaths.sort_by_key(|&(_, count)| Reverse(count));
    let deaths = Vec::from_iter(deaths.iter().map(|(cause, count)| format!("{count} {cause}")));
    writeln!(
        f,
        "   Deaths:  {}",
        if deaths.is_empty() { "none".into() } else { deaths.join(", ") }
    )?;
    if let Some(Latency { median, p99 }) = bot.latency_ms {
        writeln!(
            f,
            "   Answers: median {median} ms, 99% within {p99} ms, {timeouts} late, {errors} broken"
        )?;
    }
    bot.first_error.iter().try_for_each(|error| writeln!(f, "   First broken answer: {error}"))
}
