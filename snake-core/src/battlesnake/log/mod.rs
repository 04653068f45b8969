//! From the `--output` of the official program to a replay.

mod turn;

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Display;

use serde_json::Deserializer;

use self::turn::Follower;
use super::known::Known;
use super::labels;
use super::mend::mended;
use super::read::request_in;
use crate::Replay;

/// Why a log is no game. The message names the line, and the turn if there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct LogError {
    line: usize,
    problem: String,
}

/// Whether `text` is meant as a log or a request, and not as a replay. It may still be damaged.
pub fn is_log(text: &str) -> bool {
    let has = |key: &str| text.split(key).skip(1).any(|rest| rest.trim_start().starts_with(':'));
    has("\"ruleset\"") || has("\"board\"")
}

/// Reads the log that the official program writes under `--output`. One request alone is a log
/// without a move.
///
/// The moves follow from the bodies, and food and hazards become edits, so the map does not matter.
/// A log lacks the move on which a snake dies, so the replay has the likeliest that fits.
///
/// # Errors
///
/// If a line cannot be read, or a turn cannot follow from the one before.
pub fn read_log(text: &str) -> Result<Replay, LogError> {
    let start = start_of_json(text);
    // Empty lines in place of a title keep the numbers of the others.
    let json =
        "\n".repeat(text[..start].matches('\n').count()) + &mended(&text.as_bytes()[start..]);
    let fault = |end: usize, problem: &dyn Display| LogError {
        line: 1 + json[..end].matches('\n').count(),
        problem: problem.to_string(),
    };
    let (mut lines, mut game) = (Deserializer::from_str(&json).into_iter(), None);
    while let Some(line) = lines.next() {
        let Known(line) = line.map_err(|error| LogError {
            line: error.line(),
            problem: format!(
                "this is no JSON ({error}); if the log was cut short, delete the line"
            ),
        })?;
        let end = lines.byte_offset();
        match (&mut game, line["winnerId"].as_str()) {
            (None, _) if line["ruleset"].is_object() => {}
            (Some((follower, _)), Some(winner)) => {
                Follower::check_winner(follower, winner).map_err(|problem| fault(end, &problem))?;
            }
            _ => {
                let request = request_in::<serde_json::Error>(&line).map_err(|error| {
                    let cure = if game.is_some() { "; keep one game to a file" } else { "" };
                    fault(end, &format_args!("this is no turn of the game ({error}){cure}"))
                })?;
                let turn = request.turn;
                let in_turn = |problem: String| fault(end, &format_args!("turn {turn}: {problem}"));
                match &mut game {
                    Some((follower, _)) => follower.follow(&request).map_err(in_turn)?,
                    None => game = Some((Follower::new(&request).map_err(in_turn)?, request)),
                }
            }
        }
    }
    let (follower, first) =
        game.ok_or_else(|| fault(json.trim_end().len(), &"the log has no turn"))?;
    Ok(labels::add(follower.replay(), &first))
}

/// Where the first line begins that opens an object. What stands above it is a title.
fn start_of_json(text: &str) -> usize {
    let is_title = |line: &&str| !line.trim_start_matches('\u{FEFF}').trim_start().starts_with('{');
    let title: usize = text.split_inclusive('\n').take_while(is_title).map(str::len).sum();
    text[title..].find('{').map_or(text.len(), |brace| title + brace)
}
