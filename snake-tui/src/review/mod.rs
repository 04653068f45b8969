//! `review`: finds where a game was lost.

mod proof;

use std::io::Write;
use std::path::Path;

use anyhow::bail;
use rayon::prelude::*;
use serde::Serialize;
use snake_core::bot::{BotKind, Budget};
use snake_core::rules::Reversal;
use snake_core::{Death, Direction, SnakeId, World};

use self::proof::{Prospect, prospect};
use crate::recorded::{GUESSED_DEATHS, Recorded};

/// What `hunter` may spend on its opinion of one turn.
const OPINION: Budget = Budget::new(10_000_000);
/// The turns before the death that are looked at.
const MOST_TURNS: u64 = 200;
/// The turns without a proof or an opinion after which the search gives up, since each takes long.
const MOST_UNCLEAR: usize = 12;

#[derive(Serialize)]
struct Review {
    /// The turn that first shows it dead, if it died.
    death_turn: Option<u64>,
    mistake: Option<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    turn: u64,
    played: Direction,
    better: Direction,
    /// Whether the better move is certain to outlast the played one.
    proved: bool,
    played_dies_within: Option<usize>,
    better_survives: usize,
}

pub(crate) fn run(
    file: &Path,
    snake: &str,
    json: bool,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let mut recorded = Recorded::open(file)?;
    if let Some(twist) = recorded.playback.replay().twists().first() {
        bail!(
            "{}: a review cannot foresee the twist `{}`; it takes games without twists",
            recorded.name,
            twist.tag()
        );
    }
    let snake = recorded.snake(snake)?;
    let playback = &mut recorded.playback;
    while playback.world().snake(snake).is_alive() && playback.step().is_some() {}
    let death = playback.world().snake(snake).death().map(|death| (death, playback.world().tick()));
    let mistake = death.and_then(|_| last_mistake(&mut recorded, snake));
    if json {
        let review = Review { death_turn: death.map(|(_, turn)| turn), mistake };
        return Ok(writeln!(out, "{}", serde_json::to_string(&review)?)?);
    }
    Ok(tell(&recorded, snake, death, mistake, out)?)
}

/// Goes back from the tick of the death, at which the playback stands.
fn last_mistake(recorded: &mut Recorded, snake: SnakeId) -> Option<Mistake> {
    let (playback, mut unclear) = (&mut recorded.playback, 0);
    let ticks = playback.tick().saturating_sub(MOST_TURNS)..playback.tick();
    let inputs = Vec::from_iter(
        playback.replay().inputs().take(ticks.end as usize).skip(ticks.start as usize),
    );
    for (tick, input) in ticks.rev().zip(inputs.into_iter().rev()) {
        playback.seek(tick);
        let world = playback.world();
        let heading = world.snake(snake).heading();
        let is_heeded = |&to: &Direction| {
            to != heading.opposite() || world.rules().reversal() != Reversal::Ignored
        };
        let played = input.turn_of(snake).filter(is_heeded).unwrap_or(heading);
        let mut moves = Vec::from_iter(
            world.safe_moves(snake).iter().filter(|to| *to != played && is_heeded(to)),
        );
        if moves.is_empty() {
            continue;
        }
        moves.push(played);
        let mut prospects: Vec<_> =
            moves.into_par_iter().map(|to| (to, prospect(world, snake, to))).collect();
        let (_, of_played) = prospects.pop()?;
        prospects.retain(|(_, other)| other.dies_within.is_none());
        if prospects.is_empty() {
            continue;
        }
        if let Some((better, of_better)) = better_move(world, snake, of_played, &prospects) {
            return Some(Mistake {
                turn: world.tick(),
                played,
                better,
                proved: outlasts(of_better, of_played),
                played_dies_within: of_played.dies_within,
                better_survives: of_better.survives,
            });
        }
        unclear += 1;
        if unclear == MOST_UNCLEAR {
            break;
        }
    }
    None
}

fn outlasts(one: Prospect, other: Prospect) -> bool {
    other.dies_within.is_some_and(|turns| one.survives >= turns)
}

/// One of the `others`, none of which is known to be fatal.
fn better_move(
    world: &World,
    snake: SnakeId,
    played: Prospect,
    others: &[(Direction, Prospect)],
) -> Option<(Direction, Prospect)> {
    let opinion = BotKind::Hunter.build(0).choose(world, snake, &mut { OPINION });
    let candidates =
        others.iter().filter(|&&(to, _)| to == opinion || played.dies_within.is_some());
    candidates.max_by_key(|&&(to, it)| (outlasts(it, played), to == opinion, it.survives)).copied()
}

fn tell(
    recorded: &Recorded,
    snake: SnakeId,
    death: Option<(Death, u64)>,
    mistake: Option<Mistake>,
    out: &mut impl Write,
) -> std::io::Result<()> {
    let (file, who) = (&recorded.name, recorded.describe(snake));
    let Some((death, death_turn)) = death else {
        writeln!(out, "{file}: {who} is alive at the end, so there is no loss to review.")?;
        let mut dead = recorded.playback.world().snakes().filter(|it| it.death().is_some());
        return dead.try_for_each(|it| {
            writeln!(
                out,
                "For {}, give --snake {}.",
                recorded.describe(it.id()),
                it.id().index() + 1
            )
        });
    };
    writeln!(out, "{file}: {who} {} on turn {death_turn}.", death.cause())?;
    if recorded.is_log() {
        writeln!(out, "{GUESSED_DEATHS}")?;
    }
    let Some(Mistake { turn, played, better, proved, played_dies_within, better_survives }) =
        mistake
    else {
        return writeln!(out, "No better move was found in the turns before.");
    };
    let [played, better] = [played, better].map(|to| format!("{to:?}").to_lowercase());
    writeln!(out, "The last better move was on turn {turn}: {better}, not {played}.")?;
    let turns = |count| if count == 1 { "1 turn".into() } else { format!("{count} turns") };
    let doom = played_dies_within
        .map(|count| format!("after {played}, its death can be forced within {}", turns(count)));
    match doom {
        Some(doom) if proved => {
            writeln!(out, "This is proved, with the food and hazards of that turn:\n  {doom};")?;
            writeln!(
                out,
                "  after {better}, it lasts at least {} or wins, against any play.",
                turns(better_survives)
            )?;
        }
        Some(doom) => writeln!(
            out,
            "That {better} does better is only hunter's opinion. It is certain that\n  {doom}."
        )?,
        None => writeln!(out, "This is only hunter's opinion.")?,
    }
    writeln!(out, "For `request` and `sim --from`, that is --tick {turn}.")
}
