//! The protocol, on a virtual network with a virtual clock.

#[path = "../common/wires.rs"]
mod wires;

mod addresses;
mod blends;
mod entry;
mod feel;
mod rooms;
mod rudeness;
mod table;
