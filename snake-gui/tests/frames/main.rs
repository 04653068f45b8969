//! Checks on rendered frames, with no display.

mod board;
mod changes;
mod crowd;
mod originals;
#[path = "../../../snake-core/tests/common/party.rs"]
mod party;
mod picture;
mod screens;
mod touch;
mod tour;
mod twists;

fn test_options() -> snake_core::app::Options {
    snake_core::app::Options::new(0, snake_core::app::Date::new(1970, 1, 1).unwrap())
}
