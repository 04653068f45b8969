//! What every target demands of whatever loads: that it steps, and saves again.

use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};
use snake_core::app::{App, Options, Profile, Request, Slot};
use snake_core::{Direction, Input, Recorder, Replay, Rules, World};

/// Larger fields add time, not code paths.
const MOST_CELLS: u32 = 2000;

pub fn is_small(rules: &Rules) -> bool {
    rules.size().cell_count() <= MOST_CELLS
}

/// Reads `bytes` as JSON if they begin like it, and otherwise as postcard.
pub fn load<T: DeserializeOwned>(
    bytes: &[u8],
    from_json: fn(&str) -> Result<T, snake_core::FileError>,
) -> Option<T> {
    if bytes.first() == Some(&b'{') {
        from_json(str::from_utf8(bytes).ok()?).map_err(assert_printable).ok()
    } else {
        postcard::from_bytes(bytes).ok()
    }
}

pub fn through_postcard<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
}

pub fn assert_printable(error: impl ToString) {
    assert!(!error.to_string().contains(char::is_control), "{:?}", error.to_string());
}

pub fn exercise_rules(rules: Rules) {
    if is_small(&rules) {
        assert_eq!(Rules::from_toml(&rules.to_toml().unwrap()).unwrap(), rules);
        exercise_world(World::new(rules, 0));
    }
}

pub fn exercise_world(world: World) {
    if !is_small(world.rules()) {
        return;
    }
    let mut twin = World::from_json(&world.to_json().unwrap()).unwrap();
    let mut recorder = Recorder::from_world(world);
    for tick in 0..24 {
        let world = recorder.world();
        let turn = |id| world.safe_moves(id).iter().cycle().nth(tick).unwrap_or(Direction::Up);
        let input: Input = world.living().map(|id| (id, turn(id))).collect();
        assert!(world.tick_duration().as_micros() > 0);
        assert_eq!(recorder.step(input), twin.step(input));
    }
    assert_eq!((&twin, twin.position_hash()), (recorder.world(), recorder.world().position_hash()));
    assert_eq!(through_postcard(&twin), twin);
    let replay = Replay::from_json(&recorder.replay().to_json().unwrap()).unwrap();
    assert_eq!(replay.verify().unwrap(), twin);
}

/// Starts the game on `profile`, and presses the keys with these names. What it stores must load.
pub fn exercise_profile(profile: Profile, keys: &str) {
    let mut app = App::new(Options::default(), profile);
    for key in keys.split(' ') {
        app.press(key.parse().unwrap());
        app.advance(Duration::from_millis(300));
        _ = app.view();
    }
    app.quit();
    while let Some(request) = app.take_request() {
        match request {
            Request::Store(Slot::Settings, text) => Profile::default().load_settings(&text),
            Request::Store(Slot::SavedGame, text) => Profile::default().load_saved_game(&text),
            _ => Ok(()),
        }
        .unwrap();
    }
}
