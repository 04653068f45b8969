//! What any twist can count on.

#[path = "../common/mod.rs"]
mod common;

mod hooks;
mod resuming;
mod samples;
