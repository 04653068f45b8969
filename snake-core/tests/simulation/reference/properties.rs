//! What must hold in any game, with any edits. proptest and the fuzzer both run these.

use snake_core::twist::{Game, Twists};
use snake_core::{EditError, Event, Playback, Recorder, Replay, World};

use super::check;
use super::generate::Case;
use super::model::Model;
use super::player::Action;

/// Plays a case on the engine alone, and shows `watch` each position.
pub(crate) fn play(case: &Case, mut watch: impl FnMut(&World)) -> World {
    let (mut world, mut player) = (case.world.clone(), case.player());
    while let Some(action) = player.act(&world) {
        watch(&world);
        match action {
            Action::Step(input) => _ = world.step(input),
            Action::Apply(edit) => _ = world.apply(edit),
        }
    }
    world
}

/// `watch` sees each action, any refusal of it, and the position that follows.
pub(crate) fn the_model_agrees(
    case: &Case,
    mut watch: impl FnMut(Action, Option<EditError>, &Model<'_>, &World),
) {
    let (mut world, mut player) = (case.world.clone(), case.player());
    let mut model = Model::of(&case.spec, &world);
    assert_eq!(world.status(), model.status());
    while let Some(action) = player.act(&world) {
        let refusal = match action {
            Action::Step(input) => {
                check::step_both(&mut model, &mut world, input);
                None
            }
            Action::Apply(edit) => check::apply_to_both(&mut model, &mut world, edit).err(),
        };
        watch(action, refusal, &model, &world);
    }
}

/// Makes a copy every few actions, and plays both on.
pub(crate) fn copies_go_on_identically(case: &Case, mut copy: impl FnMut(&World) -> World) {
    let (mut world, mut player) = (case.world.clone(), case.player());
    let mut twin = copy(&world);
    while let Some(action) = player.act(&world) {
        match action {
            Action::Step(input) => {
                let is_played = !world.is_over();
                assert_eq!(twin.step(input), world.step(input));
                assert!(!is_played || twin.events().eq(world.events()), "in\n{world}");
            }
            Action::Apply(edit) => assert_eq!(twin.apply(edit), world.apply(edit)),
        }
        assert_same(&twin, &world);
        if world.is_over() || world.checksum().is_multiple_of(6) {
            twin = copy(&world);
            assert_same(&twin, &world);
        }
    }
}

fn assert_same(twin: &World, world: &World) {
    let looks = |world: &World| {
        let cells = world.rules().size().positions().map(|at| (world.cell(at), world.is_free(at)));
        (world.checksum(), world.position_hash(), world.status(), Vec::from_iter(cells))
    };
    assert_eq!((twin, looks(twin)), (world, looks(world)));
}

/// Records a game, passes its replay through `store`, and then verifies, seeks and branches.
pub(crate) fn the_replay_holds_every_tick(case: &Case, store: impl Fn(&Replay) -> Replay) {
    let (mut recorder, mut player) = (Recorder::from_world(case.world.clone()), case.player());
    let (mut worlds, mut edits) = (vec![case.world.clone()], Vec::new());
    while let Some(action) = player.act(recorder.world()) {
        let tick = recorder.world().tick();
        match action {
            Action::Step(input) => _ = recorder.step(input),
            Action::Apply(edit) => edits.extend(recorder.apply(edit).ok().map(|()| (tick, edit))),
        }
        worlds.truncate(recorder.world().tick() as usize);
        worlds.push(recorder.world().clone());
    }
    let replay = store(&recorder.replay());
    assert_eq!((&replay, Vec::from_iter(replay.edits())), (&recorder.replay(), edits));
    assert_eq!(replay.verify().as_ref(), Ok(recorder.world()));

    let (mut playback, last) = (Playback::new(replay.clone()), replay.ticks());
    let events = |world: &World| Vec::<Event>::from_iter(world.events());
    for tick in [replay.checksum() % (last + 1), 0, last / 2, last] {
        playback.seek(tick);
        let expected = &worlds[tick as usize];
        assert_eq!((playback.world(), events(playback.world())), (expected, events(expected)));
        let branch = playback.branch();
        assert_eq!((branch.world(), &branch.replay().verify().unwrap()), (expected, expected));
    }
    assert_eq!(playback.branch().replay(), replay);
}

/// Plays under the built-in twists whose bits are set in `blend`, unless they refuse. The replay
/// passes through `store`, and must then verify without the twists and resume with them.
pub(crate) fn twists_play_again(case: &Case, blend: u16, store: impl Fn(&Replay) -> Replay) {
    let (all, mut player) = (Twists::built_in(), case.player());
    let tags = all.ids().enumerate().filter(|(bit, _)| blend.rotate_right(*bit as u32) & 1 == 1);
    let tags = Vec::from_iter(tags.map(|(_, id)| id.tag()));
    let Ok(mut game) = Game::from_world(case.world.clone(), &all.only(|tag| tags.contains(&tag)))
    else {
        return;
    };
    let mut worlds = vec![game.world().clone()];
    // Some twists first act after a hundred ticks or more.
    while !game.world().is_over() && worlds.len() < 250 {
        let (input, mut trial) = (player.input(game.world()), game.without_recording());
        let outcome = game.step(input);
        assert_eq!((trial.step(input), trial.world()), (outcome, game.world()));
        assert_eq!((outcome.status(), trial.figures()), (game.world().status(), game.figures()));
        worlds.push(game.world().clone());
    }
    let (replay, half) = (store(&game.replay()), worlds.len() / 2);
    assert_eq!((&replay, replay.verify().as_ref()), (&game.replay(), Ok(game.world())));
    assert_eq!(Game::resume(&replay, &all).unwrap().world(), game.world());
    assert_eq!(Game::resume_at(&replay, &all, half as u64).unwrap().world(), &worlds[half]);
}
