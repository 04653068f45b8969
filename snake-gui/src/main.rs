//! Snake in a window.

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use snake_core::desktop::Charset;

fn main() -> ExitCode {
    // SAFETY: no other thread has started.
    unsafe { prepare_environment() };
    let Err(error) = snake_gui::run() else { return ExitCode::SUCCESS };
    let _ = io::stderr().write_all(&Charset::of_locale().encode(&format!("error: {error:#}\n")));
    ExitCode::FAILURE
}

/// Steers minifb round two of its faults, which it has no options for.
///
/// # Safety
///
/// No other thread may be using the environment.
unsafe fn prepare_environment() {
    let is_gnome = env::var("XDG_CURRENT_DESKTOP").is_ok_and(|desktop| desktop.contains("GNOME"));
    // SAFETY: the caller has promised.
    unsafe {
        // It crashes on an input method that is not running, and one that runs would take WASD.
        env::set_var("XMODIFIERS", "@im=none");
        // Under GNOME its Wayland window has no title bar, but its X11 window has.
        if is_gnome && env::var_os("DISPLAY").is_some() {
            env::remove_var("WAYLAND_DISPLAY");
        }
    }
}
