//! `sim`: many games among bots, on all cores and without a terminal.

mod game;
mod summary;
mod tally;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use snake_core::bot::BotKind;
use snake_core::desktop::{CommonArgs, GameArgs};
use snake_core::printable;

use self::{game::Contest, summary::Summary, tally::Tally};
use crate::locale;

const EXAMPLES: &str = "\
Examples:
  snake-tui sim --size 10x10 --games 1000
  snake-tui sim --twist poison --twist lives --bot greedy
  snake-tui sim --preset battlesnake --bot hunter --bot greedy --json";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct SimArgs {
    /// A snake played by this bot: random, greedy, solver or hunter. Repeat it for more snakes
    /// [default: the solver if the mode has one snake, and hunters if it has more]
    #[arg(long = "bot", value_name = "NAME")]
    bots: Vec<BotKind>,
    /// The number of games
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The seed of the first game; each further game takes the next
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Stop a game after this many ticks, as unfinished [default: once no snake has grown for 32
    /// ticks for each cell of the field]
    #[arg(long, value_name = "N")]
    max_ticks: Option<u64>,
    /// Write each game's replay into this folder, as seed-S.json
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    record_dir: Option<PathBuf>,
    /// Print the summary as JSON
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    game: GameArgs,
}

pub(crate) fn run(args: SimArgs, common: &CommonArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let SimArgs { mut bots, games, seed, max_ticks, record_dir, json, game } = args;
    ensure!(
        seed.checked_add(games - 1).is_some(),
        "{games} games from seed {seed} go past the last seed, {}; choose a lower --seed",
        u64::MAX
    );
    let (rules, warnings) =
        game.rules_and_warnings(common, (!bots.is_empty()).then_some(bots.len()))?;
    warnings.iter().try_for_each(|warning| writeln!(locale::stderr(), "warning: {warning}"))?;
    let twists = game.twists(common)?;
    twists.check(&rules)?;
    let usual = if rules.snake_count() == 1 { BotKind::Solver } else { BotKind::Hunter };
    bots.resize(rules.snake_count(), usual);
    if let Some(folder) = &record_dir {
        std::fs::create_dir_all(folder).with_context(|| {
            format!("{}: cannot make this folder for replays", printable(&folder.to_string_lossy()))
        })?;
    }

    let contest = Contest { rules, twists, bots, max_ticks, record_dir };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let style = if locale::is_utf8() { style } else { style.progress_chars("#-") };
    let progress = ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear);
    progress.tick();
    let tally = (0..games)
        .into_par_iter()
        .map(|index| contest.play(seed + index).inspect(|_| progress.inc(1)))
        .try_reduce(Tally::default, |one, other| Ok(one + other))?;
    drop(progress);

    let summary = Summary::new(&tally, &contest.bots);
    if json {
        writeln!(out, "{}", serde_json::to_string(&summary)?)?;
    } else {
        write!(out, "{summary}")?;
    }
    Ok(())
}
