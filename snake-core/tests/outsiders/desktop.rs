//! The desktop layer as a crate of its own. It compiles only while it uses nothing but the public API.
#![allow(unused, unreachable_pub, reason = "nothing calls it here")]

use snake_core::*;

#[path = "../../src/desktop/mod.rs"]
mod desktop;
