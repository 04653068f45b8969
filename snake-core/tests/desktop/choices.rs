//! The flags that choose a game, and the levels and rules files that they name.

use std::fs;
use std::path::Path;

use snake_core::app::Content;
use snake_core::{Preset, Rules, Size};
use tempfile::tempdir;

use crate::{flags, open, press};

fn rules(dir: &Path, line: &str) -> Rules {
    let mut session = open(dir, line).unwrap();
    // A preset may begin with a page.
    press(&mut session, "x");
    let Content::Scene(scene) = session.app().view().content else {
        panic!("{line} opens the menu")
    };
    scene.board.world().rules().clone()
}

#[test]
fn flags_combine_with_a_preset() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("rules.toml"), "start_length = 2").unwrap();
    let turbo = Preset::Turbo.rules().to_builder();
    let by_flags = turbo.clone().size(Size::new(30, 12)).wrap(true).start_length(7).snakes(4);
    let line = "--preset turbo --size 30x12 --wrap --start-length 7 --players 2 --rivals 2";
    assert_eq!(rules(dir.path(), line), by_flags.build().unwrap());
    assert_eq!(
        rules(dir.path(), "--preset turbo --rules @/rules.toml"),
        turbo.start_length(2).build().unwrap()
    );
}

#[test]
fn flags_and_the_menu_give_the_same_choices_the_same_food() {
    let dir = tempdir().unwrap();
    for (line, choices, food) in [
        ("--rivals 1", "rivals = 1", 2),
        ("--preset duel --players 1", "preset = 'duel'\nplayers = 1", 2),
        ("--size 60x40", "size = '60x40'", 6),
        ("--size 60x40 --rivals 7", "size = '60x40'\nrivals = 7", 10),
        ("--rivals 7 --food 1", "rivals = 7\nfood = 1", 1),
        ("--rivals 7 --preset curses", "rivals = 7\npreset = 'curses'", 1),
    ] {
        fs::write(dir.path().join("settings.toml"), format!("[game]\n{choices}")).unwrap();
        let mut menu = open(dir.path(), "").unwrap();
        press(&mut menu, "Enter");
        let Content::Scene(scene) = menu.app().view().content else { panic!("{choices}") };
        assert_eq!(*scene.board.world().rules(), rules(dir.path(), line), "{line}");
        assert_eq!(scene.board.world().food_count(), food, "{line}");
    }
}

#[test]
fn a_level_is_found_by_file_or_by_name_and_may_name_its_rules() {
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("levels")).unwrap();
    fs::write(dir.path().join("levels/den.txt"), "rules = turbo\n..>..\n.....\n").unwrap();
    for line in ["--level DEN", "--level @/levels/den.txt"] {
        let rules = rules(dir.path(), line);
        assert_eq!((rules.size(), rules.food_kinds().len()), (Size::new(5, 2), 2));
    }
    assert_eq!(rules(dir.path(), "--level den --preset classic").food_kinds().len(), 1);
}

#[test]
fn each_of_a_players_levels_is_found_by_its_name_and_by_its_file() {
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("levels")).unwrap();
    for (file, row) in
        [("a.txt", ">.."), ("b.txt", ">..."), ("den.txt", ">...."), ("lone.txt", ">1")]
    {
        fs::write(dir.path().join("levels").join(file), format!("name = Den\n{row}\n..")).unwrap();
    }
    let levels = flags(dir.path(), "").common.profile().levels().collect::<Vec<_>>();
    let names = levels.iter().rev().take(3).map(|level| level.name().unwrap());
    assert_eq!(names.collect::<Vec<_>>(), ["den.txt", "b", "Den"]);
    for (name, width) in [("den", 3), ("A", 3), ("a.txt", 3), ("b", 4), ("den.txt", 5)] {
        assert_eq!(rules(dir.path(), &format!("--level {name}")).size().width(), width, "{name}");
    }
    let error = open(dir.path(), "--level lone").unwrap_err().to_string();
    assert!(error.contains("lone.txt: line 2, column 2: portal 1"), "{error}");
}

#[test]
fn a_rules_file_plays_as_the_preset_that_it_starts_from() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("named.toml"), "preset = 'turbo'\nwrap = true").unwrap();
    fs::write(dir.path().join("bare.toml"), "food_count = 9").unwrap();
    fs::write(dir.path().join("den.txt"), "rules = curses\n..>..\n.....\n").unwrap();
    for (line, skin, title) in [
        ("--rules @/named.toml", "turbo", "DOS, wrap"),
        ("--rules @/named.toml --preset console", "turbo", "DOS, wrap"),
        ("--rules @/bare.toml --preset orchard", "orchard", "Orchard, 9 food"),
        ("--rules @/bare.toml --level @/den.txt", "curses", "Linux terminal, den, 9 food"),
        ("--rules @/bare.toml", "default", "custom, 20x20"),
    ] {
        let mut session = open(dir.path(), line).unwrap();
        press(&mut session, "x");
        let view = session.app().view();
        let Content::Scene(scene) = view.content else { panic!("{line} opens a page") };
        assert_eq!((view.skin.name(), &*scene.heading), (skin, title), "{line}");
    }
}

#[test]
fn a_mistake_names_the_file_and_the_place() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("lone.txt"), "..>..\n...1.\n").unwrap();
    fs::write(dir.path().join("typo.toml"), "\nwarp = true\n").unwrap();
    fs::File::create(dir.path().join("huge.txt")).unwrap().set_len(1 << 30).unwrap();
    for (line, words) in [
        ("--level @/lone.txt", "lone.txt: line 2, column 4"),
        ("--rules @/typo.toml", "typo.toml: line 2"),
        ("--level @/huge.txt", "huge.txt: the file is larger than the limit of 4 MiB"),
        ("--level nowhere", "the levels are Pillars, "),
        ("--record @/missing/last.json", "last.json: cannot write"),
        ("--record @", "this is a folder"),
        ("--rivals 8", "from 1 to 8"),
    ] {
        let error = open(dir.path(), line).unwrap_err().to_string();
        assert!(error.contains(words), "{line}: {error}");
    }
}

#[test]
fn a_broken_frame_gets_a_notice_that_names_the_file_and_the_line() {
    let dir = tempdir().unwrap();
    let picture = "######\n#>...#\n#...#\n######\n";
    fs::write(dir.path().join("short.txt"), picture).unwrap();
    fs::write(dir.path().join("short.toml"), format!("picture = '''\n{picture}'''")).unwrap();
    for (line, words) in [
        ("--level @/short.txt", "short.txt: line 3"),
        ("--rules @/short.toml", "short.toml: line 4"),
    ] {
        let notice = open(dir.path(), line).unwrap().app().view().notice.unwrap();
        assert!(notice.contains(words), "{notice}");
    }
}
