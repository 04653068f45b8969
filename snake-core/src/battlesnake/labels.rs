//! What a replay keeps of a log beside the game itself.

use alloc::{format, string::String, vec::Vec};

use super::wire::{GameInfo, Request, SnakeState};
use crate::{Replay, SnakeId};

const GAME: &str = "battlesnake";

fn id_key(snake: SnakeId) -> String {
    format!("id {}", snake.index() + 1)
}

pub(super) fn add(replay: Replay, first: &Request) -> Replay {
    let game = serde_json::to_string(&first.game).expect("it holds only texts and numbers");
    let mut labels = Vec::from([(GAME.into(), game)]);
    for (id, snake) in SnakeId::all().zip(&first.board.snakes) {
        labels.push((id_key(id), snake.id.clone()));
        labels.push((Replay::name_label(id), snake.name.clone()));
    }
    replay.with_labels(labels)
}

/// Whether `replay` was [read from a log](super::read_log).
pub fn is_from_log(replay: &Replay) -> bool {
    replay.label(GAME).is_some()
}

pub(super) fn game(replay: &Replay) -> Option<GameInfo> {
    serde_json::from_str(replay.label(GAME)?).ok()
}

pub(super) fn restore(replay: &Replay, id: SnakeId, snake: &mut SnakeState) {
    for (key, text) in [(id_key(id), &mut snake.id), (Replay::name_label(id), &mut snake.name)] {
        if let Some(stored) = replay.label(&key) {
            *text = stored.into();
        }
    }
}
