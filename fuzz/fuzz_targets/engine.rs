//! The properties of the engine, on the same games as in the tests: any rules, inputs and edits.
//! The first bytes choose whether a game tests the engine, the tools for a search or a blend of twists.
#![no_main]

#[path = "../../snake-core/tests/simulation/reference"]
mod reference {
    pub(crate) mod check;
    mod choices;
    mod edits;
    pub(crate) mod generate;
    mod model;
    mod player;
    pub(crate) mod properties;
    mod spec;
    pub(crate) mod tools;
}

use fuzz::through_postcard;
use reference::{check, generate::Case, properties, tools::Tools};
use snake_core::{Replay, World};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[job, low, high], rest)) = bytes.split_first_chunk() else { return };
    let Some(case) = Case::from_bytes(rest.into()) else { return };
    match job % 4 {
        0 => properties::twists_play_again(&case, u16::from_le_bytes([low, high]), through_files),
        1 => {
            let mut tools = Tools::new();
            properties::play(&case, |world| tools.check(world));
        }
        _ => play(&case),
    }
});

fn play(case: &Case) {
    let mut spare = case.world.clone();
    properties::the_model_agrees(case, |_, _, model, world| {
        if world.living().count() <= 2 {
            check::check_safe_moves(model, world);
        }
        spare.clone_from(world);
    });
    properties::copies_go_on_identically(case, |world| match world.tick() % 4 {
        0 => World::from_json(&world.to_json().unwrap()).unwrap(),
        1 => through_postcard(world),
        2 => world.clone(),
        _ => {
            let mut target = spare.clone();
            target.clone_from(world);
            target
        }
    });
    properties::the_replay_holds_every_tick(case, through_files);
}

fn through_files(replay: &Replay) -> Replay {
    through_postcard(&Replay::from_json(&replay.to_json().unwrap()).unwrap())
}
