//! A replay or a log that a command names, with the tick and the snake that its flags choose.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use snake_core::battlesnake::{Request, is_from_log};
use snake_core::desktop::read_replay;
use snake_core::{Playback, Replay, SnakeId, printable};

pub(crate) const GUESSED_DEATHS: &str =
    "A log lacks fatal moves, so each is the likeliest that fits.";

pub(crate) struct Recorded {
    /// Its path, safe to print.
    pub(crate) name: String,
    pub(crate) playback: Playback,
}

impl Recorded {
    pub(crate) fn open(file: &Path) -> anyhow::Result<Self> {
        let (name, playback) =
            (printable(&file.to_string_lossy()), Playback::new(read_replay(file)?));
        if let Some(error) = playback.error() {
            bail!("{name}: {error}");
        }
        Ok(Self { name, playback })
    }

    pub(crate) fn is_log(&self) -> bool {
        is_from_log(self.playback.replay())
    }

    /// Goes to this tick of its world, which need not have started at 0.
    pub(crate) fn seek(&mut self, tick: Option<u64>) -> anyhow::Result<()> {
        let first = self.playback.replay().start().tick();
        let (tick, last) =
            (tick.unwrap_or(first), first.saturating_add(self.playback.replay().ticks()));
        ensure!(
            (first..=last).contains(&tick),
            "{}: there is no tick {tick}; choose from {first} to {last}",
            self.name
        );
        self.playback.seek(tick - first);
        Ok(())
    }

    /// The snake of this number, counted from 1, or else of this name.
    pub(crate) fn snake(&self, wanted: &str) -> anyhow::Result<SnakeId> {
        let (wanted, snakes) =
            (wanted.trim(), SnakeId::all().take(self.playback.world().snake_count()));
        let snakes = Vec::from_iter(snakes);
        let is_named = |&&snake: &&SnakeId| {
            self.name_of(snake).is_some_and(|it| it.eq_ignore_ascii_case(wanted))
        };
        let numbered =
            wanted.parse::<usize>().ok().and_then(|number| snakes.get(number.checked_sub(1)?));
        match (numbered, &Vec::from_iter(snakes.iter().filter(is_named))[..]) {
            (Some(&snake), _) | (None, &[&snake]) => Ok(snake),
            _ => {
                let known =
                    Vec::from_iter(snakes.iter().map(|&snake| self.describe(snake))).join(", ");
                bail!(
                    "{}: --snake {wanted:?} is not one snake; give the number of {known}",
                    self.name
                )
            }
        }
    }

    /// Such as `snake 2 (hunter)`.
    pub(crate) fn describe(&self, snake: SnakeId) -> String {
        let name = self.name_of(snake).map(|name| format!(" ({})", printable(name)));
        format!("snake {}{}", snake.index() + 1, name.unwrap_or_default())
    }

    fn name_of(&self, snake: SnakeId) -> Option<&str> {
        self.playback.replay().label(&Replay::name_label(snake))
    }
}

/// `request`: prints what a referee would send on one tick.
pub(crate) fn print_request(
    file: &Path,
    tick: Option<u64>,
    snake: Option<&str>,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let mut recorded = Recorded::open(file)?;
    recorded.seek(tick)?;
    let first_living = recorded.playback.world().living().next().unwrap_or(SnakeId::FIRST);
    let you = snake.map_or(Ok(first_living), |snake| recorded.snake(snake))?;
    let request = Request::from_playback(&recorded.playback, you).context(recorded.name)?;
    Ok(writeln!(out, "{}", serde_json::to_string(&request)?)?)
}
