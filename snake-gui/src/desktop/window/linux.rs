//! X11 and Wayland.

use std::ffi::{c_int, c_ulong};
use std::sync::atomic::{AtomicBool, Ordering};

use minifb::Window;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use snake_core::{Direction, Size};
use tiny_skia::Pixmap;
use x11_dl::xlib::{self, Xlib};

/// Sets `flag` when a signal asks the program to end.
pub(super) fn watch_for_the_end(flag: &'static AtomicBool) -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(|| flag.store(true, Ordering::Relaxed))?)
}

pub(super) fn prepare(_: &Window) {}

/// Wayland takes an icon only from an installed `.desktop` file.
pub(super) fn set_icon(window: &mut Window, icon: &Pixmap) {
    let colors = icon.pixels().iter().map(|pixel| pixel.demultiply());
    let argb = colors.map(|it| u32::from_be_bytes([it.alpha(), it.red(), it.green(), it.blue()]));
    // Xlib takes each 32-bit value in a long.
    let words: Vec<c_ulong> =
        [icon.width(), icon.height()].into_iter().chain(argb).map(c_ulong::from).collect();
    if on_x11(window).is_some() {
        window.set_icon(minifb::Icon::Buffer(words.as_ptr().cast(), words.len() as u32));
    }
}

/// Resizes the window around its middle, within the screen, and returns the size that it gets.
/// On Wayland that cannot be done from outside minifb.
pub(super) fn resize(window: &Window, size: Size) -> Option<Size> {
    let ((display, screen, id), xlib) = (on_x11(window)?, Xlib::open().ok()?);
    // SAFETY: the display and the window are open, and only this thread uses them.
    unsafe {
        let (mut left, mut top, mut child) = (0, 0, 0);
        let root = (xlib.XRootWindow)(display, screen);
        (xlib.XTranslateCoordinates)(display, id, root, 0, 0, &mut left, &mut top, &mut child);
        let [across, down] =
            [xlib.XDisplayWidth, xlib.XDisplayHeight].map(|side| side(display, screen));
        let mut to: xlib::XWindowChanges = std::mem::zeroed();
        (to.width, to.height) = (across.min(size.width().into()), down.min(size.height().into()));
        to.x = (left + (window.get_size().0 as c_int - to.width) / 2).clamp(0, across - to.width);
        to.y = down - to.height;
        // A place counts from the title bar, so giving the same one again would move the window down.
        let lift = if top > to.y { xlib::CWY } else { 0 };
        let parts = xlib::CWX | lift | xlib::CWWidth | xlib::CWHeight;
        (xlib.XConfigureWindow)(display, id, parts.into(), &mut to);
        Some(Size::new(to.width as u16, to.height as u16))
    }
}

/// The display, the screen and the id of a window on X11.
fn on_x11(window: &Window) -> Option<(*mut xlib::Display, c_int, xlib::Window)> {
    match (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw()) {
        (RawDisplayHandle::Xlib(server), RawWindowHandle::Xlib(own)) => {
            Some((server.display?.as_ptr().cast(), server.screen, own.window))
        }
        _ => None,
    }
}

pub(super) fn has_focus(window: &mut Window) -> bool {
    window.is_active()
}

/// The window manager takes care of Alt+F4.
pub(super) fn f4_closes() -> bool {
    false
}

/// Here minifb names keys by their letters.
pub(super) const KEYS_GO_BY_PLACE: bool = false;

/// The letters on the keys where QWERTY has WASD. Wayland does not tell them through minifb.
pub(super) fn steering_letters(window: &Window) -> Vec<(Direction, char)> {
    const CODES: [(Direction, u8); 4] =
        [(Direction::Up, 25), (Direction::Left, 38), (Direction::Down, 39), (Direction::Right, 40)];
    let (Some((display, ..)), Ok(xlib)) = (on_x11(window), Xlib::open()) else { return Vec::new() };
    let letter = |(direction, code)| {
        // SAFETY: the display is open, and only this thread uses it.
        let symbol = unsafe { (xlib.XkbKeycodeToKeysym)(display, code, 0, 0) };
        // The symbols of Latin-1 are its code points.
        Some((direction, char::from(u8::try_from(symbol).ok()?)))
    };
    CODES.into_iter().filter_map(letter).collect()
}
