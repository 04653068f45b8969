//! Records and saved games as other releases, other programs and people leave them.

use snake_core::app::Profile;
use snake_core::twist::Twists;
use snake_core::{Edit, Recorder, Rules, SnakeId, World};

use crate::memory::Memory;
use crate::player::Player;
use crate::second_profile::with_records;

const SETTINGS: &str = include_str!("../fixtures/profile-1/settings.toml");
const GAME: &str = include_str!("../fixtures/profile-1/game.json");
const RECORD: &str = include_str!("../fixtures/profile-1/records/2026-12-25-1caaada0a473c141.json");
const REPLAY: &str = include_str!("../fixtures/profile-1/replays/2026-12-25-1caaada0a473c141.json");
const STAGE: &str = "2026-12-25-561f03f670f40d95.json";
const DAILY: &str = "2026-12-25-45cc7184ff77d58e.json";
const SPRINT: &str = "2026-12-25-312fc063d5272051.json";

/// The number of tables, and what is wrong.
fn load(stored: &Memory) -> (usize, String) {
    let mut profile = Profile::open(stored.clone(), &Twists::new());
    let tables = profile.records().len();
    (tables, profile.take_problems().iter().map(ToString::to_string).collect())
}

fn load_record(record: &str, replay: &str) -> (usize, String) {
    load(&Memory::with([("records/id.json", record), ("replays/id.json", replay)]))
}

/// The first release drew seeds that JavaScript would round, and wrote them as numbers.
fn with_seed_in_quotes(text: &str) -> String {
    let (before, rest) = text.split_once("\"seed\":").unwrap();
    let (seed, after) = rest.split_once(',').unwrap();
    format!("{before}\"seed\":\"{seed}\",{after}")
}

/// `text` once for each of its versions, with that one raised.
fn with_a_newer_part(text: &str) -> Vec<String> {
    let version = "\"format_version\":1";
    let raise =
        |(at, _)| format!("{}{}", &text[..at], text[at..].replacen(":1", ":99,\"novel\":0", 1));
    text.match_indices(version).map(raise).collect()
}

#[test]
fn a_text_is_from_a_newer_release_if_any_part_of_it_is() {
    let deep =
        format!("{{\"novel\":{}{},\"format_version\":99}}", "[".repeat(999), "]".repeat(999));
    let games = with_a_newer_part(GAME).into_iter().chain([deep]);
    let games = games.map(|text| load(&Memory::with([("game.json", &*text)])));
    let records = with_a_newer_part(REPLAY).into_iter().map(|text| load_record(RECORD, &text));
    let newer = (0, String::from("it is from a newer release"));
    assert_eq!(Vec::from_iter(games.chain(records)), vec![newer; 6]);
}

#[test]
fn what_is_too_deep_or_too_long_is_refused_within_four_times_its_size() {
    let long = |piece: &str| piece.repeat(5 << 20);
    for (text, expected) in [
        (format!("{{\"x\":{}", long("[")), "EOF"),
        (format!("{{\"format_version\":1,\"score\":\"{}\"}}", long("\x7f")), "past the limit"),
        (format!("{{\"format_version\":1,\n\"{}\":1}}", long("k")), "past the limit"),
        (
            GAME.replace("\"picture\":\"", &format!("\"picture\":\"{}", long("\\\""))),
            "past the limit",
        ),
    ] {
        let stored = Memory::with([("game.json", &*text)]);
        let used = allocation_counter::measure(|| {
            let (_, error) = load(&stored);
            assert!(error.contains(expected), "{error}");
        });
        assert!(used.bytes_max < 4 * text.len() as u64, "{expected}: {used:?}");
    }
    assert_eq!(load_record(&RECORD.replace("玩家", &"\\\"[".repeat(99)), REPLAY), (1, "".into()));
}

#[test]
fn the_first_releases_settings_and_saved_game_are_written_back_unchanged() {
    let stored = Memory::with([("settings.toml", SETTINGS), ("game.json", GAME)]);
    let mut player =
        Player::with(&stored, |it| it.language = Some(snake_core::app::Language::English));
    player.keys("Enter");
    stored.state().texts.remove("game.json");
    player.keys("Esc").open("Settings").select("Motion").keys("Right Right");
    assert_eq!(
        [stored.get("game.json"), stored.get("settings.toml")],
        [&*with_seed_in_quotes(GAME), SETTINGS]
    );
}

#[test]
fn a_record_is_written_as_the_first_release_wrote_it() {
    let (stored, replay) = (
        Memory::with([("settings.toml", SETTINGS)]),
        snake_core::Replay::from_json(REPLAY).unwrap(),
    );
    let mut player = Player::with(&stored, |it| (it.seed, it.user) = (Some(replay.seed()), None));
    player.keys("Enter");
    for input in replay.inputs() {
        let (tick, turn) = (player.tick(), input.turn_of(SnakeId::FIRST));
        player.keys(
            &turn.map_or(if tick == 0 { "Enter" } else { "" }.into(), |to| format!("{to:?}")),
        );
        player.ticks(tick + 1 - player.tick());
    }
    // That game scored nothing, which no longer sets a record, so this one goes on to a meal.
    player.eat(1).keys("End");
    let [record, written] =
        ["records/", "replays/"].map(|folder| stored.get(&stored.under(folder)[0]));
    let until_ticks = |text: &str| text[..text.find("\"ticks\"").unwrap()].to_owned();
    assert_eq!(until_ticks(&written), until_ticks(&with_seed_in_quotes(REPLAY)));
    assert_eq!(record, RECORD.replace("\"score\":0", "\"score\":1"));
}

#[test]
fn a_record_counts_only_if_its_replay_proves_it() {
    let mut edited = Recorder::new(Rules::classic(), 1);
    edited.apply(Edit::AddScore { snake: SnakeId::FIRST, points: 5 }).unwrap();
    let mut head_start = World::new(Rules::classic(), 1);
    head_start.apply(Edit::AddScore { snake: SnakeId::FIRST, points: 5 }).unwrap();
    let [edited, head_start] =
        [edited, Recorder::from_world(head_start)].map(|it| it.replay().to_json().unwrap());
    let checksum = snake_core::Replay::from_json(REPLAY).unwrap().checksum();
    let five = RECORD.replace("\"score\":0", "\"score\":5");
    for (record, replay, words) in [
        (&*five, REPLAY, "another score"),
        (&five, &edited, "no twist made"),
        (&five, &head_start, "another game"),
        (
            RECORD,
            &REPLAY.replace(&format!("{checksum:016x}"), &"0".repeat(16)),
            "changed or damaged",
        ),
        (RECORD, &REPLAY[..REPLAY.len() / 2], "cut short"),
    ] {
        let (tables, error) = load_record(record, replay);
        assert!(tables == 0 && error.contains(words), "{words}: {error}");
    }
}

#[test]
fn a_stage_or_a_daily_counts_only_if_its_replay_is_of_that_game() {
    for (file, from, to) in [
        (STAGE, "\"stage\":0", "\"stage\":10"),
        (STAGE, "\"stage\":0", "\"stage\":200"),
        (STAGE, "{\"stage\":0}", "\"arcade\""),
        (DAILY, "2026-12-25", "2026-12-24"),
        // The same level and twists come round again, but on another seed.
        (DAILY, "2026-12-25", "2026-08-15"),
        (DAILY, "normal", "easy"),
        (SPRINT, "\"daily\":null", "\"daily\":\"2026-12-24\""),
        (SPRINT, "\"daily\":null", "\"daily\":null,\"way\":\"match\",\"tally\":[3,0]"),
    ] {
        let stored = with_records();
        stored.state().has_stamps = true;
        assert_eq!(Player::on(&stored).records().len(), 5);
        stored.replace(&format!("records/{file}"), from, to);
        assert_eq!(load(&stored), (4, "its replay is of another game".into()), "{to}");
    }
    let forged = GAME.replace("\"daily\":null", "\"daily\":null,\"way\":{\"stage\":11}");
    assert_eq!(load(&Memory::with([("game.json", &*forged)])).1, "its replay is of another game");
}

#[test]
fn a_first_releases_daily_which_had_no_twists_still_counts() {
    let level = snake_core::Level::built_in("grove").unwrap();
    let replay = Recorder::new(Rules::builder().level(&level).build().unwrap(), 20_812).replay();
    let record =
        RECORD.replace("\"daily\":null", "\"daily\":\"2026-12-25\"").replace("hard", "normal");
    assert_eq!(load_record(&record, &replay.to_json().unwrap()), (1, "".into()));
}

#[test]
fn a_stored_time_without_its_meals_does_not_rank_and_its_files_stay() {
    let stored = Memory::with([
        ("records/a.json", include_str!("../fixtures/sprint-without-meals/record.json")),
        ("replays/a.json", include_str!("../fixtures/sprint-without-meals/replay.json")),
    ]);
    let mut player = Player::on(&stored);
    assert!(player.notice().is_empty() && player.open("Records").rows().is_empty());
    assert_eq!(stored.under("re"), ["records/a.json", "replays/a.json"]);
}

#[test]
fn records_without_whole_replays_are_left_alone_and_return_with_them() {
    for has_stamps in [false, true] {
        let stored = with_records();
        stored.state().has_stamps = has_stamps;
        let whole = Player::on(&stored).stored.state().texts.clone();
        stored.state().texts.retain(|name, _| !name.starts_with("replays/"));
        let mut player = Player::on(&stored);
        assert!(player.notice().starts_with("Some records lack their replays"));
        stored.set(&format!("replays/{STAGE}"), "{\"format_vers");
        player.app.catch_up();
        assert!(
            player.wait(1).notice().contains("cut short")
                && player.open("Records").rows().is_empty()
        );

        let replays = whole.into_iter().filter(|(name, _)| name.starts_with("replays/"));
        stored.state().texts.extend(replays);
        player.app.catch_up();
        assert_eq!(player.wait(1).rows().len(), 5, "{has_stamps}");
        assert_eq!(player.next_run().stages()[0], "★★☆");
    }
}

#[test]
fn a_start_reads_no_replay_and_a_new_or_changed_record_earns_nothing_until_it_is_checked() {
    let stored = with_records();
    stored.state().has_stamps = true;
    let replays_read =
        || stored.state().reads.drain(..).filter(|it| it.starts_with("replays/")).count();
    let stars =
        |player: &mut Player| player.select("Campaign").page().hint.unwrap().contains("2 of 36");
    let open = || Player::opening(&stored, &Twists::new(), |_| {});

    let mut first = open();
    assert_eq!((stars(&mut first), replays_read()), (false, 0));
    assert_eq!((stars(first.wait(1)), replays_read()), (true, 5));
    let mut second = open();
    assert_eq!((stars(&mut second), second.app.next_wake(), replays_read()), (true, None, 0));

    stored.replace(&format!("replays/{STAGE}"), "\"seed\":", "\"seed\":1");
    let mut third = open();
    assert_eq!((stars(&mut third), replays_read()), (false, 0));
    assert_eq!((stars(third.wait(1)), replays_read()), (false, 1));
}

#[test]
fn a_result_is_ranked_among_all_records_even_before_the_menu_has_checked_them() {
    let mut first = Player::at("classic");
    let stored = first.eat(2).keys("End").stored.snapshot();
    stored.state().texts.remove("checked.json");
    let mut player = Player::opening(&stored, &Twists::new(), |options| options.seed = Some(9));
    assert!(player.keys("Enter").eat(1).keys("End").says("Number 2"));
}
