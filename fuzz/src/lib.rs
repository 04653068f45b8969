//! What every target demands of whatever loads: that it steps, and saves again.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};
use snake_core::app::{App, Date, Options, Profile, Storage};
use snake_core::twist::Twists;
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

/// Texts that outlast an app.
#[derive(Clone, Default)]
pub struct Shared(Arc<Mutex<BTreeMap<String, String>>>);

impl Storage for Shared {
    type Error = Infallible;

    fn names(&self) -> Result<Vec<String>, Infallible> {
        self.0.lock().unwrap().names()
    }

    fn read(&self, name: &str) -> Result<Option<String>, Infallible> {
        self.0.lock().unwrap().read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), Infallible> {
        self.0.lock().unwrap().write(name, text)
    }

    fn remove(&mut self, name: &str) -> Result<(), Infallible> {
        Storage::remove(&mut *self.0.lock().unwrap(), name)
    }
}

impl Shared {
    pub fn profile(&self) -> Profile {
        Profile::open(self.clone(), &Twists::new())
    }

    /// The name of the text for each thing that is wrong.
    pub fn problems(&self) -> Vec<String> {
        let mut profile = self.profile();
        profile.records();
        let problems = profile.take_problems();
        problems.iter().for_each(assert_printable);
        problems.iter().map(|problem| problem.name().into()).collect()
    }
}

pub fn options() -> Options {
    Options::new(0, Date::new(2026, 12, 25).unwrap())
}

/// Starts the game on these texts, and presses the keys with these names. It must spoil no text.
pub fn exercise_profile(texts: &[(&str, &str)], keys: &str) {
    let mut stored = Shared::default();
    texts.iter().for_each(|(name, text)| stored.write(name, text).unwrap());
    let (before, mut app) = (stored.problems(), App::new(options(), stored.profile()));
    for key in keys.split(' ') {
        app.advance(Duration::from_millis(300));
        app.press(key.parse().unwrap());
        _ = app.view();
    }
    app.quit();
    let after = stored.problems();
    assert!(after.len() <= before.len(), "{before:?} became {after:?}");
}
