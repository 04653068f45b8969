//! Recording, verifying, seeking and branching.

use crate::common::{along_tour, input, play_out, position};
use snake_core::{Event, Input, Playback, Recorder, Rules, World};

/// A whole game of `classic`, with the world after every tick.
fn long_game() -> (Recorder, Vec<World>) {
    let mut recorder = Recorder::new(Rules::classic(), 3);
    let mut worlds = vec![recorder.world().clone()];
    for _ in 0..13_000 {
        recorder.step(along_tour(recorder.world()));
        worlds.push(recorder.world().clone());
    }
    (recorder, worlds)
}

#[test]
fn seeking_anywhere_gives_that_tick_and_its_events() {
    let (recorder, worlds) = long_game();
    let mut playback = Playback::new(recorder.replay());
    for tick in [5, 0, 9000, 4096, 4095, 8193, 12_999, 1, 13_000] {
        playback.seek(tick);
        let expected = &worlds[tick as usize];
        assert_eq!((playback.tick(), playback.world()), (tick, expected));
        assert_eq!(
            Vec::<Event>::from_iter(playback.world().events()),
            Vec::from_iter(expected.events())
        );
    }
    playback.seek(u64::MAX);
    assert_eq!((playback.step(), playback.tick()), (None, 13_000));
}

#[test]
fn a_branch_holds_the_game_so_far_and_goes_its_own_way() {
    let (recorder, worlds) = long_game();
    let mut playback = Playback::new(recorder.replay());
    playback.seek(5000);
    let mut branch = playback.branch();
    assert_eq!(*branch.world(), worlds[5000]);
    play_out(100, || branch.step(Input::default()));
    let replay = branch.replay();
    assert!(replay.inputs().take(5000).eq(recorder.replay().inputs().take(5000)));
    assert_eq!(replay.verify().as_ref(), Ok(branch.world()));
}

#[test]
fn a_finished_game_and_absent_snakes_add_nothing() {
    let mut recorder = Recorder::from_world(position(Rules::classic(), &[&[(1, 1), (0, 1)]], &[]));
    for keys in ["UD", "UL", "R", "R"] {
        recorder.step(input(keys));
    }
    assert_eq!(Vec::from_iter(recorder.replay().inputs()), [input("U"); 2]);
}
