//! The tests of the simulation. They share one program, which `.ci/mutants` builds for each mutant.

mod allocations;
mod batch;
mod battlesnake_map;
#[path = "../common/mod.rs"]
mod common;
mod edits;
mod food;
mod game_loop;
mod getters;
mod jumps_and_seats;
mod positions;
mod presets;
mod reference;
mod replays;
mod rules;
