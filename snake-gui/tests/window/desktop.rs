//! A display of the test's own, with the game on it.

use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use snake_core::Size;
use snake_core::app::App;
use snake_gui::{Hit, Renderer};
use tempfile::TempDir;

/// The screen is as large as the window, which therefore lies in its corner.
pub(crate) const SCREEN: Size = Size::new(800, 600);
/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A process that does not outlive its test.
pub(crate) struct Process(pub(crate) Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    _server: Process,
    display: String,
    folder: TempDir,
}

pub(crate) fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

impl Desktop {
    /// Without Xvfb and its tools there is none, which is a failure if `SNAKE_REQUIRE_XVFB` is set.
    pub(crate) fn start() -> Option<Self> {
        let lacks = |tool: &&str| Command::new(tool).arg("-help").output().is_err();
        if let Some(tool) = ["Xvfb", "xdotool", "xclip", "setxkbmap"].into_iter().find(lacks) {
            assert!(env::var_os("SNAKE_REQUIRE_XVFB").is_none(), "{tool} is not installed");
            let test = thread::current().name().unwrap_or("a window test").to_owned();
            // Unlike `eprintln!`, this gets past the test harness.
            let _ = writeln!(io::stderr(), "left out {test}: {tool} is not installed");
            return None;
        }
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb");
        server.args(
            "-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 800x600x24 -fbdir".split(' '),
        );
        let mut server = Process(
            server.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb starts").unwrap());
        Some(Self { _server: server, display, folder })
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Starts the game under an input method that is not running, and gives it the focus.
    pub(crate) fn play(&self, flags: &str) -> Process {
        let mut game = Command::new(env!("CARGO_BIN_EXE_snake-gui"));
        game.args(["--data-dir", "data", "--lang", "en"]).args(flags.split(' '));
        game.env("DISPLAY", &self.display).env("WAYLAND_DISPLAY", self.path("none"));
        game.env("XMODIFIERS", "@im=fcitx").env("USER", "tester").current_dir(&self.folder);
        game.stderr(fs::File::create(self.path("errors")).unwrap());
        let mut game = Process(game.spawn().unwrap());
        wait_until("the window opens", || {
            assert_eq!(
                game.0.try_wait().unwrap(),
                None,
                "{:?}",
                fs::read_to_string(self.path("errors"))
            );
            self.screen().iter().any(|&channel| channel > 0)
        });
        self.xdotool("search --name Snake windowfocus --sync");
        game
    }

    pub(crate) fn xdotool(&self, line: &str) {
        let status =
            Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.unwrap().success(), "xdotool {line}");
    }

    /// What a tool prints.
    pub(crate) fn run(&self, tool: &str, line: &str) -> String {
        let said = Command::new(tool).args(line.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(said.unwrap().stdout).unwrap()
    }

    pub(crate) fn window_size(&self) -> Size {
        let said = self.run("xdotool", "getwindowfocus getwindowgeometry");
        said.split_whitespace().last().unwrap().parse().unwrap()
    }

    /// Red, green and blue of each pixel, from the file in which Xvfb keeps them.
    pub(crate) fn screen(&self) -> Vec<u8> {
        let file = fs::read(self.path("Xvfb_screen0")).unwrap();
        let pixels = file[file.len() - 4 * SCREEN.cell_count() as usize..].chunks(4);
        pixels.flat_map(|bgr| [bgr[2], bgr[1], bgr[0]]).collect()
    }

    /// Waits until the corner of the screen shows just what `app` looks like at `size`.
    pub(crate) fn expect(&self, what: &str, app: &App, size: Size) {
        let mut renderer = Renderer::default();
        let picture = renderer.draw(&app.view(), size);
        let wanted = Vec::from_iter(picture.rgba().chunks(4).flat_map(|rgba| &rgba[..3]).copied());
        wait_until(&format!("the window shows {what}"), || {
            let (screen, rows) = (self.screen(), wanted.chunks(3 * usize::from(size.width())));
            screen
                .chunks(3 * usize::from(SCREEN.width()))
                .zip(rows)
                .all(|(seen, row)| seen.starts_with(row))
        });
    }

    /// Moves the mouse onto `hit` in the picture of `app`.
    pub(crate) fn point_at(&self, hit: Hit, app: &App) {
        let mut renderer = Renderer::default();
        renderer.draw(&app.view(), SCREEN);
        let at = SCREEN
            .positions()
            .find(|&at| renderer.hit(at) == Some(hit))
            .expect("it is in the picture");
        // A new window takes no notice of the mouse for a moment.
        self.xdotool(&format!("sleep 0.5 mousemove {} {}", at.x, at.y));
    }
}
