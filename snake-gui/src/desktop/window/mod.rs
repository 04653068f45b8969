//! The real window: events in, pictures out.
//!
//! It is minifb's. `linux`, `windows` and `macos` each make up for what minifb lacks there.
//!
//! - On X11 and Windows the input method is off, since it would take WASD. Layouts and dead keys
//!   still work. Under GNOME the window uses X11, where it has a title bar.
//! - On Wayland the window has no icon, and takes a new size by opening anew. The game repeats a
//!   held key itself, whatever the desktop's settings. Letters outside the Latin alphabet do not
//!   repeat, since minifb does not report their release.
//! - The code for Windows and macOS has never been run, and only that for Windows is compiled by
//!   the checks. minifb gives no warning of a logout, or of Quit in the Dock, so the game then
//!   continues from its last save.
//! - minifb reports the state of the mouse, and not its clicks. The game looks often, but still
//!   misses a synthetic click that takes no time.

mod keyboard;
mod mouse;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "linux.rs")]
mod platform;
mod play;
mod repeater;
#[cfg(all(
    any(target_arch = "x86_64", target_arch = "aarch64"),
    any(target_env = "msvc", target_env = "gnu", target_os = "macos"),
    not(target_abi = "llvm")
))]
mod sound_device;
mod speaker;
mod surface;
mod trimmings;

pub(crate) use play::run;
