//! From a key to what it asks for.

pub(super) mod action;
pub(super) mod bindings;
pub(super) mod key;
pub(super) mod keyboard;
pub(super) mod late;
pub(super) mod typing;
