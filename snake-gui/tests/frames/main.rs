//! Checks on rendered frames, with no display.

mod board;
mod originals;
mod picture;
mod screens;
mod touch;
mod tour;
mod twists;
