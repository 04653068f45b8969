use std::io::Write;
use std::path::Path;

use anyhow::Context;
use serde::Serialize;
use snake_core::app::printable;
use snake_core::desktop::read_replay;
use snake_core::{Cause, Death, Snake, Status};

#[derive(Serialize)]
struct Ending {
    ticks: u64,
    status: &'static str,
    checksum: String,
    snakes: Vec<Fate>,
}

#[derive(Serialize)]
struct Fate {
    score: u32,
    length: u32,
    head: [i32; 2],
    death: Option<Cause>,
}

pub(crate) fn verify(file: &Path, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let name = printable(&file.to_string_lossy());
    let world = read_replay(file)?.verify().with_context(|| name.clone())?;
    let ending = Ending {
        ticks: world.tick(),
        status: match world.status() {
            Status::Running => "running",
            Status::Won(_) => "won",
            _ => "over",
        },
        checksum: format!("{:016x}", world.checksum()),
        snakes: world.snakes().map(fate).collect(),
    };
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&ending)?)?);
    }
    let Ending { ticks, status, checksum, snakes } = ending;
    writeln!(out, "{name}: verified, {ticks} ticks, {status}, checksum {checksum}")?;
    for (number, Fate { score, length, death, .. }) in (1..).zip(snakes) {
        let death = match serde_json::to_value(death)?.as_str() {
            Some(cause) => format!("death: {cause}"),
            None => "alive".into(),
        };
        writeln!(out, "  snake {number}: score {score}, length {length}, {death}")?;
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
    }
}
