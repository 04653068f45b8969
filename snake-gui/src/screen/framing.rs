//! The size of window that suits a game.

use snake_core::Size;
use snake_core::app::{Frame, StatusPlace};

const USUAL: Size = Size::new(800, 600);
/// With its frame, this fits a laptop's screen of 1366 by 768.
const LARGEST: Size = Size::new(1304, 700);
/// The side of a cell that is easy to play on, in pixels.
const CELL: u32 = 16;
/// A field with more cells than this along a side is tiny or scrolls in any window.
const MOST_CELLS: u16 = 200;

/// The size of the window in which `view` looks best, in pixels of an ordinary screen.
pub fn natural_size(view: &Frame) -> Size {
    let own = view.skin.window_size().map(|own| Size::new(own.width as u16, own.height as u16));
    let least = own.unwrap_or(USUAL);
    let Some(field) = view.field.filter(|it| it.width().max(it.height()) <= MOST_CELLS) else {
        return least;
    };
    // The room for the figures and the buttons.
    let (beside, around) =
        if view.skin.status_place() == StatusPlace::Panel { (240, 56) } else { (24, 116) };
    let side = |cells: u16, rest: u32| (u32::from(cells) + 2) * CELL + rest;
    let (width, height) = (side(field.width(), beside), side(field.height(), around));
    if width <= least.width().into() && height <= least.height().into() {
        return least;
    }
    Size::new(
        width.clamp(USUAL.width().into(), LARGEST.width().into()) as u16,
        height.clamp(USUAL.height().into(), LARGEST.height().into()) as u16,
    )
}
