//! What minifb leaves undone on Windows.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, ptr, thread};

use minifb::Window;
use snake_core::{Direction, Size};
use tiny_skia::Pixmap;
use windows_sys::Win32::Foundation::RECT;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_MENU};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateIcon, GetWindowRect, ICON_BIG, SWP_NOZORDER, SendMessageW, SetWindowPos, WM_SETICON,
};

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

/// minifb takes an icon only from a file.
pub(super) fn set_icon(window: &mut Window, icon: &Pixmap) {
    let colors = icon.pixels().iter().map(|pixel| pixel.demultiply());
    let bgra = Vec::from_iter(colors.flat_map(|it| [it.blue(), it.green(), it.red(), it.alpha()]));
    let (mask, side) = (vec![0; bgra.len()], icon.width() as i32);
    // SAFETY: the window is open, and both buffers are large enough for the icon.
    unsafe {
        let icon = CreateIcon(ptr::null_mut(), side, side, 1, 32, mask.as_ptr(), bgra.as_ptr());
        SendMessageW(window.get_window_handle(), WM_SETICON, ICON_BIG as usize, icon as isize);
    }
}

/// Resizes the window around the middle of its top, and returns the size that it gets.
pub(super) fn resize(window: &Window, size: Size) -> Option<Size> {
    let (handle, (width, height)) = (window.get_window_handle(), window.get_size());
    let (wider, higher) =
        (i32::from(size.width()) - width as i32, i32::from(size.height()) - height as i32);
    let mut frame = RECT::default();
    // SAFETY: the window is open.
    unsafe {
        GetWindowRect(handle, &mut frame);
        let RECT { left, top, right, bottom } = frame;
        let x = (left - wider / 2).max(left.min(0));
        SetWindowPos(
            handle,
            ptr::null_mut(),
            x,
            top,
            right - left + wider,
            bottom - top + higher,
            SWP_NOZORDER,
        );
    }
    Some(size)
}

pub(super) fn has_focus(window: &mut Window) -> bool {
    window.is_active()
}

/// Whether Alt is down. minifb does not report that key, and keeps Alt+F4 from Windows.
pub(super) fn f4_closes() -> bool {
    // SAFETY: this only reads the state of a key.
    unsafe { GetKeyState(VK_MENU.into()) < 0 }
}

/// Here minifb names keys by their places, so the keyboard learns the layout as they are pressed.
pub(super) const KEYS_GO_BY_PLACE: bool = true;

pub(super) fn steering_letters(_: &Window) -> Vec<(Direction, char)> {
    Vec::new()
}
