//! Any replay is refused, or saves again, seeks and branches.
#![no_main]

use snake_core::{Playback, Replay};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(replay) =
        fuzz::load(bytes, Replay::from_json).filter(|replay| fuzz::is_small(replay.rules()))
    else {
        return;
    };
    assert_eq!(Replay::from_json(&replay.to_json().unwrap()).unwrap(), replay);
    let mut playback = Playback::new(replay.clone());
    if replay.ticks() <= 10_000 {
        playback.seek(replay.ticks());
        assert!(replay.verify().is_err() || playback.world().checksum() == replay.checksum());
    }
    playback.seek((replay.ticks() / 2).min(5000));
    assert_eq!(&playback.branch().replay().verify().unwrap(), playback.world());
    fuzz::exercise_world(playback.world().clone());
});
