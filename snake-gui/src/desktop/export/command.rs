//! The `export` subcommand.

use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use snake_core::app::{Language, Message};
use snake_core::desktop::{Charset, CommonArgs, read_replay, write_file};
use snake_core::{Size, printable};

use super::animation;
use super::film::Film;

const SPEEDS: RangeInclusive<f64> = 0.1..=1000.0;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The replay
    replay: PathBuf,
    /// The file to write: NAME.gif for an animation, NAME.png for one frame
    out: PathBuf,
    /// The tick that a PNG shows [default: the last]
    #[arg(long, value_name = "N", conflicts_with_all = ["from", "to", "speed"])]
    tick: Option<u64>,
    /// The tick at which a GIF starts [default: 0]
    #[arg(long, value_name = "N")]
    from: Option<u64>,
    /// The tick at which a GIF ends [default: the last]
    #[arg(long, value_name = "N")]
    to: Option<u64>,
    /// How many times as fast as the game a GIF plays, from 0.1 to 1000 [default: 1]
    #[arg(long, value_name = "X", value_parser = speed)]
    speed: Option<f64>,
}

fn speed(text: &str) -> Result<f64, String> {
    let speed = text.trim().trim_end_matches(['x', 'X']).parse().ok();
    let cure = || format!("write a number from {} to {}", SPEEDS.start(), SPEEDS.end());
    speed.filter(|speed| SPEEDS.contains(speed)).ok_or_else(cure)
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Everything is checked before the output is touched.
pub(crate) fn run(args: &Args, common: &CommonArgs, size: Option<Size>) -> anyhow::Result<()> {
    let Args { tick, from, to, speed, .. } = *args;
    let out = name(&args.out);
    let is_gif = match args.out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("gif") => true,
        Some("png") => false,
        _ => bail!("{out}: end the name in .gif for an animation, or in .png for one frame"),
    };
    ensure!(!is_gif || tick.is_none(), "{out}: --tick is for a PNG; a GIF takes --from and --to");
    ensure!(
        is_gif || (from, to, speed) == (None, None, None),
        "{out}: --from, --to and --speed are for a GIF; a PNG takes --tick"
    );

    let replay = read_replay(&args.replay)?;
    replay.verify().with_context(|| name(&args.replay))?;
    let last = replay.ticks();
    for (flag, tick) in [("--tick", tick), ("--from", from), ("--to", to)] {
        if let Some(tick) = tick.filter(|&tick| tick > last) {
            bail!("{}: {flag} {tick} is past the last tick, which is {last}", name(&args.replay));
        }
    }
    let (from, to) = (from.unwrap_or_default(), to.unwrap_or(last));
    ensure!(from <= to, "--from {from} comes after --to {to}; swap them");

    let mut film = Film::new(replay, common, size);
    let language = film.reel.view(1.0).language;
    let written = if is_gif {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}")?;
        // indicatif writes only UTF-8.
        let (style, label) = match Charset::of_locale().is_utf8() {
            true => (style, language.message(Message::Exporting)),
            false => (style.progress_chars("#-"), Language::English.message(Message::Exporting)),
        };
        let progress = ProgressBar::new(to - from).with_style(style).with_message(label);
        write_file(&args.out, |file| {
            let speed = speed.unwrap_or(1.0);
            animation::write(&mut film, from..=to, speed, BufWriter::new(file), &progress)
        })
    } else {
        film.reel.seek(tick.unwrap_or(last));
        write_file(&args.out, |file| Ok(file.write_all(&film.shoot(1.0).encode_png()?)?))
    };
    written.with_context(|| format!("{out}: cannot write the picture"))
}
