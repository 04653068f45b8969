//! What a mouse and fingers do to the last picture.

mod clicks;
mod event;
mod hotspots;
mod mouse;
mod touch;

pub(crate) use clicks::Clicks;
pub use event::{Finger, Pointer};
pub use hotspots::Hit;
pub(crate) use hotspots::{Hotspots, Slider};
pub(crate) use mouse::Mouse;
pub(crate) use touch::Fingers;
