//! What minifb gets wrong on macOS, put right through AppKit.

use std::sync::atomic::{AtomicBool, Ordering};

use minifb::Window;
use objc2::rc::Retained;
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::NSApplication;
use objc2_foundation::NSSize;
use snake_core::{Direction, Size};
use tiny_skia::Pixmap;

/// Sets `flag` when a signal asks the program to end.
pub(super) fn watch_for_the_end(flag: &'static AtomicBool) -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(|| flag.store(true, Ordering::Relaxed))?)
}

/// Makes Cmd+Q close the window, which saves the game. minifb's menu would end the process at once.
pub(super) fn prepare(_: &Window) {
    let Some(menu) = application().and_then(|app| app.mainMenu()?.itemAtIndex(0)?.submenu()) else {
        return;
    };
    for item in (0..menu.numberOfItems()).filter_map(|index| menu.itemAtIndex(index)) {
        if item.action() == Some(sel!(terminate:)) {
            // SAFETY: every window answers this action.
            unsafe { item.setAction(Some(sel!(performClose:))) };
        }
    }
}

/// Windows have no icons here.
pub(super) fn set_icon(_: &mut Window, _: &Pixmap) {}

/// Resizes the window, and returns the size that it gets.
pub(super) fn resize(_: &Window, size: Size) -> Option<Size> {
    let window = application()?.keyWindow()?;
    window.setContentSize(NSSize::new(size.width().into(), size.height().into()));
    // minifb reads the size only when the view around the content is told that a drag has ended.
    // SAFETY: the window is open, and keeps its views alive.
    unsafe { window.contentView()?.superview() }?.viewDidEndLiveResize();
    Some(size)
}

/// minifb's own answer stays the same once the window has had the focus.
pub(super) fn has_focus(_: &mut Window) -> bool {
    application().is_some_and(|app| app.isActive() && app.keyWindow().is_some())
}

pub(super) fn f4_closes() -> bool {
    false
}

fn application() -> Option<Retained<NSApplication>> {
    MainThreadMarker::new().map(NSApplication::sharedApplication)
}

/// Here minifb names keys by their places, so the keyboard learns the layout as they are pressed.
pub(super) const KEYS_GO_BY_PLACE: bool = true;

pub(super) fn steering_letters(_: &Window) -> Vec<(Direction, char)> {
    Vec::new()
}
