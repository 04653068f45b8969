//! The terminal: its modes, its events, and the bytes that it is sent.

mod abilities;
mod device;
mod events;
mod modes;
mod painter;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod platform;

pub(crate) use abilities::colors;
pub(crate) use device::Terminal;
pub(crate) use events::Event;
pub(crate) use platform::wait_for_typing;
