//! The terminal: its modes, its events, and the bytes that it is sent.
//!
//! It is drawn with crossterm alone, and not with ratatui. `□ ● ★ █` and box lines are two columns
//! wide in many Chinese terminals. A board stays aligned there only if the cursor is placed anew
//! after each, and ratatui leaves out the moves between neighbouring cells. Its `Terminal::clear`
//! also waits for two seconds in a terminal that does not report its cursor.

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
