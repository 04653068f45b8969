//! Battlesnake's wire format.
#![cfg(feature = "battlesnake")]

#[path = "../common/mod.rs"]
mod common;
mod exact;
mod referees;
mod written;
