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
    assert_eq!(replay.checksum(), branch.world().checksum());
}

#[test]
fn a_finished_game_and_absent_snakes_add_nothing() {
    let mut recorder = Recorder::from_world(position(Rules::classic(), &[&[(1, 1), (0, 1)]], &[]));
    for keys in ["UD", "UL", "R", "R"] {
        recorder.step(input(keys));
    }
    assert_eq!(Vec::from_iter(recorder.replay().inputs()), [input("U"); 2]);
}

/// Each wall shuts the corner off or opens it again, and so counts as the whole field.
#[cfg(feature = "files")]
#[test]
fn a_recording_stops_at_the_limit_of_edits_and_a_file_past_it_is_refused() {
    use crate::common::at;
    use snake_core::replay::VerifyError;
    use snake_core::{Edit, Replay, Size};

    // The snake's room is small, so that the test is quick.
    let walls = (0..4).flat_map(|along| [at(along, 3), at(3, along)]).chain([at(0, 1)]);
    let rules = Rules::builder().size(Size::new(1000, 1000)).walls(walls).build().unwrap();
    let mut recorder = Recorder::from_world(position(rules, &[&[(2, 2)]], &[]));
    let pair = [Edit::AddWall { at: at(1, 0) }, Edit::RemoveWall { at: at(1, 0) }];
    for edit in pair.into_iter().cycle().take(50) {
        recorder.apply(edit).unwrap();
    }
    recorder.step(input("U"));
    let replay = recorder.replay();
    assert!(recorder.is_recording_full() && recorder.world().tick() == 1);
    assert_eq!((replay.edits().len(), replay.ticks()), (48, 0));
    assert_eq!(replay.verify().unwrap().tick(), 0);

    let mut json = serde_json::to_value(replay).unwrap();
    let edits = json["extras"][0]["edits"].as_array_mut().unwrap();
    edits.extend_from_within(..);
    let error = Replay::from_json(&json.to_string()).unwrap().verify().unwrap_err();
    assert!(matches!(error, VerifyError::TooCostly { tick: 0, .. }), "{error}");
}

#[test]
fn a_run_of_any_length_keeps_its_ticks() {
    let rules = Rules::builder().wrap(true).supply(snake_core::Supply::none()).build().unwrap();
    let runs = [1, 2, 9, 10, 99, 100, 255, 256, 1000].into_iter().zip(["U", "R"].iter().cycle());
    let inputs = Vec::from_iter(runs.flat_map(|(ticks, key)| vec![input(key); ticks]));
    let mut recorder = Recorder::new(rules, 0);
    inputs.iter().for_each(|&input| _ = recorder.step(input));
    assert!(recorder.replay().inputs().eq(inputs));
    #[cfg(feature = "files")]
    assert!(recorder.replay().to_json().unwrap().contains("\"UR2U9R10U99R100U255R256U1000\""));
}
