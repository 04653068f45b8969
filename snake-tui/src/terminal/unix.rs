//! Signals and job control.

use std::io::{self, stdin};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::events::Event;

/// The shortest report of the cursor's place, `ESC [ 1 ; 1 R`.
const REPORT_BYTES: u64 = 6;

pub(super) fn watch(to: &Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let (on_signal, on_hangup) = (to.clone(), to.clone());
    let killed_by = |signal| Event::Quit(128 + signal as u8);
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Continued,
                _ => killed_by(signal),
            })
        })
    });
    // Not every process is sent SIGHUP when its terminal closes.
    thread::spawn(move || {
        let input = stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        watched[0].revents().contains(PollFlags::HUP).then(|| on_hangup.send(killed_by(SIGHUP)))
    });
    Ok(())
}

/// Stops the whole job as Ctrl+Z would have, and returns once it is continued.
pub(super) fn stop() -> io::Result<()> {
    if rustix::termios::tcgetpgrp(stdin()) == Ok(process::getpgrp()) {
        Ok(process::kill_current_process_group(Signal::STOP)?)
    } else {
        Ok(process::kill_process(process::getpid(), Signal::STOP)?)
    }
}

pub(super) fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(stdin()).is_ok_and(|foreground| foreground != process::getpgrp())
}

/// Returns once the input can be read. A job that reads its terminal from the background is stopped.
pub(crate) fn wait_for_typing() {
    let input = stdin();
    while poll(&mut [PollFd::new(&input, PollFlags::IN)], None) == Err(rustix::io::Errno::INTR)
        || is_in_background()
    {
        thread::sleep(Duration::from_millis(200));
    }
}

/// Asks for the cursor's place, and tells whether an answer comes within `patience`.
///
/// crossterm would wait two seconds for a terminal that never answers.
pub(super) fn reports_cursor(patience: Duration) -> io::Result<bool> {
    crossterm::execute!(io::stdout(), crossterm::style::Print("\x1b[6n"))?;
    let asked = Instant::now();
    while rustix::io::ioctl_fionread(stdin())? < REPORT_BYTES {
        if asked.elapsed() > patience {
            return Ok(false);
        }
        thread::sleep(Duration::from_millis(2));
    }
    Ok(true)
}

/// crossterm's `size` would take a size of zero for an error, and ask `tput` for another.
pub(super) fn size() -> io::Result<(u16, u16)> {
    let size = rustix::termios::tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}
