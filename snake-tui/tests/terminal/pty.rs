//! A terminal that tests can type into and read.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use tempfile::TempDir;

pub(crate) const UP: &str = "\x1b[A";
pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const ESCAPE: &str = "\x1b";
pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_snake-tui");

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// How the terminal is set up.
#[derive(Clone, Copy)]
pub(crate) struct Setup {
    pub(crate) size: (u16, u16),
    pub(crate) env: &'static [(&'static str, &'static str)],
    /// The columns that it reports for a block, if it answers at all.
    pub(crate) block_columns: Option<u16>,
}

pub(crate) const USUAL: Setup = Setup { size: (80, 24), env: &[], block_columns: Some(1) };

pub(crate) struct Pty {
    master: Option<File>,
    child: Child,
    parser: vt100::Parser,
    block_columns: Option<u16>,
    /// Every byte that the program has written.
    pub(crate) output: Vec<u8>,
    pub(crate) dir: TempDir,
}

impl Pty {
    pub(crate) fn run(args: &str) -> Self {
        Self::run_in(USUAL, args)
    }

    /// Starts the game with an empty data folder, and `--record`s into it unless it is a subcommand.
    pub(crate) fn run_in(setup: Setup, args: &str) -> Self {
        let mut command = Command::new(BINARY);
        command.args(["--data-dir", "."]).args(args.split_whitespace());
        if !args.starts_with("replay") {
            command.args(["--record", "last.json"]);
        }
        Self::spawn(setup, command)
    }

    pub(crate) fn spawn(setup: Setup, mut command: Command) -> Self {
        let rustix_openpty::Pty { controller: master, user: slave } =
            rustix_openpty::openpty(None, None).unwrap();
        resize(&master, setup.size);
        let dir = tempfile::tempdir().unwrap();
        command
            .current_dir(dir.path())
            .env_clear()
            .env("LANG", "C.UTF-8")
            .envs(setup.env.iter().copied());
        command.stdin(slave.try_clone().unwrap()).stdout(slave.try_clone().unwrap()).stderr(slave);
        Self {
            master: Some(master.into()),
            child: command.spawn().unwrap(),
            parser: vt100::Parser::new(setup.size.1.max(2), setup.size.0.max(2), 0),
            block_columns: setup.block_columns,
            output: Vec::new(),
            dir,
        }
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        self.master().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks on the first place where `text` shows, in a row without wide characters.
    pub(crate) fn click(&mut self, text: &str) -> &mut Self {
        let (column, row) = self.expect(text).find(text).unwrap();
        self.send(&format!("\x1b[<0;{};{}M", column + 1, row + 1))
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    pub(crate) fn resize(&mut self, size: (u16, u16)) -> &mut Self {
        self.parser.screen_mut().set_size(size.1.max(2), size.0.max(2));
        resize(self.master(), size);
        self.signal(Signal::WINCH)
    }

    pub(crate) fn close(&mut self) {
        self.master = None;
    }

    pub(crate) fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        self.screen().rows(0, self.screen().size().1).collect()
    }

    /// The column and the row of `text`.
    pub(crate) fn find(&self, text: &str) -> Option<(usize, usize)> {
        let column = |line: &str| line.find(text).map(|at| line[..at].chars().count());
        self.rows().iter().enumerate().find_map(|(row, line)| Some((column(line)?, row)))
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.shows(text))
    }

    #[track_caller]
    pub(crate) fn until(
        &mut self,
        what: &str,
        mut is_so: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let start = Instant::now();
        while !is_so(self) {
            assert!(start.elapsed() < PATIENCE, "never saw {what:?}:\n{}", self.rows().join("\n"));
            self.read(Duration::from_millis(10));
        }
        self
    }

    /// Reads for `time`, and returns the number of bytes that came.
    pub(crate) fn listen(&mut self, time: Duration) -> usize {
        let (start, before) = (Instant::now(), self.output.len());
        while let Some(left) = time.checked_sub(start.elapsed()) {
            self.read(left);
        }
        self.output.len() - before
    }

    pub(crate) fn wait_for_exit(&mut self) -> ExitStatus {
        self.until("the exit", |pty| pty.child.try_wait().unwrap().is_some());
        while self.read(Duration::ZERO) {}
        self.child.wait().unwrap()
    }

    /// Whether the terminal is as a shell would want it.
    pub(crate) fn is_restored(&mut self) -> bool {
        let modes = tcgetattr(self.master()).unwrap().local_modes;
        let screen = self.screen();
        let reports_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        modes.contains(LocalModes::ICANON | LocalModes::ECHO)
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !reports_mouse
    }

    pub(crate) fn recording(&self) -> PathBuf {
        self.dir.path().join("last.json")
    }

    fn master(&mut self) -> &mut File {
        self.master.as_mut().expect("the terminal is open")
    }

    /// Takes in all that has been written, waiting up to `time` for the first of it.
    fn read(&mut self, time: Duration) -> bool {
        let Some(master) = &mut self.master else {
            std::thread::sleep(time);
            return false;
        };
        let mut bytes = Vec::new();
        let mut timeout = Timespec::try_from(time).unwrap();
        let mut chunk = [0; 4096];
        while poll(&mut [PollFd::new(&*master, PollFlags::IN)], Some(&timeout)) == Ok(1)
            && let Ok(count @ 1..) = master.read(&mut chunk)
        {
            bytes.extend(&chunk[..count]);
            timeout = Timespec { tv_sec: 0, tv_nsec: 2_000_000 };
        }
        if let Some(columns) =
            self.block_columns.filter(|_| bytes.windows(4).any(|code| code == b"\x1b[6n"))
        {
            self.send(&format!("\x1b[1;{}R", columns + 1));
        }
        self.parser.process(&bytes);
        self.output.extend(&bytes);
        !bytes.is_empty()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What `verify --json` says of a replay.
pub(crate) fn verified(replay: &Path) -> serde_json::Value {
    let output = Command::new(BINARY).args(["verify", "--json"]).arg(replay).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn resize(master: impl std::os::fd::AsFd, (ws_col, ws_row): (u16, u16)) {
    tcsetwinsize(master, Winsize { ws_col, ws_row, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
}
