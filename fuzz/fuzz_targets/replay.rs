//! Any replay is refused, or saves again, seeks, branches and meets its twists. Any saved game
//! or record is refused, or opens in the game.
#![no_main]

use serde_json::Value;
use snake_core::app::Profile;
use snake_core::twist::{Game, Twists};
use snake_core::{Playback, Replay};

/// Longer games add time, not code paths.
const MOST_TICKS: u64 = 10_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(replay) = fuzz::load(bytes, Replay::from_json) {
        exercise(replay);
    } else if let Ok(text) = str::from_utf8(bytes) {
        open_in_game(text);
    }
});

fn exercise(replay: Replay) {
    if !fuzz::is_small(replay.rules()) {
        return;
    }
    assert_eq!(Replay::from_json(&replay.to_json().unwrap()).unwrap(), replay);
    // A playback first verifies the whole replay.
    if replay.ticks() <= MOST_TICKS {
        let mut playback = Playback::new(replay.clone());
        playback.seek(replay.ticks());
        assert_eq!(playback.error(), replay.verify().err().as_ref());
        assert!(playback.error().is_some() || playback.world().checksum() == replay.checksum());
        match Game::resume(&replay, &Twists::built_in()) {
            Ok(game) => assert_eq!(game.world(), playback.world()),
            Err(error) => fuzz::assert_printable(error),
        }
        playback.seek(replay.ticks() / 2);
        assert_eq!(&playback.branch().replay().verify().unwrap(), playback.world());
        fuzz::exercise_world(playback.world().clone());
    }
}

/// `text` is a saved game, or a line with a record and then its replay.
fn open_in_game(text: &str) {
    let is_slow = |replay: &str| {
        Replay::from_json(replay)
            .is_ok_and(|replay| !fuzz::is_small(replay.rules()) || replay.ticks() > MOST_TICKS)
    };
    let mut profile = Profile::default();
    let (loaded, keys) = match (serde_json::from_str::<Value>(text), text.split_once('\n')) {
        (Ok(saved), _) if !is_slow(&saved["replay"].to_string()) => {
            (profile.load_saved_game(text), "Enter Enter Up End Enter Up")
        }
        // Up from Play are Quit, Help, Settings and Records.
        (Err(_), Some((record, replay))) if !is_slow(replay) => {
            (profile.load_record("id", record, replay), "Up Up Up Up Enter Enter Enter End 0 t Up")
        }
        _ => return,
    };
    loaded.map_or_else(fuzz::assert_printable, |()| fuzz::exercise_profile(profile, keys));
}
