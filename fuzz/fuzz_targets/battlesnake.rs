//! Any request has a nearest game, which plays and saves. Its exact one is refused, or has the same snakes.
//! Any log is refused, or is a replay that verifies.
#![no_main]

use snake_core::battlesnake::{Request, read_log};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match read_log(&String::from_utf8_lossy(bytes)) {
        Ok(replay) => _ = replay.verify().unwrap(),
        Err(error) => fuzz::assert_printable(error),
    }
    let request = Request::from_json(bytes);
    // Mending changes nothing in a request that needs none.
    if let Ok(strict) = serde_json::from_slice::<Request>(bytes) {
        assert_eq!(request.as_ref().ok(), Some(&strict));
    }
    let Ok(request) = request else { return };
    let nearest = request.to_nearest_game();
    assert!(nearest.world.snake(nearest.you).is_alive());
    if nearest.assumptions.is_empty() {
        assert_eq!(request.to_world().as_ref(), Ok(&nearest.world));
    }
    nearest.assumptions.into_iter().for_each(fuzz::assert_printable);
    match request.to_world_on_any_map() {
        Ok(world) => {
            for (ours, theirs) in world.snakes().zip(&request.board.snakes) {
                let flipped = ours.body().map(|at| (at.x, request.board.height - 1 - at.y));
                assert!(flipped.eq(theirs.body.iter().map(|point| (point.x, point.y))));
            }
            assert!(request.you_id().map_or(true, |you| world.snake(you).is_alive()));
            if world != nearest.world {
                fuzz::exercise_world(world);
            }
        }
        Err(error) => fuzz::assert_printable(error),
    }
    fuzz::exercise_world(nearest.world);
});
