//! One property for all writes: under random play on a disk that fails at random, nothing is lost.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;
use std::{format, fs, io, string::String, vec::Vec};

use clap::{Args, FromArgMatches};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use super::folder::{Folder, ids_in};
use super::{CommonArgs, PlayArgs, Session};
use crate::app::{Language, Slot};

struct Disk {
    folder: Folder,
    chance: ChaCha8Rng,
    percent_failing: u32,
    failures: u32,
    last_seen: Contents,
}

std::thread_local! {
    static DISK: RefCell<Option<Disk>> = const { RefCell::new(None) };
}

/// Every point at which the disk may fail is also one at which the program may be killed.
pub(super) fn may_fail() -> io::Result<()> {
    DISK.with_borrow_mut(|disk| {
        let Some(disk) = disk else { return Ok(()) };
        disk.check();
        let fails = disk.chance.next_u32() % 100 < disk.percent_failing;
        disk.failures += u32::from(fails);
        if fails { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    })
}

/// A game by its seed, which no two games here share, with its ticks and its score.
type Games = BTreeMap<u64, (u64, u64)>;

#[derive(Debug, Default)]
struct Contents {
    saves: Games,
    records: Games,
    /// One for each file. A game whose save could not be removed may set a second record.
    record_scores: Vec<u64>,
    settings: Option<String>,
}

impl Contents {
    /// Panics unless every file is whole, and every record has its replay.
    fn of(folder: &Folder) -> Self {
        let json = |slot: Slot| -> Option<Value> {
            Some(serde_json::from_slice(&fs::read(folder.path(&slot)).ok()?).unwrap())
        };
        let game = |owner: &Value, replay: &Value| {
            let number = |value: &Value| value.as_u64().unwrap();
            (number(&replay["seed"]), (number(&replay["ticks"]), number(&owner["score"])))
        };
        let older = ids_in(&folder.older_games()).into_iter().map(Slot::OlderGame);
        let mut saves: Vec<_> = older
            .chain([Slot::SavedGame])
            .filter_map(json)
            .map(|save| game(&save, &save["replay"]))
            .collect();
        saves.sort();
        let records = ids_in(&folder.records()).into_iter().map(|id| {
            let replay = json(Slot::RecordReplay(id.clone())).expect("a record has its replay");
            game(&json(Slot::Record(id)).unwrap(), &replay)
        });
        // Sorted, so that of two files for one game the later state counts.
        let mut records: Vec<_> = records.collect();
        records.sort();
        let record_scores = records.iter().map(|&(_, (_, score))| score).collect();
        let settings = fs::read_to_string(folder.path(&Slot::Settings)).ok();
        Self {
            saves: saves.into_iter().collect(),
            records: records.into_iter().collect(),
            record_scores,
            settings,
        }
    }

    fn assert_keeps(&self, before: &Self) {
        let is_outranked =
            |score| self.record_scores.iter().filter(|&&other| other >= score).count() >= 10;
        for (seed, &(ticks, score)) in &before.saves {
            let mut later =
                [&self.saves, &self.records].into_iter().filter_map(|games| games.get(seed));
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
        assert!(before.settings.is_none() || self.settings.as_ref().unwrap().contains("# mine"));
    }
}

impl Disk {
    fn check(&mut self) {
        let now = Contents::of(&self.folder);
        now.assert_keeps(&self.last_seen);
        self.last_seen = now;
    }
}

fn with_disk<T>(action: impl FnOnce(&mut Disk) -> T) -> T {
    DISK.with_borrow_mut(|disk| action(disk.as_mut().unwrap()))
}

fn open(dir: &Path, seed: u64) -> Session {
    let common = CommonArgs {
        data_dir: Some(dir.into()),
        lang: Some(Language::English),
        ..Default::default()
    };
    let flags = PlayArgs::augment_args(clap::Command::new("snake")).get_matches_from([
        "snake",
        "--food=397",
        "--seed",
        &format!("{seed}"),
    ]);
    Session::play(&common, &PlayArgs::from_arg_matches(&flags).unwrap()).unwrap()
}

/// Each leads from the first page of the menu back to it. `wait` lets the snake run a little.
const ERRANDS: [&str; 8] = [
    "End Up Up Up Up Up Up Up Up Up Enter Right Esc",
    "End Up Up Up Up Up Up Up Up Up Enter Up wait Esc",
    "End Up Up Up Up Up Up Up Up Up Enter Down Space Right wait Esc",
    "End Up Up Up Up Up Up Up Up Up Enter Up wait End Esc",
    "End Up Up Up Up Up Up Up Up Up Enter Down Space End Esc",
    "Home Enter Down Enter Left Up wait Esc",
    "Home Enter Enter Right Down End Esc",
    "End Up Up Enter Down Down Down Right Esc",
];

/// Plays one run of the program, and returns the number of failures in it.
fn run(dir: &Path, seed: u64, chance: &mut ChaCha8Rng) -> u32 {
    let mut session = open(dir, seed);
    let errands =
        (0..chance.next_u32() % 8).map(|_| ERRANDS[chance.next_u32() as usize % ERRANDS.len()]);
    let keys = ["Up wait Esc"].into_iter().chain(errands).flat_map(|errand| errand.split(' '));
    for key in keys {
        match key.parse() {
            Ok(key) => session.app_mut().press(key),
            Err(_) => session.app_mut().advance(Duration::from_millis(120)),
        }
        session.sync();
        let notice = session.app().view().notice;
        assert!(!session.has_unwritten() || notice.is_some(), "a failure went untold");
    }
    let closed = session.close();
    with_disk(|disk| {
        disk.check();
        let is_kept = disk.last_seen.saves.contains_key(&seed)
            || disk.last_seen.record_scores.len() >= 10
            || disk.last_seen.records.contains_key(&seed);
        assert!(closed.is_err() || is_kept, "game {seed} is lost without a word");
        assert!(closed.is_ok() || disk.failures > 0, "{closed:?}");
        core::mem::take(&mut disk.failures)
    })
}

#[test]
fn whatever_fails_nothing_on_disk_is_lost_and_the_player_is_told() {
    let (mut failures, mut fullest) = (0, (0, 0));
    for seed in 0..3 {
        let dir = tempfile::tempdir().unwrap();
        // The field is full of food, so that every game scores and can set a record.
        fs::write(dir.path().join("settings.toml"), "# mine\nname = 'me'\n[game]\nfood = 397\n")
            .unwrap();
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        DISK.set(Some(Disk {
            folder: Folder::all_in(dir.path()),
            chance: ChaCha8Rng::seed_from_u64(!seed),
            percent_failing: 0,
            failures: 0,
            last_seen: Contents::default(),
        }));
        for number in 0..22 {
            let percent = [0, 5, 20, 50, 100][chance.next_u32() as usize % 5];
            with_disk(|disk| disk.percent_failing = percent);
            failures += run(dir.path(), 1000 * number, &mut chance);
            assert!(Folder::all_in(dir.path()).load(&Default::default()).problems.is_empty());
        }
        let seen = DISK.take().unwrap().last_seen;
        fullest = (fullest.0.max(seen.saves.len()), fullest.1.max(seen.records.len()));
    }
    assert!(failures > 200 && fullest.0.min(fullest.1) >= 10, "{failures} failures, {fullest:?}");
}
