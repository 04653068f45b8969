//! X11 and Wayland, where minifb needs no help from the system.

use std::sync::atomic::{AtomicBool, Ordering};

use minifb::Window;

/// Sets `flag` when a signal asks the program to end.
pub(super) fn watch_for_the_end(flag: &'static AtomicBool) -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(|| flag.store(true, Ordering::Relaxed))?)
}

pub(super) fn prepare(_: &Window) {}

pub(super) fn has_focus(window: &mut Window) -> bool {
    window.is_active()
}

/// The window manager takes care of Alt+F4.
pub(super) fn f4_closes() -> bool {
    false
}
