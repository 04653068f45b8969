//! What a session stores: settings, records, saved games and recordings.

use std::fs;
use std::path::{Path, PathBuf};

use snake_core::app::{Content, Language};
use snake_core::desktop::{Session, read_replay};
use tempfile::tempdir;

use crate::{flags, open, press};

fn record_count(dir: &Path) -> usize {
    flags(dir, "").common.profile().records().iter().map(|table| table.records().len()).sum()
}

fn only_file(dir: PathBuf) -> PathBuf {
    let files: Vec<_> = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 1, "{files:?}");
    files[0].clone()
}

/// Changes a setting, sets a record and leaves a game, so that every kind of file is written.
fn write_everything(session: &mut Session) {
    press(session, "End Up Up Enter Down Down Down Right Esc Home Enter Score Enter Up Esc");
}

#[test]
fn two_games_at_once_both_keep_their_records() {
    let dir = tempdir().unwrap();
    let mut sessions = [(); 2].map(|()| open(dir.path(), "--seed 1").unwrap());
    sessions.iter_mut().for_each(|session| press(session, "Score"));
    assert_eq!(record_count(dir.path()), 2);
}

#[test]
fn a_game_that_ends_does_not_remove_the_save_of_one_beside_it() {
    let dir = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| open(dir.path(), "--seed 1").unwrap());
    press(&mut first, "Up Space");
    press(&mut second, "Down q q");
    press(&mut first, "End");
    assert!(dir.path().join("game.json").exists());
}

#[test]
fn an_empty_or_damaged_file_is_set_aside_and_never_overwritten() {
    for name in ["game.json", "records/old.json"] {
        let dir = tempdir().unwrap();
        fs::create_dir(dir.path().join("records")).unwrap();
        let contents: [&[u8]; 4] =
            [b"", b"{\"format_version\":1,\"te", b"\xff\xfe\0\x1b[2J", &[b'['; 100_000]];
        for content in contents {
            fs::write(dir.path().join(name), content).unwrap();
            let mut session = open(dir.path(), "").unwrap();
            let notice = session.app().view().notice.unwrap();
            assert!(notice.contains("set aside") && !notice.contains(char::is_control), "{notice}");
            write_everything(&mut session);
        }
        for (count, content) in (1..).zip(contents) {
            assert_eq!(
                fs::read(dir.path().join(format!("{name}.damaged-{count}"))).unwrap(),
                content
            );
        }
    }
}

#[test]
fn a_file_from_a_newer_release_is_left_alone() {
    let json = r#"{"format_version":99,"novel":true}"#;
    for (name, text) in [
        ("settings.toml", "format_version = 99\nnovel = true"),
        ("game.json", json),
        ("records/new.json", json),
    ] {
        let dir = tempdir().unwrap();
        fs::create_dir(dir.path().join("records")).unwrap();
        fs::write(dir.path().join(name), text).unwrap();
        let mut session = open(dir.path(), "").unwrap();
        assert!(session.app().view().notice.unwrap().contains("newer release"));
        write_everything(&mut session);
        assert!(dir.path().join("settings.toml").exists() && dir.path().join("game.json").exists());
        assert_eq!(
            (fs::read_to_string(dir.path().join(name)).unwrap(), record_count(dir.path())),
            (text.into(), 1)
        );
    }
}

#[test]
fn every_stored_file_begins_with_its_version() {
    let dir = tempdir().unwrap();
    write_everything(&mut open(dir.path(), "").unwrap());
    let path = |name| dir.path().join(name);
    for file in [
        path("settings.toml"),
        path("game.json"),
        only_file(path("records")),
        only_file(path("replays")),
    ] {
        assert!(
            fs::read_to_string(&file)
                .unwrap()
                .trim_start_matches(['{', '"'])
                .starts_with("format_version"),
            "{file:?}"
        );
    }
}

#[test]
fn the_files_of_the_first_release_load() {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/profile-1");
    let mut profile = flags(&dir, "").common.profile();
    let table = &profile.records()[0];
    assert_eq!(
        (profile.take_problems(), profile.language()),
        (Vec::new(), Some(Language::Chinese))
    );
    assert_eq!(table.title(Language::English), "classic, Pillars, wrap, hard");
    assert_eq!(
        (table.records()[0].name(), table.records()[0].date().to_string()),
        ("玩家", "2026-12-25".into())
    );
}

#[test]
fn the_files_of_the_second_release_load() {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/profile-2");
    let mut profile = flags(&dir, "").common.profile();
    assert_eq!(profile.records().len(), 5);
    assert_eq!(
        (profile.take_problems(), profile.language()),
        (Vec::new(), Some(Language::English))
    );
    assert!(!dir.join("checked.json").exists(), "reading changes nothing");
}

#[test]
fn a_record_whose_replay_is_away_or_changed_counts_again_once_it_is_back() {
    let dir = tempdir().unwrap();
    press(&mut open(dir.path(), "--seed 1").unwrap(), "Score");
    let replay = only_file(dir.path().join("replays"));
    let text = fs::read_to_string(&replay).unwrap();
    fs::write(&replay, text.replace("\"seed\":1", "\"seed\":2")).unwrap();
    assert_eq!(record_count(dir.path()), 0);
    fs::remove_dir_all(dir.path().join("replays")).unwrap();
    assert!(
        open(dir.path(), "").unwrap().app().view().notice.unwrap().contains("lack their replays")
    );
    fs::create_dir(dir.path().join("replays")).unwrap();
    fs::write(&replay, text).unwrap();
    assert_eq!(record_count(dir.path()), 1);
}

#[test]
fn settings_in_utf_16_load_and_bytes_that_are_no_text_are_never_dropped() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("settings.toml");
    fs::write(
        &path,
        Vec::from_iter("\u{FEFF}outlines = true".encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    assert!(open(dir.path(), "").unwrap().app().view().outlines);

    let latin_1 = b"# Zo\xeb\noutlines = true";
    fs::write(&path, latin_1).unwrap();
    write_everything(&mut open(dir.path(), "").unwrap());
    assert!(open(dir.path(), "").unwrap().app().view().outlines);
    assert_eq!(fs::read(dir.path().join("settings.toml.damaged-1")).unwrap(), latin_1);
}

#[test]
fn with_an_unusable_folder_records_last_until_the_end() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("file"), "").unwrap();
    let mut session = open(&dir.path().join("file/data"), "--seed 1").unwrap();
    assert!(session.app().view().notice.unwrap().contains("cannot save"));
    press(&mut session, "Score Enter");
    let Content::Scene(scene) = session.app().view().content else { panic!() };
    assert!(scene.stats.iter().any(|stat| stat.label == "Best"));
    let error = session.close().unwrap_err().to_string();
    assert!(error.contains("file/data") && error.contains("progress is lost"), "{error}");
}

#[test]
fn a_panic_saves_the_game_and_writes_the_recording() {
    let dir = tempdir().unwrap();
    let mut session = open(dir.path(), "--seed 1 --record @/last.json").unwrap();
    press(&mut session, "Up");
    std::thread::spawn(move || panic!("{}", session.sync())).join().unwrap_err();
    assert_eq!(read_replay(&dir.path().join("last.json")).unwrap().ticks(), 1);
    assert!(dir.path().join("game.json").exists());
}

#[test]
fn a_session_that_never_syncs_changes_no_file() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("game.json"), "").unwrap();
    let flags = flags(dir.path(), "--seed 1 --record @/last.json");
    Session::play(&flags.common, &flags.play).unwrap();
    assert!(only_file(dir.path().into()).ends_with("game.json"));
}

/// The number of games that the next run can continue.
fn saved_games(dir: &Path) -> usize {
    let mut session = open(dir, "").unwrap();
    press(&mut session, "Enter");
    match session.app().view().content {
        Content::Page(page) => page.rows.len() - 1,
        Content::Scene(scene) => usize::from(scene.board.world().tick() > 0),
    }
}

#[test]
fn two_games_at_once_each_keep_one_save() {
    let dir = tempdir().unwrap();
    let mut sessions = ["--seed 1", "--seed 2"].map(|line| open(dir.path(), line).unwrap());
    for turn in ["Up Space", "Left Space", "Up q q"] {
        sessions.iter_mut().for_each(|session| press(session, turn));
    }
    assert_eq!(saved_games(dir.path()), 2);
}

#[test]
fn a_game_is_saved_beside_one_from_a_newer_release() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("game.json"), r#"{"format_version":99}"#).unwrap();
    let mut session = open(dir.path(), "--seed 1").unwrap();
    ["Up Space", "Left q q"].into_iter().for_each(|keys| press(&mut session, keys));
    assert_eq!((session.close(), saved_games(dir.path())), (Ok(()), 1));
}

#[test]
fn a_write_that_failed_is_made_up_for_once_it_can_be() {
    let dir = tempdir().unwrap();
    press(&mut open(dir.path(), "--seed 1").unwrap(), "Up q q");
    fs::write(dir.path().join("replays"), "").unwrap();
    let mut session = open(dir.path(), "").unwrap();
    press(&mut session, "Enter Score");
    assert!(session.app().view().notice.unwrap().contains("Cannot save"));
    assert_eq!((record_count(dir.path()), saved_games(dir.path())), (0, 1));
    fs::remove_file(dir.path().join("replays")).unwrap();
    assert_eq!((session.close(), record_count(dir.path())), (Ok(()), 1));
}

#[test]
fn settings_are_changed_in_place_and_keep_another_runs_change() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("settings.toml");
    let mine =
        "# Mine\nName = 'a' # short\n\n[Game]\n# For now\nlevel = 'pillars' # easy\nwrap = true\n";
    fs::write(&path, mine).unwrap();
    #[cfg(unix)]
    fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600)).unwrap();
    let permissions = path.metadata().unwrap().permissions();
    let [mut first, mut second] = [(); 2].map(|()| open(dir.path(), "").unwrap());
    press(&mut first, "End Up Up Enter Enter b Enter Down Down Down Down Down Right");
    press(&mut second, "Down Enter Down Down Left Esc End Up Up Enter End Enter Enter i");
    let expected = "# Mine\nName = \"b\" # short\nformat_version = 2\nkeyboard = \"qwertz\"\n\n[Game]\nwrap = true\n\n[keys]\nup1 = [\"I\"]\n# For now\n# easy\n";
    assert_eq!(fs::read_to_string(&path).unwrap(), expected);
    assert_eq!(path.metadata().unwrap().permissions(), permissions);
}

#[test]
fn a_line_that_someone_has_just_broken_stays_in_the_settings() {
    let dir = tempdir().unwrap();
    let mut session = open(dir.path(), "").unwrap();
    fs::write(dir.path().join("settings.toml"), "name = half").unwrap();
    write_everything(&mut session);
    session.close().unwrap();
    let settings = fs::read_to_string(dir.path().join("settings.toml")).unwrap();
    assert!(
        settings.contains("name = half\n") && settings.contains("motion = false"),
        "{settings}"
    );
    assert_eq!((record_count(dir.path()), saved_games(dir.path())), (1, 1));
}

#[test]
fn drafts_of_killed_runs_are_cleared_and_no_other_file() {
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("replays")).unwrap();
    let names = [".snake-draft-a", "replays/.snake-draft-b", ".snake-draft-c", ".tmpOthers"];
    let files = names.map(|name| {
        let text = if name == ".tmpOthers" { "another program's" } else { "{\"format_version\":1" };
        fs::write(dir.path().join(name), text).unwrap();
        let file = fs::File::options().write(true).open(dir.path().join(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        file
    });
    files[2].lock().unwrap();
    open(dir.path(), "").unwrap();
    assert_eq!(names.map(|name| dir.path().join(name).exists()), [false, false, true, true]);
}

#[test]
fn a_game_whose_twist_is_absent_is_kept_and_goes_on_where_it_is_present() {
    #[derive(Clone)]
    struct Own;
    impl snake_core::twist::Twist for Own {
        fn tag(&self) -> snake_core::Tag {
            snake_core::Tag::new("own")
        }
    }
    let dir = tempdir().unwrap();
    let with_twist = |line| {
        let mut flags = flags(dir.path(), line);
        flags.common.twists = flags.common.twists.with(Own);
        let mut session = Session::play(&flags.common, &flags.play).unwrap();
        session.sync();
        session
    };
    press(&mut with_twist("--twist OWN --twist bonus"), "Score Enter Up q q");
    assert!(open(dir.path(), "--twist own").unwrap_err().to_string().contains("choose from bonus"));

    let mut stranger = open(dir.path(), "").unwrap();
    assert!(
        stranger.app().view().notice.unwrap().starts_with("This program lacks the twist \"own\"")
    );
    press(&mut stranger, "Enter Up q q");
    let mut session = with_twist("");
    press(&mut session, "Enter");
    assert!(matches!(session.app().view().content, Content::Page(page) if page.rows.len() == 3));
    assert_eq!(
        (session.app().view().notice, only_file(dir.path().join("records")).exists()),
        (None, true)
    );
}
