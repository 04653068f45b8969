//! The parts of a world. None of them knows the whole.

pub(super) mod body;
pub(super) mod extras;
pub(super) mod graves;
pub(super) mod items;
pub(super) mod jumps;
pub(super) mod layers;
pub(super) mod props;
pub(super) mod report;
pub(super) mod unrolled;
