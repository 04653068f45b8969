use std::io::Write;
use std::path::Path;

use anyhow::Context;
use serde::Serialize;
use snake_core::battlesnake::is_from_log;
use snake_core::desktop::read_replay;
use snake_core::{Cause, Death, Snake, Status, printable};

use crate::recorded::GUESSED_DEATHS;

#[derive(Serialize)]
struct Ending {
    ticks: u64,
    status: &'static str,
    checksum: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    twists: Vec<String>,
    snakes: Vec<Fate>,
}

#[derive(Serialize)]
struct Fate {
    score: u32,
    length: u32,
    head: [i32; 2],
    death: Option<Cause>,
    /// What a twist gave as the reason for the death.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub(crate) fn verify(file: &Path, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let name = printable(&file.to_string_lossy());
    let replay = read_replay(file)?;
    let world = replay.verify().with_context(|| name.clone())?;
    let ending = Ending {
        ticks: world.tick(),
        status: match world.status() {
            Status::Running => "running",
            Status::Won(_) => "won",
            _ => "over",
        },
        checksum: format!("{:016x}", world.checksum()),
        twists: replay.twists().iter().map(|id| printable(&id.to_string())).collect(),
        snakes: world.snakes().map(fate).collect(),
    };
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&ending)?)?);
    }
    let Ending { ticks, status, checksum, twists, snakes } = ending;
    writeln!(out, "{name}: verified, {ticks} ticks, {status}, checksum {checksum}")?;
    if !twists.is_empty() {
        writeln!(out, "  twists: {}", twists.join(", "))?;
    }
    for (number, Fate { score, length, death, reason, .. }) in (1..).zip(snakes) {
        let death = match serde_json::to_value(death)?.as_str() {
            Some(cause) => format!("death: {cause}"),
            None => "alive".into(),
        };
        let reason = reason.map_or_else(String::new, |reason| format!(" ({reason})"));
        writeln!(out, "  snake {number}: score {score}, length {length}, {death}{reason}")?;
    }
    if is_from_log(&replay) && world.living().count() < world.snake_count() {
        writeln!(out, "  {GUESSED_DEATHS}")?;
    }
    Ok(())
}

fn fate(snake: Snake) -> Fate {
    let death = snake.death().map(Death::cause);
    Fate {
        score: snake.score(),
        length: snake.length(),
        head: [snake.head().x, snake.head().y],
        death,
        reason: snake.death().and_then(Death::reason).map(|reason| reason.to_string()),
    }
}
