//! What minifb leaves undone on Windows.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, ptr, thread};

use minifb::Window;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_MENU};

static FLAG: OnceLock<&AtomicBool> = OnceLock::new();

/// Sets `flag` when the program's console is closed or gets Ctrl+C.
pub(super) fn watch_for_the_end(flag: &'static AtomicBool) -> anyhow::Result<()> {
    FLAG.get_or_init(|| flag);
    // SAFETY: the handler is a function, so it lasts as long as the process.
    match unsafe { SetConsoleCtrlHandler(Some(on_closing), 1) } {
        0 => Err(io::Error::last_os_error().into()),
        _ => Ok(()),
    }
}

/// Windows ends the process as soon as this returns, so it waits for the game to exit by itself.
extern "system" fn on_closing(_: u32) -> i32 {
    FLAG.get().inspect(|flag| flag.store(true, Ordering::Relaxed));
    loop {
        thread::park();
    }
}

/// Turns the input method off, since it would take WASD.
pub(super) fn prepare(window: &Window) {
    // SAFETY: the window is open, and a null context means none.
    unsafe { ImmAssociateContext(window.get_window_handle(), ptr::null_mut()) };
}

pub(super) fn has_focus(window: &mut Window) -> bool {
    window.is_active()
}

/// Whether Alt is down. minifb does not report that key, and keeps Alt+F4 from Windows.
pub(super) fn f4_closes() -> bool {
    // SAFETY: this only reads the state of a key.
    unsafe { GetKeyState(VK_MENU.into()) < 0 }
}
