//! Observations, all drawn in one way.
//!
//! An ink turns a span of the grid into bytes. A [`Lens`](lens::Lens) copies those for a rectangle of the
//! field, across wrapped edges and rotated, and then marks single cells such as heads.

mod features;
mod frame;
mod hazards;
mod ink;
mod lens;
mod painter;
mod rich;
mod sights;
mod span;
mod strip;
mod turning;

pub(super) use painter::{Painter, SLACK};
