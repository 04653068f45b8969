//! Observations, all drawn in one way.
//!
//! An ink turns a span of the grid into bytes. A [`Lens`](lens::Lens) copies those for a rectangle of the
//! field, across wrapped edges and rotated, and then marks single cells such as heads. What is slow to
//! find in a world is kept from step to step in a [`DrawCache`].
//!
//! The grid is read sixteen cells at a time, translated without a branch, and rotated by
//! transposing. The loops are written so that the compiler turns them into vector code, which needs
//! `inline(always)`, so time any change to them.

mod cache;
mod features;
mod food_spots;
mod frame;
mod hazards;
mod ink;
mod lens;
mod painter;
mod rich;
mod segment_numbers;
mod sights;
mod span;
mod strip;
mod turning;

pub(super) use cache::DrawCache;
pub(super) use painter::{Painter, SLACK};
