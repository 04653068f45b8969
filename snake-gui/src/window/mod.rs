//! The real window: events in, pictures out.

mod keyboard;
mod mouse;
mod play;
mod surface;

pub(crate) use play::run;
