//! The protocol, on a virtual network with a virtual clock.

#[path = "../common/wires.rs"]
mod wires;

mod addresses;
mod blends;
mod connection;
mod entry;
mod feel;
mod results;
mod rooms;
mod rudeness;
mod script;
mod table;
mod twists;
