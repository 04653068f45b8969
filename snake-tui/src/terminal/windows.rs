//! A console without signals or job control, which always knows where its cursor is.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

pub(super) use crossterm::terminal::size;

use super::events::Event;

pub(super) fn watch(_: &Sender<Event>) -> io::Result<()> {
    Ok(())
}

pub(super) fn stop() -> io::Result<()> {
    Ok(())
}

pub(super) fn is_in_background() -> bool {
    false
}

pub(super) fn reports_cursor(_: Duration) -> io::Result<bool> {
    Ok(true)
}
