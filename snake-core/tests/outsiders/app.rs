//! The game layer as a crate of its own. It compiles only while it uses nothing but the public API.
#![allow(unused, unreachable_pub, reason = "nothing calls it here")]

extern crate alloc;

use snake_core::*;

#[path = "../../src/app/mod.rs"]
mod app;
