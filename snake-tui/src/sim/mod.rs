//! `sim`: many games among bots and servers, without a terminal.

mod contest;
mod latency;
mod odds;
mod opening;
mod schedule;
mod sequential;
mod summary;
mod table;
mod tally;

use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, atomic::AtomicBool};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use signal_hook::{consts::SIGINT, flag};
use snake_core::bot::BotKind;
use snake_core::desktop::{CommonArgs, GameArgs, Player};
use snake_core::printable;

use self::{contest::Contest, opening::Opening, sequential::SequentialTest};
use self::{summary::Summary, tally::Tally};
use crate::locale;

const EXAMPLES: &str = "\
Examples:
  snake-tui sim --size 10x10 --games 1000
  snake-tui sim --twist poison --twist lives --bot greedy
  snake-tui sim --preset battlesnake --bot hunter --bot greedy --json
  snake-tui sim --bot http://127.0.0.1:8000 --bot hunter --until-decided";

const USUAL_GAMES: u64 = 100;
const MOST_GAMES_TO_DECIDE: u64 = 100_000;
/// What a shell reports of a program that Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct SimArgs {
    /// A snake played by this bot, such as random, greedy, solver or hunter, or by the Battlesnake
    /// server at this URL. Repeat it for more snakes [default: the solver if the mode has one
    /// snake, and hunters if it has more]
    #[arg(long = "bot", value_name = "NAME|URL")]
    bots: Vec<String>,
    /// The number of games [default: 100, or as many as --until-decided needs]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// The seed of the first game; each further game or round of seats takes the next
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Play each seed with every bot on every seat in turn. A URL implies it, except with --from
    #[arg(long)]
    paired: bool,
    /// Play paired games until the first bot proves stronger than the others, weaker, or level
    #[arg(long)]
    until_decided: bool,
    /// The smallest difference that --until-decided must not take for level
    #[arg(long, value_name = "ELO", default_value_t = 50, requires = "until_decided", value_parser = clap::value_parser!(u16).range(1..=400))]
    margin: u16,
    /// The milliseconds that a server has for a move [default: 500]
    #[arg(long, value_name = "MS", value_parser = Player::parse_timeout)]
    timeout: Option<Duration>,
    /// The games to play at once [default: one for each core, or 1 with a URL]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    /// Start every game from this request, replay or Battlesnake log
    #[arg(long, value_name = "FILE", conflicts_with = "GameArgs")]
    from: Option<PathBuf>,
    /// The tick of that file [default: its start]
    #[arg(long, value_name = "N", requires = "from")]
    tick: Option<u64>,
    /// Stop a game after this many ticks, as unfinished [default: once no snake has grown for 32
    /// ticks for each cell of the field]
    #[arg(long, value_name = "N")]
    max_ticks: Option<u64>,
    /// Write each game's replay into this folder, as seed-S.json, or seed-S-R.json in rotation R
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    record_dir: Option<PathBuf>,
    /// Print the summary as JSON
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    game: GameArgs,
}

pub(crate) fn run(
    args: &SimArgs,
    common: &CommonArgs,
    out: &mut impl Write,
) -> anyhow::Result<ExitCode> {
    let contest = args.contest(common)?;
    let usual_games = if args.until_decided { MOST_GAMES_TO_DECIDE } else { USUAL_GAMES };
    // By default every seed is played from all seats.
    let games = args.games.unwrap_or(usual_games.next_multiple_of(contest.rotations));
    ensure!(
        args.seed.checked_add((games - 1) / contest.rotations).is_some(),
        "{games} games from seed {} go past the last seed, {}; choose a lower --seed",
        args.seed,
        u64::MAX
    );
    if let Some(folder) = &args.record_dir {
        std::fs::create_dir_all(folder).with_context(|| {
            format!("{}: cannot make this folder for replays", printable(&folder.to_string_lossy()))
        })?;
    }

    // The first Ctrl+C ends the run in good order, and a second one at once.
    let is_interrupted = Arc::new(AtomicBool::new(false));
    flag::register_conditional_shutdown(SIGINT, INTERRUPTED.into(), is_interrupted.clone())?;
    flag::register(SIGINT, is_interrupted.clone())?;

    let mut test = args.until_decided.then(|| SequentialTest::new(args.margin));
    let mut tally = Tally::new(contest.players.len(), contest.rotations);
    let progress = progress_bar(args.games.or(test.is_none().then_some(games)))?;
    let jobs = args
        .jobs
        .or(contest.has_server().then_some(1))
        .and_then(|jobs| NonZeroUsize::new(jobs.into()));
    let mut fault = None;
    let play = |index, stop: &schedule::Stop<'_>| contest.play(index, stop);
    let is_complete = schedule::in_order(games, jobs, &is_interrupted, play, |played| {
        progress.inc(1);
        // A server that is down or broken would lose every game, and that is no verdict on its play.
        let name = |bot: usize| printable(contest.players[bot].name());
        if let Some(bot) = played.gone().filter(|_| test.is_some()) {
            fault = Some(format!("{} has stopped taking connections; start it again", name(bot)));
            return ControlFlow::Break(());
        }
        let score = tally.add(played);
        let mut bots = tally.bots.iter().enumerate();
        if test.is_some()
            && let Some((bot, error)) =
                bots.find_map(|(bot, it)| Some((bot, it.conduct.only_error()?)))
        {
            fault = Some(format!("{} has sent no move in a whole game: {error}", name(bot)));
            return ControlFlow::Break(());
        }
        let is_decided =
            test.as_mut().zip(score).is_some_and(|(test, score)| test.add(score).is_some());
        if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    drop(progress);

    let summary = Summary::new(&tally, &contest, test.as_ref(), !is_complete);
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&summary)?)?;
    } else {
        write!(out, "{summary}")?;
    }
    if let Some(fault) = fault {
        bail!(fault);
    }
    Ok(if is_complete { ExitCode::SUCCESS } else { INTERRUPTED.into() })
}

impl SimArgs {
    fn contest(&self, common: &CommonArgs) -> anyhow::Result<Contest> {
        let timeout = self.timeout.unwrap_or(Player::USUAL_TIMEOUT);
        let players = self.bots.iter().map(|name| Player::find(name, &common.bots, timeout));
        let mut players = players.collect::<Result<Vec<_>, _>>()?;
        let opening = match &self.from {
            Some(file) => Opening::read(file, self.tick, common)?,
            None => {
                let game = self.game.clone().suited_to(&players);
                let snakes = (!players.is_empty()).then_some(players.len());
                let (rules, warnings) = game.rules_and_warnings(common, snakes)?;
                warnings
                    .iter()
                    .try_for_each(|warning| writeln!(locale::stderr(), "warning: {warning}"))?;
                Opening::fresh(rules, game.twists(common)?)?
            }
        };
        let (seats, bots) = (opening.seats.len(), players.len());
        ensure!(
            bots <= seats,
            "there are {bots} bots for the {seats} snakes that are alive on that tick"
        );
        ensure!(
            seats > 1 || !self.until_decided,
            "--until-decided compares bots; name at least two with --bot"
        );
        let usual = if seats == 1 { BotKind::Solver } else { BotKind::Hunter };
        players.resize(seats, Player::Bot(usual.into()));

        let has_server = players.iter().any(Player::is_server);
        // In a given position, a server is to play its own snake.
        let is_paired = self.paired || self.until_decided || has_server && self.from.is_none();
        let is_own = |player: &Player| common.bots.iter().any(|bot| bot.name() == player.name());
        Ok(Contest {
            rotations: if is_paired { seats as u64 } else { 1 },
            is_timed: has_server || players.iter().any(is_own),
            first_seed: self.seed,
            max_ticks: self.max_ticks,
            record_dir: self.record_dir.clone(),
            opening,
            players,
        })
    }
}

fn progress_bar(games: Option<u64>) -> anyhow::Result<ProgressBar> {
    let template = match games {
        Some(_) => "{wide_bar} {pos}/{len} games, {eta} left",
        None => "{pos} games, undecided after {elapsed}",
    };
    let style = ProgressStyle::with_template(template)?;
    let style = if locale::is_utf8() { style } else { style.progress_chars("#-") };
    let bar = games.map_or_else(ProgressBar::no_length, ProgressBar::new);
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    bar.tick();
    Ok(bar)
}
