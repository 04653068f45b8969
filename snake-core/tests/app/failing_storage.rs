//! One property for all writes: under random play on a storage that fails at random, nothing is
//! lost and nothing is doubled, wherever the program is killed.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::memory::Memory;
use crate::player::Player;

/// A game by its seed, which no two games here share, with its ticks and its score.
type Games = BTreeMap<u64, (u64, u64)>;

#[derive(Debug, Default)]
struct Contents {
    saves: Games,
    records: Games,
}

impl Contents {
    /// Panics unless every text is whole, every record has its replay, and no game has two records.
    fn of(texts: &BTreeMap<String, String>) -> Self {
        assert!(texts["settings.toml"].contains("# mine"));
        let json = |name: &str| serde_json::from_str::<Value>(&texts[name]).unwrap();
        let game = |owner: &Value, replay: &Value| {
            let number = |value: &Value| value.as_u64().unwrap();
            (number(&replay["seed"]), (number(&replay["ticks"]), number(&owner["score"])))
        };
        let under = |start| texts.keys().filter(move |name| name.starts_with(start));
        let saves = under("game").map(|name| json(name)).map(|save| game(&save, &save["replay"]));
        // Sorted, so that of two texts for one game the later state counts.
        let mut saves = Vec::from_iter(saves);
        saves.sort();
        let records =
            under("records/").map(|it| game(&json(it), &json(&it.replace("records", "replays"))));
        let records = Games::from_iter(records);
        assert_eq!(records.len(), under("records/").count(), "a game has two records");
        Self { saves: saves.into_iter().collect(), records }
    }

    fn assert_keeps(&self, before: &Self) {
        let is_outranked = |score| self.records.values().filter(|it| it.1 >= score).count() >= 10;
        for (seed, &(ticks, score)) in &before.saves {
            let mut later = [&self.saves, &self.records].into_iter().filter_map(|it| it.get(seed));
            assert!(
                later.any(|later| later.0 >= ticks) || is_outranked(score),
                "save {seed} is lost: {before:?} became {self:?}"
            );
        }
        for (seed, &(_, score)) in &before.records {
            assert!(
                self.records.contains_key(seed) || is_outranked(score),
                "record {seed} is lost"
            );
        }
    }
}

/// The row of the first page, and the keys that lead back there. `wait` lets the snake run a little.
const ERRANDS: [(&str, &str); 8] = [
    ("Play", "Right Esc"),
    ("Play", "Up wait Esc"),
    ("Play", "Down Space Right wait Esc"),
    ("Play", "Up wait End Esc"),
    ("Play", "Down Space End Esc"),
    ("", "Home Enter Down Enter Left Up wait Esc"),
    ("", "Home Enter Enter Right Down End Esc"),
    ("Settings", "Down Down Down Right Esc"),
];

fn run_errand(player: &mut Player, (row, keys): (&str, &str)) {
    while !matches!(player.app.view().content, snake_core::app::Content::Page(page) if page.is_front)
    {
        player.keys("Esc");
    }
    if !row.is_empty() {
        player.open(row);
    }
    for key in keys.split(' ') {
        if key == "wait" {
            player.wait(120)
        } else {
            player.keys(key)
        };
        let is_told = player.notice().contains("Cannot save") || player.app.next_wake().is_some();
        assert!(player.app.unwritten().is_none() || is_told, "a failure went untold");
    }
}

/// What a run would find if the program were killed now: each game once.
fn assert_each_game_is_there_once(texts: &BTreeMap<String, String>) {
    let stored = Memory::default();
    stored.state().texts = texts.clone();
    assert!(!Player::on(&stored).notice().contains("damaged"));
    let found = Contents::of(&stored.state().texts);
    assert_eq!(found.saves.len(), stored.under("game").len(), "{texts:?}");
    assert!(found.saves.keys().all(|seed| !found.records.contains_key(seed)), "{found:?}");
}

#[test]
fn whatever_fails_nothing_stored_is_lost_or_doubled_and_the_player_is_told() {
    let (failures, mut fullest) = (Arc::new(Mutex::new(0)), (0, 0));
    for seed in 0..3 {
        // The field is full of food, so that every game scores and can set a record.
        let stored = Memory::with([("settings.toml", "# mine\nname = 'me'\n[game]\nfood = 397\n")]);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        for number in 0..22 {
            let percent = [0, 5, 20, 50, 100][random.next_u32() as usize % 5];
            let (mut luck, failures) =
                (ChaCha8Rng::seed_from_u64(random.next_u64()), failures.clone());
            let mut last_seen = Contents::of(&stored.state().texts);
            stored.state().saboteur = Some(Box::new(move |texts| {
                let now = Contents::of(texts);
                now.assert_keeps(&std::mem::take(&mut last_seen));
                last_seen = now;
                if luck.next_u32() % 4 == 0 {
                    assert_each_game_is_there_once(texts);
                }
                let fails = luck.next_u32() % 100 < percent;
                *failures.lock().unwrap() += u32::from(fails);
                fails
            }));
            let mut player = Player::with(&stored, |options| options.seed = Some(1000 * number));
            let errands =
                (0..random.next_u32() % 8).map(|_| random.next_u32() as usize % ERRANDS.len());
            [1].into_iter()
                .chain(errands)
                .for_each(|errand| run_errand(&mut player, ERRANDS[errand]));
            player.app.quit();
            let Contents { saves, records } = Contents::of(&stored.state().texts);
            let is_kept =
                [&saves, &records].iter().any(|games| games.contains_key(&(1000 * number)));
            assert!(
                is_kept || records.len() >= 10 || player.app.unwritten().is_some(),
                "lost without a word"
            );
            fullest = (fullest.0.max(saves.len()), fullest.1.max(records.len()));
        }
    }
    let failures = *failures.lock().unwrap();
    assert!(failures > 200 && fullest.0.min(fullest.1) >= 10, "{failures} failures, {fullest:?}");
}
