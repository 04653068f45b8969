//! The properties of the engine, on the same games as in the tests: any rules, inputs and edits.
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
}

use fuzz::through_postcard;
use reference::{check, generate::Case, properties};
use snake_core::{Replay, World};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(case) = Case::from_bytes(bytes.into()) {
        play(&case);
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
    properties::the_replay_holds_every_tick(case, |replay| {
        through_postcard(&Replay::from_json(&replay.to_json().unwrap()).unwrap())
    });
}
