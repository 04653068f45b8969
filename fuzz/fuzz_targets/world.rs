//! Any stored world is refused, or plays and is stored again.
#![no_main]

use snake_core::World;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(world) = fuzz::load(bytes, World::from_json) {
        fuzz::exercise_world(world);
    }
});
