//! The `export` subcommand, run as a program with no display.

use std::fs::{self, File};
use std::process::{Command, Output};

use snake_core::{Direction, Edit, Input, Item, Look, Position, Preset, Recorder, Rgb, Rules};
use tempfile::TempDir;
use tiny_skia::Pixmap;

/// A folder with `game.json`, in which the snake goes up until it hits the edge.
struct Folder(TempDir);

/// A GIF as a viewer plays it.
struct Animation {
    frames: usize,
    hundredths: u32,
    last: Vec<u8>,
}

impl Folder {
    fn with_game_of(preset: Preset) -> Self {
        let mut recorder = Recorder::new(preset.rules(), 5);
        while !recorder.step(Input::turn(Direction::Up)).is_over() {}
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("game.json"), recorder.replay().to_json().unwrap()).unwrap();
        Self(folder)
    }

    fn run(&self, line: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snake-gui"));
        command.current_dir(&self.0).args(["--data-dir", "data", "--lang", "en"]);
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", self.0.path().join("none"));
        command.args(line.split(' ')).output().unwrap()
    }

    fn export(&self, line: &str) {
        let output = self.run(&format!("export game.json {line}"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    fn png(&self, flags: &str) -> Pixmap {
        self.export(format!("out.png {flags}").trim_end());
        Pixmap::load_png(self.0.path().join("out.png")).unwrap()
    }

    fn gif(&self, flags: &str) -> Animation {
        self.export(format!("out.GIF {flags}").trim_end());
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let file = File::open(self.0.path().join("out.GIF")).unwrap();
        let mut decoder = options.read_info(file).unwrap();
        let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
        let mut shown = Animation { frames: 0, hundredths: 0, last: vec![0; 4 * width * height] };
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            shown.frames += 1;
            shown.hundredths += u32::from(frame.delay);
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, rgba)| rgba[3] > 0)
            {
                let at = 4 * ((top + index / across) * width + left + index % across);
                shown.last[at..at + 4].copy_from_slice(pixel);
            }
        }
        shown
    }
}

#[test]
fn a_gif_has_the_colour_of_an_item_that_shows_for_a_single_tick() {
    let folder = Folder::with_game_of(Preset::Classic);
    let mut recorder = Recorder::new(Rules::builder().wrap(true).build().unwrap(), 5);
    let item = Item::new().with_look(Look::new('?', Rgb(1, 160, 151))).with_ticks_left(1);
    for tick in 0..70 {
        if tick == 5 {
            recorder.apply(Edit::PlaceItem { at: Position::new(0, 0), item }).unwrap();
        }
        recorder.step(Input::default());
    }
    fs::write(folder.0.path().join("game.json"), recorder.replay().to_json().unwrap()).unwrap();
    folder.export("out.gif --speed 100 --window 320x200");
    let decoder = gif::Decoder::new(File::open(folder.0.path().join("out.gif")).unwrap()).unwrap();
    assert!(decoder.global_palette().unwrap().chunks(3).any(|color| color == [1, 160, 151]));
}

#[test]
fn a_png_shows_the_tick_and_the_skin_that_it_is_asked_for() {
    let folder = Folder::with_game_of(Preset::Classic);
    let last = folder.png("");
    assert_eq!((last.width(), last.height()), (800, 600));
    assert!(last == folder.png("--tick 11") && last != folder.png("--tick 10"));
    assert_eq!(folder.png("--skin pastel").data()[..4], [249, 205, 173, 255]);
    assert_eq!(folder.png("--window 320x200").height(), 200);
    assert_eq!(Folder::with_game_of(Preset::Orchard).png("--tick 0").width(), 600);
}

#[test]
fn a_gif_keeps_the_time_of_the_game_and_ends_on_its_last_tick() {
    let folder = Folder::with_game_of(Preset::Classic);
    let part = folder.gif("--from 2 --to 8");
    // Six ticks of 120 ms at 25 frames a second, and then the last frame stays for 1.2 s.
    assert_eq!((part.frames, part.hundredths), (19, 72 + 120));
    assert_eq!(folder.gif("--from 2 --to 8 --speed 2").hundredths, 36 + 120);
    assert_eq!(folder.gif("--from 4 --to 4").frames, 1);

    let still = folder.png("--tick 8");
    let pairs = || part.last.iter().zip(still.data());
    assert!(pairs().all(|(a, b)| a.abs_diff(*b) < 40), "nothing is left of an earlier frame");
    assert!(
        pairs().filter(|(a, b)| a != b).count() < part.last.len() / 50,
        "flat colours are exact"
    );
}

#[test]
fn a_skin_that_does_not_slide_has_one_frame_a_tick() {
    let animation = Folder::with_game_of(Preset::Pastel).gif("--to 4");
    assert_eq!((animation.frames, animation.last.len()), (5, 4 * 800 * 600));
}

#[test]
fn a_mistake_is_named_and_leaves_the_output_alone() {
    let folder = Folder::with_game_of(Preset::Classic);
    let path = |name| folder.0.path().join(name);
    fs::write(path("cut.json"), &fs::read(path("game.json")).unwrap()[..40]).unwrap();
    fs::write(path("old.gif"), "kept").unwrap();
    for (line, reason) in [
        ("game.json old.jpg", "old.jpg: end the name in .gif"),
        ("game.json old.gif --tick 3", "a GIF takes --from and --to"),
        ("game.json old.png --speed 2", "a PNG takes --tick"),
        ("game.json old.gif --to 12", "--to 12 is past the last tick, which is 11"),
        ("game.json old.gif --from 5 --to 4", "--from 5 comes after --to 4"),
        ("game.json old.gif --speed NaN", "from 0.1 to 1000"),
        ("game.json old.gif --window 0x9", "1 to 8192 pixels"),
        ("game.json nowhere/new.gif", "nowhere/new.gif: cannot write"),
        ("cut.json old.gif", "cut.json: "),
        ("lost.json old.gif", "lost.json: "),
    ] {
        let output = folder.run(&format!("export {line}"));
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && message.contains(reason), "{line}: {message}");
    }
    assert_eq!(fs::read(path("old.gif")).unwrap(), b"kept");
}

#[test]
#[cfg(target_os = "linux")]
fn playing_without_a_display_points_to_the_terminal() {
    let folder = Folder::with_game_of(Preset::Classic);
    let output = folder.run("--seed 1");
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("no display") && message.contains("snake-tui"), "{message}");
    assert!(!folder.0.path().join("data").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_export_leaves_the_old_picture_and_nothing_else() {
    let folder = Folder::with_game_of(Preset::Classic);
    fs::write(folder.0.path().join("old.gif"), "kept").unwrap();
    for trap in ["", "trap '' XFSZ;"] {
        // The limit kills the program in mid-write, or with the trap makes the write fail.
        let script =
            format!("{trap} ulimit -c 0; ulimit -f 2; exec \"$0\" export game.json old.gif");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_snake-gui")]).current_dir(&folder.0);
        assert!(!shell.output().unwrap().status.success());
        assert_eq!(fs::read(folder.0.path().join("old.gif")).unwrap(), b"kept");
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    }
}

#[test]
#[cfg(unix)]
fn an_export_keeps_the_mode_and_goes_through_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with_game_of(Preset::Classic);
    let path = |name| folder.0.path().join(name);
    symlink("real.png", path("link.png")).unwrap();
    folder.export("link.png --tick 0");
    let first = fs::read(path("real.png")).unwrap();
    fs::set_permissions(path("real.png"), fs::Permissions::from_mode(0o640)).unwrap();
    folder.export("link.png");
    assert!(path("link.png").is_symlink() && fs::read(path("real.png")).unwrap() != first);
    assert_eq!(path("real.png").metadata().unwrap().permissions().mode() & 0o777, 0o640);

    symlink("/dev/stdout", path("piped.png")).unwrap();
    assert!(folder.run("export game.json piped.png --tick 0").stdout == first);
}

#[test]
fn arguments_never_reach_the_terminal_as_control_codes() {
    let folder = Folder::with_game_of(Preset::Classic);
    for text in ["\x1b]0;hi\x07", "\u{9b}2J", "\u{202e}txt"] {
        for line in "@,--@,--preset @,--window @,--level @,replay @,export @ a.gif,\
            export game.json @,export game.json @/a.gif,export a b @,export a b --speed @"
            .split(',')
        {
            let mut command = Command::new(env!("CARGO_BIN_EXE_snake-gui"));
            // Without colours, clap would take some of the codes out.
            command.current_dir(&folder.0).env("CLICOLOR_FORCE", "1").args(["--data-dir", "data"]);
            let output = command.args(line.replace('@', text).split(' ')).output().unwrap();
            let message = String::from_utf8(output.stderr).unwrap();
            assert!(message.contains("error") && !message.contains(text), "{line}: {message:?}");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_message_comes_in_the_locales_character_set() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake-gui"));
    let output = command.env("LC_ALL", "zh_CN.GBK").args(["export", "a", "蛇"]).output().unwrap();
    assert!(output.stderr.starts_with(b"error: \xc9\xdf: "), "{output:?}");
}

#[test]
fn the_skin_of_the_settings_holds_unless_a_flag_names_another() {
    let folder = Folder::with_game_of(Preset::Classic);
    let [own, pastel] = ["", "--skin pastel"].map(|flags| folder.png(flags));
    fs::create_dir(folder.0.path().join("data")).unwrap();
    fs::write(folder.0.path().join("data/settings.toml"), "skin = 'pastel'").unwrap();
    assert!(own != pastel && folder.png("") == pastel && folder.png("--skin default") == own);
}

#[test]
fn an_export_has_the_outlines_and_the_motion_of_the_settings() {
    let folder = Folder::with_game_of(Preset::Classic);
    let (plain, sliding) = (folder.png(""), folder.gif("--to 5").frames);
    fs::create_dir(folder.0.path().join("data")).unwrap();
    fs::write(folder.0.path().join("data/settings.toml"), "outlines = true\nmotion = false")
        .unwrap();
    assert!(folder.png("") != plain);
    assert!(folder.gif("--to 5").frames == 6 && sliding > 6);
}
