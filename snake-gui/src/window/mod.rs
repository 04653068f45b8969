//! The real window: events in, pictures out.

mod keyboard;
mod mouse;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "linux.rs")]
mod platform;
mod play;
mod repeater;
mod surface;

pub(crate) use play::run;
