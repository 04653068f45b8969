//! What a frontend draws. Nothing here names a particular menu, so new ones need no new drawing.

pub(super) mod board;
pub(super) mod controls;
pub(super) mod frame;
pub(super) mod notes;
pub(super) mod notices;
pub(super) mod page;
pub(super) mod qr_code;
pub(super) mod scene;
pub(super) mod stars;
pub(super) mod stats;
