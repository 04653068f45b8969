//! A console without signals or job control, which always knows where its cursor is.

use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

pub(super) use crossterm::terminal::size;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

use super::events::Event;

static GAME: OnceLock<Sender<Event>> = OnceLock::new();

/// Makes the game quit and save when its console is closed.
pub(super) fn watch(to: &Sender<Event>) -> io::Result<()> {
    GAME.get_or_init(|| to.clone());
    // SAFETY: the handler is a function, so it lasts as long as the process.
    match unsafe { SetConsoleCtrlHandler(Some(on_closing), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Windows ends the process as soon as this returns, so it waits for the game to exit by itself.
extern "system" fn on_closing(_: u32) -> i32 {
    let _ = GAME.get().map(|game| game.send(Event::Quit(1)));
    loop {
        thread::park();
    }
}

pub(super) fn stop() -> io::Result<()> {
    Ok(())
}

pub(super) fn is_in_background() -> bool {
    false
}

pub(crate) fn wait_for_typing() {}

pub(super) fn reports_cursor(_: Duration) -> io::Result<bool> {
    Ok(true)
}
